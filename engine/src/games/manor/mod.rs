//! Murder at the Manor: go from room to room to learn who did it, with what, and where.
//!
//! The envelope is the first card of three shuffles, and nobody looks at it before they accuse. So
//! the answer is on no computer until somebody deduces it, which is what [`deduction`] does.

mod accusation;
mod board;
mod bots;
mod cards;
mod casebook;
mod cheats;
mod check;
mod choice;
mod content;
mod deal;
mod dice;
mod event;
mod flow;
mod intrigue;
mod menu;
mod moments;
mod moving;
mod objections;
mod phase;
mod rumour;
mod secrets;
mod state;
mod stats;
#[cfg(test)]
mod tests;
mod words;

pub use crate::deduction;
pub use board::{Board, Spot, Square, Tile};
pub use cards::{Clue, ClueKind, Keeper, Power, Room, Suspect, Theory, Weapon};
pub use casebook::{Casebook, Insight};
pub use choice::{Answer, Armed, Choice, Feat, Ploy, Reply};
pub use content::{Content, Rules};
pub use dice::Dice;
pub use event::{Downfall, Event, Way};
pub use phase::Phase;
pub use secrets::Secrets;
pub use state::{Asking, Manor, Player, Turn};

use crate::content::Mistake;
use crate::{
    Bot, Cheat, EarlierContent, Ending, Face, Faces, Foul, Game, Handle, Info, Moment, News, OptionKind,
    OptionSpec, Play, Request, Results, Seat, Setup, Skill, Stats, Text, View, text,
};
use std::sync::Arc;

impl Game for Manor {
    const INFO: &'static Info = &Info {
        id: "manor",
        rules_version: 2,
        oldest_rules_version: 1,
        seats: content::SEATS,
        minutes: 40..=60,
        sides: &[],
        options: &[OptionSpec { key: "deduce", kind: OptionKind::Flag }],
        content: include_str!("content.toml"),
        content_version: 2,
        earlier_content: &[EarlierContent { rules_versions: 1..=1, text: include_str!("content-1.toml") }],
        words: crate::catalogue!("", "mistakes."),
    };

    type Content = Content;
    type Rules = Rules;
    type Secrets = Secrets;
    type Choice = Choice;
    type Answer = Answer;
    type Event = Event;

    fn check(content: Content) -> Result<Rules, Mistake> {
        content.check()
    }

    fn configure(rules: &mut Rules, setup: &Setup) {
        if setup.rules_version >= 2 {
            rules.fit_deck_to(setup.seats());
        }
    }

    fn start(rules: Arc<Rules>, setup: &Setup) -> Self {
        Self::new(rules, setup)
    }

    fn requests(&self) -> Vec<Request> {
        self.step_requests()
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.apply_step(results, log)
    }

    fn learn(
        &self,
        seat: Seat,
        secrets: &mut Secrets,
        faces: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        secrets.learn(self, seat, faces, news, log);
    }

    fn menu(&self, _: Seat) -> Vec<Choice> {
        self.public_menu()
    }

    fn may_choose(view: View<'_, Self>, choice: &Choice) -> bool {
        !matches!(choice, Choice::Play(ploy) if !view.secrets.holds(ploy.keeper()))
    }

    fn seal_options(view: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        menu::sealed_options(view, picked)
    }

    fn showing(_: Handle, face: Face) -> Option<Choice> {
        Clue::of(face).map(Choice::Show)
    }

    fn answer(view: View<'_, Self>) -> Answer {
        secrets::true_answer(view)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        let theory = self.say(self.solution?);
        let why = match self.winner {
            Some(seat) => text!("manor-won", seat = seat, theory = theory),
            None => text!("manor-unsolved", theory = theory),
        };
        Some(Ending::new(self.winner.into_iter().collect(), why))
    }

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        bots::of_skill(skill)
    }

    fn cheats() -> Vec<Cheat<Self>> {
        cheats::all()
    }

    fn headline(&self) -> Text {
        self.headline_text()
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        self.sentence(event)
    }

    fn dice(event: &Event) -> Vec<(Seat, u8)> {
        match *event {
            Event::Rolled { seat, dice: Dice(plain, marked) } => vec![(seat, plain), (seat, marked.max(1))],
            Event::Fate { seat, pips } => vec![(seat, pips)],
            _ => Vec::new(),
        }
    }

    fn moments(play: &Play<Self>) -> Vec<Moment> {
        moments::of(play)
    }

    fn order(play: &Play<Self>) -> Vec<Seat> {
        play.game().first.clockwise(play.game().players.len()).collect()
    }

    fn sample(play: &Play<Self>, stats: &mut Stats) {
        stats::sample(play, stats);
    }

    fn label(&self, choice: &Choice) -> Text {
        self.choice_label(*choice)
    }

    fn objection(view: View<'_, Self>, picked: &[Choice], choice: &Choice) -> Text {
        objections::to_choice(view, picked, *choice)
    }

    fn lie(view: View<'_, Self>, said: &Answer) -> Text {
        objections::to_answer(view, *said)
    }
}
