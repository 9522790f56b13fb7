//! Rivals' sealed bets on which answer a player picks.
//!
//! A bet is on the pick and not on its colour. The player picks from what everybody knows, so the computer that
//! holds their figure can foresee it no better than any other. The move is sealed in the same step as the bets,
//! so that no other computer can wait to see it. One that runs both seats could.

use super::{Choice, Event, Judgement, Phase, Reply};
use crate::{Foul, Seat, text};

impl Judgement {
    /// Whether this table plays with bets and with the naming of figures.
    pub fn has_wagers(&self) -> bool {
        self.content.switches.wagers
    }

    /// Whether the rivals' bets on the seat's question have been sealed in this turn.
    pub(super) fn is_backed(&self, seat: Seat) -> bool {
        self.players[seat].career.as_ref().is_some_and(|career| career.backed)
    }

    /// Whether the step that is being decided takes bets.
    pub(super) fn takes_bets(&self) -> bool {
        let Phase::Turn(seat) = self.phase else { return false };
        self.has_wagers() && self.questions_left(seat) > 0 && !self.is_backed(seat)
    }

    /// Whether the seat is asked for a bet.
    pub fn may_bet(&self, seat: Seat) -> bool {
        self.takes_bets() && self.phase != Phase::Turn(seat)
    }

    pub(super) fn rivals(&self, seat: Seat) -> Vec<Seat> {
        self.players.seats().filter(|&other| other != seat).collect()
    }

    /// Discards the bets on the seat's question, because it has been answered or the turn is over.
    pub(super) fn clear_bets(&mut self, seat: Seat) {
        if let Some(career) = &mut self.players[seat].career {
            career.backed = false;
        }
    }

    pub(super) fn settle_bets(
        &mut self,
        given: Reply,
        opened: Vec<(Seat, Vec<Choice>)>,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let needed = self.content.numbers.winning_streak;
        for (seat, choices) in opened {
            let reply = match choices[..] {
                [Choice::NoBet] => continue,
                [Choice::Bet(reply)] => reply,
                _ => return Err(Foul { seat, text: text!("judgement-foul-no-bet") }),
            };
            let career = self.career_mut(seat);
            let streak = if reply == given { career.streak + 1 } else { 0 };
            career.streak = streak % needed;
            career.bet_points += u8::from(streak == needed);
            log.push(Event::Bet { seat, reply, streak });
        }
        Ok(())
    }
}
