//! Measures hosting, verifying and the page at the largest content that the check allows, beside the usual content.

mod largest;
mod trial;

pub use trial::Trial;

use crate::audit::largest_game;
use crate::clock::{Samples, ms};
use crate::namespace::Subprocess;
use crate::row::{Row, Target};
use crate::{Outcome, Task, play};
use largest::Content;
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;
use trial::{Measure, Page};
use waxseal_engine::{Listing, Setup, games};
use waxseal_protocol::{Verdict, audit};

/// How much faster than the content's size a cost may grow.
const SLACK: f64 = 1.1;
/// Games differ in length, so a figure of a whole game is the mean of this many.
const GAMES: u8 = 3;
const HOSTING_ROUNDS: usize = 9;
const AUDIT_ROUNDS: usize = 3;

/// Something of the largest content, and the same of the usual content.
type Pair<T> = [T; 2];

pub fn rows() -> Outcome<Vec<Row>> {
    let mut rows = Vec::new();
    for &game in games::all() {
        let contents = [Content::largest(game)?, Content::usual(game)?].map(|content| content.text());
        let comparison = Comparison { game, contents };
        rows.push(comparison.row("size", comparison.sizes(), "kB", Target::None));
        rows.extend(comparison.hosting()?);
        rows.extend(comparison.verifying()?);
        rows.extend(comparison.page()?);
        let [content, _] = comparison.contents;
        let setup = Setup { content, ..Setup::of(game.info(), *game.info().seats.end()) };
        rows.extend(play::hard("largest content, hard bot", &game, &setup));
    }
    Ok(rows)
}

struct Comparison {
    game: Listing,
    contents: Pair<String>,
}

impl Comparison {
    fn sizes(&self) -> Pair<f64> {
        self.contents.each_ref().map(|content| content.len() as f64 / 1e3)
    }

    fn row(&self, what: &str, [largest, usual]: Pair<f64>, unit: &str, target: Target) -> Row {
        Row::new(
            format!("largest content: {}, {what}", self.game.info().id),
            largest,
            Some(usual),
            unit,
            target,
        )
    }

    /// A row for a cost that may grow only with the content's size.
    fn cost(&self, what: &str, costs: Pair<f64>, unit: &str) -> Row {
        let [largest, usual] = self.sizes();
        let most = (100.0 * SLACK * largest / usual).floor() / 100.0;
        self.row(what, costs, unit, Target::Times(most))
    }

    /// Runs a trial with each content, in a process that has done nothing else.
    fn apart<T: DeserializeOwned>(&self, measure: Measure) -> Outcome<Pair<T>> {
        let [largest, usual] = self.contents.each_ref().map(|content| {
            let file = stored(content.as_bytes())?;
            let trial = Trial { game: self.game.info().id.to_owned(), content: file.path().into(), measure };
            Subprocess::start(&Task::Content(trial))?.result()
        });
        Ok([largest?, usual?])
    }

    fn hosting(&self) -> Outcome<[Row; 2]> {
        let mut times = Pair::<Samples>::default();
        for _ in 0..HOSTING_ROUNDS {
            for (content, times) in self.contents.iter().zip(&mut times) {
                times.add(trial::host(self.game, content)?);
            }
        }
        Ok([
            self.cost("hosting time", times.map(|times| times.median()), "ms"),
            self.cost("hosting memory", self.apart(Measure::Hosting)?, "MB"),
        ])
    }

    fn verifying(&self) -> Outcome<[Row; 3]> {
        let record = |content: &String, seed: u8| {
            let mut demo = largest_game(self.game);
            (demo.content, demo.seed) = (content.clone(), seed.into());
            demo.play().map(|played| played.record)
        };
        let records: Vec<Pair<_>> = (1..=GAMES)
            .into_par_iter()
            .map(|seed| self.contents.each_ref().map(|it| record(it, seed)))
            .collect();
        let (mut sizes, mut times, mut memories) = (Vec::new(), Vec::new(), Vec::new());
        for [largest, usual] in records {
            let (records, mut samples) = ([largest?, usual?], Pair::<Samples>::default());
            for _ in 0..AUDIT_ROUNDS {
                for (record, samples) in records.iter().zip(&mut samples) {
                    samples.time(|| {
                        assert_eq!(audit(games::all(), record).map(|it| it.verdict), Ok(Verdict::Fair))
                    });
                }
            }
            sizes.push(records.each_ref().map(|record| record.len() as f64 / 1e3));
            times.push(samples.map(|samples| samples.median()));
            memories.push([audit_memory(&records[0])?, audit_memory(&records[1])?]);
        }
        Ok([
            self.row("record", mean(&sizes, |&size| size), "kB", Target::None),
            self.cost("verifying time", mean(&times, |&time| time), "ms"),
            self.cost("verifying memory", mean(&memories, |&memory| memory), "MB"),
        ])
    }

    fn page(&self) -> Outcome<[Row; 4]> {
        let pages: Vec<Pair<Page>> =
            (1..=GAMES).map(|seed| self.apart(Measure::Page { seed })).collect::<Outcome<_>>()?;
        let a_frame = |page: &Page, total: f64| total / f64::from(page.frames);
        Ok([
            self.cost("page time a frame", mean(&pages, |page| a_frame(page, ms(page.time))), "ms"),
            self.cost(
                "page bytes a frame",
                mean(&pages, |page| a_frame(page, page.bytes as f64 / 1e3)),
                "kB",
            ),
            self.cost("page's largest frame", mean(&pages, |page| page.most_bytes as f64 / 1e3), "kB"),
            self.cost("page memory", mean(&pages, |page| page.memory), "MB"),
        ])
    }
}

fn mean<T>(pairs: &[Pair<T>], figure: impl Fn(&T) -> f64) -> Pair<f64> {
    [0, 1].map(|side| pairs.iter().map(|pair| figure(&pair[side])).sum::<f64>() / pairs.len() as f64)
}

fn audit_memory(record: &[u8]) -> Outcome<f64> {
    let file = stored(record)?;
    Subprocess::start(&Task::AuditMemory(file.path().to_owned()))?.result()
}

fn stored(bytes: &[u8]) -> Outcome<NamedTempFile> {
    let file = NamedTempFile::new()?;
    std::fs::write(&file, bytes)?;
    Ok(file)
}
