//! Animations. Each lasts under half a second, and the setting for less motion skips them.
//!
//! Each function remembers its last input under `key`, and requests frames only while something moves.

use super::theme::Accessibility;
use egui::emath::easing;
use egui::{Context, Id, Pos2};
use std::fmt::Debug;
use std::hash::Hash;
use std::time::{Duration, Instant};

/// How long a movement takes, in seconds.
pub const SPAN: f32 = 0.4;

/// Runs from 0 to 1 after `value` changes. It is 1 when `key` is first seen.
pub fn since_change(ctx: &Context, key: impl Hash + Debug, value: impl Hash + Debug) -> f32 {
    progress(ctx, Id::new(key), Id::new(value), f64::NEG_INFINITY)
}

/// Runs from 0 to 1 after `value` is first seen, and again after each change.
pub fn since_new(ctx: &Context, key: impl Hash + Debug, value: impl Hash + Debug) -> f32 {
    progress(ctx, Id::new(key), Id::new(value), ctx.time())
}

/// Eases towards 1 while `on`, and towards 0 while not.
pub fn fade(ctx: &Context, key: impl Hash + Debug, on: bool) -> f32 {
    let span = if Accessibility::of(ctx).less_motion { 0.0 } else { SPAN / 3.0 };
    ctx.animate_bool_with_time(Id::new(key).with("fade"), on, span)
}

/// The current position of a piece that slides to `target`. Use the board's own units, so that nothing slides
/// when the window is resized.
pub fn slide(ctx: &Context, key: impl Hash + Debug, target: Pos2) -> Pos2 {
    slide_along(ctx, key, &[], target)
}

/// Like [`slide`], but the piece passes through the points of `way`.
pub fn slide_along(ctx: &Context, key: impl Hash + Debug, way: &[Pos2], target: Pos2) -> Pos2 {
    #[derive(Clone)]
    struct Slide {
        path: Vec<Pos2>,
        at: Pos2,
    }

    let id = Id::new(key).with("slide");
    let known = ctx.data(|data| data.get_temp(id));
    let mut slide: Slide = known.unwrap_or_else(|| Slide { path: vec![target], at: target });
    if slide.path.last() != Some(&target) {
        slide.path = [&[slide.at], way, &[target]].concat();
    }
    let done = since_change(ctx, id, (target.x.to_bits(), target.y.to_bits()));
    let along = easing::cubic_in_out(done) * (slide.path.len() - 1) as f32;
    let at = match slide.path.get(along as usize..) {
        Some([from, to, ..]) => from.lerp(*to, along.fract()),
        _ => target,
    };
    ctx.data_mut(|data| data.insert_temp(id, Slide { at, ..slide }));
    at
}

/// Whether `wait` has passed since `start`. If not, it schedules a repaint for that time.
pub fn has_lasted(ctx: &Context, start: Instant, wait: Duration) -> bool {
    let left = wait.saturating_sub(start.elapsed());
    if !left.is_zero() {
        ctx.request_repaint_after(left);
    }
    left.is_zero()
}

fn progress(ctx: &Context, key: Id, value: Id, first_seen: f64) -> f32 {
    let now = ctx.time();
    let start = ctx.data_mut(|data| {
        let (known, start) = data.get_temp_mut_or(key, (value, first_seen));
        if *known != value {
            (*known, *start) = (value, now);
        }
        *start
    });
    let done = if Accessibility::of(ctx).less_motion { 1.0 } else { ((now - start) as f32 / SPAN).min(1.0) };
    if done < 1.0 {
        ctx.request_repaint();
    }
    done
}
