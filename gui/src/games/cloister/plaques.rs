//! Draws the rooms' names. They lie on the lines between tiles, where no piece stands, and move aside when a
//! piece comes too near.

use super::Scene;
use super::figures::place_of;
use super::map::Map;
use crate::widgets::theme::{INK, PARCHMENT};
use crate::widgets::{TextLabel, motion};
use egui::{Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use waxseal_engine::games::cloister::{Convent, Edge, Heading, Spaces, Spot};

/// A plaque's height, in tiles.
const HEIGHT: f32 = 0.3;
/// How far a plaque is lifted above its line, in tiles. This keeps the numbers below it visible.
const LIFT: f32 = 0.04;

pub(super) fn paint(map: Map<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    let novices = game.novices().iter().filter_map(|novice| place_of(scene, novice));
    let pieces: Spaces = novices.chain(game.guards().map(|patrol| patrol.at)).collect();
    for (number, room) in map.convent.rooms().iter().enumerate() {
        let (first, last) = (room.areas[0].first, room.areas[0].last);
        let name = TextLabel::title(scene.say(&room.name.text()), (0.28 * map.tile).round());
        let width = ((name.width(map.painter) + 10.0) / map.tile).min(f32::from(last.x - first.x) + 1.3);
        let centre = map.at(motion::slide(
            map.painter.ctx(),
            ("plaque", number),
            place(map.convent, first, last, width, pieces),
        ));
        let plaque = Rect::from_center_size(centre, vec2(width, HEIGHT) * map.tile);
        let edge = Stroke::new(1.0, PARCHMENT.gamma_multiply(0.2));
        map.painter.rect(plaque, 4, INK.gamma_multiply(0.82), edge, StrokeKind::Outside);
        name.fit(map.painter, plaque);
    }
}

/// Finds the centre for a plaque `width` tiles wide in the area between two corners. The best place hides no
/// door, touches no piece, crosses the fewest ways, and is inside the area.
fn place(convent: &Convent, first: Spot, last: Spot, width: f32, pieces: Spaces) -> Pos2 {
    let plan = convent.plan();
    let (left, right) = (f32::from(first.x), f32::from(last.x + 1));
    let in_the_way =
        |x, y| plan.space_at(Spot { x, y }).map_or(0, |space| if pieces.contains(space) { 60 } else { 2 });
    let cost = |at: &Pos2| {
        let y = at.y as i16;
        let under = (first.x..=last.x).filter(|&x| (f32::from(x) + 0.5 - at.x).abs() < width / 2.0 + 0.3);
        let hidden = under.map(|x| match plan.edge(Spot { x, y }, Heading::North) {
            Edge::Door | Edge::Lock => 100,
            _ => in_the_way(x, y - 1) + in_the_way(x, y),
        });
        let off_centre = (2.0 * at.x - left - right).abs() as i32;
        hidden.sum::<i32>() + 3 * off_centre + if y > last.y { 50 } else { i32::from(last.y - y) }
    };
    let slack = ((right - left - width) / 2.0 - 0.07).max(0.0);
    let across = [0.0, -0.5, 0.5, -1.0, 1.0].map(|side| (left + right) / 2.0 + side * slack);
    let places = (first.y + 1..=last.y + 1).flat_map(|y| across.map(|x| pos2(x, y.into())));
    places.min_by_key(cost).unwrap_or_default() - vec2(0.0, LIFT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::harness::TableHarness;
    use waxseal_engine::games::cloister::{Cloister, Space};

    #[test]
    fn a_name_is_clear_of_the_middle_of_every_space_and_lies_in_its_room() {
        let tables = ["convent", "priory"].map(|board| {
            let setup = waxseal_engine::Setup::plain::<Cloister>(2).with("board", board);
            TableHarness::<super::super::CloisterView>::with(&setup, 1)
        });
        let convents = tables.iter().map(|table| table.play().game().convent());
        let rooms =
            convents.flat_map(|convent| convent.rooms().iter().map(move |room| (convent, room.areas[0])));
        for (convent, area) in rooms {
            let plaque = Rect::from_center_size(
                place(convent, area.first, area.last, 1.6, Spaces::default()),
                vec2(1.6, HEIGHT),
            );
            let middle = |space| super::super::map::corner(convent.plan().spot(space)) + vec2(0.5, 0.5);
            assert!(Space::all().all(|space| plaque.distance_to_pos(middle(space)) > 0.3));
            assert!(plaque.left() > area.first.x.into() && plaque.right() < (area.last.x + 1).into());
            assert!(area.first.y == area.last.y || plaque.bottom() < (area.last.y + 1).into());
        }
    }

    #[test]
    fn a_name_makes_way_for_a_piece() {
        let table = TableHarness::<super::super::CloisterView>::new(2, 1);
        let convent = table.play().game().convent();
        let garden = convent.rooms()[0].areas[0];
        for space in Space::all() {
            let centre = place(convent, garden.first, garden.last, 1.6, Spaces::default().with(space));
            let piece = super::super::map::corner(convent.plan().spot(space)) + vec2(0.5, 0.5);
            assert!(
                Rect::from_center_size(centre, vec2(1.6, HEIGHT)).distance_to_pos(piece) > 0.43,
                "at {space}"
            );
        }
    }
}
