//! What a replay marks.

use super::{Deed, Event, Judgement, Measure, Target};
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
    let (set, answers) = (game.chosen_set(seat), &game.players[seat].answers);
    let [figure] = set.suspects(&answers[..=question])[..] else { return None };
    let figure = &set.figures[figure.index()].name;
    (set.suspects(&answers[..question]).len() > 1)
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
