//! Steps through a game that has been played.

use crate::lockstep::{Lockstep, Resolution};
use crate::{Faces, Seat};
use std::sync::Arc;

/// Every step of a game, with the secrets of the seats that were opened.
pub struct Replay {
    start: Box<dyn Lockstep>,
    /// Each step's results, with the seats whose secrets are unknown from that step on.
    steps: Vec<(Vec<Seat>, Resolution)>,
}

impl Replay {
    /// A replay of no steps.
    pub fn new(start: Box<dyn Lockstep>) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// Adds a step that was played. `lost` are the seats that were forgotten before it.
    pub fn push(&mut self, lost: Vec<Seat>, resolution: Resolution) {
        self.steps.push((lost, resolution));
    }

    /// Makes the face of every card known.
    pub fn lay_open(&mut self, faces: Faces) {
        self.start.lay_open(Arc::new(faces));
    }

    /// The results of each step.
    pub fn resolutions(&self) -> impl ExactSizeIterator<Item = &Resolution> {
        self.steps.iter().map(|(_, resolution)| resolution)
    }

    /// How many steps there are.
    pub fn steps(&self) -> u32 {
        self.steps.len() as u32
    }

    /// The game after that many steps, with every opened seat's secrets.
    pub fn at(&self, steps: u32) -> Box<dyn Lockstep> {
        let mut play = self.start.copy();
        while play.steps().0 < steps && self.step(play.as_mut()) {}
        play
    }

    /// Advances a game from [`Replay::at`] by one step. Returns false if it is at the end.
    pub fn step(&self, play: &mut dyn Lockstep) -> bool {
        let Some((lost, resolution)) = self.steps.get(play.steps().index()) else { return false };
        for &seat in lost {
            play.forget(seat);
        }
        play.advance(resolution).is_ok()
    }
}
