//! A space, a card or a piece that can be pointed at, chosen and read aloud.

use super::relay::{self, WidgetKey, is_default};
use super::theme::{BAD, GOLD, HINT};
use super::{TextLabel, keyboard, paint};
use egui::{
    Color32, Context, CursorIcon, Id, Painter, Rect, Response, Sense, Stroke, StrokeKind, Tooltip, Ui,
    WidgetInfo, WidgetType,
};
use serde::Serialize;
use std::fmt::Debug;
use std::hash::Hash;

/// Makes a part of a board respond to the mouse, the keyboard and a screen reader. Paint the part first,
/// because the glow goes on top. Where two hotspots overlap, the later one gets the pointer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use]
pub struct Hotspot {
    #[serde(rename = "key", serialize_with = "relay::id")]
    id: Id,
    label: String,
    #[serde(skip_serializing_if = "is_default")]
    explanation: String,
    #[serde(skip_serializing_if = "is_default")]
    objection: String,
    #[serde(skip_serializing_if = "is_default")]
    legal: bool,
    #[serde(skip_serializing_if = "is_default")]
    selected: bool,
    #[serde(skip_serializing_if = "is_default")]
    hinted: bool,
    #[serde(skip)]
    focusable: bool,
    #[serde(skip_serializing_if = "is_default")]
    unlit: bool,
    #[serde(skip)]
    radius: Option<f32>,
}

/// A hotspot on a board, with the area that it covers.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedHotspot {
    pub hotspot: Hotspot,
    pub rect: Rect,
}

/// The hotspots that have been shown since [`Hotspot::record`] began.
#[derive(Clone, Default)]
struct Recording(Option<Vec<PlacedHotspot>>);

/// What the player did to a [`Hotspot`].
pub struct HotspotResponse {
    /// Whether it is legal and was clicked or pressed.
    pub clicked: bool,
    /// Whether the pointer or the keyboard's focus is on it.
    pub pointed: bool,
    pub response: Response,
}

impl Hotspot {
    /// A hotspot that only has a label. `key` must be unique on the screen.
    pub fn new(key: impl Hash + Debug, label: impl Into<String>) -> Self {
        Self {
            id: Id::new(("hotspot", key)),
            label: label.into(),
            explanation: String::new(),
            objection: String::new(),
            legal: false,
            selected: false,
            hinted: false,
            focusable: false,
            unlit: false,
            radius: Some(7.0),
        }
    }

    /// A hotspot whose label is also its tooltip.
    pub fn captioned(key: impl Hash + Debug, label: impl Into<String>) -> Self {
        let label = label.into();
        Self::new(key, &label).explain(label)
    }

    /// Sets whether it can be chosen now. If so it glows, and Tab and the arrow keys stop at it.
    pub fn legal(self, legal: bool) -> Self {
        Self { legal, ..self }
    }

    /// Sets whether it has been chosen and waits to be confirmed.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Marks it as the hint's next step. It then takes a keyboard player's focus.
    pub fn hinted(self, hinted: bool) -> Self {
        Self { hinted, ..self }
    }

    /// Sets the tooltip: what it is, or what choosing it would do.
    pub fn explain(self, explanation: impl Into<String>) -> Self {
        Self { explanation: explanation.into(), ..self }
    }

    /// Sets the reason why it cannot be chosen. The reason is shown only while it is not legal.
    pub fn why_not(self, objection: impl Into<String>) -> Self {
        Self { objection: objection.into(), ..self }
    }

    /// Lets the keyboard stop at it even when it is not legal, so that its tooltip can be read.
    pub fn focusable(self) -> Self {
        Self { focusable: true, ..self }
    }

    /// Turns off the gold glow, for something that is lit another way or is always usable, such as a note. It
    /// then does not take a keyboard player's focus by itself.
    pub fn unlit(self) -> Self {
        Self { unlit: true, ..self }
    }

    /// Makes the glow a ring.
    pub fn round(self) -> Self {
        Self { radius: None, ..self }
    }

    /// Sets the radius of the corners.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius: Some(radius), ..self }
    }

    /// Shows the hotspot over `rect`.
    pub fn show(self, ui: &Ui, rect: Rect) -> HotspotResponse {
        let touch = self.sense(ui, rect);
        self.light(ui.painter(), rect, &touch);
        touch
    }

    /// Runs `draw`, and returns the hotspots that it showed, in order.
    pub fn record(ctx: &Context, draw: impl FnOnce()) -> Vec<PlacedHotspot> {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Recording(Some(Vec::new()))));
        draw();
        ctx.data_mut(|data| data.remove_temp::<Recording>(Id::NULL)).unwrap_or_default().0.unwrap_or_default()
    }

    pub fn key(&self) -> WidgetKey {
        WidgetKey::of(self.id)
    }

    pub fn is_legal(&self) -> bool {
        self.legal
    }

    /// Whether it is legal and draws attention to that.
    pub fn is_lit(&self) -> bool {
        self.legal && !self.unlit
    }

    pub(super) fn is_raised(&self, touch: &HotspotResponse) -> bool {
        self.selected || (self.legal && touch.pointed)
    }

    pub(super) fn sense(&self, ui: &Ui, rect: Rect) -> HotspotResponse {
        let sense = match (self.legal, self.focusable) {
            (true, _) => Sense::click(),
            (false, true) => Sense::focusable_noninteractive(),
            (false, false) => Sense::hover(),
        };
        let response = ui.interact(rect, self.id, sense);
        ui.data_mut(|data| {
            if let Recording(Some(shown)) = data.get_temp_mut_or_default(Id::NULL) {
                shown.push(PlacedHotspot { hotspot: self.clone(), rect });
            }
        });
        if relay::is_remote(ui) {
            let (clicked, pointed) = (relay::is_pressed(ui, self.key()), relay::is_pointed(ui, self.key()));
            return HotspotResponse { clicked: self.legal && clicked, pointed, response };
        }
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, self.legal, self.selected, &self.label));
        let objection = if self.legal { "" } else { &self.objection };
        let clicked = self.legal && response.clicked();
        if self.legal {
            keyboard::focus_when(&response, self.hinted);
            if !self.unlit {
                keyboard::focus_if_free(&response);
            }
            if response.hovered() {
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        explain(&response, &self.label, &self.explanation, objection);
        HotspotResponse { clicked, pointed: is_pointed(&response), response }
    }

    pub(super) fn light(&self, painter: &Painter, rect: Rect, touch: &HotspotResponse) {
        let radius = self.radius.unwrap_or(rect.width() / 2.0);
        if self.legal && touch.pointed {
            painter.rect_filled(rect, radius, GOLD.gamma_multiply(0.16));
        }
        if self.selected {
            paint::glow(painter, rect, radius, GOLD);
            painter.rect_stroke(
                rect,
                radius,
                Stroke::new(2.5, paint::lighter(GOLD, 0.75)),
                StrokeKind::Middle,
            );
        } else if self.hinted {
            paint::glow(painter, rect, radius, HINT);
        } else if self.legal && !self.unlit {
            paint::glow(painter, rect, radius, GOLD.gamma_multiply(if touch.pointed { 1.0 } else { 0.85 }));
        }
        focus_ring(painter, &touch.response, rect, radius);
    }
}

fn has_keyboard_focus(response: &Response) -> bool {
    response.has_focus() && keyboard::in_use(&response.ctx)
}

pub(super) fn is_pointed(response: &Response) -> bool {
    response.hovered() || has_keyboard_focus(response)
}

/// Shows a keyboard player where the focus is.
pub(super) fn focus_ring(painter: &Painter, response: &Response, rect: Rect, radius: f32) {
    if has_keyboard_focus(response) {
        for (width, colour) in [(4.0, Color32::BLACK), (2.0, Color32::WHITE)] {
            painter.rect_stroke(
                rect.expand(3.0),
                radius + 3.0,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }
}

/// Gives a widget its tooltip, and the same description for screen readers.
pub(super) fn explain(response: &Response, title: &str, explanation: &str, objection: &str) {
    if explanation.is_empty() && objection.is_empty() {
        return;
    }
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_description(format!("{explanation} {objection}").trim());
    });
    // A tooltip covers the board, so it shows only where the player moved the pointer or the focus.
    let tooltip = if keyboard::in_use(&response.ctx) {
        (response.has_focus() && keyboard::is_browsing(&response.ctx)).then(|| Tooltip::for_widget(response))
    } else {
        response.hovered().then(|| Tooltip::for_enabled(response))
    };
    if let Some(mut tooltip) = tooltip {
        tooltip.popup = tooltip.popup.align(egui::RectAlign::TOP);
        tooltip.gap(10.0).show(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let lines = [
                (if title == explanation { "" } else { title }, TextLabel::title(title, 16.0).colour(GOLD)),
                (explanation, TextLabel::plain(explanation, 14.5)),
                (objection, TextLabel::plain(objection, 14.5).colour(BAD)),
            ];
            for (_, line) in lines.into_iter().filter(|(text, _)| !text.is_empty()) {
                // The hotspot has these words already, so a screen reader is not given them again.
                line.paragraph(ui);
            }
        });
    }
}
