//! What a seat keeps to itself, and what its computer declares.

use super::{Choice, Colour, Event, FigureId, Hand, Judgement, Phase};
use crate::{News, Seat, View};
use serde::{Deserialize, Serialize};

/// What a seat has sealed and not yet shown. A name is declared before any hand is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Secret {
    /// A hand that breaks a tie.
    Hand(Hand),
    /// The figure that the seat takes itself for.
    Name { named: FigureId },
}

/// What a computer declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Declaration {
    /// The answer was the one that the figure would give.
    Black,
    /// It was the other.
    White,
    /// The seat sealed this name.
    Named(FigureId),
}

impl From<Colour> for Declaration {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Black { Self::Black } else { Self::White }
    }
}

impl Declaration {
    pub(super) fn colour(self) -> Option<Colour> {
        match self {
            Self::Black => Some(Colour::Black),
            Self::White => Some(Colour::White),
            Self::Named(_) => None,
        }
    }

    pub(super) fn figure(self) -> Option<FigureId> {
        if let Self::Named(figure) = self { Some(figure) } else { None }
    }
}

impl Judgement {
    /// The figure that the seat has named, from the sealing until it is declared.
    pub fn sealed_name(view: View<'_, Self>) -> Option<FigureId> {
        if let Some(Secret::Name { named }) = *view.secrets { Some(named) } else { None }
    }

    pub(super) fn declaration(view: View<'_, Self>) -> Declaration {
        match view.game.phase {
            Phase::DeclareNames => Declaration::Named(Self::sealed_name(view).unwrap_or(FigureId(0))),
            _ => Self::true_colour(view).unwrap_or(Colour::White).into(),
        }
    }

    /// A holder's look at a figure is not logged, because only the computer may know it, and not its player.
    pub(super) fn remember(
        &self,
        seat: Seat,
        secret: &mut Option<Secret>,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        // A cheat may seal a figure that does not exist, or at any other time.
        let is_naming = |named: FigureId| {
            secret.is_none()
                && self.players[seat].naming().is_some()
                && named.index() < self.chosen_set(seat).figures.len()
        };
        match news {
            News::Sealed(&[Choice::Hand(hand)]) => {
                *secret = Some(Secret::Hand(hand));
                log.push(Event::Sealed { seat, hand });
            }
            News::Sealed(&[Choice::Figure(named)]) if is_naming(named) => {
                *secret = Some(Secret::Name { named });
                log.push(Event::SealedName { seat, figure: named });
            }
            News::Public(Event::Threw { .. } | Event::Declared { .. }) => *secret = None,
            _ => {}
        }
    }
}
