//! Generates a new board from the table's joint dice (P1).

use super::{Board, Cell, Site};
use std::ops::RangeInclusive;

/// Steps from the Portal to a workshop.
pub(super) const FROM_PORTAL: RangeInclusive<u8> = 6..=11;
/// Steps from a workshop to the nearest other.
pub(super) const FROM_NEIGHBOUR: RangeInclusive<u8> = 4..=14;
/// The least distance on the lattice between two workshops, or a workshop and the Portal.
pub(super) const LEAST_GAP: u8 = 3;
/// How many roads are sketched for each that is laid.
const SKETCHES: usize = 24;

/// A record must give the same board for ever, and no library promises that of its random ranges.
struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }
}

/// A road that could be laid, with a workshop at its end.
struct Sketch {
    start: Cell,
    sites: Vec<Site>,
    /// The distance on the lattice from its end to the nearest workshop, or to the Portal.
    room: u8,
}

/// The board that `seed` stands for.
pub(super) fn generate(seed: u64, workshops: usize) -> Board {
    let mut rng = SplitMix64(seed);
    loop {
        if let Some(board) = attempt(&mut rng, workshops) {
            return board;
        }
    }
}

fn attempt(rng: &mut SplitMix64, workshops: usize) -> Option<Board> {
    let mut board = Board::bare();
    let mut depths = vec![0];
    let highways = (3 + rng.below(2)).min(workshops / 2);
    for laid in 0..workshops {
        let sketches = (0..SKETCHES * 4).filter_map(|_| {
            let start = if laid < highways { Cell::PORTAL } else { fork(&board, &depths, rng)? };
            sketch(&board, start, depths[start.index()], rng)
        });
        // Taking the roomiest of a few roads spreads the workshops out, and still leaves the board to chance.
        let Sketch { start, sites, .. } = sketches.take(SKETCHES / 6).max_by_key(|sketch| sketch.room)?;
        let depth = depths[start.index()];
        depths.extend((1..=sites.len() as u8).map(|steps| depth + steps));
        let end = board.extend(start, &sites);
        board.found_workshop(end);
    }
    board.measure();
    let well_spaced = board.shops().all(|shop| {
        let others = board.shops().filter(|&other| other != shop);
        let nearest = others.map(|other| board.distance(board.cell_of(shop), board.cell_of(other))).min();
        nearest.is_some_and(|steps| FROM_NEIGHBOUR.contains(&steps))
    });
    well_spaced.then_some(board)
}

/// Picks a random cell, and returns it if another road could branch off there.
fn fork(board: &Board, depths: &[u8], rng: &mut SplitMix64) -> Option<Cell> {
    let cell = Cell(rng.below(depths.len()) as u8);
    let &[before, after] = board.neighbours(cell) else { return None };
    let by_a_workshop = board.shop_at(before).is_some() || board.shop_at(after).is_some();
    (depths[cell.index()] >= 2 && !by_a_workshop).then_some(cell)
}

fn sketch(board: &Board, start: Cell, depth: u8, rng: &mut SplitMix64) -> Option<Sketch> {
    // The lesser of two rolls keeps most workshops within one move of the Portal.
    let further = rng.below(FROM_PORTAL.len()).min(rng.below(FROM_PORTAL.len()));
    let length = (FROM_PORTAL.start() + further as u8).checked_sub(depth).filter(|&cells| cells >= 2)?;
    let bearing = rng.below(6);
    let (mut heading, mut site) = (bearing, board.site(start));
    let mut sites = [Site::CENTRE; *FROM_PORTAL.end() as usize];
    for step in 0..length {
        if step > 0 && rng.below(5) < 2 {
            heading = if heading == bearing { bearing + [1, 5][rng.below(2)] } else { bearing };
        }
        site = site.towards(heading).filter(|&site| board.cell_at(site).is_none())?;
        // Roads touch only where one leaves another.
        let is_junction = |cell: Cell| cell == start || board.neighbours(start).contains(&cell);
        if board.is_roadside(site) && !(step == 0 && board.touching(site).all(is_junction)) {
            return None;
        }
        sites[usize::from(step)] = site;
    }
    let landmarks = board.shops().map(|shop| board.cell_of(shop)).chain([Cell::PORTAL]);
    let room = landmarks.map(|cell| board.site(cell).gap(site)).min()?;
    (room >= LEAST_GAP).then(|| Sketch { start, sites: sites[..length.into()].to_vec(), room })
}
