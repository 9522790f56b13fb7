//! What the commands print: text for people, JSON for scripts, and the HTML page.

pub mod file;
pub mod json;
pub mod page;
pub mod report;
pub mod sheet;
pub mod terminal;
pub mod words;
