//! The order of play: what each phase requests, and which phase comes next.

use super::{Choice, Decider, Event, Judgement, Kept, Phase, Player, TurnCardId};
use crate::{Foul, Request, Results};

impl Judgement {
    pub(super) fn ask(&self) -> Vec<Request> {
        vec![match self.phase {
            Phase::Lots | Phase::LastLots => Request::Roll { sides: vec![self.contenders.len() as u32] },
            Phase::ChooseSet(seat) | Phase::Turn(seat) => Request::Choose { seat },
            Phase::Shuffle => return self.shuffles(),
            Phase::Deal => {
                let look = |player: &Player| Request::Look {
                    seat: player.holder,
                    cards: Vec::from_iter(player.mask),
                };
                return self.players.iter().map(look).chain([self.next_turn_card()]).collect();
            }
            Phase::Colour { seat, .. } => Request::Claim { seats: vec![self.players[seat].holder] },
            Phase::Draw => self.next_turn_card(),
            Phase::Unmask => {
                Request::TurnUp { cards: self.players.iter().filter_map(|player| player.mask).collect() }
            }
            Phase::Throw => Request::Seal { seats: self.contenders.clone(), parts: 1 },
            Phase::ShowHands => Request::Open { seats: self.contenders.clone(), parts: 0..1 },
            Phase::Over { .. } => return Vec::new(),
        }]
    }

    pub(super) fn play(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        match self.phase {
            Phase::Lots => self.start_with(self.contenders[results.rolled()[0] as usize], log),
            Phase::ChooseSet(seat) => {
                let Choice::Set(set) = results.chosen() else { unreachable!("the menu holds only sets") };
                self.choose_set(seat, set, log);
            }
            Phase::Shuffle => self.cut_decks(results, log),
            Phase::Deal | Phase::Draw => {
                self.begin_round(Some(TurnCardId(results.turned_up()[0].0 as u8)), log)
            }
            Phase::Turn(seat) => {
                self.act(seat, results.chosen(), log);
                if self.phase == Phase::Turn(seat) {
                    self.carry_on(seat, log);
                }
            }
            Phase::Colour { seat, reply } => {
                self.keep(seat, Kept { reply, colour: results.claimed()[0].1 }, log);
                self.carry_on(seat, log);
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

    fn next_turn_card(&self) -> Request {
        Request::TurnUp { cards: vec![self.deck[self.drawn.len()]] }
    }
}
