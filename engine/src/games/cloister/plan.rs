//! The convent's floor plan, read from its drawing.

use super::space::{PerSpace, Space};
use crate::content::Mistake;
use crate::{Text, text};
use serde::Serialize;

/// The most columns, and the most rows, that a plan may have.
const MOST_TILES: usize = 32;

/// A tile's place in the plan, counted from the upper left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
}

impl Spot {
    /// The next tile in that direction.
    pub fn toward(self, heading: Heading) -> Self {
        let (right, down) = heading.offset();
        Self { x: self.x + right, y: self.y + down }
    }
}

/// A direction on the plan. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// How many tiles to the right, and how many down, one step goes.
    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// What stands on a tile that is no space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Furniture {
    Altar,
    Bed,
    Bell,
    Cask,
    Chest,
    Desk,
    Flowers,
    Oven,
    Pew,
    Shelves,
    Statue,
    Table,
    Tree,
    Tub,
    Well,
}

impl Furniture {
    fn read(code: &str) -> Option<Self> {
        Some(match code {
            "alt" => Self::Altar,
            "bed" => Self::Bed,
            "bel" => Self::Bell,
            "csk" => Self::Cask,
            "chs" => Self::Chest,
            "dsk" => Self::Desk,
            "flw" => Self::Flowers,
            "ovn" => Self::Oven,
            "pew" => Self::Pew,
            "shf" => Self::Shelves,
            "sta" => Self::Statue,
            "tbl" => Self::Table,
            "tre" => Self::Tree,
            "tub" => Self::Tub,
            "wel" => Self::Well,
            _ => return None,
        })
    }

    /// Whether it hides what is behind it.
    pub(super) fn is_tall(self) -> bool {
        matches!(self, Self::Bell | Self::Oven | Self::Shelves | Self::Statue | Self::Tree)
    }
}

/// One square of the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// No part of the convent.
    Outside,
    /// A place to stand.
    Space(Space),
    /// Something to walk around.
    Furniture(Furniture),
}

/// The boundary between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Nothing is in the way.
    Open,
    /// A balustrade blocks movement, but not sight.
    Balustrade,
    /// A door blocks sight, but not movement.
    Door,
    /// A door that takes a key.
    Lock,
    /// A wall blocks both movement and sight.
    Wall,
}

impl Edge {
    fn read(drawn: &str) -> Option<Self> {
        Some(match drawn.trim() {
            "" => Self::Open,
            ":" | "..." => Self::Balustrade,
            "D" | "-D-" => Self::Door,
            "L" | "-L-" => Self::Lock,
            "|" | "---" => Self::Wall,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
struct Square {
    tile: Tile,
    north: Edge,
    west: Edge,
}

/// The floor plan: a grid of tiles, and the edges between them.
pub struct Plan {
    /// The grid has one more row and column than the plan, to hold the south and east edges.
    squares: Vec<Vec<Square>>,
    spots: PerSpace<Spot>,
}

impl Plan {
    pub(super) fn read(drawing: &str) -> Result<Self, Mistake> {
        let lines: Vec<&str> = drawing.trim_end().lines().map(str::trim_end).collect();
        let columns = lines.iter().map(|line| line.len() / 4).max().unwrap_or(0);
        let rows = lines.len() / 2;
        Mistake::unless(drawing.is_ascii(), "plan", text!("cloister-wants-ascii"))?;
        let size = text!("cloister-wants-size", most = MOST_TILES);
        Mistake::unless(columns.max(rows) <= MOST_TILES, "plan", size)?;

        let mut plan = Self { squares: Vec::new(), spots: PerSpace::filled(Spot { x: -1, y: -1 }) };
        for y in 0..=rows {
            let row = (0..=columns).map(|x| read_square(&lines, x, y));
            plan.squares.push(row.collect::<Result<_, _>>()?);
        }
        let each_once = |space: Space, id| text!(id, most = Space::COUNT, space = space);
        for spot in plan.spots() {
            if let Tile::Space(space) = plan.tile(spot) {
                Mistake::unless(
                    plan.spots[space].x < 0,
                    "plan",
                    each_once(space, "cloister-wants-no-repeat"),
                )?;
                plan.spots[space] = spot;
            }
        }
        match Space::all().find(|&space| plan.spots[space].x < 0) {
            Some(space) => Err(Mistake::new("plan", each_once(space, "cloister-wants-no-gap"))),
            None => Ok(plan),
        }
    }

    /// How many columns of tiles it has.
    pub fn width(&self) -> i16 {
        self.squares[0].len() as i16 - 1
    }

    /// How many rows of tiles it has.
    pub fn height(&self) -> i16 {
        self.squares.len() as i16 - 1
    }

    /// The place of every tile, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Spot { x, y }))
    }

    /// Where a space lies.
    pub fn spot(&self, space: Space) -> Spot {
        self.spots[space]
    }

    /// What is at a place, which may lie beyond the plan.
    pub fn tile(&self, spot: Spot) -> Tile {
        self.square(spot).map_or(Tile::Outside, |square| square.tile)
    }

    /// The space at a place, if there is one.
    pub fn space_at(&self, spot: Spot) -> Option<Space> {
        match self.tile(spot) {
            Tile::Space(space) => Some(space),
            _ => None,
        }
    }

    /// What is on that side of a tile.
    pub fn edge(&self, spot: Spot, side: Heading) -> Edge {
        let edge = match side {
            Heading::North => self.square(spot).map(|square| square.north),
            Heading::West => self.square(spot).map(|square| square.west),
            Heading::South => self.square(spot.toward(side)).map(|square| square.north),
            Heading::East => self.square(spot.toward(side)).map(|square| square.west),
        };
        edge.unwrap_or(Edge::Open)
    }

    /// The direction from a space to one that touches it.
    pub fn heading(&self, from: Space, to: Space) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.spot(from).toward(heading) == self.spot(to))
    }

    fn square(&self, spot: Spot) -> Option<&Square> {
        self.squares.get(usize::try_from(spot.y).ok()?)?.get(usize::try_from(spot.x).ok()?)
    }
}

fn read_square(lines: &[&str], x: usize, y: usize) -> Result<Square, Mistake> {
    fn read<T>(
        lines: &[&str],
        (line, start, width): (usize, usize, usize),
        what: Text,
        meaning: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Mistake> {
        let rest = lines.get(line).and_then(|line| line.get(start..)).unwrap_or("");
        let drawn = &rest[..width.min(rest.len())];
        meaning(drawn).ok_or_else(|| {
            let expected =
                text!("cloister-wants-in-plan", what = what, line = line + 1, character = start + 1);
            Mistake::new("plan", expected).found(format!("{drawn:?}"))
        })
    }

    let tile = |drawn: &str| match drawn.trim() {
        "" => Some(Tile::Outside),
        code => code
            .parse()
            .ok()
            .and_then(Space::new)
            .map(Tile::Space)
            .or(Furniture::read(code).map(Tile::Furniture)),
    };
    Ok(Square {
        north: read(lines, (2 * y, 4 * x + 1, 3), text!("cloister-wants-north-edge"), Edge::read)?,
        west: read(lines, (2 * y + 1, 4 * x, 1), text!("cloister-wants-west-edge"), Edge::read)?,
        tile: read(
            lines,
            (2 * y + 1, 4 * x + 1, 3),
            text!("cloister-wants-tile", most = Space::COUNT),
            tile,
        )?,
    })
}
