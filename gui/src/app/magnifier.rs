//! Zooms the whole window, with Ctrl and plus.
//!
//! A screen needs all of its 1280×720 points, so it cannot be laid out in fewer. It is drawn with more pixels to a
//! point instead, about the pointer or the keyboard's focus. What is under the pointer stays there, so input needs
//! no change, and moving the pointer brings every part into view.

use crate::widgets::theme::{GOLD, INK};
use crate::widgets::{Say, TextLabel, keyboard};
use egui::{
    Context, FullOutput, Id, Key, LayerId, Modifiers, Order, Plugin, Pos2, RawInput, Rect, Ui, Vec2, vec2,
};
use waxseal_engine::text;

/// The zoom levels, in percent.
const ZOOMS: [u16; 5] = [100, 125, 150, 200, 300];

#[derive(Default)]
pub struct Magnifier {
    /// The level that was asked for, and the one that this frame is drawn at.
    wanted: usize,
    level: usize,
    /// The point that stays in its place.
    anchor: Option<Pos2>,
    /// The corner of what is in view.
    corner: Vec2,
}

impl Magnifier {
    /// Handles this frame's keys.
    pub fn update(ctx: &Context) {
        let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let plugin = ctx.plugin_or_default::<Self>();
        let mut this = plugin.lock();
        if pressed(Key::Plus) || pressed(Key::Equals) {
            this.wanted = (this.wanted + 1).min(ZOOMS.len() - 1);
        } else if pressed(Key::Minus) {
            this.wanted = this.wanted.saturating_sub(1);
        } else if pressed(Key::Num0) {
            this.wanted = 0;
        }
        if this.wanted != this.level {
            ctx.request_repaint();
        }
    }

    fn zoom(&self) -> f32 {
        f32::from(ZOOMS[self.level]) / 100.0
    }

    /// Says how to get the whole window back, in the corner of what is in view.
    fn show_way_back(&self, ctx: &Context) {
        let (painter, zoom) = (ctx.layer_painter(LayerId::new(Order::Debug, Id::new("zoom"))), self.zoom());
        let words = ctx.say(&text!("zoomed", percent = ZOOMS[self.level]));
        let words = TextLabel::strong(words, 14.0 / zoom).colour(INK);
        let size = vec2(words.width(&painter) + 16.0 / zoom, 26.0 / zoom);
        let place = Rect::from_min_size(self.corner.to_pos2(), size);
        painter.rect_filled(place, 0, GOLD);
        words.fit(&painter, place);
    }
}

impl Plugin for Magnifier {
    fn debug_name(&self) -> &'static str {
        "magnifier"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.level = self.wanted;
        if let Some(viewport) = input.viewports.get_mut(&input.viewport_id) {
            viewport.native_pixels_per_point =
                Some(viewport.native_pixels_per_point.unwrap_or(1.0) * self.zoom());
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let focused = ui.memory(|memory| memory.focused()).filter(|_| keyboard::in_use(ui));
        let focus = focused.and_then(|id| ui.read_response(id)).map(|response| response.rect.center());
        self.anchor = focus.or(ui.pointer_latest_pos()).or(self.anchor);
        let (window, pixels) = (ui.content_rect(), ui.pixels_per_point());
        let anchor = window.clamp(self.anchor.unwrap_or(window.center()));
        // Text is blurred unless it moves by whole pixels.
        self.corner = (anchor.to_vec2() * (1.0 - 1.0 / self.zoom()) * pixels).round() / pixels;
        if self.level > 0 {
            self.show_way_back(ui);
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if self.level > 0 {
            for clipped in &mut output.shapes {
                clipped.shape.translate(-self.corner);
                clipped.clip_rect = clipped.clip_rect.translate(-self.corner);
            }
        }
    }
}
