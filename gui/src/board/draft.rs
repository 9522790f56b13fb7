//! A decision that the player is still making.

use super::Stage;
use crate::widgets::{ConfirmBar, Confirmation};
use waxseal_engine::{Game, Play, Seat};

/// The choices that the player has selected and not yet confirmed. It starts empty at each step,
/// and offers nothing to a spectator, in a replay, or while the game waits for others.
pub struct Draft<'a, G: Game> {
    play: &'a Play<G>,
    /// The player's seat, or `None` while the game is not waiting for it.
    seat: Option<Seat>,
    picked: Vec<G::Choice>,
    whole: bool,
    hint: &'a [G::Choice],
    sent: Option<Vec<usize>>,
}

impl<'a, G: Game> Draft<'a, G> {
    pub(super) fn new(
        play: &'a Play<G>,
        seat: Option<Seat>,
        picked: Vec<G::Choice>,
        hint: &'a [G::Choice],
    ) -> Self {
        let mut draft = Self { play, seat, picked, whole: false, hint, sent: None };
        draft.refresh();
        draft
    }

    /// Returns the selected choices, and the decision's picks if it was sent.
    pub(super) fn finish(self) -> (Vec<G::Choice>, Option<Vec<usize>>) {
        (self.picked, self.sent)
    }

    /// Whether the game is waiting for this player.
    pub fn is_asked(&self) -> bool {
        self.seat.is_some()
    }

    /// The choices that are selected so far.
    pub fn picked(&self) -> &[G::Choice] {
        &self.picked
    }

    /// The options that can follow `choices`, regardless of the current selection.
    pub fn options_after(&self, choices: &[G::Choice]) -> Vec<G::Choice> {
        self.seat.map(|seat| self.play.options(seat, choices)).unwrap_or_default()
    }

    /// Whether the selection is a complete decision.
    pub fn is_whole(&self) -> bool {
        self.is_asked() && self.whole
    }

    /// The whole decision that the `hard` bot would make; empty unless the player asked for a hint.
    pub fn hint(&self) -> &'a [G::Choice] {
        self.hint
    }

    /// Whether the hint says to select this next.
    pub fn is_hinted(&self, choice: &G::Choice) -> bool {
        let agreed = self.hint.iter().zip(&self.picked).take_while(|(hint, picked)| hint == picked).count();
        self.hint.get(agreed) == Some(choice)
    }

    /// Adds a choice. If the decision was already complete, the choice replaces the last one.
    pub fn pick(&mut self, choice: G::Choice) {
        let kept = self.picked.len() - usize::from(self.is_whole());
        self.set([&self.picked[..kept], &[choice]].concat());
    }

    /// Replaces the selection with `choices` if they are legal. Returns whether they are.
    pub fn set(&mut self, choices: Vec<G::Choice>) -> bool {
        let legal = self.seat.is_some_and(|seat| self.play.picks(seat, &choices).is_some());
        if legal {
            self.picked = choices;
            self.refresh();
        }
        legal
    }

    /// Takes back the last choice.
    pub fn take_back(&mut self) {
        self.picked.pop();
        self.refresh();
    }

    /// Sends what is selected, if it is whole.
    pub fn confirm(&mut self) {
        if self.is_whole() {
            self.sent = self.seat.take().and_then(|seat| self.play.picks(seat, &self.picked));
        }
    }

    /// Sends these choices at once, if they are a whole decision.
    pub fn send(&mut self, choices: Vec<G::Choice>) {
        if self.set(choices) {
            self.confirm();
        }
    }

    /// Shows `bar` while the player is asked, and does what they press.
    pub fn offer(&mut self, stage: &mut Stage<'_>, bar: ConfirmBar) {
        if self.is_asked() {
            // A hint can pass through another complete decision. Confirm takes the focus only at the hint's end.
            let is_done = self.is_whole() && (self.hint.is_empty() || self.picked == self.hint);
            match stage
                .confirm(bar.ready(self.is_whole()).takes_focus(is_done).begun(!self.picked.is_empty()))
            {
                Some(Confirmation::Confirmed) => self.confirm(),
                Some(Confirmation::TakenBack) => self.take_back(),
                None => {}
            }
        }
    }

    fn refresh(&mut self) {
        self.whole = !self.picked.is_empty() && self.options_after(&self.picked).is_empty();
    }
}
