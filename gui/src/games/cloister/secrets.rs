//! Draws a seat's secret cards in the strip, and builds its line in the list of players.

use super::Scene;
use super::hand::{CARD, GAP};
use super::style::{self, BED, CAUGHT, KEY};
use crate::board::{Badge, PlayerLine};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, FADED, GOLD, MUTED, PARCHMENT, SEPIA, rgb};
use crate::widgets::{CardWidget, Hotspot, TextLabel, icons};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::cloister::{Blessing, Cloister, Errand, Event};
use waxseal_engine::{Seat, View, text};

/// The blessing that a seat was dealt, used or not.
fn dealt(view: View<'_, Cloister>) -> Option<Blessing> {
    view.private_log.iter().find_map(|logged| match logged.event {
        Event::Holds { blessing, .. } => Some(blessing),
        _ => None,
    })
}

/// Shows the seat's blessing while it cannot be played.
pub(super) fn blessing(ui: &Ui, place: Rect, scene: &Scene<'_>, view: View<'_, Cloister>) {
    if let Some(blessing) = dealt(view) {
        let card = style::blessing_card(scene, blessing).crossed_out(view.secrets.blessing.is_none());
        card.show(ui, place, card.hotspot(("blessing", view.seat)));
    }
}

/// Shows a novice's wish card, with the finished stages of her errand ticked.
pub(super) fn errand(ui: &Ui, rect: Rect, scene: &Scene<'_>, view: View<'_, Cloister>, errand: &Errand) {
    let (painter, convent) = (ui.painter(), scene.game().convent());
    let (wish, Some(novice)) = (convent.wish(errand.wish), scene.game().novice(view.seat)) else { return };
    paint::parchment(painter, rect, 8.0);
    let mut room = rect.shrink(4.0);
    let band = room.cut_top(rect.height() * 0.25, 2.0);
    painter.rect_filled(band, 5, style::WISH);
    TextLabel::title(scene.say(&wish.name.text()), 16.0).fit(painter, band.shrink2(vec2(4.0, 0.0)));

    let stages = [
        ("cloister-stage-key", KEY, wish.key, errand.has_key),
        ("cloister-stage-wish", style::wish_icon(wish.icon), wish.space, errand.has_wish),
        ("cloister-stage-home", BED, novice.cell, novice.home),
    ];
    let (current, height) = (stages.iter().position(|&(.., done)| !done), room.height() / 3.0);
    let mut told = Vec::new();
    for (at, (id, icon, space, done)) in stages.into_iter().enumerate() {
        let mut row = room.cut_top(height, 0.0);
        if current == Some(at) {
            painter.rect_filled(row, 4, GOLD.gamma_multiply(0.45));
        }
        let (icon, ink) = if done { (icons::TICK, rgb(0x2F6B47)) } else { (icon, SEPIA) };
        icon.paint(painter, row.cut_left(26.0, 2.0).shrink(3.0), ink);
        let stage = scene.say(&text!(id, space = space, room = &convent.room_of(space).name));
        TextLabel::serif(&stage, 14.0)
            .colour(if current == Some(at) { SEPIA } else { FADED })
            .left()
            .fit(painter, row);
        told.push(scene.say(&text!("cloister-stage", stage = stage, done = done)));
    }
    Hotspot::new("errand", scene.say(&wish.name.text())).explain(told.join("\n")).focusable().show(ui, rect);
    scene.tip(text!("cloister-tip-errand"), rect);
}

/// Shows every open seat's cards side by side. Returns the novice who is pointed at.
pub(super) fn laid_open(ui: &Ui, strip: Rect, scene: &Scene<'_>) -> Option<Seat> {
    let views: Vec<_> = scene.views().collect();
    let mut pointed = None;
    for (&view, mut place) in
        views.iter().zip(paint::row(strip, views.len(), vec2(2.3 * CARD.x, CARD.y), GAP))
    {
        let mut heading = place.cut_top(if place.width() < 190.0 { 26.0 } else { 17.0 }, 2.0);
        scene.pawn(view.seat).mark(ui.painter(), heading.cut_left(16.0, 3.0).center(), 15.0);
        TextLabel::strong(scene.name(view.seat), 13.0).left().put(ui, heading);
        let role = match &view.secrets.errand {
            Some(errand) => style::wish_card(scene, errand.wish),
            None => CardWidget::new(scene.say(&text!("cloister-role-guards")), style::LANTERN)
                .colour(style::NIGHT),
        };
        let touch = role.show(
            ui,
            place.cut_top((place.height() - 3.0) / 2.0, 3.0),
            role.hotspot(("role", view.seat)),
        );
        if touch.pointed && view.secrets.errand.is_some() {
            pointed.get_or_insert(view.seat);
        }
        blessing(ui, place, scene, view);
    }
    pointed
}

pub(super) fn player_line(scene: &Scene<'_>, seat: Seat) -> PlayerLine {
    let game = scene.game();
    let mut badges = Vec::new();
    let mut badge = |icon, colour, count: String, meaning| {
        badges.push(Badge::new(icon, colour, count, scene.say(&meaning)))
    };
    let (role, blessed) = match game.novice(seat) {
        Some(novice) => {
            if let (Some(pace), Some(dice)) = (novice.pace, novice.dice) {
                let played = text!("cloister-played", seat = seat, pace = pace.key(), pips = dice.pips);
                badge(style::pace_icon(pace), PARCHMENT, dice.pips.to_string(), played);
            }
            if novice.catches > 0 {
                badge(
                    CAUGHT,
                    BAD,
                    novice.catches.to_string(),
                    text!("cloister-badge-caught", count = novice.catches),
                );
            }
            let role = match novice.figure {
                _ if novice.home => "cloister-role-home",
                _ if novice.caught => "cloister-role-caught",
                Some(_) => "cloister-role-seen",
                None => "cloister-role-novice",
            };
            (role, novice.blessed)
        }
        None if game.guards_seat() == Some(seat) => {
            let (made, needed) = (game.catches(), game.catches_to_win());
            badge(
                CAUGHT,
                GOLD,
                format!("{made}/{needed}"),
                text!("cloister-badge-catches", made = made, needed = needed),
            );
            ("cloister-role-guards", game.guards_blessed())
        }
        None => return PlayerLine::default(),
    };
    if let Some(blessing) = blessed {
        badge(
            style::blessing_icon(blessing),
            MUTED,
            String::new(),
            text!("cloister-badge-blessed", blessing = blessing.name()),
        );
    }
    PlayerLine { role: scene.say(&text!(role)), badges, out: false }
}
