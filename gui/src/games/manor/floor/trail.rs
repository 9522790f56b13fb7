//! Draws the way to a spot: the one that is chosen, hinted or pointed at.

use super::super::moves::Moves;
use super::Floor;
use crate::widgets::TextLabel;
use crate::widgets::paint::darker;
use crate::widgets::theme::{HINT, INK, PARCHMENT, WAX};
use egui::{Color32, Painter, Pos2, Shape, Stroke};
use waxseal_engine::games::manor::{Phase, Spot};

impl Floor<'_> {
    pub(super) fn trails(
        &self,
        painter: &Painter,
        moves: &Moves<'_>,
        chosen: Option<Spot>,
        pointed: Option<Spot>,
    ) {
        let (Phase::Move(steps), true) = (self.scene.game().phase(), moves.is_asked()) else { return };
        let mut drawn = Vec::new();
        for (spot, colour) in [(moves.hinted_spot(), darker(HINT, 0.35)), (pointed, WAX), (chosen, WAX)] {
            if let Some(to) = spot.filter(|to| !drawn.contains(to)) {
                self.trail(painter, to, steps.into(), colour);
                drawn.push(to);
            }
        }
    }

    /// The points of a walk: its squares, and the thresholds of the rooms at its ends.
    pub(super) fn waypoints(&self, from: Spot, to: Spot) -> Vec<Pos2> {
        let route = self.scene.game().route(from, to);
        let point = |at: usize| {
            let beside = route[if at == 0 { route.len().min(2) - 1 } else { at - 1 }];
            self.extent(route[at]).shrink(0.5).clamp(self.extent(beside).center())
        };
        (0..route.len()).map(point).collect()
    }

    /// Draws a shortest way, with its length at its end. The part beyond `steps` is dashed.
    fn trail(&self, painter: &Painter, to: Spot, steps: usize, colour: Color32) {
        let game = self.scene.game();
        let Some(from) = game.spot_of(game.turn().seat) else { return };
        let points: Vec<Pos2> = self.waypoints(from, to).into_iter().map(|at| self.point(at)).collect();
        let [_, .., end] = points[..] else { return };
        let (length, width) = (points.len() - 1, self.square * 0.12);
        let walked = length.min(steps);
        painter.extend(Shape::dashed_line(
            &points[walked..],
            Stroke::new(width, INK),
            2.0 * width,
            1.5 * width,
        ));
        painter.line(points[..=walked].to_vec(), Stroke::new(width, colour.gamma_multiply(0.8)));
        for &point in &points[1..=walked] {
            painter.circle(point, width * 1.15, colour, Stroke::new(1.0, PARCHMENT));
        }
        let fill = if walked < length { INK } else { colour };
        painter.circle(end, self.square * 0.42, fill, Stroke::new(1.5, PARCHMENT));
        TextLabel::strong(length.to_string(), (self.square * 0.55).round()).at(painter, end);
    }
}
