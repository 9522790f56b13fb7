//! A set's portraits, which a player can cross out, and the answers that are the clues.

use super::{GAP, Scene, cameo, figure_of, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, FADED, GOLD, MUTED, SEPIA, WAX};
use crate::widgets::{Hotspot, Say, TextLabel, motion, seal};
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use std::collections::BTreeSet;
use waxseal_engine::games::judgement::{Figure, FigureId, Set, SetId};
use waxseal_engine::{Seat, text};

pub const HEIGHT: f32 = 232.0;
const CLUES: f32 = 34.0;

/// The player's notes. They never leave this window.
#[derive(Default)]
pub struct Gallery {
    crossed_out: BTreeSet<(Seat, FigureId)>,
}

impl Gallery {
    pub fn show(&mut self, ui: &Ui, mut rect: Rect, scene: &Scene<'_>, seat: Seat) {
        let Some(set) = scene.game().set_of(seat) else { return };
        let strip = rect.cut_top(CLUES, 6.0);
        clues(ui, strip, scene, seat);
        let takes_notes = scene.me().is_some() && !scene.is_replay();
        for (id, place) in set.figure_ids().zip(places(rect, set)) {
            let crossed_out = takes_notes && self.crossed_out.contains(&(seat, id));
            let hotspot = portrait(ui, place, set, &set.figures[id.index()]);
            cross(ui, place, (seat, id.0), crossed_out);
            if figure_of(scene, seat) == Some(id) {
                paint::glow(ui.painter(), place, 10.0, WAX);
                seal::whole(ui.painter(), place.right_top() + vec2(-14.0, 4.0), 30.0);
            }
            let note = if crossed_out { "judgement-view-bring-back" } else { "judgement-view-cross-out" };
            let hotspot =
                if takes_notes { hotspot.explain(ui.word(note)).legal(true).unlit() } else { hotspot };
            if hotspot.show(ui, place).clicked && !self.crossed_out.remove(&(seat, id)) {
                self.crossed_out.insert((seat, id));
            }
        }
        if scene.me().is_some_and(|me| me.seat == seat && !me.game.players()[seat].answers.is_empty()) {
            scene.tip(text!("judgement-tip-colour"), strip.union(rect));
        }
    }
}

/// Shows the portraits of a set that may be chosen.
pub fn preview(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, set: SetId) {
    let set = &scene.game().content().sets[set.index()];
    let strip = rect.cut_top(CLUES, 6.0);
    paint::panel(ui.painter(), strip);
    TextLabel::title(scene.say(&text!("judgement-view-preview", set = &set.name, blurb = &set.blurb)), 17.0)
        .colour(GOLD)
        .put(ui, strip);
    for (figure, place) in set.figures.iter().zip(places(rect, set)) {
        portrait(ui, place, set, figure).show(ui, place);
    }
}

fn places(rect: Rect, set: &Set) -> impl Iterator<Item = Rect> + use<> {
    paint::row(rect, set.figures.len(), vec2(340.0, rect.height()), GAP)
}

fn portrait(ui: &Ui, rect: Rect, set: &Set, figure: &Figure) -> Hotspot {
    let (painter, colour) = (ui.painter(), style::colour_of(set.emblem));
    let name = ui.say(&figure.name.text());
    paint::parchment(painter, rect, 10.0);
    let mut room = rect.shrink2(vec2(9.0, 5.0));
    let mut heading = room.cut_top(64.0, 2.0);
    cameo::paint(painter, heading.cut_left(54.0, 8.0), Some(&figure.look), colour);
    let epithet =
        TextLabel::serif(ui.say(&figure.epithet.text()), 15.0).colour(FADED).align(Align2::LEFT_TOP);
    epithet.fit(painter, heading.cut_bottom(26.0, 0.0));
    TextLabel::title(&name, 17.5).colour(colour).align(Align2::LEFT_BOTTOM).fit(painter, heading);
    TextLabel::serif(ui.say(&figure.portrait.text()), 14.0)
        .colour(SEPIA)
        .align(Align2::LEFT_TOP)
        .put(ui, room);
    Hotspot::new(("portrait", &name), &name).focusable().radius(10.0)
}

/// Dims a portrait and draws a cross over its picture, leaving its words legible.
fn cross(ui: &Ui, rect: Rect, key: (Seat, u8), crossed_out: bool) {
    let drawn = motion::fade(ui, ("cross", key), crossed_out);
    if drawn > 0.0 {
        paint::dim(ui.painter(), rect, 0.8 * drawn);
        let face = Rect::from_min_size(rect.min + vec2(9.0, 9.0), vec2(54.0, 56.0));
        for (from, to) in [(face.left_top(), face.right_bottom()), (face.right_top(), face.left_bottom())] {
            ui.painter().line_segment([from, from.lerp(to, drawn)], Stroke::new(5.0, WAX));
        }
    }
}

/// Shows a seat's answers as numbered black and white cards. Each tooltip repeats the answer.
pub fn clues(ui: &Ui, rect: Rect, scene: &Scene<'_>, seat: Seat) {
    let (painter, game) = (ui.painter(), scene.game());
    let Some(set) = game.set_of(seat) else { return };
    paint::panel(painter, rect);
    let mut room = rect.shrink2(vec2(10.0, 4.0));
    let mine = scene.me().is_some_and(|me| me.seat == seat) && !scene.is_replay();
    let heading = match figure_of(scene, seat) {
        Some(figure) => {
            text!("judgement-view-known", seat = seat, figure = &set.figures[figure.index()].name)
        }
        None => text!("judgement-view-clues", mine = mine, seat = seat),
    };
    scene.pawn(seat).mark(painter, room.cut_left(16.0, 6.0).center(), 16.0);
    TextLabel::title(scene.say(&heading), 17.0).colour(GOLD).left().put(ui, room.cut_left(310.0, 6.0));
    TextLabel::plain(ui.word("judgement-view-key"), 13.5).colour(MUTED).put(ui, room.cut_right(240.0, 6.0));

    let places = paint::row(room, set.questions.len(), vec2(28.0, room.height()), 5.0);
    for (at, (question, place)) in set.questions.iter().zip(places).enumerate() {
        let number = TextLabel::strong((at + 1).to_string(), 14.0);
        let Some(kept) = game.players()[seat].answers.get(at) else {
            painter.rect_stroke(place, 5, Stroke::new(1.0, EDGE), StrokeKind::Inside);
            number.colour(MUTED.gamma_multiply(0.5)).fit(painter, place);
            continue;
        };
        number.colour(style::answer_card(painter, place, kept.colour)).fit(painter, place);
        let mut told =
            text!("judgement-view-clue", question = &question.text, answer = &question[kept.reply].text);
        if game.players()[seat].figure.is_some() {
            let agreeing = set.figure_ids().filter(|&figure| question.reply_of(figure) == kept.reply);
            let names: Vec<_> = agreeing.map(|figure| &set.figures[figure.index()].name).collect();
            told = text!("judgement-view-clue-solved", clue = told, figures = names);
        }
        let label = scene.say(&text!("judgement-view-clue-name", number = at + 1, colour = kept.colour));
        Hotspot::new(("clue", at), label).explain(scene.say(&told)).focusable().radius(5.0).show(ui, place);
    }
}
