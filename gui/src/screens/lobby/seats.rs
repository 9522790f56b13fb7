//! The seats in a lobby, and the remarks on the table's limits under them.

use crate::screens::{door, game_text};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{BAD, EDGE, GOLD, GOOD, MUTED, PANEL, PARCHMENT, RAISED};
use crate::widgets::{Button, Hotspot, Pawn, Say, TextLabel, form, icons};
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use waxseal_engine::{Info, Seat, Skill, Text, text};
use waxseal_node::{Acquaintance, Arrangement, Command, LobbySeat, LobbyView, Snapshot};

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    lobby: &LobbyView,
    info: &Info,
    snapshot: &Snapshot,
    out: &mut Vec<Command>,
) {
    let (room, mut beside) = form::titled_panel(ui, rect, icons::FRIENDS, ui.word("seats"));
    let seats = lobby.seats.len();
    let mut changes = Vec::new();
    if lobby.is_host {
        let more = Button::plain(ui.word("add-seat")).icon(icons::PLUS).enabled(seats < *info.seats.end());
        let place = beside.cut_right(more.width(ui), 0.0);
        if more.at(ui, place).clicked() {
            changes.push(Arrangement::Seats(seats + 1));
        }
    }
    form::column(ui, "chairs", room, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for (seat, occupant) in Seat::all(seats).zip(&lobby.seats) {
            let (_, place) =
                ui.allocate_space(vec2(ui.available_width(), if seats > 5 { 48.0 } else { 58.0 }));
            changes.extend(SeatRow { lobby, info, seat, occupant }.show(ui, place, snapshot.settings.skill));
        }
        if lobby.is_host {
            changes.extend(door::rows(ui, &snapshot.owner.group));
        }
        ui.add_space(6.0);
        for (colour, remark) in remarks(lobby) {
            let icon = if colour == MUTED { icons::LOCK } else { icons::WARNING };
            form::remark(ui, icon, colour, ui.say(&remark));
        }
    });
    out.extend(changes.into_iter().map(Command::Arrange));
}

/// The remarks that a player should read before they agree to this table.
fn remarks(lobby: &LobbyView) -> Vec<(egui::Color32, Text)> {
    let people = lobby.seats.iter().filter_map(|occupant| match occupant {
        LobbySeat::Person { person, .. } => Some(person),
        _ => None,
    });
    let strangers = people.clone().filter(|person| person.acquaintance == Acquaintance::NewKey);
    let mut remarks: Vec<_> =
        strangers.map(|person| (GOLD, text!("new-key", name = person.name.as_str()))).collect();
    if lobby.own_content {
        remarks.push((GOLD, text!("promise-own-content")));
    }
    if lobby.seats.iter().any(|occupant| matches!(occupant, LobbySeat::Bot { .. })) {
        remarks.push((MUTED, text!("promise-bots")));
    }
    match people.count() {
        ..=1 => {}
        2 => remarks.push((MUTED, text!("promise-two"))),
        _ if lobby.strict => remarks.push((MUTED, text!("promise-strict"))),
        _ => remarks.push((MUTED, text!("promise-shares"))),
    }
    remarks
}

struct SeatRow<'a> {
    lobby: &'a LobbyView,
    info: &'a Info,
    seat: Seat,
    occupant: &'a LobbySeat,
}

impl SeatRow<'_> {
    fn show(&self, ui: &Ui, rect: Rect, skill: Skill) -> Option<Arrangement> {
        let mut painter = ui.painter().clone();
        if *self.occupant == LobbySeat::Empty {
            painter.rect_stroke(rect, 8, Stroke::new(1.0, EDGE), StrokeKind::Inside);
            painter.multiply_opacity(0.3);
        } else {
            let mine = self.lobby.seat == Some(self.seat);
            painter.rect_filled(rect, 8, PANEL.lerp_to_gamma(RAISED, if mine { 1.0 } else { 0.55 }));
        }
        let mut room = Rect::from_center_size(rect.center(), vec2(rect.width() - 16.0, 40.0));
        let figure = matches!(self.occupant, LobbySeat::Bot { .. }).then_some(icons::BOT);
        Pawn::of(self.seat).piece(&painter, room.cut_left(38.0, 10.0).center(), 34.0, figure);

        let mut controls = room.cut_right(250.0, 6.0).shrink2(vec2(0.0, 4.0));
        let removal = if self.lobby.is_host { self.removal(ui, controls.cut_right(32.0, 8.0)) } else { None };
        let change = match self.occupant {
            LobbySeat::Empty | LobbySeat::Kept { .. } => {
                TextLabel::serif(ui.word("seat-empty"), 17.0).colour(MUTED).left().put(ui, room);
                let name = ui.say(&text!("add-bot-at", seat = self.seat.index() + 1));
                let add = Button::plain(ui.word("add-bot")).named(name).icon(icons::BOT);
                let place = controls.cut_right(add.width(ui).min(controls.width()), 0.0);
                (self.lobby.is_host && add.at(ui, place).clicked()).then_some(skill)
            }
            LobbySeat::Bot { name, skill } => {
                self.name(ui, room, name, text!("bot-of-skill", skill = skill.to_string()));
                if self.lobby.is_host { self.skills(ui, controls, name, *skill) } else { None }
            }
            LobbySeat::Person { person, ready, present } => {
                let print = text!("fingerprint", fingerprint = person.fingerprint.as_str());
                Hotspot::new(("chair", self.seat), ui.say(&print))
                    .explain(ui.word("fingerprint-means"))
                    .show(ui, room);
                self.name(ui, room.with_max_x(room.right() + 90.0), &person.name, print);
                let (id, icon, colour) = match (present, ready) {
                    (false, _) => ("seat-away", icons::AWAY, BAD),
                    _ if self.seat == Seat(0) => ("seat-host", icons::CANDLE, GOLD),
                    (true, true) => ("seat-ready", icons::TICK, GOOD),
                    (true, false) => ("seat-not-ready", icons::HOURGLASS, MUTED),
                };
                icon.paint(&painter, controls.cut_right(20.0, 8.0), colour);
                let state = TextLabel::strong(ui.word(id), 14.5).colour(colour).align(Align2::RIGHT_CENTER);
                state.put(ui, controls.with_min_x(controls.left() + 90.0));
                None
            }
        };
        change.map(|skill| Arrangement::Bot(self.seat, skill)).or(removal)
    }

    /// Draws the name. Under it are the roles that the seat has asked for, or else `detail`.
    fn name(&self, ui: &Ui, mut room: Rect, name: &str, detail: Text) {
        let line = room.cut_top(22.0, 0.0);
        let written = TextLabel::strong(name, 17.0).colour(PARCHMENT).left().put(ui, line).rect;
        if self.lobby.seat == Some(self.seat) {
            form::tag(ui, &mut line.with_max_x(written.right() + 46.0), ui.word("you"));
        }
        let parts = self.lobby.volunteers.iter().filter(|(_, seats)| seats.contains(&self.seat));
        let parts: Vec<Text> = parts.map(|(key, _)| game_text(self.info, &format!("option-{key}"))).collect();
        let (colour, detail) =
            if parts.is_empty() { (MUTED, detail) } else { (GOLD, text!("asks-for", parts = parts)) };
        TextLabel::plain(ui.say(&detail), 13.5).colour(colour).left().fit(ui.painter(), room);
    }

    fn skills(&self, ui: &Ui, rect: Rect, name: &str, current: Skill) -> Option<Skill> {
        let places = crate::widgets::paint::row(rect, Skill::ALL.len(), rect.size(), 3.0);
        let mut pressed = None;
        for (skill, place) in Skill::ALL.into_iter().zip(places) {
            let label = text!("skill", skill = skill.to_string());
            let button =
                Button::plain(ui.say(&label)).named(ui.say(&text!("skill-of", skill = label, name = name)));
            if button.selected(skill == current).at(ui, place).clicked() {
                pressed = Some(skill);
            }
        }
        pressed
    }

    fn removal(&self, ui: &Ui, rect: Rect) -> Option<Arrangement> {
        let seats = self.lobby.seats.len();
        let (label, change) = match self.occupant {
            _ if self.seat == Seat(0) => return None,
            LobbySeat::Empty if seats <= *self.info.seats.start() => return None,
            LobbySeat::Empty | LobbySeat::Kept { .. } => {
                (text!("remove-seat", seat = self.seat.index() + 1), Arrangement::Seats(seats - 1))
            }
            LobbySeat::Bot { name, .. }
            | LobbySeat::Person { person: waxseal_node::Person { name, .. }, .. } => {
                (text!("remove-player", name = name.as_str()), Arrangement::Remove(self.seat))
            }
        };
        Button::quiet(ui.say(&label)).only_icon(icons::CLOSE).at(ui, rect).clicked().then_some(change)
    }
}
