//! Each cheat of each game happens, and the audit names it and nobody else.

use super::POCKET;
use super::stored::store;
use crate::FaultKind::{self, *};
use crate::demo::Demo;
use crate::{Verdict, WORDS, audit};
use rayon::prelude::*;
use waxseal_engine::games::{Visitor, visit_all};
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Game, Listing, Seat, Tampering, Trick, Words};

/// Each cheat of the games that it visits, with what the audit must call it.
#[derive(Default)]
struct Cheats(Vec<(Listing, &'static str, FaultKind)>);

impl Visitor for Cheats {
    fn visit<G: Game>(&mut self) {
        for cheat in G::cheats() {
            let kind = match cheat.trick {
                Trick::Decide(_) => IllegalMove,
                Trick::Answer(_) | Trick::Plot { .. } => FalseClaim,
                Trick::Tamper(Tampering::OtherMove, _) => ChangedMove,
                Trick::Tamper(Tampering::OtherDiceShare, _) => FalseDiceShare,
                Trick::Tamper(Tampering::SwappedCard, _) => FalseShuffle,
                Trick::Tamper(Tampering::OwnShuffle, _) => NotDerived,
                Trick::Tamper(Tampering::FalseShare, _) => FalseShare,
                Trick::Tamper(Tampering::UnaskedCard | Tampering::ForeignCard, _) => FalseShow,
                Trick::Tamper(Tampering::TwoMessages, _) => TwoMessages,
                Trick::Tamper(other, _) => panic!("what does the audit call {other:?}?"),
            };
            self.0.push((Listing::of::<G>(), cheat.name, kind));
        }
    }
}

fn is_named(game: Listing, seats: usize, cheat: &str, kind: FaultKind) -> Vec<u8> {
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
    cheats.0.into_par_iter().for_each(|(game, cheat, kind)| _ = is_named(game, 4, cheat, kind));
}

#[test]
fn every_cheat_is_named_at_a_table_of_two() {
    let mut cheats = Cheats::default();
    cheats.visit::<Pocket>();
    for (game, cheat, kind) in cheats.0 {
        store(&format!("pocket-cheat-{cheat}"), &is_named(game, 2, cheat, kind));
    }
}

#[test]
fn the_seat_that_is_told_to_cheat_is_the_one_that_does() {
    let demo =
        Demo { cheat: Some("other-move".to_owned()), cheater: Some(Seat(2)), ..Demo::new(POCKET, 4, 1) };
    assert_eq!(audit(&[POCKET], &demo.play().unwrap().record).unwrap().faults[0].seat, Seat(2));
}
