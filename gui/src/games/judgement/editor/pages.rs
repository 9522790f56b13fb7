//! The editor's pages: a set's own words, a figure, and a question.

use super::super::{cameo, style};
use super::file::{Answer, Figure, Question, Set};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Button, Glyph, Hotspot, Icon, Say, TextLabel, icons};
use egui::{Color32, Id, Margin, Rect, TextEdit, Ui, Vec2, vec2};
use serde::Serialize;
use std::ops::RangeInclusive;
use waxseal_engine::games::judgement::{
    Emblem, Hair, Look, Mood, PowerKind, Reply, Shade, Skin, Wear, limits,
};
use waxseal_engine::text;

/// The size of a picture that can be picked.
const SWATCH: f32 = 46.0;

/// Adds a captioned box for a text that wraps. Line breaks become spaces, as they do in a content file.
fn text_box(ui: &mut Ui, caption: &'static str, text: &mut String, limit: usize, rows: usize) {
    let label = ui.word(caption);
    TextLabel::strong(format!("{label}  ·  {}/{limit}", text.chars().count()), 13.5).colour(MUTED).show(ui);
    let edit = TextEdit::multiline(text).id(ui.id().with(caption)).char_limit(limit).return_key(None);
    let response =
        ui.add(edit.desired_rows(rows).desired_width(f32::INFINITY).margin(Margin::symmetric(10, 6)));
    ui.accesskit_node_builder(response.id, |node| node.set_label(label));
    if response.changed() {
        *text = text.replace(['\n', '\r', '\t'], " ");
    }
}

fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Shows a number between a minus and a plus.
fn stepper(ui: &Ui, mut rect: Rect, name: &str, icon: Icon, value: &mut i8, range: RangeInclusive<i8>) {
    for (place, id, sign, by) in [
        (rect.cut_left(Button::HEIGHT, 4.0), "judgement-editor-fewer", icons::MINUS, -1),
        (rect.cut_right(Button::HEIGHT, 4.0), "judgement-editor-more", icons::PLUS, 1),
    ] {
        let next = value.saturating_add(by).clamp(*range.start(), *range.end());
        let button = Button::plain(ui.say(&text!(id, what = name))).only_icon(sign);
        if button.enabled(next != *value).at(ui, place).clicked() {
            *value = next;
        }
    }
    icon.paint(ui.painter(), rect.cut_right(22.0, 2.0), GOLD);
    TextLabel::strong(value.to_string().replace('-', "−"), 16.0).put(ui, rect);
}

/// Adds a row of pictures, and returns the value of the one that was pressed.
fn swatches<T: Copy + Serialize>(
    ui: &mut Ui,
    caption: &'static str,
    all: &[T],
    is_chosen: impl Fn(T) -> bool,
    picture: impl Fn(&Ui, T) -> Glyph,
) -> Option<T> {
    let mut room = line(ui, SWATCH);
    TextLabel::strong(ui.word(caption), 13.5).colour(MUTED).left().put(ui, room.cut_left(100.0, 4.0));
    let mut pressed = None;
    for &value in all {
        let key = serde_json::to_value(value).unwrap_or_default();
        let name = ui.say(&text!("judgement-editor-picture", key = key.as_str().unwrap_or_default()));
        let label = format!("{}: {name}", ui.word(caption));
        let place = room.cut_left(SWATCH, 3.0);
        picture(ui, value).paint(ui.painter(), place);
        let hotspot =
            Hotspot::new(&label, &label).explain(name).legal(true).unlit().selected(is_chosen(value));
        if hotspot.radius(8.0).show(ui, place).clicked {
            pressed = Some(value);
        }
    }
    pressed
}

pub fn set(ui: &mut Ui, set: &mut Set) {
    text_box(ui, "judgement-editor-set-name", &mut set.name, limits::NAME, 1);
    text_box(ui, "judgement-editor-blurb", &mut set.blurb, limits::LINE, 1);
    let token = |_: &Ui, emblem| Glyph::token(style::icon_of(emblem), style::colour_of(emblem));
    if let Some(emblem) = swatches(ui, "judgement-editor-emblem", Emblem::ALL, |one| one == set.emblem, token)
    {
        set.emblem = emblem;
    }
    text_box(ui, "judgement-editor-power-name", &mut set.power.name, limits::NAME, 1);
    for kind in PowerKind::ALL {
        let button = Button::plain(ui.say(&kind.explain(set.power.coins))).key(("power", kind as u8));
        let place = line(ui, 30.0);
        if button.selected(kind == set.power.kind).at(ui, place).clicked() {
            set.power.kind = kind;
        }
    }
    let (mut coins, place) =
        (set.power.coins.min(i8::MAX as u8) as i8, line(ui, Button::HEIGHT).cut_left(140.0, 0.0));
    stepper(
        ui,
        place,
        &ui.word("judgement-editor-coins"),
        style::COINS,
        &mut coins,
        0..=limits::MOST_MOVED as i8,
    );
    set.power.coins = coins as u8;
}

pub fn figure(ui: &mut Ui, figure: &mut Figure, ground: Color32) {
    ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(136.0));
        cameo::glyph(ui, Some(&figure.look), ground).paint(ui.painter(), place);
        ui.vertical(|ui| {
            ui.columns(2, |columns| {
                text_box(&mut columns[0], "judgement-editor-name", &mut figure.name, limits::NAME, 1);
                text_box(&mut columns[1], "judgement-editor-epithet", &mut figure.epithet, limits::NAME, 1);
            });
            text_box(ui, "judgement-editor-portrait", &mut figure.portrait, limits::PORTRAIT, 3);
        });
    });
    let look = &mut figure.look;
    feature(ui, "judgement-editor-skin", Skin::ALL, look, ground, |look| &mut look.skin);
    feature(ui, "judgement-editor-hair", Hair::ALL, look, ground, |look| &mut look.hair);
    feature(ui, "judgement-editor-shade", Shade::ALL, look, ground, |look| &mut look.shade);
    feature(ui, "judgement-editor-mood", Mood::ALL, look, ground, |look| &mut look.mood);
    let wearing = |ui: &Ui, wear| cameo::glyph(ui, Some(&Look { wears: vec![wear], ..look.clone() }), ground);
    if let Some(wear) =
        swatches(ui, "judgement-editor-wears", Wear::ALL, |wear| look.wears.contains(&wear), wearing)
    {
        if look.wears.contains(&wear) {
            look.wears.retain(|&worn| worn != wear);
        } else {
            look.wears.push(wear);
        }
    }
}

/// Adds a row that shows the figure with each value of one feature.
fn feature<T: Copy + PartialEq + Serialize>(
    ui: &mut Ui,
    caption: &'static str,
    all: &[T],
    look: &mut Look,
    ground: Color32,
    of: fn(&mut Look) -> &mut T,
) {
    let current = *of(look);
    let with = |ui: &Ui, value| {
        let mut tried = Look { wears: Vec::new(), ..look.clone() };
        *of(&mut tried) = value;
        cameo::glyph(ui, Some(&tried), ground)
    };
    if let Some(value) = swatches(ui, caption, all, |value| value == current, with) {
        *of(look) = value;
    }
}

pub fn question(ui: &mut Ui, question: &mut Question, figures: &[Figure], ground: Color32) {
    text_box(ui, "judgement-editor-question", &mut question.text, limits::DILEMMA, 2);
    ui.columns(2, |columns| {
        for (ui, reply) in columns.iter_mut().zip(Reply::BOTH) {
            answer(ui, question.answer_mut(reply), reply);
        }
    });
    TextLabel::strong(ui.word("judgement-editor-who-says"), 13.5).colour(MUTED).show(ui);
    for (row, pair) in figures.chunks(2).enumerate() {
        let room = line(ui, 36.0);
        for (column, (figure, mut place)) in
            pair.iter().zip(paint::row(room, 2, room.size(), 12.0)).enumerate()
        {
            ui.painter().rect_filled(place, 8, RAISED.gamma_multiply(0.5));
            cameo::glyph(ui, Some(&figure.look), ground).paint(ui.painter(), place.cut_left(36.0, 6.0));
            let name = super::figure_name(ui, figure, 2 * row + column);
            for reply in [Reply::B, Reply::A] {
                let says = ui.say(&text!("judgement-editor-says", figure = &*name, letter = letter(reply)));
                let button =
                    Button::plain(letter(reply)).named(says).key((Id::new(&figure.key), letter(reply)));
                if button
                    .selected(question.reply_of(figure) == Some(reply))
                    .at(ui, place.cut_right(56.0, 4.0))
                    .clicked()
                {
                    question.settle(figure, reply);
                }
            }
            TextLabel::plain(name, 15.0).colour(PARCHMENT).left().put(ui, place);
        }
    }
}

fn letter(reply: Reply) -> &'static str {
    if reply == Reply::A { "A" } else { "B" }
}

fn answer(ui: &mut Ui, answer: &mut Answer, reply: Reply) {
    let caption = if reply == Reply::A { "judgement-editor-answer-a" } else { "judgement-editor-answer-b" };
    text_box(ui, caption, &mut answer.text, limits::LINE, 2);
    let (mut room, most) = (line(ui, Button::HEIGHT), limits::MOST_MOVED as i8);
    let named = |id| format!("{} ({})", ui.word(id), letter(reply));
    let then = &mut answer.then;
    stepper(
        ui,
        room.cut_left(130.0, 16.0),
        &named("judgement-editor-coins"),
        style::COINS,
        &mut then.coins,
        -most..=most,
    );
    let (place, name) = (room.cut_left(130.0, 16.0), named("judgement-editor-supporters"));
    stepper(ui, place, &name, style::SUPPORTERS, &mut then.supporters, -most..=most);
    let miss =
        Button::plain(named("judgement-editor-miss")).only_icon(icons::HOURGLASS).selected(then.miss_turn);
    then.miss_turn ^= miss.at(ui, room.cut_left(44.0, 0.0)).clicked();
}
