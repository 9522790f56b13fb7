//! What the window needs from the computer: files, sound, fonts, threads, the web server, staying awake, and
//! drawing with no display.

pub mod chime;
pub mod files;
mod fonts;
mod job;
mod keep_awake;
mod phones;
mod renderer;

pub use fonts::SystemFonts;
pub use job::Job;
pub use keep_awake::KeepAwake;
pub use phones::{Phones, PhonesStatus};
pub use renderer::SoftwareRenderer;
