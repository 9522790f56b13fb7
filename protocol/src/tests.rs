//! Tests of whole tables.

mod ballots;
mod cheats;
mod formats;
mod games;
mod journals;
mod lies;
mod model;
mod records;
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
