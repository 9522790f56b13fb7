//! The order of play: set-up and the rounds.

use super::novice::PARTS;
use super::{Answer, Blessing, Choice, Cloister, Dice, Event, Guard, Novice, Patrol, Phase, WishId};
use crate::{Card, Foul, Request, Results, Seat, text};
use std::iter::repeat;

impl Cloister {
    pub(super) fn step_requests(&self) -> Vec<Request> {
        let twice =
            |blessings: &[Blessing]| blessings.repeat(2).into_iter().map(|kind| Card::Up(kind.face()));
        match self.phase {
            Phase::Lots => vec![Request::Roll { sides: vec![self.volunteers.len() as u32] }],
            Phase::Shuffle if !self.has_blessings() => {
                vec![Request::shuffle(WishId::all().map(WishId::face))]
            }
            Phase::Shuffle => vec![
                Request::shuffle(WishId::all().map(WishId::face)),
                Request::shuffle(twice(&[Blessing::ExtraStep, Blessing::Reroll, Blessing::Nudge])),
            ],
            Phase::Reshuffle => {
                let rest = self.blessings[1..].iter().copied().map(Card::Down);
                vec![Request::shuffle(rest.chain(twice(&[Blessing::FalseNoise])))]
            }
            Phase::Cells => vec![Request::Roll { sides: (2..=self.novices.len() as u32).collect() }],
            Phase::Deal => {
                let mut blessings = self.blessings.iter().copied();
                let guards = self.guards_seat.zip(blessings.next());
                let guards = guards.map(|(seat, blessing)| Request::Look { seat, cards: vec![blessing] });
                let novices = self.novices.iter().zip(&self.wishes).map(|(novice, &wish)| Request::Look {
                    seat: novice.seat,
                    cards: [wish].into_iter().chain(blessings.next()).collect(),
                });
                guards.into_iter().chain(novices).collect()
            }
            Phase::Plot => {
                let (mut requests, seats) = (Vec::new(), self.seats_of(|novice| !novice.caught));
                if !seats.is_empty() {
                    requests.push(Request::Seal { seats, parts: PARTS });
                }
                for seat in self.seats_of(|novice| novice.caught) {
                    requests.push(Request::Choose { seat });
                }
                requests
            }
            Phase::ShowCards => {
                vec![
                    Request::Open { seats: self.movers.clone(), parts: 0..1 },
                    Request::dice(2 * self.movers.len()),
                ]
            }
            Phase::Report => vec![Request::Claim { seats: self.movers.clone() }],
            Phase::Patrol(_) | Phase::Weigh => {
                self.guards_seat.map(|seat| Request::Choose { seat }).into_iter().collect()
            }
            Phase::Search(_) => vec![Request::Claim { seats: self.hidden() }],
            Phase::Roll => vec![Request::dice(2 * self.listeners().len())],
            Phase::Reroll(_) => vec![Request::dice(1)],
            Phase::Listen => vec![Request::Claim { seats: self.audible() }],
            Phase::Over => Vec::new(),
        }
    }

    /// Takes one step's results, and returns the phase that follows.
    pub(super) fn apply_step(
        &mut self,
        results: &mut Results<Self>,
        log: &mut Vec<Event>,
    ) -> Result<Phase, Foul> {
        let round = self.round;
        let wrong_kind = |seat| Foul { seat, text: text!("cloister-foul-answer", round = round) };
        Ok(match self.phase {
            Phase::Lots => {
                self.assign_sides(self.volunteers[results.rolled()[0] as usize]);
                Phase::Shuffle
            }
            Phase::Shuffle => {
                self.wishes = results.shuffled();
                if let Some(seat) = self.guards_seat {
                    log.push(Event::Guards { seat });
                }
                if self.has_blessings() {
                    self.blessings = results.shuffled();
                    Phase::Reshuffle
                } else {
                    self.after_shuffles()
                }
            }
            Phase::Reshuffle => {
                self.blessings.splice(1.., results.shuffled());
                self.after_shuffles()
            }
            Phase::Cells => {
                // This is the Fisher-Yates shuffle. A head start goes with its cell.
                let seats = self.seats_of(|_| true);
                for (last, other) in (1..).zip(results.rolled()) {
                    self.novices.swap(last, other as usize);
                }
                for (novice, seat) in self.novices.iter_mut().zip(seats) {
                    novice.seat = seat;
                }
                Phase::Deal
            }
            Phase::Deal => {
                for novice in self.novices.iter().filter(|novice| novice.grace() > 0) {
                    log.push(Event::HeadStart { seat: novice.seat, grace: novice.grace() });
                }
                self.turn_of(Guard::Abbess, log)
            }
            Phase::Plot => {
                self.movers = self.seats_of(|novice| !novice.caught);
                for seat in self.seats_of(|novice| novice.caught) {
                    self.go_home(seat, results.chosen(), log);
                }
                if self.movers.is_empty() { self.after_novices(log) } else { Phase::ShowCards }
            }
            Phase::ShowCards => {
                let (cards, pips) = (results.opened(), results.pips());
                for ((seat, opened), dice) in cards.into_iter().zip(Dice::pairs(&pips)) {
                    self.show_card(seat, &opened, dice, log)?;
                }
                Phase::Report
            }
            Phase::Report => {
                for (seat, answer) in results.claimed() {
                    let Answer::Moved(report) = answer else { return Err(wrong_kind(seat)) };
                    self.take_report(seat, report, log)?;
                }
                self.after_novices(log)
            }
            Phase::Patrol(guard) => self.patrol(guard, results.chosen(), log),
            Phase::Search(guard) => {
                for (seat, answer) in results.claimed() {
                    let Answer::InSight(seen) = answer else { return Err(wrong_kind(seat)) };
                    if let Some(space) = seen {
                        self.spot(guard, seat, space, log)?;
                    }
                }
                self.look_about(guard, log)
            }
            Phase::Roll => {
                for (guard, dice) in self.listeners().into_iter().zip(Dice::pairs(&results.pips())) {
                    self.guards[guard].dice = Some(dice);
                    if let Some(seat) = self.guards_seat {
                        log.push(Event::Rolled { seat, guard, pips: dice.pips });
                    }
                }
                if self.dice_menu().len() > 1 { Phase::Weigh } else { self.listen(log) }
            }
            Phase::Weigh => match results.chosen() {
                Choice::Reroll(guard) => {
                    self.bless_guards(Blessing::Reroll, log);
                    Phase::Reroll(guard)
                }
                Choice::Raise(guard) => {
                    self.bless_guards(Blessing::Nudge, log);
                    if let Some(dice) = &mut self.guards[guard].dice {
                        dice.pips += 1;
                    }
                    self.listen(log)
                }
                _ => self.listen(log),
            },
            Phase::Reroll(guard) => {
                let pips = results.pips()[0];
                if let Some(dice) = &mut self.guards[guard].dice {
                    dice.pips = pips;
                }
                if let Some(seat) = self.guards_seat {
                    log.push(Event::Rolled { seat, guard, pips });
                }
                self.listen(log)
            }
            Phase::Listen => {
                for (seat, answer) in results.claimed() {
                    let Answer::Listened(noise) = answer else { return Err(wrong_kind(seat)) };
                    self.take_noise(seat, noise, &self.listeners(), log)?;
                }
                self.next_round(log)
            }
            Phase::Over => Phase::Over,
        })
    }

    /// Gives the guards to one seat, and a cell to each of the others.
    pub(super) fn assign_sides(&mut self, guards: Seat) {
        self.guards_seat = Some(guards);
        let others = Seat::all(self.seats.into()).filter(|&seat| seat != guards);
        let content = &self.convent.content;
        let head_start = content.head_start[usize::from(self.seats) - 2].iter().copied().chain(repeat(0));
        let novices = others.zip(content.cells).zip(head_start).map(|((seat, cell), steps)| {
            let grace = self.variant.map(|_| if self.has_grace() { steps } else { 0 });
            Novice { grace, silent: grace.and(Some(false)), ..Novice::new(seat, cell) }
        });
        self.novices = novices.collect();
    }

    fn after_shuffles(&self) -> Phase {
        let by_lot = self.variant.is_some() && self.convent.content.cells_by_lot && self.novices.len() > 1;
        if by_lot { Phase::Cells } else { Phase::Deal }
    }

    pub(super) fn next_round(&mut self, log: &mut Vec<Event>) -> Phase {
        self.round += 1;
        log.push(Event::Round { number: self.round });
        let quiet = self.markers.is_empty() && self.novices.iter().all(|novice| novice.quarry().is_none());
        for guard in Guard::BOTH {
            let patrol = &mut self.guards[guard];
            if patrol.alert && quiet {
                log.push(Event::Calmed { guard });
            }
            *patrol = Patrol {
                alert: patrol.alert && !quiet,
                pace: None,
                steps: 0,
                listens: false,
                dice: None,
                ..*patrol
            };
        }
        self.next_move()
    }

    fn next_move(&mut self) -> Phase {
        for novice in &mut self.novices {
            (novice.pace, novice.dice, novice.silent) = (None, None, novice.silent.and(Some(false)));
        }
        Phase::Plot
    }

    fn after_novices(&mut self, log: &mut Vec<Event>) -> Phase {
        if self.novices.iter().any(|novice| novice.home) {
            return Phase::Over;
        }
        if self.moves_again() {
            self.second_move = Some(false);
            log.push(Event::MoveAgain);
            return self.next_move();
        }
        self.searched = self.watched();
        self.turn_of(Guard::Abbess, log)
    }

    pub(super) fn after_patrols(&mut self, log: &mut Vec<Event>) -> Phase {
        self.markers.clear();
        if self.round == self.convent.rounds() {
            Phase::Over
        } else if self.listeners().is_empty() || self.audible().is_empty() {
            self.next_round(log)
        } else {
            Phase::Roll
        }
    }

    fn listen(&self, log: &mut Vec<Event>) -> Phase {
        let rolled = |guard| Some(Event::Listened { guard, pips: self.guards[guard].dice?.pips });
        log.extend(Guard::BOTH.into_iter().filter_map(rolled));
        Phase::Listen
    }

    pub(super) fn seats_of(&self, wanted: impl Fn(&Novice) -> bool) -> Vec<Seat> {
        self.novices.iter().filter(|novice| wanted(novice)).map(|novice| novice.seat).collect()
    }

    /// The novices whose figures are off the board.
    pub(super) fn hidden(&self) -> Vec<Seat> {
        self.seats_of(|novice| novice.figure.is_none())
    }

    /// The novices at large who have played a card this round, and spent no grace.
    fn audible(&self) -> Vec<Seat> {
        self.seats_of(|novice| !novice.caught && novice.pace.is_some() && !novice.is_silent())
    }
}
