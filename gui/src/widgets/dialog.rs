//! Panels that lie over a screen.

use super::theme::{EDGE, GOLD, PANEL};
use super::{Button, Say, TextLabel, icons, paint};
use egui::{
    Align, Color32, Context, Frame, Id, Layout, Modal, Rect, Sense, Shadow, Stroke, StrokeKind, Ui, vec2,
};

fn frame() -> Frame {
    let shadow = Shadow { offset: [0, 8], blur: 32, spread: 0, color: Color32::from_black_alpha(170) };
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(12).inner_margin(22).shadow(shadow)
}

/// Shows a modal dialog. Returns whether the player has closed it.
pub fn modal(ctx: &Context, title: String, width: f32, body: impl FnOnce(&mut Ui)) -> bool {
    let modal = Modal::new(Id::new(("dialog", width as u32))).backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.frame(frame()).show(ctx, |ui| {
        ui.set_width(width);
        let (_, heading) = ui.allocate_space(vec2(width, Button::HEIGHT));
        let (left, right) = heading.split_left_right_at_x(heading.right() - Button::HEIGHT);
        TextLabel::title(title, 26.0).left().put(ui, left);
        body(ui);
        let close = Button::quiet(ui.word("close")).only_icon(icons::CLOSE).at(ui, right);
        close.clicked()
    });
    shown.should_close() || shown.inner
}

/// Paints a sheet over a board. It blocks the pointer from what is under it.
pub fn sheet(ui: &Ui, rect: Rect) {
    ui.interact(
        rect,
        ui.id().with(("sheet", rect.min.x as i32, rect.min.y as i32)),
        Sense::CLICK | Sense::DRAG,
    );
    paint::shadow(ui.painter(), rect, 10.0, 8.0);
    ui.painter().rect(rect, 10, PANEL, Stroke::new(1.0, paint::darker(GOLD, 0.25)), StrokeKind::Inside);
}

/// Adds a row of buttons at the right. The first that is added is the rightmost.
pub fn buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    let size = vec2(ui.available_width(), Button::HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), add).inner
}
