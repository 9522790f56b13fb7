//! Measures the page in Chromium, with its CPU slowed 4 times and 20 ms of delay each way.
//! `web/browser/bench.js` takes the samples.

use crate::Outcome;
use crate::row::{Row, Target};
use serde::Deserialize;
use std::process::{Command, Stdio};
use waxseal_engine::games;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/browser/bench.js");

/// Times are in milliseconds.
#[derive(Deserialize)]
struct Samples {
    round_trips: Vec<f64>,
    /// Taps on a page of one button.
    bare_taps: Vec<f64>,
    loads: Vec<Load>,
    games: Vec<Played>,
    idle: Idle,
}

#[derive(Deserialize)]
struct Load {
    milliseconds: f64,
    bytes: f64,
}

#[derive(Deserialize)]
struct Played {
    game: String,
    taps: Vec<f64>,
    /// The bytes of each turn in both directions, with HTTP's own.
    turns: Vec<f64>,
}

#[derive(Deserialize)]
struct Idle {
    cpu_share: f64,
    bytes_a_phone: f64,
}

pub fn rows() -> Outcome<Vec<Row>> {
    let tables = games::all().iter().map(|game| format!("{}:{}", game.info().id, game.info().seats.end()));
    let mut node = Command::new("node");
    node.arg(SCRIPT).args(tables).env("WAXSEAL", std::env::current_exe()?.with_file_name("waxseal"));
    let output = node.stderr(Stdio::inherit()).output().map_err(|error| format!("node: {error}"))?;
    if !output.status.success() {
        return Err("the browser's measurements failed".into());
    }
    let Samples { round_trips, bare_taps, loads, games, idle } = serde_json::from_slice(&output.stdout)?;

    let seconds = median(loads.iter().map(|load| load.milliseconds / 1e3))?;
    let megabytes = median(loads.iter().map(|load| load.bytes / 1e6))?;
    let mut rows = vec![
        Row::new("phones: from the link to the name field", seconds, None, "s", Target::AtMost(2.0)),
        Row::new("phones: the page, with its fonts", megabytes, None, "MB", Target::AtMost(1.0)),
    ];
    let bare = Some(median(round_trips)?);
    rows.push(Row::new(
        "phones: a tap on a page of one button",
        median(bare_taps)?,
        bare,
        "ms",
        Target::None,
    ));
    for Played { game, taps, turns } in games {
        let (tap, turn) = (median(taps)?, median(turns)? / 1e3);
        rows.push(Row::new(
            format!("phones: from a tap to its answer in {game}"),
            tap,
            bare,
            "ms",
            Target::Above(60.0),
        ));
        rows.push(Row::new(format!("phones: a turn of {game}"), turn, None, "kB", Target::AtMost(40.0)));
    }
    let (cpu, memory) = (100.0 * idle.cpu_share, idle.bytes_a_phone / 1e6);
    rows.push(Row::new("phones: a lender with seven idle", cpu, None, "% of a core", Target::Under(3.0)));
    rows.push(Row::new("phones: the lender's memory for each", memory, None, "MB", Target::Under(20.0)));
    Ok(rows)
}

fn median(samples: impl IntoIterator<Item = f64>) -> Outcome<f64> {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    Ok(*samples.get(samples.len() / 2).ok_or("the browser took no sample")?)
}
