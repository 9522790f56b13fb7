//! Descriptions of cheating, for demonstrations and tests. No honest code path reads them.

use crate::{Game, View};

/// One way to cheat at a game. The cheat does it once, at its first chance.
pub struct Cheat<G: Game> {
    /// Its name in `waxseal demo --cheat`.
    pub name: &'static str,
    /// What the cheat does.
    pub trick: Trick<G>,
}

/// What a cheat does.
pub enum Trick<G: Game> {
    /// Makes an illegal decision: one choice from the menu, or the choices of a seal.
    Decide(fn(View<'_, G>) -> Option<Vec<G::Choice>>),
    /// Gives a false answer to a claim.
    Answer(fn(View<'_, G>) -> Option<G::Answer>),
    /// Gives a false answer that sound play would never have the chance of.
    Plot {
        /// The legal decisions that bring the chance about, in place of the seat's bot.
        lead_up: fn(View<'_, G>) -> Option<Vec<G::Choice>>,
        /// The false answer.
        lie: fn(View<'_, G>) -> Option<G::Answer>,
    },
    /// Tampers with a message, in a state that the function accepts.
    Tamper(Tampering, fn(&G) -> bool),
}

/// Cheating that needs no knowledge of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tampering {
    /// Opens a move other than the one sealed.
    OtherMove,
    /// Gives a dice share other than the one committed.
    OtherDiceShare,
    /// Swaps a card of a shuffle for a copy of another.
    SwappedCard,
    /// Shuffles validly, but not as the seat's secret says.
    OwnShuffle,
    /// Gives a false decryption share.
    FalseShare,
    /// Shows a card of its own that was not asked for.
    UnaskedCard,
    /// Shows a card that is not among those that it may show.
    ForeignCard,
    /// Signs two different messages for one step.
    TwoMessages,
}

impl<G: Game> Cheat<G> {
    /// Tampering at the first chance in the whole game.
    pub fn tamper(name: &'static str, how: Tampering) -> Self {
        Self { name, trick: Trick::Tamper(how, |_| true) }
    }
}
