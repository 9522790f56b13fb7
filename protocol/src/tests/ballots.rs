//! Leaving, coming back and stopping.

use super::stored::store;
use super::table::{TestTable, named};
use crate::crypto::group::Point;
use crate::demo::Demo;
use crate::format::message::MessageKind;
use crate::format::step::StepResponse;
use crate::format::vote::Vote;
use crate::{Conduct, FaultKind, Machine, MachineId, Motion, Phase, RecordStep, Verdict};
use waxseal_engine::Seat;
use waxseal_engine::lockstep::PublicResult;

const fn id(number: u8) -> MachineId {
    MachineId(number)
}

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

fn attended() -> TestTable {
    let mut table = TestTable::new(3);
    for node in &mut table.nodes {
        node.machine.set_attended(true);
    }
    table.pause_in_round(2);
    table
}

#[test]
fn a_table_says_who_is_away_and_waits() {
    let mut table = deserted();
    table.set_playing(true);
    table.wait(100);
    let status = table.machine(0).status();
    assert_eq!((status.phase, status.awaited, status.away[0].0), (Phase::Playing, vec![Seat(2)], id(2)));
}

#[test]
fn a_lost_machine_is_taken_over_and_the_record_is_fair() {
    for lost in 0..3 {
        let mut table = TestTable::new(3);
        table.allow_takeover(10);
        table.reach_round(2);
        table.nodes[lost].up = false;
        let (heir, third) = ((lost + 1) % 3, (lost + 2) % 3);
        assert_eq!(table.finish(heir).verdict, Verdict::Fair);
        assert_eq!(tenures(&table, heir), [(lost as u8, heir as u8)]);
        assert_eq!(table.machine(heir).record(), table.machine(third).record());
        assert!(!table.machine(third).play().knows(Seat(lost as u8)));
    }
}

#[test]
fn a_replaced_player_returns_to_the_same_seat_and_plays_on() {
    let mut table = deserted();
    table.allow_takeover(5);
    table.set_playing(true);
    table.pause_in_round(4);
    table.resume(2);
    table.wait(5);
    assert_eq!(table.holders(0), [0, 1, 2]);
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 2), [(2, 0), (2, 2)]);
    store("pocket-taken-over", &table.machine(2).record());
}

#[test]
fn a_player_returns_to_a_table_that_never_pauses() {
    let mut table = deserted();
    table.allow_takeover(5);
    table.set_playing(true);
    table.reach_round(3);
    table.resume(2);
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 2), [(2, 0), (2, 2)]);
}

#[test]
fn a_machine_that_hands_over_does_not_ask_for_its_seat_back() {
    let mut table = attended();
    table.machine(1).propose(Motion::HandOver(id(1))).unwrap();
    table.wait(10);
    assert_eq!(table.holders(1), [0, 2, 2]);
    assert!(table.machine(1).prompts().is_empty());
    assert_eq!(table.finish(1).verdict, Verdict::Fair);
}

#[test]
fn a_step_starts_again_with_the_same_choices_and_dice() {
    let outcomes = |hands_over: bool| {
        let mut table = TestTable::new(4);
        table.pause_in_round(2);
        table.machine(0).play_bots();
        table.wait(1);
        if hands_over {
            table.machine(3).propose(Motion::HandOver(id(3))).unwrap();
            table.wait(3);
            table.resume(0);
            table.wait(3);
            assert!(table.machine(0).prompts().iter().all(|prompt| prompt.seat != Seat(0)));
        }
        let replay = table.finish(1).replay;
        let own = |all: &[(Seat, _)]| all.iter().find(|(seat, _)| *seat == Seat(0)).cloned();
        let sealed =
            replay.resolutions().filter(|step| step.private.len() == 4).filter_map(|step| own(&step.private));
        let rolls = replay
            .resolutions()
            .flat_map(|step| &step.outcomes)
            .filter(|one| matches!(one, PublicResult::Rolled(_)));
        (sealed.take(2).collect::<Vec<_>>(), rolls.cloned().collect::<Vec<_>>())
    };
    assert_eq!(outcomes(true), outcomes(false));
}

#[test]
fn nobody_is_taken_over_at_a_strict_table_or_one_of_two() {
    for demo in [Demo { strict: true, ..TestTable::demo(3) }, TestTable::demo(2)] {
        let mut table = TestTable::of(demo, |_| ());
        table.pause_in_round(2);
        table.nodes[1].up = false;
        table.wait(5);
        assert!(table.machine(0).propose(Motion::TakeOver(id(1))).is_err());
        table.allow_takeover(5);
        table.machine(0).propose(Motion::Stop(None)).unwrap();
        let audit = table.finish(0);
        assert_eq!((audit.verdict, audit.unopened), (Verdict::Incomplete, vec![Seat(1)]));
        store("pocket-unopened", &table.machine(0).record());
    }
}

#[test]
fn a_table_that_is_down_to_two_is_strict() {
    let mut table = deserted();
    table.machine(0).propose(Motion::TakeOver(id(2))).unwrap();
    table.allow_takeover(5);
    table.wait(5);
    assert_eq!(table.holders(1), [0, 1, 0]);
    assert!(!table.machine(0).may_propose(Motion::TakeOver(id(1))));
    assert!(!table.machine(1).may_propose(Motion::HandOver(id(1))));
}

#[test]
fn no_machine_inherits_if_it_would_know_every_secret() {
    let mut seating = TestTable::new(4).machine(0).replica().public.seating;
    let mut follow = |motions: &[Motion]| {
        for &motion in motions {
            seating.apply(motion);
        }
        seating
    };
    // Machine 0 comes to know seats 2 and 3, and so is passed over for seat 1.
    follow(&[Motion::TakeOver(id(3)), Motion::TakeOver(id(2))]);
    assert_eq!(follow(&[]).heir(id(1)), None);
    assert_eq!(follow(&[Motion::Return(id(3))]).heir(id(1)), Some(id(3)));
}

#[test]
fn with_two_away_the_game_waits_until_one_is_back() {
    let mut table = TestTable::new(4);
    table.allow_takeover(5);
    table.pause_in_round(2);
    (table.nodes[2].up, table.nodes[3].up) = (false, false);
    table.wait(60);
    assert_eq!(table.holders(0), [0, 1, 2, 3]);
    table.resume(2);
    table.allow_takeover(5);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 0), [(3, 0)]);
}

#[test]
fn a_cheat_who_walks_out_is_named_by_the_heir() {
    let mut table = TestTable::with_a_hidden_lie();
    table.allow_takeover(5);
    table.reach_round(2);
    table.nodes[2].up = false;
    for honest in 0..2 {
        let audit = table.finish(honest);
        assert_eq!((named(&audit), audit.ending), (vec![(2, FaultKind::FalseClaim)], None));
    }
    store("pocket-found-by-the-heir", &table.machine(1).record());
}

#[test]
fn a_lie_for_a_bot_is_held_against_the_person_whose_computer_ran_it() {
    let mut table = TestTable::of(TestTable::demo(4), |terms| {
        terms.machines.truncate(3);
        (terms.seats[3].machine, terms.seats[3].bot) = (id(2), None);
    });
    table.nodes[2].hook = Box::new(|_, seat, responses| {
        if let (Seat(2), [StepResponse::Key(key, _)]) = (seat, responses.as_mut_slice()) {
            key.point = Point::G;
        }
    });
    let audit = table.finish(0);
    assert_eq!(named(&audit), [(2, FaultKind::FalseKey)]);
    let cheats: Vec<_> = Seat::all(4).filter(|&seat| audit.conduct(seat) == Conduct::Cheated).collect();
    assert_eq!(cheats, [Seat(3)]);
}

#[test]
fn a_cheat_who_walks_out_at_the_very_end_is_opened_by_the_shares() {
    let mut table = TestTable::with_a_hidden_lie();
    assert!(table.run(60, |table| table.nodes[0].machine.status().phase == Phase::Ended));
    table.nodes[2].up = false;
    let audit = table.finish(0);
    assert_eq!((named(&audit), audit.unopened), (vec![(2, FaultKind::FalseClaim)], vec![]));
}

#[test]
fn a_cheat_who_votes_against_the_last_stop_is_opened_too() {
    let mut table = TestTable::with_a_hidden_lie();
    assert!(table.run(60, |table| table.nodes[2].machine.status().phase == Phase::Ended));
    table.nodes[2].up = false;
    for (number, to) in (0..20).flat_map(|number| [(number, 0), (number, 1)]) {
        table.deliver(2, to, table.forge_vote(2, number, Vote::No));
    }
    assert_eq!(named(&table.finish(0)), [(2, FaultKind::FalseClaim)]);
}

#[test]
fn a_returning_player_audits_what_the_heir_did() {
    let mut table = deserted();
    table.nodes[0].hook = Box::new(|replica, seat, responses| {
        if let ([StepResponse::Claim(answer)], Seat(2), 3) =
            (responses.as_mut_slice(), seat, replica.public.awaited().count())
        {
            answer[0] ^= 1;
        }
    });
    table.allow_takeover(5);
    table.set_playing(true);
    table.pause_in_round(4);
    table.resume(2);
    let audit = table.finish(1);
    assert_eq!(
        (named(&audit), audit.faults[0].machine, audit.ending),
        (vec![(0, FaultKind::FalseClaim)], id(0), None)
    );
}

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
fn a_late_vote_cannot_undo_what_its_voter_has_signed_since() {
    let mut table = TestTable::new(2);
    table.pause_in_round(1);
    let stale = table.forge_vote(1, 0, Vote::Yes(Motion::Stop(Some(id(0)))));
    table.set_playing(true);
    table.pause_in_round(3);
    let before = table.machine(0).status();
    table.deliver(1, 0, stale);
    assert_eq!(table.machine(0).status(), before);
}

#[test]
fn two_votes_in_one_ballot_are_a_cheat_and_votes_in_two_are_not() {
    let mut table = attended();
    table.deliver(2, 0, table.forge_vote(2, 0, Vote::No));
    table.deliver(2, 0, table.forge_vote(2, 1, Vote::Yes(Motion::Stop(None))));
    table.wait(5);
    assert_eq!(table.machine(0).status().phase, Phase::Playing);
    table.nodes[2].up = false;
    table.deliver(2, 1, table.forge_vote(2, 0, Vote::Yes(Motion::Stop(None))));
    assert_eq!(named(&table.finish(1)), [(2, FaultKind::TwoMessages)]);
    store("pocket-two-votes", &table.machine(1).record());
}

#[test]
fn a_vote_in_the_name_of_another_seat_is_dropped() {
    let mut table = attended();
    table.deliver(2, 0, table.forge(2, MessageKind::Vote(0), 2, &Vote::No));
    table.deliver(2, 0, table.forge(2, MessageKind::Vote(0), 1, &Vote::Yes(Motion::Stop(None))));
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn one_broken_link_stops_nothing_and_nobody_counts_as_away() {
    let mut table = TestTable::new(3);
    table.allow_takeover(5);
    table.cut = vec![(0, 1), (1, 0)];
    table.pause_in_round(2);
    table.wait(30);
    let resumed = table.now;
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    assert!(tenures(&table, 0).is_empty() && (table.now - resumed).as_secs() < 4);
}

#[test]
fn a_machine_with_several_seats_is_taken_over_whole() {
    let mut table = TestTable::of(TestTable::demo(5), |terms| {
        terms.machines.truncate(3);
        for (player, machine) in terms.seats.iter_mut().zip([0, 1, 0, 2, 1]) {
            player.machine = id(machine);
        }
    });
    table.allow_takeover(5);
    table.reach_round(2);
    table.nodes[0].up = false;
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 2), [(0, 1), (2, 1)]);
}

#[test]
fn machines_that_all_want_to_hand_over_still_replace_one_that_is_lost() {
    let mut table = deserted();
    for at in 0..2 {
        table.machine(at).propose(Motion::HandOver(id(at as u8))).unwrap();
    }
    table.allow_takeover(10);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    assert_eq!(tenures(&table, 0), [(2, 0)]);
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
fn a_finished_machine_serves_a_replaced_one_that_comes_back_after_the_end() {
    let mut table = deserted();
    table.allow_takeover(5);
    table.finish(0);
    assert_eq!(table.machine(0).status().unserved, [id(2)]);
    table.nodes[1].up = false;
    table.resume(0);
    table.resume(2);
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert_eq!(table.machine(0).status().unserved, [id(1)]);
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
