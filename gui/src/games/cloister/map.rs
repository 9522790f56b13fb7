//! Maps the plan to the screen, and draws lines along its spaces.

use crate::widgets::theme::INK;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use waxseal_engine::games::cloister::{Convent, Heading, Space, Spot};

/// The margin around the plan for its outer walls, in tiles.
pub(super) const MARGIN: f32 = 0.17;

/// A tile's side at the board's own size, in points.
const TILE: f32 = 42.0;

/// The convent, fitted to a rectangle on the screen.
#[derive(Clone, Copy)]
pub(super) struct Map<'a> {
    pub convent: &'a Convent,
    pub painter: &'a Painter,
    pub rect: Rect,
    /// A tile's side in points.
    pub tile: f32,
}

impl<'a> Map<'a> {
    /// The board's own size, in points.
    pub fn size(convent: &Convent) -> Vec2 {
        let plan = convent.plan();
        TILE * (vec2(plan.width().into(), plan.height().into()) + Vec2::splat(2.0 * MARGIN))
    }

    /// `rect` must have the shape of [`Map::size`].
    pub fn new(convent: &'a Convent, painter: &'a Painter, rect: Rect) -> Self {
        Self { convent, painter, rect, tile: TILE * rect.width() / Self::size(convent).x }
    }

    /// The middle of a space, in tiles.
    pub fn place(&self, space: Space) -> Pos2 {
        corner(self.convent.plan().spot(space)) + Vec2::splat(0.5)
    }

    /// Converts a position in tiles to one on the screen.
    pub fn at(&self, place: Pos2) -> Pos2 {
        self.rect.min + (place.to_vec2() + Vec2::splat(MARGIN)) * self.tile
    }

    pub fn centre(&self, space: Space) -> Pos2 {
        self.at(self.place(space))
    }

    pub fn square(&self, space: Space) -> Rect {
        Rect::from_center_size(self.centre(space), Vec2::splat(self.tile))
    }

    /// The points of a rounded line through the spaces, offset `lane` tiles right and down from their
    /// centres.
    fn curve(&self, spaces: &[Space], lane: f32) -> Vec<Pos2> {
        let middles: Vec<Pos2> =
            spaces.iter().map(|&space| self.at(self.place(space) + Vec2::splat(lane))).collect();
        let bends = middles.array_windows().flat_map(|&[before, bend, after]| {
            let (from, to) = (bend.lerp(before, 0.35), bend.lerp(after, 0.35));
            [0.0, 0.25, 0.5, 0.75, 1.0].map(|part| from.lerp(bend, part).lerp(bend.lerp(to, part), part))
        });
        middles.first().copied().into_iter().chain(bends).chain(middles.last().copied()).collect()
    }

    /// Draws a solid line along a path, edged with ink.
    pub fn line(&self, spaces: &[Space], lane: f32, width: f32, colour: Color32) {
        if spaces.len() > 1 {
            let (points, width) = (self.curve(spaces, lane), width * self.tile);
            let edge = INK.gamma_multiply(0.8 * f32::from(colour.a()) / 255.0);
            self.painter.line(points.clone(), Stroke::new(width + 2.0, edge));
            self.painter.line(points, Stroke::new(width, colour));
        }
    }

    /// Draws a dotted line along a path.
    pub fn dots(&self, spaces: &[Space], lane: f32, radius: f32, colour: Color32) {
        if spaces.len() > 1 {
            let points = self.curve(spaces, lane);
            self.painter.extend(Shape::dotted_line(&points, colour, self.tile / 5.0, radius * self.tile));
        }
    }

    /// Draws an arrowhead at the end of a path.
    pub fn arrow(&self, spaces: &[Space], lane: f32, size: f32, colour: Color32) {
        if let [.., before, last] = *spaces {
            let ahead = (self.place(last) - self.place(before)).normalized();
            self.wedge(self.at(self.place(last) + Vec2::splat(lane)), ahead, size, colour);
        }
    }

    /// Draws a triangle that points along `ahead`.
    pub fn wedge(&self, centre: Pos2, ahead: Vec2, size: f32, colour: Color32) {
        let ahead = ahead * size * self.tile;
        let back = centre - ahead * 0.6;
        let corners = vec![centre + ahead, back - ahead.rot90(), back + ahead.rot90()];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.0, INK)));
    }
}

/// A tile's upper left corner, in tiles.
pub(super) fn corner(spot: Spot) -> Pos2 {
    pos2(spot.x.into(), spot.y.into())
}

/// The vector of one tile in that direction.
pub(super) fn toward(heading: Heading) -> Vec2 {
    let (right, down) = heading.offset();
    vec2(right.into(), down.into())
}
