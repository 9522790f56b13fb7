//! Panels: the parts of a screen that are data. The window lays them out with egui, and a browser as HTML.
//!
//! A [`Panel`] is filled in immediate mode, as an egui `Ui` is: adding a button says whether it was pressed.

mod element;
mod ink;
mod layout;
mod measure;
#[cfg(test)]
mod tests;

pub use element::{Chip, Element, Group, Line, LineStyle};
pub use layout::Placed;

use crate::widgets::{Button, CardWidget, Glyph, Hotspot, WidgetKey, relay};
use egui::{Context, Id, Vec2};
use std::fmt::Debug;
use std::hash::Hash;

/// Collects the children of one [`Group`].
pub struct Panel<'a> {
    ctx: &'a Context,
    id: Id,
    children: Vec<Element>,
}

/// What the player did to a card, a chip or a group.
#[derive(Clone, Copy, Debug)]
pub struct Touched {
    /// Whether it is legal and was pressed.
    pub clicked: bool,
    /// Whether the pointer or the keyboard's focus is on it, or it was the last thing tapped.
    pub pointed: bool,
    pub key: WidgetKey,
}

/// What the player did to a text field.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edited {
    pub changed: bool,
    /// Whether Enter was pressed in it.
    pub entered: bool,
}

impl Group {
    /// Fills the group. `key` tells it from the other groups that are filled in this way.
    pub fn fill(self, ctx: &Context, key: impl Hash + Debug, add: impl FnOnce(&mut Panel<'_>)) -> Self {
        let mut panel =
            Panel { ctx, id: self.id.unwrap_or_else(|| Id::new(("panel", key))), children: Vec::new() };
        add(&mut panel);
        Self { key: panel.key(), children: panel.children, ..self }
    }
}

impl<'a> Panel<'a> {
    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }

    /// The key of the group that is being filled, for a tip to point at.
    pub fn key(&self) -> WidgetKey {
        WidgetKey::of(self.id)
    }

    pub fn line(&mut self, line: Line) {
        self.children.push(Element::Line(line));
    }

    /// Adds a glyph at that size, in points. `label` is read aloud.
    pub fn picture(&mut self, glyph: Glyph, size: Vec2, label: impl Into<String>) {
        self.children.push(Element::Picture { glyph, size: size.into(), label: label.into() });
    }

    /// Adds a chip that is only read.
    pub fn chip(&mut self, chip: Chip) {
        self.children.push(Element::Chip { chip, hotspot: None });
    }

    /// Adds a chip that explains itself, or can be chosen.
    pub fn active_chip(&mut self, chip: Chip, hotspot: Hotspot) -> Touched {
        let touched = self.touched(&hotspot);
        self.children.push(Element::Chip { chip, hotspot: Some(hotspot) });
        touched
    }

    pub fn card(&mut self, card: CardWidget, hotspot: Hotspot) -> Touched {
        let touched = self.touched(&hotspot);
        self.children.push(Element::Card { card, hotspot });
        touched
    }

    /// Adds a button. Two with the same name need keys of their own.
    pub fn button(&mut self, mut button: Button) -> Touched {
        let key = button.settle_key();
        let clicked = button.is_enabled() && relay::is_pressed(self.ctx, key);
        self.children.push(Element::Button { key, button });
        Touched { clicked, pointed: relay::is_pointed(self.ctx, key), key }
    }

    /// Adds a field for one line of at most `limit` characters. Its label is its placeholder.
    pub fn field(
        &mut self,
        key: impl Hash + Debug,
        label: String,
        text: &mut String,
        limit: usize,
    ) -> Edited {
        let key = WidgetKey::of(Id::new(("field", key)));
        let mut edited = Edited::default();
        if let Some(typed) = relay::now(self.ctx, |input| input.typed.take_if(|typed| typed.key == key)) {
            let new: String = typed.text.chars().filter(|letter| !letter.is_control()).take(limit).collect();
            edited = Edited { changed: new != *text, entered: typed.entered };
            *text = new;
        }
        self.children.push(Element::Field { key, label, text: text.clone(), limit, secret: false });
        edited
    }

    /// Adds a field that shows dots in place of what is typed.
    pub fn secret_field(
        &mut self,
        key: impl Hash + Debug,
        label: String,
        text: &mut String,
        limit: usize,
    ) -> Edited {
        let edited = self.field(key, label, text, limit);
        if let Some(Element::Field { secret, .. }) = self.children.last_mut() {
            *secret = true;
        }
        edited
    }

    /// Adds a group. An empty one with nothing of its own to show is left out.
    pub fn group(&mut self, group: Group, add: impl FnOnce(&mut Panel<'_>)) {
        let group = group.fill(self.ctx, (self.id, self.children.len()), add);
        if !group.is_empty() {
            self.children.push(Element::Group(group));
        }
    }

    /// Adds a group that explains itself or can be chosen as a whole, such as a large card of mixed content.
    pub fn active_group(
        &mut self,
        group: Group,
        hotspot: Hotspot,
        add: impl FnOnce(&mut Panel<'_>),
    ) -> Touched {
        let touched = self.touched(&hotspot);
        self.group(Group { hotspot: Some(hotspot), ..group }.keyed(touched.key), add);
        touched
    }

    pub fn row(&mut self, add: impl FnOnce(&mut Panel<'_>)) {
        self.group(Group::row(), add);
    }

    pub fn column(&mut self, add: impl FnOnce(&mut Panel<'_>)) {
        self.group(Group::column(), add);
    }

    pub fn shelf(&mut self, add: impl FnOnce(&mut Panel<'_>)) {
        self.group(Group::shelf(), add);
    }

    fn touched(&self, hotspot: &Hotspot) -> Touched {
        let key = hotspot.key();
        let clicked = hotspot.is_legal() && relay::is_pressed(self.ctx, key);
        Touched { clicked, pointed: relay::is_pointed(self.ctx, key), key }
    }
}
