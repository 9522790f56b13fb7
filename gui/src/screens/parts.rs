//! Small parts of the panels that the window and a browser share.

use crate::panel::{Group, Line, Panel, Placed};
use crate::widgets::theme::MUTED;
use crate::widgets::{Art, Glyph, Icon, Pawn, Say, icons, relay};
use egui::{Color32, Context, Rect, Ui, Vec2};
use qrcode::{Color, EcLevel, QrCode};
use std::time::{Duration, Instant};
use waxseal_engine::Seat;
use waxseal_node::{Colour, Screen};

/// Draws a screen's own group in the window. No screen asks what is pointed at, so the board's view is not told.
pub fn lay_out(ui: &mut Ui, group: &Group, rect: Rect) {
    let pointed = relay::next(ui, |input| input.pointed);
    Placed::default().show(ui, group, rect);
    relay::next(ui, |input| input.pointed = pointed);
}

pub fn pawn(colour: Colour) -> Pawn {
    Pawn::of(Seat(colour.0))
}

/// The icon of what somebody looks at.
pub fn screen_icon(screen: Screen) -> Icon {
    match screen {
        Screen::Window => icons::PERSON,
        Screen::Phone => icons::PHONE,
        Screen::Tv => icons::TV,
    }
}

/// Adds a row of a small picture, words that take the spare room, and what `after` adds.
pub fn entry(
    panel: &mut Panel<'_>,
    glyph: Glyph,
    words: impl FnOnce(&mut Panel<'_>),
    after: impl FnOnce(&mut Panel<'_>),
) {
    panel.row(|row| {
        row.picture(glyph, Vec2::splat(22.0), "");
        row.group(Group::column().width(120.0).grow().centred(), words);
        after(row);
    });
}

/// Adds a sentence with an icon before it.
pub fn remark(panel: &mut Panel<'_>, icon: Icon, colour: Color32, sentence: String) {
    let line = if colour == MUTED { Line::note(sentence) } else { Line::body(sentence) };
    entry(panel, Glyph::art(icon, colour), |words| words.line(line), |_| ());
}

/// Adds the QR code of the link that opens a seat, `side` points wide.
pub fn code(panel: &mut Panel<'_>, link: &str, side: f32) {
    const MARGIN: usize = 4;
    let ctx = panel.ctx();
    let art = Art::generated(ctx, ("code", link), || {
        let (width, squares) = match QrCode::with_error_correction_level(link, EcLevel::L) {
            Ok(code) => (code.width(), code.to_colors()),
            Err(_) => (1, Vec::new()),
        };
        let dark = squares.iter().enumerate().filter(|(_, colour)| **colour == Color::Dark);
        let path: String =
            dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + MARGIN, at / width + MARGIN)).collect();
        let side = width + 2 * MARGIN;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path d="M0 0h{side}v{side}H0z" fill="#fff"/><path d="{path}"/></svg>"##
        )
    });
    panel.picture(Glyph::art(art, Color32::WHITE), Vec2::splat(side), ctx.word("code"));
}

/// The seconds that are left, rounded up. It schedules a repaint for when that changes.
pub fn seconds_until(ctx: &Context, now: Instant, deadline: Instant) -> u64 {
    let left = deadline.saturating_duration_since(now);
    if !left.is_zero() {
        ctx.request_repaint_after(Duration::from_nanos(left.subsec_nanos().into()));
    }
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_is_counted_down_in_whole_seconds() {
        let now = Instant::now();
        let left = |millis| seconds_until(&Context::default(), now, now + Duration::from_millis(millis));
        assert_eq!([0, 1, 1000, 59_500].map(left), [0, 1, 1, 60]);
    }
}
