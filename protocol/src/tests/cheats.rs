//! Each cheat of each game happens, and the audit names it and nobody else.

use super::POCKET;
use super::stored::store;
use crate::FaultKind::{self, *};
use crate::demo::Demo;
use crate::{Verdict, WORDS, audit};
use rayon::prelude::*;
use waxseal_engine::games::{Visitor, visit_all};
use waxseal_engine::testing::Pocket;
use waxseal_engine::{CheatKind, Game, Listing, Seat, Tampering, Words};

/// Collects each cheat of the games that it visits, with the kind of fault that the audit must report.
#[derive(Default)]
struct Cheats(Vec<(Listing, &'static str, FaultKind)>);

impl Visitor for Cheats {
    fn visit<G: Game>(&mut self) {
        for cheat in G::cheats() {
            let kind = match cheat.kind {
                CheatKind::Decide(_) => IllegalMove,
                CheatKind::Answer(_) | CheatKind::Plot { .. } => FalseClaim,
                CheatKind::Tamper(Tampering::OtherMove, _) => ChangedMove,
                CheatKind::Tamper(Tampering::OtherDiceShare, _) => FalseDiceShare,
                CheatKind::Tamper(Tampering::SwappedCard, _) => FalseShuffle,
                CheatKind::Tamper(Tampering::OwnShuffle, _) => NotDerived,
                CheatKind::Tamper(Tampering::FalseShare, _) => FalseShare,
                CheatKind::Tamper(Tampering::UnaskedCard | Tampering::ForeignCard, _) => FalseShow,
                CheatKind::Tamper(Tampering::TwoMessages, _) => TwoMessages,
            };
            self.0.push((Listing::of::<G>(), cheat.name, kind));
        }
    }
}

fn assert_named(game: Listing, seats: usize, cheat: &str, kind: FaultKind) -> Vec<u8> {
    let demo = |seed| Demo { cheat: Some(cheat.to_owned()), ..Demo::new(game, seats, seed) };
    let outcome = (0..8).map(|seed| demo(seed).play().unwrap()).find(|outcome| outcome.cheated.is_some());
    let outcome = outcome.unwrap_or_else(|| panic!("{cheat} never has its chance in {game:?}"));
    let (seat, step) = outcome.cheated.unwrap();

    let audit = audit(&[game], &outcome.record).unwrap();
    let named: Vec<_> = audit.faults.iter().map(|fault| (fault.seat, fault.step, fault.kind)).collect();
    assert_eq!(named, [(seat, step, kind)], "{game:?} {cheat}");
    assert_eq!((audit.verdict, audit.winners(), &audit.unopened[..]), (Verdict::Cheated, &[][..], &[][..]));
    let said = Words::new("en", &[WORDS, game.info().words]).try_say(&audit.faults[0].text).unwrap();
    println!("{game:?} {cheat}: {said}");
    outcome.record
}

#[test]
fn every_cheat_of_every_game_is_named() {
    let mut cheats = Cheats::default();
    cheats.visit::<Pocket>();
    visit_all(&mut cheats);
    cheats.0.into_par_iter().for_each(|(game, cheat, kind)| {
        assert_named(game, 4, cheat, kind);
    });
}

#[test]
fn every_cheat_is_named_at_a_table_of_two() {
    let mut cheats = Cheats::default();
    cheats.visit::<Pocket>();
    for (game, cheat, kind) in cheats.0 {
        store(&format!("pocket-cheat-{cheat}"), &assert_named(game, 2, cheat, kind));
    }
}

#[test]
fn the_seat_that_is_told_to_cheat_is_the_one_that_does() {
    let demo =
        Demo { cheat: Some("other-move".to_owned()), cheater: Some(Seat(2)), ..Demo::new(POCKET, 4, 1) };
    assert_eq!(audit(&[POCKET], &demo.play().unwrap().record).unwrap().faults[0].seat, Seat(2));
}
