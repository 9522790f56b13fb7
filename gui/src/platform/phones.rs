//! The window's handle on the web server that lends seats to browsers.

use waxseal_node::Notice;

/// The web server. No method waits.
pub trait Phones {
    /// Starts listening, if it does not yet.
    fn open(&self);
    /// Makes new links. The browsers that are in stay in.
    fn renew(&self);
    /// How it is doing.
    fn status(&self) -> PhonesStatus;
}

/// How the web server is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum PhonesStatus {
    /// Nothing listens.
    Closed,
    /// It is listening.
    Open {
        /// The link that opens a seat.
        join: String,
        /// The link for a TV.
        tv: String,
        /// Whether any browser has fetched the page.
        reached: bool,
    },
    /// It could not start.
    Failed(Notice),
}
