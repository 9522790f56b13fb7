//! What a replay marks.

use super::{Deed, Event, Judgement, Measure, Target, words};
use crate::{Game, Logged, Moment, Play, Seat, Text, text};

pub(super) fn of(play: &Play<Judgement>) -> Vec<Moment> {
    let game = play.game();
    let mut moments = Vec::new();
    let mut buyers = Vec::new();
    for Logged { step, event } in play.log() {
        let text = match *event {
            Event::Coloured { seat, question, .. } => given_away(game, seat, question.into()),
            Event::Masked { seat, holder } => {
                let held = || game.figure_of(seat, play.view(holder)?.faces);
                game.players[seat].figure.or_else(held).map(|figure| {
                    let figure = &game.chosen_set(seat).figures[figure.index()].name;
                    text!("judgement-moment-drawn", seat = seat, figure = figure)
                })
            }
            Event::Named { seat, worth } => {
                let declared = game.players[seat].naming().and_then(|naming| naming.figure);
                Some(match declared.or_else(|| Judgement::sealed_name(play.view(seat)?)) {
                    Some(named) => {
                        let figure = words::name_of(game, seat, named);
                        text!("judgement-moment-named", seat = seat, figure = figure, worth = worth)
                    }
                    None => text!("judgement-named", seat = seat, worth = worth),
                })
            }
            Event::UsedPower { .. } | Event::FinalJudgement => game.tell(event),
            Event::Bought { seat, .. } => {
                buyers.push(seat);
                None
            }
            Event::Followed { card, ref seats } => {
                let (card, buyers) = (game.turn_card(card), std::mem::take(&mut buyers));
                match seats[..] {
                    [seat] if buyers.contains(&seat) && card.to.is_about_supporters() => {
                        Some(text!("judgement-moment-bought-card", seat = seat, card = &card.name))
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        if let Some(text) = text {
            moments.push(Moment { step: *step, text });
        }
    }
    moments
}

/// Describes the answer, if it was the one that left only one figure possible.
fn given_away(game: &Judgement, seat: Seat, question: usize) -> Option<Text> {
    let [figure] = game.suspects_after(seat, question + 1)[..] else { return None };
    let figure = words::name_of(game, seat, figure);
    (game.identified_after(seat) == Some(question + 1))
        .then(|| text!("judgement-moment-given-away", seat = seat, number = question + 1, figure = figure))
}

impl Target {
    /// Whether buying a supporter can bring the card.
    pub(super) fn is_about_supporters(self) -> bool {
        matches!(
            self,
            Self::Most(Measure::Supporters)
                | Self::Reached { of: Measure::Supporters, .. }
                | Self::Did(Deed::Bought)
        )
    }
}
