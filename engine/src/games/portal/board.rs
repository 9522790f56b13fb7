//! The cells, and the roads between them.

use super::Site;
use serde::{Deserialize, Serialize, Serializer};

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

/// The number of steps to a cell that cannot be reached.
const UNREACHABLE: u8 = u8::MAX;

/// The steps from one cell to each other, where there is a way.
#[derive(Clone)]
pub(super) struct Steps([u8; 256]);

impl Steps {
    pub fn to(&self, cell: Cell) -> Option<u8> {
        Some(self.0[cell.index()]).filter(|&steps| steps != UNREACHABLE)
    }

    /// Shortens each distance that is less by way of a cell `away` steps off, whose own distances are
    /// `onward`.
    fn shorten(&mut self, away: u8, onward: &Self) {
        for (steps, onward) in self.0.iter_mut().zip(&onward.0) {
            *steps = (*steps).min(onward.saturating_add(away));
        }
    }
}

/// The cells one step from a cell, in the order in which they were joined to it.
#[derive(Clone, Copy)]
struct Roads {
    ends: [Cell; Site::HEADINGS.len()],
    count: u8,
}

impl Roads {
    const NONE: Self = Self { ends: [Cell::PORTAL; _], count: 0 };

    fn ends(&self) -> &[Cell] {
        &self.ends[..self.count.into()]
    }

    fn push(&mut self, end: Cell) {
        self.ends[usize::from(self.count)] = end;
        self.count += 1;
    }
}

impl Serialize for Roads {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.ends().serialize(serializer)
    }
}

/// The map.
#[derive(Clone, Serialize)]
pub struct Board {
    sites: Vec<Site>,
    roads: Vec<Roads>,
    workshops: Vec<Cell>,
    #[serde(skip)]
    lattice: Vec<Option<Cell>>,
    /// For each slot of the lattice, whether a cell lies next to it.
    #[serde(skip)]
    roadside: Vec<bool>,
    /// For each cell, its workshop.
    #[serde(skip)]
    shops: Vec<Option<Shop>>,
    #[serde(skip)]
    distances: Vec<Steps>,
}

impl Board {
    /// The most cells that a board can have.
    pub(super) const MOST_CELLS: usize = UNREACHABLE as usize;
    const USUAL_CELLS: usize = 80;

    /// A board with only the Portal.
    pub(super) fn bare() -> Self {
        let mut board = Self {
            sites: Vec::with_capacity(Self::USUAL_CELLS),
            roads: Vec::with_capacity(Self::USUAL_CELLS),
            workshops: Vec::new(),
            lattice: vec![None; Site::SLOTS],
            roadside: vec![false; Site::SLOTS],
            shops: Vec::with_capacity(Self::USUAL_CELLS),
            distances: Vec::new(),
        };
        board.add(Site::CENTRE);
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
        self.roads[cell.index()].ends()
    }

    /// The cell of a workshop.
    pub fn cell_of(&self, shop: Shop) -> Cell {
        self.workshops[shop.index()]
    }

    /// The workshop on a cell.
    pub fn shop_at(&self, cell: Cell) -> Option<Shop> {
        *self.shops.get(cell.index())?
    }

    /// The distance along roads, ignoring walls.
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        self.distances[from.index()].0[to.index()]
    }

    /// The cells of a shortest walk that passes no wall, with both ends. The list is empty if there is no
    /// way.
    pub fn route(&self, from: Cell, to: Cell, walls: &[Cell]) -> Vec<Cell> {
        let steps = self.walk(to, UNREACHABLE - 1, walls);
        let nearer = |&cell: &Cell| {
            let left = steps.to(cell)?.checked_sub(1)?;
            self.neighbours(cell).iter().copied().find(|&next| steps.to(next) == Some(left))
        };
        std::iter::successors(steps.to(from).map(|_| from), nearer).collect()
    }

    pub(super) fn cell_at(&self, site: Site) -> Option<Cell> {
        self.lattice[site.slot()]
    }

    /// Whether a cell lies next to the site.
    pub(super) fn is_roadside(&self, site: Site) -> bool {
        self.roadside[site.slot()]
    }

    /// The cells next to a site.
    pub(super) fn touching(&self, site: Site) -> impl Iterator<Item = Cell> + Clone + use<> {
        site.around().map(|near| self.cell_at(near)).into_iter().flatten()
    }

    /// The nearest workshop. The first wins a tie.
    pub(super) fn nearest_shop(&self, cell: Cell) -> Shop {
        self.shops().min_by_key(|&shop| self.distance(cell, self.cell_of(shop))).expect("there are workshops")
    }

    /// The distance to each cell that is within `limit` steps by a walk that passes no wall.
    pub(super) fn walk(&self, from: Cell, limit: u8, walls: &[Cell]) -> Steps {
        let open = &self.distances[from.index()];
        if walls.iter().all(|&wall| open.0[wall.index()] > limit) {
            return Steps(open.0.map(|steps| if steps <= limit { steps } else { UNREACHABLE }));
        }
        let mut steps = [UNREACHABLE; 256];
        let mut queue = [from; 256];
        let (mut next, mut end) = (0, 1);
        steps[from.index()] = 0;
        while next < end && steps[queue[next].index()] < limit {
            for &cell in self.neighbours(queue[next]) {
                if steps[cell.index()] == UNREACHABLE && !walls.contains(&cell) {
                    steps[cell.index()] = steps[queue[next].index()] + 1;
                    queue[end] = cell;
                    end += 1;
                }
            }
            next += 1;
        }
        Steps(steps)
    }

    /// Lays a road from `start` over new sites, and returns its last cell. The distances are stale until
    /// [`Board::measure`] runs.
    pub(super) fn extend(&mut self, start: Cell, sites: &[Site]) -> Cell {
        sites.iter().fold(start, |last, &site| {
            let cell = self.add(site);
            self.join(last, cell);
            cell
        })
    }

    fn add(&mut self, site: Site) -> Cell {
        let cell = Cell(self.sites.len() as u8);
        self.sites.push(site);
        self.roads.push(Roads::NONE);
        self.shops.push(None);
        self.lattice[site.slot()] = Some(cell);
        for near in site.around() {
            self.roadside[near.slot()] = true;
        }
        cell
    }

    pub(super) fn join(&mut self, one: Cell, other: Cell) {
        self.roads[one.index()].push(other);
        self.roads[other.index()].push(one);
    }

    pub(super) fn found_workshop(&mut self, cell: Cell) {
        self.shops[cell.index()] = Some(Shop(self.workshops.len() as u8));
        self.workshops.push(cell);
    }

    /// Recomputes every distance, adding the cells in the order in which they were laid.
    pub(super) fn measure(&mut self) {
        self.distances.clear();
        self.distances.reserve(self.sites.len());
        for cell in self.cells() {
            let mut earlier = self.roads[cell.index()].ends().iter().filter(|&&next| next < cell);
            let mut own = Steps([UNREACHABLE; 256]);
            for next in earlier.clone() {
                own.shorten(1, &self.distances[next.index()]);
            }
            own.0[cell.index()] = 0;
            // A cell with two ways back closes a loop, and so may bring others nearer to each other.
            let closes_a_loop = earlier.nth(1).is_some();
            for (other, &steps) in self.distances.iter_mut().zip(&own.0) {
                other.0[cell.index()] = steps;
                if closes_a_loop {
                    other.shorten(steps, &own);
                }
            }
            self.distances.push(own);
        }
    }
}
