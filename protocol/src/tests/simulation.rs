//! Whole tables of real machines, with a simulated network, disks and players. One seed decides the whole run.
//!
//! For a while everything goes wrong. Then the faults stop, and the game must end, or wait for a reason that the
//! docs state. `WAXSEAL_SEEDS=FIRST..END` picks the seeds of the long runs, or replays one.

mod disk;
mod invariants;
mod limits;
mod plan;
mod world;

use super::POCKET;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use waxseal_engine::{Listing, games};
use world::World;

/// Runs each seed, and counts the runs that had each kind of event.
fn simulate(game: Listing, seeds: Range<u64>) -> BTreeMap<&'static str, u64> {
    let run = |seed| catch_unwind(AssertUnwindSafe(|| World::new(game, seed).run())).map_err(|_| seed);
    let (mut counts, mut failed) = (BTreeMap::new(), Vec::new());
    for result in seeds.into_par_iter().map(run).collect::<Vec<_>>() {
        match result {
            Ok(coverage) => {
                for event in coverage {
                    *counts.entry(event).or_default() += 1;
                }
            }
            Err(seed) => failed.push(format!("WAXSEAL_SEEDS={seed}..{}", seed + 1)),
        }
    }
    assert!(failed.is_empty(), "{game:?} fails: replay it with {}", failed.join(" or "));
    println!("{game:?}: {counts:?}");
    counts
}

fn seeds(count: u64) -> Range<u64> {
    let Ok(given) = std::env::var("WAXSEAL_SEEDS") else { return 0..count };
    let (first, end) = given.split_once("..").expect("WAXSEAL_SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn a_quick_set_of_seeds_meets_every_kind_of_trouble() {
    let counts = simulate(POCKET, 0..120);
    for kind in ["fair", "cheated", "incomplete", "waits", "crash", "torn", "takeover", "handover", "return"]
    {
        assert!(counts.contains_key(kind), "no seed has {kind}");
    }
}

#[test]
fn the_rarest_waits_are_each_explained_by_their_limit() {
    for (seed, limit) in [(605, limits::OUTVOTED), (15_646, limits::OUTVOTED), (5345, limits::ALL_HAND_OVER)]
    {
        assert!(World::new(POCKET, seed).run().contains(&limit), "seed {seed} does not end with: {limit}");
    }
}

#[test]
fn every_game_survives_a_seed() {
    for &game in games::all() {
        assert_eq!(simulate(game, 1..2)["played"], 1);
    }
}

#[test]
fn a_seed_replays_exactly() {
    let trace = || {
        let mut world = World::new(POCKET, 5);
        (world.run(), world.now, world.records())
    };
    assert!(trace() == trace());
}

#[test]
#[ignore = "takes half an hour of one core"]
fn long_run_of_the_test_game() {
    let seeds = seeds(20_000);
    assert_eq!(simulate(POCKET, seeds.clone())["played"], seeds.end - seeds.start);
}

#[test]
#[ignore = "takes minutes"]
fn long_run_of_each_real_game() {
    for &game in games::all() {
        let seeds = seeds(100);
        assert_eq!(simulate(game, seeds.clone())["played"], seeds.end - seeds.start);
    }
}
