//! The nine requests that a game can make.

use crate::{Card, Face, Handle, Seat};
use std::ops::Range;

/// What a game needs next.
///
/// A step carries one request or several independent ones, all of one class: decisions (`Choose`, `Seal` and
/// `Show`), shuffles, or the rest. This keeps a seat from deciding while it can already work out a roll or a
/// card of the same step. In one step a seat makes at most one decision and one claim. Lists of seats are in
/// ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// One seat picks from [`Game::menu`](crate::Game::menu) in the open.
    Choose {
        /// Who picks.
        seat: Seat,
    },
    /// Some seats each make a move of up to `parts` choices, in secret and at the same time.
    Seal {
        /// Who picks.
        seats: Vec<Seat>,
        /// The most parts that a move can have. Every move is padded to this length.
        parts: u8,
    },
    /// Some seats each show parts of the last move that they sealed.
    Open {
        /// Who shows.
        seats: Vec<Seat>,
        /// Which parts of the move are shown.
        parts: Range<u8>,
    },
    /// Numbers that nobody could steer or foresee.
    Roll {
        /// For each number, how many values it can take. Values count from 0.
        sides: Vec<u32>,
    },
    /// Mixes cards face down, and gives them new handles.
    Shuffle {
        /// At least one card.
        cards: Vec<Card>,
    },
    /// One seat learns face-down cards.
    Look {
        /// Who looks.
        seat: Seat,
        /// The cards that it looks at.
        cards: Vec<Handle>,
    },
    /// A seat shows a card of its choice. Onlookers do not learn which.
    Show {
        /// Who shows. It must know the faces of `among`.
        seat: Seat,
        /// Who sees the card.
        to: Vec<Seat>,
        /// The cards that it may pick from.
        among: Vec<Handle>,
        /// The faces that answer the request.
        wanted: Vec<Face>,
    },
    /// Everybody learns face-down cards.
    TurnUp {
        /// The cards to turn up.
        cards: Vec<Handle>,
    },
    /// Some seats' computers each give [`Game::answer`](crate::Game::answer).
    Claim {
        /// Who answers.
        seats: Vec<Seat>,
    },
}

#[derive(PartialEq)]
enum Class {
    Decision,
    Shuffle,
    Automatic,
}

impl Request {
    /// A roll of `count` six-sided dice. [`Results::pips`](crate::Results::pips) reads it.
    pub fn dice(count: usize) -> Self {
        Self::Roll { sides: vec![6; count] }
    }

    /// A shuffle of faces that everybody can see, of face-down cards, or of [`Card`]s of both kinds.
    pub fn shuffle(cards: impl IntoIterator<Item = impl Into<Card>>) -> Self {
        Self::Shuffle { cards: cards.into_iter().map(Into::into).collect() }
    }

    /// The seats whose players this request waits for.
    pub fn deciders(&self) -> &[Seat] {
        match self {
            Self::Choose { seat } | Self::Show { seat, .. } => std::slice::from_ref(seat),
            Self::Seal { seats, .. } => seats,
            _ => &[],
        }
    }

    fn claimers(&self) -> &[Seat] {
        match self {
            Self::Claim { seats } => seats,
            _ => &[],
        }
    }

    fn class(&self) -> Class {
        match self {
            Self::Choose { .. } | Self::Seal { .. } | Self::Show { .. } => Class::Decision,
            Self::Shuffle { .. } => Class::Shuffle,
            _ => Class::Automatic,
        }
    }

    fn is_sound(&self) -> bool {
        let rising = |seats: &[Seat]| !seats.is_empty() && seats.is_sorted_by(|a, b| a < b);
        match self {
            Self::Choose { .. } => true,
            Self::Seal { seats, parts } => rising(seats) && *parts > 0,
            Self::Open { seats, parts } => rising(seats) && !parts.is_empty(),
            Self::Roll { sides } => !sides.is_empty() && !sides.contains(&0),
            Self::Shuffle { cards } => !cards.is_empty(),
            Self::Look { cards, .. } | Self::TurnUp { cards } => !cards.is_empty(),
            Self::Show { seat, to, .. } => rising(to) && !to.contains(seat),
            Self::Claim { seats } => rising(seats),
        }
    }
}

/// Whether `requests` may travel as one step.
pub(crate) fn fit_one_step(requests: &[Request]) -> bool {
    let once_each = |seats_of: fn(&Request) -> &[Seat]| {
        let mut seen = [false; Seat::MOST];
        let mut seats = requests.iter().flat_map(seats_of);
        seats.all(|seat| !std::mem::replace(&mut seen[seat.index()], true))
    };
    requests.iter().all(Request::is_sound)
        && requests.windows(2).all(|pair| pair[0].class() == pair[1].class())
        && once_each(Request::deciders)
        && once_each(Request::claimers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_holds_one_class_and_one_decision_a_seat() {
        let choose = |seat| Request::Choose { seat: Seat(seat) };
        assert!(fit_one_step(&[choose(0), choose(1)]));
        assert!(!fit_one_step(&[choose(0), choose(0)]));
        assert!(!fit_one_step(&[choose(0), Request::dice(1)]));
        assert!(!fit_one_step(&[Request::Shuffle { cards: vec![] }]));
        assert!(!fit_one_step(&[Request::Claim { seats: vec![Seat(1), Seat(0)] }]));
    }
}
