//! The envelope: sealed on the pool, and opened at the end.

use super::Scene;
use super::style::{self, BACK, KINDS, clue_icon};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line};
use crate::widgets::theme::FADED;
use crate::widgets::{CardWidget, Hotspot, motion, paint, seal};
use egui::{Painter, Rect, Stroke, Ui, vec2};
use waxseal_engine::games::manor::{Clue, Insight, Theory};
use waxseal_engine::{Game, Seat, text};

pub fn paint(painter: &Painter, rect: Rect) {
    paint::parchment(painter, rect, 3.0);
    let fold = Stroke::new(1.0, FADED.gamma_multiply(0.7));
    painter.line(vec![rect.left_top(), rect.lerp_inside(vec2(0.5, 0.6)), rect.right_top()], fold);
    for (corner, across) in [(rect.left_bottom(), 0.38), (rect.right_bottom(), 0.62)] {
        painter.line_segment([corner, rect.lerp_inside(vec2(across, 0.46))], fold);
    }
}

/// Draws the envelope on the pool. Its cards are shown only if the viewer may know them.
pub fn lying(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let game = scene.game();
    paint(ui.painter(), rect);
    let label = match Theory::of(game.envelope().iter().filter_map(|&card| Clue::of(scene.face(card)?))) {
        Some(theory) => {
            for (clue, place) in
                theory.clues().into_iter().zip(paint::row(rect.shrink(1.0), 3, rect.size(), 0.0))
            {
                paint::token(
                    ui.painter(),
                    place.center(),
                    place.width(),
                    clue_icon(game.rules(), clue),
                    KINDS[clue.kind()],
                );
            }
            text!("manor-envelope-known", theory = game.say(theory))
        }
        None => {
            seal::stamp(ui.painter(), "envelope", rect.lerp_inside(vec2(0.5, 0.56)), rect.height() * 0.7);
            text!("manor-envelope-sealed")
        }
    };
    super::caption(ui, "envelope", rect, scene.say(&label));
}

/// Shows the answer over the board, and when each open seat could first have known it.
pub fn opened(
    stage: &mut Stage<'_>,
    scene: &Scene<'_>,
    theory: Theory,
    insights: &[(Seat, Option<Insight>)],
) {
    let lifted = motion::since_new(stage.ctx(), "flap", ()) >= 1.0;
    stage.sheet(Group::column().keyed("envelope").width(560.0), None, |sheet| {
        sheet.line(Line::title(scene.say(&text!("manor-envelope"))).centred());
        sheet.group(Group::shelf().centred().height(130.0), |shelf| {
            for clue in theory.clues() {
                let card = style::clue_card(scene, clue);
                shelf.card(
                    if lifted { card.clone() } else { CardWidget::face_down(BACK) },
                    card.hotspot(("answer", clue)),
                );
            }
        });
        if !insights.is_empty() {
            sheet.line(Line::title(scene.say(&text!("manor-could-have-known"))));
        }
        sheet.group(Group::shelf().grow(), |shelf| {
            for &(seat, insight) in insights {
                let said = match insight {
                    Some(Insight { round, turn, .. }) => text!("manor-knew-from", round = round, turn = turn),
                    None if scene.game().ending().is_some_and(|ending| ending.winners == [seat]) => {
                        text!("manor-guessed")
                    }
                    None => text!("manor-never-knew"),
                };
                let chip = Chip::new(scene.name(seat)).glyph(scene.pawn(seat)).detail(scene.say(&said));
                let label = scene.say(&text!("manor-insight", seat = seat, when = said));
                shelf.active_chip(chip, Hotspot::captioned(("insight", seat), label));
            }
        });
    });
}
