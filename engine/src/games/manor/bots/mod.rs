//! The manor's bots.

mod easy;
mod hard;
mod inquiry;
mod plan;
mod rivals;
mod theories;

use super::{Choice, Manor, Theory};
use crate::{Bot, BotRng, Skill};

pub(super) fn of_skill(skill: Skill) -> Box<dyn Bot<Manor>> {
    match skill {
        Skill::Hard => Box::new(hard::Hard::default()),
        _ => Box::new(easy::Easy),
    }
}

/// Returns the index of the option that is worth most. Ties are broken at random.
pub(super) fn best(options: &[Choice], rng: &mut BotRng, mut worth: impl FnMut(Choice) -> f32) -> usize {
    let (mut chosen, mut most, mut ties) = (0, f32::NEG_INFINITY, 0);
    for (index, &option) in options.iter().enumerate() {
        let worth = worth(option);
        if worth > most {
            (chosen, most, ties) = (index, worth, 1);
        } else if worth == most {
            ties += 1;
            if rng.random_ratio(1, ties) {
                chosen = index;
            }
        }
    }
    chosen
}

/// What a part of an accusation is worth to a bot that accuses only once it has the answer.
pub(super) fn accusing(choice: Choice, answer: Option<Theory>) -> f32 {
    match (choice, answer) {
        (Choice::Accuse, Some(_)) => 1.0,
        (Choice::Name(clue), Some(answer)) if answer.clues().contains(&clue) => 1.0,
        (Choice::Decline, _) => 0.0,
        _ => -1.0,
    }
}
