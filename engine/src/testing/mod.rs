//! What the tests of this crate and of those above it share.

mod gamble;
mod level;
mod pocket;
pub mod workload;

pub use gamble::Gamble;
pub use level::level_judgement;
pub use pocket::Pocket;
