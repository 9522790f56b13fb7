//! Times the engine alone on one core, with random play and with the hard bots.

use crate::clock::Samples;
use crate::row::{Row, Target};
use std::time::{Duration, Instant};
use waxseal_engine::testing::workload::{hard_play, random_play};
use waxseal_engine::{Listing, games};

const DURATION: Duration = Duration::from_secs(2);

pub fn rows() -> Vec<Row> {
    let random = games::all().iter().map(random);
    random.chain(games::all().iter().flat_map(hard)).collect()
}

/// Plays batches of games, each with a new seed, for at least [`DURATION`]. Returns the time taken.
fn repeat(mut batch: impl FnMut(u64)) -> Duration {
    let (began, mut seed) = (Instant::now(), 0);
    while began.elapsed() < DURATION {
        batch(seed);
        seed += 1;
    }
    began.elapsed()
}

fn random(game: &Listing) -> Row {
    let (info, mut decisions) = (game.info(), 0);
    let elapsed = repeat(|seed| decisions += random_play(info.id, *info.seats.end(), 1000, seed));
    let rate = decisions as f64 / elapsed.as_secs_f64();
    Row::new(format!("random play: {}", info.id), rate, None, "decisions/s", Target::AtLeast(1e6))
}

fn hard(game: &Listing) -> [Row; 2] {
    let (info, mut times) = (game.info(), Samples::default());
    repeat(|seed| {
        hard_play(info.id, *info.seats.end(), 10, seed, &mut |decide| times.time(decide));
    });
    let row =
        |what, value, limit| Row::new(format!("hard bot: {}, {what}", info.id), value, None, "ms", limit);
    [row("mean", times.mean(), Target::Under(2.0)), row("99%", times.percentile(99), Target::Under(100.0))]
}
