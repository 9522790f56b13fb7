//! The content file as it is written.

use super::{Space, Spot};
use crate::content::Label;
use serde::Deserialize;

/// A convent, its cards and its house numbers, not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub(super) rounds: u8,
    pub(super) catches: [u8; 6],
    pub(super) sight: u8,
    pub(super) hush: Hush,
    #[serde(default = "default_grace")]
    pub(super) grace: u8,
    #[serde(default)]
    pub(super) head_start: [Vec<u8>; 6],
    #[serde(default)]
    pub(super) cells_by_lot: bool,
    pub(super) plan: String,
    pub(super) cells: [Space; 6],
    pub(super) chamber: Space,
    pub(super) rooms: Vec<Room>,
    pub(super) wishes: Vec<Wish>,
    pub(super) routes: Vec<Route>,
    pub(super) priory: Option<Priory>,
}

/// The grace of a file that does not name it. Stored records depend on this number.
fn default_grace() -> u8 {
    7
}

/// The second board. Its keys mean what they do in [`Content`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Priory {
    catches: [u8; 6],
    #[serde(default)]
    head_start: [Vec<u8>; 6],
    #[serde(default)]
    cells_by_lot: bool,
    plan: String,
    cells: [Space; 6],
    chamber: Space,
    rooms: Vec<Room>,
    wishes: Vec<Wish>,
    routes: Vec<Route>,
}

impl Content {
    /// The second board, with the numbers that both boards share.
    pub(super) fn on(&self, priory: Priory) -> Self {
        let Self { rounds, sight, hush, grace, .. } = *self;
        let Priory { catches, head_start, cells_by_lot, plan, cells, chamber, rooms, wishes, routes } =
            priory;
        Self {
            rounds,
            catches,
            sight,
            hush,
            grace,
            head_start,
            cells_by_lot,
            plan,
            cells,
            chamber,
            rooms,
            wishes,
            routes,
            priory: None,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hush {
    pub still: u8,
    pub sneak: u8,
    pub walk: u8,
    pub run: u8,
}

/// A named part of the convent.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// What it is called.
    pub name: Label,
    /// What sort of place it is.
    pub kind: RoomKind,
    /// The tiles that the room covers. There is at least one area.
    pub areas: Vec<Area>,
}

/// What sort of place a room is, which decides how its floor looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    Corridor,
    Garden,
    Chapel,
    Hall,
    Yard,
    Room,
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, Hash, Deserialize)]
#[serde(from = "[u8; 4]")]
pub struct Area {
    /// Its upper left tile.
    pub first: Spot,
    /// Its lower right tile.
    pub last: Spot,
}

impl From<[u8; 4]> for Area {
    fn from(numbers: [u8; 4]) -> Self {
        let [x, y, width, height] = numbers.map(i16::from);
        Self { first: Spot { x, y }, last: Spot { x: x + width - 1, y: y + height - 1 } }
    }
}

impl Area {
    pub(super) fn contains(self, spot: Spot) -> bool {
        (self.first.x..=self.last.x).contains(&spot.x) && (self.first.y..=self.last.y).contains(&spot.y)
    }
}

/// A wish card.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    /// The wish's name.
    pub name: Label,
    /// Its picture.
    pub icon: WishIcon,
    /// Where her key lies.
    pub key: Space,
    /// Where the wish lies.
    pub space: Space,
}

/// The pictures that a wish can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WishIcon {
    Book,
    Letter,
    Cards,
    Flask,
    Cake,
    Perfume,
    Spyglass,
    Mirror,
}

/// A route card.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// What it is called.
    pub name: Label,
    /// Its spaces in order: at least two, and none twice.
    pub spaces: Vec<Space>,
}

impl Route {
    /// Where it starts.
    pub fn start(&self) -> Space {
        self.spaces[0]
    }

    /// Where it ends.
    pub fn end(&self) -> Space {
        self.spaces[self.spaces.len() - 1]
    }

    /// The rest of the route from `space` on, including that space. It is empty if the space is not on the
    /// route.
    pub fn ahead_of(&self, space: Space) -> &[Space] {
        self.spaces.iter().position(|&on| on == space).map_or(&[], |place| &self.spaces[place..])
    }
}
