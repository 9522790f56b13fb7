//! What a move is worth to `hard`.

use super::super::{
    Choice, Colour, Coming, Effect, Judgement, Kept, Measure, Player, PowerCard, PowerKind, Reply, Target,
    Term,
};
use crate::Seat;

/// What an answer that has not been seen yet is expected to bring, with its consequence.
const LATER_ANSWER: f32 = 2.2;
/// The value of a spare turn, which the player can spend on a coin if a turn card calls for one.
const SPARE_TURN: f32 = 0.15;
/// The value, for each turn left, of keeping a power for a better moment.
const PATIENCE: f32 = 0.12;

pub(super) fn chance_of_black(game: &Judgement, seat: Seat, reply: Reply) -> f32 {
    let suspects = game.suspects(seat);
    match game.next_question(seat) {
        // Only a lying holder leaves no suspect.
        Some(question) if !suspects.is_empty() => {
            let agreeing = suspects.iter().filter(|&&figure| question.reply_of(figure) == reply);
            agreeing.count() as f32 / suspects.len() as f32
        }
        _ => 0.5,
    }
}

/// The lead that the seat can expect after `choice` and its best further action in this turn.
pub(super) fn worth_of(game: &Judgement, seat: Seat, choice: Choice) -> f32 {
    // A name takes no action and changes nothing else, so it is weighed apart.
    if choice == Choice::Name {
        return f32::MIN;
    }
    let (mut after, log) = (game.clone(), &mut Vec::new());
    if let Choice::Answer(reply) = choice {
        let black = chance_of_black(game, seat, reply);
        let outcomes = [(Colour::Black, black), (Colour::White, 1.0 - black)];
        let weigh = |(colour, chance): (Colour, f32)| {
            after.clone_from(game);
            after.keep(seat, Kept { reply, colour }, log);
            chance * outlook(&after, seat)
        };
        let worth: f32 = outcomes.into_iter().filter(|&(_, chance)| chance > 0.0).map(weigh).sum();
        let best = answer_points(game, seat, Reply::A).max(answer_points(game, seat, Reply::B));
        // A postponed question comes back, so its value relative to an average question must not affect the
        // choice.
        return match game.rounds() - game.round {
            0 => worth,
            // In the last round, it can still be passed over for a coin.
            1 => worth + LATER_ANSWER - best.max(1.0),
            _ => worth + LATER_ANSWER - best,
        };
    }
    after.act(seat, choice, log);
    if after.actions == 0 {
        return outlook(&after, seat);
    }
    let next = after.turn_menu(seat).into_iter().filter(|&next| is_small_purchase(next));
    next.map(|next| worth_of(&after, seat, next)).fold(f32::MIN, f32::max)
}

/// The points that an answer to the question on the table is expected to bring.
pub(super) fn answer_points(game: &Judgement, seat: Seat, reply: Reply) -> f32 {
    let then = game.question().map(|question| question[reply].then).unwrap_or_default();
    1.0 + chance_of_black(game, seat, reply) + effect_points(game.consequence(seat, then))
}

/// The lead that the seat can expect at the end, from a position in which it has just acted. Each rival who
/// has yet to play is assumed to make their best move for the turn card.
fn outlook(game: &Judgement, seat: Seat) -> f32 {
    let Some(Coming::Card(card)) = game.coming() else { return lead(game, seat) };
    let settled = |game: &Judgement, seat| {
        let mut game = game.clone();
        game.follow(card, &mut Vec::new());
        lead(&game, seat)
    };
    let mut game = game.clone();
    let actions = std::mem::take(&mut game.actions);
    for rival in game.order().skip(game.place_of(seat) + 1) {
        let weighed = replies(&game, rival).map(|after| (settled(&after, rival), after));
        if let Some((_, after)) = weighed.max_by(|(one, _), (other, _)| one.total_cmp(other)) {
            game = after;
        }
    }
    game.actions = actions;
    settled(&game, seat)
}

/// The positions that a rival's turn might leave. Their question is not known, so an answer is
/// taken to have either colour and no consequence.
fn replies(game: &Judgement, rival: Seat) -> impl Iterator<Item = Judgement> {
    let menu = if game.players[rival].turns_to_miss == 0 { game.turn_menu(rival) } else { Vec::new() };
    menu.into_iter().filter_map(move |choice| {
        let mut after = game.clone();
        match choice {
            Choice::Answer(reply) => {
                let colour = if reply == Reply::A { Colour::Black } else { Colour::White };
                after.players[rival].keep(Kept { reply, colour });
            }
            Choice::Coin { .. } | Choice::Buy(_) if is_small_purchase(choice) => {
                after.actions = 1;
                after.act(rival, choice, &mut Vec::new());
            }
            _ => return None,
        }
        Some(after)
    })
}

/// Content may allow dozens of purchases, and the bot searches only the smallest few.
fn is_small_purchase(choice: Choice) -> bool {
    !matches!(choice, Choice::Coin { buy: 4.. } | Choice::Buy(4..))
}

/// The seat's expected score minus the mean of its rivals' expected scores.
fn lead(game: &Judgement, seat: Seat) -> f32 {
    let rivals = seat.others(game.players.len());
    let theirs: f32 = rivals.map(|rival| prospects(game, rival, 0)).sum();
    prospects(game, seat, game.actions) - theirs / (game.players.len() - 1) as f32
}

/// A seat's score, and what it can expect from its turns, its power and the unseen turn cards.
fn prospects(game: &Judgement, seat: Seat, extra_turns: u8) -> f32 {
    let player = &game.players[seat];
    let turns =
        (game.rounds() - game.round + u32::from(extra_turns)).saturating_sub(player.turns_to_miss.into());
    let questions = game.questions_left(seat) as u32;
    let answers = turns.min(questions);
    let coin = if game.spare_coins() > 0 { 1.0 } else { 0.5 };
    let spare = if questions > 0 { coin + SPARE_TURN } else { coin };
    let from_turns = answers as f32 * LATER_ANSWER + (turns - answers) as f32 * spare;
    f32::from(player.score())
        + from_turns
        + from_power(game, seat, turns, answers)
        + from_turn_cards(game, seat)
}

fn from_power(game: &Judgement, seat: Seat, turns: u32, answers: u32) -> f32 {
    let power = &game.chosen_set(seat).power;
    let (coins, supporter) = (f32::from(power.coins), f32::from(Term::Supporters.each()));
    let (gain, chances) = match power.kind {
        PowerKind::Bargain => (supporter - coins, turns),
        PowerKind::Poach => {
            ((supporter - coins) * game.players.len() as f32 / (game.players.len() - 1) as f32, turns)
        }
        PowerKind::ExtraTurn => (coins + 1.0, turns),
        PowerKind::Encore => (0.9 * coins, answers),
    };
    match game.players[seat].power {
        PowerCard::FaceDown if chances > 0 => {
            f32::from(Term::Power.each()) + gain + PATIENCE * chances as f32 - 0.2
        }
        PowerCard::Staked if chances > 0 => 0.9 * gain,
        _ => 0.0,
    }
}

/// Comeback cards are left out, because nobody can plan on being behind.
fn from_turn_cards(game: &Judgement, seat: Seat) -> f32 {
    let early = game.deck.len() - usize::from(game.content.numbers.comeback_cards_used);
    let to_come = early.saturating_sub(game.drawn.len());
    if to_come == 0 {
        return 0.0;
    }
    let unseen = game.content.pack(false).count() - game.drawn.len();
    let worth = game.content.pack(false).filter(|id| !game.drawn.contains(id)).map(|id| {
        let card = game.turn_card(id);
        let effect = game.consequence(seat, card.then);
        chance_to_fit(game, seat, card.to, to_come) * card_points(effect)
    });
    worth.sum::<f32>() * to_come as f32 / unseen as f32
}

/// What a turn card is worth to a player who gets it alone.
fn card_points(effect: Effect) -> f32 {
    effect_points(effect) + f32::from(Term::TurnCards.each())
}

/// A missed turn costs the coin that it would have brought.
fn effect_points(effect: Effect) -> f32 {
    (effect.points() - i32::from(effect.miss_turn)) as f32
}

/// A rough chance that a card will fit the seat when it comes. A lead counts for less the more
/// rounds there are in which to lose it.
fn chance_to_fit(game: &Judgement, seat: Seat, target: Target, rounds: usize) -> f32 {
    let count = |measure: Measure, player: &Player| f32::from(measure.of(player));
    let own = |measure| count(measure, &game.players[seat]);
    let rivals =
        |measure| seat.others(game.players.len()).map(move |rival| count(measure, &game.players[rival]));
    let (measure, margin) = match target {
        Target::Most(measure) => (measure, own(measure) - rivals(measure).fold(0.0, f32::max)),
        Target::Fewest(measure) => (measure, rivals(measure).fold(f32::MAX, f32::min) - own(measure)),
        Target::Reached { count, of } => (of, own(of) - f32::from(count) + 1.0),
        Target::Did(_) => return 0.0,
    };
    let drift = (1.0 + 0.2 * rounds as f32) * if measure == Measure::Coins { 2.5 } else { 1.0 };
    0.5 + 0.5 * margin / (drift + margin.abs())
}
