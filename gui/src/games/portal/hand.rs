//! The strip along the bottom: a role, blue cards and grey cards.

use super::trail::{Chooser, Spot};
use super::{Scene, roster, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::MUTED;
use crate::widgets::{CardWidget, Hotspot, TextLabel};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::portal::{Choice, Deck, Fate, Role};
use waxseal_engine::{Handle, Seat, text};

/// The seat whose hand is shown: the viewer's own, or else the one whose turn it is.
pub fn holder(scene: &Scene<'_>) -> Seat {
    let game = scene.game();
    scene.me().map(|me| me.seat).or(game.turn().map(|turn| turn.seat)).or(game.saviour()).unwrap_or(Seat(0))
}

pub fn show(ui: &Ui, mut room: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let (game, seat) = (scene.game(), holder(scene));
    let player = &game.players()[seat];
    room.min.y += 4.0;
    let place = room.cut_left(78.0, 10.0);
    match player.role.and_then(|card| scene.face(card)).map(Role::on) {
        Some(role) => {
            let card = style::role_card(scene, role);
            card.show(ui, place, card.hotspot("role"));
        }
        None => face_down(ui, place, CardWidget::PLUM, scene, ("role", 0)),
    }
    if player.fate != Fate::Playing {
        let words = scene.say(&text!("portal-view-out", dead = player.fate == Fate::Dead));
        TextLabel::serif(words, 19.0).colour(MUTED).put(ui, room);
        return;
    }

    let is_set_aside = game.saviour() == Some(seat);
    let cards: Vec<(Deck, Handle)> = [(Deck::Blue, &player.blue), (Deck::Grey, &player.grey)]
        .into_iter()
        .flat_map(|(deck, cards)| cards.iter().map(move |&card| (deck, card)))
        .collect();
    let room = room.with_max_x(room.left() + room.width().min(122.0 * cards.len() as f32));
    for (&(deck, handle), place) in
        cards.iter().zip(paint::row(room, cards.len(), vec2(116.0, room.height()), 6.0))
    {
        let Some(face) = scene.face(handle) else {
            face_down(ui, place, style::deck(deck), scene, ("card", handle.0));
            continue;
        };
        let (spot, card) = (Spot::Card(handle), style::card(scene, face));
        let why_not = match deck {
            _ if !chooser.has(|choice| {
                matches!(choice, Choice::EndTurn | Choice::Play { .. } | Choice::Discard(_))
            }) =>
            {
                String::new()
            }
            Deck::Blue => chooser.objection(Choice::Play { card: handle, face }),
            _ => scene.say(&text!("portal-view-grey-later")),
        };
        // A card that can only be discarded still says why it cannot be played.
        let does = scene.say(&game.rules().design(face).effect.sentence());
        let about = if chooser.is_legal(spot) { format!("{does}\n{why_not}") } else { does };
        let hotspot =
            chooser.configure(card.hotspot(("card", handle.0)).why_not(why_not), spot, about.trim());
        chooser.press(spot, card.show(ui, place, hotspot).clicked);
        if is_set_aside && deck == Deck::Blue {
            paint::dim(ui.painter(), place, 1.0);
        }
    }
}

/// Shows whose hand this is, and where he stands. It takes the corner while there is nothing to confirm.
pub fn owner(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let (game, seat, painter) = (scene.game(), holder(scene), ui.painter());
    let (pawn, player) = (scene.pawn(seat), &game.players()[seat]);
    paint::panel(painter, rect);
    let mut room = rect.shrink(12.0);
    pawn.piece(painter, room.cut_top(64.0, 4.0).center(), 54.0, Some(roster::figure(scene, seat)));
    TextLabel::strong(scene.name(seat), 16.0)
        .colour(pawn.text_colour())
        .fit(painter, room.cut_top(24.0, 0.0));
    if player.is_playing() {
        TextLabel::serif(scene.say(&text!("portal-view-place", place = game.place_name(player.cell))), 16.0)
            .colour(MUTED)
            .fit(painter, room);
    }
}

fn face_down(ui: &Ui, place: Rect, colour: egui::Color32, scene: &Scene<'_>, key: (&str, u32)) {
    CardWidget::back(ui.painter(), place, colour);
    Hotspot::new(key, scene.say(&text!("portal-view-hidden"))).show(ui, place);
}
