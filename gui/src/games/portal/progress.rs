//! The page on the work in hand: the recipes, the turn's phases, the latest roll and card, and last night.

use super::chooser::Chooser;
use super::style::{self, ARCANE};
use super::{Scene, night};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{GOLD, GOOD, INK, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Die, Glyph, Hotspot, icons};
use waxseal_engine::games::portal::{Choice, Event, Part, Piece, Portal, Progress, Stage as Phase, Turn};
use waxseal_engine::{Game, Logged, Text, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let game = scene.game();
    stage.page(scene.say(&text!("portal-view-work")), style::HAMMER, Group::column().panel(), |page| {
        page.group(Group::column(), |recipes| {
            for part in Part::ALL {
                recipe(recipes, scene, part);
            }
            if game.round() > 0 && !chooser.has(|choice| matches!(choice, Choice::Move(_))) {
                scene.tip(text!("portal-tip-goal"), recipes.key());
            }
        });
        if let Some(turn) = game.turn() {
            phases(page, scene, turn);
        }
        if game.weather() != 0 {
            let words =
                text!("portal-view-weather", fog = game.weather() < 0, cells = game.weather().unsigned_abs());
            page.line(Line::note(scene.say(&words)).colour(style::BLESSED).centred());
        }
        latest(page, scene);
        page.group(Group::column().grow(), |_| ());
        if game.night().line.iter().any(|omen| omen.face.is_some()) {
            page.line(
                Line::note(scene.say(&text!("portal-view-night", round = game.night().round))).centred(),
            );
            night::summary(page, scene, "portal-recap");
        }
    });
}

/// A part's sign, which lights up as the part is built and set.
pub fn emblem(scene: &Scene<'_>, part: Part) -> Glyph {
    let icon = style::piece(Piece::Portal(part));
    match scene.game().progress(part) {
        Progress::Wanted => Glyph::art(icon, MUTED),
        Progress::Built => Glyph::art(icon, ARCANE),
        Progress::Set => Glyph::token(icon, ARCANE),
    }
}

pub fn hotspot(scene: &Scene<'_>, part: Part, key: &str) -> Hotspot {
    let (game, piece) = (scene.game(), Piece::Portal(part));
    let help = format!("{}\n{}", scene.say(&whereabouts(game, part)), scene.say(&game.purpose(piece)));
    Hotspot::new((key, part as u8), scene.say(&piece.name())).explain(help)
}

fn whereabouts(game: &Portal, part: Part) -> Text {
    let holder = game.workshops().find(|(_, workshop)| workshop.waiting.contains(&Piece::Portal(part)));
    match (game.progress(part), holder) {
        (Progress::Wanted, _) => text!("portal-view-recipe", goods = game.recipe(part).name()),
        (Progress::Built, Some((shop, _))) => text!("portal-view-part-waits", workshop = shop.name()),
        (Progress::Built, None) => text!("portal-view-part-carried"),
        (Progress::Set, _) => text!("portal-view-part-set"),
    }
}

fn recipe(panel: &mut Panel<'_>, scene: &Scene<'_>, part: Part) {
    let game = scene.game();
    let name = Chip::new(scene.say(&Piece::Portal(part).name()));
    panel.active_group(Group::row(), hotspot(scene, part, "portal-recipe").focusable(), |row| {
        match game.progress(part) {
            Progress::Wanted => {
                row.group(Group::row().grow(), |row| row.chip(name));
                style::amounts(row, game.recipe(part));
            }
            progress => {
                let chip = name.glyph(emblem(scene, part)).detail(scene.say(&whereabouts(game, part)));
                row.chip(chip.colour(if progress == Progress::Set { GOOD } else { ARCANE }));
            }
        }
    });
}

fn phases(page: &mut Panel<'_>, scene: &Scene<'_>, turn: &Turn) {
    let game = scene.game();
    let now = match turn.stage {
        Phase::Production if game.shop_of(turn.seat).is_none() => Phase::Actions,
        stage => stage,
    };
    let (pace, dice) = (game.pace(turn.seat), game.production_dice(turn.seat));
    let actions_help =
        text!("portal-view-phase-actions-help", played = turn.played, discarded = turn.discarded);
    let phases = [
        (
            Phase::Movement,
            style::BOOTS,
            text!("portal-view-phase-move", cells = pace),
            text!("portal-view-phase-move-help"),
        ),
        (
            Phase::Production,
            icons::DICE,
            text!("portal-view-phase-produce", dice = dice),
            text!("portal-view-phase-produce-help"),
        ),
        (Phase::Actions, style::DRAW, text!("portal-view-phase-actions"), actions_help),
        (
            Phase::Closed,
            style::SPANNER,
            text!("portal-view-phase-activation"),
            text!("portal-view-phase-activation-help"),
        ),
    ];
    page.group(Group::row().centred(), |row| {
        row.chip(Chip::of([scene.pawn(turn.seat).into()]));
        for (phase, icon, name, help) in phases {
            let is_over = now > phase || (phase == Phase::Closed && turn.activated);
            let (ink, ground) = if now == phase && !is_over { (INK, GOLD) } else { (PARCHMENT, RAISED) };
            let hotspot =
                Hotspot::new(("portal-phase", phase as u8), scene.say(&name)).explain(scene.say(&help));
            row.active_chip(Chip::of([Glyph::art(icon, ink)]).fill(ground).struck(is_over), hotspot);
        }
    });
}

/// Shows the latest dice and the latest blue card of this round, each with its player's mark.
fn latest(page: &mut Panel<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    let recent =
        || scene.play().log().iter().rev().take_while(|logged| !matches!(logged.event, Event::Round(_)));
    let told = |event| game.tell(event).map(|text| scene.say(&text)).unwrap_or_default();
    if let Some(Logged { step, event }) = recent().find(|logged| !Portal::dice(&logged.event).is_empty()) {
        let dice = Portal::dice(event);
        let thrown =
            dice.iter().enumerate().map(|(at, &(_, pips))| Glyph::thrown(Die::Pips(pips), (at, step)));
        let chip = Chip::of([scene.pawn(dice[0].0).into()].into_iter().chain(thrown));
        page.active_chip(chip, Hotspot::captioned("portal-latest-roll", told(event)));
    }
    let played = recent().find_map(|logged| match logged.event {
        Event::Played { seat, card } => Some((seat, card, &logged.event)),
        _ => None,
    });
    if let Some((seat, face, event)) = played {
        let does = scene.say(&game.rules().design(face).effect.sentence());
        let card = style::card(scene, face).text("").wide().mark(Glyph::from(scene.pawn(seat)));
        page.card(card, Hotspot::new("portal-latest-card", told(event)).explain(does));
    }
}
