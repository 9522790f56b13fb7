//! Zooms the whole window, with Ctrl and plus.
//!
//! A screen needs all of its 1280×720 points, so it cannot be laid out in fewer. It is drawn with more pixels to a
//! point instead, about the pointer or the keyboard's focus. What is under the pointer stays there, so input needs
//! no change, and moving the pointer brings every part into view.

use crate::widgets::theme::{GOLD, INK};
use crate::widgets::{Say, TextLabel, keyboard};
use egui::{
    Context, Event, FullOutput, Id, Key, LayerId, Modifiers, Order, Plugin, Pos2, RawInput, Rect, Ui, Vec2,
    vec2,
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
    focused: Option<Id>,
    /// Whether the keyboard has moved the view since the mouse was last used.
    follows_focus: bool,
    /// The corner of what is in view.
    corner: Vec2,
}

impl Magnifier {
    /// Handles this frame's keys.
    pub fn update(ctx: &Context) {
        let presses = |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::COMMAND, key));
        let plugin = ctx.plugin_or_default::<Self>();
        let mut this = plugin.lock();
        let wanted =
            (this.wanted + presses(Key::Plus) + presses(Key::Equals)).saturating_sub(presses(Key::Minus));
        this.wanted = if presses(Key::Num0) > 0 { 0 } else { wanted.min(ZOOMS.len() - 1) };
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
        if self.follows_focus
            && input
                .events
                .iter()
                .any(|event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. }))
        {
            // What is drawn under the pointer is not what it would press, so this click only brings the view back.
            input.events.retain(|event| !matches!(event, Event::PointerButton { pressed: true, .. }));
            self.follows_focus = false;
        }
        if let Some(viewport) = input.viewports.get_mut(&input.viewport_id) {
            viewport.native_pixels_per_point =
                Some(viewport.native_pixels_per_point.unwrap_or(1.0) * self.zoom());
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let focused = ui.memory(|memory| memory.focused());
        // The keys that zoom can give the focus too, and are no wish to look there.
        let has_moved = std::mem::replace(&mut self.focused, focused) != focused
            && keyboard::in_use(ui)
            && !ui.input(|input| input.modifiers.command);
        self.follows_focus = self.level > 0 && (self.follows_focus || has_moved);
        let anchor = if self.follows_focus {
            focused.and_then(|id| ui.read_response(id)).map(|response| response.rect.center())
        } else {
            ui.pointer_latest_pos()
        };
        self.anchor = anchor.or(self.anchor);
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
