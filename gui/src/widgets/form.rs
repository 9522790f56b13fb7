//! Helpers for lists and forms.

use super::paint::{self, Cut};
use super::theme::{GOLD, INK, MUTED};
use super::{Button, Field, Icon, Say, TextLabel, dialog};
use egui::{
    Align2, Color32, CursorIcon, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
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
    scroll(&mut ui, |ui| {
        egui::Frame::new().inner_margin(egui::Margin::symmetric(8, 2)).show(ui, |ui| {
            ui.set_width(rect.width());
            add(ui);
        });
    });
}

/// Fills `ui` with what may be too long for it. While more lies below, a button at the bottom says so, and goes there.
pub fn scroll(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, add);
    let view = area.inner_rect;
    let below = area.content_size.y - view.height() - area.state.offset.y;
    if below < 8.0 {
        return;
    }
    let label = ui.word("more-below");
    let words = TextLabel::strong(&label, 13.0).colour(INK);
    let size = vec2(words.width(ui.painter()) + 38.0, 20.0);
    let mut place = Align2::CENTER_BOTTOM.align_size_within_rect(size, view.expand(4.0));
    // It takes no focus, since Tab scrolls by itself.
    let button =
        ui.interact(place, area.id.with("more"), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    paint::shadow(ui.painter(), place, 10.0, 3.0);
    ui.painter().rect_filled(place, 10, paint::lighter(MUTED, if button.hovered() { 0.6 } else { 0.3 }));
    let tip = place.cut_right(24.0, 0.0).center() + vec2(-2.0, 3.0);
    ui.painter().line(vec![tip + vec2(-5.0, -5.0), tip, tip + vec2(5.0, -5.0)], Stroke::new(1.8, INK));
    words.fit(ui.painter(), place.translate(vec2(3.0, 0.0)));
    if button.clicked() {
        area.state.offset.y += below.min(view.height() * 0.8);
        area.state.store(ui, area.id);
        ui.request_repaint();
    }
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
