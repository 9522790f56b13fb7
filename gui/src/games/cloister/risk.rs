//! What a novice's move would gain and risk.

use super::spaces::Sign;
use super::style;
use waxseal_engine::games::cloister::{Cloister, Errand, Pace, Space};
use waxseal_engine::{Text, text};

/// A move that a novice is thinking of.
pub(super) struct Move<'a> {
    pub game: &'a Cloister,
    pub errand: &'a Errand,
    pub cell: Option<Space>,
    /// Its spaces, from the one on which she stands.
    pub path: Vec<Space>,
    pub pace: Pace,
    /// Whether it spends grace.
    pub is_silent: bool,
}

impl Move<'_> {
    fn end(&self) -> Space {
        self.path[self.path.len() - 1]
    }

    fn is_too_short(&self) -> bool {
        self.path.len() <= usize::from(*self.pace.steps().start())
    }

    pub fn sign(&self) -> Sign {
        match self.game.faces_heard(self.end(), self.pace) {
            _ if self.is_too_short() => Sign::Passing,
            _ if self.path[1..].iter().any(|&space| self.game.watched().contains(space)) => Sign::Seen,
            _ if self.is_silent => Sign::Picture(style::GRACE),
            0 => Sign::Plain,
            faces => Sign::Heard(faces),
        }
    }

    /// Describes the move, what it gains and what it risks.
    pub fn prospects(&self) -> Vec<Text> {
        let Self { game, errand, pace, ref path, .. } = *self;
        if self.is_too_short() {
            return vec![text!("cloister-no-fewer-steps", pace = pace.name(), least = *pace.steps().start())];
        }
        let (end, wish) = (self.end(), game.convent().wish(errand.wish));
        let takes_key = !errand.has_key && path.contains(&wish.key);
        let gain = match end {
            _ if errand.has_wish && self.cell == Some(end) => Some("home"),
            _ if !errand.has_wish && (errand.has_key || takes_key) && end == wish.space => Some("wish"),
            _ => takes_key.then_some("key"),
        };
        let sight = match game.watched() {
            watched if watched.contains(end) => "stays",
            watched if path.iter().any(|&space| watched.contains(space)) => "passes",
            _ => "hidden",
        };
        let heard = match self.is_silent {
            true => text!("cloister-plot-silent"),
            false => text!("cloister-plot-heard", faces = game.faces_heard(end, pace)),
        };
        let what = match self.is_silent && pace == Pace::Still {
            true => text!("cloister-plot-glide", space = end),
            false => text!("cloister-plot-move", pace = pace.key(), space = end),
        };
        [what]
            .into_iter()
            .chain(gain.map(|gain| text!("cloister-plot-gain", gain = gain)))
            .chain([text!("cloister-plot-sight", sight = sight), heard])
            .collect()
    }
}
