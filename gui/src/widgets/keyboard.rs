//! Keyboard focus and shortcuts.
//!
//! Tab and the arrow keys move between whatever can be used now, and Enter uses it.

use super::slips::{MOVING, Slips};
use egui::{Context, Event, Id, Key, Modifiers, Response};

#[derive(Clone, Copy, Default)]
struct KeyboardState {
    /// Whether a key was pressed since the mouse last moved.
    in_use: bool,
    /// Whether that key was one that moves the focus.
    browsing: bool,
    /// Whether nothing had the focus as this frame began.
    unfocused: bool,
    /// The widget that had the focus as this frame began. It is kept for the frame in which Esc clears the
    /// focus.
    held: Option<Id>,
    /// Whether Ctrl+Enter was pressed in this frame.
    confirms: bool,
}

/// Records whether the keyboard or the mouse was used last. Call it at the start of each frame.
pub fn update(ctx: &Context) {
    Slips::filter(ctx, is_browsing(ctx));
    let confirms = is_free(ctx) && ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
    let latest = ctx.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { key, pressed: true, .. } => Some((true, MOVING.contains(key))),
            Event::PointerButton { .. } | Event::PointerMoved(_) => Some((false, false)),
            _ => None,
        })
    });
    let unfocused = ctx.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    let (in_use, browsing) = latest.unwrap_or((in_use(ctx), is_browsing(ctx)));
    let mut held = ctx.memory(|memory| memory.focused());
    if held.is_none() && ctx.input(|input| input.key_pressed(Key::Escape)) {
        held = state(ctx).held;
    }
    let state = KeyboardState { in_use, browsing, unfocused, held, confirms };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, state));
}

fn state(ctx: &Context) -> KeyboardState {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Whether the player is using the keyboard rather than the mouse.
pub fn in_use(ctx: &Context) -> bool {
    state(ctx).in_use
}

/// Whether the player has just moved the focus themselves.
pub(super) fn is_browsing(ctx: &Context) -> bool {
    state(ctx).browsing
}

/// Whether this key was pressed with no modifier, outside a text field and a dialog. It consumes the key.
pub fn shortcut(ctx: &Context, key: Key) -> bool {
    let pressed = ctx.input(|input| input.key_pressed(key))
        && is_free(ctx)
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if pressed {
        Slips::claim_letter(ctx);
    }
    pressed
}

/// Whether the keys that confirm a selection were pressed. No typed text holds them.
pub fn confirms(ctx: &Context) -> bool {
    state(ctx).confirms
}

/// Whether neither a text field nor a dialog has the keyboard.
fn is_free(ctx: &Context) -> bool {
    !ctx.text_edit_focused() && ctx.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether Esc was pressed to dismiss something. The focus then stays where it was.
pub fn dismisses(ctx: &Context) -> bool {
    let pressed = shortcut(ctx, Key::Escape);
    if pressed && let Some(held) = state(ctx).held {
        ctx.memory_mut(|memory| memory.request_focus(held));
    }
    pressed
}

/// Gives this widget a keyboard player's focus, if nothing else has it.
pub fn focus_if_free(response: &Response) {
    let ctx = &response.ctx;
    let KeyboardState { in_use, unfocused, .. } = state(ctx);
    let tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
    if in_use && unfocused && !tabbing && ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
        ctx.request_repaint();
    }
}

/// Gives this widget a keyboard player's focus, in the frame in which `wanted` becomes true.
pub fn focus_when(response: &Response, wanted: bool) {
    if !wanted {
        return;
    }
    let (ctx, pass) = (&response.ctx, response.ctx.cumulative_pass_nr());
    let last = ctx.data_mut(|data| data.get_temp_mut_or(response.id.with("drawn"), None).replace(pass));
    if in_use(ctx) && !ctx.text_edit_focused() && last.is_none_or(|last: u64| last + 1 < pass) {
        // The key that moved the focus here must not also press the widget.
        for key in [Key::Enter, Key::Space] {
            ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        }
        response.request_focus();
        ctx.request_repaint();
    }
}
