//! The guards' move.

use super::*;

#[test]
fn c16_a_guard_follows_her_route_and_at_its_end_goes_on_with_the_next() {
    let mut night = Night::new(2);
    night.post(Abbess, 107, West, PROCESSION).hush().begin(Run, &[]);
    assert_eq!((night.guard(Abbess).at, night.guard(Abbess).steps), (at(139), 2));
    assert_eq!(night.options(), [10, 11, 12].map(|id| Choice::Route(RouteId(id))));
    assert_eq!(
        night.refusal(Choice::Route(MATINS)),
        "The guard must first take an unused route that starts on 139."
    );
    night.choose(&[Choice::Route(BED_CHECK)]);
    assert_eq!((night.guard(Abbess).at, night.options()), (at(142), vec![Step(at(143)), Stop]));
}

#[test]
fn c16_used_routes_return_when_no_unused_one_starts_there() {
    let arrive = |used: &[u8]| {
        let mut night = Night::new(2);
        night.0.arrange(|game| game.used_routes = used.iter().copied().map(RouteId).collect());
        night.post(Abbess, 107, West, PROCESSION).hush().begin(Run, &[]);
        night
    };
    assert_eq!(arrive(&[11]).options(), [10, 12].map(|id| Choice::Route(RouteId(id))));
    assert_eq!(arrive(&[11, 12]).guard(Abbess).route, Some(BED_CHECK));
    let mut night = arrive(&[0, 10, 11, 12]);
    assert_eq!(night.options().len(), 3);
    assert_eq!(night.choose(&[Choice::Route(BED_CHECK)]).game().used_routes, [MATINS, BED_CHECK]);
}

#[test]
fn c17_a_guard_walks_three_or_four_steps_or_runs_five_or_six() {
    for (pace, least, last) in [(Walk, 52, 64), (Run, 79, 92)] {
        let mut night = Night::in_the_cloister(154);
        assert_eq!(night.hush().options(), [Choice::Pace(Walk), Choice::Pace(Run)]);
        assert_eq!(night.begin(pace, &[]).guard(Abbess).at, at(least));
        assert!(night.options().contains(&Stop));
        assert_eq!(night.steps(&[last]).guard(Abbess).steps, *pace.guard_steps().end());
        assert!(night.options().iter().all(|option| option.step().is_none()));
    }
}

#[test]
fn c18_a_guard_who_walked_may_listen_and_she_alone_hears() {
    let noises = |pips| {
        let mut night = Night::in_the_cloister(66);
        night.post(Prioress, 49, East, PROCESSION).will_roll(&[1, 1, pips, 1]).go(Sneak, &[65]);
        night.begin(Walk, &[]).choose(&[Choice::Listen]).begin(Walk, &[64]).choose(&[Stop]);
        assert!(night.told().contains(&Event::Listened { guard: Abbess, pips: pips as u8 }));
        night.noises()
    };
    assert_eq!(noises(3), []);
    assert_eq!(noises(4), [(Abbess, 64)]);
    let mut night = Night::in_the_cloister(154);
    assert_eq!(night.hush().begin(Run, &[]).refusal(Choice::Listen), "Only a guard who walked may listen.");
}

#[test]
fn c19_a_guard_leaves_her_route_only_once_she_has_heard_or_seen_a_novice() {
    let mut night = Night::in_the_cloister(154);
    let refusal = night.hush().begin(Walk, &[]).refusal(Step(at(51)));
    assert_eq!(refusal, "A guard keeps to her route until she has heard or seen a novice.");

    let mut night = Night::in_the_cloister(19);
    night.will_roll(&[5, 1]).go(Still, &[]).begin(Walk, &[]);
    assert_eq!(night.options(), [33, 48, 50, 62].map(|space| Step(at(space))));
    assert!(!night.guard(Prioress).alert);

    let mut night = Night::new(2);
    night.post(Abbess, 19, South, PROCESSION).put(ANN, 46).hush().begin(Run, &[48]);
    assert_eq!((night.guard(Abbess).at, night.guard(Abbess).steps), (at(48), 3));
}

/// The Abbess hears Ann in the chapel, and walks the other way, into the garden.
fn after_a_false_start(ending: Choice, dice: &[u32]) -> Night {
    let mut night = Night::in_the_cloister(19);
    night.will_roll(&[2, 1]).will_roll(dice).put(ANN, 20).go(Run, &[19]);
    night.begin(Walk, &[62, 61, 76]).choose(&[ending]).pass();
    night
}

#[test]
fn c20_with_nothing_on_the_board_she_returns_to_her_route_by_the_shortest_way() {
    let mut night = after_a_false_start(Stop, &[]);
    assert_eq!(
        (night.game().markers.len(), night.told().last()),
        (0, Some(&Event::Calmed { guard: Abbess }))
    );
    night.put(ANN, 154).hush().begin(Walk, &[]);
    assert_eq!((night.guard(Abbess).at, night.options()[0]), (at(49), Step(at(50))));
}

#[test]
fn c20_she_stays_on_the_hunt_if_her_listening_left_a_marker_or_she_hears_anew() {
    let night = after_a_false_start(Choice::Listen, &[5, 1]);
    assert_eq!(night.game().markers, [Marker { seat: ANN, space: at(61), trace: Trace::Noise(at(76)) }]);
    assert!(night.guard(Abbess).alert);

    let mut night = after_a_false_start(Stop, &[]);
    assert!(night.will_roll(&[6, 1]).go(Sneak, &[33]).guard(Abbess).alert);
}

#[test]
fn c20_a_figure_keeps_her_on_the_hunt_unless_it_is_caught() {
    let alert = |path: &[u8]| {
        let mut night = Night::in_the_cloister(52);
        night.hush().begin(Walk, path).choose(&[Stop]).pass();
        assert_eq!(night.novice(ANN).figure, Some(at(52)));
        night.guard(Abbess).alert
    };
    assert!(alert(&[48, 47, 46]));
    assert!(!alert(&[50, 51, 52]));
}
