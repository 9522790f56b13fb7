//! The envelope: sealed on the pool, and opened at the end.

use super::Scene;
use super::style::{self, BACK, KINDS, clue_icon};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, FADED, GOLD, MUTED, PARCHMENT, rgb};
use crate::widgets::{CardWidget, TextLabel, icons, motion, seal};
use egui::{Painter, Rect, Shape, Stroke, Ui, vec2};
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
pub fn opened(ui: &Ui, over: Rect, scene: &Scene<'_>, theory: Theory, insights: &[(Seat, Option<Insight>)]) {
    const ROW: f32 = 30.0;
    let painter = ui.painter();
    let rows = if insights.is_empty() { 0.0 } else { 30.0 + ROW * insights.len() as f32 };
    let mut room = style::overlay(
        ui,
        Rect::from_center_size(over.center(), vec2(over.width().min(704.0), 196.0 + rows)),
    );
    let mut top = room.cut_top(168.0, 4.0);

    let cover =
        Rect::from_center_size(top.cut_left(180.0, 0.0).center() + vec2(0.0, 24.0), vec2(150.0, 96.0));
    let lifted = motion::since_new(ui, "flap", ());
    let tip = cover.center_top() + vec2(0.0, cover.height() * (0.6 - 1.15 * lifted));
    paint(painter, cover);
    painter.add(Shape::convex_polygon(
        vec![cover.left_top(), tip, cover.right_top()],
        rgb(0xD8C49B),
        Stroke::new(1.0, FADED),
    ));
    seal::broken(painter, "envelope", cover.lerp_inside(vec2(0.5, 0.56)), 54.0);
    for (clue, place) in theory.clues().into_iter().zip(paint::row(top, 3, vec2(114.0, 156.0), 12.0)) {
        let card = style::clue_card(scene, clue);
        CardWidget::flip(painter, ("answer", clue), place, (lifted >= 1.0).then_some(&card), BACK);
        card.hotspot(("answer", clue)).show(ui, place);
    }

    if !insights.is_empty() {
        TextLabel::title(scene.say(&text!("manor-could-have-known")), 18.0)
            .colour(GOLD)
            .left()
            .put(ui, room.cut_top(28.0, 0.0));
    }
    for &(seat, insight) in insights {
        let mut row = room.cut_top(ROW, 0.0);
        scene.pawn(seat).mark(painter, row.cut_left(24.0, 4.0).center(), 20.0);
        TextLabel::strong(scene.name(seat), 14.5).left().fit(painter, row.cut_left(196.0, 6.0));
        let track = row.cut_left(116.0, 12.0).shrink2(vec2(0.0, ROW / 2.0 - 4.0));
        painter.rect_filled(track, 4, EDGE);
        let (said, colour) = match insight {
            Some(Insight { step, round, turn, .. }) => {
                let known = track
                    .with_min_x(track.left() + track.width() * step.0 as f32 / scene.play().steps().0 as f32);
                painter.rect_filled(known, 4, scene.pawn(seat).colour());
                icons::HINT.paint_at(painter, known.left_center(), 18.0, PARCHMENT);
                (text!("manor-knew-from", round = round, turn = turn), PARCHMENT)
            }
            None if scene.game().ending().is_some_and(|ending| ending.winners == [seat]) => {
                (text!("manor-guessed"), GOLD)
            }
            None => (text!("manor-never-knew"), MUTED),
        };
        TextLabel::plain(scene.say(&said), 14.0).colour(colour).left().fit(painter, row);
        super::caption(
            ui,
            ("insight", seat),
            row,
            scene.say(&text!("manor-insight", seat = seat, when = said)),
        );
    }
}
