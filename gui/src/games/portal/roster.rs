//! What is known of each player, for the side panel and for their pawns.

use super::{Scene, style};
use crate::board::{Badge, PlayerLine};
use crate::widgets::Icon;
use crate::widgets::theme::{BAD, GOOD};
use waxseal_engine::games::portal::{Fate, Goods, Role};
use waxseal_engine::{Seat, text};

/// A player's role, if it may be shown.
fn role(scene: &Scene<'_>, seat: Seat) -> Option<Role> {
    let game = scene.game();
    let unveiled = game.madman().map(|madman| if madman == seat { Role::Madman } else { Role::Revenant });
    unveiled.or(game.players()[seat].role.and_then(|card| scene.face(card)).map(Role::on))
}

/// The figure on a player's pawn. A Madman sees his own as a Revenant, so that a passer-by learns nothing.
pub fn figure(scene: &Scene<'_>, seat: Seat) -> Icon {
    let is_own = scene.me().is_some_and(|me| me.seat == seat) && scene.game().madman().is_none();
    if role(scene, seat) == Some(Role::Madman) && !is_own { style::MADMAN } else { style::REVENANT }
}

pub fn line(scene: &Scene<'_>, seat: Seat) -> PlayerLine {
    let game = scene.game();
    let player = &game.players()[seat];
    let office = game.office().filter(|office| office.seat == seat);
    let mut badges = Vec::new();
    let mut badge = |icon, colour, count: String, meaning| {
        badges.push(Badge::new(icon, colour, count, scene.say(&meaning)))
    };
    if let Some(office) = office {
        badge(
            style::HALO,
            style::BLESSED,
            office.tokens.to_string(),
            text!("portal-view-office", tokens = office.tokens),
        );
    }
    for (resource, count) in player.goods.kinds() {
        let (icon, colour) = style::resource(resource);
        badge(icon, colour, count.to_string(), Goods::of(resource, count).name());
    }
    if let Some(load) = player.load {
        badge(
            style::piece(load),
            style::piece_colour(load),
            String::new(),
            text!("portal-view-carries", piece = load.name()),
        );
    }
    if player.warded && player.is_playing() {
        badge(style::SHIELD, GOOD, String::new(), text!("portal-view-warded"));
    }
    match player.fate {
        Fate::Dead => badge(style::TOMBSTONE, BAD, String::new(), text!("portal-view-dead")),
        Fate::Left => badge(style::PORTAL, style::ARCANE, String::new(), text!("portal-view-left")),
        Fate::Playing => {}
    }
    let part = match role(scene, seat) {
        Some(Role::Madman) if figure(scene, seat) == style::MADMAN => Some(Role::Madman.name()),
        _ if office.is_some() => Some(text!("portal-view-saviour")),
        known => known
            .filter(|&role| role == Role::Revenant && scene.me().is_none_or(|me| me.seat != seat))
            .map(Role::name),
    };
    PlayerLine {
        role: part.map(|part| scene.say(&part)).unwrap_or_default(),
        badges,
        out: !player.is_playing(),
    }
}
