//! Draws the guards and the novices.

use super::map::{Map, toward};
use super::style::{self, CAUGHT, NUN};
use super::traces::fan;
use super::{Scene, history};
use crate::widgets::theme::{GOLD, INK, PARCHMENT, WAX};
use crate::widgets::{Die, Icon, TextLabel, icons, motion, paint};
use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};
use waxseal_engine::games::cloister::{Guard, Novice, Phase, Space};
use waxseal_engine::{GameStep, Seat};

/// Where a novice stands, if that may be drawn.
pub(super) fn place_of(scene: &Scene<'_>, novice: &Novice) -> Option<Space> {
    let secret = scene.view(novice.seat).and_then(|view| Some(view.secrets.errand.as_ref()?.at));
    secret.or(novice.figure)
}

/// Paints every piece. A piece that has moved since step `since` slides along its path.
pub(super) fn paint(map: Map<'_>, scene: &Scene<'_>, since: GameStep) {
    let game = scene.game();
    let novices: Vec<(&Novice, Space)> =
        game.novices().iter().filter_map(|novice| Some((novice, place_of(scene, novice)?))).collect();
    let all: Vec<Space> =
        novices.iter().map(|&(_, at)| at).chain(game.guards().map(|patrol| patrol.at)).collect();
    let offsets = fan(&all);
    let spot = |piece: usize| map.place(all[piece]) + offsets[piece];
    // Pieces that share a space are drawn smaller.
    let scaled =
        |piece: usize| Map { tile: map.tile * if offsets[piece] == Vec2::ZERO { 1.0 } else { 0.78 }, ..map };

    for guard in Guard::BOTH {
        let trail = history::last_move(scene, guard);
        let fresh = trail.iter().filter(|&&(step, _)| step >= since.max(GameStep(1)));
        let mut way: Vec<Pos2> = fresh.map(|&(_, space)| map.place(space)).collect();
        way.pop();
        let place = motion::slide_along(
            map.painter.ctx(),
            ("guard", guard),
            &way,
            spot(novices.len() + guard as usize),
        );
        paint_guard(scaled(novices.len() + guard as usize), scene, guard, map.at(place));
    }
    for (piece, &(novice, _)) in novices.iter().enumerate() {
        let legs = history::legs(scene, novice.seat);
        let fresh = legs.iter().filter(|leg| leg.step >= since).flat_map(|leg| &leg.path[1..]);
        let mut way: Vec<Pos2> = fresh.map(|&space| map.place(space)).collect();
        way.pop();
        let place = motion::slide_along(map.painter.ctx(), key(scene, novice.seat), &way, spot(piece));
        paint_novice(scaled(piece), scene, novice, map.at(place));
    }
}

/// The animation key. It changes when a figure reappears, so that she does not slide from her old space.
fn key(scene: &Scene<'_>, seat: Seat) -> (&'static str, Seat, Option<usize>) {
    let appearances = scene.view(seat).is_none().then(|| history::appearances(scene, seat));
    ("novice", seat, appearances)
}

fn paint_guard(map: Map<'_>, scene: &Scene<'_>, guard: Guard, centre: Pos2) {
    let (game, painter, radius) = (scene.game(), map.painter, 0.39 * map.tile);
    let (patrol, colour) = (game.guards()[guard], style::colour_of(guard));

    paint::halo(painter, centre + vec2(0.05, 0.14) * map.tile, 1.7 * radius, Color32::from_black_alpha(220));
    map.wedge(centre + toward(patrol.facing) * 1.2 * radius, toward(patrol.facing), 0.19, colour);
    painter.circle(centre, radius + 0.04 * map.tile, colour, Stroke::new(1.0, INK));
    style::PORTRAITS[guard].paint_at(painter, centre, 2.0 * radius, Color32::WHITE);
    if matches!(game.phase(), Phase::Patrol(moving) | Phase::Search(moving) if moving == guard) {
        let ring = Rect::from_center_size(centre, Vec2::splat(2.35 * radius));
        paint::glow(painter, ring, ring.width() / 2.0, GOLD);
    }
    if patrol.alert {
        let badge = centre + vec2(-0.8, -0.8) * radius;
        painter.circle(badge, 0.16 * map.tile, WAX, Stroke::new(1.0, PARCHMENT));
        TextLabel::strong("!", (0.28 * map.tile).round()).at(painter, badge);
    }
    if let Some(pips) = history::last_listening(scene, guard) {
        Die::Pips(pips).tumble(
            painter,
            guard,
            patrol.at,
            centre + vec2(0.95, 0.85) * radius,
            0.38 * map.tile,
        );
    }
}

fn paint_novice(map: Map<'_>, scene: &Scene<'_>, novice: &Novice, centre: Pos2) {
    let pawn = scene.pawn(novice.seat);
    if scene.is_me(novice.seat) {
        paint::halo(map.painter, centre, 1.1 * map.tile, Color32::from_white_alpha(150));
        map.painter.circle(
            centre,
            0.5 * map.tile,
            INK.gamma_multiply(0.75),
            Stroke::new(2.0, Color32::WHITE),
        );
    }
    pawn.piece(map.painter, centre, 0.78 * map.tile, Some(NUN));
    let badge = |corner: Vec2, icon: Icon, ground: Color32, ink: Color32| {
        let at = centre + corner * 0.3 * map.tile;
        map.painter.circle(at, 0.17 * map.tile, ground, Stroke::new(1.0, ink));
        icon.paint_at(map.painter, at, 0.25 * map.tile, ink);
    };
    let errand = scene.view(novice.seat).and_then(|view| view.secrets.errand.as_ref());
    match errand {
        _ if novice.home => badge(vec2(1.0, -1.0), icons::CROWN, GOLD, INK),
        _ if novice.caught => badge(vec2(1.0, -1.0), CAUGHT, WAX, PARCHMENT),
        Some(_) if novice.figure.is_some() => badge(vec2(1.0, -1.0), icons::EYE, WAX, PARCHMENT),
        _ => {}
    }
    match errand {
        Some(errand) if errand.has_wish => {
            badge(vec2(1.0, 1.0), style::wish_icon(map.convent.wish(errand.wish).icon), INK, GOLD);
        }
        Some(errand) if errand.has_key => badge(vec2(1.0, 1.0), style::KEY, INK, GOLD),
        _ => {}
    }
}
