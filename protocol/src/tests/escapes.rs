//! A liar plays the ballots and the ending against the audit, and does not get away.

use super::POCKET;
use super::table::{TestTable, named};
use crate::format::message::{Header, Message};
use crate::format::record::Record;
use crate::format::vote::Vote;
use crate::{FaultKind, MachineId, Motion, Phase, Verdict, audit};
use waxseal_engine::Seat;

fn run_to_the_end(table: &mut TestTable, at: usize) {
    table.set_playing(true);
    assert!(table.run(60, |table| table.nodes[at].machine.status().phase == Phase::Ended));
}

/// The step of the last block that a machine signed.
fn last_step_of(table: &TestTable, by: u8) -> usize {
    let mut blocks = table.nodes[0].machine.blocks().iter();
    blocks.rposition(|block| block.entries.iter().any(|entry| entry.by == MachineId(by))).unwrap()
}

#[test]
fn a_flood_of_votes_does_not_keep_a_machine_from_the_last_stop() {
    let mut table = TestTable::with_a_hidden_lie();
    table.pause_in_round(6);
    let steps = table.machine(0).blocks().len();
    for number in 0..4200 {
        table.deliver(2, 0, table.forge_vote_at(2, number as usize % steps, number, Vote::No));
    }
    run_to_the_end(&mut table, 2);
    table.nodes[2].up = false;
    table.deliver(2, 1, table.forge_vote(2, 0, Vote::Yes(Motion::Stop(None))));
    table.wait(20);
    for honest in 0..2 {
        assert_eq!(named(&table.audit(honest)), [(2, FaultKind::FalseClaim)]);
    }
    assert!(table.journalled(0).len() < 1000, "the flood fills the journal");
}

#[test]
fn a_yes_in_the_highest_ballot_does_not_end_all_voting() {
    let mut table = TestTable::with_a_hidden_lie();
    table.machine(1).set_attended(true);
    table.pause_in_round(2);
    table.machine(2).propose(Motion::Stop(None)).unwrap();
    table.deliver(2, 0, table.forge_vote(2, u32::MAX, Vote::Yes(Motion::Stop(None))));
    table.wait(1);
    table.nodes[2].up = false;
    table.machine(1).vote(false);
    table.allow_takeover(5);
    assert_eq!(named(&table.finish(0)), [(2, FaultKind::FalseClaim)]);
}

#[test]
fn a_seat_wins_only_if_its_computer_opened_every_seat_that_it_held() {
    let mut table = TestTable::of(TestTable::demo(4), |terms| {
        terms.machines.truncate(2);
        (terms.seats[2].machine, terms.seats[3].machine) = (MachineId(0), MachineId(1));
    });
    let file = table.finished_record();
    let winners = table.audit(0).winners().to_vec();
    assert!(!winners.is_empty());
    for hidden in Seat::all(4) {
        let mut record = Record::from_bytes(&file).unwrap();
        record.reveals.remove(hidden.index());
        let audit = audit(&[POCKET], &record.to_bytes()).unwrap();
        let others: Vec<Seat> = winners.iter().copied().filter(|seat| seat.0 % 2 != hidden.0 % 2).collect();
        assert_eq!((audit.verdict, audit.winners()), (Verdict::Incomplete, &others[..]));
    }
}

#[test]
fn the_loser_at_a_table_of_two_cannot_erase_the_ending() {
    let mut table = TestTable::new(2);
    run_to_the_end(&mut table, 0);
    table.nodes[1].up = false;
    let stop = Vote::Yes(Motion::Stop(Some(MachineId(0))));
    table.deliver(1, 0, table.forge_vote_at(1, last_step_of(&table, 1), 0, stop));
    assert!(table.finish(0).ending.is_some());
    table.resume(0);
    assert!(table.audit(0).ending.is_some());
}

#[test]
fn a_liar_cannot_draw_a_machine_that_has_ended_into_an_earlier_stop() {
    let mut table = TestTable::new(3);
    run_to_the_end(&mut table, 0);
    table.isolate(0);
    for left_out in 0..2 {
        let stop = Vote::Yes(Motion::Stop(Some(MachineId(left_out))));
        table.deliver(2, 0, table.forge_vote_at(2, last_step_of(&table, 2), left_out.into(), stop));
    }
    table.wait(5);
    assert!(table.machine(0).play().ending().is_some());
}

#[test]
fn a_machine_with_no_window_finishes_alone_if_its_partner_dies_at_the_end_or_at_the_reveal() {
    let last_motions = [0, 1].map(|dead| {
        let mut table = TestTable::new(2);
        assert!(table.run(60, |table| table.running().all(|machine| machine.play().ending().is_some())));
        table.nodes[dead].up = false;
        let audit = table.finish(1 - dead);
        assert_eq!((audit.verdict, audit.ending.is_some()), (Verdict::Incomplete, true));
        assert_eq!(audit.did_not_open(), [MachineId(dead as u8)]);
        table.machine(1 - dead).blocks().last().unwrap().ballot().unwrap().1.leaves_out().is_some()
    });
    assert_ne!(last_motions[0], last_motions[1], "one dies before its last vote, and one after");
}

#[test]
fn a_ballot_whose_number_leaves_no_room_above_it_gets_a_no() {
    let mut table = TestTable::new(3);
    run_to_the_end(&mut table, 0);
    table.isolate(0);
    table.turn(0);
    let position = table.machine(0).blocks().len();
    let stop = Vote::Yes(Motion::Stop(None));
    let header = table.forge_vote_at(0, position, u32::MAX - 1, stop).header;
    let header = Header { seat: Seat(2), by: MachineId(2), ..header };
    table.deliver(2, 0, Message::sign(&table.nodes[2].identity, table.terms.id(), header, &stop));
    table.turn(0);
    let answer = table.journalled(0).pop().unwrap();
    assert_eq!(
        (answer.header.kind, answer.header.by, answer.decode()),
        (header.kind, MachineId(0), Some(Vote::No))
    );
}

#[test]
fn evidence_that_comes_after_the_last_reveal_reaches_every_record() {
    let mut table = TestTable::new(3);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    let last = table.machine(0).blocks().len() - 1;
    let (number, _) = table.machine(0).blocks()[last].ballot().unwrap();
    table.deliver(2, 1, table.forge_vote_at(2, last, number, Vote::No));
    table.wait(2);
    for honest in 0..2 {
        assert!(table.machine(honest).status().has_evidence);
        assert_eq!(named(&table.audit(honest)), [(2, FaultKind::TwoMessages)]);
    }
}

#[test]
fn a_machine_whose_evidence_kept_it_from_the_last_stop_still_gets_every_secret() {
    let mut table = TestTable::new(3);
    assert!(table.run(60, |table| table.running().all(|machine| machine.play().ending().is_some())));
    let last = table.machine(0).blocks().len();
    let [yes, no] =
        [Vote::Yes(Motion::Stop(None)), Vote::No].map(|vote| table.forge_vote_at(2, last, 0, vote));
    table.nodes[2].up = false;
    table.turn(0);
    table.deliver(2, 0, no);
    table.deliver(2, 1, yes);
    table.turn(1);
    assert_eq!(table.machine(1).blocks().len(), last + 1);
    let audit = table.finish(0);
    assert_eq!(
        (audit.steps as usize, named(&audit), audit.unopened),
        (last, vec![(2, FaultKind::TwoMessages)], vec![])
    );
}

#[test]
fn a_machine_with_no_vote_on_a_motion_cannot_open_its_ballot() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.deliver(2, 0, table.forge_vote(2, 9, Vote::Yes(Motion::TakeOver(MachineId(2)))));
    table.wait(5);
    assert_eq!(table.journalled(0).pop().unwrap().header.by, MachineId(2));
}

#[test]
fn a_loser_who_repeats_its_stop_does_not_keep_the_winner_from_finishing() {
    let mut table = TestTable::new(2);
    assert!(table.run(60, |table| table.running().all(|machine| machine.play().ending().is_some())));
    table.nodes[1].up = false;
    let (last, stop) = (table.machine(0).blocks().len(), Vote::Yes(Motion::Stop(Some(MachineId(0)))));
    for number in 1..9 {
        table.deliver(1, 0, table.forge_vote_at(1, last, number, stop));
        table.wait(10);
    }
    assert_eq!(table.machine(0).status().phase, Phase::Finished);
}
