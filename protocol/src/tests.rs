//! Tests of whole tables.

mod backups;
mod ballots;
mod cheats;
mod escapes;
mod formats;
mod games;
mod journals;
mod leaks;
mod lies;
mod model;
mod records;
mod returns;
mod secrets;
mod simulation;
mod stored;
mod table;
mod timers;
mod vectors;
mod versions;

use waxseal_engine::Listing;
use waxseal_engine::testing::Pocket;

pub(crate) const POCKET: Listing = Listing::of::<Pocket>();

/// The test game, followed by every listed game.
fn every_game() -> impl Iterator<Item = Listing> {
    [POCKET].into_iter().chain(waxseal_engine::games::all().iter().copied())
}
