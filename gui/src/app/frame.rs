//! The window on the desktop: its size, full screen, and the keys that enlarge its text.

use super::settings::TEXT_SIZES;
use crate::widgets::theme::WINDOW;
use egui::{Context, Key, Modifiers, Rect, Vec2, ViewportCommand, vec2};
use waxseal_node::Settings;

/// The share of a screen that a new window may take. No system tells egui where its taskbar is.
const SHARE: Vec2 = vec2(0.95, 0.85);
/// How long a size must last before it is stored, in seconds.
const SETTLING: f64 = 1.0;

/// Fits the window to the screen once, and then follows its size.
#[derive(Default)]
pub struct WindowFrame {
    is_fitted: bool,
    /// The latest size, and when the window took it.
    size: Option<([u16; 2], f64)>,
}

/// The size for a new window: the one that it last had if the screen still holds that, and otherwise one that fits.
fn opening_size(remembered: Option<[u16; 2]>, screen: Vec2) -> Vec2 {
    match remembered.map(|size| Vec2::from(size.map(f32::from))) {
        Some(size) if size.x <= screen.x && size.y <= screen.y => size.max(WINDOW / 2.0),
        _ => (WINDOW * (screen * SHARE / WINDOW).min_elem().min(1.0)).round(),
    }
}

impl WindowFrame {
    /// Handles this frame's keys and size. It changes `settings` where they are to be stored.
    pub fn update(&mut self, ctx: &Context, settings: &mut Settings) {
        let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        let is_full = viewport.fullscreen == Some(true);
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::NONE, Key::F11) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        let (mut sizes, current) = (TEXT_SIZES.into_iter(), settings.text_size);
        if pressed(Modifiers::COMMAND, Key::Plus) || pressed(Modifiers::COMMAND, Key::Equals) {
            settings.text_size = sizes.find(|&size| size > current).unwrap_or(current);
        } else if pressed(Modifiers::COMMAND, Key::Minus) {
            settings.text_size = sizes.rfind(|&size| size < current).unwrap_or(current);
        } else if pressed(Modifiers::COMMAND, Key::Num0) {
            settings.text_size = TEXT_SIZES[0];
        }

        let (Some(screen), now) = (viewport.monitor_size, ctx.content_rect().size() * zoom) else { return };
        if !std::mem::replace(&mut self.is_fitted, true) {
            let (screen, size) = (screen * zoom, opening_size(settings.window, screen * zoom));
            if (size - now).length() > 1.0 {
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / zoom));
                if let Some(Rect { min, .. }) = viewport.outer_rect {
                    // The window was centred. It goes higher, since most taskbars are at the bottom.
                    let lift = vec2(0.0, ((screen.y - size.y) / 2.0).min(screen.y * 0.06));
                    ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
                        min + ((now - size) / 2.0 - lift) / zoom,
                    ));
                }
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

    #[test]
    fn a_new_window_leaves_room_for_a_taskbar_and_an_old_one_keeps_its_size() {
        let (laptop, desktop) = (vec2(1280.0, 720.0), vec2(2560.0, 1440.0));
        assert_eq!(opening_size(None, laptop), vec2(1088.0, 612.0));
        assert_eq!(opening_size(None, desktop), WINDOW);
        assert_eq!(opening_size(Some([1900, 1000]), desktop), vec2(1900.0, 1000.0));
        assert_eq!(opening_size(Some([1900, 1000]), laptop), vec2(1088.0, 612.0));
        assert_eq!(opening_size(Some([0, 0]), laptop), WINDOW / 2.0);
    }
}
