//! The question on the table, and its two answers.

use super::{Draft, GAP, Scene, figure_of, offering, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{PARCHMENT, SEPIA};
use crate::widgets::{Hotspot, TextLabel, motion};
use egui::{CornerRadius, Rect, Stroke, StrokeKind, Ui, vec2};
use waxseal_engine::games::judgement::{Choice, Phase, Question, Reply};
use waxseal_engine::{Seat, text};

pub fn show(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let game = scene.game();
    let Some((seat, set)) = game.turn().and_then(|seat| Some((seat, game.set_of(seat)?))) else { return };
    let (number, colour) = (game.players()[seat].answers.len() + 1, style::colour_of(set.emblem));
    let dealt = motion::since_change(ui, "judgement-question", (seat, number));
    let mut room = rect.translate(vec2(0.0, -14.0 * (1.0 - dealt).powi(2)));
    ui.scope(|ui| {
        ui.multiply_opacity(dealt.sqrt());
        let question = game.question();
        let card = room.cut_top((room.height() * 0.53).min(260.0), GAP + 2.0);
        paint::parchment(ui.painter(), card, 10.0);
        let mut inside = card.shrink(6.0);
        ui.painter().rect_stroke(inside, 6, Stroke::new(1.0, colour), StrokeKind::Inside);
        let mut band = inside.cut_top(30.0, 0.0);
        ui.painter().rect_filled(band, CornerRadius { sw: 0, se: 0, ..6.into() }, colour);
        style::icon_of(set.emblem).paint(ui.painter(), band.cut_left(38.0, 0.0).shrink(4.0), PARCHMENT);
        scene.pawn(seat).mark(ui.painter(), band.cut_right(38.0, 0.0).center(), 20.0);

        let (heading, words) = match question {
            Some(question) => (
                text!("judgement-view-question", seat = seat, number = number, of = set.questions.len()),
                question.text.text(),
            ),
            None => (text!("judgement-view-retired", seat = seat), text!("judgement-view-no-questions")),
        };
        TextLabel::title(scene.say(&heading), 18.0).put(ui, band);
        TextLabel::serif(scene.say(&words), 24.0).colour(SEPIA).put(ui, inside.shrink2(vec2(18.0, 4.0)));

        let Some(question) = question else { return };
        room.max.y = room.max.y.min(room.min.y + 200.0);
        for (reply, place) in Reply::BOTH.into_iter().zip(paint::row(room, 2, room.size(), GAP + 4.0)) {
            answer(ui, place, scene, draft, seat, question, reply);
        }
        if draft.is_asked() {
            scene.tip(text!("judgement-tip-answer"), rect);
        }
    });
}

fn answer(
    ui: &Ui,
    rect: Rect,
    scene: &Scene<'_>,
    draft: &mut Draft<'_>,
    seat: Seat,
    question: &Question,
    reply: Reply,
) {
    let (painter, game, choice) = (ui.painter(), scene.game(), Choice::Answer(reply));
    let (printed, words) = (question[reply].then, scene.say(&question[reply].text.text()));
    let real = game.consequence(seat, printed);
    let chosen = draft.picked() == [choice] || game.phase() == Phase::Colour { seat, reply };
    let card = rect.translate(vec2(0.0, -4.0 * motion::fade(ui, ("answer", reply == Reply::A), chosen)));

    paint::parchment(painter, card, 10.0);
    let mut room = card.shrink(8.0);

    style::effect(painter, room.cut_bottom(26.0, 2.0), scene, printed, real);
    TextLabel::title(&words, 20.0).colour(SEPIA).fit(painter, room.shrink2(vec2(6.0, 0.0)));
    if let Some(figure) = figure_of(scene, seat) {
        let corner = Rect::from_min_size(card.min + vec2(-4.0, -4.0), vec2(18.0, 24.0));
        style::answer_card(painter, corner, question.colour(reply, figure));
    }

    let passed_over = !chosen && !draft.picked().is_empty();
    paint::dim(painter, card, 0.6 * motion::fade(ui, ("passed-over", reply == Reply::A), passed_over));

    let explanation = if real == printed {
        text!("judgement-view-then", effect = printed.describe(), points = printed.points())
    } else {
        text!("judgement-view-then-cut", effect = printed.describe(), real = real.describe())
    };
    let hotspot = Hotspot::new(("answer", reply == Reply::A), words).explain(scene.say(&explanation));
    if offering(hotspot, scene, draft, choice)
        .selected(chosen)
        .focusable()
        .radius(10.0)
        .show(ui, card)
        .clicked
    {
        draft.pick(choice);
    }
}
