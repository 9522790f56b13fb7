//! The novices' move, and their win.

use super::*;

#[test]
fn c5_all_the_novices_move_and_then_each_guard() {
    let mut night = Night::new(3);
    let mut turns = Vec::new();
    while night.game().round == 1 {
        turns.push((night.0.prompt().unwrap().seat, night.game().phase));
        night.0.pick(0);
    }
    turns.dedup();
    let patrols = Guard::BOTH.map(|guard| (KEEPER, Phase::Patrol(guard)));
    assert_eq!(turns, [[(ANN, Phase::Plot), (BEA, Phase::Plot)], patrols].concat());
}

#[test]
fn c6_each_card_allows_its_own_numbers_of_steps() {
    for (pace, allowed) in
        [(Still, vec![0]), (Sneak, vec![1, 2]), (Walk, vec![3, 4]), (Run, vec![1, 2, 3, 4, 5])]
    {
        let mut night = Night::new(2);
        night.begin(pace, &[]);
        let mut stops = Vec::new();
        for (steps, next) in [146, 127, 112, 97, 96, 95].into_iter().enumerate() {
            if night.options().contains(&Stop) {
                stops.push(steps);
            }
            if night.0.choose(Step(at(next))).is_err() {
                break;
            }
        }
        assert_eq!(stops, allowed, "{pace:?}");
    }
    assert_eq!(Night::new(2).begin(Walk, &[146]).refusal(Stop), "Walk takes at least 3 steps.");
    assert_eq!(Night::new(3).0.play().requests(), [Request::Seal { seats: vec![ANN, BEA], parts: 7 }]);
}

#[test]
fn c7_the_cards_are_shown_once_all_have_chosen_and_the_paths_are_not() {
    let mut night = Night::new(3);
    night.will_roll(&[2, 1, 3, 1]).go(Run, &[146, 127, 126]);
    assert_eq!(night.told(), []);
    night.go(Sneak, &[128]);
    let cards =
        [Event::Played { seat: ANN, pace: Run, pips: 2 }, Event::Played { seat: BEA, pace: Sneak, pips: 3 }];
    assert_eq!(night.told(), cards);
    assert_eq!((night.errand(ANN).at, night.novice(ANN).figure), (at(126), None));
}

#[test]
fn c8_the_key_is_taken_in_passing_and_the_wish_by_stopping_and_neither_is_announced() {
    let after = |from, has_key, path: &[u8]| {
        let mut night = Night::new(2);
        night.put(ANN, from).change(ANN, |errand| errand.has_key = has_key).will_roll(&[1, 1]).go(Run, path);
        assert_eq!(night.told(), [Event::Played { seat: ANN, pace: Run, pips: 1 }]);
        (night.errand(ANN).has_key, night.errand(ANN).has_wish)
    };
    assert_eq!(after(68, false, &[67]), (false, false));
    assert_eq!(after(68, false, &[67, 66]), (true, false));
    assert_eq!(after(68, false, &[67, 66, 65]), (true, false));
    assert_eq!(after(73, true, &[59, 45, 44]), (true, false));
    assert_eq!(after(73, true, &[59, 45]), (true, true));
}

#[test]
fn c8_a_key_opens_a_lock_in_the_move_that_takes_it() {
    let mut night = Night::new(2);
    night.put(ANN, 67).go(Walk, &[66, 53, 36, 24]);
    assert_eq!(night.errand(ANN).at, at(24));
}

#[test]
fn c9_a_path_enters_no_guards_space_and_no_space_twice() {
    let mut night = Night::in_the_cloister(47);
    night.begin(Run, &[48]);
    assert_eq!(night.refusal(Step(at(49))), "A guard stands on 49.");
    assert_eq!(night.refusal(Step(at(47))), "A path may not visit 47 twice.");
    assert_eq!(night.refusal(Step(at(61))), "A wall stands between 48 and 61.");
    assert_eq!(night.refusal(Step(at(50))), "No single step leads from 48 to 50.");
}

#[test]
fn c9_no_card_or_step_is_offered_that_leads_to_a_dead_end() {
    let mut night = Night::new(2);
    assert_eq!(night.post(Abbess, 146, South, BED_CHECK).options(), [Choice::Pace(Still)]);
    let mut night = Night::new(2);
    assert_eq!(night.put(ANN, 143).begin(Walk, &[]).options(), [Step(at(142)), Step(at(144))]);
}

#[test]
fn c25_she_wins_in_her_own_cell_with_her_wish_before_the_guards_move() {
    let winners = |has_wish, path: &[u8]| {
        let mut night = Night::new(2);
        night.put(ANN, 146).change(ANN, |errand| errand.has_wish = has_wish).go(Sneak, path);
        assert_eq!(night.guard(Abbess).steps, 0);
        night.winners()
    };
    assert_eq!(winners(true, &[154]), Some(vec![ANN]));
    assert_eq!(winners(false, &[154]), None);
    assert_eq!(winners(true, &[145, 153]), None);
}

#[test]
fn c25_of_several_the_least_often_caught_wins_and_a_tie_is_shared() {
    let ending = |catches| {
        let mut night = Night::new(3);
        night.0.arrange(|game| game.novice_mut(ANN).catches = catches);
        night.put(ANN, 146).put(BEA, 128).give_wish(ANN).give_wish(BEA).go(Sneak, &[154]).go(Sneak, &[129]);
        let ending = night.game().ending().unwrap();
        assert_eq!(ending.side, Some(NOVICES));
        (ending.winners, say(&ending.why))
    };
    assert_eq!(
        ending(0),
        (vec![ANN, BEA], "Ann and Bea share the win: they are home with their wishes in round 1.".into())
    );
    assert_eq!(ending(1).0, [BEA]);
}
