//! What one player alone knows, and what their computer answers from it.

use super::cards::CLOCK;
use super::{Answer, Armed, Choice, Clue, Event, Keeper, Manor, Phase, Reply, Theory};
use crate::deduction::Holder;
use crate::{Faces, Handle, News, Seat, View};
use serde::Serialize;

/// A player's own cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Secrets {
    /// The suspects, weapons and rooms that they were dealt, in order.
    pub hand: Vec<Clue>,
    /// Their keepers, in the order drawn.
    pub keepers: Vec<Keeper>,
    /// Which of those are armed.
    pub armed: Armed,
}

impl Secrets {
    /// Whether they hold this keeper.
    pub fn holds(&self, keeper: Keeper) -> bool {
        self.keepers.contains(&keeper)
    }

    /// Their cards among the three of a rumour.
    pub(super) fn against(&self, theory: Theory) -> impl Iterator<Item = Clue> {
        theory.clues().into_iter().filter(|clue| self.hand.contains(clue))
    }

    pub(super) fn learn(
        &mut self,
        game: &Manor,
        seat: Seat,
        faces: &Faces,
        news: News<'_, Manor>,
        log: &mut Vec<Event>,
    ) {
        match news {
            News::Sealed(&[_, Choice::Arm(armed)]) if armed != self.armed => {
                self.armed = armed;
                log.push(Event::Armed { seat, armed });
            }
            News::Sealed(_) => {}
            News::Saw(_, face) => self.keepers.extend(Keeper::of(face)),
            News::Shown(by, _, face) => {
                log.push(Event::Saw {
                    seat,
                    holder: Holder::Seat(by),
                    cards: Clue::of(face).into_iter().collect(),
                });
            }
            News::Showed(_, face) => {
                if let (Some(card), Some(asking)) = (Clue::of(face), &game.asking) {
                    log.push(Event::Exposed { seat, to: asking.viewers.clone(), card });
                }
            }
            News::Public(event) => self.hear(game, seat, faces, event, log),
        }
    }

    fn hear(&mut self, game: &Manor, me: Seat, faces: &Faces, event: &Event, log: &mut Vec<Event>) {
        let saw = |holder, cards| Event::Saw { seat: me, holder, cards: clues(faces, cards).collect() };
        match *event {
            Event::Dealt { .. } => {
                self.hand = clues(faces, &game.players[me].hand).collect();
                self.hand.sort();
                log.push(Event::Saw { seat: me, holder: Holder::Seat(me), cards: self.hand.clone() });
            }
            Event::Peered { seat } if seat == me => log.push(saw(Holder::Pool, &game.pool)),
            Event::Checked { seat } if seat == me => log.push(saw(Holder::Envelope, &game.envelope)),
            Event::Glimpsed { seat, of } if seat == me => {
                log.push(saw(Holder::Seat(of), &game.players[of].hand[..1]))
            }
            Event::Glimpsed { seat, of } if of == me => {
                let seen = clues(faces, &game.players[me].hand[..1]);
                log.extend(seen.map(|card| Event::Exposed { seat: me, to: vec![seat], card }));
            }
            // A cheat's hidden clock raises the public count of keepers, but adds no keeper here.
            Event::Kept { seat }
                if seat == me && self.keepers.len() == usize::from(game.players[me].keepers) =>
            {
                if let Some(&keeper) = self.keepers.last() {
                    log.push(Event::Drew { seat, keeper });
                }
            }
            Event::Played { seat, keeper } if seat == me => {
                if let Some(at) = self.keepers.iter().position(|&held| held == keeper) {
                    self.keepers.remove(at);
                }
                self.armed.no_comment &= keeper != Keeper::NoComment;
                self.armed.keyhole &= keeper != Keeper::Keyhole;
            }
            Event::Out { seat, .. } if seat == me => (self.keepers, self.armed) = Default::default(),
            _ => {}
        }
    }
}

/// The clues on those of `cards` whose faces are known.
pub(super) fn clues(faces: &Faces, cards: &[Handle]) -> impl Iterator<Item = Clue> {
    cards.iter().filter_map(|&card| Clue::of(faces.of(card)?))
}

pub(super) fn true_answer(view: View<'_, Manor>) -> Answer {
    let View { game, secrets, faces, .. } = view;
    match game.phase() {
        Phase::Keyhole(_) => Answer::Keyhole(secrets.armed.keyhole),
        Phase::Declare(_) => Answer::Clock(game.deck.last().and_then(|&card| faces.of(card)) == Some(CLOCK)),
        Phase::Verdict(theory) => Answer::Right(Theory::of(clues(faces, &game.envelope)) == Some(theory)),
        _ if secrets.armed.no_comment => Answer::Rumour(Reply::NoComment),
        _ => Answer::Rumour(
            match game.asking.as_ref().and_then(|asking| secrets.against(asking.theory).next()) {
                Some(_) => Reply::HoldsOne,
                None => Reply::HoldsNone,
            },
        ),
    }
}
