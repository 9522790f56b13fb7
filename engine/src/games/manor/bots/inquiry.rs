//! How much a rumour, or a look at the pool, can be expected to tell about the envelope, less what it tells the
//! onlookers.
//!
//! The measure is the expected Kullback-Leibler divergence, in nats, with the three cards taken as
//! independent.

use crate::deduction::{Conclusions, Holder, Odds};
use crate::games::manor::{Clue, Manor, Room, Theory};
use crate::{Face, Seat};

/// The value of learning where a card is, when that says nothing of the envelope yet. It helps the bot to
/// interpret the shows that it only watches.
const LOCATION_WORTH: f32 = 0.02;
/// The cost of a nat that three onlookers gain from the passes. More onlookers share the gain, and so matter less.
const DISCRETION: f32 = 1.1;
/// From this round on discretion fades, and it is gone by twice as late, so that a table of bots cannot stall.
const IMPATIENT_FROM: f32 = 10.0;
/// The cost of being shown a card that is known already. It keeps discretion from ending in empty questions.
const WASTE: f32 = 1.0;
/// How sure onlookers are taken to be that a player lacks a card on which that player has not passed.
const SUSPECTED_LACK: f32 = 0.4;

/// What asking for one card would tell.
#[derive(Clone, Copy, Default)]
struct Question {
    /// For each player in the order of asking, the chance that they hold it if none before does.
    held: [f32; Seat::MOST],
    /// What is learned once that many players have passed.
    passed: [f32; Seat::MOST],
    /// What is learned if it is shown.
    shown: f32,
    /// The cost of what the onlookers learn once that many players have passed.
    leaked: [f32; Seat::MOST],
    /// How sure the onlookers are that the card is not with each player, from 0 to 1.
    ruled_out: [f32; Seat::MOST],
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
    pub fn new(game: &Manor, seat: Seat, odds: &Odds, public: &Conclusions) -> Self {
        let asked: Vec<Seat> = game.hidden_hands(seat).collect();
        let fade = (2.0 - game.round as f32 / IMPATIENT_FROM).clamp(0.0, 1.0);
        let discretion = DISCRETION * fade * 3.0 / (game.players.len() - 1).max(3) as f32;
        let mut inquiry = Self { questions: Vec::new(), asked: asked.len(), rooms: Vec::new(), pool: 0.0 };
        for card in game.rules.clues().map(Clue::face) {
            inquiry.questions.resize(card.index(), Question::default());
            inquiry.questions.push(Question::new(card, &asked, odds, public, discretion));
            let (in_envelope, at_pool) = (odds.of(Holder::Envelope, card), odds.of(Holder::Pool, card));
            if at_pool < 1.0 {
                inquiry.pool += at_pool * kl_divergence(in_envelope, 0.0)
                    + (1.0 - at_pool) * kl_divergence(in_envelope, in_envelope / (1.0 - at_pool));
            }
        }
        let best_in = |room| {
            let with = |suspect| game.rules.weapons().map(move |weapon| Theory { suspect, weapon, room });
            game.rules.suspects().flat_map(with).map(|theory| inquiry.rumour(theory)).fold(f32::MIN, f32::max)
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
            let so_far = a.net(at) + b.net(at) + c.net(at);
            let passes = (1.0 - a.held[at]) * (1.0 - b.held[at]) * (1.0 - c.held[at]);
            if passes <= 0.0 && [a, b, c].iter().any(|card| card.held[at] >= 1.0 && card.shown == 0.0) {
                // They can show a card that is already known, and will.
                return learned + unanswered * (so_far - WASTE);
            }
            if passes < 1.0 {
                // The onlookers know which card is shown if they can rule out the other two.
                let [x, y, z] = [a, b, c].map(|card| card.ruled_out[at]);
                let more = |card: &Question, guessed: f32| {
                    card.held[at] * (card.shown * (1.0 - guessed) - card.passed[at])
                };
                let shown = (more(a, y * z) + more(b, x * z) + more(c, x * y))
                    / (a.held[at] + b.held[at] + c.held[at]);
                learned += unanswered * (1.0 - passes) * (so_far + shown);
            }
            unanswered *= passes;
        }
        learned + unanswered * (a.net(self.asked) + b.net(self.asked) + c.net(self.asked))
    }
}

impl Question {
    fn net(&self, passes: usize) -> f32 {
        self.passed[passes] - self.leaked[passes]
    }

    fn new(card: Face, asked: &[Seat], odds: &Odds, public: &Conclusions, discretion: f32) -> Self {
        let may_hold = |seat| public.may_hold(Holder::Seat(seat)).contains(card);
        // The envelope and the pool count as half a holder together.
        let holders = Seat::all(Seat::MOST).filter(|&seat| may_hold(seat)).count() as f32 + 0.5;
        let mut left = holders;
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
            left -= f32::from(u8::from(may_hold(seat)));
            question.ruled_out[at] = if may_hold(seat) { SUSPECTED_LACK } else { 1.0 };
            let after = (in_envelope / elsewhere).min(1.0);
            question.leaked[at + 1] = discretion * after * (holders / left).ln();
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
