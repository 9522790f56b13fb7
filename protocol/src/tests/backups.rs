//! A machine resumes from a journal that lacks some of what it has signed, and is not named.

use super::table::TestTable;
use crate::demo::liar::picks_by;
use crate::format::vote::Vote;
use crate::{Machine, MachineId, Motion, Verdict};

/// Answers every prompt with the first options, or else with the last.
fn decide(machine: &mut Machine, first: bool) {
    for prompt in machine.prompts() {
        let picks = picks_by(machine.play(), prompt.seat, |options| if first { 0 } else { options - 1 });
        machine.decide(&prompt, &picks).unwrap();
    }
}

/// A table at which machine 1 has just sealed a move. It also returns that machine's journal from before.
fn after_a_move(machines: usize, cut: &[(usize, usize)]) -> (TestTable, Vec<u8>) {
    let mut table = TestTable::new(machines);
    table.pause_in_round(2);
    let backup = table.nodes[1].journal.clone();
    table.cut = cut.to_vec();
    decide(table.machine(1), true);
    table.turn(1);
    (table, backup)
}

/// Resumes machine 1 while machine 0 is out of reach. Its player decides otherwise, if they are asked.
fn resume_and_finish(mut table: TestTable, journal: Vec<u8>) {
    table.nodes[1].journal = journal;
    table.cut.clear();
    table.isolate(0);
    table.resume(1);
    table.wait(10);
    decide(table.machine(1), false);
    table.wait(1);
    table.cut.clear();
    for at in 0..table.nodes.len() {
        assert_eq!(table.finish(at).verdict, Verdict::Fair);
    }
}

#[test]
fn a_backup_that_is_one_move_old_signs_no_second_move() {
    let (table, backup) = after_a_move(2, &[]);
    resume_and_finish(table, backup);
}

#[test]
fn a_backup_that_is_many_moves_old_signs_no_second_move() {
    let (mut table, backup) = after_a_move(2, &[]);
    table.set_playing(true);
    table.pause_in_round(5);
    resume_and_finish(table, backup);
}

#[test]
fn a_backup_waits_for_the_one_machine_that_has_its_last_move() {
    let (table, backup) = after_a_move(3, &[(1, 2)]);
    resume_and_finish(table, backup);
}

#[test]
fn a_last_frame_that_has_rotted_leads_to_no_second_move() {
    let (table, backup) = after_a_move(2, &[]);
    let mut journal = table.nodes[1].journal.clone();
    *journal.last_mut().unwrap() ^= 1;
    let (_, good) = Machine::resume(&[table.demo.game], &table.nodes[1].identity, &journal).unwrap();
    assert_eq!(good, backup.len());
    journal.truncate(good);
    resume_and_finish(table, journal);
}

#[test]
fn a_resumed_machine_says_whom_it_waits_for_and_can_leave_that_machine_out() {
    for machines in [2, 3] {
        let (mut table, _) = after_a_move(machines, &[]);
        table.nodes[0].up = false;
        table.resume(1);
        table.wait(30);
        assert_eq!(table.machine(1).status().unheard, [MachineId(0)]);
        table.allow_takeover(5);
        if machines == 2 {
            table.machine(1).propose(Motion::Stop(None)).unwrap();
        }
        assert_eq!(table.finish(1).verdict, if machines == 2 { Verdict::Incomplete } else { Verdict::Fair });
    }
}

#[test]
fn a_backup_is_heard_through_a_third_machine() {
    let (mut table, backup) = after_a_move(3, &[(1, 2)]);
    table.cut = vec![(0, 1), (1, 0)];
    table.nodes[1].journal = backup;
    table.resume(1);
    table.wait(5);
    assert_eq!((table.machine(1).status().unheard, table.machine(1).prompts()), (vec![], vec![]));
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn a_backup_that_stops_alone_signs_no_second_vote_in_a_ballot_that_it_has_forgotten() {
    let mut table = TestTable::new(2);
    table.pause_in_round(2);
    table.machine(0).set_attended(true);
    let backup = table.nodes[1].journal.clone();
    table.machine(1).propose(Motion::Stop(None)).unwrap();
    table.wait(1);
    table.isolate(0);
    table.nodes[1].journal = backup;
    table.resume(1);
    table.wait(5);
    table.machine(1).propose(Motion::Stop(None)).unwrap();
    table.wait(1);
    table.cut.clear();
    table.machine(0).vote(false);
    assert_eq!(table.finish(0).verdict, Verdict::Incomplete);
}

#[test]
fn a_backup_from_before_other_resumes_is_heard_again() {
    let (mut table, backup) = after_a_move(2, &[]);
    for _ in 0..3 {
        table.resume(1);
        table.wait(2);
    }
    resume_and_finish(table, backup);
}

#[test]
fn a_machine_that_hears_a_second_copy_of_itself_signs_nothing_more() {
    let mut table = TestTable::new(2);
    table.pause_in_round(2);
    let (mut first, mut journal) = (table.machine(1).clone(), table.nodes[1].journal.clone());
    table.resume(1);
    let [host, own] = [0, 1].map(|at| table.nodes[at].identity.key());
    for _ in 0..6 {
        table.wait(1);
        table.machine(0).handle_link(own, true);
        first.handle_time(table.now);
        for packet in table.machine(0).flush(&mut Vec::new()).unwrap() {
            first.handle_packet(host, &packet.bytes);
        }
        first.flush(&mut journal).unwrap();
    }
    assert!(first.status().has_second_copy && first.prompts().is_empty());
    let stored = journal.len();
    first.propose(Motion::Stop(None)).unwrap();
    first.flush(&mut journal).unwrap();
    assert_eq!(journal.len(), stored);
    assert!(!table.machine(1).status().has_second_copy);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn a_backup_says_no_to_no_ballot_in_which_it_may_have_said_yes() {
    let mut table = TestTable::new(2);
    table.pause_in_round(2);
    table.machine(1).set_attended(true);
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    table.wait(1);
    let backup = table.nodes[1].journal.clone();
    table.machine(1).vote(true);
    table.turn(1);
    table.isolate(0);
    table.nodes[1].journal = backup;
    table.resume(1);
    table.wait(10);
    table.cut.clear();
    let audit = table.finish(1);
    assert_eq!((audit.verdict, audit.unopened), (Verdict::Incomplete, vec![]));
    assert_eq!(table.audit(0).verdict, Verdict::Incomplete);
}

#[test]
fn a_replayed_answer_to_an_earlier_resume_does_not_count() {
    for has_nonce in [true, false] {
        let mut table = TestTable::new(3);
        table.pause_in_round(2);
        let backup = table.nodes[1].journal.clone();
        let restore = |table: &mut TestTable| {
            table.nodes[1].journal = backup.clone();
            table.resume(1);
            if !has_nonce {
                let node = &mut table.nodes[1];
                (node.machine, _) = Machine::resume(&[table.demo.game], &node.identity, &backup).unwrap();
                node.machine.handle_link(table.terms.machines[0].key, true);
            }
        };
        restore(&mut table);
        table.turn(1);
        let [honest, own, liar] = [0, 1, 2].map(|at| table.nodes[at].identity.key());
        let mut answer = table.machine(0).flush(&mut Vec::new()).unwrap();
        answer.retain(|packet| packet.to == own);
        for packet in &answer {
            table.machine(1).handle_packet(honest, &packet.bytes);
        }
        table.turn(1);
        assert!(!table.machine(1).status().unheard.contains(&MachineId(0)));

        table.now += std::time::Duration::from_secs(1);
        table.isolate(1);
        restore(&mut table);
        table.turn(1);
        for packet in &answer {
            table.machine(1).handle_packet(liar, &packet.bytes);
        }
        table.wait(10);
        assert!(table.machine(1).status().unheard.contains(&MachineId(0)));
    }
}

#[test]
fn a_backup_answers_no_ballot_that_a_liar_replays_while_the_holder_of_its_vote_is_away() {
    let mut table = TestTable::new(3);
    assert!(table.run(60, |table| table.running().all(|machine| machine.play().ending().is_some())));
    table.isolate(0);
    let last = table.machine(1).blocks().len();
    let replayed = table.forge_vote_at(2, last, 7, Vote::Yes(Motion::Stop(Some(MachineId(0)))));
    table.resume(1);
    table.deliver(2, 1, replayed.clone());
    table.wait(10);
    assert_eq!(table.machine(1).status().unheard, [MachineId(0)]);
    let own = table.journalled(1).into_iter().filter(|one| one.header.by == MachineId(1));
    assert!(own.map(|one| one.header.kind).all(|kind| kind != replayed.header.kind));
}
