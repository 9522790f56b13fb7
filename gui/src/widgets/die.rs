//! Dice.

use super::paint::{darker, halo};
use super::theme::{SEPIA, WAX, rgb};
use super::{TextLabel, motion};
use egui::emath::{Rot2, easing};
use egui::epaint::RectShape;
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use std::fmt::Debug;
use std::hash::Hash;

/// The top face of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(untagged)]
pub enum Die {
    /// A face with 1 to 6 pips.
    Pips(u8),
    /// A sign in place of pips, such as `?`.
    Sign(char),
}

impl Die {
    /// Paints the die at rest, `size` points wide.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32) {
        self.paint_turned(painter, centre, size, 0.0);
    }

    /// Paints the die, which tumbles whenever `throw` changes. `key` identifies the die. The step's number is
    /// a good `throw`.
    pub fn tumble(
        self,
        painter: &Painter,
        key: impl Hash + Debug,
        throw: impl Hash + Debug,
        centre: Pos2,
        size: f32,
    ) {
        let done = motion::since_new(painter.ctx(), ("die", key), (throw, self));
        let left = 1.0 - easing::quadratic_out(done);
        let top = if done < 0.75 { Self::Pips([3, 6, 2, 5, 4, 2][(done * 8.0) as usize]) } else { self };
        let hop = vec2(-0.7, -(left * 7.0).sin().abs() * 0.6) * left * size;
        top.paint_turned(painter, centre + hop, size, -5.0 * left);
    }

    fn paint_turned(self, painter: &Painter, centre: Pos2, size: f32, angle: f32) {
        const IVORY: Color32 = rgb(0xFBF5E6);
        halo(painter, centre + vec2(0.04, 0.14) * size, size * 0.74, Color32::from_black_alpha(170));
        let body = Rect::from_center_size(centre, Vec2::splat(size));
        let edge = Stroke::new((size * 0.04).max(1.0), darker(IVORY, 0.35));
        painter.add(RectShape::new(body, size * 0.2, IVORY, edge, StrokeKind::Inside).with_angle(angle));
        match self {
            Self::Sign(sign) => {
                TextLabel::title(sign, (size * 0.8).round()).colour(WAX).at(painter, centre);
            }
            Self::Pips(pips) => {
                let pairs = [(2, vec2(1.0, -1.0)), (4, vec2(1.0, 1.0)), (6, vec2(1.0, 0.0))];
                let pairs = pairs.into_iter().filter(|&(from, _)| pips >= from).flat_map(|(_, at)| [at, -at]);
                for at in pairs.chain((pips % 2 == 1).then_some(Vec2::ZERO)) {
                    painter.circle_filled(
                        centre + Rot2::from_angle(angle) * at * size * 0.24,
                        size * 0.09,
                        SEPIA,
                    );
                }
            }
        }
    }
}
