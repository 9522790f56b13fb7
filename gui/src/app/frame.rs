//! The window on the desktop: its size, its place, and full screen.

use crate::platform::work_area;
use crate::widgets::theme::WINDOW;
use egui::{Context, Key, Modifiers, Pos2, Rect, Vec2, ViewportCommand, vec2};
use waxseal_node::Settings;

/// The share of a screen's height that a new window may take, where no work area is reported.
const SHARE: f32 = 0.85;
/// The room for a window's title bar and borders, which are not known until it is shown.
const DECORATION: Vec2 = vec2(16.0, 40.0);
/// How long a size must last before it is stored, in seconds.
const SETTLING: f64 = 1.0;

/// Fits the window to the screen once, and then follows its size.
#[derive(Default)]
pub struct WindowFrame {
    is_fitted: bool,
    /// The latest size, and when the window took it.
    size: Option<([u16; 2], f64)>,
}

/// The outer corner and the inner size of a new window. It keeps the size that it last had, if there is room for that.
fn opening_place(remembered: Option<[u16; 2]>, screen: Rect, work_area: Option<Rect>) -> Rect {
    // An area that is larger than the screen spans several, and says nothing of this one's panels.
    let work_area = work_area.filter(|area| (area.size() - screen.size()).max_elem() < 1.0);
    let (area, most) = match work_area {
        Some(area) => (area, area.size() - DECORATION),
        // Most taskbars are at the bottom.
        None => (screen.with_max_y(screen.top() + screen.height() * SHARE + DECORATION.y), screen.size()),
    };
    let size = match remembered.map(|size| Vec2::from(size.map(f32::from))) {
        Some(size) if size.x <= most.x && size.y <= most.y => size,
        _ => (WINDOW * ((area.size() - DECORATION) / WINDOW).min_elem().min(1.0)).round(),
    };
    let size = size.max(WINDOW / 2.0);
    Rect::from_min_size(area.min + ((area.size() - DECORATION - size) / 2.0).max(Vec2::ZERO), size)
}

impl WindowFrame {
    /// Handles this frame's keys and size. It changes `settings` where they are to be stored.
    pub fn update(&mut self, ctx: &Context, settings: &mut Settings) {
        let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        let is_full = viewport.fullscreen == Some(true);
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F11)) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }

        let (Some(screen), now) = (viewport.monitor_size, ctx.content_rect().size() * zoom) else { return };
        if !std::mem::replace(&mut self.is_fitted, true) {
            // Wayland tells a window nothing of where it is, and places it itself.
            let outer = viewport.outer_rect.map(|outer| outer * zoom);
            let scale = viewport.native_pixels_per_point.unwrap_or(1.0);
            let reported = outer.and_then(|outer| work_area(outer.center() * scale)).map(|area| area / scale);
            let (screen, centre) = (screen * zoom, outer.map_or(Pos2::ZERO, |outer| outer.center()));
            let place = opening_place(settings.window, Rect::from_center_size(centre, screen), reported);
            if (place.size() - now).length() > 1.0 {
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(place.size() / zoom));
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(place.min / zoom));
            }
        } else if !is_full && viewport.maximized != Some(true) && viewport.minimized != Some(true) {
            self.remember(ctx, [now.x, now.y].map(|side| side.round() as u16), settings);
        }
    }

    fn remember(&mut self, ctx: &Context, size: [u16; 2], settings: &mut Settings) {
        let since = self.size.filter(|(known, _)| *known == size).map_or(ctx.time(), |(_, since)| since);
        self.size = Some((size, since));
        let left = since + SETTLING - ctx.time();
        if left <= 0.0 {
            settings.window = Some(size);
        } else if settings.window != Some(size) {
            ctx.request_repaint_after_secs(left as f32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(width: f32, height: f32) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(width, height))
    }

    #[test]
    fn a_new_window_leaves_room_for_a_taskbar_and_an_old_one_keeps_its_size() {
        let (laptop, desktop) = (area(1280.0, 720.0), area(2560.0, 1440.0));
        let size = |remembered, screen| opening_place(remembered, screen, None).size();
        assert_eq!(size(None, laptop), vec2(1088.0, 612.0));
        assert_eq!(size(None, desktop), WINDOW);
        assert_eq!(size(Some([1900, 1000]), desktop), vec2(1900.0, 1000.0));
        assert_eq!(size(Some([1900, 1000]), laptop), vec2(1088.0, 612.0));
        assert_eq!(size(Some([0, 0]), laptop), WINDOW / 2.0);
    }

    #[test]
    fn a_window_stays_inside_the_work_area_wherever_the_panel_is() {
        let screen = area(1280.0, 720.0);
        for free in [screen.with_max_y(672.0), screen.with_min_y(150.0), screen.with_min_x(300.0)] {
            for remembered in [None, Some([1280, 720])] {
                let place = opening_place(remembered, screen, Some(free));
                let spare = free.max - (place.max + DECORATION);
                assert!(free.contains(place.min) && spare.min_elem().abs() < 1.0, "{place} in {free}");
            }
        }
        assert_eq!(opening_place(None, screen, Some(area(2560.0, 720.0))), opening_place(None, screen, None));
    }
}
