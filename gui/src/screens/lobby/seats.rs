//! The seats in a lobby, and the remarks on the table's limits under them.

use super::{LobbyScreen, panels, seated_here, shared};
use crate::panel::Group;
use crate::screens::parts::{lay_out, screen_icon};
use crate::screens::{ScreenOutput, UiAction, door};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, GOLD, MUTED, PANEL, PARCHMENT, RAISED};
use crate::widgets::{Button, Hotspot, Say, TextLabel, form, icons};
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use waxseal_engine::{Info, Seat, Skill, Text, text};
use waxseal_node::{Action, Arrangement, Command, LobbySeat, LobbyView, PersonId, Screen, Snapshot};

impl LobbyScreen {
    pub(super) fn seats(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        lobby: &LobbyView,
        info: &Info,
        snapshot: &Snapshot,
        out: &mut ScreenOutput,
    ) {
        let (mut room, mut beside) = form::titled_panel(ui, rect, icons::FRIENDS, ui.word("seats"));
        let (seats, here) = (lobby.seats.len(), seated_here(snapshot));
        let mut pressed = |button: Button| {
            let place = beside.cut_right(button.width(ui).min(beside.width()), 6.0);
            button.at(ui, place).clicked()
        };
        let mut adds_a_seat = lobby.is_host && pressed(shared::add_seat(ui, lobby, info));
        if lobby.seat.is_none()
            && snapshot.owner.screen != Screen::Tv
            && pressed(Button::plain(ui.word("sit")))
        {
            out.act([Action::Sit]);
        }
        self.lending(ui, room.cut_top(Button::HEIGHT + 2.0, 8.0), snapshot, out);
        let knocks =
            Group::column().tinted(GOLD.gamma_multiply(0.18)).fill(&ui.ctx().clone(), "knocks", |panel| {
                adds_a_seat |= panels::knocks(panel, lobby, info);
            });
        if !knocks.is_empty() {
            let place = room.cut_bottom(knocks.natural_height(ui, room.width()).min(90.0), 6.0);
            lay_out(ui, &knocks, place);
        }
        if adds_a_seat {
            out.commands.push(Command::Arrange(Arrangement::Seats(seats + 1)));
        }

        form::column(ui, "chairs", room, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for (seat, occupant) in Seat::all(seats).zip(&lobby.seats) {
                let (_, place) =
                    ui.allocate_space(vec2(ui.available_width(), if seats > 5 { 46.0 } else { 54.0 }));
                let local = here.iter().find(|(_, own, _)| *own == seat).map(|(person, ..)| *person);
                let row = SeatRow { lobby, info, seat, occupant, local };
                out.commands.extend(row.show(ui, place, snapshot.settings.skill));
                if row.piece(ui, place) {
                    self.colouring = local;
                }
            }
            if lobby.is_host {
                out.commands.extend(door::rows(ui, &snapshot.owner.group, &[]).map(Command::Arrange));
            }
            ui.add_space(6.0);
            for (icon, colour, remark) in shared::remarks(lobby) {
                form::remark(ui, icon, colour, ui.say(&remark));
            }
        });
    }

    /// Shows the buttons with which this computer lends seats.
    fn lending(&mut self, ui: &Ui, rect: Rect, snapshot: &Snapshot, out: &mut ScreenOutput) {
        let is_allowed = snapshot.owner.group.is_host || !snapshot.owner.group.bars_lending;
        let mut places = paint::row(rect, 2, rect.size(), 8.0);
        let mut pressed = |id, does, icon| {
            let why = ui.word(if is_allowed { does } else { "lending-barred" });
            let button = if icon == icons::PHONE { Button::action } else { Button::plain }(ui.word(id))
                .icon(icon)
                .explain(why)
                .enabled(is_allowed);
            places.next().is_some_and(|place| button.at(ui, place).clicked())
        };
        if pressed("add-phones", "add-phones-does", icons::PHONE) {
            out.action = Some(UiAction::Phones);
        }
        if snapshot.owner.screen != Screen::Tv && pressed("share", "share-means", icons::PERSON) {
            self.sharer = Some(String::new());
        }
    }
}

struct SeatRow<'a> {
    lobby: &'a LobbyView,
    info: &'a Info,
    seat: Seat,
    occupant: &'a LobbySeat,
    /// The person at this window who has the seat.
    local: Option<PersonId>,
}

impl SeatRow<'_> {
    fn is_free(&self) -> bool {
        matches!(self.occupant, LobbySeat::Empty | LobbySeat::Kept { .. })
    }

    fn show(&self, ui: &Ui, rect: Rect, skill: Skill) -> Option<Command> {
        let painter = ui.painter();
        if self.is_free() {
            painter.rect_stroke(rect, 8, Stroke::new(1.0, EDGE), StrokeKind::Inside);
        } else {
            painter.rect_filled(
                rect,
                8,
                PANEL.lerp_to_gamma(RAISED, if self.local.is_some() { 1.0 } else { 0.55 }),
            );
        }
        let mut room = Rect::from_center_size(rect.center(), vec2(rect.width() - 12.0, 40.0));
        room.min.x += 48.0;
        let mut corner =
            room.cut_right(if self.lobby.is_host { 58.0 } else { 28.0 }, 6.0).shrink2(vec2(0.0, 4.0));
        let removal = self.removal(ui, corner.cut_right(28.0, 2.0));
        let swap = self.swap(ui, corner);
        let change = match self.occupant {
            LobbySeat::Empty | LobbySeat::Kept { .. } => {
                let add = shared::add_bot(ui, self.seat);
                let place = room.cut_right(add.width(ui).min(190.0), 6.0).shrink2(vec2(0.0, 4.0));
                TextLabel::serif(ui.say(&shared::vacancy(self.occupant)), 17.0)
                    .colour(MUTED)
                    .left()
                    .put(ui, room);
                let can_add = self.lobby.is_host && *self.occupant == LobbySeat::Empty;
                (can_add && add.at(ui, place).clicked()).then_some(skill)
            }
            LobbySeat::Bot { name, skill } => {
                let controls = room.cut_right(200.0, 6.0).shrink2(vec2(0.0, 4.0));
                self.name(ui, room, name, text!("bot-of-skill", skill = skill.to_string()));
                if self.lobby.is_host { self.skills(ui, controls, name, *skill) } else { None }
            }
            LobbySeat::Person { person, ready, present } => {
                let mut controls = room.cut_right(120.0, 6.0).shrink2(vec2(0.0, 4.0));
                let print = text!("fingerprint", fingerprint = person.fingerprint.as_str());
                Hotspot::new(("chair", self.seat), ui.say(&print))
                    .explain(ui.word("fingerprint-means"))
                    .show(ui, room);
                let lent = person.lender.as_deref().map(|lender| text!("lent-by", lender = lender));
                self.name(ui, room, &person.name, lent.unwrap_or(print));
                let (id, icon, colour) = shared::state(self.lobby, person, *ready, *present);
                icon.paint(painter, controls.cut_right(20.0, 8.0), colour);
                TextLabel::strong(ui.word(id), 14.5)
                    .colour(colour)
                    .align(Align2::RIGHT_CENTER)
                    .put(ui, controls);
                None
            }
        };
        change.map(|skill| Arrangement::Bot(self.seat, skill)).or(swap).map(Command::Arrange).or(removal)
    }

    /// Draws the seat's piece. Returns whether its own player has clicked it, to choose another.
    fn piece(&self, ui: &Ui, row: Rect) -> bool {
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if self.is_free() { 0.3 } else { 1.0 });
        let figure = match self.occupant {
            LobbySeat::Bot { .. } => Some(icons::BOT),
            LobbySeat::Person { person, .. } if person.lender.is_some() => Some(screen_icon(person.screen)),
            _ => None,
        };
        let place = Rect::from_center_size(row.left_center() + vec2(26.0, 0.0), vec2(40.0, 40.0));
        shared::pawn(self.lobby, self.seat).piece(&painter, place.center(), 34.0, figure);
        let (Some(_), LobbySeat::Person { person, .. }) = (self.local, self.occupant) else { return false };
        let label = ui.say(&text!("colour-of", name = person.name.as_str()));
        let hotspot = Hotspot::new(("piece", self.seat), label).explain(ui.word("colour-does"));
        hotspot.unlit().legal(true).show(ui, place).clicked
    }

    fn swap(&self, ui: &Ui, rect: Rect) -> Option<Arrangement> {
        let (button, swap) = shared::swap(ui, self.lobby, self.seat)?;
        button.at(ui, rect).clicked().then_some(swap)
    }

    /// Draws the name. Under it are the roles that the seat has asked for, or else `detail`.
    fn name(&self, ui: &Ui, mut room: Rect, name: &str, detail: Text) {
        let line = room.cut_top(22.0, 0.0);
        let written = TextLabel::strong(name, 17.0).colour(PARCHMENT).left().put(ui, line).rect;
        if self.lobby.seat == Some(self.seat) {
            form::tag(
                ui,
                &mut line.with_max_x((written.right() + 46.0).min(line.right() + 40.0)),
                ui.word("you"),
            );
        }
        let (colour, detail) =
            shared::asks_for(self.lobby, self.info, self.seat).map_or((MUTED, detail), |parts| (GOLD, parts));
        TextLabel::plain(ui.say(&detail), 13.5).colour(colour).left().put(ui, room);
    }

    fn skills(&self, ui: &Ui, rect: Rect, name: &str, current: Skill) -> Option<Skill> {
        let places = paint::row(rect, Skill::ALL.len(), rect.size(), 3.0);
        let mut pressed = None;
        for ((button, skill), place) in shared::skills(ui, name, current).into_iter().zip(places) {
            if button.at(ui, place).clicked() {
                pressed = Some(skill);
            }
        }
        pressed
    }

    fn removal(&self, ui: &Ui, rect: Rect) -> Option<Command> {
        let (button, command) = shared::removal(ui, self.lobby, self.info, self.seat, self.local)?;
        button.at(ui, rect).clicked().then_some(command)
    }
}
