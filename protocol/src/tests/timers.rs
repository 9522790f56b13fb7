//! When a machine asks to be woken. The simulation checks that it forgets no timer.

use super::table::TestTable;
use crate::format::vote::Vote;
use crate::{Machine, Motion, Phase};
use std::time::Duration;

/// Wakes a machine at each of its timeouts until it has none, and returns those times in seconds.
fn run_alone(machine: &mut Machine) -> Vec<u64> {
    let mut times = Vec::new();
    machine.flush(&mut Vec::new()).unwrap();
    while let Some(time) = machine.poll_timeout() {
        times.push(time.as_secs());
        assert!(times.len() < 20, "the machine never comes to rest: {times:?}");
        machine.handle_time(time);
        machine.flush(&mut Vec::new()).unwrap();
    }
    times
}

/// Three machines in round 2, at time 0. Machine 0 has lost both its links.
fn cut_off() -> TestTable {
    let mut table = TestTable::new(3);
    table.reach_round(2);
    for member in table.terms.machines.clone() {
        table.machine(0).handle_link(member.key, false);
    }
    table
}

#[test]
fn a_linked_machine_wakes_for_each_heartbeat() {
    let mut table = TestTable::new(2);
    for second in 0..3 {
        table.machine(0).handle_time(Duration::from_secs(second));
        assert!(!table.machine(0).flush(&mut Vec::new()).unwrap().is_empty());
        assert_eq!(table.machine(0).poll_timeout(), Some(Duration::from_secs(second + 1)));
    }
}

#[test]
fn a_machine_with_no_link_wakes_to_see_the_others_away_and_then_rests() {
    let mut table = cut_off();
    table.machine(0).set_takeover_after(Some(Duration::from_secs(9)));
    assert_eq!(run_alone(table.machine(0)), [4, 9]);
    assert_eq!(table.machine(0).status().away.len(), 2);
}

#[test]
fn a_stopped_game_finishes_on_its_timers_alone() {
    let mut table = TestTable::new(2);
    table.reach_round(2);
    let (stop, other) = (Motion::Stop(None), table.terms.machines[1].key);
    table.machine(0).handle_link(other, false);
    table.machine(0).propose(stop).unwrap();
    table.deliver(1, 0, table.forge_vote(1, 0, Vote::Yes(stop)));
    let times = run_alone(table.machine(0));
    assert!(times.ends_with(&[10, 60]), "{times:?}");
    let status = table.machine(0).status();
    assert_eq!((status.phase, status.complete), (Phase::Finished, false));
}
