//! What the bar says to the player who is asked.

use super::Scene;
use crate::board::Draft;
use waxseal_engine::games::portal::{Ballot, Choice, Event, Fate, Portal, Target};
use waxseal_engine::{Text, text};

pub fn headline(scene: &Scene<'_>, draft: &Draft<'_, Portal>) -> Text {
    let (game, options) = (scene.game(), draft.options_after(&[]));
    let has = |is_it: fn(&Choice) -> bool| options.iter().any(is_it);
    let is_dead = scene.me().is_some_and(|me| game.players()[me.seat].fate == Fate::Dead);
    let mut recent = scene.play().log().iter().rev().map(|logged| &logged.event);
    match (game.ballot(), options.first()) {
        (Some(Ballot::Claims), _) => text!("portal-you-claim"),
        (Some(Ballot::Talk), _) => text!("portal-you-talk", vote = game.is_vote_ahead()),
        (Some(&Ballot::Election { is_second, .. }), _) => text!("portal-you-elect", again = is_second),
        (Some(Ballot::Confidence), _) => text!("portal-you-judge", saviour = Vec::from_iter(game.saviour())),
        (_, Some(Choice::Colour(_))) => text!("portal-view-colour"),
        (_, Some(Choice::Lay(_))) => text!("portal-you-lay", dead = is_dead),
        (_, Some(Choice::Proceed)) => text!("portal-you-cancel"),
        (_, Some(Choice::Red { .. })) => text!("portal-you-draw-red"),
        (_, Some(Choice::Condemn(_))) => text!("portal-you-condemn"),
        (_, Some(&Choice::Pay(goods))) if has(|choice| *choice == Choice::Refuse) => {
            text!(
                "portal-you-tithe",
                count = goods.total(),
                steps = game.forecast(Choice::Refuse).plague.certain
            )
        }
        (_, Some(Choice::Pay(goods))) => text!("portal-you-pay", count = goods.total()),
        (_, Some(Choice::Agree)) => match recent.next() {
            Some(&Event::Aimed { seat, card, target }) => {
                let on = if let Target::Player(player) = target { vec![player] } else { Vec::new() };
                text!(
                    "portal-you-consent",
                    player = seat,
                    card = game.card_name(card),
                    aimed = !on.is_empty(),
                    target = on
                )
            }
            _ => waxseal_engine::Game::headline(game),
        },
        (_, Some(Choice::Aim(_))) => {
            let card = recent.find_map(|event| match *event {
                Event::Played { card, .. } | Event::Omen { card, .. } => Some(game.card_name(card)),
                _ => None,
            });
            text!("portal-you-aim", card = Vec::from_iter(card))
        }
        _ if game.turn().is_none() => text!("portal-you-trim"),
        _ if has(|choice| *choice == Choice::Leave) => text!("portal-you-leave"),
        _ if has(|choice| matches!(choice, Choice::Move(_))) => text!("portal-you-move"),
        _ if has(|choice| matches!(choice, Choice::Produce(_))) => text!("portal-you-produce"),
        _ if game.turn().is_some_and(|turn| turn.played + turn.discarded == 0)
            && has(|choice| matches!(choice, Choice::Play { .. } | Choice::Discard(_))) =>
        {
            text!("portal-you-play")
        }
        _ => text!("portal-you-end"),
    }
}
