//! Buttons.

use super::hotspot::{explain, focus_ring, is_pointed};
use super::paint::{self, darker, lighter};
use super::relay::{WidgetKey, is_default};
use super::theme::{EDGE, FADED, GOLD, HINT, INK, MUTED, PARCHMENT, RAISED, SEPIA, WAX};
use super::{Icon, TextLabel, keyboard};
use egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};
use serde::Serialize;
use std::fmt::Debug;
use std::hash::Hash;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum ButtonKind {
    Main,
    Action,
    Plain,
    Quiet,
    OnPaper,
}

/// A button. Its label is also its name for screen readers and tests.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use]
pub struct Button {
    kind: ButtonKind,
    label: String,
    #[serde(skip_serializing_if = "is_default")]
    name: Option<String>,
    #[serde(skip)]
    key: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    icon: Option<Icon>,
    #[serde(skip_serializing_if = "is_default")]
    icon_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    explanation: String,
    enabled: bool,
    #[serde(skip_serializing_if = "is_default")]
    selected: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    hinted: bool,
}

impl Button {
    /// A button's height in a layout.
    pub const HEIGHT: f32 = 34.0;
    const ICON: f32 = 18.0;
    const PADDING: f32 = 12.0;

    fn new(kind: ButtonKind, label: String) -> Self {
        Self {
            kind,
            label,
            name: None,
            key: None,
            icon: None,
            icon_only: false,
            explanation: String::new(),
            enabled: true,
            selected: None,
            hinted: false,
        }
    }

    /// A wax-red button, for the one thing to do next.
    pub fn main(label: impl Into<String>) -> Self {
        Self::new(ButtonKind::Main, label.into())
    }

    /// A gold-edged button, for a move in a game. It takes the keyboard's focus if nothing has it.
    pub fn action(label: impl Into<String>) -> Self {
        Self::new(ButtonKind::Action, label.into())
    }

    /// An ordinary button.
    pub fn plain(label: impl Into<String>) -> Self {
        Self::new(ButtonKind::Plain, label.into())
    }

    /// A button with no frame until it is pointed at.
    pub fn quiet(label: impl Into<String>) -> Self {
        Self::new(ButtonKind::Quiet, label.into())
    }

    /// A button for a parchment background.
    pub fn on_paper(label: impl Into<String>) -> Self {
        Self::new(ButtonKind::OnPaper, label.into())
    }

    /// Adds an icon before the label.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows only this icon. The label becomes the tooltip.
    pub fn only_icon(self, icon: Icon) -> Self {
        Self { icon_only: true, ..self.icon(icon) }
    }

    /// Sets a fuller name for screen readers, for when several buttons have the same label.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Identifies the button by `key` instead of its name, so that it keeps the focus when its label changes.
    pub fn key(self, key: impl Hash + Debug) -> Self {
        Self { key: Some(Id::new(("button", key))), ..self }
    }

    /// Sets the tooltip: what the button does, or why it is disabled.
    pub fn explain(self, explanation: impl Into<String>) -> Self {
        Self { explanation: explanation.into(), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes the button a toggle, and sets whether it is on.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Marks the button as the hint's next step. It then takes a keyboard player's focus.
    pub fn hinted(self, hinted: bool) -> Self {
        Self { hinted, ..self }
    }

    pub fn is_enabled(&self) -> bool {
        self.enabled
    }

    /// Gives the button a key, which is its name unless it has one, and returns that.
    pub fn settle_key(&mut self) -> WidgetKey {
        let name = self.name.as_ref().unwrap_or(&self.label);
        WidgetKey::of(*self.key.get_or_insert_with(|| Id::new(("button", name))))
    }

    /// The button's preferred width.
    pub fn width(&self, ui: &Ui) -> f32 {
        if self.icon_only {
            Self::HEIGHT
        } else {
            (self.text().width(ui.painter()) + self.icon_room() + 2.0 * Self::PADDING + 1.0).ceil()
        }
    }

    /// Adds the button to a layout.
    pub fn show(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(vec2(self.width(ui).min(ui.max_rect().width()), Self::HEIGHT));
        Self { key: self.key.or(Some(id)), ..self }.at(ui, rect)
    }

    /// Shows the button over `rect`.
    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let name = self.name.as_ref().unwrap_or(&self.label);
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, self.key.unwrap_or_else(|| ui.id().with(name)), sense);
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(WidgetType::Button, self.enabled, name)
        });
        if self.enabled {
            keyboard::focus_when(&response, self.hinted);
            if self.kind == ButtonKind::Action {
                keyboard::focus_if_free(&response);
            }
            if response.hovered() {
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        match (self.icon_only, self.explanation.is_empty()) {
            (true, true) => explain(&response, "", name, ""),
            (true, false) => explain(&response, name, &self.explanation, ""),
            (false, _) => explain(&response, "", &self.explanation, ""),
        }
        self.paint(ui, rect, &response);
        response
    }

    fn text(&self) -> TextLabel {
        TextLabel::strong(&self.label, 15.0)
    }

    fn icon_room(&self) -> f32 {
        if self.icon.is_some() { Self::ICON + 6.0 } else { 0.0 }
    }

    /// The colours of the fill, the edge and the text.
    fn colours(&self, pointed: bool) -> (Color32, Color32, Color32) {
        let clear = Color32::TRANSPARENT;
        match self.kind {
            ButtonKind::Quiet if !self.enabled => (clear, clear, MUTED.gamma_multiply(0.45)),
            _ if self.selected == Some(true) && !self.enabled => (darker(GOLD, 0.25), clear, INK),
            _ if !self.enabled => {
                (RAISED.gamma_multiply(0.5), EDGE.gamma_multiply(0.5), MUTED.gamma_multiply(0.6))
            }
            _ if self.selected == Some(true) => (GOLD, lighter(GOLD, 0.3), INK),
            ButtonKind::Main => (WAX, lighter(WAX, 0.22), lighter(PARCHMENT, 0.6)),
            ButtonKind::Action => (RAISED.lerp_to_gamma(GOLD, 0.14), GOLD, lighter(GOLD, 0.6)),
            ButtonKind::OnPaper => {
                (darker(PARCHMENT, if pointed { 0.0 } else { 0.07 }), lighter(FADED, 0.3), SEPIA)
            }
            ButtonKind::Quiet if !pointed => (clear, clear, lighter(MUTED, 0.25)),
            ButtonKind::Plain | ButtonKind::Quiet => (RAISED, EDGE, PARCHMENT),
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        const RADIUS: f32 = 7.0;
        let painter = ui.painter();
        let pointed = self.enabled && is_pointed(response);
        let (mut fill, edge, ink) = self.colours(pointed);
        if pointed {
            fill =
                if response.is_pointer_button_down_on() { darker(fill, 0.12) } else { lighter(fill, 0.08) };
        }
        if self.enabled && !matches!(self.kind, ButtonKind::Quiet | ButtonKind::OnPaper) {
            paint::shadow(painter, rect, RADIUS, 2.0);
        }
        painter.rect(rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if self.hinted {
            paint::glow(painter, rect, RADIUS, HINT);
        }
        let mut icon_centre = rect.center();
        if !self.icon_only {
            let mut room = rect.shrink2(vec2(5.0, 1.0));
            room.min.x += self.icon_room();
            icon_centre.x = self.text().colour(ink).fit(painter, room).left() - Self::ICON / 2.0 - 6.0;
        }
        if let Some(icon) = self.icon {
            icon.paint(painter, Rect::from_center_size(icon_centre, Vec2::splat(Self::ICON)), ink);
        }
        focus_ring(painter, response, rect, RADIUS);
    }
}
