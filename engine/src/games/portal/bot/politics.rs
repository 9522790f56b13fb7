//! Votes, the Saviour's rulings, and the other choices that come outside the run of a turn.

use super::Situation;
use super::omen::omen_value;
use crate::games::portal::choice::Purchase;
use crate::games::portal::task::Task;
use crate::games::portal::{Choice, Deck, Effect, Goods, Target};
use crate::{BotRng, Face, Seat};

/// How much more suspect than the best rival a Saviour must be to lose a Revenant's vote.
const BENEFIT_OF_THE_DOUBT: i32 = 45;
/// The suspicion for each resource that a player seems to hold back.
const WITHHOLDING: i32 = 2;

/// A value that the random jitter cannot overturn.
fn firmly(yes: bool) -> i32 {
    if yes { 10 } else { -10 }
}

impl Situation<'_> {
    /// How likely another player seems to be the Madman.
    pub(super) fn distrust(&self, other: Seat) -> i32 {
        if !self.is_hard || self.is_mad {
            return 0;
        }
        // An honest player does not keep what the recipe in his workshop lacks.
        let lacking = self.game.shop_of(other).map_or(Goods::NONE, |shop| self.plan.lacks(shop));
        let withheld = self.game.players[other].goods.shared_with(lacking).total();
        self.suspicion.with_secrets(self.view, other) + WITHHOLDING * i32::from(withheld)
    }

    pub(super) fn wants_a_new_saviour(&self) -> bool {
        let rivals = self.game.mortals().filter(|&other| other != self.seat);
        let best_rival = rivals.map(|other| self.distrust(other)).min().unwrap_or(0).max(-20);
        self.is_mad
            || self
                .game
                .saviour()
                .is_some_and(|saviour| self.distrust(saviour) > best_rival + BENEFIT_OF_THE_DOUBT)
    }

    pub(super) fn weigh(&self, choice: Choice, rng: &mut BotRng) -> i32 {
        let game = self.game;
        let jitter = rng.random_range(0..8);
        jitter
            + match (choice, game.task()) {
                (Choice::Aim(target), Some(&Task::Aim(card))) => {
                    8 * self.card_value(card, target, self.goal())
                }
                (Choice::Aim(target), Some(&Task::Decree(card))) => {
                    self.for_my_side(self.benefit(self.seat, card, target))
                }
                (Choice::Pay(goods), _) => -self.for_my_side(self.plan.loss(goods, game.shop_of(self.seat))),
                (Choice::Refuse, Some(&Task::Pay(Purchase::Tithe { steps, .. }))) => {
                    -self.for_my_side(self.plague_step() * i32::from(steps))
                }
                (Choice::Agree, Some(&Task::Consent { card, target })) => firmly(self.allows(card, target)),
                (Choice::Lay(card), _) => self.grey_value(card),
                (Choice::Cancel(_), _) => firmly(self.fears_the_line()),
                (Choice::Red { mixed }, _) if self.is_hard => self.for_my_side(self.red_value(mixed)),
                (Choice::Vote(candidate), _) if candidate == self.seat && self.is_mad => 1000,
                // A Revenant votes for himself, unless another player has earned trust.
                (Choice::Vote(candidate), _) if candidate == self.seat => 4 * i32::from(self.is_hard),
                (Choice::Vote(candidate), _) => -self.distrust(candidate),
                (Choice::Depose(true), _) if self.is_hard && self.is_mad && !self.is_brazen => {
                    firmly(game.saviour().is_some_and(|saviour| self.suspicion.of(saviour) > 0))
                }
                (Choice::Depose(true), _) if self.is_hard || self.is_mad => {
                    firmly(self.wants_a_new_saviour())
                }
                (Choice::Depose(true), _) => -2,
                // The Madman has to outscore the best builder.
                (Choice::Condemn(victim), _) if self.is_mad && self.is_hard => {
                    let player = &game.players[victim];
                    10 * i32::from(2 * player.parts_built + player.modifications_built)
                }
                (Choice::Condemn(victim), _) => self.distrust(victim),
                _ => 0,
            }
    }

    fn allows(&self, card: Face, target: Target) -> bool {
        match (self.game.rules.effect(card), target) {
            (Effect::Attack { .. }, _) if self.is_mad => true,
            (Effect::Attack { .. }, Target::Player(victim)) => self.murder(victim) > 0,
            (Effect::Cure { .. }, _) => !self.is_brazen,
            (effect, _) => self.is_mad || !effect.is_harmful(),
        }
    }

    /// A Revenant spends a token when a death is near, and the Madman when his office is at risk.
    fn fears_the_line(&self) -> bool {
        let game = self.game;
        if self.is_mad {
            return self.suspicion.of(self.seat) > BENEFIT_OF_THE_DOUBT;
        }
        let is_first = game.night.line.iter().all(|omen| !omen.cancelled);
        let is_near = game.plague + 3 >= game.plague_track();
        let is_ambushed = self.is_hard && game.is_open() && game.mortals().count() == 1;
        is_first && (is_near || is_ambushed)
    }

    /// The mean value to the Revenants of the red cards that could be drawn.
    fn red_value(&self, mixed: bool) -> i32 {
        let rules = &self.game.rules;
        let copies = |face| {
            let gone = self.game.red_discards().filter(|&discard| !mixed && discard == face).count();
            i32::from(rules.design(face).copies) - gone as i32
        };
        let sum: i32 = rules.faces(Deck::Red).map(|face| copies(face) * omen_value(rules.effect(face))).sum();
        sum / rules.faces(Deck::Red).map(copies).sum::<i32>().max(1)
    }
}
