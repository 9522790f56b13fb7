//! The guards' other decisions: the next route, and what to do with the hearing dice.

use super::hand::Hand;
use super::map::Map;
use super::{floor, style};
use crate::widgets::CardWidget;
use crate::widgets::theme::{GOLD, PARCHMENT};
use egui::Stroke;
use waxseal_engine::games::cloister::{Blessing, Choice, Guard, Space, Spaces};
use waxseal_engine::{Game, text};

/// Offers the route cards. Each route is drawn faintly until its card is pointed at or selected.
pub(super) fn routes(map: Map<'_>, guard: Guard, hand: &mut Hand<'_, '_>) {
    let (scene, options) = (hand.scene, hand.draft.options_after(&[]));
    let places = hand.places(options.len());
    let mut shown = hand.draft.picked().first().copied();
    let route_of = |choice| match choice {
        Choice::Route(id) => map.convent.route(id),
        _ => None,
    };
    let cards = places.iter().fold(egui::Rect::NOTHING, |all, &place| all.union(place));
    scene.tip(text!("cloister-tip-guards", needed = scene.game().catches_to_win()), map.rect.shrink(6.0));
    scene.tip(text!("cloister-tip-route"), cards);
    for (&choice, place) in options.iter().zip(places) {
        let Some(route) = route_of(choice) else { continue };
        map.dots(&route.spaces, 0.0, 0.035, PARCHMENT.gamma_multiply(0.7));
        let text = text!(
            "cloister-card-route",
            room = &map.convent.room_of(route.end()).name,
            steps = route.spaces.len() - 1
        );
        let card = CardWidget::new(scene.say(&route.name.text()), style::ROUTE).text(scene.say(&text));
        let selected = hand.draft.picked() == [choice];
        let hotspot = card.hotspot(("route", guard, place.left() as i32)).legal(true).selected(selected);
        let touch = card.show(hand.ui, place, hotspot.hinted(hand.draft.hint() == [choice] && !selected));
        if touch.pointed {
            shown = Some(choice);
        }
        if touch.clicked {
            hand.draft.set(vec![choice]);
        }
    }
    if let Some(route) = shown.and_then(route_of) {
        map.line(&route.spaces, 0.0, 0.12, GOLD);
        map.arrow(&route.spaces, 0.0, 0.22, GOLD);
    }
    let ask = text!("cloister-ask-route", guard = style::guard_name(guard));
    let summary = hand.draft.picked().first().map_or(ask, |choice| scene.game().label(choice));
    hand.confirm_draft(summary, text!("cloister-take-route"));
}

/// Shows how far each die would let its guard hear a runner, and offers the blessing's uses.
pub(super) fn dice(map: Map<'_>, hand: &mut Hand<'_, '_>) {
    let (scene, game) = (hand.scene, hand.scene.game());
    if hand.draft.picked().is_empty() {
        hand.draft.set(vec![Choice::Keep]);
    }
    for guard in Guard::BOTH {
        let patrol = game.guards()[guard];
        let raised = u8::from(hand.draft.picked() == [Choice::Raise(guard)]);
        let near = |&space: &Space| {
            patrol.dice.is_some_and(|dice| map.convent.steps(patrol.at, space) <= dice.pips + raised)
        };
        floor::outline(
            map,
            Space::all().filter(near).collect::<Spaces>(),
            Stroke::new(2.0, style::colour_of(guard)),
        );
    }
    scene.tip(text!("cloister-tip-listen"), hand.bar);

    let options = hand.draft.options_after(&[]);
    for (&choice, place) in options.iter().zip(hand.places(options.len())) {
        let icon = match choice {
            Choice::Reroll(_) => style::blessing_icon(Blessing::Reroll),
            Choice::Raise(_) => style::blessing_icon(Blessing::Nudge),
            _ => style::EAR,
        };
        let card = match choice {
            Choice::Reroll(guard) | Choice::Raise(guard) => {
                CardWidget::new(scene.say(&style::guard_name(guard)), icon)
                    .text(scene.say(&game.label(&choice)))
            }
            _ => style::plain_card(scene, "cloister-card-keep", icon),
        };
        let (selected, hinted) = (hand.draft.picked() == [choice], hand.draft.hint() == [choice]);
        if hand.card(&card, place, |card| card.legal(true).selected(selected).hinted(hinted && !selected)) {
            hand.draft.set(vec![choice]);
        }
    }
    let summary = match hand.draft.picked() {
        [Choice::Keep] | [] => text!("cloister-ask-dice"),
        [choice, ..] => game.label(choice),
    };
    hand.confirm_draft(summary, text!("cloister-card-listen"));
}
