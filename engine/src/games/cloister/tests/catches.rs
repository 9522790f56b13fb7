//! Being caught, and the guards' win.

use super::*;

/// The Abbess catches Ann, who has her wish, on 52, and ends her walk on `last`.
fn caught(last: u8) -> Night {
    let mut night = Night::in_the_cloister(52);
    night.give_wish(ANN).hush().begin(Walk, &[50, 51, 52, last]).choose(&[Stop]).pass();
    night
}

fn go_home(to: u8, at_large: bool) -> Choice {
    Choice::GoHome { to: at(to), at_large }
}

#[test]
fn c21_a_guard_catches_whoever_is_on_a_space_that_she_reaches() {
    let night = caught(64);
    assert!(night.told().contains(&Event::Caught { seat: ANN, guard: Abbess, space: at(52) }));
    assert_eq!((night.novice(ANN).caught, night.game().catches()), (true, 1));

    let mut night = Night::new(3);
    night.post(Abbess, 19, South, PROCESSION).post(Prioress, 4, West, BOOKS).put(ANN, 49).put(BEA, 49);
    night.will_roll(&[1, 1, 1, 1]).go(Still, &[]).go(Still, &[]).begin(Walk, &[]);
    assert_eq!(night.game().catches(), 2, "both were hidden behind the door");
}

#[test]
fn c21_guards_do_not_enter_the_cells() {
    let mut night = Night::new(2);
    night.post(Abbess, 146, South, BED_CHECK).will_roll(&[6, 1]).go(Still, &[]).begin(Walk, &[]);
    assert_eq!(night.refusal(Step(at(154))), "Guards do not enter the novices’ cells.");
}

#[test]
fn c22_she_loses_her_wish_and_keeps_her_key() {
    let night = caught(64);
    assert_eq!((night.errand(ANN).has_key, night.errand(ANN).has_wish), (true, false));
}

#[test]
fn c23_she_walks_three_or_four_steps_toward_her_cell_unheard_and_past_a_guard() {
    let mut night = caught(64);
    assert_eq!(night.0.play().requests(), [Request::Choose { seat: ANN }]);
    let ends: Spaces =
        night.game().ways_home(night.novice(ANN)).iter().map(|way| way[way.len() - 1]).collect();
    assert_eq!(numbers(ends.iter()), [66, 67, 80, 92, 93]);
    let before = night.told().len();
    night.choose(&[go_home(92, false)]);
    let path = [52, 64, 79, 92].map(at).to_vec();
    assert_eq!(night.told()[before..], [Event::WentHome { seat: ANN, path, at_large: false }]);

    night.begin(Walk, &[]).choose(&[Choice::Listen]).pass();
    assert_eq!((night.guard(Abbess).at, night.game().catches()), (at(109), 1), "the Abbess walked over her");
    assert_eq!(night.noises(), []);
}

#[test]
fn c23_she_stops_early_at_her_cell_and_takes_no_short_cut_through_a_lock() {
    let ways = |from| {
        let novice = Novice { figure: Some(at(from)), caught: true, ..Novice::new(ANN, at(154)) };
        Night::new(2).game().ways_home(&novice).into_iter().map(numbers).collect::<Vec<_>>()
    };
    assert_eq!(ways(127), [[127, 146, 154]]);
    assert!(ways(22).iter().all(|way| !way.contains(&23)));
    assert!(ways(45).contains(&vec![45, 59, 73, 74]), "but she does leave a locked room");
}

#[test]
fn c24_she_may_go_at_large_where_no_guard_sees_her() {
    let mut night = caught(64);
    assert!(night.refusal(go_home(92, true)).contains("slips away only where no guard sees her"));
    assert!(night.options().contains(&go_home(67, false)));
    night.choose(&[go_home(67, true)]);
    assert_eq!(
        (night.novice(ANN).caught, night.novice(ANN).figure, night.errand(ANN).at),
        (false, None, at(67))
    );
    assert!(night.pass().options().contains(&Choice::Pace(Run)));
}

#[test]
fn c24_in_her_cell_she_always_may() {
    let mut night = Night::new(2);
    night.post(Abbess, 146, South, BED_CHECK);
    night.0.arrange(|game| {
        *game.novice_mut(ANN) = Novice { figure: Some(at(146)), caught: true, ..Novice::new(ANN, at(154)) }
    });
    assert_eq!(night.options(), [go_home(154, true), go_home(154, false)]);
}

#[test]
fn c26_the_guards_win_with_as_many_catches_as_there_are_seats() {
    for seats in 2..=7 {
        assert_eq!(usize::from(Night::new(seats).game().catches_to_win()), seats);
    }
    assert_eq!(caught(64).winners(), None);
    let mut night = Night::in_the_cloister(52);
    night.0.arrange(|game| game.novice_mut(ANN).catches = 1);
    night.hush().begin(Walk, &[50, 51, 52]);
    assert_eq!((night.winners(), night.options()), (Some(vec![KEEPER]), vec![]));
    assert_eq!(
        say(&night.game().ending().unwrap().why),
        "Keeper wins: the guards have made 2 catches by round 1."
    );
}

#[test]
fn c26_the_guards_win_when_round_fifteen_ends_with_nobody_home() {
    let mut night = Night::new(2);
    for round in 1..=15 {
        assert_eq!((night.game().round, night.winners()), (round, None));
        night.hush().pass();
    }
    assert_eq!((night.game().round, night.winners()), (15, Some(vec![KEEPER])));
    assert_eq!(night.game().ending().unwrap().side, Some(GUARDS));
}
