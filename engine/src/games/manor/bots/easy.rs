//! The `easy` bot. It notes what it is shown and who passes, and walks to the nearest room that is still possible.

use super::{accusing, best};
use crate::deduction::Cards;
use crate::games::manor::{Choice, Clue, Event, Feat, Manor, Phase, Ploy, Reply, Spot, Theory};
use crate::{Bot, BotRng, PerSeat, View};

/// With no more answers left than this, it guesses once an opponent seems close.
const FEW_ANSWERS: usize = 4;
/// How many rounds an opponent seems close for, after their rumour went unanswered.
const ALARM_ROUNDS: u32 = 2;

pub(super) struct Easy;

/// A beginner's note sheet. It has what was seen and who passed, and draws nothing from the shows of others.
struct Sheet {
    /// For each kind, the cards that may be in the envelope.
    suspected: [Cards; 3],
    /// Whether an opponent who is still in has lately started a rumour that nobody answered.
    alarmed: bool,
    /// Whether there is an unseen card that everybody has denied holding.
    has_lead: bool,
}

impl Sheet {
    fn of(view: View<'_, Manor>) -> Self {
        let game = view.game;
        let mut unseen: Cards = game.rules.clues().map(Clue::face).collect();
        let mut denied = PerSeat::new(game.players.len(), |_| Cards::NONE);
        let (mut round, mut alarmed) = (0, false);
        for logged in view.log.iter().chain(view.private_log) {
            match logged.event {
                Event::Saw { ref cards, .. } | Event::LaidOpen { ref cards, .. } => {
                    unseen -= cards.iter().map(|card| card.face()).collect();
                }
                Event::Replied { seat, theory, reply: Reply::HoldsNone } => denied[seat] |= theory.cards(),
                Event::Round { round: now } => round = now,
                Event::Unanswered { seat, .. } if seat != view.seat && game.is_in(seat) => {
                    alarmed = round + ALARM_ROUNDS >= game.round;
                }
                _ => {}
            }
        }
        let unheld = game.hidden_hands(view.seat).fold(unseen, |cards, seat| cards & denied[seat]);
        let suspected = game.rules.kinds().map(|kind| match kind & unheld {
            sure if !sure.is_empty() && !pool_is_unknown(view) => sure,
            _ => kind & unseen,
        });
        Self { suspected, alarmed, has_lead: !unheld.is_empty() }
    }

    /// The accusation that it would make: the only answer, or one of a few when an opponent seems close.
    fn hunch(&self) -> Option<Theory> {
        let answers: usize = self.suspected.iter().map(|kind| kind.len()).product();
        let first_of_each = self.suspected.iter().filter_map(|kind| Clue::of(kind.into_iter().next()?));
        if answers == 1 || (self.alarmed && answers <= FEW_ANSWERS) {
            Theory::of(first_of_each)
        } else {
            None
        }
    }
}

fn pool_is_unknown(view: View<'_, Manor>) -> bool {
    !view.game.pool.is_empty() && !view.game.players[view.seat].seen_pool
}

impl Bot<Manor> for Easy {
    fn choose(&mut self, view: View<'_, Manor>, _: &[Choice], options: &[Choice], rng: &mut BotRng) -> usize {
        let (game, sheet) = (view.game, Sheet::of(view));
        let answer = sheet.hunch();
        let suspected = sheet.suspected.into_iter().fold(Cards::NONE, |all, kind| all | kind);

        let rooms = game.rules.rooms().filter(|&room| suspected.contains(Clue::from(room).face()));
        let mut goals: Vec<Spot> = rooms.map(Spot::Room).collect();
        if answer.is_some() || (pool_is_unknown(view) && (sheet.alarmed || sheet.has_lead)) {
            goals = vec![Spot::Pool];
        } else if pool_is_unknown(view) {
            goals.push(Spot::Pool);
        }
        if goals.len() > 1 && matches!(game.phase(), Phase::Move(_)) {
            goals.retain(|&goal| goal != game.turn.began);
        }
        let remoteness =
            |spot| goals.iter().map(|&goal| game.rules.board().distance(spot, goal)).min().unwrap_or(0);
        let if_goal = |spot, worth| if goals.contains(&spot) { worth } else { -1.0 };
        let asks = |clue: Clue| f32::from(u8::from(suspected.contains(clue.face())));

        best(options, rng, |choice| match choice {
            _ if game.phase() == Phase::Accuse => accusing(choice, answer),
            Choice::Go(spot) => -f32::from(remoteness(spot)),
            Choice::Play(Ploy::SecondWind) => -0.5,
            Choice::Stay => if_goal(game.here(), 3.0),
            Choice::Play(Ploy::Linger) => if_goal(game.here(), 1.0),
            Choice::Passage => game.open_passage().map_or(-1.0, |far| if_goal(Spot::Room(far), 2.0)),
            Choice::Play(Ploy::ServantsStair(place)) => if_goal(place, 1.0),
            Choice::Rumour { suspect, weapon } => asks(suspect.into()) + asks(weapon.into()),
            Choice::Play(Ploy::Restless | Ploy::LightFingers) | Choice::Draw => 1.0,
            Choice::Use(Feat::Glimpse(_) | Feat::Survey { .. } | Feat::SecondRumour | Feat::TwoAnswers) => {
                4.0
            }
            Choice::Play(_) | Choice::Use(_) => -1.0,
            _ => 0.0,
        })
    }
}
