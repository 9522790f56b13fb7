//! The floor of the board: the building, the lantern light, the names, the keys and the wishes.

use super::look::{self, KEY, LAMPLIGHT};
use super::map::{Map, corner, toward};
use super::{Scene, masonry};
use crate::kit::theme::{INK, PARCHMENT};
use crate::kit::{Write, art, paint};
use egui::{Align2, Color32, Mesh, Rect, Stroke, Vec2, vec2};
use waxseal_engine::games::cloister::{Heading, Patrol, Space, Spaces, WishId};

pub(super) fn paint(map: Map<'_>, scene: &Scene<'_>) {
    let fingerprint = map.convent.fingerprint();
    art(map.painter, map.rect, ("cloister-floors", fingerprint), || masonry::floors(map.convent));
    light(map, scene.game().guards());
    art(map.painter, map.rect, ("cloister-building", fingerprint), || masonry::building(map.convent));
    names(map, scene);
    goals(map, scene);
    for novice in scene.game().novices() {
        let pillow = map.centre(novice.cell) + vec2(0.0, 0.12 * map.tile);
        scene.pawn(novice.seat).mark(map.painter, pillow, 0.32 * map.tile);
    }
}

/// Lights what the guards see, the more brightly the nearer it is to one of them.
fn light(map: Map<'_>, guards: &[Patrol; 2]) {
    let lit = guards[0].sight(map.convent) | guards[1].sight(map.convent);
    let mut mesh = Mesh::default();
    for space in lit.iter() {
        mesh.add_colored_rect(map.square(space), Color32::WHITE);
    }
    for vertex in &mut mesh.vertices {
        let nearest =
            guards.iter().map(|patrol| vertex.pos.distance(map.centre(patrol.at))).fold(f32::MAX, f32::min);
        let strength = 1.0 - 0.1 * (nearest / map.tile).min(6.0);
        vertex.color = Color32::from_rgba_premultiplied(150, 112, 36, 70).gamma_multiply(strength);
    }
    map.painter.add(mesh);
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

fn names(map: Map<'_>, scene: &Scene<'_>) {
    let size = (0.215 * map.tile).round();
    for space in Space::all() {
        let number = Write::plain(space.to_string(), size).colour(PARCHMENT.gamma_multiply(0.6));
        number.align(Align2::LEFT_TOP).at(map.painter, map.square(space).min + vec2(0.12, 0.06) * map.tile);
    }
    for room in map.convent.rooms() {
        let area = room.areas[0];
        let floor =
            Rect::from_min_max(map.at(corner(area.first)), map.at(corner(area.last) + Vec2::splat(1.0)));
        let name = Write::title(scene.say(&room.name.text()), (0.25 * map.tile).round());
        let width = (name.width(map.painter) + 10.0).min(floor.width() - 0.2 * map.tile);
        let plaque = Rect::from_center_size(
            floor.center_bottom() - vec2(0.0, 0.235 * map.tile),
            vec2(width, 0.28 * map.tile),
        );
        map.painter.rect_filled(plaque, 4, INK.gamma_multiply(0.55));
        name.colour(PARCHMENT.gamma_multiply(0.85)).fit(map.painter, plaque);
    }
}

/// Every key and wish, since the cards are no secret. Those of a known errand stand out.
fn goals(map: Map<'_>, scene: &Scene<'_>) {
    for id in WishId::all() {
        let wish = map.convent.wish(id);
        let seeker = scene.views().find_map(|view| {
            let errand = view.secrets.errand.as_ref().filter(|errand| errand.wish == id)?;
            Some((scene.pawn(view.seat).text_colour(), errand))
        });
        let picture = look::wish_icon(wish.icon);
        let taken = seeker.map_or([false; 2], |(_, errand)| [errand.has_key, errand.has_wish]);
        for (space, icon, taken) in [(wish.key, KEY, taken[0]), (wish.space, picture, taken[1])] {
            let centre = map.centre(space);
            let (colour, size) = match seeker {
                Some((colour, _)) if !taken => {
                    paint::halo(map.painter, centre, 0.95 * map.tile, colour.gamma_multiply(0.8));
                    map.painter.circle(centre, 0.33 * map.tile, INK, Stroke::new(2.0, colour));
                    (colour, 0.46)
                }
                Some((colour, _)) => (colour.gamma_multiply(0.7), 0.42),
                None => (PARCHMENT.gamma_multiply(0.55), 0.42),
            };
            icon.paint_at(map.painter, centre, size * map.tile, colour);
            if space == wish.key {
                picture.paint_at(map.painter, centre + vec2(0.29, -0.27) * map.tile, 0.26 * map.tile, colour);
            }
        }
    }
}
