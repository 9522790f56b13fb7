//! What differs between the rules versions, and between the house rules and the classic ones.

use crate::Setup;

/// The rules that a table plays. With every switch off, they are version 1's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Switches {
    /// A third grey card can be drawn until the night, and extra blue cards kept until the round's end (P28).
    pub late_extras: bool,

    /// The line is turned up whole, players claim and accuse, and the table can watch a player.
    pub talk: bool,
    /// The grey cards that are not laid are discarded, and cards from the deck stray into the line.
    pub fresh_nights: bool,
    /// The dead keep laying grey cards.
    pub restless_dead: bool,
    /// The Madman also wins if enough Revenants die.
    pub toll: bool,
    /// Nothing is built in round 1, and the recipes grow with the table and shrink with each death.
    pub slow_opening: bool,
    /// A Cannon also fires resources, and a Bomb also blasts some loose. Neither kills in a turn of building.
    pub working_weapons: bool,

    /// Any blue card can be discarded, and none leaves the game.
    pub free_discards: bool,
    /// The Saviour has all his cancel tokens every night, and may cancel every card.
    pub nightly_tokens: bool,
    /// The Plague's step is 2 once the fourth Portal modification is built, carried in or not.
    pub early_surge: bool,
    /// A player on the open Portal must leave.
    pub forced_exit: bool,
    /// The Saviour scores nothing for building.
    pub unpaid_saviour: bool,
    /// The Madman wins on points alone.
    pub points_alone: bool,
}

impl Switches {
    pub(super) fn of(setup: &Setup) -> Self {
        let second = setup.rules_version >= 2;
        let (house, classic) = (second && !setup.classic(), second && setup.classic());
        Self {
            late_extras: second,
            talk: house,
            fresh_nights: house,
            restless_dead: house,
            toll: house,
            slow_opening: house,
            working_weapons: house,
            free_discards: classic,
            nightly_tokens: classic,
            early_surge: classic,
            forced_exit: classic,
            unpaid_saviour: classic,
            points_alone: classic,
        }
    }
}
