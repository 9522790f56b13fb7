//! What the `hard` bot makes of its evidence.

use super::inquiry::Inquiry;
use super::rivals::Rivals;
use crate::deduction::{Cards, Conclusions, Holder, Odds};
use crate::games::manor::{Casebook, Clue, Event, Manor, Theory};
use crate::{BotRng, PerSeat, View};

/// How many deals the odds are estimated from.
const SAMPLES: u32 = 80;
/// Until its best guess has this chance, or a rumour goes unanswered, the bot takes its rivals to be as far along as
/// it is. Estimating them is most of its work.
const CHANCE_TO_WATCH: f32 = 0.08;

/// The bot's conclusions from the evidence so far.
pub(super) struct Theories {
    pub conclusions: Conclusions,
    pub odds: Odds,
    /// The likeliest answer.
    pub guess: Theory,
    /// The chance that it is right, which is 1 only if it follows.
    pub chance: f32,
    pub inquiry: Inquiry,
    /// How near each rival seems to the answer: 1 if they have it, and 0 if they are out.
    pub paces: PerSeat<f32>,
}

impl Theories {
    /// `own` is its evidence, and `public` the part that everybody has. Returns `None` if somebody has lied.
    pub fn of(
        own: &mut Casebook,
        public: &mut Casebook,
        view: View<'_, Manor>,
        rng: &mut BotRng,
    ) -> Option<Self> {
        let game = view.game;
        let (conclusions, odds) = (own.conclude().ok()?, own.odds(SAMPLES, rng).ok()?);
        let inquiry = Inquiry::new(game, view.seat, &odds, &public.conclude().ok()?);
        let (guess, chance) = match Theory::deduced(&conclusions) {
            Some(answer) => (answer, 1.0),
            None => likeliest(&odds)?,
        };
        let rivals = Rivals { view, public, odds: &odds };
        let is_watching = chance >= CHANCE_TO_WATCH
            || view.log.iter().any(|logged| matches!(logged.event, Event::Unanswered { .. }));
        let paces = PerSeat::new(game.players.len(), |seat| {
            if seat == view.seat || !game.is_in(seat) {
                0.0
            } else if is_watching {
                rivals.expect(seat, None, |answers| answers.powf(-0.9))
            } else {
                chance
            }
        });
        Some(Self { conclusions, odds, guess, chance, inquiry, paces })
    }

    pub fn is_solved(&self) -> bool {
        self.chance >= 1.0
    }
}

/// The envelope that most of the sampled deals have, and a cautious estimate of its chance.
fn likeliest(odds: &Odds) -> Option<(Theory, f32)> {
    let mut envelopes: Vec<Cards> = odds.deals().iter().map(|deal| deal.of(Holder::Envelope)).collect();
    envelopes.sort();
    let most = envelopes.chunk_by(Cards::eq).max_by_key(|same| same.len())?;
    let guess = Theory::of(most[0].into_iter().filter_map(Clue::of))?;
    Some((guess, most.len() as f32 / (envelopes.len() + 10) as f32))
}
