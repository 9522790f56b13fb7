//! The gauges along the top: the Plague's track, and the parts that the Portal still needs.

use super::style::{self, ARCANE, SICK};
use super::{GAP, Scene};
use crate::widgets::paint::{self, Cut, darker};
use crate::widgets::theme::{BAD, EDGE, GOOD, INK, MUTED, PARCHMENT};
use crate::widgets::{Hotspot, TextLabel, motion};
use egui::{Rect, Stroke, Ui, pos2, vec2};
use waxseal_engine::games::portal::{Part, Piece, Portal, Progress};
use waxseal_engine::{Text, text};

pub fn plague(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    let (height, track) = (game.plague(), game.plague_track());
    paint::panel(painter, rect);
    let mut room = rect.shrink2(vec2(8.0, 4.0));
    style::PLAGUE.paint(painter, room.cut_left(34.0, 8.0), SICK);
    let title = scene.say(&text!("portal-view-plague", height = height, track = track));
    let is_near = height + game.nightly_spread() >= track;
    TextLabel::title(&title, 15.0)
        .colour(if is_near { BAD } else { PARCHMENT })
        .left()
        .fit(painter, room.cut_top(18.0, 1.0));

    let shown = motion::slide(ui, "portal-plague", pos2(height.into(), 0.0)).x;
    for (space, place) in (1..=track).zip(paint::row(room, track.into(), vec2(room.width(), 16.0), 3.0)) {
        let filled = (shown + 1.0 - f32::from(space)).clamp(0.0, 1.0);
        let (ground, edge) = if space == track { (darker(BAD, 0.7), BAD) } else { (INK, EDGE) };
        painter.rect(
            place,
            4,
            ground.lerp_to_gamma(SICK, filled),
            Stroke::new(1.0, edge),
            egui::StrokeKind::Inside,
        );
        if space == track {
            style::TOMBSTONE.paint(painter, place.shrink(1.5), BAD);
        }
    }
    let help = scene.say(&text!("portal-view-plague-help", steps = game.nightly_spread()));
    Hotspot::new("plague", title).explain(help).focusable().show(ui, rect);
}

pub fn parts(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    for (part, place) in Part::ALL.into_iter().zip(paint::row(rect, 4, rect.size(), GAP)) {
        let (piece, progress) = (Piece::Portal(part), game.progress(part));
        paint::panel(painter, place);
        let mut room = place.shrink2(vec2(6.0, 4.0));
        let emblem = room.cut_left(32.0, 6.0);
        if progress == Progress::Wanted {
            style::piece(piece).paint(painter, emblem.shrink(2.0), MUTED);
        } else {
            paint::halo(
                painter,
                emblem.center(),
                24.0,
                ARCANE.gamma_multiply(if progress == Progress::Set { 0.9 } else { 0.0 }),
            );
            paint::token(painter, emblem.center(), 31.0, style::piece(piece), ARCANE);
        }
        let name = scene.say(&piece.name());
        TextLabel::title(&name, 15.0).left().fit(painter, room.cut_top(18.0, 1.0));
        let recipe = game.recipe(part);
        let state = scene.say(&whereabouts(game, part));
        match progress {
            Progress::Wanted => style::goods(painter, room.left_center(), 15.0, recipe),
            _ => {
                TextLabel::plain(&state, 13.0)
                    .colour(if progress == Progress::Set { GOOD } else { ARCANE })
                    .left()
                    .fit(painter, room);
            }
        }
        let help = format!("{state}\n{}", scene.say(&game.purpose(piece)));
        Hotspot::new(("portal-part", part as u8), name).explain(help).focusable().show(ui, place);
    }
}

fn whereabouts(game: &Portal, part: Part) -> Text {
    let holder = game.workshops().find(|(_, workshop)| workshop.waiting.contains(&Piece::Portal(part)));
    match (game.progress(part), holder) {
        (Progress::Wanted, _) => text!("portal-view-recipe", goods = game.recipe(part).name()),
        (Progress::Built, Some((shop, _))) => text!("portal-view-part-waits", workshop = shop.name()),
        (Progress::Built, None) => text!("portal-view-part-carried"),
        (Progress::Set, _) => text!("portal-view-part-set"),
    }
}
