//! When `hard` names its figure, how it bets, and how it spoils its rivals' bets.

use super::super::{Choice, Colour, Coming, Judgement, Kept, Reply};
use super::outlook::{answer_points, chance_of_black, worth_of};
use crate::{BotRng, Seat};

/// The chance that two figures who have agreed so far agree on a question that has not been seen.
const AGREEMENT: f32 = 0.55;

/// Whether naming a figure now is worth at least as much as answering the question on the table first.
pub(super) fn dares(game: &Judgement, seat: Seat) -> bool {
    let (suspects, answers) = (game.suspects(seat), game.players[seat].answers.len());
    let now = guess(game, seat, suspects.len(), answers);
    let turns = (game.rounds() - game.round).saturating_sub(game.players[seat].turns_to_miss.into());
    let chances = game.questions_left(seat).min(turns as usize);
    let Some(question) = game.question().filter(|_| chances > 0) else { return now > 0.0 };
    let later = best_guesses(game, seat, suspects.len(), answers + 1..=answers + chances);
    let after = |reply| {
        let left = suspects.iter().filter(|&&figure| question.reply_of(figure) == reply).count();
        later[left] * left as f32 / suspects.len().max(1) as f32
    };
    now > 0.0 && now >= after(Reply::A) + after(Reply::B)
}

/// What a name is expected to score, picked from that many suspects after that many answers.
fn guess(game: &Judgement, seat: Seat, suspects: usize, answers: usize) -> f32 {
    let right = 1.0 / suspects.max(1) as f32;
    right * f32::from(game.name_worth(seat, answers))
        - (1.0 - right) * f32::from(game.content.numbers.wrong_name_costs)
}

/// For each number of suspects, what a name is expected to score if it comes at the best of those times.
fn best_guesses(
    game: &Judgement,
    seat: Seat,
    most: usize,
    times: std::ops::RangeInclusive<usize>,
) -> Vec<f32> {
    let mut worth = vec![0.0; most + 1];
    for answers in times.rev() {
        // `spread[n]` is what waiting is worth with n + 1 suspects that are sure to stay. Each pass adds one
        // that may not.
        let mut spread = worth[1..].to_vec();
        for (suspects, worth) in worth.iter_mut().enumerate().skip(1) {
            *worth = guess(game, seat, suspects, answers).max(spread[0]);
            spread = spread.windows(2).map(|two| (1.0 - AGREEMENT) * two[0] + AGREEMENT * two[1]).collect();
        }
    }
    worth
}

/// The answer that looks better for the mover to anybody at the table, and by how many points.
fn favourite(game: &Judgement, mover: Seat) -> (Reply, f32) {
    let [a, b] = Reply::BOTH.map(|reply| answer_points(game, mover, reply) + from_card(game, mover, reply));
    (if a > b { Reply::A } else { Reply::B }, (a - b).abs())
}

/// What the turn card in view would bring the mover after that answer, if the round ended there.
fn from_card(game: &Judgement, mover: Seat, reply: Reply) -> f32 {
    let Some(Coming::Card(card)) = game.coming() else { return 0.0 };
    let black = chance_of_black(game, mover, reply);
    let outcomes = [(Colour::Black, black), (Colour::White, 1.0 - black)];
    let gain = |(colour, chance): (Colour, f32)| {
        let (mut after, log) = (game.clone(), &mut Vec::new());
        after.keep(mover, Kept { reply, colour }, log);
        let before = after.players[mover].score();
        after.follow(card, log);
        chance * (f32::from(after.players[mover].score()) - f32::from(before))
    };
    outcomes.into_iter().filter(|&(_, chance)| chance > 0.0).map(gain).sum()
}

/// Backs the favourite, unless the call is too close to risk the seat's streak on.
pub(super) fn bet(game: &Judgement, seat: Seat, mover: Seat, rng: &mut BotRng) -> Choice {
    let (reply, margin) = favourite(game, mover);
    let right = (0.55 + 0.35 * margin).min(0.95);
    if right <= (1.0 - right) * f32::from(game.players[seat].streak()) {
        Choice::NoBet
    } else if margin == 0.0 {
        Choice::Bet(Reply::BOTH[rng.below(2)])
    } else {
        Choice::Bet(reply)
    }
}

/// Half of the time, gives the other answer in place of the favourite, if the rivals' bets stand to lose more
/// than that costs.
pub(super) fn swerve(game: &Judgement, seat: Seat, plan: Choice, rng: &mut BotRng) -> Choice {
    let Choice::Answer(reply) = plan else { return plan };
    if !game.has_wagers() || rng.random() || favourite(game, seat).0 != reply {
        return plan;
    }
    let rivals = game.rivals(seat);
    let at_stake: f32 = rivals.iter().map(|&rival| f32::from(game.players[rival].streak()) + 1.0).sum();
    let spoiled = at_stake / rivals.len() as f32 / f32::from(game.content.numbers.winning_streak);
    let other = Choice::Answer(if reply == Reply::A { Reply::B } else { Reply::A });
    // The rivals leave about half of the close calls alone.
    if worth_of(game, seat, plan) - worth_of(game, seat, other) < 0.5 * spoiled { other } else { plan }
}
