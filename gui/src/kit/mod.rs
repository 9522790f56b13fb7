//! The theme and the widgets that every screen and board uses.
//!
//! All sizes are in points of a window of at least 1280×720, which is zoomed to fill the real one.

mod art;
mod button;
mod card;
mod confirm;
pub mod dialog;
mod die;
mod field;
pub mod form;
mod hotspot;
pub mod icons;
pub mod keyboard;
pub mod motion;
pub mod paint;
mod pawn;
pub mod seal;
mod switch;
pub mod theme;
mod write;

pub use crate::language::Say;
pub(crate) use art::icon;
pub use art::{Icon, art, rasterise};
pub use button::Button;
pub use card::Card;
pub use confirm::{ConfirmBar, Confirmation};
pub use die::Die;
pub use field::{Field, Typed};
pub use hotspot::{Hotspot, Touch};
pub use pawn::Pawn;
pub use switch::Switch;
pub use write::Write;
#[cfg(test)]
pub use write::cut_off;
