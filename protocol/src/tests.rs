//! Tests of whole tables.

mod ballots;
mod cheats;
mod games;
mod journals;
mod lies;
mod records;
mod secrets;
mod simulation;
mod stored;
mod table;
mod vectors;

use waxseal_engine::Listing;
use waxseal_engine::testing::Pocket;

pub(crate) const POCKET: Listing = Listing::of::<Pocket>();

/// The test game, and then every listed one.
fn every_game() -> impl Iterator<Item = Listing> {
    [POCKET].into_iter().chain(waxseal_engine::games::all().iter().copied())
}
