//! Keeps typed text, held keys and double clicks from confirming anything.

use egui::{Context, Event, Id, Key, Pos2};

/// The keys that move the focus.
pub(super) const MOVING: [Key; 5] = [Key::Tab, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
/// The other keys that repeat while they are held.
const REPEATING: [Key; 4] = [Key::PageUp, Key::PageDown, Key::Comma, Key::Period];
/// How long after a stray letter the next key still counts as text, in seconds.
const TYPING: f64 = 2.0;
/// The most seconds, and the most points, between the two presses of a double click.
const DOUBLE: (f64, f32) = (0.5, 6.0);

/// What the player's latest keys and clicks have been.
#[derive(Clone, Copy, Default)]
pub struct Slips {
    /// When a letter was last typed outside a field. Enter, a click or a move of the focus ends that text.
    stray: Option<f64>,
    /// The time of a single letter in the last frame. It is stray unless a shortcut claims it.
    unclaimed: Option<f64>,
    press: Option<(f64, Pos2)>,
    is_doubled: bool,
    /// The first pass that the latest double click cannot have reached. A panel learns of a click a pass late.
    doubled_until: u64,
}

impl Slips {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn store(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Says that this frame's letter was a shortcut.
    pub(super) fn claim_letter(ctx: &Context) {
        Self { unclaimed: None, ..Self::of(ctx) }.store(ctx);
    }

    /// Drops the keys of this frame that are text or repeats. Space is kept only while the player `is_browsing`.
    pub(super) fn filter(ctx: &Context, is_browsing: bool) {
        let (mut slips, now, pass) = (Self::of(ctx), ctx.time(), ctx.cumulative_pass_nr());
        let is_in_field = ctx.text_edit_focused();
        slips.stray = slips.unclaimed.take().or(slips.stray);
        ctx.input_mut(|input| {
            for event in &input.events {
                if let Event::PointerButton { pos, pressed, .. } = *event {
                    slips.note_button(pressed.then_some((now, pos)), pass);
                }
            }
            if !is_in_field {
                slips.note_letters(&input.events, now);
                input.events.retain(|event| slips.keeps(event, now, is_browsing));
            }
        });
        slips.store(ctx);
    }

    /// `press` is `None` for a release.
    fn note_button(&mut self, press: Option<(f64, Pos2)>, pass: u64) {
        if let Some((now, pos)) = press {
            let is_close =
                |(then, place): (f64, Pos2)| now - then < DOUBLE.0 && place.distance(pos) < DOUBLE.1;
            (self.is_doubled, self.press, self.stray) = (self.press.is_some_and(is_close), press, None);
        } else if self.is_doubled {
            self.doubled_until = pass + 2;
        }
    }

    fn note_letters(&mut self, events: &[Event], now: f64) {
        let letters = events.iter().map(|event| match event {
            Event::Text(text) => text.chars().filter(|letter| letter.is_alphanumeric()).count(),
            _ => 0,
        });
        let has_enter =
            events.iter().any(|event| matches!(event, Event::Key { key: Key::Enter, pressed: true, .. }));
        match letters.sum::<usize>() {
            0 => {}
            1 if !has_enter && !self.is_typing(now) => self.unclaimed = Some(now),
            _ => self.stray = Some(now),
        }
    }

    fn is_typing(&self, now: f64) -> bool {
        self.stray.is_some_and(|then| now - then < TYPING)
    }

    fn keeps(&mut self, event: &Event, now: f64, is_browsing: bool) -> bool {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = *event else { return true };
        match key {
            _ if MOVING.contains(&key) || key == Key::Escape => {
                self.stray = None;
                true
            }
            _ if repeat && !REPEATING.contains(&key) => false,
            Key::Enter => self.stray.take().is_none(),
            Key::Space => is_browsing && self.stray.is_none(),
            _ => modifiers.command || !self.is_typing(now),
        }
    }
}

/// Whether a click that arrives in this frame is the second of a double click. It must then confirm nothing, since
/// the player has not seen what the first one put under the pointer.
pub fn is_second_click(ctx: &Context) -> bool {
    ctx.cumulative_pass_nr() < Slips::of(ctx).doubled_until
}
