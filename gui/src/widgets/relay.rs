//! Carries what a player did with a widget to the code that described the widget as data.
//!
//! Data is laid out after it was made: later in the window's frame, or in a browser. So a press reaches its maker in
//! the next frame, by the widget's key.

use egui::{Color32, Context, Id};
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;
use std::num::ParseIntError;

/// Identifies a widget from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct WidgetKey(u64);

impl WidgetKey {
    /// The key of the widget with that id. It keeps 48 bits, since a browser is sent hundreds of keys.
    pub fn of(id: Id) -> Self {
        Self(id.value() >> 16)
    }
}

impl fmt::Display for WidgetKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl From<WidgetKey> for String {
    fn from(key: WidgetKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for WidgetKey {
    type Error = ParseIntError;

    fn try_from(hex: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

/// What the player has done since the last frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub pressed: Option<WidgetKey>,
    /// What the pointer is on, or what was tapped last.
    pub pointed: Option<WidgetKey>,
    pub typed: Option<Typed>,
}

/// The new text of a field.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Typed {
    pub key: WidgetKey,
    pub text: String,
    /// Whether Enter was pressed.
    pub entered: bool,
}

/// The input of two passes in a row, by the parity of their numbers.
#[derive(Clone, Default)]
struct Inputs([(u64, Input); 2]);

fn input_of<R>(ctx: &Context, pass: u64, with: impl FnOnce(&mut Input) -> R) -> R {
    ctx.data_mut(|data| {
        let slot = &mut data.get_temp_mut_or_default::<Inputs>(Id::NULL).0[(pass % 2) as usize];
        if slot.0 != pass {
            *slot = (pass, Input::default());
        }
        with(&mut slot.1)
    })
}

/// Reads this frame's input. A browser's screen sets it here, at the start of the frame.
pub fn now<R>(ctx: &Context, with: impl FnOnce(&mut Input) -> R) -> R {
    input_of(ctx, ctx.cumulative_pass_nr(), with)
}

/// Changes the next frame's input.
pub fn next<R>(ctx: &Context, with: impl FnOnce(&mut Input) -> R) -> R {
    input_of(ctx, ctx.cumulative_pass_nr() + 1, with)
}

/// Presses the widget with that key in the next frame.
pub fn press(ctx: &Context, key: WidgetKey) {
    next(ctx, |input| input.pressed = Some(key));
    ctx.request_repaint();
}

pub fn is_pressed(ctx: &Context, key: WidgetKey) -> bool {
    now(ctx, |input| input.pressed == Some(key))
}

pub fn is_pointed(ctx: &Context, key: WidgetKey) -> bool {
    now(ctx, |input| input.pointed == Some(key))
}

#[derive(Clone, Copy)]
struct Remote;

/// Marks the context as a browser's. Its art is then not rasterised, and its hotspots show no tooltips.
pub fn make_remote(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Remote));
}

pub fn is_remote(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<Remote>(Id::NULL)).is_some()
}

/// Whether a field can be left out of a browser's data.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Serialises a colour for CSS.
pub fn colour<S: Serializer>(colour: &Color32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&colour.to_hex())
}

/// Serialises a colour for CSS, if there is one.
pub fn optional_colour<S: Serializer>(colour: &Option<Color32>, serializer: S) -> Result<S::Ok, S::Error> {
    colour.map(|colour| colour.to_hex()).serialize(serializer)
}

pub(super) fn id<S: Serializer>(id: &Id, serializer: S) -> Result<S::Ok, S::Error> {
    WidgetKey::of(*id).serialize(serializer)
}
