//! Waxseal's window: its screens, and a board view for each game. It holds no rules.
//!
//! [`run`] opens it. Each frame shows the latest snapshot of a node, and sends back commands. [`remote`]
//! has the same screens as data, for a browser. This crate serves the `waxseal` program alone, and any release may change its items.

mod app;
mod board;
mod games;
#[cfg(test)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]
mod harness;
mod language;
mod panel;
mod platform;
pub mod remote;
mod screens;
pub mod testing;
mod widgets;

pub use app::PageWriter;
pub use app::attention::is_needed;
pub use app::launch::{Error, Opening, Unshown, check_graphics, display, run};
pub use platform::{KeepAwake, Phones, PhonesStatus};
pub use screens::reveal::picture;
pub use widgets::theme::fonts;
