//! The order of play: what each phase requests, and which phase comes next.

use super::{Choice, Decider, Event, Judgement, Kept, Phase, Player, Reply, TurnCardId};
use crate::{Foul, Request, Results, Seat, text};

impl Judgement {
    pub(super) fn step_requests(&self) -> Vec<Request> {
        vec![match self.phase {
            Phase::Lots | Phase::LastLots => Request::Roll { sides: vec![self.contenders.len() as u32] },
            Phase::Turn(_) if self.takes_bets() => {
                Request::Seal { seats: self.players.seats().collect(), parts: 1 }
            }
            Phase::ChooseSet(seat) | Phase::Turn(seat) => Request::Choose { seat },
            Phase::DrawQuestion(seat) => Request::Roll { sides: vec![self.next_chapter(seat).len() as u32] },
            Phase::ShowMove(seat) => Request::Open { seats: vec![seat], parts: 0..1 },
            Phase::Name(seat) => Request::Seal { seats: vec![seat], parts: 1 },
            Phase::Shuffle => return self.shuffles(),
            Phase::Deal => {
                let look = |player: &Player| Request::Look {
                    seat: player.holder,
                    cards: Vec::from_iter(player.mask),
                };
                let first_card = (!self.content.switches.cards_unseen).then(|| self.next_turn_card());
                return self.players.iter().map(look).chain(first_card).collect();
            }
            Phase::Colour { seat, .. } => {
                let colour = Request::Claim { seats: vec![self.players[seat].holder] };
                let bets =
                    self.is_backed(seat).then(|| Request::Open { seats: self.rivals(seat), parts: 0..1 });
                return [colour].into_iter().chain(bets).collect();
            }
            Phase::DeclareNames => Request::Claim { seats: self.namers() },
            Phase::Draw => self.next_turn_card(),
            Phase::Unmask => {
                Request::TurnUp { cards: self.players.iter().filter_map(|player| player.mask).collect() }
            }
            Phase::Throw => Request::Seal { seats: self.contenders.clone(), parts: 1 },
            Phase::ShowHands => Request::Open { seats: self.contenders.clone(), parts: 0..1 },
            Phase::Over { .. } => return Vec::new(),
        }]
    }

    pub(super) fn apply_step(
        &mut self,
        results: &mut Results<Self>,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        match self.phase {
            Phase::Lots => self.start_with(self.contenders[results.rolled()[0] as usize], log),
            Phase::ChooseSet(seat) => {
                let Choice::Set(set) = results.chosen() else { unreachable!("the menu holds only sets") };
                self.choose_set(seat, set, log);
            }
            Phase::Shuffle => self.cut_decks(results, log),
            Phase::Deal if self.content.switches.cards_unseen => self.begin_round(None, log),
            Phase::Deal | Phase::Draw => self.turn_up(TurnCardId::on(results.turned_up()[0]), log),
            Phase::DrawQuestion(seat) => self.draw_question(seat, results.rolled()[0], log),
            Phase::Turn(seat) if self.takes_bets() => {
                self.career_mut(seat).backed = true;
                self.phase = Phase::ShowMove(seat);
            }
            Phase::Turn(seat) => self.take_turn(seat, results.chosen(), log),
            Phase::ShowMove(seat) => self.show_move(seat, &results.opened()[0].1, log)?,
            Phase::Name(seat) => self.seal_name(seat, log),
            Phase::Colour { seat, reply } => self.colour(seat, reply, results, log)?,
            Phase::DeclareNames => {
                for (seat, said) in results.claimed() {
                    self.declare_name(seat, said.figure(), log)?;
                }
                self.phase = Phase::Unmask;
            }
            Phase::Unmask => self.unmask(results.turned_up(), log),
            Phase::Throw => self.phase = Phase::ShowHands,
            Phase::ShowHands => self.show_hands(results.opened(), log)?,
            Phase::LastLots => {
                let winner = self.contenders[results.rolled()[0] as usize];
                log.push(Event::WonLots { seat: winner });
                self.phase = Phase::Over { winner, by: Decider::Lots };
            }
            Phase::Over { .. } => {}
        }
        Ok(())
    }

    fn colour(
        &mut self,
        seat: Seat,
        reply: Reply,
        results: &mut Results<Self>,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let (holder, said) = results.claimed()[0];
        let colour =
            said.colour().ok_or_else(|| Foul { seat: holder, text: text!("foul-unreadable-answer") })?;
        self.keep(seat, Kept { reply, colour }, log);
        if self.is_backed(seat) {
            self.settle_bets(reply, results.opened(), log)?;
            self.clear_bets(seat);
        }
        self.carry_on(seat, log);
        Ok(())
    }

    fn next_turn_card(&self) -> Request {
        Request::TurnUp { cards: vec![self.deck[self.drawn.len()]] }
    }
}
