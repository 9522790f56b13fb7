//! A fixed opponent to measure `hard` against: the `hard` bot of the first release. Do not improve it.
//!
//! The value of an option is the information that it should give about the envelope, in nats. A good rumour
//! is worth about half a nat.

mod inquiry;

use crate::deduction::{Conclusions, Holder};
use crate::games::manor::bots::{accusing, best};
use crate::games::manor::{
    Casebook, Choice, Clue, Dice, Event, Feat, Keeper, Manor, Phase, Ploy, Power, Room, Spot, Suspect, Theory,
};
use crate::{Bot, BotRng, Seat, View};
use inquiry::Inquiry;
use std::sync::LazyLock;

/// How many deals the odds are estimated from.
const SAMPLES: u32 = 120;
/// The factor by which a gain shrinks if it comes a turn later.
const DISCOUNT: f32 = 0.6;
/// The value of reaching the pool with the answer. Being put out costs as much.
const VICTORY: f32 = 5.0;
/// The value of holding a keeper.
const KEEPER: f32 = 0.25;
/// The value of holding the Servants' stair, which is best kept for the last move to the pool.
const STAIR: f32 = 0.7;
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

pub struct Sparring {
    /// Whether it names a suspect and a weapon at random.
    aimless: bool,
    book: Option<Casebook>,
    theories: Option<Theories>,
}

impl Sparring {
    pub fn new(aimless: bool) -> Self {
        Self { aimless, book: None, theories: None }
    }
}

/// The bot's conclusions from the evidence so far.
struct Theories {
    conclusions: Conclusions,
    answer: Option<Theory>,
    inquiry: Inquiry,
}

impl Bot<Manor> for Sparring {
    fn choose(
        &mut self,
        view: View<'_, Manor>,
        picked: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        match view.game.phase() {
            _ if options.len() == 1 => return 0,
            Phase::Cast(_) | Phase::Show(_) | Phase::Offer(_) => {
                return best(options, rng, |choice| plain_worth(view, choice));
            }
            Phase::Close if !picked.is_empty() => {
                return best(options, rng, |choice| plain_worth(view, choice));
            }
            _ => {}
        }
        let book = self.book.get_or_insert_with(|| Casebook::new(view.game));
        if book.read(view.log, view.private_log) || self.theories.is_none() {
            self.theories = Theories::of(book, view, rng);
        }
        match &self.theories {
            Some(theories) if view.game.phase() == Phase::Accuse => {
                best(options, rng, |choice| accusing(choice, theories.answer))
            }
            Some(theories) => {
                let plan = Plan::new(view, theories);
                let chosen = best(options, rng, |choice| plan.worth(choice));
                let is_rumour = |choice: &Choice| matches!(choice, Choice::Rumour { .. });
                if self.aimless && is_rumour(&options[chosen]) {
                    return rng.below(options.iter().filter(|choice| is_rumour(choice)).count());
                }
                chosen
            }
            None => unreachable!("nobody lies under the referee"),
        }
    }
}

impl Theories {
    fn of(book: &mut Casebook, view: View<'_, Manor>, rng: &mut BotRng) -> Option<Self> {
        let conclusions = book.conclude().ok()?;
        let inquiry = Inquiry::new(view.game, view.seat, &book.odds(SAMPLES, rng).ok()?);
        Some(Self { answer: Theory::deduced(&conclusions), conclusions, inquiry })
    }
}

/// The worth of the choices that need no deduction.
fn plain_worth(view: View<'_, Manor>, choice: Choice) -> f32 {
    match choice {
        Choice::Pawn(suspect) => match view.game.rules.power(suspect) {
            Power::Survey if view.game.players.len() == 3 => 0.0,
            _ => 1.0,
        },
        Choice::Show(card) => -giveaway(view, card),
        Choice::Draw => drawing(view.game),
        Choice::Arm(armed) => f32::from(u8::from(armed.no_comment) + u8::from(armed.keyhole)),
        _ => 0.0,
    }
}

/// The cost of showing a card. It is zero for viewers who have seen it, and lower if many have. Rooms are the
/// hardest to ask about, so the bot shows them last.
fn giveaway(view: View<'_, Manor>, shown: Clue) -> f32 {
    let mut seen = [false; Seat::MOST];
    for logged in view.private_log {
        if let Event::Exposed { ref to, card, .. } = logged.event
            && card == shown
        {
            for seat in to {
                seen[seat.index()] = true;
            }
        }
    }
    let viewers = view.game.asking.iter().flat_map(|asking| &asking.viewers);
    let told = viewers.filter(|seat| !seen[seat.index()]).count();
    let known_to = seen.iter().filter(|&&seen| seen).count();
    told as f32 * (10.0 + [1.0, 0.0, 2.0][shown.kind()] - 0.5 * known_to as f32)
}

/// The worth of drawing an intrigue card.
fn drawing(game: &Manor) -> f32 {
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
struct Plan<'a> {
    view: View<'a, Manor>,
    game: &'a Manor,
    theories: &'a Theories,
    /// Each place, with the worth of arriving there.
    places: Vec<(Spot, f32)>,
    /// The opponents who seem to be near the answer.
    rivals: Vec<Seat>,
}

impl<'a> Plan<'a> {
    fn new(view: View<'a, Manor>, theories: &'a Theories) -> Self {
        let game = view.game;
        let arrival = |place| match (place, theories.answer) {
            (Spot::Room(room), None) => theories.inquiry.room(room),
            (Spot::Pool, None) => theories.inquiry.pool,
            (Spot::Pool, Some(_)) => VICTORY,
            _ => 0.0,
        };
        let places = game.rules.board().places().map(|place| (place, arrival(place))).collect();
        let unanswered = view.log.iter().filter_map(|logged| match logged.event {
            Event::Unanswered { seat, .. } if seat != view.seat && game.is_in(seat) => Some(seat),
            _ => None,
        });
        Self { view, game, theories, places, rivals: unanswered.collect() }
    }

    fn worth(&self, choice: Choice) -> f32 {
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
            Choice::Play(ploy) => self.playing(ploy),
            Choice::Use(feat) => self.using(feat),
            _ => 0.0,
        }
    }

    /// The value of ending the move there, plus the discounted value of the best next place.
    fn ending_at(&self, spot: Spot) -> f32 {
        let board = self.game.rules.board();
        let (mut now, mut next) = (if board.is_intrigue(spot) { drawing(self.game) } else { 0.0 }, 0.0_f32);
        for &(place, worth) in &self.places {
            if place == spot {
                now = worth;
            } else {
                next = next.max(worth * DISCOUNT_BY_DISTANCE[usize::from(board.distance(spot, place))]);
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
        let told = match self.theories.answer {
            None => self.theories.inquiry.rumour(theory),
            // With nothing left to learn, it names its own cards, which tell the others least.
            Some(_) => 0.01 * self.view.secrets.against(theory).count() as f32,
        };
        told + 0.3 * self.setback(theory.suspect, Spot::Room(theory.room))
    }

    /// How much it sets a rival back, from 0 to 1, to have their pawn moved to `spot`.
    fn setback(&self, suspect: Suspect, spot: Spot) -> f32 {
        let prospect =
            |spot| DISCOUNT_BY_DISTANCE[usize::from(self.game.rules.board().distance(spot, Spot::Pool))];
        match self.game.pawn(suspect) {
            Spot::Pool => 0.0,
            _ if !self.game.player_of(suspect).is_some_and(|seat| self.rivals.contains(&seat)) => 0.0,
            at => prospect(at) - prospect(spot),
        }
    }

    fn playing(&self, ploy: Ploy) -> f32 {
        match (ploy, self.game.phase()) {
            (Ploy::SecondWind, Phase::Move(steps)) => {
                let further = self.best_moves(steps.saturating_add(self.game.rules.second_wind()));
                further.last().map_or(0.0, |worth| worth - KEEPER)
            }
            (Ploy::ServantsStair(place), _) => self.ending_at(place) - self.stair(),
            (Ploy::Linger, _) => self.ending_at(self.game.here()) - KEEPER / 2.0,
            (Ploy::LightFingers, _) => {
                self.game.on_the_right().map_or(-1.0, |seat| 2.0 * self.unseen_share(seat) - 0.01)
            }
            (Ploy::FalseErrand(suspect), _) => {
                4.0 * self.setback(suspect, self.game.rules.start(suspect)) - 0.3
            }
            _ => 0.1,
        }
    }

    /// What it gives up by playing a Servants' stair now.
    fn stair(&self) -> f32 {
        let held = self.view.secrets.keepers.iter().filter(|&&keeper| keeper == Keeper::ServantsStair);
        match (self.theories.answer, held.count()) {
            (Some(_), _) => 0.0,
            (None, 1) => STAIR,
            (None, _) => KEEPER / 2.0,
        }
    }

    fn using(&self, feat: Feat) -> f32 {
        let Theories { inquiry, answer, .. } = self.theories;
        let (here, solved) = (self.game.here(), answer.is_some());
        let in_room = here.room().map_or(0.0, |room| inquiry.room(room));
        // The bot saves its power for a good chance, and lowers that threshold each round.
        let reserve = (0.7 - 0.06 * self.game.round as f32).max(0.1);
        let rumour_in = |room: Room| inquiry.room(room) - reserve;
        match feat {
            Feat::MoveTwice => 0.05,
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
