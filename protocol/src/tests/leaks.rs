//! No machine gives away, or comes to know, a secret that it should not.

use super::table::{TestTable, named};
use crate::format::message::MessageKind;
use crate::{FaultKind, Motion, Phase};
use waxseal_engine::Seat;

#[test]
fn evidence_of_a_lie_opens_only_the_liar_and_not_a_player_who_is_out_of_reach() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.isolate(1);
    table.nodes[2].up = false;
    table.deliver(2, 0, table.forge(2, MessageKind::Move, 2, &0u8));
    assert_eq!(named(&table.finish(0)), [(2, FaultKind::Malformed)]);
    let shares = table.journalled(0).into_iter().filter(|one| one.header.kind == MessageKind::Share);
    assert_eq!(shares.map(|share| share.header.seat).collect::<Vec<_>>(), [Seat(2)]);
}

#[test]
fn a_machine_with_no_window_leaves_nobody_out_of_a_stop_before_its_time() {
    for takeover_after in [None, Some(30)] {
        let mut table = TestTable::new(3);
        table.pause_in_round(2);
        table.machine(0).set_takeover_after(takeover_after.map(std::time::Duration::from_secs));
        table.isolate(1);
        table.wait(5);
        table.machine(2).propose(Motion::Stop(None)).unwrap();
        table.wait(20);
        assert_eq!(table.machine(0).status().phase, Phase::Playing);
        table.wait(20);
        assert_eq!(table.machine(0).status().phase == Phase::Playing, takeover_after.is_none());
    }
}
