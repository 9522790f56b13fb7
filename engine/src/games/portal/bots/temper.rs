//! How bold a Madman is.

use crate::Skill;

/// The Madman's manner of play. His share is how likely the table finds it that he is the Madman.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::portal) struct Temper {
    /// He lays his worst grey card while his share is below this many times that of the average player.
    pub nerve: f32,
    /// He lies about his card if that should leave his share below this many times what the truth would.
    pub guile: f32,
    /// At this share he gives up hiding, and does harm openly.
    pub despair: f32,
    /// Whether he holds the work up in ways that look like clumsiness.
    pub bungles: bool,
}

impl Temper {
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Hard => Self { nerve: 1.5, guile: 0.9, despair: 0.65, bungles: true },
            _ => Self { nerve: f32::INFINITY, guile: 1.0, despair: f32::INFINITY, bungles: false },
        }
    }
}
