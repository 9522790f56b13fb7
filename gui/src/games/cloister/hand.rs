//! The cards that the strip offers, and the bar that confirms them.

use super::{Draft, Scene};
use crate::widgets::paint::{self, Cut};
use crate::widgets::{CardWidget, ConfirmBar, Confirmation, Hotspot};
use egui::{Rect, Ui, vec2};
use waxseal_engine::Text;

/// The size of a card in the strip.
pub(super) const CARD: egui::Vec2 = vec2(92.0, 112.0);
pub(super) const GAP: f32 = 7.0;

/// The part of the strip in which a player acts.
pub(super) struct Hand<'a, 'b> {
    pub ui: &'a Ui,
    pub scene: &'a Scene<'a>,
    pub draft: &'a mut Draft<'b>,
    /// The area for the seat's blessing.
    pub blessing: Rect,
    /// The area that is left for other cards.
    pub room: Rect,
    pub bar: Rect,
}

impl Hand<'_, '_> {
    /// Cuts the areas for `count` cards off the right of `room`.
    pub fn places(&mut self, count: usize) -> Vec<Rect> {
        let wanted = count as f32 * (CARD.x + GAP) - GAP;
        paint::row(self.room.cut_right(wanted.min(self.room.width()), GAP), count, CARD, GAP).collect()
    }

    /// Shows a card, and returns whether it was chosen.
    pub fn card(&self, card: &CardWidget, place: Rect, configure: impl FnOnce(Hotspot) -> Hotspot) -> bool {
        card.show(self.ui, place, configure(card.hotspot(("hand", place.left() as i32)))).clicked
    }

    /// Shows the confirm bar, with `summary` above its buttons.
    pub fn confirm(
        &self,
        summary: &[Text],
        verb: Text,
        configure: impl FnOnce(ConfirmBar) -> ConfirmBar,
    ) -> Option<Confirmation> {
        let sentences: Vec<String> = summary.iter().map(|sentence| self.scene.say(sentence)).collect();
        configure(ConfirmBar::new(sentences.join("\n")).verb(self.scene.say(&verb))).show(self.ui, self.bar)
    }

    /// Shows the bar for a decision that is selected in the draft itself.
    pub fn confirm_draft(&mut self, summary: Text, verb: Text) {
        let (whole, hint) = (self.draft.is_whole(), self.draft.hint());
        let agreed = hint == self.draft.picked();
        match self.confirm(&[summary], verb, |bar| bar.ready(whole).begun(whole).takes_focus(agreed)) {
            Some(Confirmation::Confirmed) => self.draft.confirm(),
            Some(Confirmation::TakenBack) => self.draft.take_back(),
            None => {}
        }
    }
}
