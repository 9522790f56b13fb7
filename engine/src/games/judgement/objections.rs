//! Why a choice is not allowed, and what was false in an answer.

use super::words::name_of;
use super::{Choice, Declaration, Judgement, Phase, PowerCard, PowerKind};
use crate::{Seat, Text, View, text};

impl Judgement {
    /// Why the seat cannot pick `choice` now.
    pub fn why_not(&self, seat: Seat, choice: Choice) -> Text {
        match (self.phase, choice) {
            (Phase::ChooseSet(chooser), Choice::Set(_)) if chooser == seat => text!("judgement-no-set"),
            (Phase::ChooseSet(chooser), _) if chooser == seat => text!("judgement-no-set-yet"),
            (Phase::Throw, _) if self.contenders.contains(&seat) => text!("judgement-no-hand"),
            (Phase::Turn(mover), _) if mover == seat => self.why_not_in_turn(seat, choice),
            (Phase::Name(namer), _) if namer == seat => text!("judgement-no-figure"),
            _ if self.may_bet(seat) => text!("judgement-no-turn-but-bet"),
            _ => text!("judgement-no-turn"),
        }
    }

    fn why_not_in_turn(&self, seat: Seat, choice: Choice) -> Text {
        let (player, power) = (&self.players[seat], &self.chosen_set(seat).power);
        let bank_is_open = self.spare_coins() > 0;
        match choice {
            Choice::Answer(_) => text!("judgement-no-question"),
            Choice::Coin { .. } | Choice::Buy(_) if self.must_answer(seat) => {
                text!("judgement-no-third-coin")
            }
            Choice::Coin { .. } if !bank_is_open => text!("judgement-no-last-coin"),
            Choice::Buy(_) if bank_is_open => text!("judgement-no-buying-alone"),
            Choice::Coin { buy } | Choice::Buy(buy) if buy > self.pile => text!("judgement-no-supporters"),
            Choice::Coin { .. } | Choice::Buy(_) => {
                text!("judgement-no-money", coins = self.content.numbers.supporter_price)
            }
            Choice::Pass => text!("judgement-no-pass"),
            Choice::Power | Choice::Poach(_) => match power.kind {
                _ if player.power != PowerCard::FaceDown => text!("judgement-no-second-power"),
                PowerKind::Bargain | PowerKind::Poach if player.coins < power.coins => {
                    text!("judgement-no-money", coins = power.coins)
                }
                PowerKind::Poach => text!("judgement-no-rival"),
                _ if choice != Choice::Power => text!("judgement-no-such-move"),
                PowerKind::Bargain => text!("judgement-no-supporters"),
                _ => text!("judgement-no-question"),
            },
            Choice::Name if self.has_wagers() => text!("judgement-no-second-name"),
            Choice::Set(_)
            | Choice::Hand(_)
            | Choice::Name
            | Choice::Figure(_)
            | Choice::NoBet
            | Choice::Bet(_) => text!("judgement-no-such-move"),
        }
    }
}

pub(super) fn lie(view: View<'_, Judgement>, said: Declaration) -> Text {
    let game = view.game;
    if game.phase == Phase::DeclareNames {
        return match Judgement::sealed_name(view) {
            Some(named) => text!("judgement-lie-name", figure = name_of(game, view.seat, named)),
            None => text!("judgement-foul-no-name"),
        };
    }
    let Some(said) = said.colour() else { return text!("foul-unreadable-answer") };
    let Some((seat, figure)) = game.turn().and_then(|seat| Some((seat, game.figure_of(seat, view.faces)?)))
    else {
        return text!("judgement-lie-unasked");
    };
    let (number, figure) = (game.players[seat].answers.len() + 1, name_of(game, seat, figure));
    text!("judgement-lie", seat = seat, number = number, said = said, figure = figure)
}
