//! A seat's role and secret cards.

use super::Scene;
use super::style::{self, BED, CAUGHT, KEY};
use crate::panel::{Chip, Group, Panel};
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, SEPIA, WAX, rgb};
use crate::widgets::{Glyph, Hotspot, WidgetKey, icons};
use egui::Color32;
use waxseal_engine::games::cloister::{Blessing, Cloister, Errand, Event, Guard};
use waxseal_engine::{Game, Seat, View, text};

/// The width of a role's card, in points. It leaves six cards beside it room for their text.
const ROLE: f32 = 180.0;

/// The blessing that a seat was dealt, used or not.
fn dealt(view: View<'_, Cloister>) -> Option<Blessing> {
    view.private_log.iter().find_map(|logged| match logged.event {
        Event::Holds { blessing, .. } => Some(blessing),
        _ => None,
    })
}

/// Shows the seat's blessing and grace while they cannot be played.
pub(super) fn idle_cards(row: &mut Panel<'_>, scene: &Scene<'_>, view: View<'_, Cloister>) {
    if let Some(blessing) = dealt(view) {
        let card = style::blessing_card(scene, blessing).crossed_out(view.secrets.blessing.is_none());
        row.card(card.clone(), card.hotspot(("hand", "blessing")));
    }
    if let Some(novice) = scene.game().novice(view.seat).filter(|novice| novice.grace() > 0) {
        let card = style::grace_card(scene).corner(novice.grace().to_string());
        row.card(card.clone(), card.hotspot(("hand", "grace")));
    }
}

/// Shows what the seat must do to win.
pub(super) fn role(row: &mut Panel<'_>, scene: &Scene<'_>, view: View<'_, Cloister>) -> WidgetKey {
    match &view.secrets.errand {
        Some(secret) => errand(row, scene, view.seat, secret),
        None if scene.game().guards_seat() == Some(view.seat) => guards(row, scene),
        None => row.key(),
    }
}

/// Shows a novice's wish card, with the finished stages of her errand ticked.
fn errand(row: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, errand: &Errand) -> WidgetKey {
    let convent = scene.game().convent();
    let (wish, Some(novice)) = (convent.wish(errand.wish), scene.game().novice(seat)) else {
        return row.key();
    };
    let stages = [
        ("cloister-stage-key", KEY, wish.key, errand.has_key),
        ("cloister-stage-wish", style::wish_icon(wish.icon), wish.space, errand.has_wish),
        ("cloister-stage-home", BED, novice.cell, novice.home),
    ];
    let current = stages.iter().position(|&(.., done)| !done);
    let told = stages.map(|(id, _, space, done)| {
        let stage = scene.say(&text!(id, space = space, room = &convent.room_of(space).name));
        scene.say(&text!("cloister-stage", stage = stage, done = done))
    });
    let name = scene.say(&wish.name.text());
    let hotspot = Hotspot::new("role", &name).explain(told.join("\n")).focusable();
    let card = Group::table().paper().band(name, style::WISH).width(ROLE);
    let touched = row.active_group(card, hotspot, |card| {
        for (at, (_, icon, space, done)) in stages.into_iter().enumerate() {
            let glyph = if done { Glyph::art(icons::TICK, rgb(0x2F6B47)) } else { Glyph::art(icon, SEPIA) };
            let place = text!("cloister-place", room = &convent.room_of(space).name, space = space);
            let chip = Chip::new(scene.say(&place)).glyph(glyph).struck(done);
            card.row(|stage| stage.chip(chip.fill((current == Some(at)).then(|| GOLD.gamma_multiply(0.45)))));
        }
    });
    touched.key
}

/// Shows the guards' catches, and what is left of the night.
fn guards(row: &mut Panel<'_>, scene: &Scene<'_>) -> WidgetKey {
    let game = scene.game();
    let (made, needed, rounds) = (game.catches(), game.catches_to_win(), game.convent().rounds());
    let name = scene.say(&text!("cloister-role-guards"));
    let catches = scene.say(&text!("cloister-badge-catches", made = made, needed = needed));
    let hotspot = Hotspot::new("role", &name).explain(catches).focusable();
    let card = Group::column().paper().band(name, style::NIGHT).width(ROLE);
    let touched = row.active_group(card, hotspot, |card| {
        let catches = Chip::new(scene.say(&text!("cloister-count-catches", made = made, needed = needed)));
        card.chip(catches.glyph(Glyph::art(CAUGHT, SEPIA)).meter(made.into(), needed.into(), WAX));
        let night =
            Chip::new(scene.say(&text!("cloister-count-rounds", round = game.round(), rounds = rounds)));
        card.chip(night.glyph(Glyph::art(icons::CANDLE, SEPIA)).meter(game.round(), rounds, style::NIGHT));
    });
    touched.key
}

/// Shows every open seat's cards side by side. With none open, it shows what the guards are about.
pub(super) fn everybody(row: &mut Panel<'_>, scene: &Scene<'_>) {
    if !scene.is_open() {
        if scene.game().guards_seat().is_some() {
            guards(row, scene);
            row.group(Group::column().centred().grow(), |column| patrols(column, scene));
        }
        return;
    }
    row.group(Group::shelf().grow(), |shelf| {
        for view in scene.views() {
            shelf.group(Group::column().width(150.0), |column| laid_open(column, scene, view));
        }
    });
}

fn patrols(column: &mut Panel<'_>, scene: &Scene<'_>) {
    let convent = scene.game().convent();
    for guard in Guard::BOTH {
        let patrol = scene.game().guards()[guard];
        let route = patrol.route.and_then(|route| convent.route(route));
        let doing = match route {
            _ if patrol.alert => text!("cloister-doing-alert"),
            Some(route) => {
                text!("cloister-route", route = &route.name, room = &convent.room_of(route.end()).name)
            }
            None => text!("cloister-doing-choosing"),
        };
        let chip = Chip::new(scene.say(&style::guard_name(guard))).colour(style::colour_of(guard));
        column
            .chip(chip.glyph(Glyph::art(style::PORTRAITS[guard], Color32::WHITE)).detail(scene.say(&doing)));
    }
}

fn laid_open(column: &mut Panel<'_>, scene: &Scene<'_>, view: View<'_, Cloister>) {
    column.chip(Chip::new(scene.name(view.seat)).glyph(scene.pawn(view.seat)));
    let (icon, name) = match &view.secrets.errand {
        Some(errand) => {
            let wish = scene.game().convent().wish(errand.wish);
            (style::wish_icon(wish.icon), wish.name.text())
        }
        None => (style::LANTERN, text!("cloister-role-guards")),
    };
    column.chip(Chip::new(scene.say(&name)).glyph(Glyph::art(icon, PARCHMENT)).fill(style::WISH));
    if let Some(blessing) = dealt(view) {
        let chip =
            Chip::new(scene.say(&blessing.name())).glyph(Glyph::art(style::blessing_icon(blessing), MUTED));
        column.chip(chip.struck(view.secrets.blessing.is_none()));
    }
}
