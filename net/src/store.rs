//! The data folder.
//!
//! ```text
//! key                  this computer's secret key
//! lock                 held by the copy of the program that uses this folder
//! settings.toml        the name and the settings
//! players.toml         the keys of those who were played with
//! games/ID.journal     a game that may still be needed
//! games/ID.toml        its title and players, and where they were last reached
//! records/ID.waxseal   its record
//! copy-2/              all of the above, for a second copy that runs at the same time
//! ```

mod settings;

pub use settings::Settings;
