//! Where each site of the map is drawn.

use egui::{Id, Pos2, Rect, Vec2, vec2};
use waxseal_engine::games::portal::{Board, Site};

/// The map's own size, in points.
pub const SIZE: Vec2 = vec2(744.0, 400.0);

/// The sites' positions in a frame of [`SIZE`] whose corner is the origin.
#[derive(Clone, Copy)]
pub struct Layout {
    origin: Pos2,
    scale: Vec2,
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        let sites: Vec<Pos2> = board.cells().map(|cell| Self::flat(board.site(cell)).to_pos2()).collect();
        let bounds = Rect::from_points(&sites);
        // The bottom margin is larger, because pawns stand in front of a house.
        let (margins, lift) = (vec2(110.0, 78.0), vec2(0.0, 9.0));
        let fit = (SIZE - margins) / bounds.size().max(vec2(12.0, 8.0));
        // A slight stretch fills the frame, and looks like a view from the south.
        let scale = fit.min(vec2(fit.y * 1.45, fit.x * 1.1));
        Self { origin: (SIZE / 2.0 - lift - bounds.center().to_vec2() * scale).to_pos2(), scale }
    }

    fn flat(site: Site) -> Vec2 {
        vec2(f32::from(site.x) / 2.0, f32::from(site.y) * 0.866)
    }

    /// A cache key for drawings of the empty board.
    pub fn key(board: &Board) -> Id {
        let sites: Vec<_> = board.cells().map(|cell| board.site(cell)).map(|site| (site.x, site.y)).collect();
        Id::new(sites)
    }

    pub fn place(&self, site: Site) -> Pos2 {
        self.origin + Self::flat(site) * self.scale
    }

    /// The radius of a stepping stone.
    pub fn stone(&self) -> f32 {
        (self.scale.min_elem() * 0.3).clamp(8.0, 13.0)
    }
}

/// Maps positions in a [`Layout`] to the screen.
#[derive(Clone, Copy)]
pub struct Projection {
    pub layout: Layout,
    pub zoom: f32,
    corner: Pos2,
}

impl Projection {
    pub fn onto(rect: Rect, board: &Board) -> Self {
        Self { layout: Layout::of(board), zoom: rect.width() / SIZE.x, corner: rect.min }
    }

    pub fn point(&self, point: Pos2) -> Pos2 {
        self.corner + point.to_vec2() * self.zoom
    }

    pub fn site(&self, site: Site) -> Pos2 {
        self.point(self.layout.place(site))
    }

    pub fn rect(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    /// The screen rectangle of the whole map.
    pub fn world(&self) -> Rect {
        Rect::from_min_size(self.corner, SIZE * self.zoom)
    }
}
