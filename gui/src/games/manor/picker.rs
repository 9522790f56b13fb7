//! Cards laid over the board, to pick a suspect to play, a rumour or an accusation from.

use super::Scene;
use super::moves::{Moves, Target, Tool};
use super::notes::Evidence;
use super::style;
use crate::board::Stage;
use crate::panel::{Group, Line};
use crate::widgets::Glyph;
use crate::widgets::theme::BAD;
use egui::Pos2;
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Choice, ClueKind, Phase};
use waxseal_engine::{Text, text};

/// Shows the six personalities while pawns are being chosen.
pub fn cast(stage: &mut Stage<'_>, scene: &Scene<'_>, moves: &mut Moves<'_>) {
    let game = scene.game();
    stage.sheet(Group::column().keyed("cast").width(650.0), None, |sheet| {
        scene.tip(text!("manor-tip-cast"), sheet.key());
        sheet.line(Line::title(scene.say(&text!("manor-cast-heading"))).centred());
        sheet.group(Group::shelf().centred(), |shelf| {
            for suspect in game.rules().suspects() {
                let taken = game.player_of(suspect).map(|seat| Glyph::from(scene.pawn(seat)));
                let card = style::personality(scene, suspect).wide().dimmed(taken.is_some()).mark(taken);
                let hotspot = card.hotspot(("cast", suspect)).why_not(moves.objection(Choice::Pawn(suspect)));
                let target = Target::Card(suspect.into());
                if shelf.card(card, moves.light(hotspot, target)).clicked {
                    moves.click(target);
                }
            }
        });
    });
}

/// Says that the accusation being picked must be wrong, if the viewer knows one of its cards to be elsewhere.
pub fn warning(scene: &Scene<'_>, moves: &Moves<'_>, evidence: &Evidence) -> Option<Text> {
    let (rules, me) = (scene.game().rules(), scene.me()?.seat);
    if moves.tool() != Some(Tool::Accusation) {
        return None;
    }
    rules.clues().filter(|&clue| moves.is_named(clue)).find_map(|clue| match evidence.holder_of(clue)? {
        Holder::Envelope => None,
        Holder::Seat(seat) if seat == me => Some(text!("manor-warn-own", card = rules.name(clue))),
        _ => Some(text!("manor-warn-seen", card = rules.name(clue))),
    })
}

/// Shows a row of cards for each kind that is to be named. `room` is where a rumour's room lies.
pub fn theory(
    stage: &mut Stage<'_>,
    room: Option<Pos2>,
    scene: &Scene<'_>,
    moves: &mut Moves<'_>,
    evidence: &Evidence,
) {
    let (game, kinds) = (scene.game(), moves.kinds_to_name());
    let heading = match game.phase() {
        Phase::Rumour { room, .. } => {
            Line::title(scene.say(&text!("manor-rumour-heading", room = game.rules().name(room))))
        }
        _ => {
            let said = warning(scene, moves, evidence).unwrap_or_else(|| text!("manor-accuse-heading"));
            Line::title(scene.say(&said)).colour(BAD)
        }
    };
    stage.sheet(Group::column().keyed(("theory", kinds)), room, |sheet| {
        scene.tip(text!(if kinds == 2 { "manor-tip-rumour" } else { "manor-tip-accuse" }), sheet.key());
        sheet.line(heading.centred());
        for &kind in &ClueKind::ALL[..kinds] {
            let is_settled = game.rules().kind(kind).any(|clue| moves.is_named(clue));
            sheet.group(Group::shelf().centred(), |shelf| {
                for clue in game.rules().kind(kind) {
                    let (holder, is_passed_over) =
                        (evidence.holder_of(clue), is_settled && !moves.is_named(clue));
                    let card = style::clue_card(scene, clue).dimmed(is_passed_over);
                    let card = card.mark(holder.map(|holder| style::holder_mark(scene, holder)));
                    let known = holder
                        .map(|holder| scene.say(&super::notes::whereabouts(holder)))
                        .unwrap_or_default();
                    let hotspot = card.hotspot(("name", clue)).legal(true).selected(moves.is_named(clue));
                    let hotspot = hotspot.hinted(moves.hinted_name() == Some(clue)).explain(known);
                    if shelf.card(card, if is_passed_over { hotspot.unlit() } else { hotspot }).clicked {
                        moves.name(clue);
                    }
                }
            });
        }
    });
}
