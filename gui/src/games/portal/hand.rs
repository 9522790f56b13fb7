//! A player's role and cards. The deck that is in use shows as cards, and the other as names, so that the
//! cards stay wide enough to read.

use super::chooser::{Chooser, Spot};
use super::{Scene, night, roster, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::PARCHMENT;
use crate::widgets::{Glyph, Hotspot};
use waxseal_engine::games::portal::{Choice, Deck, Fate, Role};
use waxseal_engine::{Face, Game, Handle, Seat, text};

/// The most cards beside which the role shows as a card too.
const ROOMY: usize = 4;

/// The seat whose hand is shown: the viewer's own, or in an open replay the one whose turn it is.
pub fn holder(scene: &Scene<'_>) -> Option<Seat> {
    let game = scene.game();
    let active = || game.turn().map(|turn| turn.seat).or(game.saviour()).unwrap_or(Seat(0));
    match scene.me() {
        _ if game.ending().is_some() => None,
        Some(me) => Some(me.seat),
        None => scene.is_open().then(active),
    }
}

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let Some(seat) = holder(scene) else { return };
    let (game, player) = (scene.game(), &scene.game().players()[seat]);
    let is_dusk =
        game.turn().is_none() && game.ballot().is_none() && !night::is_on(scene) && game.round() > 1;
    let (cards, names) = match is_dusk || player.fate == Fate::Dead {
        true => (&player.grey, &player.blue),
        false => (&player.blue, &player.grey),
    };
    let known = |cards: &[Handle]| -> Vec<(Handle, Face)> {
        cards.iter().filter_map(|&card| Some((card, scene.face(card)?))).collect()
    };
    let role = roster::role(scene, seat).map(|role| (role, style::role_card(scene, role)));
    stage.hand(Group::row(), |row| {
        row.shelf(|shelf| {
            if let (Some((_, card)), ..=ROOMY) = (&role, cards.len()) {
                shelf.card(card.clone(), card.hotspot("portal-role"));
            }
            for (handle, face) in known(cards) {
                let is_set_aside = game.saviour() == Some(seat) && player.blue.contains(&handle);
                let card = style::card(scene, face).dimmed(is_set_aside && !game.has_extra_blue(seat));
                let hotspot = hotspot(scene, chooser, card.hotspot(("portal-card", handle.0)), handle, face);
                chooser.press(Spot::Card(handle), shelf.card(card, hotspot).clicked);
            }
        });
        row.group(Group::wrap().grow().width(124.0), |wrap| {
            if scene.me().is_none() {
                wrap.chip(Chip::new(scene.name(seat)).glyph(scene.pawn(seat)));
            }
            if let Some((role, card)) = role.as_ref().filter(|_| cards.len() > ROOMY) {
                let (icon, colour) = style::role(*role);
                let chip = Chip::new(scene.say(&role.name())).glyph(Glyph::art(icon, PARCHMENT)).fill(colour);
                wrap.active_chip(chip, card.hotspot("portal-role"));
            }
            for (handle, face) in known(names) {
                name(wrap, scene, chooser, handle, face);
            }
            if !player.is_playing() {
                let fate = text!("portal-view-out", dead = player.fate == Fate::Dead);
                let plays_on = game.lays_cards(seat);
                wrap.line(Line::story(scene.say(&if plays_on {
                    text!("portal-view-restless")
                } else {
                    fate
                })));
            }
        });
        if scene.me().is_some() {
            tips(row, scene, chooser, seat, role.map(|(role, _)| role));
        }
    });
}

fn name(wrap: &mut Panel<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>, handle: Handle, face: Face) {
    let (game, card) = (scene.game(), style::card(scene, face));
    let colour = style::deck(game.rules().deck_of(face).unwrap_or(Deck::Grey));
    let chip = Chip::new(scene.say(&game.card_name(face)))
        .glyph(Glyph::art(style::card_icon(scene, face), PARCHMENT));
    wrap.active_chip(
        chip.fill(colour),
        hotspot(scene, chooser, card.hotspot(("portal-card-name", handle.0)), handle, face),
    );
}

fn hotspot(scene: &Scene<'_>, chooser: &Chooser<'_>, hotspot: Hotspot, card: Handle, face: Face) -> Hotspot {
    let (game, spot) = (scene.game(), Spot::Card(card));
    let is_laying = chooser.has(|choice| matches!(choice, Choice::Lay(_)));
    let why_not = match game.rules().deck_of(face) {
        Some(Deck::Grey) if is_laying => chooser.objection(Choice::Lay(card)),
        Some(Deck::Grey) => scene.say(&text!("portal-view-grey-later")),
        _ if chooser.has(|choice| choice == Choice::EndTurn)
            || game.turn().is_some() && chooser.has(|choice| matches!(choice, Choice::Discard(_))) =>
        {
            chooser.objection(Choice::Play { card, face })
        }
        _ if chooser.has(|choice| matches!(choice, Choice::Discard(_))) => {
            chooser.objection(Choice::Discard(card))
        }
        _ => scene.say(&text!("portal-view-blue-later")),
    };
    // A card that can only be discarded still says why it cannot be played.
    let does = scene.say(&game.rules().design(face).effect.sentence());
    let about = if chooser.is_legal(spot) { format!("{does}\n{why_not}") } else { does };
    chooser.configure(hotspot.why_not(why_not), spot, about.trim())
}

fn tips(hand: &Panel<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>, seat: Seat, role: Option<Role>) {
    let game = scene.game();
    let can_move = chooser.has(|choice| matches!(choice, Choice::Move(_) | Choice::Produce(_)));
    let tips = [
        (role.is_some(), text!("portal-tip-role", mad = role == Some(Role::Madman))),
        (!can_move && chooser.has(|choice| matches!(choice, Choice::Discard(_))), text!("portal-tip-cards")),
        (chooser.has(|choice| matches!(choice, Choice::Lay(_))), text!("portal-tip-grey")),
        (game.is_watched(seat), text!("portal-tip-watched")),
        (game.players()[seat].fate == Fate::Dead && game.lays_cards(seat), text!("portal-tip-dead")),
    ];
    for (applies, tip) in tips {
        if applies {
            scene.tip(tip, hand.key());
        }
    }
}
