//! Draws the map and its pieces.

use super::chooser::{Chooser, Spot};
use super::layout::{Projection, SIZE};
use super::style::{self, ARCANE, BLESSED, SICK};
use super::{Scene, roster, terrain, workshops};
use crate::board::Stage;
use crate::widgets::paint::{self, darker, halo};
use crate::widgets::theme::{BAD, EDGE, GOLD, HINT, INK, PARCHMENT, rgb};
use crate::widgets::{Hotspot, icons, motion};
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::f32::consts::{FRAC_PI_4, TAU};
use waxseal_engine::games::portal::{Cell, Choice, Effect, Event, Fate, Part, Piece, Progress, Target};
use waxseal_engine::{Seat, text};

const PORTAL_RADIUS: f32 = 25.0;
/// The radius within which a tap picks a workshop or the Portal.
const FINGER: f32 = 31.0;
const PAWN: f32 = 28.0;

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let game = scene.game();
    let living = scene.me().map(|me| me.seat).filter(|&seat| game.players()[seat].is_playing());
    let followed =
        game.turn().map(|turn| turn.seat).or(living).map_or(Cell::PORTAL, |seat| game.players()[seat].cell);
    let mut focus = Rect::NOTHING;
    stage.board(SIZE, |ui, rect| {
        let projection = Projection::onto(rect, game.board());
        show(ui, &projection, scene, chooser);
        focus = Rect::from_center_size(
            projection.site(game.board().site(followed)),
            vec2(260.0, 200.0) * projection.zoom,
        );
        if chooser.has(|choice| matches!(choice, Choice::Move(_))) {
            let tips = [
                (true, "portal-tip-move"),
                (game.saviour().is_some(), "portal-tip-reach"),
                (game.is_open(), "portal-tip-leave"),
            ];
            for (_, tip) in tips.into_iter().filter(|&(applies, _)| applies) {
                scene.tip(text!(tip), rect.intersect(ui.clip_rect()));
            }
        }
    });
    stage.focus(focus);
}

fn show(ui: &Ui, projection: &Projection, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let (game, board, frame) = (scene.game(), scene.game().board(), projection.world());
    let painter = ui.painter();

    terrain::paint(painter, projection, board);
    plague_haze(painter, frame, f32::from(game.plague()) / f32::from(game.plague_track()));
    for cell in board.cells().filter(|&cell| game.in_reach(cell)) {
        let (centre, stone) =
            (projection.site(board.site(cell)), projection.layout.stone() * projection.zoom);
        halo(painter, centre, stone * 3.2, BLESSED.gamma_multiply(0.3));
        painter.circle_filled(centre, stone * 0.3, Color32::WHITE.gamma_multiply(0.85));
    }
    portal(painter, projection, scene);
    workshops::paint_all(painter, projection, scene);
    for &cell in game.walls() {
        wall(painter, projection.site(board.site(cell)), projection.zoom);
    }

    // A phone zooms until all that glows is as large as a finger. If the stones glowed, a player would see too
    // little of the map to tell where he could go.
    let is_landmark = |cell| cell == Cell::PORTAL || board.shop_at(cell).is_some();
    let favours_landmarks = scene.is_remote()
        && board.cells().any(|cell| is_landmark(cell) && chooser.is_legal(Spot::Cell(cell)));
    let mut pointed = None;
    for cell in board.cells() {
        let (centre, spot) = (projection.site(board.site(cell)), Spot::Cell(cell));
        let (mut hotspot, mut radius) = (hotspot(scene, chooser, cell), radius_of(scene, projection, cell));
        if favours_landmarks && is_landmark(cell) {
            radius = FINGER;
        } else if favours_landmarks && chooser.is_legal(spot) {
            painter.circle_stroke(centre, radius * projection.zoom, Stroke::new(2.0, GOLD));
            hotspot = hotspot.unlit();
        }
        let touch =
            hotspot.show(ui, Rect::from_center_size(centre, Vec2::splat(2.0 * radius * projection.zoom)));
        chooser.press(spot, touch.clicked);
        if touch.pointed && pointed.is_none() {
            pointed = chooser.choice_at(spot);
        }
    }
    if let Some(choice) = chooser.hint() {
        preview(painter, projection, scene, choice, HINT);
    }
    for choice in pointed.into_iter().chain(chooser.chosen()) {
        preview(painter, projection, scene, choice, GOLD);
    }
    pawns(painter, projection, scene);
    painter.rect_stroke(frame, 10, Stroke::new(1.0, EDGE), StrokeKind::Inside);
}

fn radius_of(scene: &Scene<'_>, projection: &Projection, cell: Cell) -> f32 {
    match scene.game().board().shop_at(cell) {
        Some(_) => workshops::RADIUS,
        None if cell == Cell::PORTAL => PORTAL_RADIUS,
        None => projection.layout.stone(),
    }
}

/// Draws a haze, which thickens as the Plague climbs its track.
fn plague_haze(painter: &Painter, frame: Rect, height: f32) {
    for (x, y) in
        [(0.14, 0.74), (0.4, 0.76), (0.66, 0.76), (0.86, 0.7), (0.86, 0.26), (0.5, 0.24), (0.14, 0.28)]
    {
        halo(
            painter,
            frame.lerp_inside(vec2(x, y)),
            frame.height() * 0.24,
            SICK.gamma_multiply(0.3 * height),
        );
    }
}

fn hotspot(scene: &Scene<'_>, chooser: &Chooser<'_>, cell: Cell) -> Hotspot {
    let game = scene.game();
    // The map is drawn one step before the workshops get their tokens.
    let workshop = game.workshops().find(|&(shop, _)| game.board().cell_of(shop) == cell);
    let mut lines = workshop.map(|(_, workshop)| workshops::facts(game, workshop)).unwrap_or_default();
    if cell == Cell::PORTAL {
        lines.push(text!("portal-view-portal", open = game.is_open()));
    }
    if game.walls().contains(&cell) {
        lines.push(text!("portal-view-wall"));
    }
    let here: Vec<Seat> = standing_on(scene, cell).collect();
    if !here.is_empty() {
        lines.push(text!("portal-view-standing", players = here));
    }
    let is_notable = !lines.is_empty();
    if game.in_reach(cell) {
        lines.push(text!("portal-view-in-reach"));
    }
    let about = scene.say_lines(lines);

    let mut hotspot = Hotspot::new(("portal-cell", cell), scene.say(&game.place_name(cell))).round();
    if is_notable {
        hotspot = hotspot.focusable();
    }
    let is_own = scene.me().is_some_and(|me| game.players()[me.seat].cell == cell);
    if !is_own && chooser.trail().is_empty() && chooser.has(|choice| matches!(choice, Choice::Move(_))) {
        hotspot = hotspot.why_not(chooser.objection(Choice::Move(cell)));
    }
    chooser.configure(hotspot, Spot::Cell(cell), &about)
}

fn standing_on<'a>(scene: &Scene<'a>, cell: Cell) -> impl Iterator<Item = Seat> + 'a {
    let players = scene.game().players().each();
    players.filter(move |(_, player)| player.is_playing() && player.cell == cell).map(|(seat, _)| seat)
}

fn portal(painter: &Painter, projection: &Projection, scene: &Scene<'_>) {
    let game = scene.game();
    let (centre, radius) =
        (projection.site(game.board().site(Cell::PORTAL)), PORTAL_RADIUS * projection.zoom);
    let set = Part::ALL.map(|part| game.progress(part) == Progress::Set);
    let power = set.iter().filter(|&&set| set).count() as f32 / 4.0;
    halo(painter, centre, radius * (2.4 + 2.2 * power), ARCANE.gamma_multiply(0.3 + 0.5 * power));
    painter.circle(centre, radius, rgb(0x1B1630), Stroke::new(3.0 * projection.zoom, rgb(0x8D8672)));
    halo(painter, centre, radius, ARCANE.gamma_multiply(0.25 + 0.75 * power));
    style::PORTAL.paint_at(
        painter,
        centre,
        radius * 1.45,
        if game.is_open() { Color32::WHITE } else { ARCANE },
    );
    for (quarter, is_set) in set.into_iter().enumerate() {
        let socket = centre + Vec2::angled(FRAC_PI_4 + TAU * (quarter as f32 + 2.0) / 4.0) * radius;
        painter.circle(
            socket,
            4.5 * projection.zoom,
            if is_set { Color32::WHITE } else { INK },
            Stroke::new(1.5, ARCANE),
        );
    }
}

fn wall(painter: &Painter, centre: Pos2, zoom: f32) {
    let (rect, brick) = (Rect::from_center_size(centre, vec2(25.0, 22.0) * zoom), rgb(0xC4674F));
    halo(painter, centre + vec2(0.0, 4.0), 22.0 * zoom, Color32::from_black_alpha(200));
    painter.rect_filled(rect, 2, darker(brick, 0.7));
    style::WALL.paint(painter, rect.expand(1.5 * zoom), brick);
}

/// Draws the way that a walk or a delivery would take, or the road that would be laid.
fn preview(painter: &Painter, projection: &Projection, scene: &Scene<'_>, choice: Choice, colour: Color32) {
    let (game, board) = (scene.game(), scene.game().board());
    let is_a_walk = || match scene.play().log().last().map(|logged| &logged.event) {
        Some(&Event::Played { card, .. }) => {
            matches!(game.rules().design(card).effect, Effect::Stride { .. })
        }
        _ => false,
    };
    let walk = |to| {
        let from = scene.me().map_or(to, |me| game.players()[me.seat].cell);
        board.route(from, to, game.walls()).into_iter().map(|cell| board.site(cell)).collect()
    };
    let sites: Vec<_> = match choice {
        Choice::Move(to) => walk(to),
        Choice::Aim(Target::Cell(to)) if is_a_walk() => walk(to),
        Choice::Road { from, to } => {
            [vec![board.site(from)], board.new_road(from, to).unwrap_or_default(), vec![board.site(to)]]
                .concat()
        }
        Choice::Activate(Target::Delivery { workshop, .. }) => {
            let from = scene.me().map_or(Cell::PORTAL, |me| game.players()[me.seat].cell);
            vec![board.site(from), board.site(board.cell_of(workshop))]
        }
        _ => return,
    };
    let points: Vec<Pos2> = sites.into_iter().map(|site| projection.site(site)).collect();
    for (breadth, colour) in [(6.0, INK), (3.0, colour)] {
        for &ends in points.array_windows() {
            painter.line_segment(ends, Stroke::new(breadth * projection.zoom, colour));
        }
        for &point in &points {
            painter.circle_filled(point, (breadth / 2.0 + 1.5) * projection.zoom, colour);
        }
    }
}

fn pawns(painter: &Painter, projection: &Projection, scene: &Scene<'_>) {
    let (game, board) = (scene.game(), scene.game().board());
    let place = |cell| projection.layout.place(board.site(cell));
    for (seat, player) in game.players().each().filter(|(_, player)| player.fate == Fate::Dead) {
        let grave = projection.point(place(player.cell) + vec2(-20.0 + 4.0 * f32::from(seat.0), -20.0));
        style::TOMBSTONE.paint_at(
            painter,
            grave,
            17.0 * projection.zoom,
            darker(scene.pawn(seat).colour(), 0.2),
        );
    }
    for (seat, player) in game.players().each().filter(|(_, player)| player.is_playing()) {
        let company: Vec<Seat> = standing_on(scene, player.cell).collect();
        let rank = company.iter().position(|&other| other == seat).unwrap_or(0) as f32
            - (company.len() - 1) as f32 / 2.0;
        // Pawns in a workshop or on the Portal stand around its foot, so that they do not hide it.
        let ring = radius_of(scene, projection, player.cell);
        let pitch = if player.cell == Cell::PORTAL { 22.0 } else { (66.0 / company.len() as f32).min(22.0) };
        let aside = if ring > projection.layout.stone() {
            Vec2::angled(TAU / 4.0 - rank * pitch / (ring + 6.0)) * (ring + 6.0)
        } else {
            vec2(rank * 13.0, -3.0)
        };
        let way: Vec<Pos2> = last_walk(scene, seat).into_iter().map(place).collect();
        let centre = projection.point(motion::slide_along(
            painter.ctx(),
            ("portal-pawn", seat),
            &way,
            place(player.cell) + aside,
        ));
        let size = PAWN * projection.zoom;
        if game.turn().is_some_and(|turn| turn.seat == seat) {
            halo(painter, centre, size * 1.4, PARCHMENT);
            painter.circle_stroke(centre, size * 0.62, Stroke::new(2.0, PARCHMENT));
        }
        scene.pawn(seat).piece(painter, centre, size, Some(roster::figure(scene, seat)));
        if game.saviour() == Some(seat) {
            paint::token(painter, centre + vec2(-0.7, 0.2) * size, size * 0.6, style::HALO, BLESSED);
        }
        if game.is_watched(seat) {
            paint::token(painter, centre + vec2(-0.7, 0.2) * size, size * 0.6, icons::EYE, BAD);
        }
        if let Some(load) = player.load {
            let scale = if matches!(load, Piece::Portal(_)) { 0.72 } else { 0.6 };
            paint::token(
                painter,
                centre + vec2(0.72, 0.2) * size,
                size * scale,
                style::piece(load),
                style::piece_colour(load),
            );
        }
    }
}

/// The cells that a player passed on the way to where he is, if he has only just walked there.
fn last_walk(scene: &Scene<'_>, walker: Seat) -> Vec<Cell> {
    let game = scene.game();
    let route = |event: &Event| match *event {
        Event::Walked { seat, from, to } if seat == walker => {
            Some(game.board().route(from, to, game.walls()))
        }
        Event::Flew { seat, .. } if seat == walker => Some(Vec::new()),
        _ => None,
    };
    let cells =
        scene.play().log().iter().rev().take(4).find_map(|logged| route(&logged.event)).unwrap_or_default();
    cells.get(1..cells.len().saturating_sub(1)).unwrap_or_default().to_vec()
}
