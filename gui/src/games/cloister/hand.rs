//! The row of cards from which a player acts.

use super::{Draft, Scene};
use crate::panel::{Panel, Touched};
use crate::widgets::{CardWidget, Hotspot, WidgetKey};
use std::fmt::Debug;
use std::hash::Hash;

/// The elements that tips point at, where this frame has them.
#[derive(Default)]
pub(super) struct Anchors {
    pub role: Option<WidgetKey>,
    /// The last of the cards that the task offers.
    pub card: Option<WidgetKey>,
    pub blessing: Option<WidgetKey>,
    pub grace: Option<WidgetKey>,
    pub novices: Option<WidgetKey>,
    pub shade: Option<WidgetKey>,
    pub mark: Option<WidgetKey>,
}

pub(super) struct Hand<'a, 'b, 'c> {
    pub row: &'a mut Panel<'c>,
    pub scene: &'a Scene<'a>,
    pub draft: &'a mut Draft<'b>,
    pub anchors: &'a mut Anchors,
}

impl Hand<'_, '_, '_> {
    pub fn card(
        &mut self,
        key: impl Hash + Debug,
        card: CardWidget,
        configure: impl FnOnce(Hotspot) -> Hotspot,
    ) -> Touched {
        let hotspot = configure(card.hotspot(("hand", key)));
        self.row.card(card, hotspot)
    }

    /// Adds a card that a move on the board picks by itself. A phone leaves it in the hand, to keep the board large.
    pub fn optional_card(
        &mut self,
        key: impl Hash + Debug,
        card: CardWidget,
        configure: impl FnOnce(Hotspot) -> Hotspot,
    ) -> Touched {
        let is_remote = self.scene.is_remote();
        self.card(key, card, |hotspot| configure(if is_remote { hotspot.unlit() } else { hotspot }))
    }
}
