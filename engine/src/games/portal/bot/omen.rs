//! What grey and red cards are worth.

use crate::games::portal::Effect;

/// The value to the Revenants of a grey or a red card, whatever the board.
pub(super) fn omen_value(effect: Effect) -> i32 {
    match effect {
        Effect::Plague { steps } => -50 * i32::from(steps),
        Effect::Cure { steps } => 50 * i32::from(steps),
        Effect::Harvest => 90,
        Effect::Quiet => 60,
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
