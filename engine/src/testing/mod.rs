//! Test games and workloads, for the tests and benchmarks of every crate.

mod gamble;
mod level;
mod pocket;
pub mod workload;

pub use crate::suite::fuzz::{lies, lies_seeds};
pub use gamble::Gamble;
pub use level::level_judgement;
pub use pocket::Pocket;
