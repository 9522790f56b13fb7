//! The final scores: each role, and each score term by term.

use super::{Scene, roster, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{BAD, GOLD, GOOD, RAISED, rgb};
use crate::widgets::{Glyph, Hotspot, icons};
use waxseal_engine::games::portal::Role;
use waxseal_engine::{Seat, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>) {
    let Some(madman) = scene.game().madman() else { return };
    stage.sheet(Group::column().keyed("portal-scores").width(style::SHEET), None, |sheet| {
        sheet.line(Line::title(scene.say(&text!("portal-unveiled", madman = madman))).centred());
        sheet.group(Group::shelf().centred(), |shelf| {
            for seat in madman.clockwise(scene.game().players().len()) {
                let ground = if seat == madman { rgb(0x4A2230) } else { RAISED };
                shelf.group(Group::column().tinted(ground).width(style::TILE), |tile| {
                    score(tile, scene, seat, madman)
                });
            }
        });
    });
}

fn score(tile: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, madman: Seat) {
    let game = scene.game();
    let role = if seat == madman { Role::Madman } else { Role::Revenant };
    let part =
        scene.say(&text!("portal-view-part", role = role.name(), saviour = game.saviour() == Some(seat)));
    let points = scene.say(&text!("portal-view-points", points = game.points(seat, madman)));
    tile.row(|row| {
        row.group(Group::row().grow(), |row| {
            row.chip(roster::name(scene, seat).detail(format!("{part} · {points}")))
        });
        if scene.has_won(seat) {
            let hotspot =
                Hotspot::captioned(("portal-won", seat), scene.say(&text!("outcome-winner", name = seat)));
            row.active_chip(Chip::of([Glyph::art(icons::CROWN, GOLD)]), hotspot);
        }
    });
    let mut terms = Line::note("");
    for term in game.score(seat, madman) {
        let points = format!("\u{a0}{:+}   ", term.points).replace('-', "−");
        terms =
            terms.then(scene.say(&term.reason)).then(points).colour(if term.points < 0 { BAD } else { GOOD });
    }
    tile.line(terms);
}
