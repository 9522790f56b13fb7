//! Times the engine alone on one core, with random play and with the hard bots.

use crate::clock::{Samples, time};
use crate::row::{Row, Target};
use std::time::{Duration, Instant};
use waxseal_engine::testing::workload::{hard_play, random_play};
use waxseal_engine::{Listing, Setup, games};

const DURATION: Duration = Duration::from_secs(2);
/// The share of its first rules' rate of random play that a game's newest rules must keep.
const KEPT: f64 = 0.8;
/// About how many decisions a batch of random games has. Each batch loads its content, which must count for little.
const BATCH: u64 = 400_000;

pub fn rows() -> Vec<Row> {
    let bots = |game: &Listing| hard("hard bot", game, &most_seats(game, game.info().rules_version));
    games::all().iter().map(random).chain(games::all().iter().flat_map(bots)).collect()
}

fn most_seats(game: &Listing, rules_version: u16) -> Setup {
    Setup::of_version(game.info(), rules_version, *game.info().seats.end())
}

/// Plays batches of games, each with a new seed, for at least `duration`.
fn repeat(duration: Duration, mut batch: impl FnMut(u64)) {
    let (began, mut seed) = (Instant::now(), 0);
    while began.elapsed() < duration {
        batch(seed);
        seed += 1;
    }
}

/// The two versions take turns, so that a busy moment slows both.
fn random(game: &Listing) -> Row {
    let info = game.info();
    let setups = [info.rules_version, 1].map(|version| most_seats(game, version));
    let games = 20 * BATCH / random_play(info.id, &setups[0], 20, 0);
    let mut totals = [(0, Duration::ZERO); 2];
    repeat(2 * DURATION, |seed| {
        for (setup, (decisions, elapsed)) in setups.iter().zip(&mut totals) {
            *elapsed += time(|| *decisions += random_play(info.id, setup, games, seed));
        }
    });
    let [newest, first] = totals.map(|(decisions, elapsed)| decisions as f64 / elapsed.as_secs_f64());
    Row::new(format!("random play: {}", info.id), newest, Some(first), "decisions/s", Target::Share(KEPT))
}

/// The mean and the 99th percentile of a hard bot's decisions.
pub fn hard(heading: &str, game: &Listing, setup: &Setup) -> [Row; 2] {
    let (id, mut times) = (game.info().id, Samples::default());
    repeat(DURATION, |seed| _ = hard_play(id, setup, 10, seed, &mut |decide| times.time(decide)));
    let row = |what, value, limit| Row::new(format!("{heading}: {id}, {what}"), value, None, "ms", limit);
    [row("mean", times.mean(), Target::Under(2.0)), row("99%", times.percentile(99), Target::Under(100.0))]
}
