//! What the tests of this crate and of those above it share.

mod pocket;
mod secrecy;
pub mod suite;

pub use pocket::Pocket;
