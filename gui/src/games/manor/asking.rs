//! The latest rumour, and the asking as it goes round the table.

use super::Scene;
use super::notes::Evidence;
use super::style::{self, BACK, keeper_icon};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, GOLD, MUTED, RAISED};
use crate::widgets::{CardWidget, TextLabel, icons, motion};
use egui::{Rect, Stroke, Ui, Vec2, pos2, vec2};
use waxseal_engine::games::manor::{Asking, Keeper, Phase, Reply};
use waxseal_engine::{Game, Seat, text};

pub fn show(ui: &Ui, rect: Rect, scene: &Scene<'_>, evidence: &Evidence) {
    let (game, painter) = (scene.game(), ui.painter());
    paint::panel(painter, rect);
    let Some(asking) = game.asking() else {
        TextLabel::serif(scene.say(&text!("manor-no-rumour")), 16.0).colour(MUTED).put(ui, rect);
        return;
    };
    scene.tip(text!("manor-tip-asking"), rect);
    let mut room = rect.shrink2(vec2(8.0, 5.0));
    scene.pawn(asking.asker).mark(painter, room.cut_left(28.0, 6.0).center(), 26.0);
    let cards = room.cut_left(392.0, 4.0);
    for (clue, place) in asking.theory.clues().into_iter().zip(paint::row(cards, 3, cards.size(), 5.0)) {
        CardWidget::flip(painter, ("rumour", clue.kind()), place, Some(&style::clue_card(scene, clue)), BACK);
        if let Some(holder) = evidence.holder_of(clue) {
            style::holder_mark(painter, place.right_bottom() - vec2(6.0, 5.0), 16.0, scene, holder);
        }
    }
    let said = text!("manor-rumour", seat = asking.asker, theory = game.say(asking.theory));
    super::caption(ui, "rumour", cards.with_min_x(rect.left()), scene.say(&said));

    let asked = asking.asker.others(game.players().len());
    let places = paint::row(room, game.players().len() - 1, vec2(64.0, room.height()), 0.0);
    let waiting_for = if let Phase::Ask(seat) | Phase::Keyhole(seat) | Phase::Show(seat) = game.phase() {
        Some(seat)
    } else {
        None
    };
    let stops: Vec<(Seat, Rect)> = asked.zip(places).collect();

    // The light moves to the player who is being asked, or was asked last.
    let reached = waiting_for.or(asking.replies.last().map(|&(seat, _)| seat));
    let goal = stops.iter().position(|&(seat, _)| Some(seat) == reached).unwrap_or(0);
    let rumours = (game.round(), asking.asker, asking.theory.clues());
    let along = goal as f32 * motion::since_change(ui, "asking", rumours);
    let along = motion::slide(ui, "asked", pos2(goal as f32, 0.0)).x.min(along);
    if let (Some((_, first)), Some((_, last))) = (stops.first(), stops.last()) {
        let light = first.center() + vec2(along * first.width(), 0.0);
        painter.line_segment([room.left_center(), last.center()], Stroke::new(2.0, EDGE));
        painter.line_segment([room.left_center(), light], Stroke::new(2.0, GOLD));
        paint::halo(painter, light, 30.0, GOLD.gamma_multiply(if waiting_for.is_some() { 0.9 } else { 0.4 }));
    }
    for (at, &(seat, place)) in stops.iter().enumerate() {
        reply(ui, place, scene, asking, seat, at as f32 <= along + 0.01);
    }
}

fn reply(ui: &Ui, place: Rect, scene: &Scene<'_>, asking: &Asking, seat: Seat, reached: bool) {
    let reply = asking.replies.iter().find(|&&(by, _)| by == seat).map(|&(_, reply)| reply);
    let mut painter = ui.painter().clone();
    painter.circle_filled(place.center(), 11.0, RAISED);
    painter.multiply_opacity(if reached { 1.0 } else { 0.45 });
    scene.pawn(seat).mark(&painter, place.center(), 24.0);
    let badge = place.center() + vec2(13.0, 7.0);
    match reply {
        _ if !reached => {}
        Some(Reply::HoldsNone) => paint::token(&painter, badge, 17.0, icons::CLOSE, RAISED),
        Some(Reply::NoComment) => {
            paint::token(&painter, badge, 19.0, keeper_icon(Keeper::NoComment), CardWidget::PLUM)
        }
        Some(Reply::HoldsOne) => {
            CardWidget::back(&painter, Rect::from_center_size(badge - vec2(0.0, 3.0), vec2(17.0, 24.0)), BACK)
        }
        None => {}
    }
    if asking.viewers.contains(&seat) {
        paint::token(
            ui.painter(),
            place.center() + vec2(-12.0, -8.0),
            17.0,
            keeper_icon(Keeper::Keyhole),
            CardWidget::PLUM,
        );
    }
    let said = match reply {
        Some(Reply::HoldsNone) => text!("manor-reply-none", seat = seat),
        Some(Reply::HoldsOne) => text!("manor-reply-one", seat = seat),
        Some(Reply::NoComment) => text!("manor-reply-no-comment", seat = seat),
        None => text!("manor-reply-unasked", seat = seat),
    };
    super::caption(
        ui,
        ("reply", seat),
        Rect::from_center_size(place.center(), Vec2::splat(36.0)),
        scene.say(&said),
    );
}
