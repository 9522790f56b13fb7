//! What the window needs from the computer: files, sound, fonts, threads, the web server, staying awake, the
//! work area, and drawing with no display.

pub mod chime;
pub mod files;
mod fonts;
mod job;
mod keep_awake;
mod phones;
mod renderer;
mod work_area;

pub use fonts::SystemFonts;
pub use job::Job;
pub use keep_awake::KeepAwake;
pub use phones::{Phones, PhonesStatus};
pub use renderer::SoftwareRenderer;
pub use work_area::work_area;
