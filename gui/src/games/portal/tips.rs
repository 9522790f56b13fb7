//! The tips of a guided game.

use super::trail::Chooser;
use super::{Places, Scene};
use waxseal_engine::games::portal::{Choice, Role};
use waxseal_engine::text;

pub fn offer(scene: &Scene<'_>, chooser: &Chooser<'_>, places: &Places) {
    let Some(me) = scene.me() else { return };
    let game = scene.game();
    let can = |is_it: fn(Choice) -> bool| chooser.has(is_it);
    let can_move = can(|choice| matches!(choice, Choice::Move(_)));
    let has_cards = can(|choice| matches!(choice, Choice::Play { .. } | Choice::Discard(_)));
    let tips = [
        (
            me.secrets.role.is_some(),
            text!("portal-tip-role", mad = me.secrets.role == Some(Role::Madman)),
            places.hand,
        ),
        (can_move, text!("portal-tip-goal"), places.parts),
        (can_move, text!("portal-tip-move"), places.map),
        (
            !can_move && can(|choice| matches!(choice, Choice::Produce(_))),
            text!("portal-tip-produce"),
            places.tray,
        ),
        (!can_move && has_cards, text!("portal-tip-cards"), places.hand),
        (can(|choice| matches!(choice, Choice::Build { .. })), text!("portal-tip-build"), places.tray),
        (can(|choice| matches!(choice, Choice::Vote(_))), text!("portal-tip-vote"), places.map),
        (can_move && game.saviour() == Some(me.seat), text!("portal-tip-saviour"), places.tray),
        (can_move && game.saviour().is_some(), text!("portal-tip-reach"), places.map),
        (can(|choice| matches!(choice, Choice::Lay(_))), text!("portal-tip-grey"), places.hand),
        (can(|choice| matches!(choice, Choice::Cancel(_))), text!("portal-tip-cancel"), places.map),
        (game.plague() > 0, text!("portal-tip-plague"), places.plague),
        (game.is_open(), text!("portal-tip-leave"), places.map),
    ];
    for (applies, text, about) in tips {
        if applies {
            scene.tip(text, about);
        }
    }
}
