//! The land that roads are laid on.
//!
//! Cells lie on a lattice of triangles and roads join only neighbouring sites, so no two roads can
//! cross and no two cells overlap.

use serde::Serialize;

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
    /// Slots go one step beyond the land on every side.
    const BORDER: Self = Self { x: Self::CORNER.x + 2, y: Self::CORNER.y + 1 };
    const COLUMNS: usize = 2 * Self::BORDER.x as usize + 1;
    pub(super) const SLOTS: usize = Self::COLUMNS * (2 * Self::BORDER.y as usize + 1);
    /// A step to the east and to the south, for each sixth of a circle.
    pub(super) const HEADINGS: [(i8, i8); 6] = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)];

    /// The next site, unless the land ends. Headings count sixths of a circle.
    pub(super) fn towards(self, heading: usize) -> Option<Self> {
        let (east, south) = Self::HEADINGS[heading % 6];
        Some(Self { x: self.x + east, y: self.y + south }).filter(|site| site.is_land())
    }

    pub(super) fn is_land(self) -> bool {
        self.x.abs() <= Self::CORNER.x && self.y.abs() <= Self::CORNER.y
    }

    /// The six sites next to this one, some of which may lie beyond the land.
    pub(super) fn around(self) -> [Self; 6] {
        Self::HEADINGS.map(|(east, south)| Self { x: self.x + east, y: self.y + south })
    }

    /// The distance to `other` on the lattice, ignoring roads.
    pub(super) fn gap(self, other: Self) -> u8 {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        down + across.saturating_sub(down) / 2
    }

    /// A number below [`Site::SLOTS`] that no other site has.
    pub(super) fn slot(self) -> usize {
        (self.y + Self::BORDER.y) as usize * Self::COLUMNS + (self.x + Self::BORDER.x) as usize
    }
}
