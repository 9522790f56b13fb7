//! Lends a computer's seats to browsers: the page, its server and its encrypted link. It knows no game.
//!
//! This crate serves the `waxseal` program alone, and any release may change its items.
