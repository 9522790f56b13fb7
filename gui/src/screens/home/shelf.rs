//! The games, each in its box.

use crate::board::Board;
use crate::screens::{cover, game_text, labels};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{FADED, SEPIA};
use crate::widgets::{Button, Icon, Say, TextLabel, icons};
use egui::{Align2, Rect, Ui, vec2};

pub const HEIGHT: f32 = 372.0;

/// The button that was pressed on a game's box.
#[derive(Clone, Copy, PartialEq)]
pub enum ShelfAction {
    Host,
    Bots,
    Learn,
    Rules,
    Edit,
}

pub fn game(ui: &Ui, rect: Rect, board: &dyn Board) -> Option<ShelfAction> {
    let info = board.info();
    let title = ui.say(&game_text(info, "title"));
    paint::parchment(ui.painter(), rect, 10.0);
    let mut room = rect.shrink(8.0);
    let opened = cover(ui, room.cut_top(150.0, 6.0), board).clicked();
    room = room.shrink2(vec2(4.0, 0.0));
    TextLabel::title(&title, 24.0).colour(SEPIA).put(ui, room.cut_top(30.0, 0.0));

    let (seats, minutes) = room.cut_top(20.0, 3.0).split_left_right_at_fraction(0.5);
    fact(ui, seats, icons::FRIENDS, ui.say(&labels::seats(info)));
    fact(ui, minutes, icons::HOURGLASS, ui.say(&labels::minutes(info)));

    room.max.y -= 3.0;
    let (mut lower, mut upper) = (room.cut_bottom(32.0, 6.0), room.cut_bottom(38.0, 4.0));
    TextLabel::serif(ui.say(&game_text(info, "blurb")), 16.0)
        .colour(SEPIA)
        .align(Align2::CENTER_CENTER)
        .put(ui, room);

    let half = (upper.width() - 6.0) * 0.42;
    let button = |kind: fn(String) -> Button, id| labels::game_button(ui, kind, id, &title);
    let buttons = [
        (
            ShelfAction::Host,
            button(Button::main, "host").explain(ui.word("host-does")),
            upper.cut_left(half, 6.0),
        ),
        (ShelfAction::Bots, button(Button::plain, "play-bots").icon(icons::BOT), upper),
        (ShelfAction::Rules, button(Button::on_paper, "rules").icon(icons::RULES), lower.cut_left(half, 6.0)),
        (
            ShelfAction::Learn,
            button(Button::on_paper, "learn").icon(icons::LEARN).explain(ui.word("learn-does")),
            lower,
        ),
    ];
    let mut pressed = opened.then_some(ShelfAction::Rules);
    for (chosen, button, place) in buttons {
        if button.at(ui, place).clicked() {
            pressed = Some(chosen);
        }
    }
    if let Some((label, _)) = board.editor() {
        let button = Button::on_paper(ui.say(&label)).icon(icons::QUILL);
        let size = vec2(button.width(ui).min(rect.width() - 28.0), 28.0);
        if button
            .at(ui, Rect::from_min_size(rect.min + vec2(rect.width() - 14.0 - size.x, 124.0), size))
            .clicked()
        {
            pressed = Some(ShelfAction::Edit);
        }
    }
    pressed
}

fn fact(ui: &Ui, mut rect: Rect, icon: Icon, fact: String) {
    rect.min.x += 22.0;
    let written = TextLabel::strong(fact, 14.0).colour(FADED).put(ui, rect).rect;
    icon.paint_at(ui.painter(), written.left_center() - vec2(13.0, 0.0), 16.0, FADED);
}
