//! The icon and the colour of each thing, and the cards made from them.

use super::Scene;
use crate::panel::{Chip, Panel};
use crate::widgets::theme::{PARCHMENT, rgb};
use crate::widgets::{CardWidget, Glyph, Icon, Pawn, TextLabel, icon, icons};
use egui::{Align2, Color32, Painter, Pos2, vec2};
use waxseal_engine::games::portal::{Colour, Deck, Event, Goods, Modification, Part, Piece, Resource, Role};
use waxseal_engine::{Face, Game, Text, text};

pub const ANVIL: Icon = icon!("portal/anvil");
pub const BOOTS: Icon = icon!("portal/boots");
pub const CART: Icon = icon!("portal/cart");
pub const DRAW: Icon = icon!("portal/draw");
pub const HALO: Icon = icon!("portal/halo");
pub const HAMMER: Icon = icon!("portal/hammer");
pub const MADMAN: Icon = icon!("portal/madman");
pub const MOON: Icon = icon!("portal/moon");
pub const PLAGUE: Icon = icon!("portal/plague");
pub const PORTAL: Icon = icon!("portal/portal");
pub const REVENANT: Icon = icon!("portal/revenant");
pub const ROAD: Icon = icon!("portal/road");
pub const SHIELD: Icon = icon!("portal/shield");
pub const SPANNER: Icon = icon!("portal/spanner");
pub const THIEF: Icon = icon!("portal/thief");
pub const TOMBSTONE: Icon = icon!("portal/tombstone");
pub const WALL: Icon = icon!("portal/wall");

/// The colour of the Portal and its parts.
pub const ARCANE: Color32 = rgb(0xB9A2FF);
/// The Saviour's colour.
pub const BLESSED: Color32 = rgb(0xBFE9FF);
/// The Plague's colour.
pub const SICK: Color32 = rgb(0xA5C93F);

/// The width of a sheet of players in the window, and of one player on it.
pub const SHEET: f32 = 690.0;
pub const TILE: f32 = 330.0;

/// The picture that content names for a card.
pub fn picture(name: &str) -> Option<Icon> {
    Some(match name {
        "bell" => icons::BELL,
        "boots" => BOOTS,
        "anvil" => ANVIL,
        "gift" => icon!("portal/gift"),
        "scales" => icon!("portal/scales"),
        "thief" => THIEF,
        "cart" => CART,
        "plans" => icon!("portal/plans"),
        "spanner" => SPANNER,
        "wall" => WALL,
        "pick" => icon!("portal/pick"),
        "crack" => icon!("portal/crack"),
        "lantern" => icon!("portal/lantern"),
        "shield" => SHIELD,
        "herbs" => icon!("portal/herbs"),
        "wings" => icon!("portal/wings"),
        "dagger" => icon!("portal/dagger"),
        "mask" => icon!("portal/mask"),
        "cough" => icon!("portal/cough"),
        "mould" => icon!("portal/mould"),
        "rat" => icon!("portal/rat"),
        "skull" => icon!("portal/skull"),
        "rain" => icon!("portal/rain"),
        "wheat" => icon!("portal/wheat"),
        "locust" => icon!("portal/locust"),
        "fog" => icon!("portal/fog"),
        "wind" => icon!("portal/wind"),
        "rocks" => icon!("portal/rocks"),
        "moon" => MOON,
        "altar" => icon!("portal/altar"),
        "coins" => icon!("portal/coins"),
        "laurel" => icon!("portal/laurel"),
        "hands" => icon!("portal/hands"),
        "quake" => icon!("portal/quake"),
        "lightning" => icon!("portal/lightning"),
        "fire" => icon!("portal/fire"),
        "tornado" => icon!("portal/tornado"),
        _ => return None,
    })
}

pub fn resource(resource: Resource) -> (Icon, Color32) {
    match resource {
        Resource::Stone => (icon!("portal/stone"), rgb(0xDCCFB4)),
        Resource::Iron => (icon!("portal/iron"), rgb(0x8FB1D6)),
        Resource::Ember => (icon!("portal/ember"), rgb(0xFF9552)),
        Resource::Crystal => (icon!("portal/crystal"), rgb(0xE9A6F2)),
    }
}

pub fn piece(piece: Piece) -> Icon {
    match piece {
        Piece::Workshop(Modification::Warehouse) => icon!("portal/barn"),
        Piece::Workshop(Modification::Teleport) => icon!("portal/teleport"),
        Piece::Workshop(Modification::Sun) => icon!("portal/sun"),
        Piece::Workshop(Modification::Cannon) => icon!("portal/cannon"),
        Piece::Workshop(Modification::Bomb) => icon!("portal/bomb"),
        Piece::Portal(Part::Keystone) => icon!("portal/keystone"),
        Piece::Portal(Part::Chain) => icon!("portal/chain"),
        Piece::Portal(Part::Beacon) => icon!("portal/beacon"),
        Piece::Portal(Part::Lens) => icon!("portal/lens"),
    }
}

pub fn piece_colour(piece: Piece) -> Color32 {
    if matches!(piece, Piece::Portal(_)) { ARCANE } else { PARCHMENT }
}

pub fn pawn(colour: Colour) -> Pawn {
    match colour {
        Colour::White => Pawn::White,
        Colour::Red => Pawn::Red,
        Colour::Sky => Pawn::Sky,
        Colour::Green => Pawn::Green,
        Colour::Yellow => Pawn::Yellow,
        Colour::Blue => Pawn::Blue,
        Colour::Pink => Pawn::Pink,
    }
}

pub fn deck(deck: Deck) -> Color32 {
    match deck {
        Deck::Blue => rgb(0x2C5286),
        Deck::Grey => rgb(0x565963),
        Deck::Red => rgb(0x8C2B26),
    }
}

pub fn card_icon(scene: &Scene<'_>, face: Face) -> Icon {
    picture(&scene.game().rules().design(face).icon).unwrap_or(icons::STAR)
}

pub fn card(scene: &Scene<'_>, face: Face) -> CardWidget {
    let rules = scene.game().rules();
    let (design, pile) = (rules.design(face), rules.deck_of(face).unwrap_or(Deck::Blue));
    let effect = design.effect.sentence();
    let sentence = if design.binding { text!("portal-view-binding", effect = effect) } else { effect };
    let sentence = if design.once { text!("portal-view-once", effect = sentence) } else { sentence };
    let mark = if design.saviour { scene.say(&text!("portal-view-saviour-mark")) } else { String::new() };
    let colour = if design.binding { rgb(0x3A2F63) } else { deck(pile) };
    CardWidget::new(scene.say(&design.name.text()), card_icon(scene, face))
        .text(scene.say(&sentence))
        .colour(colour)
        .corner(mark)
}

/// What a part is made of, or what a workshop modification does.
pub fn blueprint_text(scene: &Scene<'_>, of: Piece) -> Text {
    match of {
        Piece::Portal(part) => text!("portal-view-recipe", goods = scene.game().recipe(part).name()),
        Piece::Workshop(_) => scene.game().purpose(of),
    }
}

/// A card for something that can be built, with its price in the corner.
pub fn blueprint(scene: &Scene<'_>, of: Piece) -> CardWidget {
    CardWidget::new(scene.say(&of.name()), piece(of))
        .text(scene.say(&blueprint_text(scene, of)))
        .colour(if matches!(of, Piece::Portal(_)) { CardWidget::PLUM } else { rgb(0x6B4A2B) })
        .corner(scene.game().cost(of).to_string())
}

pub fn role(role: Role) -> (Icon, Color32) {
    if role == Role::Madman { (MADMAN, rgb(0x7A1F2B)) } else { (REVENANT, rgb(0x235C55)) }
}

pub fn role_card(scene: &Scene<'_>, of: Role) -> CardWidget {
    let (icon, colour) = role(of);
    let aim = match scene.game().toll() {
        Some(toll) => text!("portal-view-aim-toll", mad = of == Role::Madman, toll = toll),
        None => text!("portal-view-aim", mad = of == Role::Madman),
    };
    CardWidget::new(scene.say(&of.name()), icon).colour(colour).text(scene.say(&aim))
}

/// A grey or a red card in miniature. One that does harm is red.
pub fn omen(scene: &Scene<'_>, face: Face) -> Glyph {
    let harms = scene.game().rules().design(face).effect.is_harmful();
    Glyph::token(card_icon(scene, face), if harms { rgb(0xE58A7C) } else { rgb(0xC9D6C3) })
}

/// The events' sentences, on a line each.
pub fn told(scene: &Scene<'_>, events: &[&Event]) -> String {
    scene.say_lines(events.iter().filter_map(|event| scene.game().tell(event)))
}

/// Adds each resource with its count.
pub fn amounts(row: &mut Panel<'_>, goods: Goods) {
    for (kind, count) in goods.kinds() {
        let (icon, colour) = resource(kind);
        row.chip(Chip::new(count.to_string()).glyph(Glyph::art(icon, colour)).colour(colour));
    }
}

/// Draws each resource with its count, in a row from `left`. The icons are `size` points high.
pub fn goods(painter: &Painter, left: Pos2, size: f32, goods: Goods) {
    for (at, (kind, count)) in goods.kinds().enumerate() {
        let (icon, colour) = resource(kind);
        let centre = left + vec2(size * (0.5 + GOODS_PITCH * at as f32), 0.0);
        icon.paint_at(painter, centre, size, colour);
        let number =
            TextLabel::strong(count.to_string(), size.round()).colour(colour).align(Align2::LEFT_CENTER);
        number.at(painter, centre + vec2(size * 0.54, 0.0));
    }
}

/// The distance between the icons of [`goods`], as a multiple of their size.
pub const GOODS_PITCH: f32 = 1.7;
