//! A machine resumes from a journal that lacks some of what it has signed, and is not named.

use super::table::TestTable;
use crate::demo::liar::picks_by;
use crate::{Machine, Verdict};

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
