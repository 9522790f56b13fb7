//! Midnight Cloister: novices slip through a convent at night to fetch a forbidden wish, and one
//! player hunts them with two guards who know only what they hear and see.

mod bots;
mod caught;
mod cheats;
mod check;
mod content;
mod convent;
mod hearing;
mod moments;
mod moves;
mod night;
mod novice;
mod objections;
mod patrol;
mod pieces;
mod plan;
mod secrets;
mod sight;
mod space;
mod stride;
mod telling;
#[cfg(test)]
mod tests;

pub use content::{Area, Content, Room, RoomKind, Route, Wish, WishIcon};
pub use convent::Convent;
pub use moves::{Answer, Choice, Event, Noise, Report};
pub use night::Phase;
pub use novice::Novice;
pub use patrol::Patrol;
pub use pieces::{Blessing, Dice, Guard, Marker, Pace, RouteId, Trace, WishId};
pub use plan::{Edge, Furniture, Heading, Plan, Spot, Tile};
pub use secrets::{Errand, Secrets};
pub use space::{Space, Spaces};
pub use stride::Stride;

use crate::content::Mistake;
use crate::{
    Bot, Cheat, Ending, Faces, Foul, Game, Handle, Info, Moment, News, OptionKind, OptionSpec, Play, Request,
    Results, Seat, Setup, Side, Skill, Text, View,
};
use serde::Serialize;
use std::sync::Arc;

const GUARDS: Side = Side("guards");
const NOVICES: Side = Side("novices");

/// What everybody knows of a game of Midnight Cloister.
#[derive(Clone, Serialize)]
pub struct Cloister {
    #[serde(skip)]
    convent: Arc<Convent>,
    seats: u8,
    /// The seats among which lots are drawn for the guards.
    volunteers: Vec<Seat>,
    guards_seat: Option<Seat>,
    round: u32,
    phase: Phase,
    guards: [Patrol; 2],
    /// The blessing that the guards have played.
    blessed: Option<Blessing>,
    used_routes: Vec<RouteId>,
    novices: Vec<Novice>,
    /// The novices who sealed a move this round.
    movers: Vec<Seat>,
    markers: Vec<Marker>,
    /// The spaces that the guards have seen since the novices moved.
    searched: Spaces,
    /// The wish cards, of which the novices hold the first.
    wishes: Vec<Handle>,
    /// The blessings: the guards', then the novices', then the rest.
    blessings: Vec<Handle>,
}

impl Cloister {
    /// The board and the cards.
    pub fn convent(&self) -> &Convent {
        &self.convent
    }

    /// What the table is doing.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who plays the guards, once lots are drawn.
    pub fn guards_seat(&self) -> Option<Seat> {
        self.guards_seat
    }

    /// Both guards.
    pub fn guards(&self) -> &[Patrol; 2] {
        &self.guards
    }

    /// The blessing that the guards have played.
    pub fn guards_blessed(&self) -> Option<Blessing> {
        self.blessed
    }

    /// The novices, in seat order.
    pub fn novices(&self) -> &[Novice] {
        &self.novices
    }

    /// The novice of a seat, unless it plays the guards.
    pub fn novice(&self, seat: Seat) -> Option<&Novice> {
        self.novices.iter().find(|novice| novice.seat == seat)
    }

    /// The markers on the board.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The spaces that a guard sees now.
    pub fn watched(&self) -> Spaces {
        self.guards[Guard::Abbess].sight(&self.convent) | self.guards[Guard::Prioress].sight(&self.convent)
    }

    /// How many catches the guards have made.
    pub fn catches(&self) -> u8 {
        self.novices.iter().map(|novice| novice.catches).sum()
    }

    /// How many catches win the night for them.
    pub fn catches_to_win(&self) -> u8 {
        self.convent.content.catches[usize::from(self.seats) - 2]
    }

    fn novice_mut(&mut self, seat: Seat) -> &mut Novice {
        self.novices.iter_mut().find(|novice| novice.seat == seat).expect("only a novice is asked")
    }
}

impl Game for Cloister {
    const INFO: &'static Info = &Info {
        id: "cloister",
        rules_version: 1,
        seats: 2..=7,
        minutes: 30..=45,
        sides: &[GUARDS, NOVICES],
        options: &[OptionSpec { key: GUARDS.0, kind: OptionKind::Volunteers }],
        content: include_str!("content.toml"),
        words: crate::catalogue!(""),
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

    fn start(convent: Arc<Convent>, setup: &Setup) -> Self {
        let mut game = Self {
            seats: setup.seats() as u8,
            volunteers: setup.volunteers(GUARDS.0),
            guards_seat: None,
            round: 0,
            phase: Phase::Lots,
            guards: [Patrol::in_chamber(&convent); 2],
            blessed: None,
            used_routes: Vec::new(),
            novices: Vec::new(),
            movers: Vec::new(),
            markers: Vec::new(),
            searched: Spaces::default(),
            wishes: Vec::new(),
            blessings: Vec::new(),
            convent,
        };
        if let [only] = game.volunteers[..] {
            game.seat_guards(only);
            game.phase = Phase::Shuffle;
        }
        game
    }

    fn requests(&self) -> Vec<Request> {
        self.asks()
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.phase = self.play(results, log)?;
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

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        bots::bot(skill)
    }

    fn cheats() -> Vec<Cheat<Self>> {
        cheats::all()
    }

    fn headline(&self) -> Text {
        telling::headline(self)
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        telling::event(&self.convent, event)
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
        telling::choice(&self.convent, *choice)
    }

    fn objection(view: View<'_, Self>, picked: &[Choice], choice: &Choice) -> Text {
        objections::to_choice(view, picked, *choice)
    }

    fn lie(view: View<'_, Self>, said: &Answer) -> Text {
        objections::to_answer(view, said)
    }
}
