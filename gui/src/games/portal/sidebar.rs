//! The column beside the map: the phases of the turn, the latest roll and card, and last night.

use super::{Scene, night, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, INK, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Die, Hotspot, TextLabel, icons};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::portal::{Event, Portal, Stage};
use waxseal_engine::{Game, Logged, Text, text};

/// `turned` is how many of the night's cards the player has been shown.
pub fn show(ui: &Ui, rect: Rect, scene: &Scene<'_>, turned: usize) {
    paint::panel(ui.painter(), rect);
    let mut room = rect.shrink(6.0);
    phases(ui, room.cut_top(4.0 * 24.0, 4.0), scene);
    let weather = scene.game().weather();
    if weather != 0 {
        let words =
            scene.say(&text!("portal-view-weather", fog = weather < 0, cells = weather.unsigned_abs()));
        TextLabel::plain(words, 13.0).colour(style::BLESSED).put(ui, room.cut_top(16.0, 2.0));
    }
    night::recap(ui, room.cut_bottom(96.0, 4.0), scene, turned);
    latest(ui, room, scene);
}

fn phases(ui: &Ui, mut room: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    let turn = game.turn();
    let stage = turn.map(|turn| match turn.stage {
        Stage::Production if game.shop_of(turn.seat).is_none() => Stage::Actions,
        stage => stage,
    });
    let (pace, dice) = turn.map_or((10, 1), |turn| (game.pace(turn.seat), game.production_dice(turn.seat)));
    let (played, discarded) = turn.map_or((0, 0), |turn| (turn.played, turn.discarded));
    let activated = turn.is_some_and(|turn| turn.activated);
    let rows: [(_, Text, Text, _); 4] = [
        (
            style::BOOTS,
            text!("portal-view-phase-move", cells = pace),
            text!("portal-view-phase-move-help"),
            Stage::Movement,
        ),
        (
            icons::DICE,
            text!("portal-view-phase-produce", dice = dice),
            text!("portal-view-phase-produce-help"),
            Stage::Production,
        ),
        (
            style::DRAW,
            text!("portal-view-phase-actions"),
            text!("portal-view-phase-actions-help", played = played, discarded = discarded),
            Stage::Actions,
        ),
        (
            style::SPANNER,
            text!("portal-view-phase-activation"),
            text!("portal-view-phase-activation-help"),
            Stage::Closed,
        ),
    ];
    for (icon, name, help, phase) in rows {
        let place = room.cut_top(22.0, 2.0);
        let is_over = stage.is_none_or(|stage| stage > phase) || (phase == Stage::Closed && activated);
        let is_now = stage == Some(phase) && !is_over;
        let ink = if is_now {
            INK
        } else if is_over {
            MUTED.gamma_multiply(0.55)
        } else {
            PARCHMENT
        };
        painter.rect_filled(
            place,
            5,
            if is_now { GOLD } else { RAISED.gamma_multiply(if is_over { 0.4 } else { 1.0 }) },
        );
        let mut line = place.shrink2(vec2(4.0, 0.0));
        icon.paint(painter, line.cut_left(16.0, 5.0), ink);
        let name = scene.say(&name);
        TextLabel::strong(&name, 13.5).colour(ink).left().fit(painter, line);
        Hotspot::new(("portal-phase", phase as u8), name).explain(scene.say(&help)).show(ui, place);
    }
}

/// Shows the latest dice and the latest blue card of this round, each with its player's mark.
fn latest(ui: &Ui, mut room: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    let recent =
        || scene.play().log().iter().rev().take_while(|logged| !matches!(logged.event, Event::Round(_)));
    let told = |event| game.tell(event).map(|text| scene.say(&text)).unwrap_or_default();

    let row = room.cut_top(36.0, 4.0);
    if let Some(Logged { step, event }) = recent().find(|logged| !Portal::dice(&logged.event).is_empty()) {
        let dice = Portal::dice(event);
        let mut places = paint::row(row, dice.len() + 1, vec2(28.0, 28.0), 6.0);
        if let Some(place) = places.next() {
            scene.pawn(dice[0].0).mark(painter, place.center(), 18.0);
        }
        for (at, (&(_, pips), place)) in dice.iter().zip(places).enumerate() {
            Die::Pips(pips).tumble(painter, ("portal", at), step, place.center(), place.width());
        }
        Hotspot::new("latest-roll", told(event)).explain(told(event)).show(ui, row);
    }
    let played = recent().find_map(|logged| match logged.event {
        Event::Played { seat, card } => Some((seat, card, &logged.event)),
        _ => None,
    });
    if let Some((seat, face, event)) = played {
        let place = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(128.0)));
        let (card, does) =
            (style::card(scene, face), scene.say(&game.rules().design(face).effect.sentence()));
        let card = if place.aspect_ratio() > 1.1 { card.text("") } else { card };
        card.show(ui, place, Hotspot::new("latest-card", told(event)).explain(does));
        scene.pawn(seat).mark(painter, place.right_top() + vec2(-6.0, 5.0), 18.0);
    }
}
