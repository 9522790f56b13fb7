//! The ways in which a demonstration cheats at this game.

use super::task::Task;
use super::{Ballot, Choice, Deck, Portal};
use crate::{Cheat, Tampering, View};

pub(super) fn all() -> Vec<Cheat<Portal>> {
    vec![
        Cheat::decide("unheld-card", play_an_unheld_card),
        Cheat::decide("discarded-binding-card", discard_a_binding_card),
        // The roles are the first pile of the deal.
        Cheat::tamper_when("swapped-role", Tampering::SwappedCard, |game| game.task() == Some(&Task::Deal)),
        Cheat::tamper_when("changed-ballot", Tampering::OtherMove, |game| {
            matches!(game.task(), Some(Task::Count(Ballot::Election { .. } | Ballot::Confidence)))
        }),
        Cheat::tamper_when("swapped-grey-card", Tampering::SwappedCard, |game| {
            matches!(game.task(), Some(Task::MixLine(_)))
        }),
        Cheat::tamper_when("other-dice-share", Tampering::OtherDiceShare, |game| {
            matches!(game.task(), Some(Task::Produce { .. }))
        }),
    ]
}

fn play_an_unheld_card(view: View<'_, Portal>) -> Option<Vec<Choice>> {
    let game = view.game;
    let hand = &game.players[view.seat].blue;
    let is_unheld = |face| hand.iter().all(|&card| view.faces.of(card) != Some(face));
    if game.turn()?.seat != view.seat {
        return None;
    }
    let face =
        game.rules.faces(Deck::Blue).find(|&face| is_unheld(face) && game.may_shed(face, true).is_ok())?;
    on_the_menu(view, Choice::Play { card: *hand.first()?, face })
}

fn discard_a_binding_card(view: View<'_, Portal>) -> Option<Vec<Choice>> {
    let is_binding = |card| view.faces.of(card).is_some_and(|face| view.game.rules.design(face).binding);
    let card = view.game.players[view.seat].blue.iter().copied().find(|&card| is_binding(card))?;
    on_the_menu(view, Choice::Discard(card))
}

fn on_the_menu(view: View<'_, Portal>, choice: Choice) -> Option<Vec<Choice>> {
    view.game.options(view.seat).contains(&choice).then(|| vec![choice])
}
