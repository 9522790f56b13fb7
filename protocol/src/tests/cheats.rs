//! Each cheat of each game happens, and the audit names it and nobody else.

use super::stored::store;
use super::{POCKET, every_game};
use crate::FaultKind::{self, *};
use crate::demo::{Demo, DemoError, ProtocolCheat};
use crate::{Conduct, MachineId, Verdict, WORDS, audit};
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

#[test]
fn every_protocol_cheat_fails_in_every_game_that_has_its_table() {
    let cases: Vec<_> = every_game().flat_map(|game| ProtocolCheat::ALL.map(|cheat| (game, cheat))).collect();
    cases.into_par_iter().for_each(|(game, cheat)| {
        let lies = matches!(cheat, ProtocolCheat::FloodVotes | ProtocolCheat::LastBallot);
        let seats = *game.info().seats.start().max(if lies { &3 } else { &2 });
        let strict = cheat == ProtocolCheat::HideAtEnd;
        let demo = Demo { cheat: Some(cheat.name().to_owned()), strict, ..Demo::new(game, seats, 1) };
        if cheat == ProtocolCheat::EraseEnding && seats > 2 {
            return assert!(matches!(demo.play(), Err(DemoError::NoChance { .. })));
        }
        let outcome = demo.play().unwrap();
        let ((seat, step), audit) = (outcome.cheated.unwrap(), audit(&[game], &outcome.record).unwrap());
        let named: Vec<_> = audit.faults.iter().map(|fault| (fault.seat, fault.step, fault.kind)).collect();
        if lies {
            assert_eq!(named, [(seat, step, NotDerived)], "{game:?} {cheat}");
        } else {
            let found = (audit.verdict, audit.ending.is_some(), audit.did_not_open());
            assert_eq!(found, (Verdict::Incomplete, true, vec![MachineId(seat.0)]), "{game:?} {cheat}");
        }
        assert!(!audit.winners().contains(&seat), "{game:?} {cheat}");
    });
}

#[test]
fn any_seat_can_do_a_protocol_cheat_and_no_other_table_allows_it() {
    for (cheat, (seats, other)) in ProtocolCheat::ALL.into_iter().zip([(4, 2), (4, 2), (2, 3), (2, 3)]) {
        let demo = |seats| Demo { cheat: Some(cheat.name().to_owned()), ..Demo::new(POCKET, seats, 1) };
        for seat in Seat::all(seats) {
            let outcome = Demo { cheater: Some(seat), ..demo(seats) }.play().unwrap();
            let audit = audit(&[POCKET], &outcome.record).unwrap();
            assert_eq!(outcome.cheated.unwrap().0, seat);
            assert_ne!(audit.conduct(seat), Conduct::Fair, "{cheat} {audit:?}");
            assert!(
                seat.others(seats).all(|other| audit.conduct(other) == Conduct::Fair),
                "{cheat} {audit:?}"
            );
        }
        assert!(demo(other).play().unwrap_err().to_string().contains("has no chance at this table"));
    }
}

#[test]
fn the_lie_of_a_computer_with_several_people_is_held_against_that_computer() {
    let demo =
        Demo { cheat: Some("false-hunch".to_owned()), cheater: Some(Seat(3)), ..Demo::new(POCKET, 4, 1) };
    let mut audit = audit(&[POCKET], &demo.play().unwrap().record).unwrap();
    let words = Words::new("en", &[WORDS]).naming(["Ann", "Bo", "Cy", "Di"]);
    assert_eq!(words.say(&audit.liar(MachineId(3))), "Di");
    for player in &mut audit.terms.seats[1..] {
        player.machine = MachineId(3);
    }
    for seat in [2, 3] {
        audit.terms.seats[seat].bot = None;
    }
    assert_eq!(words.say(&audit.liar(MachineId(3))), "The computer that held the seats of Cy and Di");
    let conduct: Vec<_> = Seat::all(4).map(|seat| audit.conduct(seat)).collect();
    assert_eq!(conduct, [Conduct::Fair, Conduct::Fair, Conduct::OnALyingComputer, Conduct::OnALyingComputer]);
}
