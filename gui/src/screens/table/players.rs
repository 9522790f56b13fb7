//! The players in the side panel.

use crate::board::PlayerLine;
use crate::screens::layout::GAP;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Hotspot, Icon, Pawn, TextLabel, form};
use egui::{Color32, Rect, Ui, vec2};
use waxseal_engine::Seat;

/// One player's row.
pub struct PlayerRow {
    pub seat: Seat,
    pub name: String,
    pub pawn: Pawn,
    pub line: PlayerLine,
    /// Whether the board is shown from this player's viewpoint.
    pub looking: bool,
    /// A word at the end of the second line, for the player's own row.
    pub tag: Option<String>,
    pub awaited: bool,
    /// The name's tooltip.
    pub about: String,
    /// Small icons after the name, each with its tooltip.
    pub signs: Vec<(Icon, Color32, String)>,
}

/// Cuts the players' panel off the top of `side`. Returns the area of each row.
pub fn panel(ui: &Ui, side: &mut Rect, count: usize) -> Vec<Rect> {
    let height = match count {
        ..=5 => 48.0,
        6 => 42.0,
        _ => 39.0,
    };
    let panel = side.cut_top(height * count as f32 + GAP, GAP);
    paint::panel(ui.painter(), panel);
    let mut room = panel.shrink(GAP / 2.0);
    (0..count).map(|_| room.cut_top(height, 0.0).shrink2(vec2(0.0, 1.0))).collect()
}

impl PlayerRow {
    /// Draws the row over `rect`, and leaves `spare` points free at the right of the second line.
    pub fn show(self, ui: &Ui, mut rect: Rect, spare: f32) {
        let mut painter = ui.painter().clone();
        if self.looking {
            painter.rect_filled(rect, 7, RAISED);
        }
        if self.awaited {
            painter.rect_filled(rect, 7, GOLD.gamma_multiply(0.13));
            painter.rect_filled(rect.with_max_x(rect.left() + 3.0).shrink2(vec2(0.0, 5.0)), 2, GOLD);
        }
        if self.line.out {
            painter.multiply_opacity(0.5);
        }
        self.pawn.mark(&painter, rect.cut_left(38.0, 0.0).center() + vec2(1.0, 0.0), 24.0);
        rect.max.x -= 4.0;
        let (mut top, mut bottom) = rect.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5);
        let is_one_line = self.line.role.is_empty() && self.line.badges.is_empty() && spare == 0.0;
        if is_one_line {
            top = top.translate(vec2(0.0, top.height() / 2.0));
        }
        if let Some(tag) = self.tag {
            form::tag(ui, if is_one_line { &mut top } else { &mut bottom }, tag);
        }
        for (at, (icon, colour, meaning)) in self.signs.into_iter().enumerate() {
            let place = top.cut_right(16.0, 2.0);
            icon.paint(&painter, place, colour);
            Hotspot::new(("sign", self.seat, at), meaning.clone()).explain(meaning).show(ui, place);
        }
        let name =
            TextLabel::strong(&self.name, 15.5).colour(self.pawn.text_colour()).left().fit(&painter, top);
        Hotspot::new(("player", self.seat), self.name).explain(self.about).show(ui, name);

        bottom.max.x -= spare;
        let counts = self
            .line
            .badges
            .iter()
            .map(|badge| TextLabel::strong(&badge.count, 13.5).colour(PARCHMENT).left());
        let widths: Vec<f32> = counts.clone().map(|count| count.width(&painter) + 24.0).collect();
        if !self.line.role.is_empty() {
            let room = (bottom.width() - widths.iter().sum::<f32>() - 6.0).max(48.0);
            let role = TextLabel::plain(self.line.role, 13.5).colour(MUTED).left();
            bottom.min.x = role.put(ui, bottom.with_max_x(bottom.left() + room)).rect.right() + 8.0;
        }
        let squeeze = (bottom.width() / widths.iter().sum::<f32>()).min(1.0);
        for (at, ((badge, count), width)) in self.line.badges.iter().zip(counts).zip(widths).enumerate() {
            let place = bottom.cut_left(width * squeeze, 0.0);
            let (sign, number) = place.split_left_right_at_x(place.left() + 17.0 * squeeze);
            badge.icon.paint(&painter, sign.shrink2(vec2(0.5, 0.0)), badge.colour);
            count.fit(&painter, number.translate(vec2(1.0, 0.0)));
            Hotspot::new(("badge", self.seat, at), &badge.meaning).explain(&badge.meaning).show(ui, place);
        }
    }
}
