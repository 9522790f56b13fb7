//! Lends a computer's seats to browsers: the page, its server and its encrypted link. It knows no game.
//!
//! A [`Server`] runs two threads. One speaks HTTP, and the other runs a screen for each browser. An [`OwnPage`] is a
//! server apart, for a browser that takes the window's place.
//!
//! This crate serves the `waxseal` program alone, and any release may change its items.

mod assets;
mod frame;
mod http;
mod lender;
pub mod limits;
mod link;
mod own_page;
mod post;
mod rate;
mod server;
pub mod testing;

pub use http::{DEFAULT_PORT, Listen};
pub use lender::owner::Presence;
pub use own_page::OwnPage;
pub use server::{Config, Server};
