//! The guards' move.

use super::{Blessing, Choice, Cloister, Event, Guard, Pace, Phase, RouteId, Space, Spaces};
use crate::{Foul, Seat, text};

impl Cloister {
    /// The route cards that a guard at this end point may take.
    pub(super) fn routes_from(&self, end: Space) -> Vec<RouteId> {
        let all = self.convent.routes().filter(|(_, route)| route.start() == end).map(|(id, _)| id);
        let unused: Vec<RouteId> = all.clone().filter(|id| !self.used_routes.contains(id)).collect();
        if unused.is_empty() { all.collect() } else { unused }
    }

    pub(super) fn patrol_menu(&self, guard: Guard) -> Vec<Choice> {
        let patrol = self.guards[guard];
        if patrol.route.is_none() {
            return self.routes_from(patrol.at).into_iter().map(Choice::Route).collect();
        }
        let Some(pace) = patrol.pace else { return Pace::GUARDS.map(Choice::Pace).to_vec() };
        let (least, most) = pace.guard_steps().into_inner();
        let mut menu = Vec::with_capacity(8);
        if patrol.steps < most {
            menu.extend(patrol.ways(&self.convent).map(Choice::Step));
        }
        if patrol.steps >= least {
            if pace == Pace::Walk {
                menu.push(Choice::Listen);
            }
            menu.push(Choice::Stop);
        }
        if patrol.steps == most && self.guards_may_bless() {
            menu.extend(patrol.ways(&self.convent).map(Choice::ExtraStep));
        }
        menu
    }

    /// Gives the guard the turn, and plays for her for as long as she has no choice.
    pub(super) fn turn_of(&mut self, guard: Guard, log: &mut Vec<Event>) -> Phase {
        match self.patrol_menu(guard)[..] {
            [only] => self.patrol(guard, only, log),
            _ => Phase::Patrol(guard),
        }
    }

    /// Plays a choice from the guard's menu.
    pub(super) fn patrol(&mut self, guard: Guard, choice: Choice, log: &mut Vec<Event>) -> Phase {
        match choice {
            Choice::Route(route) => {
                self.take_route(guard, route, log);
                match (self.round, guard) {
                    (0, Guard::Abbess) => self.turn_of(Guard::Prioress, log),
                    (0, Guard::Prioress) => self.next_round(log),
                    _ => self.turn_of(guard, log),
                }
            }
            Choice::Pace(pace) => {
                self.guards[guard].pace = Some(pace);
                log.push(Event::SetOut { guard, pace });
                self.turn_of(guard, log)
            }
            Choice::Step(to) => self.step(guard, to, log),
            Choice::ExtraStep(to) => {
                self.bless_guards(Blessing::ExtraStep, log);
                self.step(guard, to, log)
            }
            _ => {
                let patrol = &mut self.guards[guard];
                patrol.listens = choice == Choice::Listen;
                if let Some(pace) = patrol.pace {
                    log.push(Event::Halted { guard, pace, space: patrol.at });
                }
                match guard {
                    Guard::Abbess => self.turn_of(Guard::Prioress, log),
                    Guard::Prioress => self.after_patrols(log),
                }
            }
        }
    }

    fn take_route(&mut self, guard: Guard, route: RouteId, log: &mut Vec<Event>) {
        if self.used_routes.contains(&route) {
            let returning = self.routes_from(self.guards[guard].at);
            self.used_routes.retain(|used| !returning.contains(used));
        }
        self.used_routes.push(route);
        self.guards[guard].route = Some(route);
        log.push(Event::Route { guard, route });
    }

    fn step(&mut self, guard: Guard, to: Space, log: &mut Vec<Event>) -> Phase {
        log.push(Event::Stepped { guard, from: self.guards[guard].at, to });
        self.guards[guard] = self.guards[guard].step(&self.convent, to);
        // Novices stand still while the guards move, so no space is asked about twice.
        let fresh = self.guards[guard].sight(&self.convent) - self.searched;
        self.searched |= fresh;
        if fresh.is_empty() || self.hidden().is_empty() {
            self.look_about(guard, log)
        } else {
            Phase::Search(guard)
        }
    }

    /// Applies a hidden novice's claim that the guard's step has brought her into sight.
    pub(super) fn spot(
        &mut self,
        guard: Guard,
        seat: Seat,
        space: Space,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        if !self.guards[guard].sight(&self.convent).contains(space) {
            return Err(Foul { seat, text: text!("cloister-foul-sight", round = self.round) });
        }
        self.novice_mut(seat).figure = Some(space);
        log.push(Event::Spotted { seat, guard, space });
        Ok(())
    }

    /// Ends a guard's step: she notices each figure in her sight, and catches those on her space.
    pub(super) fn look_about(&mut self, guard: Guard, log: &mut Vec<Event>) -> Phase {
        self.alert_who_sees(self.novices.iter().filter_map(|novice| novice.quarry()).collect());
        let (space, has_grace) = (self.guards[guard].at, self.has_grace());
        for novice in self.novices.iter_mut().filter(|novice| novice.quarry() == Some(space)) {
            novice.caught = true;
            novice.catches += 1;
            log.push(Event::Caught { seat: novice.seat, guard, space });
            let grace = self.convent.grace();
            if has_grace && novice.grace() < grace {
                novice.grace = Some(grace);
                log.push(Event::Repented { seat: novice.seat, grace });
            }
        }
        if self.catches() >= self.catches_to_win() { Phase::Over } else { self.turn_of(guard, log) }
    }

    pub(super) fn alert_who_sees(&mut self, spaces: Spaces) {
        for patrol in &mut self.guards {
            patrol.alert |= !(patrol.sight(&self.convent) & spaces).is_empty();
        }
    }

    pub(super) fn bless_guards(&mut self, blessing: Blessing, log: &mut Vec<Event>) {
        self.blessed = Some(blessing);
        if let Some(seat) = self.guards_seat {
            log.push(Event::Blessed { seat, blessing });
        }
    }
}
