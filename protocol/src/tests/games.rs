//! Every game, at every seat count, through the real protocol.

use super::{POCKET, every_game};
use crate::demo::Demo;
use crate::{Verdict, audit};
use waxseal_engine::{Seat, Skill};

#[test]
fn every_machine_and_the_audit_agree_on_every_game() {
    for game in every_game() {
        for seats in game.info().seats.clone() {
            let demo = Demo { skill: Skill::Random, ..Demo::new(game, seats, seats as u64) };
            let machines = demo.play_out(&mut |_, _| ()).unwrap().machines;
            let record = machines[0].record();
            assert!(machines.iter().all(|machine| machine.record() == record), "{demo:?}");

            let audit = audit(&[game], &record).unwrap();
            assert_eq!(audit.verdict, Verdict::Fair, "{game:?}: {audit:?}");
            let end = audit.replay.at(audit.replay.steps());
            for (seat, machine) in Seat::all(seats).zip(&machines) {
                assert_eq!(machine.play().view_json(seat, &[]), end.view_json(seat, &[]));
                assert_eq!(machine.play().ending(), audit.ending);
                assert!(seat.others(seats).all(|other| !machine.play().knows(other)));
            }
        }
    }
}

#[test]
fn a_seed_repeats_its_record() {
    let record = |seed| Demo::new(POCKET, 4, seed).play().unwrap().record;
    assert_eq!(record(1), record(1));
    assert_ne!(record(1), record(2));
}
