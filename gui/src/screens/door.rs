//! The host's say over who may watch or have a lent seat, and over who may come back.

use super::controls::{Controls, InWindow};
use super::parts::screen_icon;
use crate::widgets::paint::Cut;
use crate::widgets::theme::{MUTED, PANEL, PARCHMENT, RAISED};
use crate::widgets::{Button, Hotspot, Icon, Say, TextLabel, dialog, form, icons};
use egui::{Context, Rect, Ui, vec2};
use waxseal_engine::{Text, text};
use waxseal_node::{Arrangement, Attendee, GroupView, Person, Screen, TableView};

const ROW: f32 = 38.0;
const WIDTH: f32 = 560.0;

/// Adds the switches that allow spectators, and seats that other computers lend.
pub fn switches(form: &mut impl Controls, group: &GroupView) -> Option<Arrangement> {
    let spectators = form.setting("allow-spectators", "allow-spectators-does", !group.bars_spectators);
    let lending = form.setting("allow-lending", "allow-lending-does", !group.bars_lending);
    spectators.map(Arrangement::Spectators).or(lending.map(Arrangement::Lending))
}

/// Adds a row for each person who was removed, and for each spectator and each of `lent`.
pub fn rows(ui: &mut Ui, group: &GroupView, lent: &[Attendee]) -> Option<Arrangement> {
    let mut change = None;
    for person in &group.removed {
        let mut controls = row(ui, person, icons::LEAVE, text!("was-removed"));
        let name = ui.say(&text!("readmit-player", name = person.name.as_str()));
        let button = Button::plain(ui.word("readmit"))
            .named(name)
            .key((person.who.computer, person.who.person))
            .icon(icons::UNDO);
        let place = controls.cut_right(button.width(ui).min(controls.width()), 0.0);
        if button.at(ui, place).clicked() {
            change = Some(Arrangement::Readmit(person.who));
        }
    }
    for person in group.spectators.iter().chain(lent) {
        let icon = if person.screen == Screen::Window && !lent.contains(person) {
            icons::EYE
        } else {
            screen_icon(person.screen)
        };
        let standing = match &person.lender {
            Some(lender) if lent.contains(person) => text!("lent-by", lender = lender.as_str()),
            _ => text!("you-watch"),
        };
        let mut controls = row(ui, person, icon, standing);
        let name = ui.say(&text!("remove-player", name = person.name.as_str()));
        let button =
            Button::quiet(name).key((person.who.computer, person.who.person)).only_icon(icons::CLOSE);
        if button.at(ui, controls.cut_right(32.0, 0.0)).clicked() {
            change = Some(Arrangement::Dismiss(person.who));
        }
    }
    change
}

/// Shows both in a dialog, while it is `open`.
pub fn dialog(ctx: &Context, open: &mut bool, group: &GroupView, table: &TableView) -> Option<Arrangement> {
    if !*open {
        return None;
    }
    let lent = table.seats.iter().map(|status| &status.person).filter(|person| {
        person.lender.is_some() && group.removed.iter().all(|removed| removed.who != person.who)
    });
    let attendee = |Person { who, name, screen, lender, .. }| Attendee { who, name, screen, lender };
    let lent: Vec<Attendee> = lent.cloned().map(attendee).collect();
    let mut change = None;
    *open = !dialog::modal(ctx, ctx.word("spectators"), WIDTH, |ui| {
        change = switches(&mut InWindow { ui, enabled: true }, group);
        let count = group.spectators.len() + group.removed.len() + lent.len();
        if count == 0 {
            TextLabel::plain(ui.word("spectators-none"), 14.5).colour(MUTED).show(ui);
            return;
        }
        let (_, room) = ui.allocate_space(vec2(WIDTH, (ROW + 5.0) * count.min(8) as f32));
        form::column(ui, "spectators", room, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            change = rows(ui, group, &lent).or(change.take());
        });
    });
    change
}

/// Adds one person's row, and returns the area for its button.
fn row(ui: &mut Ui, person: &Attendee, icon: Icon, standing: Text) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    ui.painter().rect_filled(rect, 8, PANEL.lerp_to_gamma(RAISED, 0.35));
    let mut room = rect.shrink2(vec2(8.0, 4.0));
    icon.paint(ui.painter(), room.cut_left(38.0, 10.0).shrink(5.0), MUTED);
    let controls = room.cut_right(if icon == icons::LEAVE { 170.0 } else { 32.0 }, 6.0);
    let print = ui.say(&text!("fingerprint", fingerprint = person.who.computer.fingerprint()));
    Hotspot::new(("attendee", person.who.computer, person.who.person), print)
        .explain(ui.word("fingerprint-means"))
        .show(ui, room);
    let standing = TextLabel::plain(ui.say(&standing), 13.5).colour(MUTED).left();
    let widest = room.with_max_x(room.right() - standing.width(ui.painter()).min(room.width() / 2.0) - 10.0);
    let name = TextLabel::strong(&person.name, 16.0).colour(PARCHMENT).left().put(ui, widest);
    standing.put(ui, room.with_min_x(name.rect.right() + 8.0));
    controls
}
