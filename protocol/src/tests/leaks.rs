//! No machine gives away, or comes to know, a secret that it should not.

use super::stored::store;
use super::table::{TestTable, named};
use crate::demo::Demo;
use crate::format::evidence::Evidence;
use crate::format::message::{Message, MessageKind};
use crate::format::step::{StepRequest, StepResponse};
use crate::format::vote::Vote;
use crate::{FaultKind, Format, MachineId, Motion, Phase, Verdict};
use waxseal_engine::{Seat, games};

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

#[test]
fn no_machine_inherits_from_two_others_because_its_bot_sits_between_them() {
    for (format, expected) in [(Format::FIRST, [1, 0, 0]), (Format::SECOND, [1, 2, 0])] {
        let mut table = TestTable::of(TestTable::demo(4), |terms| {
            terms.format = format;
            terms.machines.truncate(3);
            (terms.seats[2].machine, terms.seats[3].machine) = (MachineId(0), MachineId(2));
        });
        let seating = table.machine(0).replica().public.seating;
        assert_eq!([0, 1, 2].map(|of| seating.heir(MachineId(of)).unwrap().0), expected);
        table.pause_in_round(2);
        table.hand_over(1);
        assert_eq!(table.holders(0)[1], expected[1]);
        assert_eq!(table.finish(0).verdict, Verdict::Fair);
        if format == Format::NEWEST {
            store("pocket-heir-past-a-bot", &table.machine(0).record());
        }
    }
}

#[test]
fn no_present_machine_is_passed_over_as_an_heir() {
    for (format, heir) in [(Format::FIRST, Some(MachineId(0))), (Format::SECOND, None)] {
        let mut table = TestTable::of(TestTable::demo(4), |terms| terms.format = format);
        let mut seating = table.machine(0).replica().public.seating;
        let [first, second, third] = [0, 1, 2].map(MachineId);
        // The last machine comes to know the seats of the first and the third.
        for motion in [
            Motion::TakeOver(first),
            Motion::TakeOver(second),
            Motion::Return(second),
            Motion::TakeOver(third),
            Motion::Return(first),
        ] {
            seating.apply(motion);
        }
        assert_eq!(seating.heir(second), heir);
    }
}

/// Machine 1 sends machine 0 a share under the key with which seat 2 sent it one.
#[test]
fn a_complaint_opens_no_share_of_another_seat() {
    for (format, leaks) in [(Format::FIRST, true), (Format::SECOND, false)] {
        let mut table = TestTable::of(TestTable::demo(3), |terms| terms.format = format);
        table.nodes[1].hook = Box::new(|replica, _, responses| {
            if let ([StepResponse::Split(shares)], Some(other)) =
                (responses.as_mut_slice(), replica.public.share(Seat(2), MachineId(0)))
            {
                shares[0].sender_key = other.encrypted.sender_key;
            }
        });
        table.pause_in_round(1);
        let victim = table.machine(0).replica().public.share(Seat(2), MachineId(0)).unwrap().clone();
        table.hand_over(0);
        table.come_back(0);
        assert_eq!(named(&table.finish(0)), [(1, FaultKind::FalseSplit)]);
        let opens_it = |message: &Message| match message.decode() {
            Some(Evidence::Complaint(complaint)) => {
                victim.encrypted.decrypt(victim.context, &complaint.shared.point).is_some()
            }
            _ => false,
        };
        assert_eq!(table.journalled(0).iter().any(opens_it), leaks);
        if format == Format::NEWEST {
            store("pocket-foreign-sender-key", &table.machine(0).record());
        }
    }
}

#[test]
fn a_former_heir_publishes_no_secret_of_a_player_who_has_returned() {
    let mut table = TestTable::of(TestTable::demo(3), |terms| terms.format = Format::FIRST);
    table.pause_in_round(2);
    table.hand_over(2);
    table.come_back(2);
    table.isolate(2);
    table.deliver(1, 0, table.forge(1, MessageKind::Move, 1, &0u8));
    assert_eq!(table.finish(0).unopened, [Seat(2)]);
}

#[test]
fn a_former_heir_leaves_a_false_whisper_for_the_returned_player_to_prove() {
    let demo = Demo::new(games::find("manor").unwrap(), 3, 1);
    let mut table = TestTable::of(demo, |terms| terms.format = Format::FIRST);
    table.set_playing(false);
    table.wait(1);
    table.hand_over(2);
    table.come_back(2);
    table.nodes[1].hook = Box::new(|replica, seat, responses| {
        for ((_, request), response) in replica.public.requests_to(seat).zip(responses) {
            if let (StepRequest::Look { seat: Seat(2), .. }, StepResponse::Look(whisper)) =
                (request, response)
            {
                whisper.0[0] ^= 1;
            }
        }
    });
    assert_eq!(named(&table.finish(0)), [(1, FaultKind::FalseShare)]);
    let mut accusations = table.journalled(0);
    accusations.retain(|message| message.header.kind == MessageKind::Accusation);
    assert_eq!(accusations.iter().map(|message| message.header.by).collect::<Vec<_>>(), [MachineId(2)]);
}

#[test]
fn a_replaced_machine_opens_nobody_on_the_vote_of_one_other() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.hand_over(0);
    table.isolate(2);
    table.nodes[1].up = false;
    table.deliver(1, 0, table.forge_vote(1, 0, Vote::Yes(Motion::Stop(Some(MachineId(2))))));
    table.wait(20);
    let shares = table.journalled(0).into_iter().filter(|one| one.header.kind == MessageKind::Share);
    assert_eq!(shares.map(|share| share.header.seat).collect::<Vec<_>>(), [Seat(1)]);
}
