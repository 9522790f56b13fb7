//! The host's say over who may watch, and over who may come back.

use crate::widgets::paint::Cut;
use crate::widgets::theme::{MUTED, PANEL, PARCHMENT, RAISED};
use crate::widgets::{Button, Hotspot, Icon, Say, Switch, TextLabel, dialog, form, icons};
use egui::{Context, Rect, Ui, vec2};
use waxseal_engine::text;
use waxseal_node::{Arrangement, Attendee, GroupView};

const ROW: f32 = 38.0;
const WIDTH: f32 = 560.0;

/// Adds the switch that allows spectators.
pub fn switch(ui: &mut Ui, group: &GroupView, is_host: bool) -> Option<Arrangement> {
    let switch = Switch::new(ui.word("allow-spectators"), !group.bars_spectators);
    switch.explain(ui.word("allow-spectators-does")).enabled(is_host).show(ui).map(Arrangement::Spectators)
}

/// Adds a row for each person who was removed, and for each spectator.
pub fn rows(ui: &mut Ui, group: &GroupView) -> Option<Arrangement> {
    let mut change = None;
    for person in &group.removed {
        let mut controls = row(ui, person, icons::LEAVE, "was-removed");
        let name = ui.say(&text!("readmit-player", name = person.name.as_str()));
        let button = Button::plain(ui.word("readmit")).named(name).key(person.who).icon(icons::UNDO);
        let place = controls.cut_right(button.width(ui).min(controls.width()), 0.0);
        if button.at(ui, place).clicked() {
            change = Some(Arrangement::Readmit(person.who));
        }
    }
    for person in &group.spectators {
        let mut controls = row(ui, person, icons::EYE, "you-watch");
        let name = ui.say(&text!("remove-player", name = person.name.as_str()));
        let button = Button::quiet(name).key(person.who).only_icon(icons::CLOSE);
        if button.at(ui, controls.cut_right(32.0, 0.0)).clicked() {
            change = Some(Arrangement::Dismiss(person.who));
        }
    }
    change
}

/// Shows both in a dialog, while it is `open`.
pub fn dialog(ctx: &Context, open: &mut bool, group: &GroupView) -> Option<Arrangement> {
    if !*open {
        return None;
    }
    let mut change = None;
    *open = !dialog::modal(ctx, ctx.word("spectators"), WIDTH, |ui| {
        change = switch(ui, group, true);
        let count = group.spectators.len() + group.removed.len();
        if count == 0 {
            TextLabel::plain(ui.word("spectators-none"), 14.5).colour(MUTED).show(ui);
            return;
        }
        let (_, room) = ui.allocate_space(vec2(WIDTH, (ROW + 5.0) * count.min(8) as f32));
        form::column(ui, "spectators", room, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            change = rows(ui, group).or(change.take());
        });
    });
    change
}

/// Adds one person's row, and returns the area for its button.
fn row(ui: &mut Ui, person: &Attendee, icon: Icon, standing: &'static str) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    ui.painter().rect_filled(rect, 8, PANEL.lerp_to_gamma(RAISED, 0.35));
    let mut room = rect.shrink2(vec2(8.0, 4.0));
    icon.paint(ui.painter(), room.cut_left(38.0, 10.0).shrink(5.0), MUTED);
    let controls = room.cut_right(170.0, 6.0);
    let print = ui.say(&text!("fingerprint", fingerprint = person.who.computer.fingerprint()));
    Hotspot::new(("attendee", person.who), print).explain(ui.word("fingerprint-means")).show(ui, room);
    let standing = TextLabel::plain(ui.word(standing), 13.5).colour(MUTED).left();
    let widest = room.with_max_x(room.right() - standing.width(ui.painter()) - 10.0);
    let name = TextLabel::strong(&person.name, 16.0).colour(PARCHMENT).left().put(ui, widest);
    standing.put(ui, room.with_min_x(name.rect.right() + 8.0));
    controls
}
