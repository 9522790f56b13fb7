//! Gamble: the smallest game with two rules versions and two content versions.
//!
//! In a round, each seat seals a number. One die is rolled, and each number that it reaches is scored.
//! Version 2 adds a choice and some state: once a game, a seat may play safe and score whatever the die shows.

use crate::content::Mistake;
use crate::{
    EarlierContent, Ending, Foul, Game, Info, PerSeat, Request, Results, Seat, Setup, Text, View, text,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub struct Gamble {
    #[serde(skip)]
    rules: Arc<Rules>,
    round: u32,
    phase: Phase,
    /// Whether each seat may still play safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    may_play_safe: Option<PerSeat<bool>>,
    stakes: Vec<(Seat, Choice)>,
    scores: PerSeat<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
enum Phase {
    Seal,
    Open,
    Roll,
    Over,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    rounds: u32,
    /// Content version 2 added this key.
    #[serde(default = "default_safe_points")]
    safe_points: u8,
}

fn default_safe_points() -> u8 {
    2
}

pub struct Rules {
    content: Content,
    safe_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    Number(u8),
    Safe,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Event {
    Staked(Seat, Choice),
    Rolled(u8),
}

impl Gamble {
    fn choices(&self, seat: Seat) -> Vec<Choice> {
        let mut choices: Vec<_> = (1..=6).map(Choice::Number).collect();
        if self.may_play_safe.as_ref().is_some_and(|may| may[seat]) {
            choices.push(Choice::Safe);
        }
        choices
    }

    fn open(&mut self, seat: Seat, opened: &[Choice]) -> Result<Choice, Foul> {
        let choice = match *opened {
            [choice] if self.choices(seat).contains(&choice) => choice,
            _ => return Err(Foul { seat, text: text!("gamble-objection") }),
        };
        if let (Choice::Safe, Some(may)) = (choice, &mut self.may_play_safe) {
            may[seat] = false;
        }
        self.stakes.push((seat, choice));
        Ok(choice)
    }

    fn score(&mut self, pips: u8) {
        for (seat, choice) in self.stakes.drain(..) {
            self.scores[seat] += u32::from(match choice {
                Choice::Number(number) if number <= pips => number,
                Choice::Number(_) => 0,
                Choice::Safe => self.rules.content.safe_points,
            });
        }
    }
}

impl Game for Gamble {
    const INFO: &'static Info = &Info {
        id: "gamble",
        rules_version: 2,
        oldest_rules_version: 1,
        seats: 2..=4,
        minutes: 1..=1,
        sides: &[],
        options: &[],
        content: "game = \"gamble\"\nversion = 2\nrounds = 3\nsafe_points = 3\n",
        content_version: 2,
        earlier_content: &[EarlierContent {
            rules_versions: 1..=1,
            text: "game = \"gamble\"\nversion = 1\nrounds = 2\n",
        }],
        words: &[("en", include_str!("gamble.ftl"))],
    };

    type Content = Content;
    type Rules = Rules;
    type Secrets = ();
    type Choice = Choice;
    type Answer = ();
    type Event = Event;

    fn check(content: Content) -> Result<Rules, Mistake> {
        Mistake::unless_within(content.rounds, 1..=20, "rounds", "rounds")?;
        Ok(Rules { content, safe_play: false })
    }

    fn check_for_hosting(rules: &Rules) -> Result<(), Mistake> {
        Mistake::unless_within(rules.content.rounds, 2..=20, "rounds", "rounds")
    }

    fn configure(rules: &mut Rules, setup: &Setup) {
        rules.safe_play = setup.rules_version >= 2;
    }

    fn start(rules: Arc<Rules>, setup: &Setup) -> Self {
        Self {
            may_play_safe: rules.safe_play.then(|| PerSeat::new(setup.seats(), |_| true)),
            rules,
            round: 1,
            phase: Phase::Seal,
            stakes: Vec::new(),
            scores: PerSeat::new(setup.seats(), |_| 0),
        }
    }

    fn requests(&self) -> Vec<Request> {
        let seats = self.scores.seats().collect();
        match self.phase {
            Phase::Seal => vec![Request::Seal { seats, parts: 1 }],
            Phase::Open => vec![Request::Open { seats, parts: 0..1 }],
            Phase::Roll => vec![Request::dice(1)],
            Phase::Over => Vec::new(),
        }
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.phase = match self.phase {
            Phase::Seal => Phase::Open,
            Phase::Open => {
                for (seat, opened) in results.opened() {
                    log.push(Event::Staked(seat, self.open(seat, &opened)?));
                }
                Phase::Roll
            }
            Phase::Roll | Phase::Over => {
                let pips = results.pips()[0];
                log.push(Event::Rolled(pips));
                self.score(pips);
                if self.round == self.rules.content.rounds {
                    Phase::Over
                } else {
                    self.round += 1;
                    Phase::Seal
                }
            }
        };
        Ok(())
    }

    fn seal_options(view: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        if picked.is_empty() { view.game.choices(view.seat) } else { Vec::new() }
    }

    fn answer(_: View<'_, Self>) {}

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        if self.phase != Phase::Over {
            return None;
        }
        let best = self.scores.iter().max()?;
        let winners: Vec<Seat> = self.scores.seats().filter(|&seat| self.scores[seat] == *best).collect();
        Some(Ending::new(winners.clone(), text!("gamble-won", winners = winners)))
    }

    fn headline(&self) -> Text {
        text!("gamble-round", round = self.round)
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        Some(match event {
            Event::Staked(seat, choice) => text!("gamble-staked", seat = *seat, number = self.label(choice)),
            Event::Rolled(pips) => text!("gamble-rolled", pips = *pips),
        })
    }

    fn label(&self, choice: &Choice) -> Text {
        Text::plain(format!("{choice:?}"))
    }

    fn objection(_: View<'_, Self>, _: &[Choice], _: &Choice) -> Text {
        text!("gamble-objection")
    }

    fn lie(_: View<'_, Self>, (): &()) -> Text {
        text!("gamble-objection")
    }
}
