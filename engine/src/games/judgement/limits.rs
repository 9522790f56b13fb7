//! How many of each thing a content file may have, and how long its texts may be.

use super::CHAPTERS;
use std::ops::RangeInclusive;

/// How many figures a set has.
pub const FIGURES: RangeInclusive<usize> = 2..=12;
/// How many questions a set has.
pub const QUESTIONS: RangeInclusive<usize> = LEAST_DIFFERENCES..=4 * CHAPTERS;
/// On how many questions any two figures of a set must differ, so that they can be told apart.
pub const LEAST_DIFFERENCES: usize = 4;
/// The most coins or supporters that one card moves.
pub const MOST_MOVED: u8 = 9;

/// The most characters in a name or an epithet.
pub const NAME: usize = 32;
/// The most characters in an answer, a blurb or a turn card's story.
pub const LINE: usize = 90;
/// The most characters in a question.
pub const DILEMMA: usize = 200;
/// The most characters in a portrait.
pub const PORTRAIT: usize = 280;
