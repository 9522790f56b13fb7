//! Each cheat of each game happens, and the audit names it and nobody else.

use super::every_game;
use crate::demo::Demo;
use crate::{Verdict, WORDS, audit};
use waxseal_engine::Words;

#[test]
fn every_cheat_of_every_game_is_named() {
    for game in every_game() {
        let words = Words::new("en", &[WORDS, game.info().words]);
        for cheat in game.cheats() {
            let demo = |seed| Demo { cheat: Some(cheat.to_owned()), ..Demo::new(game, 4, seed) };
            let outcome =
                (0..8).map(|seed| demo(seed).play().unwrap()).find(|outcome| outcome.cheated.is_some());
            let outcome = outcome.unwrap_or_else(|| panic!("{cheat} never has its chance in {game:?}"));
            let audit = audit(&[game], &outcome.record).unwrap();
            let named: Vec<_> = audit.faults.iter().map(|fault| (fault.seat, fault.step)).collect();
            assert_eq!(named, outcome.cheated.as_slice(), "{game:?} {cheat}: {audit:?}");
            assert_eq!((audit.verdict, audit.unopened), (Verdict::Cheated, vec![]));
            println!(
                "{game:?} {cheat} {} {}",
                audit.faults[0].kind,
                words.try_say(&audit.faults[0].text).unwrap()
            );
        }
    }
}
