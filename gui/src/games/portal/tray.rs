//! The buttons for the actions that need no card or cell.

use super::chooser::{Chooser, Spot, Verb};
use super::{Scene, style};
use crate::board::Stage;
use crate::panel::Group;
use crate::widgets::{Button, Icon, icons};
use waxseal_engine::games::portal::{Choice, Piece, Target};
use waxseal_engine::{Text, text};

/// The most buttons that keep their words. Beyond that, the rarer actions show only their icons.
const WORDY: usize = 7;

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let mut spots: Vec<Spot> = chooser
        .spots()
        .filter(|spot| matches!(spot, Spot::Verb(_) | Spot::Kind(_) | Spot::Button(_)))
        .collect();
    // In a workshop, Build is shown even while it is disabled, and its tooltip says why.
    let in_workshop = scene.me().is_some_and(|me| scene.game().shop_of(me.seat).is_some());
    if in_workshop
        && spots.contains(&Spot::Button(Choice::EndTurn))
        && !spots.contains(&Spot::Verb(Verb::Build))
    {
        spots.push(Spot::Verb(Verb::Build));
    }
    spots.sort_by_key(|&spot| rank(spot));

    stage.actions(Group::row().centred(), |row| {
        for &spot in &spots {
            let is_terse = spots.len() > WORDY
                && !matches!(spot, Spot::Verb(Verb::Produce | Verb::Build) | Spot::Button(Choice::EndTurn));
            let touched = row.button(button(scene, chooser, spot, is_terse));
            chooser.press(spot, touched.clicked);
            let can_move = chooser.has(|choice| matches!(choice, Choice::Move(_)));
            match spot {
                Spot::Verb(Verb::Produce) if !can_move => scene.tip(text!("portal-tip-produce"), touched.key),
                Spot::Verb(Verb::Build) if chooser.is_legal(spot) => {
                    scene.tip(text!("portal-tip-build"), touched.key)
                }
                Spot::Button(Choice::EndTurn) if scene.me().map(|me| me.seat) == scene.game().saviour() => {
                    scene.tip(text!("portal-tip-saviour"), row.key())
                }
                _ => {}
            }
        }
    });
}

/// Sorts the buttons in the order of a turn.
fn rank(spot: Spot) -> u8 {
    match spot {
        Spot::Verb(verb) => verb as u8,
        Spot::Button(Choice::EndTurn) => u8::MAX,
        _ => 100,
    }
}

fn button(scene: &Scene<'_>, chooser: &Chooser<'_>, spot: Spot, is_terse: bool) -> Button {
    let (icon, label) = face(scene, spot);
    let choice = chooser.choice_at(spot);
    let name = choice.map_or_else(|| label.clone(), |choice| scene.label(&choice));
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
    match icon {
        Some(icon) if is_terse => button.only_icon(icon),
        Some(icon) => button.icon(icon),
        None => button,
    }
}

/// A button's icon and label.
fn face(scene: &Scene<'_>, spot: Spot) -> (Option<Icon>, Text) {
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
        Spot::Verb(Verb::Shoot) => (icons::WARNING, text!("portal-view-shoot")),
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
        Spot::Kind(resource) => (style::resource(resource).0, resource.name()),
        Spot::Button(Choice::Aim(Target::Exchange { give, take })) => {
            (style::resource(take).0, text!("portal-view-swap", give = give.name(), take = take.name()))
        }
        Spot::Button(Choice::Activate(Target::Delivery { workshop, resource })) => {
            (style::resource(resource).0, scene.game().cargo(workshop, resource).name())
        }
        Spot::Button(Choice::Aim(Target::Trade { give: Some(give), take: Some(take), .. })) => {
            return (None, text!("portal-view-swap", give = give.name(), take = take.name()));
        }
        Spot::Button(Choice::Aim(
            Target::Trade { give: Some(resource), .. }
            | Target::Trade { take: Some(resource), .. }
            | Target::Stock { resource, .. },
        )) => (style::resource(resource).0, resource.name()),
        Spot::Button(choice) => return (None, scene.label(&choice)),
        _ => return (None, Text::plain("")),
    };
    (Some(icon), label)
}
