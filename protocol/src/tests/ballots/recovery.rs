//! Machines that a ballot has frozen or left behind.

use super::{attended, id, tenures};
use crate::format::vote::Vote;
use crate::tests::table::TestTable;
use crate::{Motion, Verdict};
use waxseal_engine::Seat;

#[test]
fn a_yes_freezes_its_voter_until_the_ballot_closes() {
    let mut table = attended();
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    table.set_playing(true);
    let step = table.machine(0).status().step;
    table.wait(30);
    assert!(table.running().all(|machine| machine.status().step == step));
    table.machine(1).vote(false);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn a_ballot_that_waits_for_a_lost_machine_is_overtaken() {
    let mut table = TestTable::new(3);
    table.allow_takeover(5);
    table.pause_in_round(2);
    table.machine(0).propose(Motion::HandOver(id(0))).unwrap();
    table.nodes[2].up = false;
    assert_eq!(table.finish(1).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 1), [(2, 0)]);
}

#[test]
fn a_machine_that_was_cut_off_drops_what_it_signed_without_blame() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.cut = vec![(2, 0), (2, 1)];
    table.set_playing(true);
    table.wait(3);
    assert!(table.machine(2).status().step > table.machine(0).status().step);
    table.cut.extend([(0, 2), (1, 2)]);
    table.allow_takeover(5);
    assert!(table.run(30, |table| table.nodes[0].machine.play().round() == 4));
    table.set_playing(false);
    table.cut.clear();
    table.wait(10);
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert_eq!(table.machine(2).record(), table.machine(0).record());
}

#[test]
fn a_machine_that_went_on_alone_goes_back_to_free_those_who_wait_for_a_lost_voter() {
    let mut table = TestTable::new(4);
    table.pause_in_round(2);
    table.cut = (0..3).map(|other| (3, other)).collect();
    table.set_playing(true);
    table.wait(5);
    assert!(table.machine(3).status().step > table.machine(0).status().step);
    (table.nodes[2].up, table.nodes[3].up) = (false, false);
    table.allow_takeover(4);
    table.machine(0).propose(Motion::TakeOver(id(3))).unwrap();
    table.wait(20);
    assert_eq!(table.machine(0).awaited(), [Seat(2), Seat(3)]);

    table.cut.clear();
    table.resume(3);
    table.allow_takeover(4);
    assert_eq!(table.finish(3).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 3), [(2, 3)]);
}

#[test]
fn a_machine_that_followed_a_ballot_alone_goes_back_too() {
    let mut table = TestTable::new(4);
    table.pause_in_round(2);
    let step = table.machine(3).status().step;
    (table.nodes[2].up, table.nodes[3].up) = (false, false);
    let hand_over = Vote::Yes(Motion::HandOver(id(0)));
    table.machine(0).propose(Motion::HandOver(id(0))).unwrap();
    table.wait(1);
    for by in 0..4 {
        table.deliver(2, 3, table.forge_vote(by, 0, hand_over));
    }
    assert_eq!(table.machine(3).status().step, step.next());
    table.allow_takeover(4);
    table.machine(1).propose(Motion::TakeOver(id(3))).unwrap();
    table.wait(20);

    table.nodes[3].up = true;
    table.machine(1).propose(Motion::TakeOver(id(2))).unwrap();
    table.nodes[0].up = false;
    table.wait(3);
    assert!(table.machine(3).awaited().contains(&Seat(0)));
    table.nodes[0].up = true;
    assert_eq!(table.finish(3).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 3)[0], (2, 3));
}

#[test]
fn a_ballot_against_each_of_two_absent_machines_holds_the_game_only_until_one_is_back() {
    let mut table = TestTable::new(4);
    table.allow_takeover(4);
    table.pause_in_round(2);
    (table.nodes[1].up, table.nodes[2].up) = (false, false);
    for absent in [1, 2] {
        table.wait(5);
        table.machine(0).propose(Motion::TakeOver(id(absent))).unwrap();
    }
    table.wait(5);

    // Machine 2 completes the first ballot and follows it. The others' later yes still needs machine 1's answer.
    table.resume(2);
    table.allow_takeover(4);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 0), [(1, 2)]);
    assert!(table.running().all(|machine| machine.record() == table.nodes[0].machine.record()));
}

#[test]
fn a_machine_that_is_frozen_in_a_finished_game_gets_its_no_and_the_record() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.cut = vec![(2, 0), (2, 1), (0, 2), (1, 2)];
    table.machine(2).propose(Motion::HandOver(id(2))).unwrap();
    table.deliver(0, 2, table.forge_vote(2, 7, Vote::Yes(Motion::HandOver(id(2)))));
    table.allow_takeover(4);
    table.finish(0);
    table.cut.clear();
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
}

#[test]
fn a_yes_at_an_earlier_position_is_sent_until_it_is_answered() {
    let mut table = TestTable::new(4);
    table.pause_in_round(2);
    let late = table.forge_vote(1, 3, Vote::Yes(Motion::TakeOver(id(3))));
    table.set_playing(true);
    table.pause_in_round(3);
    table.deliver(0, 1, late);
    assert_eq!(table.machine(1).awaited().last(), Some(&Seat(3)));
    assert_eq!(table.finish(1).verdict, Verdict::Fair);
}

#[test]
fn a_machine_that_was_left_out_gives_up_its_own_ballot_if_the_others_have_played_on() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.isolate(0);
    table.deliver(1, 0, table.forge_vote(0, 1, Vote::Yes(Motion::TakeOver(id(1)))));
    table.allow_takeover(5);
    table.set_playing(true);
    assert!(table.run(60, |table| table.nodes[2].machine.play().ending().is_some()));
    table.nodes[2].up = false;
    table.cut.clear();
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    table.resume(0);
    assert!(table.machine(0).status().complete);
}
