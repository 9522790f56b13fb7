//! The Last Portal: the Revenants rebuild the Portal before the Plague takes them, and one of them
//! is the Madman.
//!
//! Nothing public ever depends on a role: the roles are turned up only to score.

mod actions;
mod activation;
mod agenda;
mod blue;
mod board;
mod bots;
mod building;
mod cards;
mod cheats;
mod choice;
mod claim;
mod content;
mod deal;
mod election;
mod ending;
mod event;
mod extras;
mod forecast;
mod generator;
mod goods;
mod line;
mod moments;
mod night;
mod plague;
mod player;
mod production;
mod road;
mod saviour;
mod secrets;
mod site;
mod state;
mod stats;
mod switches;
mod talk;
mod target;
mod task;
#[cfg(test)]
mod tests;
mod travel;
mod turn;
mod words;
mod workshop;

pub use board::{Board, Cell, Shop};
pub use cards::{Deck, Design, Effect};
pub use choice::{Choice, Destination, Target};
pub use claim::{Ground, Word};
pub use content::{Content, Rules};
pub use ending::Term;
pub use event::{Cause, Death, Event};
pub use forecast::{Forecast, Risk};
pub use goods::{Goods, Resource};
pub use player::{Colour, Fate, Player, Role};
pub use secrets::Secrets;
pub use site::Site;
pub use state::{Night, Office, Omen, Portal, REACH};
pub use switches::Switches;
pub use task::Ballot;
pub use turn::{Stage, Turn};
pub use workshop::{Damage, Modification, Part, Piece, Progress, STORE_LIMIT, Tokens, Value, Workshop};

use crate::content::Mistake;
use crate::{Bot, Cheat, Ending, Faces, Foul, Game, Info, Moment, News, Play, Request, Results, Seat};
use crate::{EarlierContent, OptionSpec, Setup, Side, Skill, Stats, Text, View, text};
use std::sync::Arc;
use task::Task;

const MADMAN: Side = Side("madman");
const REVENANTS: Side = Side("revenants");

impl Game for Portal {
    const INFO: &'static Info = &Info {
        id: "portal",
        rules_version: 2,
        oldest_rules_version: 1,
        seats: 4..=7,
        minutes: 60..=90,
        sides: &[MADMAN, REVENANTS],
        options: &[OptionSpec::RULES],
        content: include_str!("content.toml"),
        content_version: 2,
        earlier_content: &[EarlierContent { rules_versions: 1..=1, text: include_str!("content-1.toml") }],
        words: crate::catalogue!("words/", "words/mistakes."),
    };

    type Content = Content;
    type Rules = Rules;
    type Secrets = Secrets;
    type Choice = Choice;
    /// What players say is a choice, which may be false, so the game asks for no true answers.
    type Answer = ();
    type Event = Event;

    fn check(content: Content) -> Result<Rules, Mistake> {
        Rules::check(content)
    }

    fn configure(rules: &mut Rules, setup: &Setup) {
        rules.configure(Switches::of(setup), setup.seats());
    }

    fn start(rules: Arc<Rules>, setup: &Setup) -> Self {
        Self::new(rules, setup.seats())
    }

    fn requests(&self) -> Vec<Request> {
        self.step_requests()
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.apply_step(results, log)?;
        self.settle(log)
    }

    #[inline]
    fn learn(
        &self,
        seat: Seat,
        secrets: &mut Secrets,
        faces: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        match news {
            News::Saw(card, face) => secrets.see(self, seat, card, face, log),
            News::Public(&Event::Laid { seat: layer, card }) if layer == seat => {
                secrets.lay(self, seat, faces.of(card), log);
            }
            _ => {}
        }
    }

    fn menu(&self, seat: Seat) -> Vec<Choice> {
        self.options(seat)
    }

    fn may_choose(view: View<'_, Self>, choice: &Choice) -> bool {
        Self::require_fitting_card(view, *choice).is_ok()
    }

    fn allowed(view: View<'_, Self>) -> Vec<Choice> {
        match view.game.task() {
            Some(Task::Turn) => Self::own_turn_options(view),
            _ => view
                .game
                .options(view.seat)
                .into_iter()
                .filter(|choice| Self::may_choose(view, choice))
                .collect(),
        }
    }

    fn seal_options(view: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        match view.game.task() {
            Some(Task::Seal(ballot)) => view.game.ballot_options(ballot, view.seat, picked),
            _ => Vec::new(),
        }
    }

    fn answer(_: View<'_, Self>) {}

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        self.outcome()
    }

    fn side(view: View<'_, Self>) -> Option<Side> {
        view.secrets.role.map(|role| if role == Role::Madman { MADMAN } else { REVENANTS })
    }

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        Box::new(bots::PortalBot::new(skill))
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
            Event::Produced { seat, ref dice, .. } => dice.iter().map(|&pips| (seat, pips)).collect(),
            Event::Attacked { seat, die, .. } => vec![(seat, die)],
            _ => Vec::new(),
        }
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
        self.choice_label(*choice)
    }

    fn own_label(view: View<'_, Self>, choice: &Choice) -> Text {
        Self::own_choice_label(view, *choice)
    }

    fn objection(view: View<'_, Self>, _: &[Choice], choice: &Choice) -> Text {
        text!(Self::refusal(view, *choice))
    }

    fn lie(_: View<'_, Self>, (): &()) -> Text {
        text!("portal-no-such-choice")
    }
}
