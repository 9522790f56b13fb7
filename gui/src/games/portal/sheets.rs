//! Sheets that lie over the foot of the map while a colour, a player, a building or a payment is picked.

use super::trail::{Chooser, Spot};
use super::{Scene, roster, style};
use crate::widgets::paint::{self, Cut, darker};
use crate::widgets::theme::{EDGE, GOLD, RAISED};
use crate::widgets::{Hotspot, Pawn, TextLabel, dialog};
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use waxseal_engine::games::portal::{Choice, Colour, Goods, Piece, Resource};
use waxseal_engine::{Game, Seat, Text, text};

/// Paints a titled sheet that blocks the pointer. Returns the area inside it.
pub fn sheet(ui: &Ui, frame: Rect, title: String) -> Rect {
    dialog::sheet(ui, frame);
    let mut room = frame.shrink2(vec2(10.0, 0.0)).with_max_y(frame.bottom() - 10.0);
    TextLabel::title(title, 17.0).colour(GOLD).put(ui, room.cut_top(32.0, 0.0));
    room
}

pub fn show(ui: &Ui, map: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let at_foot = |size: Vec2, title: Text| {
        let size = vec2(size.x.clamp(340.0, map.width() - 8.0), size.y);
        sheet(
            ui,
            Rect::from_center_size(map.center_bottom() - vec2(0.0, size.y / 2.0 + 4.0), size),
            scene.say(&title),
        )
    };
    let seats: Vec<Seat> =
        scene.game().players().seats().filter(|&seat| chooser.is_legal(Spot::Player(seat))).collect();
    let coins: Vec<Spot> = chooser.spots().filter(|spot| matches!(spot, Spot::Coins(..))).collect();
    if !seats.is_empty() {
        let title = match chooser.choice_at(Spot::Player(seats[0])) {
            Some(Choice::Vote(_)) => text!("portal-view-vote"),
            Some(Choice::Condemn(_)) => text!("portal-view-condemn"),
            _ => text!("portal-view-pick-player"),
        };
        players(ui, at_foot(vec2(20.0 + 122.0 * seats.len() as f32, 134.0), title), scene, chooser, &seats);
    } else if !coins.is_empty() {
        payment(
            ui,
            at_foot(vec2(40.0 + 46.0 * coins.len() as f32, 88.0), text!("portal-view-pay")),
            scene,
            chooser,
        );
    } else if chooser.has(|choice| matches!(choice, Choice::Colour(_))) {
        colours(ui, at_foot(vec2(700.0, 130.0), text!("portal-view-colour")), scene, chooser);
    } else if chooser.spots().any(|spot| matches!(spot, Spot::Piece(_))) {
        buildings(ui, at_foot(vec2(map.width(), 150.0), text!("portal-view-pick-piece")), scene, chooser);
    }
}

/// Draws a pawn on a tile, with its name below.
fn portrait(ui: &Ui, mut room: Rect, pawn: Pawn, figure: crate::widgets::Icon, name: &str) {
    ui.painter().rect(room, 7, RAISED, Stroke::new(1.0, EDGE), StrokeKind::Inside);
    pawn.piece(ui.painter(), room.cut_top(50.0, 0.0).center() + vec2(0.0, 2.0), 40.0, Some(figure));
    TextLabel::strong(name, 14.0).colour(pawn.text_colour()).fit(ui.painter(), room.shrink2(vec2(3.0, 1.0)));
}

fn players(ui: &Ui, room: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>, seats: &[Seat]) {
    for (&seat, place) in seats.iter().zip(paint::row(room, seats.len(), vec2(114.0, room.height()), 8.0)) {
        let (spot, name, player) = (Spot::Player(seat), scene.name(seat), &scene.game().players()[seat]);
        portrait(ui, place, scene.pawn(seat), roster::figure(scene, seat), &name);
        let about = text!(
            "portal-view-record",
            place = scene.game().place_name(player.cell),
            goods = player.goods.name(),
            parts = player.parts_built
        );
        let label = chooser
            .choice_at(spot)
            .map_or(text!("portal-do-aim", target = seat), |choice| scene.game().label(&choice));
        let hotspot = Hotspot::new(("portal-player", seat), scene.say(&label));
        chooser.press(spot, chooser.configure(hotspot, spot, &scene.say(&about)).show(ui, place).clicked);
    }
}

fn colours(ui: &Ui, room: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    for (colour, place) in Colour::ALL.into_iter().zip(paint::row(room, 7, room.size(), 8.0)) {
        let (spot, choice) = (Spot::Colour(colour), Choice::Colour(colour));
        portrait(ui, place, style::pawn(colour), style::REVENANT, &scene.say(&colour.name()));
        if !chooser.is_legal(spot) {
            paint::dim(ui.painter(), place, 1.0);
        }
        let hotspot = Hotspot::new(("portal-colour", colour as u8), scene.say(&scene.game().label(&choice)));
        chooser.press(
            spot,
            chooser.configure(hotspot.why_not(chooser.objection(choice)), spot, "").show(ui, place).clicked,
        );
    }
}

fn buildings(ui: &Ui, room: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    for (at, (piece, place)) in Piece::all().zip(paint::row(room, 9, room.size(), 6.0)).enumerate() {
        let (spot, card) = (Spot::Piece(piece), style::blueprint(scene, piece));
        let about = match piece {
            Piece::Portal(part) => {
                text!("portal-view-recipe", goods = scene.game().recipe(part).name())
            }
            Piece::Workshop(_) => scene.game().purpose(piece),
        };
        let hotspot = Hotspot::new(
            ("portal-piece", at),
            scene.say(&text!("portal-view-blueprint", piece = piece.name())),
        );
        let hotspot = hotspot.focusable().why_not(chooser.objection(Choice::Build { piece, carry: false }));
        chooser.press(
            spot,
            card.text("").show(ui, place, chooser.configure(hotspot, spot, &scene.say(&about))).clicked,
        );
        if !chooser.is_legal(spot) {
            paint::dim(ui.painter(), place, 1.0);
        }
    }
}

/// Shows a token for every resource that could be paid. A click selects that token and those before it.
fn payment(ui: &Ui, room: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let all = Resource::ALL.into_iter().flat_map(|kind| (1..=12).map(move |count| (kind, count)));
    let coins: Vec<_> = all.filter(|&(kind, count)| chooser.is_legal(Spot::Coins(kind, count))).collect();
    for (&(kind, count), place) in coins.iter().zip(paint::row(room, coins.len(), Vec2::splat(38.0), 8.0)) {
        let (spot, (icon, colour)) = (Spot::Coins(kind, count), style::resource(kind));
        let is_paid = chooser
            .trail()
            .iter()
            .any(|&paid| matches!(paid, Spot::Coins(other, most) if other == kind && most >= count));
        let place = Rect::from_center_size(place.center(), Vec2::splat(place.width()));
        paint::token(
            ui.painter(),
            place.center(),
            place.width(),
            icon,
            if is_paid { colour } else { darker(colour, 0.4) },
        );
        let label = scene.say(&text!("portal-view-coins", goods = Goods::of(kind, count).name()));
        let hotspot = chooser.configure(
            Hotspot::new(("portal-coins", kind as u8, count), &label).round(),
            spot,
            &label,
        );
        chooser.press(spot, hotspot.selected(is_paid).show(ui, place).clicked);
    }
}
