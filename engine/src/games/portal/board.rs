//! The cells, and the roads between them.
//!
//! Cells lie on a lattice of triangles and roads join only neighbouring sites, so no two roads can
//! cross and no two cells overlap.

use serde::{Deserialize, Serialize};

/// A place where a player can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u8);

impl Cell {
    /// The Portal, in the centre.
    pub const PORTAL: Self = Self(0);

    /// The cell's number, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One of the workshops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shop(pub u8);

impl Shop {
    /// The workshop's number, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A point of the lattice. The Portal is at (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Site {
    /// Half steps to the east.
    pub x: i8,
    /// Rows to the south.
    pub y: i8,
}

impl Site {
    pub(super) const CENTRE: Self = Self { x: 0, y: 0 };
    /// The land is wider than it is high, like a screen.
    const CORNER: Self = Self { x: 20, y: 6 };
    const COLUMNS: usize = 2 * Self::CORNER.x as usize + 1;
    pub(super) const SLOTS: usize = Self::COLUMNS * (2 * Self::CORNER.y as usize + 1);

    /// The next site, unless the land ends. Headings count sixths of a circle.
    pub(super) fn towards(self, heading: usize) -> Option<Self> {
        let (east, south) = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)][heading % 6];
        let (x, y) = (self.x + east, self.y + south);
        (x.abs() <= Self::CORNER.x && y.abs() <= Self::CORNER.y).then_some(Self { x, y })
    }

    pub(super) fn around(self) -> impl Iterator<Item = Self> {
        (0..6).filter_map(move |heading| self.towards(heading))
    }

    /// Steps to `other` across country.
    pub(super) fn gap(self, other: Self) -> u8 {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        down + across.saturating_sub(down) / 2
    }

    /// A number below [`Site::SLOTS`] that no other site has.
    pub(super) fn slot(self) -> usize {
        (self.y + Self::CORNER.y) as usize * Self::COLUMNS + (self.x + Self::CORNER.x) as usize
    }
}

/// The number of steps to a cell that cannot be reached.
const FAR: u8 = u8::MAX;

/// The steps from one cell to each other, where there is a way.
#[derive(Clone)]
pub(super) struct Steps([u8; 256]);

impl Steps {
    pub fn to(&self, cell: Cell) -> Option<u8> {
        Some(self.0[cell.index()]).filter(|&steps| steps != FAR)
    }
}

/// The map.
#[derive(Clone, Serialize)]
pub struct Board {
    sites: Vec<Site>,
    roads: Vec<Vec<Cell>>,
    workshops: Vec<Cell>,
    #[serde(skip)]
    lattice: Vec<Option<Cell>>,
    #[serde(skip)]
    distances: Vec<Steps>,
}

impl Board {
    /// The most cells that a board can have.
    pub(super) const MOST_CELLS: usize = FAR as usize;

    /// The Portal alone.
    pub(super) fn bare() -> Self {
        let mut board = Self {
            sites: vec![Site::CENTRE],
            roads: vec![Vec::new()],
            workshops: Vec::new(),
            lattice: vec![None; Site::SLOTS],
            distances: Vec::new(),
        };
        board.lattice[Site::CENTRE.slot()] = Some(Cell::PORTAL);
        board.measure();
        board
    }

    /// Every cell.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.sites.len() as u8).map(Cell)
    }

    /// Every workshop.
    pub fn shops(&self) -> impl Iterator<Item = Shop> + Clone + use<> {
        (0..self.workshops.len() as u8).map(Shop)
    }

    /// Where a cell lies.
    pub fn site(&self, cell: Cell) -> Site {
        self.sites[cell.index()]
    }

    /// The cells one step along a road.
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.roads[cell.index()]
    }

    /// The cell of a workshop.
    pub fn cell_of(&self, shop: Shop) -> Cell {
        self.workshops[shop.index()]
    }

    /// The workshop on a cell.
    pub fn shop_at(&self, cell: Cell) -> Option<Shop> {
        self.workshops.iter().position(|&place| place == cell).map(|number| Shop(number as u8))
    }

    /// Steps along roads, walls ignored.
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        self.distances[from.index()].0[to.index()]
    }

    /// The cells of a shortest walk past no wall, both ends included; none if there is no way.
    pub fn route(&self, from: Cell, to: Cell, walls: &[Cell]) -> Vec<Cell> {
        let steps = self.walk(to, FAR - 1, walls);
        let nearer = |&cell: &Cell| {
            let left = steps.to(cell)?.checked_sub(1)?;
            self.neighbours(cell).iter().copied().find(|&next| steps.to(next) == Some(left))
        };
        std::iter::successors(steps.to(from).map(|_| from), nearer).collect()
    }

    pub(super) fn cell_at(&self, site: Site) -> Option<Cell> {
        self.lattice[site.slot()]
    }

    /// The nearest workshop; of equals, the first.
    pub(super) fn nearest_shop(&self, cell: Cell) -> Shop {
        self.shops().min_by_key(|&shop| self.distance(cell, self.cell_of(shop))).expect("there are workshops")
    }

    /// How far each cell is within `limit` steps, past no wall.
    pub(super) fn walk(&self, from: Cell, limit: u8, walls: &[Cell]) -> Steps {
        let mut steps = [FAR; 256];
        let mut queue = [from; 256];
        let (mut next, mut end) = (0, 1);
        steps[from.index()] = 0;
        while next < end && steps[queue[next].index()] < limit {
            for &cell in self.neighbours(queue[next]) {
                if steps[cell.index()] == FAR && !walls.contains(&cell) {
                    steps[cell.index()] = steps[queue[next].index()] + 1;
                    queue[end] = cell;
                    end += 1;
                }
            }
            next += 1;
        }
        Steps(steps)
    }

    /// Lays a road from `start` over new sites, and gives its last cell. Distances go stale.
    pub(super) fn extend(&mut self, start: Cell, sites: &[Site]) -> Cell {
        sites.iter().fold(start, |last, &site| {
            let cell = Cell(self.sites.len() as u8);
            self.sites.push(site);
            self.roads.push(Vec::new());
            self.lattice[site.slot()] = Some(cell);
            self.join(last, cell);
            cell
        })
    }

    pub(super) fn join(&mut self, one: Cell, other: Cell) {
        self.roads[one.index()].push(other);
        self.roads[other.index()].push(one);
    }

    pub(super) fn found_workshop(&mut self, cell: Cell) {
        self.workshops.push(cell);
    }

    /// Works out every distance afresh.
    pub(super) fn measure(&mut self) {
        self.distances = self.cells().map(|cell| self.walk(cell, FAR - 1, &[])).collect();
    }
}
