//! Every game, at every seat count, through the real protocol.

use super::POCKET;
use super::table::TestTable;
use crate::demo::Demo;
use crate::demo::liar::picks_by;
use crate::format::step::StepRequest;
use crate::{Audit, Machine, Verdict};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use std::collections::VecDeque;
use waxseal_engine::games::{Visitor, visit_all};
use waxseal_engine::lockstep::{Lockstep, PublicResult};
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Game, Handle, Listing, Luck, Referee, Seat};

/// Plays at random to the end, and returns each seat's picks.
fn play_at_random(table: &mut TestTable) -> Vec<VecDeque<usize>> {
    let mut rng = ChaCha8Rng::seed_from_u64(table.demo.seed);
    let mut all = vec![VecDeque::new(); table.nodes.len()];
    table.set_playing(false);
    while !table.running().all(|machine| machine.status().complete) {
        let mut is_busy = false;
        for (at, own) in all.iter_mut().enumerate() {
            for prompt in table.machine(at).prompts() {
                let picks =
                    picks_by(table.machine(at).play(), prompt.seat, |options| rng.random_range(0..options));
                table.machine(at).decide(&prompt, &picks).unwrap();
                own.extend(picks);
            }
            is_busy |= table.turn(at);
        }
        assert!(is_busy || table.running().all(|machine| machine.status().complete), "the table is stuck");
    }
    all
}

/// The dice and the shuffles of an audited game, for the referee to repeat.
fn luck_of<G: Game>(machine: &Machine, audit: &Audit) -> Luck {
    let mut luck = Luck::seeded(0);
    for outcome in audit.replay.resolutions().flat_map(|step| &step.outcomes) {
        if let PublicResult::Rolled(numbers) = outcome {
            luck.will_roll(numbers.iter().copied());
        }
    }
    let (start, mut handles) = (audit.replay.at(0), (0..).map(Handle));
    let faces = start.typed::<G>().unwrap().all_faces().unwrap();
    for request in machine.blocks().iter().flat_map(|block| &block.next) {
        if let StepRequest::Shuffle { turn: 0, cards, .. } = request {
            luck.will_shuffle(handles.by_ref().take(cards.len()).map(|card| faces.of(card).unwrap()));
        }
    }
    luck
}

fn all_agree<G: Game>(seats: usize) {
    let mut table = TestTable::of(Demo::new(Listing::of::<G>(), seats, seats as u64), |_| ());
    let mut picks = play_at_random(&mut table);
    let (audit, record) = (table.audit(0), table.machine(0).record());
    assert_eq!(audit.verdict, Verdict::Fair, "{}: {audit:?}", G::INFO.id);
    assert!(table.running().all(|machine| machine.record() == record));

    let mut referee =
        Referee::<G>::new(&table.terms.setup(), luck_of::<G>(table.machine(0), &audit)).unwrap();
    while let Some(prompt) = referee.prompt() {
        referee.pick(picks[prompt.seat.index()].pop_front().unwrap());
    }
    let audited = audit.replay.at(audit.replay.steps());
    for (seat, machine) in Seat::all(seats).zip(table.running()) {
        let live = machine.play();
        assert_eq!(live.view_json(seat, &[]), audited.view_json(seat, &[]));
        assert_eq!(live.view_json(seat, &[]), referee.play().view_json(seat, &[]));
        assert_eq!((live.state(), live.ending()), (referee.play().state(), audit.ending.clone()));
        assert!(seat.others(seats).all(|other| !live.knows(other)));
    }
}

#[test]
fn every_machine_the_referee_and_the_audit_agree_on_every_game() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self) {
            G::INFO.seats.clone().into_par_iter().for_each(all_agree::<G>);
        }
    }
    Check.visit::<Pocket>();
    visit_all(&mut Check);
}

#[test]
fn a_seed_repeats_its_record() {
    let record = |seed| Demo::new(POCKET, 4, seed).play().unwrap().record;
    assert_eq!(record(1), record(1));
    assert_ne!(record(1), record(2));
}

#[test]
fn a_spectator_who_comes_late_catches_up_from_one_machine_and_knows_no_secret() {
    let mut table = TestTable::new(3);
    table.pause_in_round(3);
    let mut spectator = Machine::watch(&[POCKET], table.terms.clone()).unwrap();
    let (key, host) = (table.demo.identity(9).key(), table.nodes[0].identity.key());
    spectator.handle_link(host, true);
    table.machine(0).handle_link(key, true);
    for packet in spectator.flush(&mut Vec::new()).unwrap() {
        table.machine(0).handle_packet(key, &packet.bytes);
    }
    for packet in table.machine(0).flush(&mut Vec::new()).unwrap().iter().filter(|packet| packet.to == key) {
        spectator.handle_packet(host, &packet.bytes);
    }
    assert_eq!(spectator.status().head, table.machine(0).status().head);
    assert!(spectator.prompts().is_empty() && !Seat::all(3).any(|seat| spectator.play().knows(seat)));
    assert!(spectator.propose(crate::Motion::Stop(None)).is_err());
}
