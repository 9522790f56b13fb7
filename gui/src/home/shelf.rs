//! The games, each in its box.

use crate::board::Board;
use crate::kit::paint::{self, Cut};
use crate::kit::theme::{FADED, SEPIA};
use crate::kit::{Button, Icon, Say, Write, icons};
use crate::rules::about;
use egui::{Align2, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use waxseal_engine::text;

pub const HEIGHT: f32 = 372.0;

/// The button that was pressed on a game's box.
#[derive(Clone, Copy, PartialEq)]
pub enum Chosen {
    Host,
    Bots,
    Learn,
    Rules,
}

/// Paints the framed picture on a game's box. It is clickable, but takes no keyboard focus.
pub fn cover(ui: &Ui, rect: Rect, board: &dyn Board) -> Response {
    let (painter, (_, colour)) = (ui.painter(), board.emblem());
    paint::gradient(painter, rect, colour, paint::darker(colour, 0.45));
    board.cover(painter, rect);
    painter.rect_stroke(rect, 3, Stroke::new(2.0, SEPIA), StrokeKind::Middle);
    let response = ui.interact(rect, ui.id().with(("cover", board.info().id)), Sense::CLICK);
    let label = ui.say(&text!("cover", game = about(board.info(), "title")));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &label));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub fn game(ui: &Ui, rect: Rect, board: &dyn Board) -> Option<Chosen> {
    let info = board.info();
    let title = ui.say(&about(info, "title"));
    paint::parchment(ui.painter(), rect, 10.0);
    let mut room = rect.shrink(8.0);
    let opened = cover(ui, room.cut_top(150.0, 6.0), board).clicked();
    room = room.shrink2(vec2(4.0, 0.0));
    Write::title(&title, 24.0).colour(SEPIA).label(ui, room.cut_top(30.0, 0.0));

    let (seats, minutes) = room.cut_top(20.0, 3.0).split_left_right_at_fraction(0.5);
    fact(
        ui,
        seats,
        icons::FRIENDS,
        ui.say(&text!("game-seats", least = *info.seats.start(), most = *info.seats.end())),
    );
    let (least, most) = (*info.minutes.start(), *info.minutes.end());
    fact(ui, minutes, icons::HOURGLASS, ui.say(&text!("game-minutes", least = least, most = most)));

    room.max.y -= 3.0;
    let (mut lower, mut upper) = (room.cut_bottom(32.0, 6.0), room.cut_bottom(38.0, 4.0));
    Write::serif(ui.say(&about(info, "blurb")), 16.0)
        .colour(SEPIA)
        .align(Align2::CENTER_CENTER)
        .label(ui, room);

    let half = (upper.width() - 6.0) * 0.42;
    let button = |make: fn(String) -> Button, id| {
        make(ui.word(id)).named(ui.say(&text!("button-for-game", button = text!(id), game = title.as_str())))
    };
    let buttons = [
        (Chosen::Host, button(Button::main, "host").explain(ui.word("host-does")), upper.cut_left(half, 6.0)),
        (Chosen::Bots, button(Button::plain, "play-bots").icon(icons::BOT), upper),
        (Chosen::Rules, button(Button::on_paper, "rules").icon(icons::RULES), lower.cut_left(half, 6.0)),
        (
            Chosen::Learn,
            button(Button::on_paper, "learn").icon(icons::LEARN).explain(ui.word("learn-does")),
            lower,
        ),
    ];
    let pressed = buttons.map(|(chosen, button, place)| button.at(ui, place).clicked().then_some(chosen));
    pressed.into_iter().flatten().next().or(opened.then_some(Chosen::Rules))
}

fn fact(ui: &Ui, mut rect: Rect, icon: Icon, fact: String) {
    rect.min.x += 22.0;
    let written = Write::strong(fact, 14.0).colour(FADED).label(ui, rect).rect;
    icon.paint_at(ui.painter(), written.left_center() - vec2(13.0, 0.0), 16.0, FADED);
}
