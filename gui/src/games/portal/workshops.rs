//! The workshops: each a house on its cell, and beside it a sign with its Value token and its store.

use super::layout::{Layout, Projection, SIZE};
use super::{Scene, style};
use crate::widgets::paint::{self, Cut, darker, halo};
use crate::widgets::theme::{BAD, INK, MUTED, PARCHMENT, WAX, rgb};
use crate::widgets::{Die, Icon, TextLabel, icon};
use egui::{Color32, Id, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use waxseal_engine::games::portal::{Board, Cell, Goods, Piece, Portal, Shop, Workshop};
use waxseal_engine::{Text, text};

pub const RADIUS: f32 = 20.0;
const SIGN: Vec2 = vec2(92.0, 49.0);
const HOUSE: Icon = icon!("portal/house");

/// Describes a workshop, with one sentence for each fact.
pub fn facts(game: &Portal, workshop: &Workshop) -> Vec<Text> {
    let mut facts = vec![match workshop.tokens {
        Some(tokens) => text!("portal-view-yields", tokens = tokens.name(), broken = workshop.token_broken),
        None => text!("portal-view-face-down"),
    }];
    facts.push(text!("portal-view-store", goods = workshop.store.name(), count = workshop.store.total()));
    facts.extend(workshop.modification.map(Piece::Workshop).map(|piece| {
        text!(
            "portal-view-installed",
            piece = piece.name(),
            does = game.purpose(piece),
            broken = workshop.modification_broken
        )
    }));
    facts.extend(workshop.waiting.iter().map(|piece| text!("portal-view-waiting", piece = piece.name())));
    facts
}

pub fn paint_all(painter: &Painter, projection: &Projection, scene: &Scene<'_>) {
    let (game, board) = (scene.game(), scene.game().board());
    let key = Id::new(("portal-signs", Layout::key(board)));
    let places = painter.ctx().data_mut(|data| {
        data.get_temp_mut_or_insert_with(key, || sign_places(board, &projection.layout)).clone()
    });
    for ((shop, workshop), place) in game.workshops().zip(places) {
        let centre = projection.site(board.site(board.cell_of(shop)));
        sign(painter, projection.rect(place), centre, projection.zoom, scene, shop);
        house(painter, centre, projection.zoom, workshop);
    }
}

/// The area that a house or the Portal needs, including its tokens and pawns.
fn plot(centre: Pos2) -> Rect {
    Rect::from_min_max(centre - vec2(1.8, 1.4) * RADIUS, centre + vec2(1.8, 2.0) * RADIUS)
}

/// Finds the place for each workshop's sign that hides the least. Covering a road costs less than touching a
/// house or another sign.
fn sign_places(board: &Board, layout: &Layout) -> Vec<Rect> {
    const HEADINGS: u8 = 24;
    const SOLID: f32 = 50.0;
    let place = |cell| layout.place(board.site(cell));
    let frame = Rect::from_min_size(Pos2::ZERO, SIZE).shrink(3.0);
    let obstacle = |cell| {
        if cell == Cell::PORTAL || board.shop_at(cell).is_some() {
            (plot(place(cell)), SOLID)
        } else {
            (Rect::from_center_size(place(cell), Vec2::splat(2.4 * layout.stone())), 1.0)
        }
    };
    let ground: Vec<(Rect, f32)> = board.cells().map(obstacle).collect();
    let houses: Vec<Pos2> = board.shops().map(|shop| place(board.cell_of(shop))).collect();

    let mut signs = vec![Rect::NOTHING; houses.len()];
    // The later passes let a sign move aside for one that was placed after it.
    for (at, &house) in (0..3).flat_map(|_| houses.iter().enumerate()) {
        signs[at] = Rect::NOTHING;
        let candidate = |at: u8| {
            let heading =
                Vec2::angled(f32::from(at % HEADINGS) * std::f32::consts::TAU / f32::from(HEADINGS));
            let reach =
                (SIGN + plot(house).size()) / 2.0 + Vec2::splat(1.0 + 12.0 * f32::from(at / HEADINGS));
            let centre = plot(house).center() + heading / heading.abs().max_elem() * reach;
            Rect::from_center_size(frame.shrink2(SIGN / 2.0).clamp(centre), SIGN)
        };
        let cost = |rect: &Rect| {
            let others = ground.iter().copied().chain(signs.iter().map(|sign| (sign.expand(2.0), SOLID)));
            let hidden = others.map(|(other, weight)| (other.intersect(*rect), weight));
            let hidden = hidden.filter(|(overlap, _)| overlap.is_positive());
            (hidden.map(|(overlap, weight)| overlap.area() * weight).sum::<f32>()
                + 8.0 * rect.distance_to_pos(house)
                + rect.center().distance(house)) as i32
        };
        signs[at] = (0..6 * HEADINGS).map(candidate).min_by_key(cost).unwrap_or(frame);
    }
    signs
}

/// Draws a workshop's sign in the part of `room` that is nearest to `house`.
fn sign(painter: &Painter, room: Rect, house: Pos2, zoom: f32, scene: &Scene<'_>, shop: Shop) {
    let (game, workshop) = (scene.game(), scene.game().workshop(shop));
    // With everything open, the tokens that nobody has turned up show too.
    let dealt = workshop.dealt.map(|card| scene.face(card));
    let tokens = workshop.tokens.or(dealt[0].zip(dealt[1]).map(|faces| game.rules().tokens(faces.into())));
    let rows = 1 + u8::from(tokens.is_some()) + u8::from(workshop.store != Goods::NONE);
    let row = 15.0 * zoom;
    let size = vec2(room.width(), f32::from(rows) * row + 4.0 * zoom);
    let slack = Rect::from_center_size(room.center(), (room.size() - size).max(Vec2::ZERO));
    let mut rect = Rect::from_center_size(slack.clamp(house), size);
    for (breadth, colour) in [(4.0, INK), (1.6, PARCHMENT)] {
        painter.line_segment([house, rect.shrink(4.0).clamp(house)], Stroke::new(breadth * zoom, colour));
    }
    paint::shadow(painter, rect, 5.0, 3.0);
    painter.rect(rect, 5, INK.gamma_multiply(0.92), Stroke::new(1.0, rgb(0x6D6553)), StrokeKind::Inside);
    rect = rect.shrink(2.0 * zoom);

    let ink = if workshop.tokens.is_some() { PARCHMENT } else { MUTED };
    TextLabel::title(scene.say(&shop.name()), (13.0 * zoom).round())
        .colour(ink)
        .fit(painter, rect.cut_top(row, 0.0));
    if let Some(tokens) = tokens {
        let faces: Vec<u8> = tokens.value.faces().collect();
        let mut places =
            paint::row(rect.cut_top(row, 0.0), faces.len() + 1, Vec2::splat(13.0 * zoom), 2.5 * zoom);
        let (icon, colour) = style::resource(tokens.resource);
        for (pips, place) in faces.into_iter().zip(&mut places) {
            Die::Pips(pips).paint(painter, place.center(), place.width());
        }
        for place in places {
            icon.paint(painter, place, if workshop.token_broken { BAD } else { colour });
        }
    }
    let size = 13.0 * zoom;
    let left = rect.center().x - size * style::GOODS_PITCH * workshop.store.kinds().count() as f32 / 2.0;
    style::goods(painter, pos2(left, rect.center().y + zoom), size, workshop.store);
}

fn house(painter: &Painter, centre: Pos2, zoom: f32, workshop: &Workshop) {
    let radius = RADIUS * zoom;
    let lit = workshop.working().map(|tokens| style::resource(tokens.resource).1);
    halo(
        painter,
        centre,
        radius * 2.2,
        lit.map_or(Color32::from_black_alpha(160), |colour| colour.gamma_multiply(0.4)),
    );
    painter.circle(centre, radius - zoom, rgb(0x4A4133), Stroke::new(1.5, rgb(0x2A251C)));
    let shade = if workshop.tokens.is_some() { Color32::WHITE } else { rgb(0x8C93A3) };
    HOUSE.paint_at(painter, centre - vec2(0.0, 4.0 * zoom), radius * 2.15, shade);

    let (emblem, size) = (centre + vec2(0.0, 2.5 * zoom), 19.0 * zoom);
    match workshop.tokens {
        Some(tokens) => {
            let (icon, colour) = style::resource(tokens.resource);
            paint::token(painter, emblem, size, icon, lit.unwrap_or(darker(colour, 0.45)));
            broken(painter, emblem, size, workshop.token_broken);
        }
        None => {
            painter.circle(emblem, size / 2.0, WAX, Stroke::new(1.0, darker(WAX, 0.5)));
            TextLabel::title("?", (15.0 * zoom).round()).at(painter, emblem);
        }
    }
    if let Some(piece) = workshop.modification.map(Piece::Workshop) {
        let corner = centre + vec2(0.9, -0.8) * radius;
        paint::token(painter, corner, size, style::piece(piece), PARCHMENT);
        broken(painter, corner, size, workshop.modification_broken);
    }
    for (at, &piece) in workshop.waiting.iter().enumerate() {
        let corner = centre + vec2(-0.95, -0.8 + 0.5 * at as f32) * radius;
        halo(painter, corner, size * 1.1, style::piece_colour(piece));
        paint::token(painter, corner, size * 1.1, style::piece(piece), style::piece_colour(piece));
    }
}

/// Strikes a token through if it is broken.
fn broken(painter: &Painter, centre: Pos2, size: f32, is_broken: bool) {
    if is_broken {
        for (breadth, colour) in [(0.26, INK), (0.14, rgb(0xFF5B4A))] {
            for arm in [vec2(0.45, 0.45), vec2(0.45, -0.45)] {
                painter.line_segment(
                    [centre - arm * size, centre + arm * size],
                    Stroke::new(size * breadth, colour),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::{Luck, Referee, Setup};

    #[test]
    fn no_sign_touches_a_house_or_another_sign() {
        for (seats, seed) in (4..=7).flat_map(|seats| (0..12).map(move |seed| (seats, seed))) {
            let referee = Referee::<Portal>::new(&Setup::plain::<Portal>(seats), Luck::seeded(seed)).unwrap();
            let board = referee.game().board();
            let layout = Layout::of(board);
            let signs = sign_places(board, &layout);
            let cells = board.shops().map(|shop| board.cell_of(shop)).chain([Cell::PORTAL]);
            let house =
                |cell| Rect::from_center_size(layout.place(board.site(cell)), Vec2::splat(2.5 * RADIUS));
            let houses: Vec<Rect> = cells.map(house).collect();
            let frame = Rect::from_min_size(Pos2::ZERO, SIZE);
            assert!(houses.iter().all(|house| frame.contains_rect(plot(house.center()))));
            for (at, sign) in signs.iter().enumerate() {
                let touched = houses.iter().chain(&signs[..at]).find(|other| other.intersects(*sign));
                assert_eq!(touched, None, "sign {at} at {seats} seats, seed {seed}");
            }
        }
    }
}
