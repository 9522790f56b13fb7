//! The row of cards from which a player acts.

use super::tips::Anchors;
use super::{Draft, Scene};
use crate::panel::{Panel, Touched};
use crate::widgets::{CardWidget, Hotspot};
use std::fmt::Debug;
use std::hash::Hash;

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
}
