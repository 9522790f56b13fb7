//! What the bots do in plain positions, and what a replay marks.

use super::*;
use crate::{BotRng, Listing, Simulation, Skills};

impl Night {
    /// Lets a new bot make all of the seat's next decisions in this round.
    fn bot_plays(&mut self, seat: Seat, skill: Skill) -> &mut Self {
        let (mut bot, mut rng, round) = (Cloister::bot(skill), BotRng::seeded(1), self.game().round);
        while let Some(prompt) =
            self.0.prompt().filter(|prompt| prompt.seat == seat && self.game().round == round)
        {
            self.0.pick(bot.choose(self.0.view(seat), &prompt.picked, &prompt.options, &mut rng));
        }
        self
    }
}

#[test]
fn a_novice_bot_takes_her_wish_and_runs_home() {
    for skill in [Skill::Easy, Skill::Hard] {
        assert!(Night::new(2).put(ANN, 74).give_key(ANN).bot_plays(ANN, skill).errand(ANN).has_wish);
        assert_eq!(
            Night::new(2).put(ANN, 96).give_wish(ANN).bot_plays(ANN, skill).winners(),
            Some(vec![ANN])
        );
    }
}

#[test]
fn a_hard_novice_keeps_off_a_guards_route_and_an_easy_one_does_not() {
    let is_caught = |skill| {
        let mut night = Night::in_the_cloister(96);
        night.post(Abbess, 33, South, PROCESSION).give_key(ANN).will_roll(&[1, 1]).bot_plays(ANN, skill);
        night.bot_plays(KEEPER, Skill::Easy).novice(ANN).figure.is_some()
    };
    assert_eq!((is_caught(Skill::Easy), is_caught(Skill::Hard)), (true, false));
}

#[test]
fn a_novice_bot_spends_grace_to_get_home() {
    for skill in [Skill::Easy, Skill::Hard] {
        let mut night = Night::new(2);
        assert_eq!(
            night.put(ANN, 95).give_wish(ANN).give_grace(ANN, 1).bot_plays(ANN, skill).winners(),
            Some(vec![ANN])
        );
    }
}

#[test]
fn advice_is_a_guards_whole_move_and_stops_at_the_end_of_her_route() {
    let advice = |night: &mut Night| {
        let advice = Advice::after(night.hush().0.view(KEEPER), Choice::Pace(Run));
        (advice.pace, numbers(advice.steps))
    };
    // The Abbess takes Matins, which is nine steps long.
    let mut night = Night(dealt(&Setup::plain::<Cloister>(2).with("guards", "0"), 1));
    let (pace, steps) = advice(night.pass());
    assert_eq!((pace, &steps[..5]), (Some(Run), &[88, 74, 60, 46, 47][..]));
    assert_eq!(advice(night.begin(Run, &[]).pass()), (Some(Run), vec![48, 49, 33, 19]));
}

#[test]
fn a_bot_finishes_a_move_that_a_player_began() {
    let mut night = Night::new(2);
    night.begin(Walk, &[146, 147]).bot_plays(ANN, Skill::Hard);
    assert_eq!(
        (night.novice(ANN).pace, numbers(night.errand(ANN).path[..3].to_vec())),
        (Some(Walk), vec![154, 146, 147])
    );
}

#[test]
fn hard_bots_finish_a_game_with_dozens_of_copies_of_a_route_of_one_step() {
    let copies = [[87, 88], [88, 87]].map(|spaces| format!("{{ name = \"Hop\", spaces = {spaces:?} }},\n"));
    let (convent, _) = Cloister::INFO.content.split_once("[priory]").unwrap();
    // Space 88 takes the place of 139 among the five end points.
    let kept = convent.lines().filter(|line| !line.contains("[139,") && !line.contains("139] }"));
    let content = kept.collect::<Vec<_>>().join("\n");
    let content = content.replace("routes = [", &format!("routes = [{}", copies.concat().repeat(26)));
    assert_eq!(Listing::of::<Cloister>().check_content(&content), Ok(()));
    let setup = Setup { content, ..Setup::plain::<Cloister>(3) };
    let tally =
        Simulation::new(setup, Skills::BySeat(vec![Skill::Hard]), 4).run::<Cloister>(&|_| ()).unwrap();
    assert_eq!((tally.games, tally.unfinished), (4, 0));
}

#[test]
fn a_replay_marks_a_near_miss_and_a_wish() {
    let mut night = Night::in_the_cloister(65);
    night.hush().begin(Walk, &[64]).pass().put(ANN, 73).give_key(ANN).go(Sneak, &[59, 45]);
    let marked: Vec<String> =
        Cloister::moments(night.0.play()).iter().map(|moment| say(&moment.text)).collect();
    let near_miss = "The Abbess passes one step from Ann, and never sees her (Chapter house).";
    assert_eq!(marked, [near_miss, "Ann takes her wish: Pack of cards."]);
    assert_eq!(Cloister::moments(&night.0.play().only(None)), []);
}
