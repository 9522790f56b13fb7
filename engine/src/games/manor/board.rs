//! The house: its squares, doors and passages, and how far things are from each other.

use super::Room;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

/// The most squares across a map, and down it.
pub(super) const LARGEST: Square = Square { x: 32, y: 24 };

/// The cost in steps of a whole turn, and of the rest of a turn when a move is cut short.
const TURN: u8 = 7;
const STOP: u8 = 4;

/// A square of the map, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Square {
    /// Its column.
    pub x: u8,
    /// Its row.
    pub y: u8,
}

/// Where a pawn can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(align(4))]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// On a square of corridor.
    Square(Square),
    /// In a room.
    Room(Room),
    /// At the pool.
    Pool,
}

impl Spot {
    /// The room, if it is one.
    pub fn room(self) -> Option<Room> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    /// Whether it is a room or the pool.
    pub fn is_place(self) -> bool {
        !matches!(self, Self::Square(_))
    }
}

/// What is drawn on a square of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not part of the house.
    Outside,
    /// Plain corridor.
    Corridor,
    /// Corridor with a "?".
    Intrigue,
    /// Corridor with a door to the square beside it.
    Doorway(Square),
    /// Part of a room, or of the pool.
    Inside(Spot),
}

/// A spot that a walk gets to.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub spot: Spot,
    pub steps: u8,
    /// The index of the previous spot in the walk's list.
    pub after: u16,
}

/// A checked map.
pub struct Board {
    size: Square,
    tiles: Vec<Tile>,
    /// For each room, where its passage leads.
    passages: Vec<Option<Room>>,
    /// For each place, its first and last square.
    corners: Vec<Option<[Square; 2]>>,
    /// For each spot, those that are one step away.
    neighbours: Vec<Vec<Spot>>,
    /// For each spot, the indices of the spots that a move can go on to, padded with its own index.
    onward: Vec<[u16; 4]>,
    /// Each spot, by its number.
    spots: Vec<Spot>,
    /// For each place, its distance from each spot.
    distances: Vec<Vec<u8>>,
}

impl Board {
    /// Every doorway of `tiles` must face a room or the pool.
    pub(super) fn new(size: Square, tiles: Vec<Tile>, passages: Vec<Option<Room>>) -> Self {
        let mut board = Self {
            size,
            tiles,
            passages,
            corners: Vec::new(),
            neighbours: Vec::new(),
            onward: Vec::new(),
            spots: Vec::new(),
            distances: Vec::new(),
        };
        let mut neighbours = vec![Vec::new(); board.index(Spot::Pool) + 1];
        for square in board.squares().filter(|&square| board.is_corridor(square)) {
            let here = Spot::Square(square);
            if let Tile::Doorway(facing) = board.tile(square)
                && let Tile::Inside(place) = board.tile(facing)
            {
                neighbours[board.index(here)].push(place);
                neighbours[board.index(place)].push(here);
            }
            let beside = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(|way| square.towards(way));
            neighbours[board.index(here)].extend(beside.filter(|&s| board.is_corridor(s)).map(Spot::Square));
        }
        board.neighbours = neighbours;
        board.spots = board.squares().map(Spot::Square).chain(board.places()).collect();
        board.onward = board.spots.iter().map(|&spot| board.onward_from(spot)).collect();
        let corners = |place| {
            let mut inside = board.squares().filter(|&square| board.tile(square) == Tile::Inside(place));
            inside.next().map(|first| [first, inside.last().unwrap_or(first)])
        };
        board.corners = board.places().map(corners).collect();
        board.distances = board.places().map(|place| board.distances_to(place)).collect();
        board
    }

    /// How many squares there are across, and down.
    pub fn size(&self) -> Square {
        self.size
    }

    /// Every square of the map, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let Square { x: width, y: height } = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| Square { x, y }))
    }

    /// Every room, and then the pool.
    pub fn places(&self) -> impl Iterator<Item = Spot> + use<> {
        (0..self.passages.len() as u8).map(|room| Spot::Room(Room(room))).chain([Spot::Pool])
    }

    /// What is drawn on a square, which may be off the map.
    pub fn tile(&self, square: Square) -> Tile {
        let on_map = square.x < self.size.x && square.y < self.size.y;
        if on_map { self.tiles[self.index(Spot::Square(square))] } else { Tile::Outside }
    }

    /// Whether a pawn can stand on the square.
    pub fn is_corridor(&self, square: Square) -> bool {
        matches!(self.tile(square), Tile::Corridor | Tile::Intrigue | Tile::Doorway(_))
    }

    /// Whether the spot is a "?" square.
    pub fn is_intrigue(&self, spot: Spot) -> bool {
        matches!(spot, Spot::Square(square) if self.tile(square) == Tile::Intrigue)
    }

    /// The top left and the bottom right square of a room, or of the pool.
    pub fn corners(&self, place: Spot) -> Option<[Square; 2]> {
        let at = self.places().position(|known| known == place)?;
        self.corners[at]
    }

    /// Where a room's secret passage leads.
    pub fn passage(&self, room: Room) -> Option<Room> {
        *self.passages.get(room.index())?
    }

    pub(super) fn neighbours(&self, spot: Spot) -> &[Spot] {
        &self.neighbours[self.index(spot)]
    }

    /// The steps from `spot` to `place` in an empty house, with more for each stop on the way.
    pub(super) fn distance(&self, spot: Spot, place: Spot) -> u8 {
        self.distances[self.index(place) - self.tiles.len()][self.index(spot)]
    }

    /// Every spot within `steps`, nearest first, starting with `from` itself.
    pub(super) fn walk(&self, from: Spot, steps: u8, shut: impl IntoIterator<Item = Spot>) -> Vec<Reached> {
        const SPOTS: usize = (LARGEST.x as usize * LARGEST.y as usize + 16).next_power_of_two();
        let mut closed = [false; SPOTS];
        closed[self.index(from)] = true;
        for spot in shut {
            closed[self.index(spot)] = true;
        }
        // Each entry holds a spot's index, and the position of the previous spot in the result.
        let (mut queue, mut end) = ([(0, 0); SPOTS], 0);
        // The processor cannot predict whether a spot is new, so the queue grows without a branch.
        let mut enter = |queue: &mut [_; SPOTS], end: &mut usize, number: u16, after: usize| {
            queue[*end % SPOTS] = (number, after as u16);
            *end += usize::from(!std::mem::replace(&mut closed[usize::from(number) % SPOTS], true));
        };
        if steps > 0 {
            for &beside in self.neighbours(from) {
                enter(&mut queue, &mut end, self.index(beside) as u16, 0);
            }
        }
        let mut reached = Vec::with_capacity(128);
        reached.push(Reached { spot: from, steps: 0, after: 0 });
        while let Some(&(number, after)) = queue[..end].get(reached.len() - 1) {
            let taken = reached[usize::from(after)].steps + 1;
            if taken < steps {
                for next in self.onward[usize::from(number)] {
                    enter(&mut queue, &mut end, next, reached.len());
                }
            }
            reached.push(Reached { spot: self.spots[usize::from(number)], steps: taken, after });
        }
        reached
    }

    fn onward_from(&self, spot: Spot) -> [u16; 4] {
        let ways = if self.stops(spot) { &[] } else { self.neighbours(spot) };
        std::array::from_fn(|way| self.index(*ways.get(way).unwrap_or(&spot)) as u16)
    }

    /// Whether a move ends on reaching the spot.
    fn stops(&self, spot: Spot) -> bool {
        spot.is_place() || self.is_intrigue(spot)
    }

    fn distances_to(&self, place: Spot) -> Vec<u8> {
        let mut distances = vec![u8::MAX; self.neighbours.len()];
        distances[self.index(place)] = 0;
        let mut changed = VecDeque::from([place]);
        while let Some(spot) = changed.pop_front() {
            let step = if spot != place && self.stops(spot) { 1 + STOP } else { 1 };
            let passage = spot.room().and_then(|room| self.passage(room)).map(|far| (Spot::Room(far), TURN));
            for (before, cost) in self.neighbours(spot).iter().map(|&before| (before, step)).chain(passage) {
                let distance = distances[self.index(spot)].saturating_add(cost);
                if distance < distances[self.index(before)] {
                    distances[self.index(before)] = distance;
                    changed.push_back(before);
                }
            }
        }
        distances
    }

    fn index(&self, spot: Spot) -> usize {
        match spot {
            Spot::Square(Square { x, y }) => usize::from(y) * usize::from(self.size.x) + usize::from(x),
            Spot::Room(room) => self.tiles.len() + room.index(),
            Spot::Pool => self.tiles.len() + self.passages.len(),
        }
    }
}

/// The other fields are derived from these, so the hash leaves them out.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.tiles, &self.passages).hash(state);
    }
}

impl Square {
    /// The square that many columns to the right and rows down.
    pub fn towards(self, (right, down): (i8, i8)) -> Option<Self> {
        Some(Self { x: self.x.checked_add_signed(right)?, y: self.y.checked_add_signed(down)? })
    }
}
