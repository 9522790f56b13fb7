//! Whole tables of real machines, with a simulated network, disks, players and liars. One seed decides a whole run.
//!
//! For a while everything goes wrong. Then the faults stop, and the game must end, or wait for a reason that the
//! docs state. If it waits, the liars leave, and the other players must be able to stop it.
//!
//! `WAXSEAL_SEEDS=FIRST..END` picks the seeds of the long runs, or replays one.

mod adversary;
mod disk;
mod invariants;
mod knowledge;
mod limits;
mod node;
mod outcome;
mod plan;
mod world;

use super::POCKET;
use adversary::Trick;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Listing, games};
use world::World;

/// The kinds of event that a run has had.
type Coverage = BTreeSet<&'static str>;

/// Most seeds play Gamble, which has no cards and so costs several times less than Pocket.
fn test_game(seed: u64) -> Listing {
    if seed % 16 == 9 { POCKET } else { Listing::of::<Gamble>() }
}

/// Runs each seed, and counts the runs that had each kind of event.
fn simulate(game: impl Fn(u64) -> Listing + Sync, seeds: Range<u64>) -> BTreeMap<&'static str, u64> {
    let run = |seed| (seed, catch_unwind(AssertUnwindSafe(|| World::new(game(seed), seed).run())));
    let (mut counts, mut failures) = (BTreeMap::new(), BTreeMap::<String, Vec<u64>>::new());
    for (seed, result) in seeds.into_par_iter().map(run).collect::<Vec<_>>() {
        match result {
            Ok(coverage) => {
                for event in coverage {
                    *counts.entry(event).or_default() += 1;
                }
            }
            Err(panic) => {
                // Each invariant's message starts with its name, and a colon comes before the details.
                let message = panic.downcast_ref::<String>().map_or("a panic", String::as_str);
                let invariant = message.split_once(':').map_or(message, |(name, _)| name);
                failures.entry(invariant.to_owned()).or_default().push(seed);
            }
        }
    }
    println!("{counts:#?}");
    for (invariant, seeds) in &failures {
        println!("fails: {invariant}: seeds {seeds:?}");
    }
    assert!(failures.is_empty(), "replay a seed N with WAXSEAL_SEEDS=N..N+1");
    counts
}

fn seeds(count: u64) -> Range<u64> {
    let Ok(given) = std::env::var("WAXSEAL_SEEDS") else { return 0..count };
    let (first, end) = given.split_once("..").expect("WAXSEAL_SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn a_quick_set_of_seeds_meets_every_kind_of_trouble() {
    let counts = simulate(test_game, 0..250);
    let endings = ["fair", "cheated", "incomplete", "waits", "stopped by its players"];
    let ballots = ["takeover", "handover", "return", "stop without one", "fork"];
    let accidents =
        ["crash", "torn", "restored backup", "rotten frame", "copied folder", "told of a second copy"];
    let tables = ["format 1", "newest format", "two liars act", "a lent seat"];
    let tricks = Trick::all().into_iter().map(Trick::name).collect::<Vec<_>>();
    for kind in [&endings[..], &ballots, &accidents, &tables, &tricks].concat() {
        assert!(counts.contains_key(kind), "no seed has {kind}");
    }
}

#[test]
fn the_rarest_standstills_end() {
    let kept = [
        (4788, "a yes whose voter has deserted it"),
        (7271, "a handover behind a later yes"),
        (7560, "two copies with one serial"),
        (7686, "a takeover that only machines who are handing over want"),
        (14079, "a later yes that does carry"),
        (33550, "a handover that only one machine can follow"),
        (40048, "a restored backup whose forgotten reveal a peer holds back"),
        (40924, "a ballot that a recovering machine passes over"),
        (70054, "two machines that recover at the end of a game"),
    ];
    for (seed, standstill) in kept {
        assert_eq!(simulate(test_game, seed..seed + 1)["played"], 1, "{standstill}");
    }
}

#[test]
fn the_rarest_limits_are_recognised() {
    let kept = [
        (21678, "limit: two copies play apart"),
        (42326, "limit: two copies play apart"),
        (23643, "limit: two are away, so nobody can stop"),
        (35181, "limit: a liar sides with each of two"),
        (42407, "limit: a liar sides with each of two"),
        (36351, "limit: an unused key is not opened"),
        (54503, "waits: the shares cannot open the last voter"),
        (68752, "limit: two are away, so nobody can stop"),
        (91597, "limit: an unused key is not opened"),
        (94717, "limit: two who could not reach each other end apart"),
    ];
    for (seed, limit) in kept {
        assert!(simulate(test_game, seed..seed + 1).contains_key(limit), "{seed}");
    }
}

#[test]
fn every_game_survives_a_seed() {
    for &game in games::all() {
        assert_eq!(simulate(|_| game, 4..5)["played"], 1);
    }
}

#[test]
fn a_seed_replays_exactly() {
    let trace = |seed| {
        let mut world = World::new(test_game(seed), seed);
        (world.run(), world.now, world.records())
    };
    for seed in 5..10 {
        assert!(trace(seed) == trace(seed));
    }
}

#[test]
#[ignore = "takes ten minutes of one core"]
fn long_run_of_the_test_games() {
    let seeds = seeds(20_000);
    assert_eq!(simulate(test_game, seeds.clone())["played"], seeds.end - seeds.start);
}

#[test]
#[ignore = "takes minutes"]
fn long_run_of_each_real_game() {
    for &game in games::all() {
        println!("{game:?}");
        let seeds = seeds(100);
        assert_eq!(simulate(|_| game, seeds.clone())["played"], seeds.end - seeds.start);
    }
}
