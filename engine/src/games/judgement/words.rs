//! The texts for the game's phases, events and options.

use super::{Choice, Colour, Decider, Effect, Event, FigureId, Hand, Judgement, Phase};
use crate::content::Label;
use crate::{Arg, Seat, Text, text};

impl From<Colour> for Arg {
    fn from(colour: Colour) -> Self {
        Self::from(if colour == Colour::Black { "black" } else { "white" })
    }
}

impl Hand {
    /// Its name.
    pub fn name(self) -> Text {
        Text::new(match self {
            Self::Rock => "judgement-rock",
            Self::Paper => "judgement-paper",
            Self::Scissors => "judgement-scissors",
        })
    }
}

impl Effect {
    /// Its parts as a list, such as "+1 supporter and −3 coins".
    pub fn describe(self) -> Text {
        let change = |gain, loss, by: i8| {
            (by != 0).then(|| text!(if by > 0 { gain } else { loss }, n = by.unsigned_abs()))
        };
        let parts = [
            change("judgement-gain-supporters", "judgement-lose-supporters", self.supporters),
            change("judgement-gain-coins", "judgement-lose-coins", self.coins),
            self.miss_turn.then(|| text!("judgement-lose-turn")),
        ];
        let parts: Vec<Text> = parts.into_iter().flatten().collect();
        if parts.is_empty() {
            text!("judgement-no-change")
        } else {
            text!("judgement-changes", changes = parts)
        }
    }
}

pub(super) fn name_of(game: &Judgement, seat: Seat, figure: FigureId) -> &Label {
    &game.chosen_set(seat).figures[figure.index()].name
}

pub(super) fn headline(game: &Judgement) -> Text {
    match game.phase {
        Phase::Lots | Phase::LastLots => text!("judgement-now-lots"),
        Phase::ChooseSet(seat) => text!("judgement-now-set", seat = seat),
        Phase::Shuffle | Phase::Deal => text!("judgement-now-deal"),
        Phase::Name(seat) => text!("judgement-now-name", seat = seat),
        Phase::DrawQuestion(seat) | Phase::Turn(seat) | Phase::ShowMove(seat) => {
            let id = match (game.must_answer(seat), game.questions_left(seat) > 0, game.spare_coins() > 0) {
                (true, ..) => "judgement-now-must-answer",
                (_, true, true) => "judgement-now-turn",
                (_, true, false) => "judgement-now-answer-or-buy",
                (_, false, true) => "judgement-now-coin",
                (_, false, false) => "judgement-now-buy-or-pass",
            };
            text!(id, seat = seat, number = game.players[seat].answers.len() + 1)
        }
        Phase::Colour { seat, .. } => text!("judgement-now-colour", seat = seat),
        Phase::Draw => text!("judgement-now-draw"),
        Phase::DeclareNames | Phase::Unmask => text!("judgement-now-unmask"),
        Phase::Throw | Phase::ShowHands => text!("judgement-now-throw", seats = game.contenders.clone()),
        Phase::Over { winner, by } => victory(game, winner, by),
    }
}

pub(super) fn victory(game: &Judgement, winner: Seat, by: Decider) -> Text {
    let id = match by {
        Decider::Points => "judgement-won-points",
        Decider::Answers => "judgement-won-answers",
        Decider::Hands => "judgement-won-hands",
        Decider::Lots => "judgement-won-lots",
    };
    let player = &game.players[winner];
    let figure = player.figure.expect("the figures are unmasked before anybody wins");
    text!(id, seat = winner, figure = name_of(game, winner, figure), score = player.score())
}

pub(super) fn event(game: &Judgement, event: &Event) -> Option<Text> {
    Some(match *event {
        Event::Starts { seat } => text!("judgement-starts", seat = seat),
        Event::ChoseSet { seat, set } => {
            text!("judgement-chose-set", seat = seat, set = &game.content.sets[set.index()].name)
        }
        Event::Masked { seat, holder } => text!("judgement-masked", seat = seat, holder = holder),
        Event::RoundBegan { round, card: Some(card) } => {
            let card = game.turn_card(card);
            let (to, then) = (card.explain(), card.then.describe());
            text!("judgement-round", round = round, card = &card.name, to = to, then = then)
        }
        Event::RoundBegan { round, card: None } => text!("judgement-last-round", round = round),
        Event::Answered { seat, question, reply } => {
            let asked = game.asked(seat, question.into())?;
            let (number, answer) = (question + 1, &asked[reply].text);
            text!("judgement-answered", seat = seat, number = number, question = &asked.text, answer = answer)
        }
        Event::Coloured { seat, colour, .. } => text!("judgement-coloured", seat = seat, colour = colour),
        Event::Affected { seat, effect } if effect.is_nothing() => text!("judgement-unaffected", seat = seat),
        Event::Affected { seat, effect } => {
            text!("judgement-affected", seat = seat, effect = effect.describe())
        }
        Event::TookCoin { seat } => text!("judgement-took-coin", seat = seat),
        Event::Bought { seat, supporters, coins } => {
            text!("judgement-bought", seat = seat, supporters = supporters, coins = coins)
        }
        Event::Passed { seat } => text!("judgement-passed", seat = seat),
        Event::MissedTurn { seat } => text!("judgement-missed-turn", seat = seat),
        Event::UsedPower { seat } => {
            let power = &game.chosen_set(seat).power;
            text!("judgement-used-power", seat = seat, power = &power.name, does = power.explain())
        }
        Event::Poached { seat, rival, coins } => {
            text!("judgement-poached", seat = seat, rival = rival, coins = coins)
        }
        Event::Encore { seat, won } => text!("judgement-encore", seat = seat, won = won),
        Event::Followed { card, ref seats } if game.content.switches.cards_unseen => {
            let card = game.turn_card(card);
            let (to, then, count) = (card.explain(), card.then.describe(), seats.len());
            let id = "judgement-followed-unseen";
            text!(id, card = &card.name, to = to, then = then, count = count, seats = seats.clone())
        }
        Event::Followed { card, ref seats }
            if seats.len() > 1 && game.content.switches.shared_cards_are_kept =>
        {
            text!("judgement-followed-by-several", card = &game.turn_card(card).name, seats = seats.clone())
        }
        Event::Followed { card, ref seats } => {
            let card = &game.turn_card(card).name;
            text!("judgement-followed", card = card, count = seats.len(), seats = seats.clone())
        }
        Event::FinalJudgement => text!("judgement-final"),
        Event::Unmasked { seat, figure, score } => {
            text!("judgement-unmasked", seat = seat, figure = name_of(game, seat, figure), score = score)
        }
        Event::Tied { ref seats } => text!("judgement-tied", seats = seats.clone()),
        Event::Sealed { seat, hand } => text!("judgement-sealed", seat = seat, hand = hand.name()),
        Event::Threw { seat, hand } => text!("judgement-threw", seat = seat, hand = hand.name()),
        Event::WonLots { seat } => text!("judgement-drew-lot", seat = seat),
        Event::RoundBeganUnseen { round } => text!("judgement-round-unseen", round = round),
        Event::Trailing { ref seats } => {
            text!("judgement-trailing", count = seats.len(), seats = seats.clone())
        }
        Event::KeptCard { seat, .. } => text!("judgement-kept-card", seat = seat),
        Event::Bet { seat, streak: 0, .. } => text!("judgement-bet-lost", seat = seat),
        Event::Bet { seat, streak, .. } if streak == game.content.numbers.winning_streak => {
            text!("judgement-bet-scored", seat = seat)
        }
        Event::Bet { seat, streak, .. } => {
            text!("judgement-bet-won", seat = seat, streak = streak, of = game.content.numbers.winning_streak)
        }
        Event::Named { seat, worth } => text!("judgement-named", seat = seat, worth = worth),
        Event::SealedName { seat, figure } => {
            text!("judgement-sealed-name", seat = seat, figure = name_of(game, seat, figure))
        }
        Event::Declared { seat, figure } => {
            text!("judgement-declared", seat = seat, figure = name_of(game, seat, figure))
        }
        Event::Asked { .. } | Event::Dared { .. } => return None,
    })
}

pub(super) fn label(game: &Judgement, choice: Choice) -> Text {
    let power = game.turn().map(|seat| &game.chosen_set(seat).power.name);
    let known = match choice {
        Choice::Set(set) => game.content.sets.get(set.index()).map(|set| set.name.text()),
        Choice::Answer(reply) => game.question().map(|question| question[reply].text.text()),
        Choice::Coin { buy } => Some(text!("judgement-choice-coin", buy = buy)),
        Choice::Buy(buy) => Some(text!("judgement-choice-buy", buy = buy)),
        Choice::Pass => Some(text!("judgement-choice-pass")),
        Choice::Power => power.map(|power| text!("judgement-choice-power", power = power)),
        Choice::Poach(rival) => {
            power.map(|power| text!("judgement-choice-poach", power = power, rival = rival))
        }
        Choice::Hand(hand) => Some(hand.name()),
        Choice::Name => Some(text!("judgement-choice-name")),
        Choice::Figure(figure) => {
            let figure = game.turn().and_then(|seat| game.chosen_set(seat).figures.get(figure.index()));
            figure.map(|figure| figure.name.text())
        }
        Choice::NoBet => Some(text!("judgement-choice-no-bet")),
        Choice::Bet(reply) => {
            game.question().map(|question| text!("judgement-choice-bet", answer = &question[reply].text))
        }
    };
    known.unwrap_or_else(|| text!("judgement-choice-unknown"))
}
