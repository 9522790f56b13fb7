//! Descriptions of cheating, for demonstrations and tests. No honest code path reads them.

use crate::{Game, View};

/// Returns a cheat's choices or its answer, if the seat's view offers the chance to cheat.
type Trigger<G, T> = fn(View<'_, G>) -> Option<T>;

/// One way to cheat at a game. The cheat does it once, at its first chance.
pub struct Cheat<G: Game> {
    /// Its name in `waxseal demo --cheat`.
    pub name: &'static str,
    /// What the cheat does.
    pub kind: CheatKind<G>,
}

/// What a cheat does.
pub enum CheatKind<G: Game> {
    /// Makes an illegal decision: one choice from the menu, or the choices of a seal.
    Decide(Trigger<G, Vec<G::Choice>>),
    /// Gives a false answer to a claim.
    Answer(Trigger<G, G::Answer>),
    /// Gives a false answer that needs deliberately bad moves to set it up.
    Plot {
        /// The legal decisions that create the chance. They replace those of the seat's bot.
        lead_up: Trigger<G, Vec<G::Choice>>,
        /// The false answer.
        lie: Trigger<G, G::Answer>,
    },
    /// Tampers with a message, in a state that the function accepts.
    Tamper(Tampering, fn(&G) -> bool),
}

/// Cheating that needs no knowledge of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tampering {
    /// Opens a move other than the one sealed.
    OtherMove,
    /// Gives a dice share other than the one committed.
    OtherDiceShare,
    /// Swaps a card of a shuffle for a copy of another.
    SwappedCard,
    /// Shuffles validly, but not with the permutation that the seat's secret determines.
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
    /// An illegal decision, in the first view for which `illegal` gives one: a choice from the menu,
    /// or the choices of a seal.
    pub fn decide(name: &'static str, illegal: Trigger<G, Vec<G::Choice>>) -> Self {
        Self { name, kind: CheatKind::Decide(illegal) }
    }

    /// A false answer to a claim, in the first view for which `lie` gives one.
    pub fn answer(name: &'static str, lie: Trigger<G, G::Answer>) -> Self {
        Self { name, kind: CheatKind::Answer(lie) }
    }

    /// Tampering at the first chance in the whole game.
    pub fn tamper(name: &'static str, how: Tampering) -> Self {
        Self::tamper_when(name, how, |_| true)
    }

    /// Tampering at the first chance in a state that `when` accepts.
    pub fn tamper_when(name: &'static str, how: Tampering, when: fn(&G) -> bool) -> Self {
        Self { name, kind: CheatKind::Tamper(how, when) }
    }
}
