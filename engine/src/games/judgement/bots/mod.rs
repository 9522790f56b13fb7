//! The bots. Neither reads a question before its turn, nor uses a figure that it holds for a rival.

mod outlook;
mod wagers;

use super::{Choice, Judgement, Phase};
use crate::{Bot, BotRng, View};
use outlook::{answer_points, worth_of};

/// By how many points `easy` may misjudge a move.
const JITTER: f32 = 2.0;

/// The `easy` bot. It scores a move by its immediate points plus noise, and ignores its rivals' turns and the
/// turn cards.
pub(super) struct Easy;

impl Bot<Judgement> for Easy {
    fn choose(
        &mut self,
        view: View<'_, Judgement>,
        _: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        let game = view.game;
        let Some(mover) = game.turn() else { return rng.below(options.len()) };
        let suspects = game.suspects(mover);
        best(options, |choice| {
            let plain_worth = match choice {
                Choice::Answer(reply) | Choice::Bet(reply) => answer_points(game, mover, reply),
                // The bot likes to have a few supporters.
                Choice::Coin { buy: 1 } if game.players[mover].supporters < 5 => 1.0,
                Choice::Coin { buy: 1.. } | Choice::Buy(_) => -0.5,
                // The bot grows more likely to use its power as the game goes on.
                Choice::Power | Choice::Poach(_) => 0.25 * game.round as f32,
                // The bot is slow to name a figure, and sometimes does so on a guess between two.
                Choice::Name => 4.0 - 1.5 * suspects.len() as f32,
                Choice::Figure(figure) if suspects.contains(&figure) => 1.0 + JITTER,
                _ => 1.0,
            };
            plain_worth + rng.random_range(0.0..JITTER)
        })
    }
}

/// The `hard` bot. It narrows down its figure, and scores each move by the turn card in view and those still
/// to come.
pub(super) struct Hard;

impl Bot<Judgement> for Hard {
    fn choose(
        &mut self,
        view: View<'_, Judgement>,
        _: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        let game = view.game;
        let wanted = match game.phase {
            Phase::Turn(seat) if seat != view.seat => wagers::bet(game, view.seat, seat, rng),
            Phase::Turn(seat) if options.contains(&Choice::Name) && wagers::dares(game, seat) => Choice::Name,
            Phase::Turn(seat) => {
                let plan = options[best(options, |choice| worth_of(game, seat, choice))];
                wagers::swerve(game, seat, plan, rng)
            }
            Phase::Name(seat) => {
                let suspects = game.suspects(seat);
                let fits = |choice| suspects.iter().any(|&figure| choice == Choice::Figure(figure));
                return best(options, |choice| f32::from(fits(choice)) + rng.random_range(0.0..1.0));
            }
            _ => return rng.below(options.len()),
        };
        options.iter().position(|&choice| choice == wanted).unwrap_or(0)
    }
}

fn best(options: &[Choice], mut worth: impl FnMut(Choice) -> f32) -> usize {
    let weighed = options.iter().map(|&choice| worth(choice)).enumerate();
    weighed.max_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(0, |(index, _)| index)
}
