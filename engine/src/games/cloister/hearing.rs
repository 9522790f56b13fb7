//! What the guards hear.

use super::{
    Blessing, Choice, Cloister, Convent, Dice, Errand, Event, Guard, Marker, Noise, Novice, Pace, Phase,
    Space, Trace,
};
use crate::{Foul, Seat, View, text};

impl Convent {
    /// Whether a guard on `ear` hears a novice on `at`, with that card and die.
    pub(super) fn carries(&self, ear: Space, at: Space, pace: Pace, pips: u8) -> bool {
        self.steps(ear, at).max(1) <= pips.saturating_sub(self.hush(pace))
    }

    /// On how many of a die's six faces a guard on `ear` hears a novice on `at` who played that card.
    pub fn faces_heard(&self, ear: Space, at: Space, pace: Pace) -> u8 {
        7u8.saturating_sub(self.steps(ear, at).max(1).saturating_add(self.hush(pace)))
    }
}

/// Works out which guards hear one novice, one die at a time.
pub(super) struct Check<'a> {
    convent: &'a Convent,
    /// Where each guard stands.
    ears: [Space; 2],
    at: Space,
    pace: Pace,
    armed: Option<Blessing>,
    pub noise: Noise,
}

impl<'a> Check<'a> {
    pub fn new(
        convent: &'a Convent,
        ears: [Space; 2],
        at: Space,
        pace: Pace,
        armed: Option<Blessing>,
    ) -> Self {
        Self { convent, ears, at, pace, armed, noise: Noise::default() }
    }

    fn of(view: View<'a, Cloister>, novice: &Novice, errand: &Errand) -> Option<Self> {
        let armed = if errand.last == Choice::Arm { view.secrets.blessing } else { None };
        let ears = view.game.guards.map(|patrol| patrol.at);
        Some(Self::new(&view.game.convent, ears, errand.at, novice.pace?, armed))
    }

    pub fn die(&mut self, dice: Dice, listeners: &[Guard]) {
        let Self { convent, ears, at, pace, .. } = *self;
        let hears = |guard: Guard, pips| convent.carries(ears[guard], at, pace, pips);
        let heard = |pips| listeners.iter().any(|&guard| hears(guard, pips));
        let blessed = match self.armed {
            Some(Blessing::Nudge) if heard(dice.pips) && !heard(dice.pips - 1) => Some(dice.pips - 1),
            Some(Blessing::Reroll) if heard(dice.pips) && !heard(1) => Some(dice.spare),
            _ => None,
        };
        if blessed.is_some() {
            self.noise.blessing = self.armed.take();
        }
        for &guard in listeners.iter().filter(|&&guard| hears(guard, blessed.unwrap_or(dice.pips))) {
            self.noise.heard[guard] = convent.first_step(ears[guard], at);
        }
    }
}

/// What the guards hear of a novice's move, by her own die. A true noise replaces a false one.
pub(super) fn of_move(view: View<'_, Cloister>, novice: &Novice, errand: &Errand) -> Noise {
    let (Some(mut check), Some(dice)) = (Check::of(view, novice, errand), novice.dice) else {
        return Noise::default();
    };
    check.die(dice, &Guard::BOTH);
    if let Choice::FalseNoise { guard, toward } = errand.last {
        check.noise.heard[guard].get_or_insert(toward);
    }
    check.noise
}

/// What the listening guards' dice let them hear.
pub(super) fn of_listening(view: View<'_, Cloister>, novice: &Novice, errand: &Errand) -> Noise {
    let Some(mut check) = Check::of(view, novice, errand) else { return Noise::default() };
    for guard in Guard::BOTH {
        if let Some(dice) = view.game.guards[guard].dice {
            check.die(dice, &[guard]);
        }
    }
    check.noise
}

impl Cloister {
    /// On how many of her die's six faces a guard hears a novice who ends a move on `at`.
    pub fn faces_heard(&self, at: Space, pace: Pace) -> u8 {
        self.guards.iter().map(|patrol| self.convent.faces_heard(patrol.at, at, pace)).fold(0, u8::max)
    }

    pub(super) fn take_noise(
        &mut self,
        seat: Seat,
        noise: Noise,
        listeners: &[Guard],
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let round = self.round;
        let foul = || Foul { seat, text: text!("cloister-foul-noise", round = round) };
        match noise.blessing {
            Some(blessing) if blessing.is_for_a_die() => self.bless_novice(seat, blessing, log)?,
            Some(_) => return Err(foul()),
            None => {}
        }
        if noise.blessing == Some(Blessing::Reroll) {
            let own = if self.phase == Phase::Report {
                self.novice(seat).and_then(|novice| novice.dice)
            } else {
                None
            };
            let dice = own.into_iter().chain(self.guards.iter().filter_map(|patrol| patrol.dice));
            log.push(Event::Rerolled { seat, pips: dice.map(|dice| dice.spare).collect() });
        }
        for guard in Guard::BOTH {
            let (Some(toward), from) = (noise.heard[guard], self.guards[guard].at) else { continue };
            if !listeners.contains(&guard) || !self.convent.exits(from, true).contains(&toward) {
                return Err(foul());
            }
            self.guards[guard].alert = true;
            self.markers.push(Marker { seat, space: toward, trace: Trace::Noise(from) });
            log.push(Event::Heard { seat, guard, from, toward });
        }
        Ok(())
    }

    /// The guards who listen this round.
    pub(super) fn listeners(&self) -> Vec<Guard> {
        Guard::BOTH.into_iter().filter(|&guard| self.guards[guard].listens).collect()
    }

    /// The public menu for the guards' dice. It lists both blessings, since nobody knows which they hold.
    pub(super) fn dice_menu(&self) -> Vec<Choice> {
        let mut menu = vec![Choice::Keep];
        for guard in Guard::BOTH {
            if self.guards[guard].dice.is_some_and(|dice| dice.pips < 6) && self.guards_may_bless() {
                menu.extend([Choice::Reroll(guard), Choice::Raise(guard)]);
            }
        }
        menu
    }
}
