//! Helpers for lists and forms.

use super::paint::{self, Cut};
use super::theme::{GOLD, INK, MUTED};
use super::{Button, Field, Icon, TextLabel, dialog};
use egui::{Color32, Rect, ScrollArea, Ui, UiBuilder, vec2};
use waxseal_engine::typed;

/// Paints a panel with a heading. Returns the areas under the heading and beside it.
pub fn titled_panel(ui: &Ui, rect: Rect, icon: Icon, title: String) -> (Rect, Rect) {
    paint::panel(ui.painter(), rect);
    let mut room = rect.shrink2(vec2(14.0, 10.0));
    let mut heading = room.cut_top(Button::HEIGHT, 6.0);
    icon.paint(ui.painter(), heading.cut_left(24.0, 10.0), GOLD);
    let title = TextLabel::title(title, 21.0).left().put(ui, heading);
    (room, heading.with_min_x(title.rect.right() + 12.0))
}

/// Adds a column that starts at the top of `rect`, and scrolls if it is too long.
pub fn column(ui: &mut Ui, key: &str, rect: Rect, add: impl FnOnce(&mut Ui)) {
    // The margin leaves room for the scroll bar and the focus ring.
    let mut ui = ui.new_child(UiBuilder::new().id_salt(key).max_rect(rect.expand2(vec2(8.0, 0.0))));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
        egui::Frame::new().inner_margin(egui::Margin::symmetric(8, 2)).show(ui, |ui| {
            ui.set_width(rect.width());
            add(ui);
        });
    });
}

/// Adds a captioned row of radio buttons. Returns the value of the one that was pressed.
pub fn one_of<T: PartialEq>(
    ui: &mut Ui,
    caption: String,
    current: &T,
    all: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let all: Vec<_> = all.into_iter().collect();
    TextLabel::strong(&caption, 14.0).colour(MUTED).show(ui);
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), Button::HEIGHT));
    let places = paint::row(line, all.len(), line.size(), 6.0);
    let mut pressed = None;
    for (at, ((value, label), place)) in all.into_iter().zip(places).enumerate() {
        if Button::plain(label).key((id, at)).selected(value == *current).at(ui, place).clicked() {
            pressed = Some(value);
        }
    }
    pressed
}

/// Adds a sentence with an icon before it.
pub fn remark(ui: &mut Ui, icon: Icon, colour: Color32, sentence: String) {
    let words = TextLabel::plain(sentence, 14.5).colour(paint::lighter(colour, 0.3)).left();
    let height = words.height(ui.painter(), ui.available_width() - 28.0).max(18.0);
    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), height));
    icon.paint(ui.painter(), line.cut_left(18.0, 10.0).with_max_y(line.top() + 18.0), colour);
    words.put(ui, line);
}

/// Draws a word in a small pill, which it cuts off the right of `room`.
pub fn tag(ui: &Ui, room: &mut Rect, word: String) {
    let word = TextLabel::strong(word, 12.5).colour(INK);
    let place = room.cut_right(38.0, 4.0);
    let pill = Rect::from_center_size(place.center(), vec2(place.width(), 16.0));
    ui.painter().rect_filled(pill, 8, paint::lighter(MUTED, 0.3));
    word.put(ui, pill);
}

/// Adds a dialog's field, which takes the focus, and a button. Returns whether either has sent text that is not blank.
pub fn answer(ui: &mut Ui, label: String, text: &mut String, limit: usize, verb: String) -> bool {
    let field = Field::new(label, text, limit).show(ui);
    let entered = Field::entered(&field);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let is_typed = !typed::appearance(text).is_empty();
    let pressed = dialog::buttons(ui, |ui| Button::main(verb).enabled(is_typed).show(ui)).clicked();
    (entered || pressed) && is_typed
}
