//! Naming your own figure, under seal.
//!
//! Everybody sees when a player names a figure, and so what it is worth. The name stays with the player's own
//! computer, which declares it just before the masks come off. The audit holds that claim to the seal.

use super::{Event, FigureId, Judgement, Naming, Phase, Player};
use crate::{Foul, Seat, text};

impl Player {
    /// Their attempt to name their figure, if they have made it.
    pub fn naming(&self) -> Option<Naming> {
        self.career.as_ref()?.naming
    }

    /// What their naming scores. It is 0 until they are unmasked.
    pub fn naming_points(&self) -> i16 {
        match self.naming() {
            Some(naming) if self.figure.is_some() && naming.figure == self.figure => naming.worth.into(),
            Some(naming) if self.figure.is_some() => -i16::from(naming.cost),
            _ => 0,
        }
    }
}

impl Judgement {
    /// Whether the seat can still name its figure, on a turn of its own.
    pub(super) fn may_name(&self, seat: Seat) -> bool {
        self.has_wagers() && self.players[seat].naming().is_none()
    }

    /// What a right name scores for the seat after that many answers.
    ///
    /// Halving a set's figures saves one answer, so a small set starts further down the list.
    pub fn name_worth(&self, seat: Seat, answers: usize) -> u8 {
        let head_start = match self.chosen_set(seat).figures.len() {
            ..=2 => 2,
            3..=4 => 1,
            _ => 0,
        };
        let points = &self.content.numbers.naming_points;
        points[(answers + head_start).min(points.len() - 1)]
    }

    pub(super) fn seal_name(&mut self, seat: Seat, log: &mut Vec<Event>) {
        let worth = self.name_worth(seat, self.players[seat].answers.len());
        let cost = self.content.numbers.wrong_name_costs;
        self.career_mut(seat).naming = Some(Naming { worth, cost, figure: None });
        log.push(Event::Named { seat, worth });
        self.phase = Phase::Turn(seat);
    }

    pub(super) fn namers(&self) -> Vec<Seat> {
        self.players.seats().filter(|&seat| self.players[seat].naming().is_some()).collect()
    }

    pub(super) fn declare_name(
        &mut self,
        seat: Seat,
        figure: Option<FigureId>,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let Some(figure) = figure.filter(|figure| figure.index() < self.chosen_set(seat).figures.len())
        else {
            return Err(Foul { seat, text: text!("judgement-foul-no-name") });
        };
        if let Some(naming) = &mut self.career_mut(seat).naming {
            naming.figure = Some(figure);
        }
        log.push(Event::Declared { seat, figure });
        Ok(())
    }
}
