//! Builds the static parts of the convent as two SVG pictures.

use super::map::MARGIN;
use waxseal_engine::games::cloister::{Convent, Edge, Heading, RoomKind, Spot, Tile};

/// A tile's side in the picture's units.
const TILE: i16 = 48;

/// The SVG of the floors. The lantern light is drawn over it.
pub(super) fn floors(convent: &Convent) -> String {
    let plan = convent.plan();
    let (mut floors, mut grid) = (String::new(), String::new());
    for spot in plan.spots().filter(|&spot| plan.tile(spot) != Tile::Outside) {
        let kind = convent.room_at(spot).map_or(RoomKind::Corridor, |room| room.kind);
        let square = format!("M{} {}h{TILE}v{TILE}h-{TILE}z", spot.x * TILE, spot.y * TILE);
        floors += &format!(r#"<path d="{square}" fill="url(#{kind:?})" shape-rendering="crispEdges"/>"#);
        match plan.tile(spot) {
            Tile::Space(_) => grid += &square,
            _ => floors += &format!(r##"<path d="{square}" fill="#0b0912" opacity=".3"/>"##),
        }
    }
    picture(convent, &(floors + &stroke(&grid, "#14111c", 1.3, 0.7, 0.0)))
}

/// The SVG of the furniture, walls and doors. It is drawn over the lantern light.
pub(super) fn building(convent: &Convent) -> String {
    let plan = convent.plan();
    let furniture = plan.spots().filter_map(|spot| {
        let piece = match plan.tile(spot) {
            Tile::Furniture(piece) => format!("{piece:?}"),
            Tile::Space(space) if convent.cells().contains(space) => "Cot".to_owned(),
            _ => return None,
        };
        Some(format!(r##"<use href="#{piece}" x="{}" y="{}"/>"##, spot.x * TILE, spot.y * TILE))
    });
    let (walls, fittings) = edges(convent);
    let shade = [18.0, 14.0, 10.0].map(|width| stroke(&walls, "#0b0912", width, 0.17, 2.0));
    let courses = [("#1a1420", 8.0, 0.0), ("#8f8172", 5.6, 0.0), ("#d3c4a6", 3.6, -0.7)];
    let stone = courses.map(|(colour, width, drop)| stroke(&walls, colour, width, 1.0, drop));
    picture(convent, &shade.into_iter().chain(furniture).chain(stone).chain([fittings]).collect::<String>())
}

fn picture(convent: &Convent, body: &str) -> String {
    let (plan, margin) = (convent.plan(), MARGIN * f32::from(TILE));
    let [width, height] = [plan.width(), plan.height()].map(|tiles| f32::from(tiles * TILE) + 2.0 * margin);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {width} {height}">{}{body}</svg>"#,
        include_str!("furnishings.svg")
    )
}

/// An SVG line along `path`, shifted down by `drop` and half as far to the right.
fn stroke(path: &str, colour: &str, width: f32, opacity: f32, drop: f32) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"
        stroke-linecap="square" transform="translate({} {drop})"/>"#,
        drop / 2.0
    )
}

/// Returns the SVG path of the walls and door posts, and the SVG of the doors and balustrades.
fn edges(convent: &Convent) -> (String, String) {
    let plan = convent.plan();
    let (mut walls, mut fittings) = (String::new(), String::new());
    for (y, x) in (0..=plan.height()).flat_map(|y| (0..=plan.width()).map(move |x| (y, x))) {
        for (side, along, turn) in [(Heading::North, 'h', 0), (Heading::West, 'v', 90)] {
            let edge = plan.edge(Spot { x, y }, side);
            let (x, y) = (x * TILE, y * TILE);
            let gap = if along == 'h' { "m34 0" } else { "m0 34" };
            match edge {
                Edge::Wall => walls += &format!("M{x} {y}{along}{TILE}"),
                Edge::Door | Edge::Lock => walls += &format!("M{x} {y}{along}7{gap}{along}7"),
                Edge::Open | Edge::Balustrade => {}
            }
            if !matches!(edge, Edge::Wall | Edge::Open) {
                fittings +=
                    &format!(r##"<use href="#{edge:?}" transform="translate({x} {y}) rotate({turn})"/>"##);
            }
        }
    }
    (walls, fittings)
}
