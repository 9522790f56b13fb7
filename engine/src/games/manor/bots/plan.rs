//! The worth of each option on the `hard` bot's own turn.
//!
//! A worth is the information that the option should give about the envelope, in nats. A good rumour is worth
//! about half a nat.

use super::theories::Theories;
use crate::deduction::Holder;
use crate::games::manor::{
    Armed, Choice, Dice, Event, Feat, Keeper, Manor, Phase, Ploy, Room, Spot, Suspect, Theory,
};
use crate::{Seat, View};
use std::sync::LazyLock;

/// The factor by which a gain shrinks if it comes a turn later.
const DISCOUNT: f32 = 0.6;
/// The value of reaching the pool with the answer. Being put out costs as much.
const VICTORY: f32 = 5.0;
/// The value of holding a keeper.
const KEEPER: f32 = 0.32;
/// What it costs to play a keeper that only helps with one move.
const SMALL_KEEPER: f32 = 0.25;
/// The value of holding the Servants' stair, which is best kept for the last move to the pool.
const STAIR: f32 = 0.7;
/// What a rumour is worth besides its information, since the rivals go on learning meanwhile.
const TEMPO: f32 = 0.1;
/// How much a look at the pool outweighs a rumour that tells as much. The onlookers learn nothing from it.
const PRIVACY: f32 = 1.2;
/// The value of being near the pool, for each unit of the chance that the best guess is right.
const READINESS: f32 = 2.0;
/// The weight of the bot's own progress against its rivals' threat. More makes it slower to risk an accusation.
const PATIENCE: f32 = 1.1;
/// No comment stays unarmed until a rival has this pace, because a late rumour is worth more than an early one.
const PACE_TO_HUSH: f32 = 0.1;
/// Restless is kept until the best guess has this chance. The rivals then get no turn between a last rumour and
/// the accusation.
const CHANCE_TO_HURRY: f32 = 0.5;
/// Forced march is kept until the best guess has this chance.
const CHANCE_TO_MARCH: f32 = 0.1;
/// After this many turns without a roll, the bot rolls whatever else seems better. Otherwise a whole table
/// can go back and forth through a secret passage for ever, and learn nothing.
const LONGEST_WAIT: usize = 8;

/// For each distance, what a place that far away is worth now, as a share of its worth on arrival.
static DISCOUNT_BY_DISTANCE: LazyLock<[f32; 256]> = LazyLock::new(|| {
    let mut prospect = [1.0; 256];
    for distance in 1..prospect.len() {
        let after = |dice: Dice| prospect[distance.saturating_sub(dice.steps().into())];
        prospect[distance] = DISCOUNT * rolls().map(after).sum::<f32>() / 36.0;
    }
    prospect
});

fn rolls() -> impl Iterator<Item = Dice> {
    (0..36).map(|both| Dice::rolled(both / 6, both % 6))
}

/// The worth of drawing an intrigue card.
pub(super) fn drawing(game: &Manor) -> f32 {
    let (total, drawn) = (game.rules.clocks(), game.clocks);
    let clocks = if total == 0 { 0 } else { (total - drawn).max(1) };
    let clock = (f32::from(clocks) / game.deck.len().max(1) as f32).min(1.0);
    let peril = match total - drawn {
        0 => 1.0 / 6.0,
        1 => 1.0,
        _ => 0.0,
    };
    (1.0 - clock) * KEEPER - clock * peril * VICTORY
}

/// The values for one decision on its own turn.
pub(super) struct Plan<'a> {
    view: View<'a, Manor>,
    game: &'a Manor,
    theories: &'a Theories,
    goals: Vec<Goal>,
}

/// A room or the pool, with the worth of arriving there.
struct Goal {
    place: Spot,
    this_turn: f32,
    later: f32,
}

impl<'a> Plan<'a> {
    pub fn new(view: View<'a, Manor>, theories: &'a Theories) -> Self {
        let mut plan = Self { view, game: view.game, theories, goals: Vec::new() };
        plan.goals = view.game.rules.board().places().map(|place| plan.goal(place)).collect();
        plan
    }

    fn goal(&self, place: Spot) -> Goal {
        let Theories { inquiry, chance, .. } = self.theories;
        let steady = |worth| Goal { place, this_turn: worth, later: worth };
        match (place, self.theories.is_solved()) {
            (Spot::Room(_), true) => steady(0.0),
            (Spot::Room(room), false) => steady(inquiry.room(room) + TEMPO),
            (_, true) => steady(VICTORY),
            (_, false) => {
                let (look, gamble) = (PRIVACY * inquiry.pool, VICTORY * self.daring().max(0.0));
                Goal { place, this_turn: look + gamble, later: look + gamble.max(READINESS * chance) }
            }
        }
    }

    /// How much better it is to accuse now than to play on. It is 1 with the answer, and negative if it is worse.
    ///
    /// The chance of winning by playing on is taken to be the bot's share of everybody's progress.
    pub fn daring(&self) -> f32 {
        let Theories { chance, paces, .. } = self.theories;
        if self.theories.is_solved() {
            return 1.0;
        }
        let nearness = |seat| self.game.spot_of(seat).map_or(0.0, |spot| self.prospect(spot).powf(0.8));
        let threat: f32 = paces.each().map(|(seat, pace)| pace * nearness(seat)).sum();
        let own = PATIENCE * chance.sqrt();
        let playing_on = own / (own + threat);
        (chance - playing_on) / (1.0 - playing_on).max(f32::EPSILON)
    }

    /// What the pool is worth to a pawn that stands there between turns, as a share of its worth on arrival.
    fn prospect(&self, spot: Spot) -> f32 {
        match spot {
            // A pawn at the pool has to leave, and come back.
            Spot::Pool => DISCOUNT * DISCOUNT,
            _ => DISCOUNT_BY_DISTANCE[usize::from(self.game.rules.board().distance(spot, Spot::Pool))],
        }
    }

    pub fn worth(&self, choice: Choice) -> f32 {
        let here = self.game.here();
        match choice {
            Choice::Roll if self.turns_since_rolling() > LONGEST_WAIT => VICTORY / 2.0,
            Choice::Roll => self.rolling(),
            Choice::Passage => self.game.open_passage().map_or(0.0, |far| self.ending_at(Spot::Room(far))),
            Choice::Stay => self.ending_at(here),
            Choice::Go(spot) => self.ending_at(spot),
            Choice::Rumour { suspect, weapon } => match self.game.phase() {
                Phase::Rumour { room, .. } => self.rumour(Theory { suspect, weapon, room }),
                _ => 0.0,
            },
            Choice::Arm(armed) => self.arming(armed),
            Choice::Play(ploy) => self.playing(ploy),
            Choice::Use(feat) => self.using(feat),
            _ => 0.0,
        }
    }

    /// The value of ending the move there, plus the discounted value of the best next place.
    fn ending_at(&self, spot: Spot) -> f32 {
        let board = self.game.rules.board();
        let (mut now, mut next) = (if board.is_intrigue(spot) { drawing(self.game) } else { 0.0 }, 0.0_f32);
        for &Goal { place, this_turn, later } in &self.goals {
            if place == spot {
                now = this_turn;
            } else {
                next = next.max(later * DISCOUNT_BY_DISTANCE[usize::from(board.distance(spot, place))]);
            }
        }
        now + next
    }

    /// For each number of steps up to `most`, the worth of the best move.
    fn best_moves(&self, most: u8) -> Vec<f32> {
        let mut best = vec![f32::MIN; usize::from(most) + 1];
        for reached in self.game.reach(most).into_iter().skip(1) {
            let worth = self.ending_at(reached.spot);
            for best in best[reached.steps.into()..].iter_mut() {
                *best = best.max(worth);
            }
        }
        best
    }

    fn turns_since_rolling(&self) -> usize {
        let (me, latest_first) = (self.view.seat, self.view.log.iter().rev().map(|logged| &logged.event));
        let since =
            latest_first.take_while(|event| !matches!(event, Event::Rolled { seat, .. } if *seat == me));
        since.filter(|&event| *event == Event::Turn { seat: me }).count()
    }

    fn rolling(&self) -> f32 {
        let best = self.best_moves(12);
        rolls().map(|dice| best[usize::from(dice.steps())]).sum::<f32>() / 36.0 + drawing(self.game) / 6.0
    }

    fn rumour(&self, theory: Theory) -> f32 {
        let Theory { suspect, room, .. } = theory;
        let summons = self.game.pawn(suspect) != Spot::Room(room)
            && self
                .game
                .player_of(suspect)
                .is_some_and(|seat| seat != self.view.seat && self.game.is_in(seat));
        // A player whose pawn is moved may draw an intrigue card.
        let gift = if summons { 0.8 * drawing(self.game).max(0.0) } else { 0.0 };
        self.theories.inquiry.rumour(theory) + 0.3 * self.setback(suspect, Spot::Room(room)) - gift
    }

    /// How much it sets a rival back, from 0 to 1, to have their pawn moved to `spot`.
    fn setback(&self, suspect: Suspect, spot: Spot) -> f32 {
        let pace = self.game.player_of(suspect).map_or(0.0, |seat| self.theories.paces[seat]);
        pace * (self.prospect(self.game.pawn(suspect)) - self.prospect(spot))
    }

    fn playing(&self, ploy: Ploy) -> f32 {
        match (ploy, self.game.phase()) {
            (Ploy::SecondWind, Phase::Move(steps)) => {
                let further = self.best_moves(steps.saturating_add(self.game.rules.second_wind()));
                further.last().map_or(0.0, |worth| worth - SMALL_KEEPER)
            }
            (Ploy::ServantsStair(place), _) => self.ending_at(place) - self.stair(),
            (Ploy::Linger, _) => self.ending_at(self.game.here()) - SMALL_KEEPER / 2.0,
            (Ploy::LightFingers, _) => {
                self.game.on_the_right().map_or(-1.0, |seat| 2.0 * self.unseen_share(seat) - 0.01)
            }
            (Ploy::FalseErrand(suspect), _) => self.setback(suspect, self.game.rules.start(suspect)) - 0.05,
            _ => self.theories.chance - CHANCE_TO_HURRY,
        }
    }

    fn arming(&self, armed: Armed) -> f32 {
        let nearest = self.theories.paces.each().map(|(_, &pace)| pace).fold(0.0, f32::max);
        let hush = if self.held(Keeper::NoComment) > 1 { 1.0 } else { nearest - PACE_TO_HUSH };
        f32::from(u8::from(armed.no_comment)) * hush + f32::from(u8::from(armed.keyhole))
    }

    fn held(&self, keeper: Keeper) -> usize {
        self.view.secrets.keepers.iter().filter(|&&held| held == keeper).count()
    }

    /// What it gives up by playing a Servants' stair now.
    fn stair(&self) -> f32 {
        match (self.theories.is_solved(), self.held(Keeper::ServantsStair)) {
            (true, _) => 0.0,
            (false, 1) => STAIR,
            (false, _) => SMALL_KEEPER / 2.0,
        }
    }

    fn using(&self, feat: Feat) -> f32 {
        let inquiry = &self.theories.inquiry;
        let (here, solved) = (self.game.here(), self.theories.is_solved());
        let in_room = here.room().map_or(0.0, |room| inquiry.room(room));
        // The bot saves its power for a good chance, and lowers that threshold each round.
        let reserve = (1.0 - 0.06 * self.game.round as f32).max(0.1);
        let rumour_in = |room: Room| inquiry.room(room) - reserve;
        match feat {
            Feat::MoveTwice => self.theories.chance - CHANCE_TO_MARCH,
            Feat::SecondRumour if !solved => in_room - reserve / 2.0,
            Feat::Afar(room) if !solved => rumour_in(room),
            Feat::TwoAnswers if !solved => in_room + 1.0,
            Feat::Glimpse(seat) if !solved => VICTORY * self.unseen_share(seat),
            Feat::Survey { draw } => VICTORY + if draw { drawing(self.game) } else { 0.0 },
            _ => -1.0,
        }
    }

    /// The share of a player's hand that it cannot name.
    fn unseen_share(&self, seat: Seat) -> f32 {
        1.0 - self.theories.conclusions.holds(Holder::Seat(seat)).len() as f32 / self.game.hand_size() as f32
    }
}
