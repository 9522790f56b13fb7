//! Midnight Cloister: novices slip through a convent at night to fetch a forbidden wish, and one
//! player hunts them with two guards who know only what they hear and see.

mod bots;
mod caught;
mod cheats;
mod check;
mod choice;
mod content;
mod convent;
mod deduction;
mod ending;
mod event;
mod flow;
mod guards;
mod hearing;
mod moments;
mod novice;
mod objections;
mod patrol;
mod phase;
mod pieces;
mod plan;
mod secrets;
mod sight;
mod space;
mod state;
mod stats;
mod stride;
#[cfg(test)]
mod tests;
mod variant;
mod words;

pub use bots::Advice;
pub use choice::{Answer, Choice, Noise, Report};
pub use content::{Area, Content, Room, RoomKind, Route, Wish, WishIcon};
pub use convent::Convent;
pub use deduction::{CouldBe, Deduction};
pub use event::Event;
pub use patrol::Patrol;
pub use phase::Phase;
pub use pieces::{Blessing, Dice, Guard, Marker, Pace, RouteId, Trace, WishId};
pub use plan::{Edge, Furniture, Heading, Plan, Spot, Tile};
pub use secrets::{Errand, Secrets};
pub use space::{Space, Spaces};
pub use state::{Cloister, Novice};
pub use stride::Stride;
pub use variant::{Board, Variant};

use crate::content::Mistake;
use crate::game::load::load;
use crate::{
    Bot, Cheat, EarlierContent, Ending, Faces, Foul, Game, Info, Moment, News, OptionKind, OptionSpec, Play,
    Request, Results, Seat, Setup, Side, Skill, Stats, Text, View,
};
use std::sync::Arc;

const GUARDS: Side = Side("guards");
const NOVICES: Side = Side("novices");

impl Game for Cloister {
    const INFO: &'static Info = &Info {
        id: "cloister",
        rules_version: 2,
        oldest_rules_version: 1,
        seats: 2..=7,
        minutes: 30..=45,
        sides: &[GUARDS, NOVICES],
        options: &[
            OptionSpec { key: GUARDS.0, kind: OptionKind::Volunteers },
            variant::BOARD,
            variant::DOUBLE_MOVE,
            OptionSpec::RULES,
        ],
        content: include_str!("content.toml"),
        content_version: 2,
        earlier_content: &[EarlierContent { rules_versions: 1..=1, text: include_str!("content-1.toml") }],
        words: crate::catalogue!("", "mistakes."),
    };

    type Content = Content;
    type Rules = Convent;
    type Secrets = Secrets;
    type Choice = Choice;
    type Answer = Answer;
    type Event = Event;

    fn check(content: Content) -> Result<Convent, Mistake> {
        check::check(content)
    }

    fn configure(convent: &mut Convent, setup: &Setup) {
        if setup.rules_version >= 2 {
            convent.choose(Variant::of(setup), || load::<Self>(Self::INFO.content).ok());
        }
    }

    fn start(convent: Arc<Convent>, setup: &Setup) -> Self {
        Self::new(convent, setup)
    }

    fn requests(&self) -> Vec<Request> {
        self.step_requests()
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.phase = self.apply_step(results, log)?;
        Ok(())
    }

    fn learn(
        &self,
        seat: Seat,
        secrets: &mut Secrets,
        _: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        secrets.learn(self, seat, news, log);
    }

    fn menu(&self, seat: Seat) -> Vec<Choice> {
        match (self.novice(seat), self.phase) {
            (Some(novice), _) => self.caught_menu(novice),
            (None, Phase::Patrol(guard)) => self.patrol_menu(guard),
            (None, _) => self.dice_menu(),
        }
    }

    fn may_choose(view: View<'_, Self>, choice: &Choice) -> bool {
        choice.blessing().is_none_or(|needed| view.secrets.blessing == Some(needed))
    }

    fn seal_options(view: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        novice::options(view, picked)
    }

    fn answer(view: View<'_, Self>) -> Answer {
        let game = view.game;
        let (Some(novice), Some(errand)) = (game.novice(view.seat), &view.secrets.errand) else {
            return Answer::InSight(None);
        };
        match game.phase {
            Phase::Search(guard) => Answer::InSight(
                Some(errand.at).filter(|&at| game.guards[guard].sight(&game.convent).contains(at)),
            ),
            Phase::Listen => Answer::Listened(hearing::of_listening(view, novice, errand)),
            _ => Answer::Moved(novice::report(view, novice, errand)),
        }
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        self.outcome()
    }

    fn side(view: View<'_, Self>) -> Option<Side> {
        view.game.guards_seat.map(|guards| if guards == view.seat { GUARDS } else { NOVICES })
    }

    fn order(play: &Play<Self>) -> Vec<Seat> {
        let novices = play.game().seats_of(|_| true);
        novices.into_iter().chain(play.game().guards_seat).collect()
    }

    fn sample(play: &Play<Self>, stats: &mut Stats) {
        stats::sample(play, stats);
    }

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        bots::of_skill(skill)
    }

    fn cheats() -> Vec<Cheat<Self>> {
        cheats::all()
    }

    fn headline(&self) -> Text {
        words::headline(self)
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        words::event(&self.convent, event)
    }

    fn moments(play: &Play<Self>) -> Vec<Moment> {
        moments::of(play)
    }

    fn dice(event: &Event) -> Vec<(Seat, u8)> {
        match *event {
            Event::Played { seat, pips, .. } | Event::Rolled { seat, pips, .. } => vec![(seat, pips)],
            _ => Vec::new(),
        }
    }

    fn label(&self, choice: &Choice) -> Text {
        words::label(&self.convent, *choice)
    }

    fn objection(view: View<'_, Self>, picked: &[Choice], choice: &Choice) -> Text {
        objections::to_choice(view, picked, *choice)
    }

    fn lie(view: View<'_, Self>, said: &Answer) -> Text {
        objections::to_answer(view, said)
    }
}
