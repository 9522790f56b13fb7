//! Tests that nothing public depends on a role, and that a grey card cannot be traced to its player.
//!
//! A step's traffic is fixed by its requests and their public results, so equal requests, logs and
//! states mean equal traffic.

use super::*;
use crate::{BotRng, bytes};

/// All that reaches a spectator, and the seat that is waited for.
fn public(table: &Table) -> impl PartialEq + use<> {
    let play = table.0.play();
    let prompt = table.0.prompt().map(|prompt| (prompt.seat, prompt.options.clone()));
    (play.steps().0, play.requests().to_vec(), bytes::encode(&(play.game(), play.log())), prompt)
}

fn known_to(table: &Table, seat: Seat) -> Vec<u8> {
    bytes::encode(&table.0.view(seat))
}

#[test]
fn a_madman_and_a_revenant_who_choose_alike_look_alike_to_the_end() {
    for seed in 0..3 {
        let mut rng = BotRng::seeded(seed);
        let (mut first, mut second) = (Table::with_madman(DAN), Table::with_madman(EVE));
        assert_ne!(first.0.view(DAN).secrets.role, second.0.view(DAN).secrets.role);
        while let Some(prompt) = first.0.prompt() {
            assert!(public(&first) == public(&second));
            for seat in [ANN, BEN, CAT] {
                let saw_a_role = first.told(seat).iter().any(|event| matches!(event, Event::Unmasked { .. }));
                assert!(saw_a_role || first.0.view(seat).faces == second.0.view(seat).faces);
            }
            let pick = rng.random_range(0..prompt.options.len());
            first.0.pick(pick);
            second.0.pick(pick);
        }
        assert_eq!((first.madman(), second.madman()), (Some(DAN), Some(EVE)));
    }
}

/// Ann, the Saviour, gazes at Ben's Harvest. He and Cat then lay these cards, with Ben's at this
/// place in his hand, and the line comes up in one order.
fn night_after_a_gaze(bens: &str, place: usize, cats: &str) -> Table {
    let mut table = Table::under(ANN);
    let [harvest, bens, cats] = ["harvest", bens, cats].map(|name| table.face(name));
    for (seat, at, face) in [(BEN, 0, harvest), (BEN, 1, bens), (CAT, 0, cats)] {
        table.0.arrange_card(table.players[seat].grey[at], face, Some(seat));
    }
    let fog = table.face("fog");
    for seat in [ANN, DAN, EVE] {
        table.0.arrange_card(table.players[seat].grey[0], fog, Some(seat));
    }
    let line = ["rats", "fog", "fog", "quiet-night", "fog"].map(|name| table.face(name));
    table.0.luck().will_shuffle([harvest]).will_shuffle([[bens, harvest][place]]).will_shuffle(line);
    table.does(Choice::Gaze(BEN)).skip_turns();
    assert_eq!(table.told(ANN).last(), Some(&Event::Glimpsed { saviour: ANN, of: BEN, card: harvest }));
    assert!(table.players[BEN].grey.iter().all(|&card| table.0.view(ANN).faces.of(card).is_none()));
    for seat in Seat::all(5) {
        table.does(Choice::Lay(table.players[seat].grey[if seat == BEN { place } else { 0 }]));
    }
    table.does(Choice::Proceed);
    table
}

#[test]
fn a_grey_card_cannot_be_traced_even_by_a_saviour_who_gazed_at_that_hand() {
    for place in [0, 1] {
        let (first, second) = (
            night_after_a_gaze("rats", place, "quiet-night"),
            night_after_a_gaze("quiet-night", place, "rats"),
        );
        assert_ne!(first.0.view(BEN).secrets.laid, second.0.view(BEN).secrets.laid);
        assert!(first.night.line.iter().all(|omen| omen.face.is_some()));
        assert!(public(&first) == public(&second));
        assert!([ANN, DAN, EVE].iter().all(|&seat| known_to(&first, seat) == known_to(&second, seat)));
    }
}

#[test]
fn a_replay_marks_the_madmans_sabotage_only_once_his_seat_is_open() {
    let mut table = Table::under(BEN);
    table.all_lay("rats");
    let marks = |play: &Play<Portal>| {
        Portal::moments(play).iter().filter(|moment| moment.text.id() == "portal-moment-laid").count()
    };
    assert_eq!((marks(table.0.play()), marks(&table.0.play().only(Some(ANN)))), (1, 0));
}
