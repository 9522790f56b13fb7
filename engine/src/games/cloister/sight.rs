//! What a guard sees.

use super::plan::{Edge, Heading, Plan, Spot, Tile};
use super::space::{Space, Spaces};

/// The spaces in sight from `from`, for each way that a guard can face.
pub(super) fn from(plan: &Plan, from: Space, range: u8) -> [Spaces; 4] {
    let eye = plan.spot(from);
    let mut seen = [Spaces::default(); 4];
    for space in Space::all() {
        let target = plan.spot(space);
        let (right, down) = (target.x - eye.x, target.y - eye.y);
        if right * right + down * down <= i16::from(range).pow(2) && is_clear(plan, eye, target) {
            for facing in Heading::ALL {
                let ahead = facing.offset();
                if right * ahead.0 + down * ahead.1 >= 0 {
                    seen[facing as usize] = seen[facing as usize].with(space);
                }
            }
        }
    }
    seen
}

/// Follows the line between two tiles' centres, one edge at a time. Where it runs exactly through
/// a corner, it is enough that one side of the corner is clear.
fn is_clear(plan: &Plan, eye: Spot, target: Spot) -> bool {
    let across = if target.x > eye.x { Heading::East } else { Heading::West };
    let along = if target.y > eye.y { Heading::South } else { Heading::North };
    let (wide, high) = ((target.x - eye.x).abs(), (target.y - eye.y).abs());
    let mut at = eye;
    while at != target {
        let next_column = (1 + 2 * (at.x - eye.x).abs()) * high;
        let next_row = (1 + 2 * (at.y - eye.y).abs()) * wide;
        let past = |first, then| see_past(plan, see_past(plan, at, first)?, then);
        let next = match next_column.cmp(&next_row) {
            std::cmp::Ordering::Less => see_past(plan, at, across),
            std::cmp::Ordering::Greater => see_past(plan, at, along),
            std::cmp::Ordering::Equal => past(across, along).or_else(|| past(along, across)),
        };
        match next {
            Some(next) => at = next,
            None => return false,
        }
    }
    true
}

/// The next tile, if sight passes into it.
fn see_past(plan: &Plan, from: Spot, heading: Heading) -> Option<Spot> {
    let to = from.toward(heading);
    let low = match plan.tile(to) {
        Tile::Space(_) => true,
        Tile::Furniture(furniture) => !furniture.is_tall(),
        Tile::Outside => false,
    };
    (low && matches!(plan.edge(from, heading), Edge::Open | Edge::Balustrade)).then_some(to)
}
