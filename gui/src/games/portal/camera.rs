//! Fits the board to its frame, and pans and zooms it.
//!
//! `egui::Scene` does not suit this board: it scales what is already rasterised, which blurs text and art,
//! and it pans with the wheel and without limit.

use crate::widgets::{Button, Say, icons, keyboard};
use egui::{Id, Key, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use waxseal_engine::games::portal::{Board, Site};

/// The zoom levels. There are few, because the art is rasterised again for each.
const ZOOMS: [f32; 4] = [1.0, 1.35, 1.8, 2.4];
/// How far the wheel must turn to change the zoom level, in points.
const NOTCH: f32 = 40.0;

/// The sites' positions at the lowest zoom, in a frame whose corner is the origin.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Vec2,
    origin: Pos2,
    scale: Vec2,
}

impl Layout {
    pub fn of(board: &Board, size: Vec2) -> Self {
        let sites: Vec<Pos2> = board.cells().map(|cell| Self::flat(board.site(cell)).to_pos2()).collect();
        let bounds = Rect::from_points(&sites);
        // The bottom margin is larger, because pawns stand in front of a house.
        let (margins, lift) = (vec2(110.0, 78.0), vec2(0.0, 9.0));
        let fit = (size - margins) / bounds.size().max(vec2(12.0, 8.0));
        // A slight stretch fills the frame, and looks like a view from the south.
        let scale = fit.min(vec2(fit.y * 1.45, fit.x * 1.1));
        Self { size, origin: (size / 2.0 - lift - bounds.center().to_vec2() * scale).to_pos2(), scale }
    }

    fn flat(site: Site) -> Vec2 {
        vec2(f32::from(site.x) / 2.0, f32::from(site.y) * 0.866)
    }

    /// A cache key for drawings of the empty board.
    pub fn key(&self, board: &Board) -> Id {
        let sites: Vec<_> = board.cells().map(|cell| board.site(cell)).map(|site| (site.x, site.y)).collect();
        Id::new((sites, self.size.x.to_bits(), self.size.y.to_bits()))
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
        Rect::from_min_size(self.corner, self.layout.size * self.zoom)
    }
}

#[derive(Default)]
pub struct Camera {
    level: usize,
    /// The point of the layout that is in the frame's corner.
    corner: Vec2,
    wheel: f32,
}

impl Camera {
    fn zoom(&self) -> f32 {
        ZOOMS[self.level]
    }

    /// Handles dragging and the wheel. Call it before any hotspot is put on the map.
    pub fn steer(&mut self, ui: &Ui, frame: Rect, board: &Board) -> Projection {
        let ground = ui.interact(frame, ui.id().with("ground"), Sense::DRAG);
        self.corner -= ground.drag_delta() / self.zoom();
        if let Some(pointer) = ui.pointer_hover_pos()
            && ground.contains_pointer()
        {
            self.wheel +=
                ui.input(|input| input.smooth_scroll_delta.y + (input.zoom_delta() - 1.0) * 5.0 * NOTCH);
            if self.wheel.abs() >= NOTCH {
                let closer = std::mem::take(&mut self.wheel) > 0.0;
                self.step(closer, pointer - frame.min);
            }
        }
        self.corner = self.corner.clamp(Vec2::ZERO, frame.size() * (1.0 - 1.0 / self.zoom()));
        let layout = Layout::of(board, frame.size());
        Projection { layout, zoom: self.zoom(), corner: frame.min - self.corner * self.zoom() }
    }

    /// Zooms by one level, about a point of the frame.
    fn step(&mut self, closer: bool, about: Vec2) {
        let held = self.corner + about / self.zoom();
        self.level =
            if closer { (self.level + 1).min(ZOOMS.len() - 1) } else { self.level.saturating_sub(1) };
        self.corner = held - about / self.zoom();
    }

    /// Pans until a point of the screen is inside the frame. The keyboard's focus needs this.
    pub fn reveal(&mut self, ui: &Ui, frame: Rect, point: Pos2) {
        self.corner += (point - frame.shrink(60.0).clamp(point)) / self.zoom();
        ui.request_repaint();
    }

    pub fn buttons(&mut self, ui: &Ui, frame: Rect) {
        let place = |row: f32| {
            Rect::from_min_size(pos2(frame.left() + 6.0, frame.top() + 6.0 + 30.0 * row), Vec2::splat(27.0))
        };
        let closer = Button::plain(ui.word("portal-view-zoom-in")).only_icon(icons::PLUS);
        let further = Button::plain("−").named(ui.word("portal-view-zoom-out"));
        for (is_closer, button, row, key) in
            [(true, closer, 0.0, Key::Plus), (false, further, 1.0, Key::Minus)]
        {
            let can = if is_closer { self.level + 1 < ZOOMS.len() } else { self.level > 0 };
            let button = button.enabled(can).explain(ui.word("portal-view-zoom-help"));
            if button.at(ui, place(row)).clicked() || keyboard::shortcut(ui, key) {
                self.step(is_closer, frame.size() / 2.0);
                ui.request_repaint();
            }
        }
    }
}
