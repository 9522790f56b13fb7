//! Votes, the Saviour's rulings, and the other choices that come outside the run of a turn.

use super::Situation;
use super::omen::omen_value;
use super::plan::PLAGUE_STEP;
use crate::games::portal::choice::Purchase;
use crate::games::portal::task::Task;
use crate::games::portal::{Choice, Deck, Effect, Piece, Target};
use crate::{BotRng, Face, Seat};

/// A value that the random jitter cannot overturn.
fn firmly(yes: bool) -> i32 {
    if yes { 10 } else { -10 }
}

impl Situation<'_> {
    /// How likely another player seems to be the Madman, in hundredths.
    pub(super) fn distrust(&self, other: Seat) -> i32 {
        (100.0 * self.belief.of(other)) as i32
    }

    /// A Saviour should go if he is a good deal more suspect than whoever would follow him. It takes more if
    /// he would drop a part. He should also make way for a courier.
    /// The Madman reasons in the same way, until he has nothing to hide.
    pub(super) fn wants_a_new_saviour(&self) -> bool {
        let game = self.game;
        let Some(saviour) = game.saviour() else { return false };
        let candidates = game.mortals().filter(|&other| !game.is_watched(other));
        let heir = candidates.min_by(|&one, &other| self.public.of(one).total_cmp(&self.public.of(other)));
        let doubt =
            0.2 / game.players.len() as f32 * if game.players[saviour].load.is_some() { 1.5 } else { 1.0 };
        let is_far_from_work = game.players[saviour].load.is_none() && !self.is_by_a_part(saviour);
        let has_a_courier = is_far_from_work && game.mortals().any(|other| self.is_a_courier(other));
        self.is_brazen
            || has_a_courier
            || heir.is_some_and(|heir| self.belief.of(saviour) > self.belief.of(heir) + doubt)
    }

    fn is_by_a_part(&self, seat: Seat) -> bool {
        let is_a_part = |piece: &Piece| matches!(piece, Piece::Portal(_));
        self.game.workshop_of(seat).is_some_and(|workshop| workshop.waiting.iter().any(is_a_part))
    }

    /// Whether a player is trusted, and would save a round as the Saviour, since a part waits where he stands.
    pub(super) fn is_a_courier(&self, seat: Seat) -> bool {
        let is_trusted = self.public.of(seat).max(self.belief.of(seat)) < 0.06;
        is_trusted && self.is_by_a_part(seat) && !self.game.is_watched(seat)
    }

    /// How good a Saviour a candidate would make. A vote is wasted on one whom the others do not trust, so
    /// the bot judges itself by its public record.
    fn fitness(&self, candidate: Seat) -> i32 {
        let clues = if self.is_mad { 0.0 } else { self.suspicion.clues(candidate) };
        let doubted = if candidate == self.seat { 0.0 } else { self.belief.of(candidate) * 0.2 };
        1000 * i32::from(self.is_a_courier(candidate))
            - (100.0 * (self.suspicion.weight(candidate) + clues + doubted)) as i32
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
                    -self.for_my_side(PLAGUE_STEP * i32::from(steps))
                }
                (Choice::Agree, Some(&Task::Consent { card, target })) => firmly(self.allows(card, target)),
                (Choice::Lay(card), _) => self.grey_value(card),
                (Choice::Cancel(_), _) => firmly(self.fears_the_line()),
                (Choice::Red { mixed }, _) if self.is_hard => self.for_my_side(self.red_value(mixed)),
                (Choice::Vote(candidate), _) if candidate == self.seat && self.is_brazen => 10_000,
                (Choice::Vote(candidate), _) => self.fitness(candidate),
                (Choice::Depose(true), _) => firmly(self.wants_a_new_saviour()),
                (Choice::Condemn(victim), _) => 4 * self.distrust(victim),
                (Choice::DrawGrey, _) if self.wants_a_third_card() => 1000,
                (Choice::DrawGrey, _) => -1000,
                (Choice::Discard(card), _) => -10 * self.keeping_value(card),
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
            return self.public.of(self.seat) * game.players.len() as f32 > 1.5;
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
