//! Each set's power, which is used once, before a turn's action.

use super::{Choice, Effect, Event, Judgement, Power, PowerCard, PowerKind};
use crate::Seat;

impl Judgement {
    /// Adds the ways in which the seat can use its power now.
    pub(super) fn offer_power(&self, seat: Seat, menu: &mut Vec<Choice>) {
        let (player, power) = (&self.players[seat], &self.chosen_set(seat).power);
        if player.power != PowerCard::FaceDown {
            return;
        }
        let can_pay = player.coins >= power.coins;
        match power.kind {
            PowerKind::Bargain if can_pay && self.pile > 0 => menu.push(Choice::Power),
            PowerKind::Poach if can_pay => {
                let rivals = seat.others(self.players.len());
                menu.extend(rivals.filter(|&rival| self.players[rival].supporters > 0).map(Choice::Poach));
            }
            PowerKind::ExtraTurn => menu.push(Choice::Power),
            PowerKind::Encore if self.questions_left(seat) > 0 => menu.push(Choice::Power),
            _ => {}
        }
    }

    pub(super) fn use_power(&mut self, seat: Seat, rival: Option<Seat>, log: &mut Vec<Event>) {
        let Power { kind, coins, .. } = self.chosen_set(seat).power;
        self.players[seat].power = PowerCard::FaceUp;
        self.players[seat].deeds.power = true;
        log.push(Event::UsedPower { seat });
        match kind {
            PowerKind::Bargain => self.buy(seat, 1, coins, log),
            PowerKind::Poach => {
                if let Some(rival) = rival {
                    self.poach(seat, rival, coins, log);
                }
            }
            PowerKind::ExtraTurn => {
                self.actions += 1;
                self.affect(seat, Effect::coins(coins), log);
            }
            PowerKind::Encore => self.players[seat].power = PowerCard::Staked,
        }
    }

    fn poach(&mut self, seat: Seat, rival: Seat, coins: u8, log: &mut Vec<Event>) {
        self.players[seat].coins -= coins;
        self.players[rival].coins += coins;
        self.players[rival].supporters -= 1;
        self.players[seat].supporters += 1;
        log.push(Event::Poached { seat, rival, coins });
    }

    /// Settles an encore, if one was staked on the answer that has just been given.
    pub(super) fn settle_encore(&mut self, seat: Seat, won: bool, log: &mut Vec<Event>) {
        if self.players[seat].power == PowerCard::Staked {
            self.players[seat].power = PowerCard::FaceUp;
            log.push(Event::Encore { seat, won });
            if won {
                self.affect(seat, Effect::coins(self.chosen_set(seat).power.coins), log);
            }
        }
    }
}
