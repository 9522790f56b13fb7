//! How much a rumour, or a look at the pool, can be expected to tell about the envelope.
//!
//! The measure is the expected Kullback-Leibler divergence, in nats, with the three cards taken as
//! independent.

use crate::deduction::{Holder, Odds};
use crate::games::manor::{Clue, Manor, Room, Theory};
use crate::{Face, Seat};

/// The value of learning where a card is, when that says nothing of the envelope yet. It helps the bot to
/// interpret the shows that it only watches.
const LOCATION_WORTH: f32 = 0.02;

/// What asking for one card would tell.
#[derive(Clone, Copy, Default)]
struct Question {
    /// For each player in the order of asking, the chance that they hold it if none before does.
    held: [f32; Seat::MOST],
    /// What is learned once that many players have passed.
    passed: [f32; Seat::MOST],
    /// What is learned if it is shown.
    shown: f32,
}

pub(super) struct Inquiry {
    /// One question for each card, indexed by its face.
    questions: Vec<Question>,
    asked: usize,
    /// What the best rumour in each room would tell.
    rooms: Vec<f32>,
    pub pool: f32,
}

impl Inquiry {
    pub fn new(game: &Manor, seat: Seat, odds: &Odds) -> Self {
        let asked: Vec<Seat> = game.hidden_hands(seat).collect();
        let mut inquiry = Self { questions: Vec::new(), asked: asked.len(), rooms: Vec::new(), pool: 0.0 };
        for card in game.rules.clues().map(Clue::face) {
            inquiry.questions.resize(card.index(), Question::default());
            inquiry.questions.push(Question::new(card, &asked, odds));
            let (in_envelope, at_pool) = (odds.of(Holder::Envelope, card), odds.of(Holder::Pool, card));
            if at_pool < 1.0 {
                inquiry.pool += at_pool * kl_divergence(in_envelope, 0.0)
                    + (1.0 - at_pool) * kl_divergence(in_envelope, in_envelope / (1.0 - at_pool));
            }
        }
        let best_in = |room| {
            let with = |suspect| game.rules.weapons().map(move |weapon| Theory { suspect, weapon, room });
            game.rules.suspects().flat_map(with).map(|theory| inquiry.rumour(theory)).fold(0.0, f32::max)
        };
        inquiry.rooms = game.rules.rooms().map(best_in).collect();
        inquiry
    }

    pub fn room(&self, room: Room) -> f32 {
        self.rooms[room.index()]
    }

    pub fn rumour(&self, theory: Theory) -> f32 {
        let [a, b, c] = theory.clues().map(|clue| &self.questions[clue.face().index()]);
        let (mut unanswered, mut learned) = (1.0, 0.0);
        for at in 0..self.asked {
            let so_far = a.passed[at] + b.passed[at] + c.passed[at];
            let passes = (1.0 - a.held[at]) * (1.0 - b.held[at]) * (1.0 - c.held[at]);
            if passes <= 0.0 && [a, b, c].iter().any(|card| card.held[at] >= 1.0 && card.shown == 0.0) {
                // They can show a card that is already known, and will.
                return learned + unanswered * so_far;
            }
            if passes < 1.0 {
                let more = |card: &Question| card.held[at] * (card.shown - card.passed[at]);
                let shown = (more(a) + more(b) + more(c)) / (a.held[at] + b.held[at] + c.held[at]);
                learned += unanswered * (1.0 - passes) * (so_far + shown);
            }
            unanswered *= passes;
        }
        learned + unanswered * (a.passed[self.asked] + b.passed[self.asked] + c.passed[self.asked])
    }
}

impl Question {
    fn new(card: Face, asked: &[Seat], odds: &Odds) -> Self {
        let in_envelope = odds.of(Holder::Envelope, card);
        let mut question = Self { shown: kl_divergence(in_envelope, 0.0), ..Self::default() };
        let mut elsewhere = 1.0_f32;
        for (at, &seat) in asked.iter().enumerate() {
            let held = odds.of(Holder::Seat(seat), card);
            if held > 0.0 {
                question.held[at] = (held / elsewhere).min(1.0);
                question.shown += LOCATION_WORTH * held * (1.0 - held);
            }
            elsewhere = (elsewhere - held).max(f32::EPSILON);
            question.passed[at + 1] = kl_divergence(in_envelope, in_envelope / elsewhere);
        }
        question
    }
}

/// How much is learned when a card's chance of being in the envelope goes from `before` to `after`.
fn kl_divergence(before: f32, after: f32) -> f32 {
    let term = |before: f32, after: f32| {
        if before > 0.0 && after > 0.0 { after * (after / before).ln() } else { 0.0 }
    };
    let after = after.min(1.0);
    term(before, after) + term(1.0 - before, 1.0 - after)
}
