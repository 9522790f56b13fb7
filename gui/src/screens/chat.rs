//! The chat panel of the lobby, the table and the reveal.

use crate::screens::layout::{GAP, LEAST_CHAT, LEAST_LOG};
use crate::screens::{ScreenOutput, door};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{Accessibility, MUTED, PARCHMENT, Typeface};
use crate::widgets::{Button, Field, Pawn, Say, TextLabel, icons, keyboard};
use egui::text::{LayoutJob, TextFormat};
use egui::{Key, Rect, ScrollArea, Ui, UiBuilder};
use waxseal_engine::{Seat, text};
use waxseal_node::limits::CHAT_LENGTH;
use waxseal_node::{Action, Command, GroupView, PersonView, TableView};

/// How many of the latest lines can be scrolled back to.
pub const SHOWN: usize = 100;
/// The height of the field.
const FIELD: f32 = 30.0;

/// Holds the line that the player is typing, and whether the host has opened the list of spectators.
#[derive(Default)]
pub struct ChatPanel {
    typed: String,
    door_open: bool,
}

impl ChatPanel {
    /// Cuts a small chat off the bottom of a game's side panel, if there is anybody to talk to. The host's has a
    /// button for the list of spectators.
    pub fn beside(
        &mut self,
        ui: &mut Ui,
        side: &mut Rect,
        (person, table): (&PersonView, &TableView),
        pawns: &[Pawn],
        out: &mut ScreenOutput,
    ) {
        let group = &person.group;
        let people = table.seats.iter().filter(|status| status.bot.is_none()).count();
        let has_shut_out = group.bars_spectators || !group.removed.is_empty();
        if people + group.spectators.len() < 2 && group.chat.is_empty() && !has_shut_out && !self.door_open {
            return;
        }
        let lines = (2 * group.chat.len()).min(4) + usize::from(!group.spectators.is_empty());
        let height = (LEAST_CHAT + 21.0 * lines as f32).min(side.height() - LEAST_LOG - GAP);
        // The latest line is always shown, even if the log must shrink for it.
        let line = 21.0 * Accessibility::of(ui).text_scale;
        let least = if group.chat.is_empty() { LEAST_CHAT } else { LEAST_CHAT + line + 2.0 };
        let height = if height < LEAST_CHAT + 21.0 { least } else { height.max(least) };
        let pawn = |seat: Seat| pawns.get(seat.index()).copied().unwrap_or(Pawn::of(seat));
        let panel = side.cut_bottom(height, GAP);
        paint::panel(ui.painter(), panel);
        let mut room = panel.shrink(6.0);
        let mut field = room.cut_bottom(FIELD, 4.0);
        let door = group.is_host.then(|| field.cut_right(FIELD + 4.0, 2.0));
        out.act(self.lines_and_field(ui, room, field, group, pawn));
        if let Some(place) = door {
            self.door_open |=
                Button::quiet(ui.word("spectators")).only_icon(icons::EYE).at(ui, place).clicked();
        } else {
            self.door_open = false;
        }
        out.commands.extend(door::dialog(ui, &mut self.door_open, group, table).map(Command::Arrange));
    }

    /// Shows the chat over `room`, and returns the line that the player has just sent.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        group: &GroupView,
        pawn: impl Fn(Seat) -> Pawn,
    ) -> Option<Action> {
        let field = room.cut_bottom(FIELD, 4.0);
        self.lines_and_field(ui, room, field, group, pawn)
    }

    fn lines_and_field(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        field: Rect,
        group: &GroupView,
        pawn: impl Fn(Seat) -> Pawn,
    ) -> Option<Action> {
        let field = Field::new(ui.word("chat-field"), &mut self.typed, CHAT_LENGTH).at(ui, field);
        if keyboard::shortcut(ui, Key::T) {
            field.request_focus();
        }
        room.min.x += 4.0;
        if !group.spectators.is_empty() && room.height() >= if group.chat.is_empty() { 16.0 } else { 38.0 } {
            let names: Vec<_> = group.spectators.iter().map(|spectator| spectator.name.clone()).collect();
            let names = ui.say(&text!("watching", names = names));
            let is_long = TextLabel::plain(&names, 11.0).width(ui.painter()) > room.width();
            let count = ui.say(&text!("watching", names = group.spectators.len()));
            let line = TextLabel::plain(if is_long { &count } else { &names }, 13.0)
                .colour(MUTED)
                .left()
                .put(ui, room.cut_top(18.0, 2.0));
            line.on_hover_text(names);
        }

        let size = 14.0 * Accessibility::of(ui).text_scale;
        let mut lines = ui.new_child(UiBuilder::new().id_salt("chat").max_rect(room));
        let scroll = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).min_scrolled_height(0.0);
        scroll.show(&mut lines, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for line in &group.chat[group.chat.len().saturating_sub(SHOWN)..] {
                let colour = line.seat.map_or(MUTED, |seat| pawn(seat).text_colour());
                let mut job = LayoutJob::default();
                job.append(
                    &format!("{}  ", line.name),
                    0.0,
                    TextFormat::simple(Typeface::Strong.font(size), colour),
                );
                job.append(&line.text, 0.0, TextFormat::simple(Typeface::Plain.font(size), PARCHMENT));
                ui.label(job);
            }
        });

        if !Field::entered(&field) || self.typed.trim().is_empty() {
            return None;
        }
        // The field keeps the focus, or the next line's letters would act as shortcuts.
        field.request_focus();
        Some(Action::Chat(std::mem::take(&mut self.typed)))
    }
}
