//! Where each novice could be, by the public facts alone.
//!
//! Nothing here guesses at what she wants. A space is ruled out only if no legal play leads there that fits
//! all her cards, noises, silences and sightings.

use super::hearing::Check;
use super::{
    Blessing, Cloister, Convent, Dice, Event, Guard, Noise, Pace, Patrol, Phase, Space, Spaces, Stride,
    WishId,
};
use crate::{Logged, Seat};

/// The spaces on which a novice could stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CouldBe {
    /// Where she could be if each of her noises was true.
    pub plainly: Spaces,
    /// Where else she could be, if one of them was a thrown pebble.
    pub by_a_pebble: Spaces,
}

/// Spaces, and those of them that she could have reached with a key.
#[derive(Clone, Copy, Default)]
struct Places {
    all: Spaces,
    with_key: Spaces,
}

impl Places {
    fn keep(self, wanted: Spaces) -> Self {
        Self { all: self.all & wanted, with_key: self.with_key & wanted }
    }

    fn join(self, other: Self) -> Self {
        Self { all: self.all | other.all, with_key: self.with_key | other.with_key }
    }

    /// The places after she has walked to `space` in the open.
    fn put(self, space: Space) -> Self {
        let there = |from: Spaces| if from.is_empty() { from } else { Spaces::default().with(space) };
        Self { all: there(self.all), with_key: there(self.with_key) }
    }
}

/// What was announced of one move, or of one roll of the listening dice.
#[derive(Clone, Default)]
struct Clues {
    /// Her own die, which only a move has.
    pips: Option<u8>,
    extra_step: bool,
    is_silent: bool,
    glimpsed: Vec<Space>,
    noise: Noise,
    /// The spare dice, if her blessing rolled one.
    spares: Vec<u8>,
}

#[derive(Clone)]
struct Suspect {
    seat: Seat,
    plainly: Places,
    by_a_pebble: Places,
    /// Whether her blessing may be the pebble.
    may_throw: bool,
    is_hidden: bool,
    /// The card with which a listening guard can hear her.
    pace: Option<Pace>,
    clues: Clues,
}

/// Follows the public log, and keeps the spaces on which each novice could be.
#[derive(Clone)]
pub struct Deduction {
    /// How many events have been read.
    read: usize,
    guards: [Patrol; 2],
    listened: [Option<u8>; 2],
    /// What the guards have seen since the novices moved.
    searched: Spaces,
    /// What the last step brought into sight. The novices may not have answered for it yet.
    fresh: Spaces,
    suspects: Vec<Suspect>,
}

impl Deduction {
    /// What is known before the first move. The cards must have been dealt.
    pub fn new(game: &Cloister) -> Self {
        let suspects = game.novices.iter().map(|novice| Suspect {
            seat: novice.seat,
            plainly: Places { all: Spaces::default().with(novice.cell), ..Places::default() },
            by_a_pebble: Places::default(),
            may_throw: game.has_blessings(),
            is_hidden: true,
            pace: None,
            clues: Clues::default(),
        });
        Self {
            read: 0,
            guards: [Patrol::in_chamber(game.convent()); 2],
            listened: [None; 2],
            searched: Spaces::default(),
            fresh: Spaces::default(),
            suspects: suspects.collect(),
        }
    }

    /// Reads the events that the log has gained. `game` is the state after them.
    pub fn catch_up(&mut self, game: &Cloister, log: &[Logged<Event>]) {
        let convent = game.convent();
        for logged in log.iter().skip(self.read) {
            self.note(convent, &logged.event);
        }
        self.read = log.len();
        if game.phase != Phase::Report {
            self.settle_moves(convent);
        }
        if !matches!(game.phase, Phase::Search(_)) {
            self.settle_search();
        }
    }

    /// Where the novice of that seat could be. A move counts once she has reported on it.
    pub fn could_be(&self, seat: Seat) -> CouldBe {
        let Some(suspect) = self.suspects.iter().find(|suspect| suspect.seat == seat) else {
            return CouldBe::default();
        };
        let plainly = suspect.plainly.all;
        CouldBe { plainly, by_a_pebble: suspect.by_a_pebble.all - plainly }
    }

    fn note(&mut self, convent: &Convent, event: &Event) {
        match *event {
            Event::Round { .. } => {
                self.settle_search();
                self.settle_listening(convent);
            }
            Event::MoveAgain => self.settle_moves(convent),
            Event::SetOut { guard: Guard::Abbess, .. } => {
                self.settle_moves(convent);
                self.searched = self.watched(convent);
            }
            Event::Stepped { guard, to, .. } => {
                self.settle_search();
                self.guards[guard] = Patrol { steps: 0, ..self.guards[guard] }.step(convent, to);
                self.fresh = self.guards[guard].sight(convent) - self.searched;
                self.searched |= self.fresh;
            }
            Event::Listened { guard, pips } => self.listened[guard] = Some(pips),
            _ => {
                if let Some(suspect) = self.suspects.iter_mut().find(|one| Some(one.seat) == event.seat()) {
                    suspect.note(event);
                }
            }
        }
    }

    fn watched(&self, convent: &Convent) -> Spaces {
        self.guards[Guard::Abbess].sight(convent) | self.guards[Guard::Prioress].sight(convent)
    }

    fn settle_moves(&mut self, convent: &Convent) {
        let (watched, ears) = (self.watched(convent), self.guards.map(|patrol| patrol.at));
        for suspect in &mut self.suspects {
            let (Some(pace), Some(pips)) = (suspect.pace, suspect.clues.pips) else { continue };
            let clues = std::mem::take(&mut suspect.clues);
            let dice = Dice { pips, spare: clues.spares.first().copied().unwrap_or(pips) };
            let noise_on = |at| {
                let mut check = Check::new(convent, ears, at, pace, clues.noise.blessing);
                check.die(dice, if clues.is_silent { &[] } else { &Guard::BOTH });
                check.noise
            };
            let fits: Spaces = Space::all().filter(|&at| noise_on(at) == clues.noise).collect();
            let ends: Spaces = Space::all().filter(|&at| watched.contains(at) != suspect.is_hidden).collect();
            let after = |from| moved(convent, from, pace, &clues, watched, ears).keep(ends);
            let plainly = after(suspect.plainly);
            suspect.by_a_pebble = after(suspect.by_a_pebble).keep(fits);
            if suspect.may_throw && !clues.extra_step {
                for guard in Guard::BOTH {
                    let mut truth = clues.noise;
                    truth.heard[guard] = None;
                    let fits = plainly.all.iter().filter(|&at| truth != clues.noise && noise_on(at) == truth);
                    suspect.by_a_pebble = suspect.by_a_pebble.join(plainly.keep(fits.collect()));
                }
            }
            suspect.plainly = plainly.keep(fits);
            if clues.is_silent {
                suspect.pace = None;
            }
        }
    }

    fn settle_search(&mut self) {
        let fresh = std::mem::take(&mut self.fresh);
        for suspect in self.suspects.iter_mut().filter(|suspect| suspect.is_hidden) {
            suspect.keep((suspect.plainly.all | suspect.by_a_pebble.all) - fresh);
        }
    }

    fn settle_listening(&mut self, convent: &Convent) {
        let (listened, ears) = (std::mem::take(&mut self.listened), self.guards.map(|patrol| patrol.at));
        for suspect in &mut self.suspects {
            let clues = std::mem::take(&mut suspect.clues);
            let Some(pace) = suspect.pace.take() else { continue };
            let fits = Space::all().filter(|&at| {
                let mut check = Check::new(convent, ears, at, pace, clues.noise.blessing);
                let mut spares = clues.spares.iter().copied();
                for guard in Guard::BOTH {
                    if let Some(pips) = listened[guard] {
                        check.die(Dice { pips, spare: spares.next().unwrap_or(pips) }, &[guard]);
                    }
                }
                check.noise == clues.noise
            });
            suspect.keep(fits.collect());
        }
    }
}

impl Suspect {
    fn note(&mut self, event: &Event) {
        match *event {
            Event::Played { pace, pips, .. } => {
                (self.pace, self.clues.pips, self.is_hidden) = (Some(pace), Some(pips), true);
            }
            Event::Graced { .. } => (self.clues.extra_step, self.clues.is_silent) = (true, true),
            Event::Blessed { blessing, .. } => {
                (self.may_throw, self.by_a_pebble) = (false, Places::default());
                match blessing {
                    Blessing::ExtraStep => self.clues.extra_step = true,
                    _ => self.clues.noise.blessing = Some(blessing),
                }
            }
            Event::Rerolled { ref pips, .. } => self.clues.spares.clone_from(pips),
            Event::Glimpsed { ref spaces, .. } => {
                self.clues.glimpsed.extend(spaces);
                self.is_hidden = false;
            }
            Event::Vanished { .. } => self.is_hidden = true,
            Event::Heard { guard, toward, .. } => self.clues.noise.heard[guard] = Some(toward),
            Event::Spotted { space, .. } => {
                self.is_hidden = false;
                self.keep(Spaces::default().with(space));
            }
            Event::Caught { .. } => self.pace = None,
            Event::WentHome { ref path, at_large, .. } => {
                let to = path[path.len() - 1];
                (self.plainly, self.by_a_pebble) = (self.plainly.put(to), self.by_a_pebble.put(to));
                self.is_hidden = at_large;
            }
            _ => {}
        }
    }

    fn keep(&mut self, wanted: Spaces) {
        (self.plainly, self.by_a_pebble) = (self.plainly.keep(wanted), self.by_a_pebble.keep(wanted));
    }
}

/// Where a move can end that starts on one of `from`, and is seen on exactly the glimpsed spaces.
fn moved(
    convent: &Convent,
    from: Places,
    pace: Pace,
    clues: &Clues,
    watched: Spaces,
    guards: [Space; 2],
) -> Places {
    let (least, most) = pace.steps().into_inner();
    let steps = if clues.extra_step { most + 1..=most + 1 } else { least..=most };
    // Her wish is secret, so any key may be hers.
    let keys: Spaces = WishId::all().map(|wish| convent.wish(wish).key).collect();
    let mut after = Places::default();
    for start in from.all.iter() {
        let stride = Stride::new(start, keys, from.with_key.contains(start), guards.into_iter().collect());
        stride.explore(convent, *steps.end(), &mut |stride, path| {
            let seen = std::iter::once(&start).chain(path).filter(|&&space| watched.contains(space));
            if steps.contains(&stride.steps) && seen.eq(&clues.glimpsed) {
                after.all = after.all.with(stride.at);
                if stride.has_key {
                    after.with_key = after.with_key.with(stride.at);
                }
            }
        });
    }
    after
}
