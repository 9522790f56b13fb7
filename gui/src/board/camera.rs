//! Fits a board to its frame in the window, and pans and zooms it.
//!
//! `egui::Scene` does not suit a board: it scales what is already rasterised, which blurs text and art, and it pans
//! with the wheel and without limit.

use crate::widgets::{Button, PlacedHotspot, Say, WidgetKey, icons, keyboard, paint};
use egui::{Key, Rect, Sense, Ui, Vec2, vec2};

/// The zoom levels. There are few, because the art is rasterised again for each.
const ZOOMS: [f32; 4] = [1.0, 1.35, 1.8, 2.4];
/// How far the wheel must turn to change the zoom level, in points.
const NOTCH: f32 = 40.0;

#[derive(Default)]
pub struct Camera {
    level: usize,
    /// How far the board's centre is from the frame's, at the lowest zoom.
    offset: Vec2,
    wheel: f32,
}

impl Camera {
    fn zoom(&self) -> f32 {
        ZOOMS[self.level]
    }

    /// Handles dragging and the wheel, and returns where a board of that shape lies. Call it before the board is drawn.
    pub fn steer(&mut self, ui: &Ui, frame: Rect, shape: Vec2) -> Rect {
        let ground = ui.interact(
            frame,
            ui.id().with("ground"),
            if self.level > 0 { Sense::DRAG } else { Sense::hover() },
        );
        self.offset += ground.drag_delta() / self.zoom();
        if let Some(pointer) = ui.pointer_hover_pos()
            && ground.contains_pointer()
        {
            self.wheel += ui.input(|input| input.smooth_scroll_delta.y);
            if self.wheel.abs() >= NOTCH {
                let closer = std::mem::take(&mut self.wheel) > 0.0;
                self.step(closer, pointer - frame.center());
            }
        }
        let size = paint::fitted(frame, shape).size();
        let slack = (size - frame.size() / self.zoom()).max(Vec2::ZERO) / 2.0;
        self.offset = self.offset.clamp(-slack, slack);
        Rect::from_center_size(frame.center() + self.offset * self.zoom(), size * self.zoom())
    }

    /// Follows the keyboard's focus, and shows the buttons that zoom. Call it after the board is drawn.
    pub fn finish(&mut self, ui: &Ui, frame: Rect, hotspots: &[PlacedHotspot]) {
        let focused = ui.memory(|memory| memory.focused()).map(WidgetKey::of);
        if let Some(spot) = hotspots.iter().find(|spot| Some(spot.hotspot.key()) == focused)
            && keyboard::in_use(ui)
            && !frame.contains(spot.rect.center())
        {
            self.offset += (frame.center() - spot.rect.center()) / self.zoom();
            ui.request_repaint();
        }

        let closer = Button::plain(ui.word("zoom-in")).only_icon(icons::PLUS);
        let further = Button::plain(ui.word("zoom-out")).only_icon(icons::MINUS);
        for (is_closer, button, row, key) in
            [(true, closer, 0.0, Key::Plus), (false, further, 1.0, Key::Minus)]
        {
            let can = if is_closer { self.level + 1 < ZOOMS.len() } else { self.level > 0 };
            let place = Rect::from_min_size(frame.min + vec2(4.0, 4.0 + 30.0 * row), Vec2::splat(27.0));
            // The buttons cover a corner of the board, so they show only once it is zoomed.
            let pressed =
                self.level > 0 && button.enabled(can).explain(ui.word("zoom-help")).at(ui, place).clicked();
            if pressed || keyboard::shortcut(ui, key) {
                self.step(is_closer, Vec2::ZERO);
                ui.request_repaint();
            }
        }
    }

    /// Zooms by one level, about a point that is measured from the frame's centre.
    fn step(&mut self, closer: bool, about: Vec2) {
        let held = about / self.zoom() - self.offset;
        self.level =
            if closer { (self.level + 1).min(ZOOMS.len() - 1) } else { self.level.saturating_sub(1) };
        self.offset = about / self.zoom() - held;
    }
}
