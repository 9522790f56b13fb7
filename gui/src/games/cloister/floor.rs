//! Draws the board itself: the building, the lantern light, the numbers, the keys and the wishes.

use super::map::{Map, toward};
use super::style::{self, KEY, LAMPLIGHT};
use super::{Scene, building};
use crate::widgets::theme::{INK, PARCHMENT};
use crate::widgets::{TextLabel, art, paint};
use egui::{Align2, Stroke, vec2};
use std::collections::BTreeMap;
use waxseal_engine::View;
use waxseal_engine::games::cloister::{Cloister, Heading, Patrol, Space, Spaces, WishId};

/// `shade` paints on the floor, under the light and the walls.
pub(super) fn paint(map: Map<'_>, scene: &Scene<'_>, shade: impl FnOnce()) {
    let fingerprint = map.convent.fingerprint();
    art(map.painter, map.rect, ("cloister-floors", fingerprint), || building::floors(map.convent));
    shade();
    light(map, scene.game().guards());
    art(map.painter, map.rect, ("cloister-building", fingerprint), || building::building(map.convent));
    numbers(map);
    goals(map, scene);
}

/// Lights the spaces that the guards see. Spaces nearer to a guard are brighter.
fn light(map: Map<'_>, guards: &[Patrol; 2]) {
    let lit = guards[0].sight(map.convent) | guards[1].sight(map.convent);
    for space in lit.iter() {
        let distances = guards.iter().map(|patrol| map.place(space).distance(map.place(patrol.at)));
        let strength = 1.0 - 0.08 * distances.fold(6.0, f32::min);
        let colour = LAMPLIGHT.gamma_multiply(0.7 * strength);
        map.painter.rect_filled(map.square(space), 0, colour);
    }
    outline(map, lit, Stroke::new(1.0, LAMPLIGHT.gamma_multiply(0.7)));
}

/// Draws a line around some spaces, just inside their edges.
pub(super) fn outline(map: Map<'_>, spaces: Spaces, stroke: Stroke) {
    let plan = map.convent.plan();
    let within = |spot| plan.space_at(spot).is_some_and(|space| spaces.contains(space));
    for space in spaces.iter() {
        let spot = plan.spot(space);
        for (turn, side) in
            Heading::ALL.into_iter().enumerate().filter(|&(_, side)| !within(spot.toward(side)))
        {
            let middle = map.centre(space) + toward(side) * 0.41 * map.tile;
            let ends = [1, 3].map(|quarters| {
                let along = Heading::ALL[(turn + quarters) % 4];
                let reach = match (within(spot.toward(along)), within(spot.toward(along).toward(side))) {
                    (false, _) => 0.41,
                    (true, false) => 0.5,
                    (true, true) => 0.59,
                };
                middle + toward(along) * reach * map.tile
            });
            map.painter.line_segment(ends, stroke);
        }
    }
}

fn numbers(map: Map<'_>) {
    let size = (0.24 * map.tile).round();
    for space in Space::all() {
        let number = TextLabel::plain(space.to_string(), size).colour(PARCHMENT.gamma_multiply(0.6));
        number.align(Align2::LEFT_TOP).at(map.painter, map.square(space).min + vec2(0.12, 0.06) * map.tile);
    }
}

/// Where a novice must still go: to her key and her wish, or else home.
pub(super) fn goals_of(view: View<'_, Cloister>) -> Vec<Space> {
    let (Some(errand), Some(novice)) = (&view.secrets.errand, view.game.novice(view.seat)) else {
        return Vec::new();
    };
    let wish = view.game.convent().wish(errand.wish);
    match (errand.has_key, errand.has_wish) {
        (_, true) => vec![novice.cell],
        (true, false) => vec![wish.space],
        (false, false) => vec![wish.key, wish.space],
    }
}

/// Draws every key, wish and cell, which are all public. The goals of a known errand are highlighted.
fn goals(map: Map<'_>, scene: &Scene<'_>) {
    let mut wanted = BTreeMap::new();
    for view in scene.views() {
        let colour = scene.pawn(view.seat).text_colour();
        for space in goals_of(view) {
            paint::halo(map.painter, map.centre(space), 1.05 * map.tile, colour.gamma_multiply(0.85));
            map.painter.circle(map.centre(space), 0.34 * map.tile, INK, Stroke::new(2.0, colour));
            wanted.insert(space, colour);
        }
    }
    let colour = |space| wanted.get(&space).copied().unwrap_or(PARCHMENT.gamma_multiply(0.6));
    for wish in WishId::all().map(|id| map.convent.wish(id)) {
        let (picture, key) = (style::wish_icon(wish.icon), map.centre(wish.key));
        picture.paint_at(map.painter, map.centre(wish.space), 0.48 * map.tile, colour(wish.space));
        KEY.paint_at(map.painter, key, 0.44 * map.tile, colour(wish.key));
        picture.paint_at(map.painter, key + vec2(0.3, -0.28) * map.tile, 0.26 * map.tile, colour(wish.key));
    }
    for novice in scene.game().novices() {
        scene.pawn(novice.seat).mark(map.painter, map.centre(novice.cell), 0.34 * map.tile);
    }
}
