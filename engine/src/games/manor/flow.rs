//! The order of play: what each phase requests, and which phase comes next.

use super::cards::CLOCK;
use super::{Choice, Clue, ClueKind, Event, Manor, Phase, Theory, Turn};
use crate::{Card, Foul, Request, Results, Seat};

impl Manor {
    pub(super) fn step_requests(&self) -> Vec<Request> {
        let player = self.turn.seat;
        let look = |seat, cards: &[_]| Request::Look { seat, cards: cards.to_vec() };
        let top_card = || self.deck.last().copied().into_iter().collect();
        vec![match self.phase() {
            Phase::Lots => Request::Roll { sides: vec![self.players.len() as u32] },
            Phase::Shuffle => {
                let kinds = ClueKind::ALL.map(|kind| Request::shuffle(self.rules.kind(kind).map(Clue::face)));
                return kinds.into_iter().chain([Request::shuffle(self.rules.intrigue_deck())]).collect();
            }
            Phase::Mix => Request::shuffle(self.pool.iter().copied()),
            Phase::Deal => return self.players.each().map(|(seat, own)| look(seat, &own.hand)).collect(),
            Phase::Cast(seat) | Phase::Offer(seat) => Request::Choose { seat },
            Phase::Start | Phase::Move(_) | Phase::Rumour { .. } => Request::Choose { seat: player },
            Phase::Roll => Request::dice(2),
            Phase::Ask(seat) | Phase::Declare(seat) => Request::Claim { seats: vec![seat] },
            Phase::Keyhole(shower) => Request::Claim { seats: self.eavesdroppers(shower).collect() },
            Phase::Show(seat) => self.show(seat),
            Phase::Draw(seat) => Request::Look { seat, cards: top_card() },
            Phase::Clock(_) => Request::TurnUp { cards: top_card() },
            Phase::Fate(_) => Request::dice(1),
            Phase::LayOpen(seat) => Request::TurnUp { cards: self.players[seat].hand.clone() },
            Phase::Restock { clock } => {
                let back = self.used.iter().map(|keeper| keeper.face()).chain(clock.then_some(CLOCK));
                let deck = self.deck.iter().copied().map(Card::Down);
                Request::shuffle(deck.chain(back.map(Card::Up)))
            }
            Phase::Fan(of) => Request::shuffle(self.players[of].hand.iter().copied()),
            Phase::Glimpse(of) => {
                let hand = &self.players[of].hand;
                return vec![look(of, hand), look(player, &hand[..1])];
            }
            Phase::Peer => look(player, &self.pool),
            Phase::Accuse => Request::Seal { seats: vec![player], parts: 4 },
            Phase::Accusing => Request::Open { seats: vec![player], parts: 0..4 },
            Phase::Check(_) => look(player, &self.envelope),
            Phase::Verdict(_) => Request::Claim { seats: vec![player] },
            Phase::Reveal(_) => Request::TurnUp { cards: self.envelope.clone() },
            Phase::Close => Request::Seal { seats: vec![player], parts: 2 },
            Phase::Closing => Request::Open { seats: vec![player], parts: 0..1 },
            Phase::Over => return Vec::new(),
        }]
    }

    pub(super) fn apply_step(
        &mut self,
        results: &mut Results<Self>,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let player = self.turn.seat;
        let phase = self.agenda.pop().unwrap_or(Phase::Over);
        match phase {
            Phase::Lots => self.draw_lots(Seat(results.rolled()[0] as u8), log),
            Phase::Shuffle => self.fill_envelope(results),
            Phase::Mix => self.deal(results.shuffled()),
            Phase::Deal => self.begin(log),
            Phase::Cast(seat) | Phase::Offer(seat) => self.act(seat, phase, results.chosen(), log),
            Phase::Start | Phase::Move(_) | Phase::Rumour { .. } => {
                self.act(player, phase, results.chosen(), log);
            }
            Phase::Roll => self.roll(&results.rolled(), log),
            Phase::Ask(seat) => self.reply(seat, results.claimed()[0].1, log)?,
            Phase::Keyhole(_) => self.come_to_keyhole(&results.claimed(), log)?,
            Phase::Show(seat) => self.shown(seat, log),
            Phase::Draw(seat) => self.schedule([Phase::Declare(seat)]),
            Phase::Declare(seat) => self.declare(seat, results.claimed()[0].1, log)?,
            Phase::Clock(seat) => self.strike(seat, results.turned_up()[0], log)?,
            Phase::Fate(seat) => self.roll_for_clock(seat, results.pips()[0], log),
            Phase::LayOpen(seat) => self.lay_open(seat, &results.turned_up(), log),
            Phase::Restock { .. } => self.restock(results.shuffled(), log),
            Phase::Fan(of) => self.players[of].hand = results.shuffled(),
            Phase::Glimpse(of) => log.push(Event::Glimpsed { seat: player, of }),
            Phase::Peer => {
                self.players[player].seen_pool = true;
                log.push(Event::Peered { seat: player });
            }
            Phase::Accuse => self.schedule([Phase::Accusing]),
            Phase::Accusing => self.accuse(&results.opened()[0].1, log)?,
            Phase::Check(_) => log.push(Event::Checked { seat: player }),
            Phase::Verdict(theory) => self.verdict(theory, results.claimed()[0].1, log)?,
            Phase::Reveal(claimed) => self.reveal(claimed, &results.turned_up(), log)?,
            Phase::Close => self.schedule([Phase::Closing]),
            Phase::Closing => match results.opened()[0].1[..] {
                [choice] if self.closing_menu().contains(&choice) => {
                    self.act(player, Phase::Close, choice, log)
                }
                _ => return Err(foul(player, "manor-foul-close")),
            },
            Phase::Over => {}
        }
        self.settle(log);
        Ok(())
    }

    /// Schedules these phases, in this order, ahead of the rest of the agenda.
    pub(super) fn schedule<const N: usize>(&mut self, phases: [Phase; N]) {
        self.agenda.extend(phases.into_iter().rev());
    }

    /// Carries out a choice from the menu of `phase`.
    fn act(&mut self, seat: Seat, phase: Phase, choice: Choice, log: &mut Vec<Event>) {
        match (choice, phase) {
            (Choice::Pawn(suspect), _) => {
                self.players[seat].suspect = Some(suspect);
                log.push(Event::Cast { seat, suspect });
            }
            (Choice::Roll, _) => self.schedule([Phase::Roll]),
            (Choice::Passage, _) => self.take_passage(log),
            (Choice::Stay, _) => self.stay(log),
            (Choice::Wait, _) => log.push(Event::ShutIn { seat }),
            (Choice::Go(spot), _) => self.arrive(spot, super::Way::Foot, log),
            (Choice::Rumour { suspect, weapon }, Phase::Rumour { room, answers }) => {
                self.start_rumour(Theory { suspect, weapon, room }, answers, log);
            }
            (Choice::Draw, _) => self.schedule([Phase::Draw(seat)]),
            (Choice::Play(ploy), _) => self.play_keeper(ploy, phase, log),
            (Choice::Use(feat), _) => self.use_power(feat, phase, log),
            _ => {}
        }
    }

    /// Skips the phases that have nothing to do, and starts the next turn when this one is done.
    pub(super) fn settle(&mut self, log: &mut Vec<Event>) {
        while self.solution.is_none() {
            match self.agenda.last().copied() {
                None => self.next_turn(log),
                Some(Phase::Draw(_)) if self.deck.is_empty() && !self.used.is_empty() => {
                    self.schedule([Phase::Restock { clock: false }]);
                }
                Some(phase) if self.needs(phase) => return,
                Some(_) => {
                    self.agenda.pop();
                }
            }
        }
    }

    fn needs(&self, phase: Phase) -> bool {
        let player = self.turn.seat;
        match phase {
            Phase::Start | Phase::Move(_) => self.is_in(player),
            Phase::Keyhole(shower) => self.eavesdroppers(shower).next().is_some(),
            Phase::Offer(_) | Phase::Draw(_) => !(self.deck.is_empty() && self.used.is_empty()),
            Phase::Peer => !self.pool.is_empty() && !self.players[player].seen_pool,
            Phase::Close => {
                self.is_in(player) && (self.players[player].keepers > 0 || !self.closing_feats().is_empty())
            }
            _ => true,
        }
    }

    fn next_turn(&mut self, log: &mut Vec<Event>) {
        if !self.players.seats().any(|seat| self.is_in(seat)) {
            return self.schedule([Phase::Reveal(None)]);
        }
        let mut seat = self.turn.seat;
        loop {
            seat = seat.left(self.players.len());
            if seat == self.first {
                self.begin_round(log);
            }
            if self.is_in(seat) {
                return self.begin_turn(seat, log);
            }
        }
    }

    pub(super) fn begin_round(&mut self, log: &mut Vec<Event>) {
        self.round += 1;
        log.push(Event::Round { round: self.round });
    }

    pub(super) fn begin_turn(&mut self, seat: Seat, log: &mut Vec<Event>) {
        self.turn.seat = seat;
        self.turn = Turn { seat, began: self.here(), dice: None, rumoured: false };
        self.schedule([Phase::Start, Phase::Close]);
        log.push(Event::Turn { seat });
    }
}

pub(super) fn foul(seat: Seat, message: &'static str) -> Foul {
    Foul { seat, text: crate::Text::new(message) }
}
