//! Where the window puts a group's children.

use super::element::{Element, Flow, Group, Surface};
use super::ink::Ink;
use crate::widgets::Button;
use egui::{Rect, Ui, Vec2, vec2};

/// The gap between two children.
pub(super) const GAP: f32 = 6.0;
/// The height of a group's band.
pub(super) const BAND: f32 = 28.0;
/// The share of its natural height to which a column is squeezed before it scrolls.
pub(super) const SQUEEZE: f32 = 0.7;
/// The width beyond which a line would rather wrap.
const LONGEST_LINE: f32 = 440.0;
/// The share of its preferred width below which a shelf's child goes to another row.
const NARROWEST: f32 = 0.8;

impl Element {
    fn width(&self, ui: &Ui) -> f32 {
        match self {
            Self::Line(line) => (line.label(Ink::ON_DARK).width(ui.painter()) + 2.0).min(LONGEST_LINE),
            Self::Picture { size, .. } => size[0],
            Self::Chip { chip, .. } => chip.preferred_size(ui, false).x,
            Self::Card { card, .. } => card.preferred_size().x,
            Self::Button { button, .. } => button.width(ui),
            Self::Field { .. } => 200.0,
            Self::Group(group) => group.preferred_width(ui),
        }
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        match self {
            Self::Line(line) => line.label(Ink::ON_DARK).height(ui.painter(), width),
            Self::Picture { size, .. } => size[1] * (width / size[0]).min(1.0),
            Self::Chip { chip, .. } => chip.preferred_size(ui, false).y,
            // A card that is given much width lies on its side.
            Self::Card { card, .. }
                if width > 2.0 * card.preferred_size().x
                    && card.preferred_size().x < card.preferred_size().y =>
            {
                card.preferred_size().y * 0.55
            }
            Self::Card { card, .. } => card.preferred_size().y,
            Self::Button { .. } | Self::Field { .. } => Button::HEIGHT,
            Self::Group(group) => group.natural_height(ui, width),
        }
    }

    fn grows_across(&self) -> bool {
        matches!(self, Self::Field { .. }) || matches!(self, Self::Group(group) if group.grows)
    }

    fn keeps_its_width(&self) -> bool {
        matches!(self, Self::Picture { .. }) || matches!(self, Self::Group(group) if group.width.is_some())
    }
}

/// One child's claim on a length.
struct Claim {
    natural: f32,
    grows: bool,
    fixed: bool,
}

/// Shares out `room`. What is over goes to those that grow, and what is missing comes from those that are not fixed.
fn share(claims: &[Claim], room: f32) -> Vec<f32> {
    let spare = room - claims.iter().map(|claim| claim.natural).sum::<f32>();
    let flexible: f32 = claims.iter().filter(|claim| !claim.fixed).map(|claim| claim.natural).sum();
    let growing = claims.iter().filter(|claim| claim.grows).count() as f32;
    let length = |claim: &Claim| match claim {
        Claim { grows: true, .. } if spare >= 0.0 => claim.natural + spare / growing,
        _ if spare >= 0.0 => claim.natural,
        _ if flexible < -2.0 * spare => claim.natural * room / (room - spare),
        Claim { fixed: true, .. } => claim.natural,
        _ => claim.natural * (1.0 + spare / flexible),
    };
    claims.iter().map(|claim| length(claim).max(1.0)).collect()
}

fn gaps(count: usize) -> f32 {
    GAP * count.saturating_sub(1) as f32
}

impl Group {
    /// The margin inside the group.
    pub(super) fn padding(&self) -> Vec2 {
        if self.surface == Surface::Bare && self.fill.is_none() { Vec2::ZERO } else { vec2(8.0, 6.0) }
    }

    /// The width at which nothing in it is narrowed.
    pub fn preferred_width(&self, ui: &Ui) -> f32 {
        let widths = self.children.iter().map(|child| child.width(ui));
        let inside = || match self.flow {
            Flow::Row | Flow::Wrap => widths.sum::<f32>() + gaps(self.children.len()),
            Flow::Column => widths.fold(0.0, f32::max),
            Flow::Shelf => {
                widths.fold(0.0, f32::max) * self.children.len() as f32 + gaps(self.children.len())
            }
            Flow::Table => self.columns(ui).iter().map(|column| column.natural).sum(),
        };
        self.width.unwrap_or_else(|| inside() + 2.0 * self.padding().x)
    }

    /// The height that it needs at that width.
    pub fn natural_height(&self, ui: &Ui, width: f32) -> f32 {
        let around = 2.0 * self.padding().y + if self.band.is_some() { BAND } else { 0.0 };
        self.height.unwrap_or_else(|| self.height_inside(ui, width - 2.0 * self.padding().x) + around)
    }

    pub(super) fn height_inside(&self, ui: &Ui, width: f32) -> f32 {
        match self.flow {
            Flow::Row => {
                let heights = self.children.iter().zip(self.widths(ui, width));
                heights.map(|(child, width)| child.height(ui, width)).fold(0.0, f32::max)
            }
            Flow::Wrap => self.wrapped(ui, width).iter().map(Rect::bottom).fold(0.0, f32::max),
            Flow::Column => {
                self.children.iter().map(|child| child.height(ui, width)).sum::<f32>()
                    + gaps(self.children.len())
            }
            Flow::Shelf => {
                let (columns, cell) = self.shelving(ui, width);
                let rows = self.children.len().div_ceil(columns);
                rows as f32 * cell.y + gaps(rows)
            }
            Flow::Table => self.row_heights(ui).iter().map(|row| row.natural).sum(),
        }
    }

    /// The place of each child inside `rect`.
    pub(super) fn arrange(&self, ui: &Ui, rect: Rect) -> Vec<Rect> {
        let count = self.children.len();
        let places: Vec<Rect> = match self.flow {
            Flow::Row => {
                let sizes = self.widths(ui, rect.width()).into_iter().map(|width| vec2(width, rect.height()));
                stack(sizes, Vec2::X, GAP)
            }
            Flow::Wrap => {
                let places = self.wrapped(ui, rect.width());
                let height = places.iter().map(Rect::bottom).fold(1.0, f32::max);
                let squeeze = vec2(1.0, (rect.height() / height).min(1.0));
                let squeezed = |place: Rect| {
                    Rect::from_min_size((place.min.to_vec2() * squeeze).to_pos2(), place.size() * squeeze)
                };
                places.into_iter().map(squeezed).collect()
            }
            Flow::Column => {
                let claim = |child: &Element| Claim {
                    natural: child.height(ui, rect.width()),
                    grows: matches!(child, Element::Group(group) if group.grows),
                    fixed: matches!(child, Element::Button { .. } | Element::Field { .. }),
                };
                let claims: Vec<Claim> = self.children.iter().map(claim).collect();
                let heights = share(&claims, rect.height() - gaps(count));
                stack(heights.into_iter().map(|height| vec2(rect.width(), height)), Vec2::Y, GAP)
            }
            Flow::Shelf => self.shelved(ui, rect.size()),
            Flow::Table => {
                let heights = share(&self.row_heights(ui), rect.height());
                stack(heights.into_iter().map(|height| vec2(rect.width(), height)), Vec2::Y, 0.0)
            }
        };
        let used = places.iter().fold(Vec2::ZERO, |used, place| used.max(place.max.to_vec2()));
        let slack = (rect.size() - used).max(Vec2::ZERO) / 2.0;
        let shift = match self.flow {
            _ if self.centred => slack,
            Flow::Shelf | Flow::Wrap => vec2(0.0, slack.y),
            _ => Vec2::ZERO,
        };
        places.into_iter().map(|place| place.translate(rect.min.to_vec2() + shift)).collect()
    }

    fn widths(&self, ui: &Ui, room: f32) -> Vec<f32> {
        let claim = |child: &Element| Claim {
            natural: child.width(ui),
            grows: child.grows_across(),
            fixed: child.keeps_its_width(),
        };
        share(&self.children.iter().map(claim).collect::<Vec<_>>(), room - gaps(self.children.len()))
    }

    fn wrapped(&self, ui: &Ui, room: f32) -> Vec<Rect> {
        let (mut corner, mut bottom) = (Vec2::ZERO, 0.0_f32);
        let place = |child: &Element| {
            let width = child.width(ui).min(room);
            if corner.x + width > room + 0.5 {
                corner = vec2(0.0, bottom + GAP);
            }
            let place = Rect::from_min_size(corner.to_pos2(), vec2(width, child.height(ui, width)));
            (corner.x, bottom) = (place.right() + GAP, bottom.max(place.bottom()));
            place
        };
        self.children.iter().map(place).collect()
    }

    /// How many columns a shelf of that width has, and the size of a child, if its height is free.
    fn shelving(&self, ui: &Ui, room: f32) -> (usize, Vec2) {
        let count = self.children.len().max(1);
        let preferred = self.children.iter().map(|child| child.width(ui)).fold(1.0, f32::max);
        let most = (((room + GAP) / (preferred * NARROWEST + GAP)) as usize).clamp(1, count);
        let columns = count.div_ceil(count.div_ceil(most));
        let width = (room - gaps(columns)) / columns as f32;
        let width = if self.grows { width } else { width.min(preferred) };
        (columns, vec2(width, self.children.iter().map(|child| child.height(ui, width)).fold(0.0, f32::max)))
    }

    fn shelved(&self, ui: &Ui, room: Vec2) -> Vec<Rect> {
        let count = self.children.len();
        let (mut columns, mut cell) = self.shelving(ui, room.x);
        let height =
            |columns: usize| (room.y - gaps(count.div_ceil(columns))) / count.div_ceil(columns) as f32;
        let width = |columns: usize| (room.x - gaps(columns)) / columns as f32;
        let has_cards = self.children.iter().any(|child| matches!(child, Element::Card { .. }));
        if has_cards && cell.x < cell.y && height(columns) < cell.y * 0.62 {
            // Cards that have no room to stand lie on their sides, which takes more width.
            let lies = |&columns: &usize| width(columns) >= cell.x * 1.5 || height(columns) < 40.0;
            columns = (1..=columns).rev().find(lies).unwrap_or(1);
            cell.x = width(columns).min(cell.x * 2.4);
        }
        cell.y = if self.grows { height(columns) } else { height(columns).min(cell.y) };
        let place = |at: usize| {
            let corner = (cell + Vec2::splat(GAP)) * vec2((at % columns) as f32, (at / columns) as f32);
            Rect::from_min_size(corner.to_pos2(), cell)
        };
        (0..count).map(place).collect()
    }

    fn rows(&self) -> impl Iterator<Item = &[Element]> {
        self.children.iter().map(|row| match row {
            Element::Group(row) => &row.children[..],
            other => std::slice::from_ref(other),
        })
    }

    fn row_heights(&self, ui: &Ui) -> Vec<Claim> {
        let height = |cell: &Element| match cell {
            Element::Chip { chip, .. } => chip.preferred_size(ui, true).y,
            other => other.height(ui, other.width(ui)),
        };
        let claim = |row: &[Element]| Claim {
            natural: row.iter().map(height).fold(0.0, f32::max),
            grows: false,
            fixed: false,
        };
        self.rows().map(claim).collect()
    }

    /// A table's columns. Those that hold words take what is over, or give what is missing.
    fn columns(&self, ui: &Ui) -> Vec<Claim> {
        let mut columns: Vec<Claim> = Vec::new();
        for (at, cell) in self.rows().flat_map(|row| row.iter().enumerate()) {
            if at == columns.len() {
                columns.push(Claim { natural: 19.0, grows: false, fixed: true });
            }
            let width = match cell {
                Element::Chip { chip, .. } if chip.has_words() => chip.preferred_size(ui, true).x,
                Element::Chip { chip, .. } => {
                    chip.preferred_size(ui, true).x.min(chip.glyphs.len() as f32 * 19.0)
                }
                other => other.width(ui),
            };
            let natural = columns[at].natural.max(width);
            columns[at] = Claim { natural, grows: natural > 60.0, fixed: natural <= 60.0 };
        }
        columns
    }

    /// The widths of a table's columns.
    pub(super) fn column_widths(&self, ui: &Ui, room: f32) -> Vec<f32> {
        share(&self.columns(ui), room)
    }
}

/// Puts rectangles of those sizes one after another from the origin, in `direction`.
fn stack(sizes: impl Iterator<Item = Vec2>, direction: Vec2, gap: f32) -> Vec<Rect> {
    let mut corner = Vec2::ZERO;
    let place = |size: Vec2| {
        let place = Rect::from_min_size(corner.to_pos2(), size);
        corner += direction * (size + Vec2::splat(gap));
        place
    };
    sizes.map(place).collect()
}
