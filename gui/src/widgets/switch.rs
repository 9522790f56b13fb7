//! On/off switches.

use super::hotspot::{explain, focus_ring};
use super::paint::Cut;
use super::theme::{EDGE, GOLD, INK, MUTED, PARCHMENT};
use super::{TextLabel, motion};
use egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};

/// A labelled row with a switch at its end.
#[must_use]
pub struct Switch {
    label: String,
    explanation: String,
    on: bool,
    enabled: bool,
}

impl Switch {
    pub fn new(label: String, on: bool) -> Self {
        Self { label, explanation: String::new(), on, enabled: true }
    }

    /// Sets the tooltip.
    pub fn explain(self, explanation: String) -> Self {
        Self { explanation, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Adds the switch to a layout. Returns its new state if it was toggled.
    pub fn show(self, ui: &mut Ui) -> Option<bool> {
        let label = TextLabel::plain(&self.label, 15.5).left();
        let height = label.height(ui.painter(), ui.available_width() - 50.0).max(26.0);
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (whole, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, self.enabled, self.on, &self.label));
        explain(&response, "", &self.explanation, "");

        let (mut painter, mut room) = (ui.painter().clone(), whole);
        let track = room.cut_right(40.0, 10.0).shrink2(vec2(0.0, (height - 22.0) / 2.0));
        label.fit(&painter, room);
        focus_ring(&painter, &response, track, 11.0);
        painter.multiply_opacity(if self.enabled { 1.0 } else { 0.55 });
        let on = motion::fade(ui, response.id, self.on);
        painter.rect_filled(track, 11, EDGE.lerp_to_gamma(GOLD, on));
        let knob = track.left_center() + vec2(11.0 + 18.0 * on, 0.0);
        painter.circle_filled(
            knob,
            8.0,
            if self.on {
                INK
            } else if response.hovered() {
                PARCHMENT
            } else {
                MUTED
            },
        );
        response.clicked().then_some(!self.on)
    }
}
