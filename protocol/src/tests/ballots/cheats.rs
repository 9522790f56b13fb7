//! Cheats who leave, and votes that are forged, doubled or stale.

use super::{attended, deserted, id};
use crate::crypto::group::Point;
use crate::format::message::MessageKind;
use crate::format::step::StepResponse;
use crate::format::vote::Vote;
use crate::tests::stored::store;
use crate::tests::table::{TestTable, named};
use crate::{Conduct, FaultKind, Motion, Phase, Verdict};
use waxseal_engine::Seat;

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
