//! What stays in sight: the Plague's track, the dead, the Portal's parts and the resources in hand.

use super::style::{self, SICK};
use super::{Scene, hand, progress};
use crate::board::Stage;
use crate::panel::{Chip, Group, Panel};
use crate::widgets::theme::{BAD, MUTED};
use crate::widgets::{Glyph, Hotspot};
use waxseal_engine::games::portal::{Part, Progress};
use waxseal_engine::{Game, Seat, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>) {
    stage.status(Group::row().panel(), |row| {
        plague(row, scene);
        toll(row, scene);
        // A player's phone has no room for the parts, and the TV has no page of recipes.
        if !scene.is_remote() || scene.me().is_none() {
            row.group(Group::row().grow().centred(), |parts| {
                for part in Part::ALL {
                    part_sign(parts, scene, part);
                }
            });
        }
        if let Some(seat) = hand::holder(scene).filter(|&seat| scene.game().players()[seat].is_playing()) {
            goods(row, scene, seat);
        }
    });
}

fn plague(row: &mut Panel<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    let (height, track) = (game.plague(), game.plague_track());
    let title = scene.say(&text!("portal-view-plague", height = height, track = track));
    let is_near = height + game.nightly_spread() >= track;
    let chip = Chip::new(&title).glyph(Glyph::art(style::PLAGUE, SICK)).colour(is_near.then_some(BAD));
    let help = scene.say(&text!("portal-view-plague-help", steps = game.nightly_spread()));
    let hotspot = Hotspot::new("portal-plague", title).explain(help).focusable();
    let touched =
        row.active_chip(chip.meter(height.into(), track.into(), if is_near { BAD } else { SICK }), hotspot);
    if height > 0 && game.round() > 1 {
        scene.tip(text!("portal-tip-plague"), touched.key);
    }
}

fn toll(row: &mut Panel<'_>, scene: &Scene<'_>) {
    let (Some(toll), dead) = (scene.game().toll(), scene.game().dead().count()) else { return };
    let chip =
        Chip::new(dead.to_string()).glyph(Glyph::art(style::TOMBSTONE, if dead > 0 { BAD } else { MUTED }));
    let rule = text!("portal-view-toll", toll = toll);
    let hotspot = Hotspot::new("portal-toll", scene.say(&text!("portal-view-dead-count", count = dead)));
    let touched = row.active_chip(chip, hotspot.explain(scene.say(&rule)).focusable());
    if scene.game().plague() > 0 && scene.game().round() > 1 {
        scene.tip(rule, touched.key);
    }
}

fn goods(row: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat) {
    let (game, goods) = (scene.game(), scene.game().players()[seat].goods);
    let limit = game.hand_limit(seat);
    let label = scene.say(&text!("portal-view-goods", seat = seat, goods = goods.name()));
    let help = scene.say(&text!("portal-view-goods-help", limit = limit, cells = game.pace(seat)));
    row.active_group(Group::row(), Hotspot::new("portal-goods", label).explain(help).focusable(), |row| {
        row.chip(Chip::new(format!("{}/{limit}", goods.total())).glyph(scene.pawn(seat)).colour(MUTED));
        style::amounts(row, goods);
    });
}

fn part_sign(row: &mut Panel<'_>, scene: &Scene<'_>, part: Part) {
    row.active_group(Group::row(), progress::hotspot(scene, part, "portal-part"), |row| {
        row.chip(Chip::of([progress::emblem(scene, part)]));
        if scene.is_remote() && scene.game().progress(part) == Progress::Wanted {
            style::amounts(row, scene.game().recipe(part));
        }
    });
}
