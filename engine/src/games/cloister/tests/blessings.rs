//! The blessings.

use super::Blessing::{ExtraStep, FalseNoise, Nudge, Reroll};
use super::*;

fn played(night: &Night, seat: Seat) -> bool {
    let announced = night.told().iter().any(|event| matches!(event, Event::Blessed { .. }));
    assert_eq!(night.0.view(seat).secrets.blessing.is_none(), announced);
    announced
}

#[test]
fn c27_each_seat_gets_one_of_two_of_each_and_the_guards_one_that_they_can_use() {
    let mut given = [[false; 4]; 2];
    for seed in 0..40 {
        let referee = dealt(&Setup::plain::<Cloister>(7).with("guards", "0"), seed);
        let held: Vec<Blessing> =
            Seat::all(7).map(|seat| referee.view(seat).secrets.blessing.unwrap()).collect();
        assert!(Blessing::ALL.iter().all(|kind| held.iter().filter(|&held| held == kind).count() <= 2));
        given[0][held[0] as usize] = true;
        given[1][held[1] as usize] = true;
    }
    assert_eq!(given, [[true, true, true, false], [true; 4]]);
}

#[test]
fn c27_an_extra_step_follows_the_cards_last_once() {
    let extra = Choice::ExtraStep(at(112));
    assert_eq!(
        Night::new(2).begin(Sneak, &[146, 127]).refusal(extra),
        "That takes the blessing Swift feet, unused."
    );
    let mut night = Night::new(2);
    assert_eq!(
        night.bless(ANN, ExtraStep).begin(Walk, &[146, 127]).refusal(extra),
        "The extra step comes right after the card’s last."
    );
    night.bless(ANN, ExtraStep).begin(Sneak, &[146, 127]).choose(&[extra]);
    assert!(played(&night, ANN) && night.errand(ANN).at == at(112));
    assert_eq!(night.pass().begin(Still, &[]).options(), [Stop]);
}

/// Ann sneaks to 19, two steps from the Abbess, who hears her on a 4 or more.
fn armed(blessing: Blessing, ending: Choice, pips: u32, spare: u32) -> (bool, bool) {
    let mut night = Night::in_the_cloister(20);
    night.bless(ANN, blessing).will_roll(&[pips, spare]).begin(Sneak, &[19]).choose(&[ending]);
    (played(&night, ANN), !night.noises().is_empty())
}

#[test]
fn c27_an_armed_change_by_one_is_played_only_when_it_saves_her() {
    assert_eq!(armed(Nudge, Choice::Arm, 3, 6), (false, false));
    assert_eq!(armed(Nudge, Choice::Arm, 4, 6), (true, false));
    assert_eq!(armed(Nudge, Choice::Arm, 5, 1), (false, true));
    assert_eq!(armed(Nudge, Stop, 4, 1), (false, true));
}

#[test]
fn c27_an_armed_second_roll_is_played_whenever_it_might_save_her() {
    assert_eq!(armed(Reroll, Choice::Arm, 3, 6), (false, false));
    assert_eq!(armed(Reroll, Choice::Arm, 6, 3), (true, false));
    assert_eq!(armed(Reroll, Choice::Arm, 6, 4), (true, true));
    let mut night = Night::in_the_cloister(19);
    night.bless(ANN, Reroll).will_roll(&[6, 1]).begin(Run, &[33]).choose(&[Choice::Arm]);
    assert!(!played(&night, ANN), "a runner one step away is heard on any roll");
}

#[test]
fn c27_an_armed_blessing_also_meets_a_listening_guards_die() {
    let mut night = Night::in_the_cloister(66);
    night.bless(ANN, Nudge).will_roll(&[1, 1, 4, 1]).begin(Sneak, &[65]).choose(&[Choice::Arm]);
    night.begin(Walk, &[]).choose(&[Choice::Listen]).pass();
    assert!(played(&night, ANN) && night.noises().is_empty());
}

#[test]
fn c27_a_false_noise_looks_like_a_true_one_and_yields_to_one() {
    let night = |from, to, ending| {
        let mut night = Night::in_the_cloister(from);
        night.bless(ANN, FalseNoise).will_roll(&[6, 1]).begin(Sneak, &[to]).choose(&[ending]);
        night
    };
    let pebble = |toward| Choice::FalseNoise { guard: Abbess, toward: at(toward) };
    let feigned = night(154, 146, pebble(33));
    assert_eq!(feigned.told(), night(20, 19, Stop).told());
    assert!(feigned.guard(Abbess).alert && feigned.0.view(ANN).secrets.blessing.is_none());
    assert_eq!(night(20, 19, pebble(48)).noises(), [(Abbess, 33)]);
}

#[test]
fn c27_the_guards_take_an_extra_step_and_are_asked_whatever_they_hold() {
    let at_the_limit = |blessing| {
        let mut night = Night::in_the_cloister(154);
        night.bless(KEEPER, blessing).hush().begin(Run, &[92]);
        night
    };
    assert_eq!(at_the_limit(Reroll).options(), [Stop]);
    let mut night = at_the_limit(ExtraStep);
    night.choose(&[Choice::ExtraStep(at(109))]);
    assert!(played(&night, KEEPER) && night.guard(Abbess).steps == 7);
    assert_eq!(night.game().phase, Phase::Patrol(Prioress));
}

#[test]
fn c27_the_guards_change_a_listening_die_after_they_see_it() {
    let listen = |blessing, choice| {
        let mut night = Night::in_the_cloister(66);
        night.bless(KEEPER, blessing).will_roll(&[1, 1, 3, 1, 6]).go(Sneak, &[65]);
        night.begin(Walk, &[]).choose(&[Choice::Listen]).begin(Walk, &[]).choose(&[Stop]);
        assert_eq!(night.options().len(), if blessing == ExtraStep { 1 } else { 2 });
        night.choose(&[choice]);
        (played(&night, KEEPER), night.noises().len())
    };
    assert_eq!(listen(ExtraStep, Choice::Keep), (false, 0));
    assert_eq!(listen(Nudge, Choice::Keep), (false, 0));
    assert_eq!(listen(Nudge, Choice::Raise(Abbess)), (true, 1));
    assert_eq!(listen(Reroll, Choice::Reroll(Abbess)), (true, 1));
}

#[test]
fn dice_are_counted_as_they_fell() {
    let mut night = Night::in_the_cloister(154);
    night.bless(KEEPER, Nudge).will_roll(&[2, 1, 3, 1]).go(Still, &[]);
    night.begin(Walk, &[]).choose(&[Choice::Listen]).begin(Walk, &[]).choose(&[Stop, Choice::Raise(Abbess)]);
    assert_eq!(night.told().iter().flat_map(Cloister::dice).collect::<Vec<_>>(), [(ANN, 2), (KEEPER, 3)]);
}

#[test]
fn c27_everybody_is_told_what_the_second_roll_shows() {
    let mut night = Night::in_the_cloister(20);
    night.bless(ANN, Reroll).will_roll(&[6, 3]).begin(Sneak, &[19]).choose(&[Choice::Arm]);
    let told = night.game().tell(night.told().last().unwrap()).unwrap();
    assert_eq!(say(&told), "For Ann, the die now shows 3.");
}
