//! Leaving, coming back and stopping.

mod cheats;
mod proposals;
mod recovery;
mod takeovers;

use super::table::TestTable;
use crate::{MachineId, RecordStep};

const fn id(number: u8) -> MachineId {
    MachineId(number)
}

/// Each change of holder, as a seat and its new machine, in the audit of machine `at`.
fn tenures(table: &TestTable, at: usize) -> Vec<(u8, u8)> {
    let changes = table.audit(at).tenures.into_iter().filter(|tenure| tenure.step > RecordStep::FIRST);
    changes.map(|tenure| (tenure.seat.0, tenure.machine.0)).collect()
}

/// Three machines in round 2, after the last has left.
fn deserted() -> TestTable {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.nodes[2].up = false;
    table.wait(5);
    table
}

/// Three machines in round 2, each with a person at it.
fn attended() -> TestTable {
    let mut table = TestTable::new(3);
    for node in &mut table.nodes {
        node.machine.set_attended(true);
    }
    table.pause_in_round(2);
    table
}
