//! The `easy` bot. It crosses off what it is shown, and walks to the nearest room that is still possible.

use super::{accusing, best};
use crate::deduction::Cards;
use crate::games::manor::{Choice, Clue, Event, Manor, Phase, Ploy, Reply, Spot, Theory};
use crate::{Bot, BotRng, View};

pub(super) struct Easy;

/// A beginner's note sheet.
struct Sheet {
    /// The cards that it has not seen.
    open: Cards,
    /// The unseen cards that it asked for, and that everybody denied holding.
    unheld: Cards,
}

impl Sheet {
    fn of(view: View<'_, Manor>) -> Self {
        let mut open: Cards = view.game.rules.clues().map(Clue::face).collect();
        let (mut unheld, mut evaded) = (Cards::NONE, false);
        for logged in view.log.iter().chain(view.private_log) {
            match logged.event {
                Event::Saw { ref cards, .. } | Event::LaidOpen { ref cards, .. } => {
                    open -= cards.iter().map(|card| card.face()).collect();
                }
                Event::Rumour { .. } => evaded = false,
                Event::Replied { reply: Reply::NoComment, .. } => evaded = true,
                Event::Unanswered { seat, theory } if seat == view.seat && !evaded => {
                    unheld |= theory.clues().map(Clue::face).into();
                }
                _ => {}
            }
        }
        Self { open, unheld: unheld & open }
    }
}

impl Bot<Manor> for Easy {
    fn choose(&mut self, view: View<'_, Manor>, _: &[Choice], options: &[Choice], rng: &mut BotRng) -> usize {
        let game = view.game;
        let Sheet { open, unheld } = Sheet::of(view);
        let pool_unknown = !game.pool.is_empty() && !game.players[view.seat].seen_pool;
        let suspected = game.rules.kinds().map(|kind| match kind & unheld {
            sure if !sure.is_empty() && !pool_unknown => sure,
            _ => kind & open,
        });
        let answer = Theory::of(suspected.into_iter().flatten().filter_map(Clue::of));
        let suspected = suspected.into_iter().fold(Cards::NONE, |all, kind| all | kind);

        let to_pool = answer.is_some() || (pool_unknown && !unheld.is_empty());
        let rooms = game.rules.rooms().filter(|&room| suspected.contains(Clue::from(room).face()));
        let goals: Vec<Spot> = if to_pool { vec![Spot::Pool] } else { rooms.map(Spot::Room).collect() };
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
            Choice::Play(_) | Choice::Use(_) => -1.0,
            _ => 0.0,
        })
    }
}
