//! Hearing and sight.

use super::*;

#[test]
fn c10_each_guard_within_the_die_less_the_card_hears_her() {
    let noises = |pips| {
        let mut night = Night::new(2);
        night.post(Abbess, 48, West, MATINS).post(Prioress, 46, North, MATINS).put(ANN, 19);
        night.will_roll(&[pips, 1]).go(Sneak, &[33]).noises()
    };
    assert_eq!(noises(3), []);
    assert_eq!(noises(4), [(Abbess, 49)]);
    assert_eq!(noises(6), [(Abbess, 49), (Prioress, 47)]);
}

#[test]
fn c11_the_cards_take_off_three_two_one_and_nothing() {
    let moves: [(Pace, u8, &[u8], u32); 4] =
        [(Still, 19, &[], 5), (Sneak, 20, &[19], 4), (Walk, 22, &[21, 20, 19], 3), (Run, 20, &[19], 2)];
    for (pace, from, path, least) in moves {
        let heard =
            |pips| !Night::in_the_cloister(from).will_roll(&[pips, 1]).go(pace, path).noises().is_empty();
        assert_eq!((heard(least - 1), heard(least)), (false, true), "{pace:?}");
        assert_eq!(Night::in_the_cloister(from).game().faces_heard(at(19), pace), 7 - least as u8);
    }
}

#[test]
fn c11_steps_are_counted_through_any_door_and_less_than_one_is_silent() {
    let noises = |ann, pips| {
        let mut night = Night::new(2);
        night.post(Abbess, 73, East, MATINS).put(ANN, ann).will_roll(&[pips, 1]).go(Still, &[]).noises()
    };
    assert_eq!(noises(45, 5), [(Abbess, 59)]);
    assert_eq!(noises(59, 4), [(Abbess, 59)]);
    assert_eq!(noises(59, 3), []);
    // 102 is two tiles from the guard, but four steps.
    assert_eq!(noises(102, 6), []);
}

#[test]
fn c12_her_marker_lies_on_the_lowest_numbered_first_step_toward_her() {
    let mut night = Night::new(3);
    night.post(Abbess, 127, North, BED_CHECK).put(ANN, 153).put(BEA, 155).will_roll(&[6, 1, 6, 1]);
    night.go(Still, &[]).go(Still, &[]);
    let marker = |seat, space| Marker { seat, space: at(space), trace: Trace::Noise(at(127)) };
    assert_eq!(night.game().markers, [marker(ANN, 126), marker(BEA, 128)]);
}

#[test]
fn c13_a_guard_sees_the_half_plane_ahead_up_to_walls_and_doors() {
    let sight = |from, facing| numbers(CONVENT.sight(at(from), facing).iter());
    assert_eq!(sight(127, North), [111, 112, 113, 126, 127, 128]);
    assert_eq!(sight(127, East), [112, 113, 127, 128, 146, 147]);
    assert_eq!(sight(36, West), [35, 36]);
    let start = Patrol::in_chamber(&CONVENT);
    assert_eq!((start.facing, numbers(start.sight(&CONVENT).iter())), (East, vec![87, 102]));
}

#[test]
fn c13_she_sees_six_spaces_far_and_over_low_things_but_not_past_tall_ones() {
    let sees = |from, facing, to| CONVENT.sight(at(from), facing).contains(at(to));
    assert!(sees(74, East, 79), "over the well, six spaces");
    assert!(!sees(73, East, 79), "seven spaces");
    assert!(sees(48, South, 105), "over two balustrades");
    assert!(!sees(47, South, 104), "behind a tree");
    assert!(sees(49, East, 63) && !sees(49, West, 63), "aslant");
    for (from, to) in Space::all().flat_map(|from| Space::all().map(move |to| (from, to))) {
        let any = |from, to| Heading::ALL.into_iter().any(|facing| CONVENT.sight(from, facing).contains(to));
        assert_eq!(any(from, to), any(to, from), "{from} and {to}");
    }
}

#[test]
fn c14_a_novice_who_ends_her_move_in_sight_goes_on_the_board() {
    let mut night = Night::in_the_cloister(47);
    night.will_roll(&[1, 1]).go(Sneak, &[48]);
    assert_eq!(night.novice(ANN).figure, None, "she is behind the Abbess");
    let mut night = Night::in_the_cloister(19);
    night.will_roll(&[1, 1]).post(Abbess, 46, East, MATINS).go(Walk, &[33, 49, 50]);
    assert_eq!(night.novice(ANN).figure, Some(at(50)));
    assert_eq!(night.told()[1..], [Event::Glimpsed { seat: ANN, spaces: vec![at(49), at(50)] }]);
}

#[test]
fn c14_sight_is_checked_after_each_step_of_a_guard() {
    let mut night = Night::new(2);
    night.post(Abbess, 19, South, PROCESSION).put(ANN, 46).hush().begin(Walk, &[]);
    let spotted = Event::Spotted { seat: ANN, guard: Abbess, space: at(46) };
    assert_eq!(night.told().last(), Some(&spotted));
    assert_eq!((night.guard(Abbess).at, night.novice(ANN).figure), (at(49), Some(at(46))));
}

#[test]
fn c15_a_marker_shows_where_she_left_the_guards_sight() {
    let mut night = Night::in_the_cloister(65);
    night.post(Abbess, 52, South, PROCESSION).will_roll(&[1, 1]).go(Run, &[64, 79, 92, 93, 94]);
    let glimpsed = Event::Glimpsed { seat: ANN, spaces: vec![at(64), at(79), at(92)] };
    assert_eq!(night.told()[1..], [glimpsed, Event::Vanished { seat: ANN, space: at(92) }]);
    assert_eq!(night.game().markers, [Marker { seat: ANN, space: at(92), trace: Trace::Vanished }]);
    assert_eq!(night.novice(ANN).figure, None);
}

/// The example turn of the game's page in the docs.
#[test]
fn one_novice_keeps_behind_doors_while_another_is_heard_seen_and_caught() {
    let mut night = Night::new(3);
    night.post(Abbess, 49, East, PROCESSION).post(Prioress, 4, West, BOOKS).put(ANN, 65).put(BEA, 20);
    assert_eq!((CONVENT.steps(at(49), at(93)), night.game().faces_heard(at(93), Walk)), (7, 0));
    night.will_roll(&[6, 1, 5, 1]).go(Walk, &[66, 80, 94, 93]).go(Sneak, &[19]);
    assert_eq!((night.noises(), night.game().hidden()), (vec![(Abbess, 33)], vec![ANN, BEA]));
    assert_eq!(night.begin(Walk, &[33]).novice(BEA).figure, Some(at(19)));
    assert!(night.steps(&[19]).novice(BEA).caught);
}
