//! The theme and the widgets that every screen and board uses.
//!
//! All sizes are in points of a window of at least 1280×720, which is zoomed to fill the real one.

mod art;
mod bidi;
mod button;
mod card;
mod confirm;
pub mod dialog;
mod die;
mod field;
pub mod form;
mod glyph;
mod hotspot;
pub mod icons;
pub mod keyboard;
mod label;
pub mod motion;
pub mod paint;
mod pawn;
pub mod relay;
pub mod seal;
pub mod slips;
mod switch;
pub mod theme;

pub use crate::language::Say;
pub(crate) use art::icon;
pub use art::{Art, Icon, all_icons, art, rasterise};
pub use bidi::WordOrder;
pub use button::Button;
pub use card::CardWidget;
pub use confirm::{ConfirmBar, Confirmation};
pub use die::Die;
pub use field::{EditBuffer, Field};
pub use glyph::Glyph;
pub use hotspot::{Hotspot, HotspotResponse, PlacedHotspot};
pub use label::TextLabel;
#[cfg(test)]
pub use label::cut_off;
pub use pawn::Pawn;
pub use relay::WidgetKey;
pub use switch::Switch;
