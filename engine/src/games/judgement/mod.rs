//! Final Judgement: speak for a public figure without being told who it is.
//!
//! A player's figure is a face-down card that only another seat's computer looks at. That computer
//! declares the colour of each answer as a claim, which the audit checks.

mod bank;
mod bet;
mod bots;
mod cards;
mod cheats;
mod check;
mod content;
mod deal;
mod effect;
mod event;
mod flow;
pub mod limits;
mod look;
mod moments;
mod naming;
mod objections;
mod phase;
mod player;
mod power;
mod questions;
mod score;
mod secrets;
mod state;
mod stats;
mod switches;
#[cfg(test)]
mod tests;
mod turn;
mod turn_card;
mod words;

pub use cards::{Deed, Measure, Power, PowerKind, Target, TurnCard};
pub use content::{
    Answer, Content, Figure, FigureId, Numbers, Question, QuestionId, Reply, Set, SetId, TurnCardId,
};
pub use effect::Effect;
pub use event::{Choice, Event, Hand};
pub use look::{Emblem, Hair, Look, Mood, Shade, Skin, Wear};
pub use phase::{Decider, Phase};
pub use player::{Career, Colour, Kept, Naming, Player, PowerCard};
pub use questions::CHAPTERS;
pub use score::Term;
pub use secrets::{Declaration, Secret};
pub use state::Judgement;
pub use turn_card::Coming;

use crate::content::Mistake;
use crate::{
    Bot, Cheat, EarlierContent, Ending, Faces, Foul, Game, Info, Moment, News, OptionKind, OptionSpec, Play,
    Request, Results, Seat, Setup, Skill, Stats, Text, View,
};
use std::sync::Arc;
use switches::Switches;

impl Game for Judgement {
    const INFO: &'static Info = &Info {
        id: "judgement",
        rules_version: 2,
        oldest_rules_version: 1,
        seats: 2..=4,
        minutes: 15..=30,
        sides: &[],
        options: &[OptionSpec { key: "first", kind: OptionKind::Volunteers }, OptionSpec::RULES],
        content: include_str!("content.toml"),
        content_version: 2,
        earlier_content: &[EarlierContent { rules_versions: 1..=1, text: include_str!("content-1.toml") }],
        words: crate::catalogue!("", "cards.", "mistakes."),
    };

    type Content = Content;
    type Rules = Content;
    type Secrets = Option<Secret>;
    type Choice = Choice;
    type Answer = Declaration;
    type Event = Event;

    fn check(content: Content) -> Result<Content, Mistake> {
        content.checked()
    }

    fn configure(content: &mut Content, setup: &Setup) {
        content.switches = Switches::of(setup);
    }

    fn start(content: Arc<Content>, setup: &Setup) -> Self {
        Self::new(content, setup)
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
        secret: &mut Option<Secret>,
        _: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        self.remember(seat, secret, news, log);
    }

    fn menu(&self, seat: Seat) -> Vec<Choice> {
        if let Phase::ChooseSet(_) = self.phase {
            let free = |&set: &SetId| self.players.iter().all(|player| player.set != Some(set));
            return (0..self.content.sets.len() as u8).map(SetId).filter(free).map(Choice::Set).collect();
        }
        self.turn_menu(seat)
    }

    fn seal_options(view: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        match view.game.phase {
            _ if !picked.is_empty() => Vec::new(),
            Phase::Turn(seat) if seat == view.seat => view.game.turn_menu(seat),
            Phase::Turn(_) => vec![Choice::NoBet, Choice::Bet(Reply::A), Choice::Bet(Reply::B)],
            Phase::Name(seat) => view.game.chosen_set(seat).figure_ids().map(Choice::Figure).collect(),
            _ => Hand::ALL.map(Choice::Hand).into(),
        }
    }

    fn pass(&self, seat: Seat) -> Option<Choice> {
        self.may_bet(seat).then_some(Choice::NoBet)
    }

    fn answer(view: View<'_, Self>) -> Declaration {
        Self::declaration(view)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        let Phase::Over { winner, by } = self.phase else { return None };
        Some(Ending::new(vec![winner], words::victory(self, winner, by)))
    }

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        if skill == Skill::Hard { Box::new(bots::Hard) } else { Box::new(bots::Easy) }
    }

    fn cheats() -> Vec<Cheat<Self>> {
        cheats::all()
    }

    fn rare_cheats() -> Vec<Cheat<Self>> {
        cheats::rare()
    }

    fn headline(&self) -> Text {
        words::headline(self)
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        words::event(self, event)
    }

    fn moments(play: &Play<Self>) -> Vec<Moment> {
        moments::of(play)
    }

    fn order(play: &Play<Self>) -> Vec<Seat> {
        play.game().order().collect()
    }

    fn sample(play: &Play<Self>, stats: &mut Stats) {
        stats::sample(play, stats);
    }

    fn label(&self, choice: &Choice) -> Text {
        words::label(self, *choice)
    }

    fn objection(view: View<'_, Self>, _: &[Choice], choice: &Choice) -> Text {
        view.game.why_not(view.seat, *choice)
    }

    fn lie(view: View<'_, Self>, said: &Declaration) -> Text {
        objections::lie(view, *said)
    }
}
