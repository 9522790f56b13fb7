//! The row under the map: the resources in hand, and buttons for the actions that need no card or cell.

use super::trail::{Chooser, Spot, Verb};
use super::{GAP, Scene, hand, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::MUTED;
use crate::widgets::{Button, Hotspot, Icon, TextLabel, icons};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::portal::{Choice, Goods, Piece, Target};
use waxseal_engine::{Text, text};

pub fn show(ui: &Ui, mut room: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    resources(ui, room.cut_left(190.0, GAP), scene);
    let mut spots: Vec<Spot> =
        chooser.spots().filter(|spot| matches!(spot, Spot::Verb(_) | Spot::Button(_))).collect();
    // In a workshop, Build is shown even while it is disabled, and its tooltip says why.
    let in_workshop = scene.me().is_some_and(|me| scene.game().shop_of(me.seat).is_some());
    if in_workshop
        && spots.contains(&Spot::Button(Choice::EndTurn))
        && !spots.contains(&Spot::Verb(Verb::Build))
    {
        spots.push(Spot::Verb(Verb::Build));
    }
    spots.sort_by_key(|&spot| rank(spot));

    let buttons: Vec<Button> = spots.iter().map(|&spot| button(scene, chooser, spot)).collect();
    let wanted: f32 = buttons.iter().map(|button| button.width(ui)).sum();
    let squeeze = ((room.width() - GAP * (buttons.len() as f32 - 1.0)) / wanted).min(1.0);
    for (spot, mut button) in spots.into_iter().zip(buttons) {
        let width = button.width(ui) * squeeze;
        if let (Some(icon), ..0.8) = (face(scene, chooser, spot).0, squeeze) {
            button = button.only_icon(icon);
        }
        let place = if spot == Spot::Button(Choice::EndTurn) {
            room.cut_right(width, GAP)
        } else {
            room.cut_left(width, GAP)
        };
        chooser.press(spot, button.at(ui, place).clicked());
    }
}

fn resources(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let (game, seat) = (scene.game(), hand::holder(scene));
    let goods = game.players()[seat].goods;
    paint::panel(ui.painter(), rect);
    let mut room = rect.shrink2(vec2(8.0, 0.0));
    scene.pawn(seat).mark(ui.painter(), room.cut_left(18.0, 6.0).center(), 18.0);
    let (count, limit) = (goods.total(), game.hand_limit(seat));
    TextLabel::plain(format!("{count}/{limit}"), 13.0)
        .colour(MUTED)
        .fit(ui.painter(), room.cut_right(24.0, 0.0));
    style::goods(ui.painter(), room.left_center(), 18.0, goods);
    let label = scene.say(&text!("portal-view-goods", seat = seat, goods = goods.name()));
    let help = scene.say(&text!("portal-view-goods-help", limit = limit, cells = game.pace(seat)));
    Hotspot::new("goods", label).explain(help).focusable().show(ui, rect);
}

/// Sorts the buttons in the order of a turn.
fn rank(spot: Spot) -> u8 {
    match spot {
        Spot::Verb(verb) => verb as u8,
        Spot::Button(Choice::EndTurn) => u8::MAX,
        _ => 100,
    }
}

fn button(scene: &Scene<'_>, chooser: &Chooser<'_>, spot: Spot) -> Button {
    let (icon, label) = face(scene, chooser, spot);
    let choice = chooser.choice_at(spot);
    let name = choice.map_or_else(|| label.clone(), |choice| chooser.caption(choice));
    let explanation = match (choice, spot) {
        (Some(choice), _) => chooser.summary(choice),
        (None, _) if !chooser.is_legal(spot) => Piece::all()
            .last()
            .map(|piece| chooser.objection(Choice::Build { piece, carry: false }))
            .unwrap_or_default(),
        _ => String::new(),
    };
    let button = Button::action(scene.say(&label))
        .named(scene.say(&name))
        .key(format!("{spot:?}"))
        .explain(explanation);
    let button = button.enabled(chooser.is_legal(spot)).selected(chooser.trail().contains(&spot));
    let button = button.hinted(chooser.is_hinted(spot));
    if let Some(icon) = icon { button.icon(icon) } else { button }
}

/// A button's icon and label.
fn face(scene: &Scene<'_>, chooser: &Chooser<'_>, spot: Spot) -> (Option<Icon>, Text) {
    let plain = |resource, count: u8| (Some(style::resource(resource).0), Text::plain(count.to_string()));
    let (icon, label) = match spot {
        Spot::Verb(Verb::Produce) => (icons::DICE, text!("portal-view-produce")),
        Spot::Verb(Verb::Take) => (style::THIEF, text!("portal-view-take")),
        Spot::Verb(Verb::Store) => (style::CART, text!("portal-view-put")),
        Spot::Verb(Verb::Build) => (style::HAMMER, text!("portal-view-build")),
        Spot::Verb(Verb::Activate) => {
            let game = scene.game();
            let installed = game.turn().and_then(|turn| game.workshop(game.shop_of(turn.seat)?).modification);
            (installed.map(Piece::Workshop).map_or(style::ANVIL, style::piece), text!("portal-view-activate"))
        }
        Spot::Verb(Verb::Gaze) => (icons::EYE, text!("portal-view-gaze")),
        Spot::Verb(Verb::Road) => (style::ROAD, text!("portal-view-road")),
        Spot::Button(Choice::EndTurn) => (icons::HOURGLASS, text!("portal-view-end")),
        Spot::Button(Choice::Leave) => (style::PORTAL, text!("portal-view-leave")),
        Spot::Button(Choice::Repair(_)) => (style::SPANNER, text!("portal-view-repair")),
        Spot::Button(Choice::Install) => (style::ANVIL, text!("portal-view-install")),
        Spot::Button(Choice::PickUp(piece)) => (style::piece(piece), text!("portal-view-pick-up")),
        Spot::Button(Choice::DrawBlue) => (style::DRAW, text!("portal-view-draw-blue")),
        Spot::Button(Choice::DrawGrey) => (icons::PLUS, text!("portal-view-draw-grey")),
        Spot::Button(Choice::Revalue) => (icons::UNDO, text!("portal-view-revalue")),
        Spot::Button(Choice::Take { resource, count } | Choice::Store { resource, count }) => {
            let is_crowded = chooser.spots().filter(|spot| matches!(spot, Spot::Button(_))).count() > 6;
            return if is_crowded {
                plain(resource, count)
            } else {
                (plain(resource, count).0, Goods::of(resource, count).name())
            };
        }
        Spot::Button(Choice::Aim(Target::Trade { give: Some(give), take: Some(take), .. })) => {
            return (None, text!("portal-view-swap", give = give.name(), take = take.name()));
        }
        Spot::Button(Choice::Aim(
            Target::Trade { give: Some(resource), .. }
            | Target::Trade { take: Some(resource), .. }
            | Target::Stock { resource, .. },
        )) => (style::resource(resource).0, resource.name()),
        Spot::Button(choice) => return (None, chooser.caption(choice)),
        _ => return (None, Text::plain("")),
    };
    (Some(icon), label)
}
