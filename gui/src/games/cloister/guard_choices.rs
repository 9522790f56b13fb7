//! The guards' other decisions: the next route, and what to do with the hearing dice.

use super::hand::Hand;
use super::map::Map;
use super::{Draft, Scene, floor, style};
use crate::board::Stage;
use crate::widgets::theme::{GOLD, HINT, PARCHMENT};
use crate::widgets::{CardWidget, ConfirmBar};
use egui::Stroke;
use std::collections::BTreeSet;
use waxseal_engine::games::cloister::{Blessing, Choice, Guard, RouteId, Space, Spaces};
use waxseal_engine::{Game, text};

fn routes(choices: &[Choice]) -> impl Iterator<Item = RouteId> {
    choices.iter().filter_map(|choice| match *choice {
        Choice::Route(id) => Some(id),
        _ => None,
    })
}

/// Offers the route cards, and returns the one that is pointed at.
pub(super) fn route_cards(guard: Guard, hand: &mut Hand<'_, '_, '_>) -> Option<RouteId> {
    let (scene, convent, mut pointed) = (hand.scene, hand.scene.game().convent(), None);
    for id in routes(&hand.draft.options_after(&[])) {
        let (Some(route), choice) = (convent.route(id), Choice::Route(id)) else { continue };
        let text = text!(
            "cloister-card-route",
            room = &convent.room_of(route.end()).name,
            steps = route.spaces.len() - 1
        );
        let card = CardWidget::new(scene.say(&route.name.text()), style::ROUTE).text(scene.say(&text));
        let (selected, hinted) = (hand.draft.picked() == [choice], hand.draft.hint() == [choice]);
        let touched = hand
            .card((guard, id), card, |card| card.legal(true).selected(selected).hinted(hinted && !selected));
        hand.anchors.card = Some(hand.row.key());
        if touched.pointed {
            pointed = Some(id);
        }
        if touched.clicked {
            hand.draft.set(vec![choice]);
        }
    }
    pointed
}

/// Draws each route on offer faintly, and then the hint's, and the one that is pointed at or selected.
pub(super) fn paint_routes(map: Map<'_>, draft: &Draft<'_>, pointed: Option<RouteId>) {
    let options = draft.options_after(&[]);
    let offered = routes(&options).filter_map(|id| map.convent.route(id));
    for stretch in each_step_once(offered.map(|route| &route.spaces[..])) {
        map.dots(stretch, 0.0, 0.035, PARCHMENT.gamma_multiply(0.7));
    }
    for (id, colour) in
        [(routes(draft.hint()).next(), HINT), (pointed.or(routes(draft.picked()).next()), GOLD)]
    {
        if let Some(route) = id.and_then(|id| map.convent.route(id)) {
            map.line(&route.spaces, 0.0, 0.14, colour);
            map.arrow(&route.spaces, 0.0, 0.26, colour);
        }
    }
}

/// The stretches of each path that no earlier path takes in either direction. However many routes are on offer, the
/// board then has no more dots than its own ways can hold.
fn each_step_once<'a>(paths: impl Iterator<Item = &'a [Space]>) -> Vec<&'a [Space]> {
    let (mut taken, mut stretches) = (BTreeSet::new(), Vec::new());
    for path in paths {
        let is_new = |&from: &Space, &to: &Space| taken.insert((from.min(to), from.max(to)));
        stretches.extend(path.chunk_by(is_new).filter(|stretch| stretch.len() > 1));
    }
    stretches
}

/// Offers to keep the dice, and the uses of the guards' blessing.
pub(super) fn dice_cards(hand: &mut Hand<'_, '_, '_>) {
    let scene = hand.scene;
    if hand.draft.picked().is_empty() {
        hand.draft.set(vec![Choice::Keep]);
    }
    for (at, choice) in hand.draft.options_after(&[]).into_iter().enumerate() {
        let blessed = |guard, blessing| {
            let card = CardWidget::new(scene.say(&style::guard_name(guard)), style::blessing_icon(blessing));
            card.text(scene.say(&scene.game().label(&choice)))
        };
        let card = match choice {
            Choice::Reroll(guard) => blessed(guard, Blessing::Reroll),
            Choice::Raise(guard) => blessed(guard, Blessing::Nudge),
            _ => style::plain_card(scene, "cloister-card-keep", style::EAR),
        };
        let (selected, hinted) = (hand.draft.picked() == [choice], hand.draft.hint() == [choice]);
        let touched = hand
            .card(("dice", at), card, |card| card.legal(true).selected(selected).hinted(hinted && !selected));
        hand.anchors.card = Some(touched.key);
        if touched.clicked {
            hand.draft.set(vec![choice]);
        }
    }
}

/// Outlines how far each die would let its guard hear a runner.
pub(super) fn paint_earshot(map: Map<'_>, scene: &Scene<'_>, draft: &Draft<'_>) {
    for guard in Guard::BOTH {
        let patrol = scene.game().guards()[guard];
        let raised = u8::from(draft.picked() == [Choice::Raise(guard)]);
        let near = |&space: &Space| {
            patrol.dice.is_some_and(|dice| map.convent.steps(patrol.at, space) <= dice.pips + raised)
        };
        let earshot: Spaces = Space::all().filter(near).collect();
        floor::outline(map, earshot, Stroke::new(2.0, style::colour_of(guard)));
    }
}

pub(super) fn confirm_dice(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let summary = match draft.picked() {
        [Choice::Keep] | [] => text!("cloister-ask-dice"),
        [choice, ..] => scene.game().label(choice),
    };
    draft.offer(stage, ConfirmBar::new(scene.say(&summary)).verb(scene.say(&text!("cloister-card-listen"))));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_several_routes_share_is_drawn_once() {
        let path =
            |numbers: &[u8]| numbers.iter().filter_map(|&number| Space::new(number)).collect::<Vec<_>>();
        let paths = [path(&[1, 2, 3, 4]), path(&[1, 2, 3, 4]), path(&[5, 3, 2, 6, 7])];
        let stretches = each_step_once(paths.iter().map(Vec::as_slice));
        assert_eq!(stretches, [path(&[1, 2, 3, 4]), path(&[5, 3]), path(&[2, 6, 7])]);
    }
}
