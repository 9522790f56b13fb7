//! The players in the side panel.

use crate::board::PlayerLine;
use crate::panel::{Chip, Group, Panel};
use crate::screens::layout::GAP;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Button, Glyph, Hotspot, Icon, Pawn, Say, TextLabel, form, icons};
use egui::{Color32, Context, Rect, Ui, vec2};
use waxseal_engine::{Seat, text};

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
    /// Whether they have kept the table waiting, and so can be nudged.
    pub is_slow: bool,
}

/// Each player's name and pawn.
pub fn named_pawns(rows: &[PlayerRow]) -> Vec<(String, Pawn)> {
    rows.iter().map(|row| (row.name.clone(), row.pawn)).collect()
}

/// Cuts the players' panel off the top of `side`. Returns the seat that was nudged.
pub fn show(ui: &Ui, side: &mut Rect, rows: Vec<PlayerRow>) -> Option<Seat> {
    let count = rows.len();
    let height = match count {
        ..=5 => 48.0,
        6 => 42.0,
        _ => 39.0,
    };
    let panel = side.cut_top(height * count as f32 + GAP, GAP);
    paint::panel(ui.painter(), panel);
    let mut room = panel.shrink(GAP / 2.0);
    let mut nudged = None;
    for row in rows {
        let (place, seat, nudge) =
            (room.cut_top(height, 0.0).shrink2(vec2(0.0, 1.0)), row.seat, row.nudge(ui));
        row.show(ui, place, if nudge.is_some() { 26.0 } else { 0.0 });
        let corner = Rect::from_min_max(place.max - vec2(26.0, 22.0), place.max);
        if nudge.is_some_and(|nudge| nudge.at(ui, corner).clicked()) {
            nudged = Some(seat);
        }
    }
    nudged
}

impl PlayerRow {
    /// The button that nudges the player, if they are slow.
    pub fn nudge(&self, ctx: &Context) -> Option<Button> {
        self.is_slow.then(|| Button::plain(ctx.say(&text!("nudge", name = self.seat))).only_icon(icons::BELL))
    }

    /// Adds the row to a panel, with a button at its end if there is one. Returns whether that was pressed.
    pub fn describe(&self, panel: &mut Panel<'_>, button: Option<Button>) -> bool {
        let fill = if self.awaited {
            GOLD.gamma_multiply(0.2)
        } else {
            RAISED.gamma_multiply(if self.looking { 1.0 } else { 0.45 })
        };
        let (key, mut pressed) = ((panel.key(), self.seat), false);
        panel.group(Group::wrap().tinted(fill).width(290.0).keyed(key), |row| {
            let detail: Vec<&str> = [self.tag.as_deref(), Some(&self.line.role)]
                .into_iter()
                .flatten()
                .filter(|part| !part.is_empty())
                .collect();
            let name = Chip::new(&self.name).glyph(self.pawn).colour(self.pawn.text_colour());
            row.chip(name.detail(detail.join(" · ")).struck(self.line.out));
            let badges =
                self.line.badges.iter().map(|it| (it.icon, it.colour, it.count.as_str(), &it.meaning));
            let signs = self.signs.iter().map(|(icon, colour, meaning)| (*icon, *colour, "", meaning));
            for (at, (icon, colour, count, meaning)) in badges.chain(signs).enumerate() {
                let hotspot = Hotspot::new((key, at), meaning).explain(meaning);
                row.active_chip(Chip::new(count).glyph(Glyph::art(icon, colour)), hotspot);
            }
            pressed = button.is_some_and(|button| row.button(button).clicked);
        });
        pressed
    }

    /// Draws the row over `rect`, and leaves `spare` points free at the right of the second line.
    fn show(self, ui: &Ui, mut rect: Rect, spare: f32) {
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
