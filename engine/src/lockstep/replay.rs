//! A game that has been played, to step through.

use crate::lockstep::{Lockstep, Resolution};
use crate::{Faces, Seat};
use std::sync::Arc;

/// Every step of a game, with the secrets of the seats that were opened.
pub struct Replay {
    start: Box<dyn Lockstep>,
    /// Each step, with the seats whose secrets cannot be followed from it on.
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

    /// What each step gave.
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

    /// Takes a game from [`Replay::at`] one step on, unless it is at the end.
    pub fn step(&self, play: &mut dyn Lockstep) -> bool {
        self.steps.get(play.steps().index()).is_some_and(|(lost, resolution)| {
            lost.iter().for_each(|&seat| play.forget(seat));
            play.advance(resolution).is_ok()
        })
    }
}
