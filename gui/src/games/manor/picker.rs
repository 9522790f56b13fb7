//! Cards laid over the board, to pick a suspect to play, a rumour or an accusation from.

use super::Scene;
use super::moves::{Moves, Target};
use super::notes::Evidence;
use super::style::{self, MARGIN, overlay};
use crate::widgets::TextLabel;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, GOLD, INK};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::manor::{Choice, Phase, Spot};
use waxseal_engine::text;

const HEADING: f32 = 30.0;

/// Shows the six personalities while pawns are being chosen.
pub fn cast(ui: &Ui, over: Rect, scene: &Scene<'_>, moves: &mut Moves<'_>) {
    let game = scene.game();
    let mut room = overlay(ui, Rect::from_center_size(over.center(), vec2(670.0, 400.0)));
    scene.tip(text!("manor-tip-cast"), room);
    TextLabel::title(scene.say(&text!("manor-cast-heading")), 22.0)
        .colour(GOLD)
        .put(ui, room.cut_top(HEADING, 6.0));
    let rows = [(); 3].map(|()| room.cut_top(104.0, 12.0));
    let places = rows.into_iter().flat_map(|row| paint::row(row, 2, vec2(314.0, 104.0), 12.0));
    for (suspect, place) in game.rules().suspects().zip(places) {
        let (card, target) = (style::personality(scene, suspect), Target::Card(suspect.into()));
        let hotspot = card.hotspot(("cast", suspect)).why_not(moves.objection(Choice::Pawn(suspect)));
        if card.show(ui, place, moves.light(hotspot, target)).clicked {
            moves.click(target);
        }
        if let Some(seat) = game.player_of(suspect) {
            ui.painter().rect_filled(place, 8, INK.gamma_multiply(0.5));
            scene.pawn(seat).piece(ui.painter(), place.left_bottom() + vec2(20.0, -20.0), 30.0, None);
        }
    }
}

/// Shows a row of cards for each kind that is to be named. The rows do not cover a rumour's room.
pub fn theory(
    ui: &Ui,
    over: Rect,
    floor: &super::floor::Floor<'_>,
    scene: &Scene<'_>,
    moves: &mut Moves<'_>,
    evidence: &Evidence,
) {
    const CARD: f32 = 88.0;
    let (game, kinds) = (scene.game(), moves.kinds_to_name());
    let lines = |kind| game.rules().kind(kind).count().div_ceil(9);
    let height = |kind| if lines(kind) == 1 { CARD + 10.0 } else { 120.0 };
    let size =
        vec2(over.width().min(760.0), HEADING + (0..kinds).map(height).sum::<f32>() + 2.0 * MARGIN - 4.0);
    let (heading, colour, align) = match game.phase() {
        Phase::Rumour { room, .. } => {
            let is_low = floor.place(Spot::Room(room)).center().y > over.center().y + 20.0;
            let align = if is_low { egui::Align2::CENTER_TOP } else { egui::Align2::CENTER_BOTTOM };
            (text!("manor-rumour-heading", room = game.rules().name(room)), GOLD, align)
        }
        _ => (text!("manor-accuse-heading"), BAD, egui::Align2::CENTER_CENTER),
    };
    let mut room = overlay(ui, align.align_size_within_rect(size, over));
    scene.tip(text!(if kinds == 2 { "manor-tip-rumour" } else { "manor-tip-accuse" }), room);
    TextLabel::title(scene.say(&heading), 20.0).colour(colour).put(ui, room.cut_top(HEADING - 4.0, 8.0));

    for kind in 0..kinds {
        let row = room.cut_top(height(kind) - 10.0, 10.0);
        let clues: Vec<_> = game.rules().kind(kind).collect();
        for (&clue, place) in clues.iter().zip(super::strip::shelf(row, clues.len(), 7.0)) {
            let (card, holder) = (style::clue_card(scene, clue), evidence.holder_of(clue));
            let hotspot = card.hotspot(("name", clue)).legal(true).selected(moves.is_named(clue));
            let hotspot = hotspot.hinted(moves.hinted_name() == Some(clue));
            let known =
                holder.map(|holder| scene.say(&super::notes::whereabouts(holder))).unwrap_or_default();
            let is_passed_over = clues.iter().any(|&other| other != clue && moves.is_named(other));
            let hotspot = if is_passed_over { hotspot.unlit() } else { hotspot };
            let touch = card.show(ui, place, hotspot.explain(known));
            if touch.clicked {
                moves.name(clue);
            }
            if is_passed_over {
                ui.painter().rect_filled(
                    place,
                    6,
                    INK.gamma_multiply(if touch.pointed { 0.0 } else { 0.45 }),
                );
            }
            if let Some(holder) = holder {
                style::holder_mark(
                    ui.painter(),
                    place.right_bottom() - vec2(10.0, 10.0),
                    20.0,
                    scene,
                    holder,
                );
            }
        }
    }
}
