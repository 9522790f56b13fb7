//! What a seed decides before its evening begins.

use crate::testing::{GAMBLE, POCKET};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use waxseal_engine::Listing;

#[derive(Clone, Debug)]
pub struct Scenario {
    pub game: Listing,
    pub players: usize,
    pub bots: usize,
    /// The player who lends each phone its seat.
    pub phones: Vec<usize>,
    pub games: usize,
    pub strict: bool,
    pub password: Option<String>,
    pub has_spectator: bool,
    /// Whether somebody comes who is not wanted: they lack the password, or else the host removes them.
    pub has_intruder: bool,
    pub mdns: bool,
    /// The longest delay of a frame, in milliseconds.
    pub delay: u64,
    /// Whether the only faults are delay and lost frames.
    pub is_mild: bool,
    pub departure: Option<Departure>,
    /// Whether the first game is one that the first release left unfinished.
    pub resumes_format_1: bool,
}

/// How one player leaves the last game for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    Vanishes,
    HandsOver,
    /// They go on with a changed program.
    Lies,
}

impl Scenario {
    pub fn draw(rng: &mut ChaCha8Rng) -> Self {
        let players = rng.random_range(2..=4);
        let strict = rng.random_ratio(1, 8);
        let departure = match rng.random_range(0..8) {
            0 | 1 => Some(Departure::Vanishes),
            2 if players > 2 && !strict => Some(Departure::HandsOver),
            3 => Some(Departure::Lies),
            _ => None,
        };
        let bots = rng.random_range(0..=(4 - players).min(1));
        let phones = rng.random_range(0..=4 - players - bots);
        let resumes_format_1 = rng.random_ratio(1, 5);
        Self {
            // The game with cards costs several times as much, but only it has cheats.
            game: if departure == Some(Departure::Lies) || rng.random_ratio(1, 16) { POCKET } else { GAMBLE },
            players,
            bots,
            phones: (0..phones).map(|_| rng.random_range(0..players)).collect(),
            games: if rng.random_ratio(1, 3) { 2 } else { 1 },
            strict,
            password: rng.random_ratio(1, 3).then(|| "barn owls".to_owned()),
            has_spectator: rng.random_ratio(1, 3),
            has_intruder: rng.random_ratio(1, 3),
            mdns: rng.random(),
            delay: [2, 30, 400][rng.random_range(0..3)],
            is_mild: rng.random_ratio(1, 3) && !resumes_format_1,
            departure,
            resumes_format_1,
        }
    }
}
