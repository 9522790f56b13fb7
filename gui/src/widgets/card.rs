//! Cards: a frame, an icon and their text.

use super::paint::{self, Cut, darker};
use super::relay::{self, is_default};
use super::theme::{FADED, PARCHMENT, SEPIA, WAX, rgb};
use super::{Glyph, Hotspot, HotspotResponse, Icon, TextLabel, icons, motion};
use egui::{Color32, CornerRadius, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use serde::Serialize;
use std::fmt::Debug;
use std::hash::Hash;

/// A card. It lays itself out for any size: upright, or with its icon at the left if it is wide.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use]
pub struct CardWidget {
    title: String,
    icon: Icon,
    #[serde(skip_serializing_if = "is_default")]
    text: String,
    #[serde(serialize_with = "relay::colour")]
    colour: Color32,
    #[serde(skip_serializing_if = "is_default")]
    corner: String,
    #[serde(skip_serializing_if = "is_default")]
    marks: Vec<Glyph>,
    #[serde(skip_serializing_if = "is_default")]
    crossed_out: bool,
    #[serde(skip_serializing_if = "is_default")]
    dimmed: bool,
    #[serde(skip_serializing_if = "is_default")]
    face_down: bool,
    #[serde(skip_serializing_if = "is_default")]
    wide: bool,
}

impl CardWidget {
    /// The default colour of a card.
    pub const PLUM: Color32 = rgb(0x55406E);

    pub fn new(title: impl Into<String>, icon: Icon) -> Self {
        let (text, corner, marks, crossed_out, dimmed, face_down, wide) = Default::default();
        Self {
            title: title.into(),
            icon,
            text,
            colour: Self::PLUM,
            corner,
            marks,
            crossed_out,
            dimmed,
            face_down,
            wide,
        }
    }

    /// A card that lies face down. It flips when a card with the same hotspot key takes its place.
    pub fn face_down(colour: Color32) -> Self {
        Self { face_down: true, ..Self::new("", icons::FLEUR).colour(colour) }
    }

    /// The back of this card.
    pub fn turned_down(&self) -> Self {
        Self::face_down(self.colour)
    }

    /// Adds a small sign at the card's foot, such as the pawn of the player who holds it.
    pub fn mark(mut self, mark: impl Into<Option<Glyph>>) -> Self {
        self.marks.extend(mark.into());
        self
    }

    /// Darkens the card, to show that it was passed over or is taken.
    pub fn dimmed(self, dimmed: bool) -> Self {
        Self { dimmed, ..self }
    }

    /// Asks a panel to lay the card on its side, which suits a long text.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    /// The size at which the card is at its best.
    pub fn preferred_size(&self) -> Vec2 {
        match (self.wide, self.text.is_empty()) {
            (false, true) => vec2(80.0, 104.0),
            (false, false) => vec2(108.0, 140.0),
            (true, true) => vec2(170.0, 44.0),
            (true, false) => vec2(310.0, 92.0),
        }
    }

    /// Sets the text under the icon. A card that is too small shows it only in its tooltip.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Sets the colour of the band, the icon and the back. It should be dark.
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// Adds a number or a letter in a corner.
    pub fn corner(self, corner: impl Into<String>) -> Self {
        Self { corner: corner.into(), ..self }
    }

    /// Strikes the card through, to show that it is used or ruled out.
    pub fn crossed_out(self, crossed_out: bool) -> Self {
        Self { crossed_out, ..self }
    }

    /// A hotspot with the card's title as its label, and the card's text as its tooltip.
    pub fn hotspot(&self, key: impl Hash + Debug) -> Hotspot {
        Hotspot::new(key, &self.title).explain(&self.text).focusable()
    }

    /// Paints the card with a hotspot, and lifts it while it is pointed at or selected.
    pub fn show(&self, ui: &Ui, rect: Rect, hotspot: Hotspot) -> HotspotResponse {
        let touch = hotspot.sense(ui, rect);
        let lift = motion::fade(ui, touch.response.id, hotspot.is_raised(&touch));
        let rect = rect.translate(vec2(0.0, -5.0 * lift));
        Self::flip(ui.painter(), hotspot.key(), rect, (!self.face_down).then_some(self), self.colour);
        if self.face_down {
            self.paint_marks(ui.painter(), rect);
        }
        hotspot.light(ui.painter(), rect, &touch);
        touch
    }

    /// Paints the card's face.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        if self.face_down {
            return paint::card_back(painter, rect, self.colour);
        }
        let radius = paint::card_rounding(rect);
        paint::parchment(painter, rect, radius);
        let inner = rect.shrink((rect.size().min_elem() * 0.04).clamp(2.5, 7.0));
        painter.rect_stroke(inner, radius * 0.6, Stroke::new(1.0, self.colour), StrokeKind::Inside);
        let picture = if rect.aspect_ratio() > 1.35 {
            self.lay_wide(painter, inner, radius * 0.6)
        } else {
            self.lay_upright(painter, inner, radius * 0.6)
        };
        if !self.corner.is_empty() {
            let size = (rect.size().min_elem() * 0.2).clamp(16.0, 28.0);
            let roundel = Rect::from_min_size(picture.min + Vec2::splat(2.0), Vec2::splat(size));
            painter.circle(roundel.center(), size / 2.0, WAX, Stroke::new(1.0, PARCHMENT));
            TextLabel::strong(&self.corner, (size * 0.66).round()).fit(painter, roundel);
        }
        if self.crossed_out {
            painter.rect_filled(rect, radius, Color32::from_black_alpha(95));
            let stroke = Stroke::new(3.0, WAX.gamma_multiply(0.85));
            painter.line_segment([inner.left_bottom(), inner.right_top()], stroke);
        }
        if self.dimmed {
            paint::dim(painter, rect, 0.85);
        }
        self.paint_marks(painter, rect);
    }

    fn paint_marks(&self, painter: &Painter, rect: Rect) {
        let size = (rect.size().min_elem() * 0.28).clamp(16.0, 26.0);
        for (at, mark) in self.marks.iter().enumerate() {
            let centre = rect.right_bottom() - size * vec2(0.42 + at as f32, 0.42);
            mark.paint(painter, Rect::from_center_size(centre, Vec2::splat(size)));
        }
    }

    fn lay_upright(&self, painter: &Painter, mut room: Rect, radius: f32) -> Rect {
        let size = (room.width() * 0.14).clamp(12.0, 22.0).round();
        let band = room.cut_top((size * 2.2).min(room.height() * 0.36), 0.0);
        let top = CornerRadius { sw: 0, se: 0, ..radius.into() };
        painter.rect_filled(band, top, self.colour);
        TextLabel::title(&self.title, size).fit(painter, band.shrink2(vec2(2.0, 0.0)));
        let has_text = !self.text.is_empty() && room.width() >= 74.0 && room.height() >= 70.0;
        let text = TextLabel::serif(&self.text, size).colour(SEPIA);
        // The picture shrinks to make room for a long text.
        let picture = if has_text {
            let spare = room.height() - text.height(painter, room.width() - 8.0) - 6.0;
            room.cut_top(spare.clamp(room.height() * 0.27, room.height() * 0.48), 0.0)
        } else {
            room
        };
        paint::gradient(painter, picture, self.colour.gamma_multiply(0.28), Color32::TRANSPARENT);
        self.icon.paint(painter, picture.shrink(picture.size().min_elem() * 0.1), darker(self.colour, 0.15));
        if has_text {
            text.fit(painter, room.shrink2(vec2(4.0, 0.0)).with_max_y(room.bottom() - 3.0));
        }
        picture
    }

    fn lay_wide(&self, painter: &Painter, mut room: Rect, radius: f32) -> Rect {
        let picture = room.cut_left(room.height().min(room.width() * 0.28), 6.0);
        painter.rect_filled(picture, CornerRadius { ne: 0, se: 0, ..radius.into() }, self.colour);
        self.icon.paint(painter, picture.shrink(picture.width() * 0.12), PARCHMENT);
        room = room.shrink2(vec2(0.0, 2.0)).with_max_x(room.right() - 4.0);
        let size = (room.height() * 0.24).clamp(14.0, 22.0).round();
        let has_text = !self.text.is_empty() && room.height() >= 40.0;
        let heading = if has_text { room.cut_top(size * 1.4, 0.0) } else { room };
        TextLabel::title(&self.title, size).colour(SEPIA).left().fit(painter, heading);
        if has_text {
            let text = TextLabel::serif(&self.text, (size - 1.0).min(17.0)).colour(darker(FADED, 0.35));
            text.align(egui::Align2::LEFT_TOP).fit(painter, room);
        }
        picture
    }

    /// Paints the card, or a back of that colour if there is none, and flips it when that changes.
    pub fn flip(painter: &Painter, key: impl Hash + Debug, rect: Rect, face: Option<&Self>, back: Color32) {
        let done = motion::since_change(painter.ctx(), ("flip", key), face.map(|card| &card.title));
        let width = (done * std::f32::consts::PI).cos().abs();
        let narrow = Rect::from_center_size(rect.center(), rect.size() * vec2(width.max(0.04), 1.0));
        match face {
            Some(card) if done >= 1.0 => card.paint(painter, rect),
            Some(card) if done >= 0.5 => {
                paint::shadow(painter, narrow, paint::card_rounding(rect), 3.0);
                card.paint(&painter.with_clip_rect(narrow), rect);
            }
            None if done < 0.5 => paint::parchment(painter, narrow, paint::card_rounding(rect)),
            _ => paint::card_back(painter, narrow, back),
        }
    }
}
