//! Sheets that lie over the map while a colour, a player, a building or some resources are picked.

use super::chooser::{Chooser, Spot, Verb};
use super::chronicle::Chronicle;
use super::{Scene, night, roster, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::paint::darker;
use crate::widgets::theme::RAISED;
use crate::widgets::{Glyph, Hotspot};
use waxseal_engine::games::portal::{Choice, Colour, Goods, Piece, Progress, Resource, STORE_LIMIT};
use waxseal_engine::{Game, Text, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>, chronicle: &Chronicle<'_>) {
    let offers = |is_it: fn(Spot) -> bool| chooser.spots().any(is_it);
    let mut sheet = |title: Text, add: &dyn Fn(&mut Panel<'_>)| {
        let group = Group::column().keyed(("portal-sheet", scene.play().steps().0, title.id().to_owned()));
        stage.sheet(group, Some(egui::Pos2::ZERO), |sheet| {
            sheet.line(Line::title(scene.say(&title)).centred());
            add(sheet);
        });
    };
    if chooser.has(|choice| matches!(choice, Choice::Condemn(_))) {
        sheet(text!("portal-view-condemn"), &|sheet| players(sheet, scene, chooser, chronicle));
    } else if offers(|spot| matches!(spot, Spot::Player(_))) {
        sheet(text!("portal-view-pick-player"), &|sheet| players(sheet, scene, chooser, chronicle));
    } else if offers(|spot| matches!(spot, Spot::Coins(..))) {
        let title = match chooser.trail().first() {
            Some(Spot::Verb(Verb::Take)) => "portal-view-pick-take",
            Some(Spot::Verb(Verb::Store)) => "portal-view-pick-store",
            _ => "portal-view-pay",
        };
        sheet(text!(title), &|sheet| coins(sheet, scene, chooser));
    } else if offers(|spot| matches!(spot, Spot::Colour(_))) {
        sheet(text!("portal-view-colour"), &|sheet| colours(sheet, scene, chooser));
    } else if offers(|spot| matches!(spot, Spot::Piece(_))) {
        sheet(text!("portal-view-pick-piece"), &|sheet| buildings(sheet, scene, chooser));
    } else if night::is_on(scene) && !offers(|spot| matches!(spot, Spot::Cell(_))) {
        night::compose(stage, scene, chooser);
    }
}

fn players(sheet: &mut Panel<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>, chronicle: &Chronicle<'_>) {
    let game = scene.game();
    if chooser.has(|choice| matches!(choice, Choice::Condemn(_))) {
        scene.tip(text!("portal-tip-condemn"), sheet.key());
    }
    sheet.group(Group::shelf().centred(), |shelf| {
        for seat in game.players().seats().filter(|&seat| chooser.is_legal(Spot::Player(seat))) {
            let spot = Spot::Player(seat);
            let label = chooser
                .choice_at(spot)
                .map_or(text!("portal-do-aim", target = seat), |choice| game.label(&choice));
            let hotspot =
                chooser.configure(Hotspot::new(("portal-player", seat), scene.say(&label)), spot, "");
            chooser.press(spot, roster::tile(shelf, scene, chronicle, seat, hotspot).clicked);
        }
    });
}

fn colours(sheet: &mut Panel<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    sheet.group(Group::shelf().centred(), |shelf| {
        for colour in Colour::ALL {
            let (spot, choice, pawn) = (Spot::Colour(colour), Choice::Colour(colour), style::pawn(colour));
            let hotspot =
                Hotspot::new(("portal-colour", colour as u8), scene.say(&scene.game().label(&choice)));
            let hotspot = chooser.configure(hotspot.why_not(chooser.objection(choice)), spot, "");
            let chip = Chip::new(scene.say(&colour.name()))
                .glyph(pawn)
                .colour(pawn.text_colour())
                .struck(!chooser.is_legal(spot));
            let tile = Group::row().tinted(RAISED).width(150.0).height(44.0);
            chooser.press(spot, shelf.active_group(tile, hotspot, |tile| tile.chip(chip)).clicked);
        }
    });
}

fn buildings(sheet: &mut Panel<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let game = scene.game();
    let is_wanted =
        |&piece: &Piece| !matches!(piece, Piece::Portal(part) if game.progress(part) != Progress::Wanted);
    sheet.group(Group::shelf().centred(), |shelf| {
        for piece in Piece::all().filter(is_wanted) {
            let (spot, label) = (Spot::Piece(piece), text!("portal-view-blueprint", piece = piece.name()));
            let hotspot =
                Hotspot::new(("portal-piece", style::piece(piece).name), scene.say(&label)).focusable();
            let hotspot = hotspot.why_not(chooser.objection(Choice::Build { piece, carry: false }));
            let hotspot = chooser.configure(hotspot, spot, &scene.say(&style::blueprint_text(scene, piece)));
            let card = style::blueprint(scene, piece).text("").dimmed(!chooser.is_legal(spot));
            chooser.press(spot, shelf.card(card, hotspot).clicked);
        }
    });
    if let Some(Choice::Build { piece, .. }) = chooser.chosen() {
        sheet.line(Line::body(scene.say(&game.purpose(piece))).centred());
    }
}

/// Shows a token for every resource that could be picked. A press selects that token and those before it.
fn coins(sheet: &mut Panel<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    for kind in Resource::ALL {
        sheet.group(Group::wrap().width(340.0), |wrap| {
            for count in (1..=STORE_LIMIT).filter(|&count| chooser.is_legal(Spot::Coins(kind, count))) {
                let (spot, (icon, colour)) = (Spot::Coins(kind, count), style::resource(kind));
                let is_picked = chooser.trail().iter().any(
                    |&picked| matches!(picked, Spot::Coins(other, most) if other == kind && most >= count),
                );
                let offer = text!("portal-view-coins", goods = Goods::of(kind, count).name());
                let label = scene.say(&chooser.choice_at(spot).map_or(offer, |choice| scene.label(&choice)));
                let hotspot =
                    chooser.configure(Hotspot::new(("portal-coins", kind as u8, count), label), spot, "");
                let token = Glyph::token(icon, if is_picked { colour } else { darker(colour, 0.3) });
                let touched = wrap.active_group(Group::row(), hotspot.selected(is_picked), |tile| {
                    tile.picture(token, egui::Vec2::splat(40.0), "");
                });
                chooser.press(spot, touched.clicked);
            }
        });
    }
}
