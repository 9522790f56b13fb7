//! What grey and red cards are worth, and what laying one says about a player.

use crate::Face;
use crate::games::portal::{Deck, Effect, Rules};

/// How often the Madman is taken to lay his worst card.
const SABOTAGE: f32 = 0.4;

/// The value to the Revenants of a grey or a red card, whatever the board.
pub(super) fn omen_value(effect: Effect) -> i32 {
    match effect {
        Effect::Plague { steps } => -45 * i32::from(steps),
        Effect::Cure { steps } => 45 * i32::from(steps),
        Effect::Harvest => 90,
        Effect::Quiet => 55,
        Effect::Favour { count } => 25 * i32::from(count),
        Effect::Restore => 40,
        Effect::Wind { .. } => 25,
        Effect::Wreck => -15,
        Effect::Rockfall { walls } => -25 * i32::from(walls),
        Effect::Fog { .. } | Effect::Sacrifice => -35,
        Effect::Quake => -45,
        Effect::Blight { count } | Effect::Tithe { count, .. } => -35 * i32::from(count),
        Effect::Plunder | Effect::Scatter => -90,
        _ => 0,
    }
}

/// How much likelier a card is to be the best and the worst of a hand than to be a random draw.
pub(super) struct Rank {
    pub best: f32,
    pub worst: f32,
}

impl Rank {
    pub fn of(rules: &Rules, card: Face, hand: i32) -> Self {
        let value = omen_value(rules.effect(card));
        let [mut worse, mut alike, mut all] = [0.0; 3];
        for face in rules.faces(Deck::Grey) {
            let (copies, other) = (f32::from(rules.design(face).copies), omen_value(rules.effect(face)));
            all += copies;
            worse += if other < value { copies } else { 0.0 };
            alike += if other == value { copies } else { 0.0 };
        }
        let (worse, alike) = (worse / all, alike / all);
        let beats = |beaten: f32| ((beaten + alike).powi(hand) - beaten.powi(hand)) / alike;
        Self { best: beats(worse), worst: beats(1.0 - worse - alike) }
    }

    /// How much likelier the Madman is than a Revenant to own up to the card. He often lays his best card
    /// too, and a person does not always rank the cards as a bot does.
    pub fn odds(&self) -> f32 {
        (1.0 - SABOTAGE + SABOTAGE * self.worst / self.best).min(4.0)
    }
}
