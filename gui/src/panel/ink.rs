//! How the window draws lines and chips.

use super::element::{Chip, Line, LineStyle, Meter, Surface};
use crate::widgets::TextLabel;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, FADED, GOLD, MUTED, PARCHMENT, SEPIA, WAX};
use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};

/// The colours of text on a surface.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub plain: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub rule: Color32,
}

impl Ink {
    pub const ON_DARK: Self = Self { plain: PARCHMENT, quiet: MUTED, accent: GOLD, rule: EDGE };

    /// The ink inside a group on `surface`.
    pub fn on(self, surface: Surface) -> Self {
        match surface {
            Surface::Bare => self,
            Surface::Panel => Self::ON_DARK,
            Surface::Paper => {
                Self { plain: SEPIA, quiet: FADED, accent: WAX, rule: FADED.gamma_multiply(0.3) }
            }
        }
    }
}

impl Line {
    pub(super) fn label(&self, ink: Ink) -> TextLabel {
        let label = match self.style {
            LineStyle::Banner => TextLabel::title("", 32.0).colour(ink.accent),
            LineStyle::Title => TextLabel::title("", 19.0).colour(ink.accent),
            LineStyle::Quote => TextLabel::serif("", 23.0).colour(ink.plain),
            LineStyle::Story => TextLabel::serif("", 16.0).colour(ink.plain),
            LineStyle::Body => TextLabel::plain("", 15.0).colour(ink.plain),
            LineStyle::Note => TextLabel::plain("", 13.5).colour(ink.quiet),
            LineStyle::Prompt => TextLabel::plain("", 15.0).colour(ink.accent),
        };
        let label = label.align(if self.centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER });
        self.spans.iter().fold(label, |label, span| label.append(&span.text, span.colour))
    }
}

/// The margin inside a chip that has a background.
const PADDING: f32 = 6.0;
/// The width of one space of a meter.
const SPACE: f32 = 16.0;

impl Chip {
    fn has_two_lines(&self) -> bool {
        !self.detail.is_empty() || self.meter.is_some()
    }

    pub(super) fn has_words(&self) -> bool {
        !self.text.is_empty() || self.has_two_lines()
    }

    fn labels(&self, ink: Ink, in_table: bool) -> (TextLabel, TextLabel) {
        let text =
            if in_table { TextLabel::serif(&self.text, 14.0) } else { TextLabel::strong(&self.text, 14.5) };
        (
            text.colour(self.colour.unwrap_or(ink.plain)),
            TextLabel::plain(&self.detail, 13.0).colour(ink.quiet),
        )
    }

    fn padding(&self, in_table: bool) -> f32 {
        if in_table {
            1.0
        } else if self.fill.is_some() {
            PADDING
        } else {
            2.0
        }
    }

    fn glyph_size(&self, in_table: bool) -> f32 {
        if in_table {
            17.0
        } else if self.has_two_lines() {
            30.0
        } else {
            24.0
        }
    }

    pub(super) fn preferred_size(&self, ui: &Ui, in_table: bool) -> Vec2 {
        let mut words = 0.0;
        if self.has_words() {
            let (text, detail) = self.labels(Ink::ON_DARK, in_table);
            let meter = self.meter.map_or(0.0, |meter| (meter.total as f32 * SPACE).min(260.0));
            words = text.width(ui.painter()).max(detail.width(ui.painter())).max(meter) + 5.0;
        }
        let glyphs = self.glyphs.len() as f32 * (self.glyph_size(in_table) + 1.0);
        let height = if self.has_two_lines() {
            38.0
        } else if in_table {
            21.0
        } else {
            28.0
        };
        vec2((glyphs + words + 2.0 * self.padding(in_table)).ceil(), height)
    }

    /// Draws the chip. Its words are read aloud, unless a hotspot `speaks_for_it`.
    pub(super) fn draw(&self, ui: &Ui, rect: Rect, ink: Ink, in_table: bool, speaks_for_it: bool) {
        let mut painter = ui.painter().clone();
        if let Some(fill) = self.fill {
            painter.rect_filled(
                rect.shrink(if in_table { 1.0 } else { 0.0 }),
                if in_table { 3 } else { 7 },
                fill,
            );
        }
        painter.multiply_opacity(if self.struck { 0.62 } else { 1.0 });
        let mut room = rect.shrink2(vec2(self.padding(in_table), 0.0));
        let size = self.glyph_size(in_table).min(rect.height() - 1.0);
        let count = self.glyphs.len();
        let glyphs = if self.has_words() && count > 0 {
            room.cut_left((count as f32 * (size + 1.0)).min(room.width() * 0.7), 4.0)
        } else {
            room
        };
        for (glyph, place) in self.glyphs.iter().zip(paint::row(glyphs, count, Vec2::splat(size), 1.0)) {
            glyph.paint(&painter, place);
        }
        if !self.has_words() {
            return;
        }

        let write = |label: TextLabel, place: Rect| {
            let is_centred =
                count == 0 && !self.has_two_lines() && (self.fill.is_some() || place.width() < 40.0);
            let label = if is_centred { label } else { label.left() };
            if speaks_for_it || self.struck { label.fit(&painter, place) } else { label.put(ui, place).rect }
        };
        let (text, detail) = self.labels(ink, in_table);
        if self.has_two_lines() {
            room = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(38.0)));
            let second = room.cut_bottom(room.height() * 0.48, 0.0);
            match self.meter {
                Some(meter) => meter.draw(ui, second, ink),
                None => {
                    write(detail, second);
                }
            }
        }
        let written = write(text, room);
        if self.struck {
            painter.hline(
                written.x_range(),
                room.center().y,
                Stroke::new(1.0, self.colour.unwrap_or(ink.quiet)),
            );
        }
    }
}

impl Meter {
    fn draw(self, ui: &Ui, rect: Rect, ink: Ink) {
        let pitch = (rect.width() / self.total.max(1) as f32).min(SPACE * 1.4);
        for at in 0..self.total {
            let space = Rect::from_min_size(
                rect.min + vec2(at as f32 * pitch, 2.0),
                vec2(pitch, rect.height() - 5.0),
            );
            let colour = if at < self.filled { self.colour } else { ink.rule };
            ui.painter().rect_filled(space.with_max_x(space.right() - (pitch * 0.15).min(3.0)), 3, colour);
        }
    }
}
