//! Estimates where each novice is, from the public log.
//!
//! This is a Bayesian filter. For each novice it keeps a weight for every wish, stage of the errand and
//! space. A move spreads the weights along the paths that her card allows, mostly toward her goal. What the
//! guards saw and heard, or did not, then removes the weights that do not fit.

use super::super::pieces::BEST_SPEED;
use super::super::space::PerSpace;
use super::super::{Blessing, Cloister, Convent, Event, Guard, Pace, Patrol, Space, Spaces, WishId};
use crate::{Logged, Seat};

/// The weight of a step away from her goal, relative to a step toward it.
const DETOUR_WEIGHT: f32 = 0.07;
/// The likelihood of a noise that does not fit her position. It is above zero because the noise may be false.
const FALSE_NOISE_WEIGHT: f32 = 0.002;
/// Weights below this are dropped.
const NEGLIGIBLE: f32 = 2e-6;

/// A novice's next goal.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Key,
    Wish,
    Home,
}

const STAGES: [Stage; 3] = [Stage::Key, Stage::Wish, Stage::Home];

/// A weight for each wish, stage and space.
#[derive(Clone)]
pub(super) struct Belief(Vec<[PerSpace<f32>; 3]>);

impl Belief {
    fn nowhere() -> Self {
        Self(vec![[const { PerSpace([0.0; Space::COUNT as usize]) }; 3]; WishId::COUNT])
    }

    fn each(&self) -> impl Iterator<Item = (WishId, Stage, &PerSpace<f32>)> {
        let wishes = WishId::all().zip(&self.0);
        wishes.flat_map(|(wish, stages)| {
            STAGES.into_iter().zip(stages).map(move |(stage, on)| (wish, stage, on))
        })
    }

    fn add(&mut self, other: &Self, share: f32) {
        for (ours, theirs) in self.0.iter_mut().flatten().zip(other.0.iter().flatten()) {
            for (ours, theirs) in ours.0.iter_mut().zip(&theirs.0) {
                *ours += share * theirs;
            }
        }
    }

    fn map_weights(&mut self, change: impl Fn(f32) -> f32) {
        for on in self.0.iter_mut().flatten() {
            for weight in &mut on.0 {
                *weight = change(*weight);
            }
        }
    }

    fn total(&self) -> f32 {
        self.0.iter().flatten().flat_map(|on| &on.0).sum()
    }

    /// Multiplies the weights by the likelihood of some evidence, and normalises them. If nothing fits,
    /// because of a lie or a long detour, the belief restarts from the evidence alone.
    fn weigh(&mut self, likelihood: &PerSpace<f32>) {
        for on in self.0.iter_mut().flatten() {
            for (weight, fit) in on.0.iter_mut().zip(&likelihood.0) {
                *weight *= fit;
            }
        }
        if self.total() < f32::MIN_POSITIVE {
            for on in self.0.iter_mut().flatten() {
                on.clone_from(likelihood);
            }
        }
        let total = self.total().max(f32::MIN_POSITIVE);
        self.map_weights(|weight| weight / total);
    }

    fn only(&mut self, space: Space) {
        self.weigh(&PerSpace::new(|other| f32::from(other == space)));
    }

    /// For each space, what a catch there is worth: more if she may carry her wish.
    pub fn worth(&self) -> PerSpace<f32> {
        let mut worth = PerSpace::filled(0.0);
        for (_, stage, on) in self.each() {
            let prize = if stage == Stage::Home { 3.0 } else { 1.0 };
            for (worth, weight) in worth.0.iter_mut().zip(&on.0) {
                *worth += prize * weight;
            }
        }
        worth
    }

    /// Returns the belief after a move with that card, in which the guards saw her on exactly the spaces that
    /// the clues name.
    fn moved(&self, convent: &Convent, cell: Space, pace: Pace, watched: Spaces, clues: &Clues) -> Self {
        const PAST_THE_LIMIT: [f32; 7] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
        let glimpsed = &clues.glimpsed;
        let stops: &[f32] = match pace {
            _ if clues.extra_step => &PAST_THE_LIMIT[usize::from(BEST_SPEED - pace.steps().end())..],
            Pace::Still => &[1.0],
            Pace::Sneak => &[0.0, 0.25, 0.75],
            Pace::Walk => &[0.0, 0.0, 0.0, 0.3, 0.7],
            Pace::Run => &[0.0, 0.01, 0.01, 0.03, 0.1, 0.85],
        };
        let mut after = Self::nowhere();
        // Each entry holds a stage, the count of glimpsed spaces passed so far, a space and a weight.
        let mut front: Vec<(Stage, usize, Space, f32)> = Vec::new();
        let mut next = vec![PerSpace::filled(0.0); STAGES.len() * (glimpsed.len() + 1)];
        let mut touched = vec![Spaces::default(); next.len()];
        let pass = |passed: usize, space: Space| match watched.contains(space) {
            true => (glimpsed.get(passed) == Some(&space)).then_some(passed + 1),
            false => Some(passed),
        };
        for wish in WishId::all() {
            let card = convent.wish(wish);
            for (stage, on) in STAGES.into_iter().zip(&self.0[wish.index()]) {
                let held = Space::all().filter(|&space| on[space] > NEGLIGIBLE);
                front.extend(held.filter_map(|space| Some((stage, pass(0, space)?, space, on[space]))));
            }
            for (steps, &stop) in stops.iter().enumerate() {
                for (stage, passed, from, weight) in front.drain(..) {
                    let arrived = stage == Stage::Wish && from == card.space;
                    if passed == glimpsed.len() && stop > 0.0 {
                        let (stage, stop) = if arrived { (Stage::Home, 1.0) } else { (stage, stop) };
                        after.0[wish.index()][stage as usize][from] += weight * stop;
                    }
                    if steps + 1 == stops.len() {
                        continue;
                    }
                    let left = |space| match stage {
                        Stage::Key => convent.steps_to_key(space, wish),
                        Stage::Wish => convent.steps(space, card.space),
                        Stage::Home => convent.steps(space, cell),
                    };
                    let exits = convent.exits(from, stage != Stage::Key);
                    let pull = |to: Space| if left(to) < left(from) { 1.0 } else { DETOUR_WEIGHT };
                    let unseen = |to: &&Space| !watched.contains(**to);
                    // She prefers a detour to being seen, so the unseen exits share the whole weight.
                    let open: f32 = exits.iter().filter(unseen).map(|&to| pull(to)).sum::<f32>().max(0.4);
                    let share = weight / open * if arrived { DETOUR_WEIGHT } else { 1.0 };
                    for &to in exits {
                        let Some(passed) = pass(passed, to) else { continue };
                        let stage = if stage == Stage::Key && to == card.key { Stage::Wish } else { stage };
                        let layer = passed * STAGES.len() + stage as usize;
                        next[layer][to] += share * pull(to);
                        touched[layer] = touched[layer].with(to);
                    }
                }
                for (layer, (next, touched)) in next.iter_mut().zip(&mut touched).enumerate() {
                    let (stage, passed) = (STAGES[layer % STAGES.len()], layer / STAGES.len());
                    let weights =
                        std::mem::take(touched).iter().map(|to| (to, std::mem::take(&mut next[to])));
                    let kept = weights.filter(|&(_, weight)| weight > NEGLIGIBLE || passed > 0);
                    front.extend(kept.map(|(to, weight)| (stage, passed, to, weight)));
                }
            }
        }
        after
    }

    /// Moves all the weight to `space`, and keeps the odds of each wish and stage.
    fn put(&mut self, space: Space) {
        for on in self.0.iter_mut().flatten() {
            let weight = on.0.iter().sum();
            *on = PerSpace::filled(0.0);
            on[space] = weight;
        }
    }

    fn lose_wish(&mut self) {
        for [_, fetching, carrying] in &mut self.0 {
            for (to, from) in fetching.0.iter_mut().zip(&mut carrying.0) {
                *to += std::mem::take(from);
            }
        }
    }
}

/// The events about one novice that her belief does not include yet.
#[derive(Default)]
struct Clues {
    glimpsed: Vec<Space>,
    vanished: bool,
    extra_step: bool,
    is_silent: bool,
    heard: [Option<Space>; 2],
    /// Whether her blessing changed a die, which makes silence weaker evidence.
    blessed: bool,
}

struct Suspect {
    seat: Seat,
    cell: Space,
    belief: Belief,
    caught: bool,
    /// The card that she has shown this round.
    pace: Option<Pace>,
    /// Her hearing die, until her belief includes the move.
    pips: Option<u8>,
    clues: Clues,
}

/// The beliefs about all the novices.
pub(super) struct Whereabouts {
    /// How many events have been read.
    read: usize,
    guards: [Patrol; 2],
    listened: [Option<u8>; 2],
    /// The spaces that the guards' steps have brought into sight, and that the beliefs do not exclude yet.
    swept: Spaces,
    suspects: Vec<Suspect>,
}

impl Whereabouts {
    pub fn new(game: &Cloister) -> Self {
        let suspect = |seat, cell| {
            let mut belief = Belief::nowhere();
            for [fetching, ..] in belief.0.iter_mut() {
                fetching[cell] = 1.0 / WishId::COUNT as f32;
            }
            Suspect { seat, cell, belief, caught: false, pace: None, pips: None, clues: Clues::default() }
        };
        Self {
            read: 0,
            guards: [Patrol::in_chamber(game.convent()); 2],
            listened: [None; 2],
            swept: Spaces::default(),
            suspects: game.novices.iter().map(|novice| suspect(novice.seat, novice.cell)).collect(),
        }
    }

    /// Reads the new events of the log. Every claim that they lead to must have been answered.
    pub fn catch_up(&mut self, game: &Cloister, log: &[Logged<Event>]) {
        let convent = game.convent();
        for logged in log[self.read..].iter() {
            self.note(convent, &logged.event);
        }
        self.read = log.len();
        self.settle_moves(convent);
        self.settle_sweep();
    }

    /// The sum of the beliefs about the novices at large.
    pub fn at_large(&self) -> Belief {
        let mut all = Belief::nowhere();
        for suspect in &self.suspects {
            if !suspect.caught {
                all.add(&suspect.belief, 1.0);
            }
        }
        all
    }

    /// Where the novices of `belief` would be after another round at a run.
    pub fn forecast(&self, convent: &Convent, belief: &Belief) -> Belief {
        // One cell stands for all, to save time. It varies, so that no novice is waited for more than another.
        let cell = self.suspects[self.read % self.suspects.len()].cell;
        let mut after = belief.moved(convent, cell, Pace::Run, Spaces::default(), &Clues::default());
        let scale = belief.total() / after.total().max(f32::MIN_POSITIVE);
        after.map_weights(|weight| weight * scale);
        after
    }

    fn note(&mut self, convent: &Convent, event: &Event) {
        match *event {
            Event::Round { .. } => {
                self.settle_sweep();
                self.settle_listening(convent);
            }
            Event::SetOut { .. } | Event::MoveAgain => self.settle_moves(convent),
            Event::Stepped { guard, to, .. } => {
                self.guards[guard] = Patrol { steps: 0, ..self.guards[guard] }.step(convent, to);
                self.swept |= self.guards[guard].sight(convent);
            }
            Event::Listened { guard, pips } => self.listened[guard] = Some(pips),
            _ => {
                if let Some(suspect) =
                    self.suspects.iter_mut().find(|suspect| Some(suspect.seat) == event.seat())
                {
                    suspect.note(event);
                }
            }
        }
    }

    fn settle_moves(&mut self, convent: &Convent) {
        let watched = self.guards[Guard::Abbess].sight(convent) | self.guards[Guard::Prioress].sight(convent);
        for suspect in &mut self.suspects {
            let (Some(pace), Some(pips)) = (suspect.pace, suspect.pips.take()) else { continue };
            let clues = std::mem::take(&mut suspect.clues);
            suspect.belief = suspect.belief.moved(convent, suspect.cell, pace, watched, &clues);
            if clues.is_silent {
                suspect.pace = None;
            }
            match clues.glimpsed.last() {
                Some(&figure) if !clues.vanished => suspect.belief.only(figure),
                last => {
                    let dice = [(!clues.is_silent).then_some(pips); 2];
                    let mut fit = hearing(convent, &self.guards, pace, dice, &clues);
                    let beyond = |&space: &Space| {
                        last.is_some_and(|&last| {
                            convent.steps(last, space) > BEST_SPEED + u8::from(clues.extra_step)
                        })
                    };
                    for space in watched.iter().chain(Space::all().filter(beyond)) {
                        fit[space] = 0.0;
                    }
                    suspect.belief.weigh(&fit);
                }
            }
        }
    }

    fn settle_sweep(&mut self) {
        let swept = std::mem::take(&mut self.swept);
        if !swept.is_empty() {
            // A spotted novice has all her weight on a swept space. The factor is above zero so that she
            // keeps it.
            let unseen = PerSpace::new(|space| if swept.contains(space) { 1e-12 } else { 1.0 });
            for suspect in &mut self.suspects {
                suspect.belief.weigh(&unseen);
            }
        }
    }

    fn settle_listening(&mut self, convent: &Convent) {
        let dice = std::mem::take(&mut self.listened);
        for suspect in &mut self.suspects {
            let clues = std::mem::take(&mut suspect.clues);
            if let Some(pace) = suspect.pace.take()
                && !suspect.caught
                && dice != [None; 2]
            {
                suspect.belief.weigh(&hearing(convent, &self.guards, pace, dice, &clues));
            }
        }
    }
}

impl Suspect {
    fn note(&mut self, event: &Event) {
        match *event {
            Event::Played { pace, pips, .. } => (self.pace, self.pips) = (Some(pace), Some(pips)),
            Event::Graced { .. } => (self.clues.extra_step, self.clues.is_silent) = (true, true),
            Event::Blessed { blessing: Blessing::ExtraStep, .. } => self.clues.extra_step = true,
            Event::Blessed { .. } => self.clues.blessed = true,
            Event::Glimpsed { ref spaces, .. } => {
                self.clues.glimpsed.extend(spaces);
                self.clues.vanished = false;
            }
            Event::Vanished { .. } => self.clues.vanished = true,
            Event::Heard { guard, toward, .. } => self.clues.heard[guard] = Some(toward),
            Event::Spotted { space, .. } => self.belief.only(space),
            Event::Caught { .. } => {
                self.caught = true;
                self.belief.lose_wish();
            }
            Event::WentHome { ref path, at_large, .. } => {
                self.caught = !at_large;
                self.belief.put(path[path.len() - 1]);
            }
            _ => {}
        }
    }
}

/// How well each space fits what the guards heard, and did not hear, with these dice.
fn hearing(
    convent: &Convent,
    guards: &[Patrol; 2],
    pace: Pace,
    dice: [Option<u8>; 2],
    clues: &Clues,
) -> PerSpace<f32> {
    PerSpace::new(|space| {
        let fit = |guard: Guard| {
            let (Some(pips), ear) = (dice[guard], guards[guard].at) else { return 1.0 };
            match clues.heard[guard] {
                None if clues.blessed => 1.0,
                None => f32::from(!convent.carries(ear, space, pace, pips)),
                toward => {
                    let loud = convent.carries(ear, space, pace, if clues.blessed { 6 } else { pips });
                    if loud && convent.first_step(ear, space) == toward { 1.0 } else { FALSE_NOISE_WEIGHT }
                }
            }
        };
        fit(Guard::Abbess) * fit(Guard::Prioress)
    })
}
