//! Proposals to stop or to replace an idle player, and what the status says of them.

use super::{attended, id};
use crate::tests::table::TestTable;
use crate::{Machine, Motion, Verdict};

#[test]
fn a_game_ends_early_only_if_all_agree() {
    let mut table = attended();
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    table.wait(1);
    assert_eq!([0, 1].map(|at| table.machine(at).status().ballot.unwrap().asks_you), [false, true]);
    table.machine(1).vote(true);
    table.machine(2).vote(false);
    table.wait(5);
    assert!(table.running().all(|machine| machine.status().ballot.is_none()));
    table.set_playing(true);
    table.pause_in_round(3);

    table.machine(0).propose(Motion::Stop(None)).unwrap();
    table.wait(1);
    table.machine(1).vote(true);
    table.machine(2).vote(true);
    table.wait(2);
    let audit = table.audit(0);
    assert_eq!((audit.verdict, audit.ending, audit.unopened), (Verdict::Incomplete, None, vec![]));
}

#[test]
fn a_proposal_that_nobody_answers_lapses() {
    let mut table = attended();
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    table.wait(65);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn an_idle_player_is_replaced_unless_they_object_or_move() {
    type Reaction = fn(&mut Machine);
    let reactions: [(Reaction, u8); 3] =
        [(|_| (), 0), (|idle| idle.vote(false), 2), (|idle| assert!(idle.play_bots()), 2)];
    for (react, holder) in reactions {
        let mut table = attended();
        table.machine(0).play_bots();
        table.machine(0).propose(Motion::TakeOver(id(2))).unwrap();
        table.wait(1);
        table.machine(1).vote(true);
        table.wait(10);
        assert_eq!((table.holders(0)[2], table.machine(2).status().ballot.unwrap().asks_you), (2, true));
        react(table.machine(2));
        table.wait(10);
        assert_eq!(table.holders(0)[2], holder);
        assert_eq!(table.machine(2).propose(Motion::Return(id(2))).is_ok(), holder == 0);
        table.wait(3);
        assert_eq!(table.holders(0)[2], 2);
    }
}

#[test]
fn a_player_who_is_not_awaited_cannot_be_replaced() {
    let mut table = attended();
    table.machine(2).play_bots();
    table.wait(1);
    table.machine(0).propose(Motion::TakeOver(id(2))).unwrap();
    table.wait(1);
    table.machine(1).vote(true);
    table.wait(30);
    assert_eq!(table.holders(0), [0, 1, 2]);
}

#[test]
fn a_return_that_waits_for_a_lost_machine_does_not_hide_its_takeover() {
    let mut table = TestTable::new(4);
    for node in &mut table.nodes {
        node.machine.set_attended(true);
    }
    table.pause_in_round(2);
    table.hand_over(1);
    table.nodes[3].up = false;
    table.machine(1).propose(Motion::Return(id(1))).unwrap();
    table.wait(10);
    table.machine(0).propose(Motion::TakeOver(id(3))).unwrap();
    table.wait(1);
    let shown = table.machine(2).status().ballot.unwrap();
    assert_eq!((shown.motion, shown.asks_you), (Motion::TakeOver(id(3)), true));
    table.machine(2).vote(true);
    table.wait(10);
    assert_eq!(table.holders(0), [0, 1, 2, 0]);
}

#[test]
fn the_status_is_the_same_whoever_proposed_a_stop_and_whoever_has_voted() {
    let seen_by_the_first = |proposer: usize, yes: usize, no: usize| {
        let mut table = TestTable::new(4);
        for node in &mut table.nodes {
            node.machine.set_attended(true);
        }
        table.pause_in_round(2);
        table.machine(proposer).propose(Motion::Stop(None)).unwrap();
        table.wait(1);
        table.machine(0).vote(true);
        table.machine(yes).vote(true);
        // Only a machine that has not said yes can still move.
        table.set_playing(true);
        table.wait(3);
        let during = table.machine(0).status();
        table.set_playing(false);
        table.machine(no).vote(false);
        table.wait(1);
        (during, table.machine(0).status())
    };
    let (during, after) = seen_by_the_first(1, 2, 3);
    assert_eq!((during.clone(), after.clone()), seen_by_the_first(3, 1, 2));
    let ballot = during.ballot.unwrap();
    assert_eq!((ballot.yeses, ballot.voters, ballot.is_yours, during.last_ballot), (3, 4, false, None));
    let result = after.last_ballot.unwrap();
    assert_eq!((after.ballot, result.motion, result.carried), (None, Motion::Stop(None), false));
    assert!(result.at < ballot.deadline);
}

#[test]
fn the_status_gives_the_last_ballot_that_carried_but_not_the_last_stop() {
    let mut table = attended();
    table.hand_over(1);
    table.finish(0);
    let result = table.machine(0).status().last_ballot.unwrap();
    assert_eq!((result.motion, result.carried), (Motion::HandOver(id(1)), true));
}

#[test]
fn a_proposal_that_waits_for_a_lost_machine_lapses_at_its_deadline() {
    let mut table = attended();
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    table.nodes[2].up = false;
    table.wait(1);
    table.machine(1).vote(true);
    let deadline = table.machine(0).status().ballot.unwrap().deadline;
    table.wait(62);
    let status = table.machine(0).status();
    assert_eq!((status.ballot, status.last_ballot.map(|result| result.at)), (None, Some(deadline)));
}
