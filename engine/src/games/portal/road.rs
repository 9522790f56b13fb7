//! The roads that a Saviour can add (P27).

use super::{Board, Cell, Site};

/// The most new cells in a road.
const LONGEST: u8 = 4;

/// A site that a new road could cross, and how the road gets there.
struct Stretch {
    site: Site,
    cells: u8,
    before: Option<usize>,
}

impl Board {
    /// The new cells of the road from one cell to another, if one could be laid.
    pub fn new_road(&self, from: Cell, to: Cell) -> Option<Vec<Site>> {
        let (stretches, ends) = self.explore(from);
        let &(_, last) = ends.iter().find(|&&(end, _)| end == to)?;
        let backwards = std::iter::successors(Some(last), |&at| stretches[at].before);
        let mut sites: Vec<Site> = backwards.map(|at| stretches[at].site).collect();
        sites.reverse();
        Some(sites)
    }

    /// The cells that a new road from `from` could bring nearer.
    pub(super) fn road_ends(&self, from: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.explore(from).1.into_iter().map(|(end, _)| end)
    }

    pub(super) fn pave(&mut self, from: Cell, to: Cell) {
        if let Some(sites) = self.new_road(from, to) {
            let last = self.extend(from, &sites);
            self.join(last, to);
            self.measure();
        }
    }

    /// Searches the empty sites breadth first. Returns the stretches, and each possible end with the index of
    /// its last stretch.
    fn explore(&self, from: Cell) -> (Vec<Stretch>, Vec<(Cell, usize)>) {
        let (mut stretches, mut ends) = (Vec::with_capacity(40), Vec::<(Cell, usize)>::with_capacity(16));
        if self.cells().len() + usize::from(LONGEST) > Self::MOST_CELLS {
            return (stretches, ends);
        }
        let mut seen = [false; Site::SLOTS];
        let mut spread = |stretches: &mut Vec<Stretch>, site: Site, cells, before| {
            for site in site.around() {
                if !std::mem::replace(&mut seen[site.slot()], true)
                    && site.is_land()
                    && self.cell_at(site).is_none()
                {
                    stretches.push(Stretch { site, cells, before });
                }
            }
        };
        spread(&mut stretches, self.site(from), 1, None);
        let mut at = 0;
        while let Some(&Stretch { site, cells, .. }) = stretches.get(at) {
            let mut yard = None;
            if self.is_roadside(site) {
                let touched = self.touching(site);
                // A new road may touch a workshop only if it ends there.
                yard = touched.clone().find(|&cell| cell != from && self.shop_at(cell).is_some());
                for end in touched.filter(|&end| yard.is_none_or(|workshop| workshop == end)) {
                    if cells + 1 < self.distance(from, end) && ends.iter().all(|&(known, _)| known != end) {
                        ends.push((end, at));
                    }
                }
            }
            if yard.is_none() && cells < LONGEST {
                spread(&mut stretches, site, cells + 1, Some(at));
            }
            at += 1;
        }
        (stretches, ends)
    }
}
