//! Who has behaved like the Madman.

use super::omen::omen_value;
use crate::games::portal::{Cause, Deck, Effect, Event, Modification, Piece, Portal, Role};
use crate::{Seat, View};

/// The most turns that an honest Saviour needs to fetch a part, or to set one.
const PATIENCE: u8 = 3;
/// A player with this much suspicion is taken to be the Madman.
pub(super) const DAMNING: i32 = 70;
const HOPELESS: usize = 9;
const CERTAIN: i32 = 1000;

/// The suspicion against each player, from the public log. The Madman reads his own here too.
#[derive(Default)]
pub(super) struct Suspicion {
    read: usize,
    marks: [i32; Seat::MOST],
    saviour: Option<Seat>,
    /// Whose turn it was last.
    actor: Option<Seat>,
    /// The Portal modifications that are built but not set.
    under_way: u8,
    /// The turns that the Saviour has begun since he last moved one of them on.
    idle_turns: u8,
}

impl Suspicion {
    pub fn catch_up(&mut self, view: View<'_, Portal>) {
        if self.read > view.log.len() {
            *self = Self::default();
        }
        for logged in &view.log[self.read..] {
            if let Some((seat, marks)) = self.note(view.game, &logged.event) {
                self.marks[seat.index()] += marks;
            }
        }
        self.read = view.log.len();
    }

    fn note(&mut self, game: &Portal, event: &Event) -> Option<(Seat, i32)> {
        match *event {
            Event::Elected(seat) => (self.saviour, self.idle_turns) = (Some(seat), 0),
            Event::Turn(seat) => {
                self.actor = Some(seat);
                self.idle_turns += u8::from(self.saviour == Some(seat) && self.under_way > 0);
            }
            Event::Built { piece: Piece::Portal(_), .. } => self.under_way += 1,
            Event::PickedUp { piece: Piece::Portal(_), .. } => self.idle_turns = 0,
            Event::Set { .. } => (self.under_way, self.idle_turns) = (self.under_way.saturating_sub(1), 0),
            _ => {}
        }
        Some(match *event {
            Event::Turn(seat) if self.saviour == Some(seat) && self.idle_turns > PATIENCE => (seat, 35),
            Event::Set { seat, .. } => (seat, -8),
            Event::Built { seat, piece: Piece::Portal(_), .. } => (seat, -12),
            Event::Built {
                seat, piece: Piece::Workshop(Modification::Cannon | Modification::Bomb), ..
            } if self.marks.iter().all(|&marks| marks < DAMNING) => (seat, DAMNING + 20),

            Event::Aimed { seat, card, .. } if game.rules.deck_of(card) == Some(Deck::Blue) => {
                let design = game.rules.design(card);
                match design.effect {
                    // Anybody can be stuck with one of these.
                    _ if design.binding => (seat, 20),
                    effect if effect.is_harmful() => (seat, 40),
                    Effect::Cure { .. } | Effect::Unmask => (seat, -12),
                    _ => return None,
                }
            }
            Event::Ruled { saviour, card, agreed: false }
                if matches!(game.rules.effect(card), Effect::Cure { .. }) =>
            {
                (saviour, 50)
            }
            Event::Plague {
                cause: Cause::Haste(seat) | Cause::Waste(seat) | Cause::Idleness(seat), ..
            } => (seat, 35),
            Event::Plague { cause: Cause::Machine(_), .. } => (self.actor?, 8),
            Event::Attacked { seat, victim, .. } if !self.is_damning(victim) => (seat, 80),
            Event::Judged { seat, depose: true } if self.of(self.saviour?) <= 0 => (seat, 8),
            _ => return None,
        })
    }

    pub fn of(&self, seat: Seat) -> i32 {
        self.marks[seat.index()]
    }

    /// Whether the whole table must take this player for the Madman.
    pub fn is_damning(&self, seat: Seat) -> bool {
        self.of(seat) >= DAMNING
    }

    /// Whether the Madman can still gain by seeming honest. At a larger table, fewer rivals need to be more
    /// trusted than he is to put the office out of his reach.
    pub fn is_worth_hiding(&self, game: &Portal, madman: Seat) -> bool {
        let ahead = game.playing().filter(|&other| self.of(other) < self.of(madman)).count();
        let is_doomed = self.of(madman) > 0 && ahead + 1 == game.playing().count();
        let is_outrun = ahead + game.playing().count() >= HOPELESS;
        let has_hope = game.round < 2 || game.is_saviour(madman) || !(is_doomed || is_outrun);
        has_hope && !game.is_open() && !self.is_damning(madman)
    }

    /// Whether the Saviour can lose this turn and still seem honest.
    pub fn has_patience(&self) -> bool {
        self.idle_turns == 1
    }

    /// The suspicion against a player, including what only this seat has seen.
    pub fn with_secrets(&self, view: View<'_, Portal>, seat: Seat) -> i32 {
        let clue = |event: &Event| match *event {
            Event::Unmasked { of, role: Role::Madman, .. } => {
                if of == seat {
                    CERTAIN
                } else {
                    -CERTAIN
                }
            }
            Event::Unmasked { of, .. } if of == seat => -CERTAIN,
            // A Revenant is left holding his worst cards, and the Madman his best.
            Event::Glimpsed { of, card, .. } if of == seat => {
                8 + omen_value(view.game.rules.effect(card)) / 3
            }
            _ => 0,
        };
        self.of(seat) + view.private_log.iter().map(|logged| clue(&logged.event)).sum::<i32>()
    }
}
