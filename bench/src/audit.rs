//! Times the audit beside its checks made one by one, and on a game ten times as long.

use crate::clock::{Samples, time};
use crate::namespace::Subprocess;
use crate::process::peak_memory;
use crate::row::{Row, Target};
use crate::{Outcome, Task};
use std::path::Path;
use std::time::Duration;
use waxseal_engine::{Listing, Skill, games};
use waxseal_protocol::demo::Demo;
use waxseal_protocol::testing::workload::each_check;
use waxseal_protocol::{Verdict, audit};

const ROUNDS: usize = 15;
const LONGER: f64 = 10.0;

/// A game of hard bots at its most seats.
pub fn largest_game(game: Listing) -> Demo {
    Demo::new(game, *game.info().seats.end(), 1)
}

pub fn check(record: &[u8]) {
    assert_eq!(audit(games::all(), record).map(|audit| audit.verdict), Ok(Verdict::Fair));
}

pub fn rows() -> Outcome<Vec<Row>> {
    let (mut rows, mut longest) = (Vec::new(), Vec::new());
    for &game in games::all() {
        let record = largest_game(game).play()?.record;
        let name = format!("record: {}", game.info().id);
        rows.push(Row::new(name, record.len() as f64 / 1000.0, None, "kB", Target::None));
        longest = std::cmp::max_by_key(longest, record, Vec::len);
    }
    rows.push(beside_one_by_one(&longest));
    rows.extend(ten_times_as_long()?);
    Ok(rows)
}

fn beside_one_by_one(record: &[u8]) -> Row {
    let (mut ours, mut reference) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        ours.time(|| check(record));
        let mut total = Duration::ZERO;
        each_check(games::all(), record, &mut |holds| total += time(|| assert!(holds())));
        reference.add(total);
    }
    Row::new("audit: the longest game", ours.median(), Some(reference.median()), "ms", Target::Times(0.4))
}

/// The Last Portal lasts as long as its content says, if nobody is sacrificed, the Plague is slow, and nobody tries to win.
/// The longer record has not exactly ten times the bytes, so its figures are scaled to that.
fn ten_times_as_long() -> Outcome<[Row; 2]> {
    const CURE: &str = r#"effect = { kind = "cure", steps = 2 }"#;
    let game = |rounds: u32| -> Outcome<Vec<u8>> {
        let mut demo = largest_game(games::find("portal")?);
        demo.content = demo
            .content
            .replace("last_round = 30", &format!("last_round = {rounds}"))
            .replace("[12, 10, 11, 9]", "[30, 30, 30, 30]")
            .replace("toll = [2, 2, 2, 2]", "")
            .replace("saviour = true\neffect = { kind = \"sacrifice\" }", CURE);
        for steps in 2..=4 {
            let plague = format!(r#"effect = {{ kind = "plague", steps = {steps} }}"#);
            demo.content = demo.content.replace(&plague, CURE);
        }
        demo.skill = Skill::Random;
        Ok(demo.play()?.record)
    };
    let short = game(2)?;
    let growth = |long: &[u8]| long.len() as f64 / short.len() as f64;
    // Each limit gives another game, and some of them end early.
    let is_unsuited = |long: &Vec<u8>| !(0.8..1.25).contains(&(growth(long) / LONGER));
    let long = (26..=30).map(game).find(|long| !long.as_ref().is_ok_and(is_unsuited));
    let long = long.ok_or("no record is about ten times as long as the usual one")??;
    let longer = growth(&long);
    let (mut short_times, mut long_times) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        short_times.time(|| check(&short));
        long_times.time(|| check(&long));
    }
    let memory = |record: &[u8]| -> Outcome<f64> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, record)?;
        Subprocess::start(&Task::AuditMemory(file.path().to_owned()))?.result()
    };
    let row = |what, long: f64, short, unit| {
        let name = format!("audit: ten times as long, {what}");
        Row::new(name, long * LONGER / longer, Some(short), unit, Target::Times(11.0))
    };
    Ok([
        row("time", long_times.median(), short_times.median(), "ms"),
        row("memory", memory(&long)?, memory(&short)?, "MB"),
    ])
}

/// Returns how much this process grows to read and audit a record.
pub fn memory(record: &Path) -> Outcome<f64> {
    let peak = || peak_memory(std::process::id()).ok_or("/proc does not tell the memory");
    let before = peak()?;
    check(&std::fs::read(record)?);
    Ok(peak()? - before)
}
