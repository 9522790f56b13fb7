//! Taking over a seat, handing it over, and returning to it.

use super::{attended, deserted, id, tenures};
use crate::demo::Demo;
use crate::tests::stored::store;
use crate::tests::table::TestTable;
use crate::{Motion, Phase, Verdict};
use waxseal_engine::Seat;
use waxseal_engine::lockstep::PublicResult;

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
