//! The wax seal: stamped on what is sealed, and broken at the reveal.

use super::icons::SEAL;
use super::motion;
use super::paint::halo;
use egui::emath::{Rot2, easing};
use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Pos2, pos2, vec2};
use std::fmt::Debug;
use std::hash::Hash;

/// Paints a whole seal, `size` points wide.
pub fn whole(painter: &Painter, centre: Pos2, size: f32) {
    halo(painter, centre + vec2(0.0, size * 0.08), size * 0.6, Color32::from_black_alpha(170));
    SEAL.paint_at(painter, centre, size, Color32::WHITE);
}

/// Paints a seal that is pressed down when `key` is first seen.
pub fn stamp(painter: &Painter, key: impl Hash + Debug, centre: Pos2, size: f32) {
    let pressed = easing::cubic_out(motion::since_new(painter.ctx(), ("stamp", key), ()));
    let mut painter = painter.clone();
    painter.multiply_opacity(pressed);
    whole(&painter, centre, size * (1.8 - 0.8 * pressed));
}

/// Paints a seal that cracks in two when `key` is first seen.
pub fn broken(painter: &Painter, key: impl Hash + Debug, centre: Pos2, size: f32) {
    const CRACK: [Pos2; 6] = [
        pos2(0.56, 0.0),
        pos2(0.45, 0.24),
        pos2(0.57, 0.42),
        pos2(0.44, 0.6),
        pos2(0.54, 0.78),
        pos2(0.46, 1.0),
    ];
    let apart = easing::cubic_out(motion::since_new(painter.ctx(), ("break", key), ()));
    for side in [-1.0, 1.0] {
        let mut half = Mesh::with_texture(SEAL.texture(painter.ctx(), size));
        for uv in CRACK.into_iter().flat_map(|crack| [crack, pos2(0.5 + side / 2.0, crack.y)]) {
            let pos = centre + (uv - pos2(0.5, 0.5)) * size;
            half.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
        }
        for at in 0..half.vertices.len() as u32 - 2 {
            half.add_triangle(at, at + 1, at + 2);
        }
        half.rotate(Rot2::from_angle(side * 0.11 * apart), centre + vec2(0.0, size / 2.0));
        half.translate(vec2(side * size * 0.025 * apart, 0.0));
        painter.add(half);
    }
}
