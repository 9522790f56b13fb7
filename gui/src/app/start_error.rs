//! Why the program could not show itself.

use crate::language;
use std::fmt;
use waxseal_engine::{Text, text};
use waxseal_node::Notice;

/// Why the window could not be opened.
#[derive(Debug)]
pub enum Error {
    /// The environment names no display.
    NoDisplay,
    /// The display could not be connected to.
    NoConnection,
    /// A library that windows need is not installed.
    NoLibrary(String),
    /// OpenGL could not be started.
    NoGraphics,
    /// No browser could take the place of a window that had this error.
    NoBrowser(Box<Error>),
    /// The data folder or the network could not be used.
    Node(Notice),
}

impl Error {
    /// Whether there is a desktop all the same, on which a browser could take the window's place.
    pub fn leaves_a_desktop(&self) -> bool {
        matches!(self, Self::NoGraphics | Self::NoLibrary(_))
    }

    fn text(&self) -> Text {
        match self {
            Self::NoDisplay => text!("start-no-display"),
            Self::NoConnection => text!("start-no-connection"),
            Self::NoLibrary(cause) => text!("start-no-library", cause = cause.as_str()),
            Self::NoGraphics => text!("start-no-graphics"),
            Self::NoBrowser(why) => text!("start-no-browser", why = why.text()),
            Self::Node(notice) => notice.text(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&language::words("en").say(&self.text()))
    }
}

impl std::error::Error for Error {}

impl From<Notice> for Error {
    fn from(notice: Notice) -> Self {
        Self::Node(notice)
    }
}

/// Says an error in the system's language, if it is one that a double click can meet. Any other stays English.
pub fn translate(error: &(dyn std::error::Error + 'static)) -> String {
    translate_to(&language::of_this_computer(None), error)
}

fn translate_to(tag: &str, error: &(dyn std::error::Error + 'static)) -> String {
    let text = error.downcast_ref().map(Error::text).or_else(|| error.downcast_ref().map(Notice::text));
    text.map_or_else(|| error.to_string(), |text| language::words(tag).say(&text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_double_click_can_meet_is_translated() {
        let neither = Error::NoBrowser(Box::new(Error::NoGraphics));
        assert!(
            neither
                .to_string()
                .starts_with("no browser could be opened, and the window could not start OpenGL")
        );
        let german = translate_to("de", &neither);
        assert!(german.contains("kein Browser") && german.contains("Grafiktreiber"), "{german}");
        assert_ne!(translate_to("de", &Notice::NoDataFolder), Notice::NoDataFolder.to_string());
        assert_eq!(translate_to("de", &fmt::Error), fmt::Error.to_string());
    }
}
