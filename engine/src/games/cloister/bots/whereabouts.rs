//! Where each novice can be, worked out from what everybody was told.
//!
//! For each novice this keeps a weight for every wish, stage of the errand and space. A move
//! spreads the weights along the paths that her card allows, mostly toward her goal, and whatever
//! was seen or heard, or was not, strikes out those that do not fit.

use super::super::space::PerSpace;
use super::super::{Cloister, Convent, Event, Guard, Pace, Patrol, Space, Spaces, WishId};
use crate::{Logged, Seat};

/// How likely a step away from her goal is, beside one toward it.
const STRAY: f32 = 0.07;
/// How likely a noise that does not fit is, since it may be false.
const FEIGNED: f32 = 0.002;
/// A weight that is too small to follow.
const FAINT: f32 = 2e-6;

/// What a novice makes for.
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
            ours.0.iter_mut().zip(&theirs.0).for_each(|(ours, theirs)| *ours += share * theirs);
        }
    }

    fn total(&self) -> f32 {
        self.0.iter().flatten().flat_map(|on| &on.0).sum()
    }

    /// Takes in evidence. If nothing fits it, a lie or a long detour has thrown the count off, and it
    /// starts again from the evidence alone.
    fn weigh(&mut self, likelihood: &PerSpace<f32>) {
        for on in self.0.iter_mut().flatten() {
            on.0.iter_mut().zip(&likelihood.0).for_each(|(weight, fit)| *weight *= fit);
        }
        if self.total() < f32::MIN_POSITIVE {
            self.0.iter_mut().flatten().for_each(|on| on.clone_from(likelihood));
        }
        let total = self.total().max(f32::MIN_POSITIVE);
        self.0.iter_mut().flatten().flat_map(|on| &mut on.0).for_each(|weight| *weight /= total);
    }

    fn only(&mut self, space: Space) {
        self.weigh(&PerSpace::new(|other| f32::from(other == space)));
    }

    /// For each space, what a catch there is worth: more if she may carry her wish.
    pub fn worth(&self) -> PerSpace<f32> {
        let mut worth = PerSpace::filled(0.0);
        for (_, stage, on) in self.each() {
            let prize = if stage == Stage::Home { 3.0 } else { 1.0 };
            worth.0.iter_mut().zip(&on.0).for_each(|(worth, weight)| *worth += prize * weight);
        }
        worth
    }

    /// After a move with that card which passed through the guards' sight on just these spaces.
    fn moved(&self, convent: &Convent, cell: Space, pace: Pace, watched: Spaces, glimpsed: &[Space]) -> Self {
        let stops: &[f32] = match pace {
            Pace::Still => &[1.0],
            Pace::Sneak => &[0.0, 0.25, 0.75],
            Pace::Walk => &[0.0, 0.0, 0.0, 0.3, 0.7],
            Pace::Run => &[0.0, 0.01, 0.01, 0.03, 0.1, 0.85],
        };
        let mut after = Self::nowhere();
        // Each entry is a weight that has passed some of the glimpsed spaces.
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
                let held = Space::all().filter(|&space| on[space] > FAINT);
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
                    let pull = |to: Space| if left(to) < left(from) { 1.0 } else { STRAY };
                    let unseen = |to: &&Space| !watched.contains(**to);
                    // She would sooner go round than be seen, so unseen ways share the whole weight.
                    let open: f32 = exits.iter().filter(unseen).map(|&to| pull(to)).sum::<f32>().max(0.4);
                    let share = weight / open * if arrived { STRAY } else { 1.0 };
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
                    let kept = weights.filter(|&(_, weight)| weight > FAINT || passed > 0);
                    front.extend(kept.map(|(to, weight)| (stage, passed, to, weight)));
                }
            }
        }
        after
    }

    /// After she is known to have gone to `space`, whatever she was after.
    fn put(&mut self, space: Space) {
        for on in self.0.iter_mut().flatten() {
            let weight = on.0.iter().sum();
            *on = PerSpace::filled(0.0);
            on[space] = weight;
        }
    }

    fn lose_wish(&mut self) {
        for [_, fetching, carrying] in &mut self.0 {
            fetching.0.iter_mut().zip(&mut carrying.0).for_each(|(to, from)| *to += std::mem::take(from));
        }
    }
}

/// What has been told of one novice, and not yet taken into her belief.
#[derive(Default)]
struct Clues {
    glimpsed: Vec<Space>,
    vanished: bool,
    heard: [Option<Space>; 2],
    /// Her blessing changed a die, so silence says less than the die would.
    blessed: bool,
}

struct Suspect {
    seat: Seat,
    cell: Space,
    belief: Belief,
    caught: bool,
    /// The card that she has shown this round.
    pace: Option<Pace>,
    /// Her own die, until her move is taken into her belief.
    pips: Option<u8>,
    clues: Clues,
}

/// The beliefs about all the novices.
pub(super) struct Whereabouts {
    /// How many events have been read.
    read: usize,
    guards: [Patrol; 2],
    listened: [Option<u8>; 2],
    /// What the guards' steps have brought into sight, and is not yet struck out.
    swept: Spaces,
    suspects: Vec<Suspect>,
}

impl Whereabouts {
    pub fn new(game: &Cloister) -> Self {
        let suspect = |seat, cell| {
            let mut belief = Belief::nowhere();
            belief.0.iter_mut().for_each(|[fetching, ..]| fetching[cell] = 1.0 / WishId::COUNT as f32);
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

    /// Reads what is new in the log. Each claim in it has been answered.
    pub fn catch_up(&mut self, game: &Cloister, log: &[Logged<Event>]) {
        let convent = game.convent();
        log[self.read..].iter().for_each(|logged| self.note(convent, &logged.event));
        self.read = log.len();
        self.settle_moves(convent);
        self.settle_sweep();
    }

    /// The novices at large, added up.
    pub fn at_large(&self) -> Belief {
        let mut all = Belief::nowhere();
        self.suspects
            .iter()
            .filter(|suspect| !suspect.caught)
            .for_each(|suspect| all.add(&suspect.belief, 1.0));
        all
    }

    /// Where the novices of `belief` would be after another round at a run.
    pub fn forecast(&self, convent: &Convent, belief: &Belief) -> Belief {
        let mut after = belief.moved(convent, self.suspects[0].cell, Pace::Run, Spaces::default(), &[]);
        let scale = belief.total() / after.total().max(f32::MIN_POSITIVE);
        after.0.iter_mut().flatten().flat_map(|on| &mut on.0).for_each(|weight| *weight *= scale);
        after
    }

    fn note(&mut self, convent: &Convent, event: &Event) {
        match *event {
            Event::Round { .. } => {
                self.settle_sweep();
                self.settle_listening(convent);
            }
            Event::SetOut { .. } => self.settle_moves(convent),
            Event::Stepped { guard, to, .. } => {
                self.guards[guard] = Patrol { steps: 0, ..self.guards[guard] }.step(convent, to);
                self.swept |= self.guards[guard].sight(convent);
            }
            Event::Listened { guard, pips } => self.listened[guard] = Some(pips),
            _ => {
                let concerned = self.suspects.iter_mut().filter(|suspect| Some(suspect.seat) == event.seat());
                concerned.for_each(|suspect| suspect.note(event));
            }
        }
    }

    fn settle_moves(&mut self, convent: &Convent) {
        let watched = self.guards[Guard::Abbess].sight(convent) | self.guards[Guard::Prioress].sight(convent);
        for suspect in &mut self.suspects {
            let (Some(pace), Some(pips)) = (suspect.pace, suspect.pips.take()) else { continue };
            let clues = std::mem::take(&mut suspect.clues);
            suspect.belief = suspect.belief.moved(convent, suspect.cell, pace, watched, &clues.glimpsed);
            match clues.glimpsed.last() {
                Some(&figure) if !clues.vanished => suspect.belief.only(figure),
                last => {
                    let mut fit = hearing(convent, &self.guards, pace, [Some(pips); 2], &clues);
                    let beyond = |&space: &Space| last.is_some_and(|&last| convent.steps(last, space) > 5);
                    watched.iter().chain(Space::all().filter(beyond)).for_each(|space| fit[space] = 0.0);
                    suspect.belief.weigh(&fit);
                }
            }
        }
    }

    fn settle_sweep(&mut self) {
        let swept = std::mem::take(&mut self.swept);
        if !swept.is_empty() {
            // One who was spotted has all her weight on her space, and keeps it by this.
            let unseen = PerSpace::new(|space| if swept.contains(space) { 1e-12 } else { 1.0 });
            self.suspects.iter_mut().for_each(|suspect| suspect.belief.weigh(&unseen));
        }
    }

    fn settle_listening(&mut self, convent: &Convent) {
        let dice = std::mem::take(&mut self.listened);
        for suspect in &mut self.suspects {
            let clues = std::mem::take(&mut suspect.clues);
            if let Some(pace) = suspect.pace.take().filter(|_| !suspect.caught && dice != [None; 2]) {
                suspect.belief.weigh(&hearing(convent, &self.guards, pace, dice, &clues));
            }
        }
    }
}

impl Suspect {
    fn note(&mut self, event: &Event) {
        match *event {
            Event::Played { pace, pips, .. } => (self.pace, self.pips) = (Some(pace), Some(pips)),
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
                    if loud && convent.first_step(ear, space) == toward { 1.0 } else { FEIGNED }
                }
            }
        };
        fit(Guard::Abbess) * fit(Guard::Prioress)
    })
}
