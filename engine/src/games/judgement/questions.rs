//! Which questions a player is asked, and what their colours rule out.
//!
//! A set's questions are listed in the order of its story. A set with more than a game can use is cut into
//! chapters, and one question of each is drawn when its turn comes, so that nobody can know it sooner.

use super::{Event, FigureId, Judgement, Phase, Question, QuestionId, Set};
use crate::Seat;
use std::ops::Range;

/// How many questions of a set a game uses, at most.
pub const CHAPTERS: usize = 11;

impl Set {
    /// How many of its questions a game uses.
    pub fn chapters(&self) -> usize {
        self.questions.len().min(CHAPTERS)
    }

    /// The questions from which the one with that number is drawn.
    pub(super) fn chapter(&self, number: usize) -> Range<usize> {
        let start = |number| number * self.questions.len() / self.chapters();
        start(number)..start(number + 1)
    }
}

impl Judgement {
    /// The seat's question with that number, counting from 0, unless it has yet to be drawn.
    pub fn asked(&self, seat: Seat, number: usize) -> Option<&Question> {
        let set = self.set_of(seat)?;
        match &self.players[seat].career {
            Some(career) if set.questions.len() > CHAPTERS => {
                set.questions.get(career.questions.get(number)?.index())
            }
            _ => set.questions[..set.chapters()].get(number),
        }
    }

    /// How many questions the seat has not answered.
    pub fn questions_left(&self, seat: Seat) -> usize {
        self.set_of(seat).map_or(0, Set::chapters) - self.players[seat].answers.len()
    }

    pub(super) fn next_question(&self, seat: Seat) -> Option<&Question> {
        self.asked(seat, self.players[seat].answers.len())
    }

    /// The question on the table: the next one of the seat whose turn it is.
    pub fn question(&self) -> Option<&Question> {
        self.next_question(self.turn()?)
    }

    /// Asks the seat for an action, after drawing its question if it needs one.
    pub(super) fn call_on(&mut self, seat: Seat) {
        let undrawn = self.questions_left(seat) > 0 && self.next_question(seat).is_none();
        self.phase = if undrawn { Phase::DrawQuestion(seat) } else { Phase::Turn(seat) };
    }

    pub(super) fn next_chapter(&self, seat: Seat) -> Range<usize> {
        self.chosen_set(seat).chapter(self.players[seat].answers.len())
    }

    pub(super) fn draw_question(&mut self, seat: Seat, rolled: u32, log: &mut Vec<Event>) {
        let drawn = QuestionId((self.next_chapter(seat).start + rolled as usize) as u8);
        self.career_mut(seat).questions.push(drawn);
        log.push(Event::Asked { seat, drawn });
        self.phase = Phase::Turn(seat);
    }

    /// The figures for whom the seat's first `answers` answers would have had the colours declared.
    pub(super) fn suspects_after(&self, seat: Seat, answers: usize) -> Vec<FigureId> {
        let mut suspects: Vec<_> = self.chosen_set(seat).figure_ids().collect();
        for (number, kept) in self.players[seat].answers.iter().enumerate().take(answers) {
            if let Some(question) = self.asked(seat, number) {
                suspects.retain(|&figure| question.colour(kept.reply, figure) == kept.colour);
            }
        }
        suspects
    }

    /// The figures that the seat can still be. Only a lying holder leaves none.
    pub(super) fn suspects(&self, seat: Seat) -> Vec<FigureId> {
        self.suspects_after(seat, CHAPTERS)
    }

    /// After how many answers only one figure was possible for the seat, if it came to that.
    pub(super) fn identified_after(&self, seat: Seat) -> Option<usize> {
        (1..=self.players[seat].answers.len()).find(|&answers| self.suspects_after(seat, answers).len() == 1)
    }
}
