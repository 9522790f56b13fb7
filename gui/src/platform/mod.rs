//! What the window needs from the computer: files, sound, threads, staying awake, and drawing with no display.

pub mod chime;
pub mod files;
mod job;
mod keep_awake;
mod renderer;

pub use job::Job;
pub use keep_awake::KeepAwake;
pub use renderer::SoftwareRenderer;
