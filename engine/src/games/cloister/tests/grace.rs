//! Grace: what a caught novice gains, and what it buys.

use super::Choice::ExtraStep;
use super::*;

impl Night {
    pub(super) fn give_grace(&mut self, seat: Seat, grace: u8) -> &mut Self {
        self.0.arrange(|game| game.novice_mut(seat).grace = Some(grace));
        self
    }
}

fn head_starts(setup: &Setup) -> Vec<u8> {
    let referee = Referee::<Cloister>::new(&setup.clone().with("guards", "0"), Luck::seeded(1)).unwrap();
    referee.game().novices.iter().map(Novice::grace).collect()
}

#[test]
fn c22_a_catch_brings_her_grace_up_to_seven() {
    for (before, after) in [(0, 7), (3, 7), (9, 9)] {
        let mut night = Night::in_the_cloister(52);
        night.give_grace(ANN, before).hush().begin(Walk, &[50, 51, 52]);
        assert_eq!(night.novice(ANN).grace(), after);
        assert_eq!(night.told().contains(&Event::Repented { seat: ANN, grace: 7 }), before < after);
    }
}

#[test]
fn c27_grace_gives_one_step_past_any_card_and_no_more() {
    let mut night = Night::new(2);
    night.give_grace(ANN, 2).begin(Run, &[146, 127, 112, 97]);
    assert_eq!(night.refusal(ExtraStep(at(96))), "The extra step comes right after the card’s last.");
    night.steps(&[96]).choose(&[ExtraStep(at(95))]);
    assert_eq!(
        (night.errand(ANN).at, night.told()[1].clone()),
        (at(95), Event::Graced { seat: ANN, left: 1 })
    );
    night.pass().begin(Still, &[]).choose(&[ExtraStep(at(94))]);
    assert_eq!(night.pass().begin(Still, &[]).options(), [Stop]);
}

#[test]
fn c27_a_move_with_grace_is_heard_by_no_die_in_that_round() {
    let noises = |path: &[u8], ending| {
        let mut night = Night::in_the_cloister(68);
        night.give_grace(ANN, 1).will_roll(&[6, 1, 6, 1]).begin(Sneak, path).choose(&[ending]);
        night.begin(Walk, &[]).choose(&[Choice::Listen]).pass();
        assert!(!night.novice(ANN).is_silent(), "a new round has begun");
        night.noises().len()
    };
    assert_eq!(noises(&[67, 66], Stop), 1);
    assert_eq!(noises(&[67, 66], ExtraStep(at(65))), 0);

    let mut night = Night::in_the_cloister(20);
    night.give_grace(ANN, 1).will_roll(&[6, 1]).begin(Still, &[]).choose(&[ExtraStep(at(19))]);
    assert_eq!(night.noises(), []);
}

#[test]
fn c27_grace_hides_nobody_from_sight() {
    let mut night = Night::in_the_cloister(65);
    night.give_grace(ANN, 1).begin(Sneak, &[64, 52]).choose(&[ExtraStep(at(51))]);
    assert_eq!(night.novice(ANN).figure, Some(at(51)));
}

#[test]
fn c27_grace_is_spent_before_the_blessing_which_is_not_silent() {
    let mut night = Night::new(2);
    night.give_grace(ANN, 1).bless(ANN, Blessing::ExtraStep).begin(Still, &[]).choose(&[ExtraStep(at(146))]);
    assert!(night.novice(ANN).is_silent() && night.0.view(ANN).secrets.blessing.is_some());
    night.pass().begin(Still, &[]).choose(&[ExtraStep(at(127))]);
    assert!(!night.novice(ANN).is_silent() && night.0.view(ANN).secrets.blessing.is_none());
}

#[test]
fn c27_a_head_start_goes_by_the_cell_and_by_the_number_of_novices() {
    let table = |seats| Setup {
        content: RELEASED.replace("sight = 6", "sight = 6\nhead_start = [[9], [], [0, 1, 2], [], [], []]"),
        ..Setup::plain::<Cloister>(seats)
    };
    assert_eq!(head_starts(&table(4)), [0, 1, 2]);
    assert_eq!(head_starts(&table(3)), [0, 0]);
    assert_eq!(head_starts(&table(2)), [9]);
    assert_eq!(head_starts(&table(4).with("rules", "classic")), [0, 0, 0]);
    assert_eq!(head_starts(&Setup { rules_version: 1, ..table(4) }), [0, 0, 0]);
}

#[test]
fn a_noise_from_a_silent_move_is_a_foul_at_once() {
    let mut game = Night::in_the_cloister(20).give_grace(ANN, 1).game().clone();
    let noise = Noise { heard: [Some(at(33)), None], blessing: None };
    let report = Report { extra_step: true, noise, ..Report::default() };
    assert_eq!(game.take_report(ANN, report, &mut Vec::new()).unwrap_err().text.id(), "cloister-foul-noise");
}
