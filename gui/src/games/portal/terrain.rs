//! Draws the static parts of the map: the moor, its trees and pools, and the roads.

use super::layout::{Layout, Projection, SIZE};
use super::style::{self, ARCANE, SICK};
use crate::widgets::paint::{gradient, halo};
use crate::widgets::theme::{INK, PARCHMENT, rgb};
use crate::widgets::{Pawn, art};
use egui::{Id, Painter, Pos2, Rect, Vec2, pos2, vec2};
use waxseal_engine::games::portal::{Board, Cell};

const DEFINITIONS: &str = r##"<defs>
<radialGradient id="moor" r=".75"><stop stop-color="#35504a"/><stop offset=".6" stop-color="#223835"/><stop offset="1" stop-color="#131e22"/></radialGradient>
<radialGradient id="heath"><stop stop-color="#5d4a68" stop-opacity=".4"/><stop offset="1" stop-color="#5d4a68" stop-opacity="0"/></radialGradient>
<radialGradient id="moss"><stop stop-color="#5c7446" stop-opacity=".38"/><stop offset="1" stop-color="#5c7446" stop-opacity="0"/></radialGradient>
<linearGradient id="slab" x2=".3" y2="1"><stop stop-color="#b3a88f"/><stop offset="1" stop-color="#7b715f"/></linearGradient>
<g id="pine"><ellipse cx="2" cy="1" rx="9" ry="3" fill="#0b1315" opacity=".55"/><path d="M-1 1v-5h2v5z" fill="#2b2119"/>
<path d="M0-26l6 10h-3l6 8h-4l5 6h-20l5-6h-4l6-8h-3z" fill="#142824"/><path d="M0-26v24h-10l5-6h-4l6-8h-3z" fill="#2d5044"/></g>
<g id="snag" fill="none" stroke="#121a1a" stroke-linecap="round"><path d="M0 0q1-9-1-15" stroke-width="2.6"/><path d="M0-8l6-6l1-5M6-14l4-1M-1-13l-5-5v-4M-1-15l2-7" stroke-width="1.3"/></g>
<g id="grave"><ellipse cx="1" rx="6" ry="2" fill="#0b1315" opacity=".5"/><path d="M-4 0v-7a4 4 0 0 1 8 0v7z" fill="#5b6668"/><path d="M0-8v5M-2-6h4" stroke="#30393b"/></g>
<g id="rock"><ellipse cx="1" cy="1" rx="8" ry="2.5" fill="#0b1315" opacity=".5"/><path d="M-7 1l2-6l5-2l5 3l2 5z" fill="#45524f"/><path d="M-7 1l2-6l5-2l-1 8z" fill="#5b6a65"/></g>
<g id="tuft"><path d="M-3 0l-2-4M0 0v-6M3 0l2-4" stroke="#5f7d5c" stroke-opacity=".55" stroke-linecap="round"/></g>
<g id="pool"><path d="M-30 0q2-12 20-11q12-5 28 1q16 4 10 13q-10 9-30 7q-26 2-28-10z" fill="#16303f" stroke="#4b6a5f" stroke-opacity=".6" stroke-width="2"/>
<path d="M-14-3h12M4 2h14M-8 5h7" stroke="#7fb0c9" stroke-opacity=".4" stroke-linecap="round"/></g>
</defs>"##;

/// A number from 0 to 1 that is always the same for one key.
fn chance(key: impl std::hash::Hash + std::fmt::Debug) -> f32 {
    (Id::new(key).value() % 1024) as f32 / 1024.0
}

pub fn paint(painter: &Painter, projection: &Projection, board: &Board) {
    art(painter, projection.world(), ("portal-land", Layout::key(board)), || {
        drawing(board, &projection.layout)
    });
}

fn drawing(board: &Board, layout: &Layout) -> String {
    let Vec2 { x: width, y: height } = SIZE;
    let place = |cell| layout.place(board.site(cell));
    let stone = layout.stone();
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{DEFINITIONS}
        <clipPath id="frame"><rect width="{width}" height="{height}" rx="10"/></clipPath>
        <g clip-path="url(#frame)"><rect width="{width}" height="{height}" fill="url(#moor)"/>"##
    );
    for patch in 0..22 {
        let (x, y) = (chance((patch, 'x')) * width, chance((patch, 'y')) * height);
        let (reach, kind) = (60.0 + 90.0 * chance((patch, 'r')), ["heath", "moss"][patch % 2]);
        svg += &format!(
            r#"<ellipse cx="{x}" cy="{y}" rx="{reach}" ry="{}" fill="url(#{kind})"/>"#,
            reach * 0.55
        );
    }
    svg += &scenery(&board.cells().map(place).collect::<Vec<_>>(), SIZE);

    let stretches =
        board.cells().flat_map(|cell| board.neighbours(cell).iter().map(move |&next| (cell, next)));
    let line = |(from, to): (Cell, Cell)| {
        format!("M{} {}L{} {}", place(from).x, place(from).y, place(to).x, place(to).y)
    };
    let roads: String = stretches.filter(|(from, to)| from < to).map(line).collect();
    for (colour, breadth, opacity) in [("#0b1315", 2.3, 0.45), ("#4a4133", 1.6, 1.0), ("#685b45", 1.0, 1.0)] {
        svg += &format!(
            r#"<path d="{roads}" stroke="{colour}" stroke-width="{}" stroke-opacity="{opacity}" stroke-linecap="round"/>"#,
            stone * breadth
        );
    }
    for cell in board.cells() {
        let Pos2 { x, y } = place(cell);
        let corner = |turn: u8| {
            let angle = (f32::from(turn) + chance((cell, turn)) * 0.5) * std::f32::consts::TAU / 8.0;
            let reach = Vec2::angled(angle) * stone * vec2(1.0, 0.9);
            format!("{},{} ", x + reach.x, y + reach.y)
        };
        let corners: String = (0..8).map(corner).collect();
        svg += &format!(
            r##"<polygon points="{corners}" fill="#1b1813" transform="translate(0 2)"/>
            <polygon points="{corners}" fill="url(#slab)" stroke="#3a3327" stroke-linejoin="round"/>"##
        );
    }
    svg + "</g></svg>"
}

/// The SVG of trees, stones and pools, clear of the roads. Nearer ones are drawn over further ones.
fn scenery(cells: &[Pos2], size: Vec2) -> String {
    const PITCH: f32 = 21.0;
    let mut svg = String::new();
    let mut pools: Vec<Pos2> = Vec::new();
    for row in 0..=(size.y / PITCH) as u32 + 1 {
        for column in 0..=(size.x / PITCH) as u32 {
            let key = (row, column);
            let at = pos2(column as f32 + chance((key, 'x')), row as f32 + 0.8 * chance((key, 'y'))) * PITCH;
            let clearance = |points: &[Pos2]| {
                points.iter().map(|point| point.distance(at - vec2(0.0, 7.0))).fold(f32::MAX, f32::min)
            };
            let (room, roll) = (clearance(cells).min(clearance(&pools) - 12.0), chance((key, 'k')));
            let is_wooded = chance((row / 3, column / 4, 'w')) < 0.3 + room / 260.0;
            let kind = match roll {
                _ if room < 24.0 => continue,
                ..0.02 if room > 56.0 => "pool",
                ..0.72 if is_wooded && room > 34.0 => "pine",
                ..0.05 => "snag",
                ..0.09 => "grave",
                ..0.15 => "rock",
                ..0.55 => "tuft",
                _ => continue,
            };
            if kind == "pool" {
                pools.push(at);
            }
            let scale = 0.75 + 0.45 * chance((key, 's'));
            svg += &format!(
                r##"<use href="#{kind}" transform="translate({} {}) scale({scale})"/>"##,
                at.x, at.y
            );
        }
    }
    svg
}

/// Paints the cover: Revenants on the road to the Portal, with the Plague behind them.
pub fn cover(painter: &Painter, rect: Rect) {
    let (at, unit) = (|x, y| rect.lerp_inside(vec2(x, y)), rect.height());
    gradient(painter, rect, rgb(0x191A38), rgb(0x2F5450));
    halo(painter, at(0.08, 0.35), unit * 0.7, SICK.gamma_multiply(0.35));
    style::PLAGUE.paint_at(painter, at(0.12, 0.36), unit * 0.55, INK.gamma_multiply(0.8));
    art(painter, rect, "portal-cover", || {
        let pine = |(x, y, scale): (u16, u16, f32)| {
            format!(r##"<use href="#pine" transform="translate({x} {y}) scale({scale})"/>"##)
        };
        let pines = [
            (92, 98, 1.0),
            (110, 96, 1.3),
            (130, 98, 0.9),
            (152, 100, 1.1),
            (268, 108, 1.7),
            (284, 120, 2.1),
        ];
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 290 150">{DEFINITIONS}
            <path d="M0 104q70-16 150-6t140-2v54H0z" fill="#1b302e"/>{}
            <path d="M10 150q90-34 186-42h30q-70 14-106 42z" fill="#685b45"/></svg>"##,
            pines.map(pine).concat()
        )
    });
    halo(painter, at(0.73, 0.45), unit * 0.75, ARCANE.gamma_multiply(0.75));
    style::PORTAL.paint_at(painter, at(0.73, 0.42), unit * 0.72, PARCHMENT);
    for (pawn, x, y, size) in
        [(Pawn::White, 0.55, 0.72, 0.17), (Pawn::Sky, 0.42, 0.78, 0.2), (Pawn::Red, 0.28, 0.85, 0.23)]
    {
        let figure = if pawn == Pawn::Red { style::MADMAN } else { style::REVENANT };
        pawn.piece(painter, at(x, y), unit * size, Some(figure));
    }
}
