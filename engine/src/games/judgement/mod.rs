//! Final Judgement: speak for a public figure without being told who it is.
//!
//! A player's figure is a face-down card that only another seat's computer looks at. That computer
//! declares the colour of each answer as a claim, which the audit checks.

mod bank;
mod bot;
mod cards;
mod check;
mod content;
mod deal;
mod effect;
mod event;
mod flow;
mod look;
mod moments;
mod objections;
mod phase;
mod player;
mod power;
mod score;
mod state;
#[cfg(test)]
mod tests;
mod turn;
mod turn_card;
mod words;

pub use cards::{Deed, Measure, Power, PowerKind, Target, TurnCard};
pub use content::{Answer, Content, Figure, FigureId, Numbers, Question, Reply, Set, SetId, TurnCardId};
pub use effect::Effect;
pub use event::{Choice, Event, Hand};
pub use look::{Emblem, Hair, Look, Mood, Shade, Skin, Wear};
pub use phase::{Decider, Phase};
pub use player::{Colour, Kept, Player, PowerCard};
pub use score::Term;
pub use state::Judgement;
pub use turn_card::Coming;

use crate::content::Mistake;
use crate::{
    Bot, Cheat, Ending, Faces, Foul, Game, Info, Moment, News, OptionKind, OptionSpec, Play, Request,
    Results, Seat, Setup, Skill, Tampering, Text, View,
};
use std::sync::Arc;

impl Game for Judgement {
    const INFO: &'static Info = &Info {
        id: "judgement",
        rules_version: 2,
        oldest_rules_version: 1,
        seats: 2..=4,
        minutes: 15..=30,
        sides: &[],
        options: &[OptionSpec { key: "first", kind: OptionKind::Volunteers }],
        content: include_str!("content.toml"),
        content_version: 1,
        earlier_content: &[],
        words: crate::catalogue!("", "cards."),
    };

    type Content = Content;
    type Rules = Content;
    /// The hand that the seat has sealed, until it is shown.
    type Secrets = Option<Hand>;
    type Choice = Choice;
    type Answer = Colour;
    type Event = Event;

    fn check(content: Content) -> Result<Content, Mistake> {
        content.checked()
    }

    fn configure(content: &mut Content, setup: &Setup) {
        content.holders_by_computer = setup.rules_version >= 2;
    }

    fn start(content: Arc<Content>, setup: &Setup) -> Self {
        Self::new(content, setup)
    }

    fn requests(&self) -> Vec<Request> {
        self.ask()
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.play(results, log)
    }

    /// A holder's look at a figure is not logged, because only the computer may know it, and not its player.
    fn learn(
        &self,
        seat: Seat,
        sealed: &mut Option<Hand>,
        _: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        match news {
            News::Sealed(&[Choice::Hand(hand)]) => {
                *sealed = Some(hand);
                log.push(Event::Sealed { seat, hand });
            }
            News::Public(Event::Threw { .. }) => *sealed = None,
            _ => {}
        }
    }

    fn menu(&self, seat: Seat) -> Vec<Choice> {
        if let Phase::ChooseSet(_) = self.phase {
            let free = |&set: &SetId| self.players.iter().all(|player| player.set != Some(set));
            return (0..self.content.sets.len() as u8).map(SetId).filter(free).map(Choice::Set).collect();
        }
        self.turn_menu(seat)
    }

    fn seal_options(_: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        if picked.is_empty() { Hand::ALL.map(Choice::Hand).into() } else { Vec::new() }
    }

    fn answer(view: View<'_, Self>) -> Colour {
        Self::true_colour(view).unwrap_or(Colour::White)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        let Phase::Over { winner, by } = self.phase else { return None };
        Some(Ending::new(vec![winner], words::victory(self, winner, by)))
    }

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        if skill == Skill::Hard { Box::new(bot::Hard) } else { Box::new(bot::Easy) }
    }

    fn cheats() -> Vec<Cheat<Self>> {
        let other_colour = |view: View<'_, Self>| match Self::true_colour(view)? {
            Colour::Black => Some(Colour::White),
            Colour::White => Some(Colour::Black),
        };
        vec![
            Cheat::answer("false-colour", other_colour),
            Cheat::tamper("swapped-card", Tampering::SwappedCard),
        ]
    }

    fn rare_cheats() -> Vec<Cheat<Self>> {
        vec![Cheat::tamper("changed-hand", Tampering::OtherMove)]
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

    fn label(&self, choice: &Choice) -> Text {
        words::label(self, *choice)
    }

    fn objection(view: View<'_, Self>, _: &[Choice], choice: &Choice) -> Text {
        view.game.why_not(view.seat, *choice)
    }

    fn lie(view: View<'_, Self>, said: &Colour) -> Text {
        objections::lie(view, *said)
    }
}
