//! An index of a finished game, so that a replay can jump to any position at once.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Moment, Replay, Text, text};
use waxseal_protocol::Audit;

/// The number of copies of the game that are kept as starting points.
const CHECKPOINTS: u32 = 32;

/// The index. A position in the game is the number of steps that have been played.
pub struct ReplayIndex {
    checkpoints: Vec<Box<dyn Lockstep>>,
    /// The positions that stepping stops at: both ends, and each step that adds to the log.
    stops: Vec<GameStep>,
    /// The positions at which a round begins.
    pub rounds: Vec<GameStep>,
    /// The number of the round that is played before the first of those.
    first_round: u32,
    pub moments: Vec<Moment>,
    pub end: Box<dyn Lockstep>,
}

impl ReplayIndex {
    /// The index of an audit's game. The window and every browser share one, since it shows only what the record does.
    pub fn shared(audit: &Arc<Audit>) -> Arc<Self> {
        static LATEST: Mutex<(Weak<Audit>, Weak<ReplayIndex>)> = Mutex::new((Weak::new(), Weak::new()));
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let audited = Arc::downgrade(audit);
        let known = latest.1.upgrade().filter(|_| latest.0.ptr_eq(&audited));
        let index = known.unwrap_or_else(|| Arc::new(Self::of(&audit.replay)));
        *latest = (audited, Arc::downgrade(&index));
        index
    }

    pub fn of(replay: &Replay) -> Self {
        let mut end = replay.at(0);
        let (mut checkpoints, mut rounds, mut round) = (vec![end.copy()], Vec::new(), end.round());
        let first_round = round;
        while replay.step(end.as_mut()) {
            if end.steps().0.is_multiple_of(replay.steps().div_ceil(CHECKPOINTS)) {
                checkpoints.push(end.copy());
            }
            if round != end.round() {
                round = end.round();
                rounds.push(end.steps());
            }
        }
        let moments = end.moments();
        let told =
            end.story(0).into_iter().map(|line| line.step).chain(moments.iter().map(|moment| moment.step));
        let mut stops: Vec<GameStep> =
            told.map(|step| step.next().min(end.steps())).chain([GameStep(0), end.steps()]).collect();
        stops.sort_unstable();
        stops.dedup();
        Self { checkpoints, stops, rounds, first_round, moments, end }
    }

    /// The game at that position, with every opened seat's secrets.
    pub fn at(&self, replay: &Replay, position: GameStep) -> Box<dyn Lockstep> {
        let nearest = self.checkpoints.partition_point(|checkpoint| checkpoint.steps() <= position) - 1;
        let mut play = self.checkpoints[nearest].copy();
        while play.steps() < position && replay.step(play.as_mut()) {}
        play
    }

    /// A moment's words, after the round that it happened in.
    pub fn dated(&self, moment: &Moment) -> Text {
        let round = self.first_round + self.rounds.partition_point(|&start| start <= moment.step) as u32;
        text!("moment-in-round", round = round.max(1), moment = moment.text.clone())
    }

    /// The last position.
    pub fn length(&self) -> GameStep {
        self.end.steps()
    }

    /// The next stop after that position.
    pub fn after(&self, position: GameStep) -> GameStep {
        self.stops.iter().copied().find(|&stop| stop > position).unwrap_or(self.length())
    }

    /// The last stop before that position.
    pub fn before(&self, position: GameStep) -> GameStep {
        self.stops.iter().copied().rfind(|&stop| stop < position).unwrap_or_default()
    }
}
