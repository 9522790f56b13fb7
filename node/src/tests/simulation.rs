//! Whole evenings under faults. One seed picks the company, the faults and every delay, and replays the run.
//!
//! ```sh
//! WAXSEAL_SEEDS=0..5000 cargo test -p waxseal-node long_run -- --ignored --nocapture
//! ```

mod checks;
mod evening;
mod faults;
mod first_release;
mod liar;
mod people;
mod phones;
mod scenario;

use evening::Evening;
use std::collections::BTreeMap;
use std::ops::Range;
use waxseal_engine::Skill;
use waxseal_protocol::Machine;

/// How often each thing of note happened.
type Coverage = BTreeMap<&'static str, u32>;

/// A limit in `docs/fairness.md`.
const ENDED_APART: &str = "two players end apart";

/// Answers every prompt of a machine that no node drives.
fn decide_at_random(machine: &mut Machine) {
    for prompt in machine.prompts() {
        let picks = machine.bot_picks(prompt.seat, Skill::Random);
        machine.decide(&prompt, &picks).unwrap();
    }
}

/// Runs each seed, and counts the runs that had each kind of event.
fn run(seeds: Range<u64>) -> Coverage {
    let (mut coverage, mut failed) = (Coverage::new(), Vec::new());
    for seed in seeds {
        let Ok(happened) = std::panic::catch_unwind(|| Evening::new(seed).run()) else {
            println!("seed {seed} fails: replay it with WAXSEAL_SEEDS={seed}..{}", seed + 1);
            failed.push(seed);
            if failed.len() == 10 {
                break;
            }
            continue;
        };
        for what in happened.coverage.into_keys() {
            *coverage.entry(what).or_default() += 1;
        }
    }
    assert!(failed.is_empty(), "the seeds {failed:?} fail");
    coverage
}

#[test]
fn evenings_under_faults_end_well() {
    let coverage = run(0..60);
    let expected = [
        "a rematch",
        "a takeover",
        "a handover",
        "a removal",
        "a wrong password",
        "a change of rules",
        "a watched game",
        "a resume",
        "a reset link",
        "a partition",
        "a kill",
        "a power cut",
        "a full disk",
        "a fair game",
        "a phone back in its seat",
        "a stand-in",
        "format 1",
        "a restored backup",
        "a liar is named",
        "a liar walks out",
    ];
    for what in expected {
        assert!(coverage.contains_key(what), "no seed has {what}: {coverage:#?}");
    }
}

#[test]
fn the_rarest_evenings_end_well() {
    // A guest who has forgotten the password is cut off, while the host opens another table with it.
    assert!(run(4384..4385).contains_key("a fair game"));
    // At a table that is down to two, one who is restored from a backup and cut off stops alone.
    assert!(run(14462..14463).contains_key(ENDED_APART));
}

#[test]
fn a_seed_replays_its_run() {
    let [first, again, other] = [3, 3, 4].map(|seed| Evening::new(seed).run());
    assert!(first == again && first != other);
}

#[test]
#[ignore = "long: it runs the seeds of WAXSEAL_SEEDS"]
fn long_run() {
    let seeds = std::env::var("WAXSEAL_SEEDS").unwrap_or("0..5000".to_owned());
    let (first, end) = seeds.split_once("..").expect("WAXSEAL_SEEDS is FIRST..END");
    println!("{:#?}", run(first.parse().unwrap()..end.parse().unwrap()));
}
