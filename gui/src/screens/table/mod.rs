//! The table: a game being played or watched.

mod absence;
mod ballot;
mod guide;
pub mod headline;
pub mod log;
pub mod players;
pub mod sitting;
#[cfg(test)]
mod tests;

pub use absence::{is_awaited, is_person};

use super::layout::{GAP, TableLayout};
use crate::board::Board;
use crate::panel::Panel;
use crate::screens::chat::ChatPanel;
use crate::screens::question::Question;
use crate::screens::rules::RulesPage;
use crate::screens::{ScreenOutput, UiAction, notices};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::MUTED;
use crate::widgets::{Button, Say, TextLabel, icons, keyboard, seal};
use egui::{Context, Key, Rect, Ui, vec2};
use sitting::{Shown, Sitting};
use waxseal_node::{Action, PersonView, TableView};

/// The width of a button above the side panel.
const TOOL: f32 = 33.0;

/// One person's table in the window.
pub struct TableScreen {
    pub sitting: Sitting,
    rules: Option<RulesPage>,
    menu_open: bool,
}

impl TableScreen {
    /// `notes` are the player's, as the node has stored them.
    pub fn new(board: Box<dyn Board>, notes: &str, guided: bool) -> Self {
        Self { sitting: Sitting::new(board, notes, guided), rules: None, menu_open: false }
    }

    /// Draws the screen. `table` is the person's own, or the public one while the window is between two people.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (person, table): (&PersonView, &TableView),
        chat: &mut ChatPanel,
        notices: impl FnOnce(&mut Panel<'_>),
        out: &mut ScreenOutput,
    ) {
        let TableLayout { headline: bar, tools, stage, mut side } = TableLayout::of(ui.max_rect());
        let mut actions = Vec::new();
        let Shown { board, headline, players } =
            self.sitting.run(ui, Some(stage), person, table, &mut actions);
        out.cue = board.cue;

        let (is_asked, has_seat) = (
            self.sitting.prompt(person, table).is_some(),
            person.table().is_some_and(|own| own.seat.is_some()),
        );
        headline.show(ui, bar);
        self.tools(ui, tools, table, has_seat, out);
        let named_pawns = players::named_pawns(&players);
        actions.extend(players::show(ui, &mut side, players).map(Action::Nudge));
        notices::beside(ui, &mut side, |panel| {
            self.sitting.news(panel, table, has_seat, &mut actions);
            notices(panel);
        });
        if self.sitting.hidden {
            self.hidden_notice(ui, side.cut_top(92.0, GAP));
        } else {
            self.sitting.guide.show(ui, &mut side, board.tips, is_asked);
        }
        let pawns: Vec<_> = named_pawns.iter().map(|(_, pawn)| *pawn).collect();
        chat.beside(ui, &mut side, (person, table), &pawns, out);
        self.sitting.log.show(ui, side, &named_pawns);

        let sitting = &self.sitting;
        RulesPage::show(&mut self.rules, ui, sitting.board.as_ref(), || sitting.cards(ui, table));
        if self.menu_open {
            self.menu(ui, table, &mut actions, out);
        } else if let Some(question) = self.sitting.question(ui, &mut actions) {
            question.show(ui, 500.0);
        }
        out.act(actions);
    }

    fn tools(&mut self, ui: &Ui, mut rect: Rect, table: &TableView, has_seat: bool, out: &mut ScreenOutput) {
        paint::panel(ui.painter(), rect);
        rect = rect.shrink(3.0);
        let count = if table.seat.is_some() { 5 } else { 3 };
        let mut places = paint::row(rect.cut_right(count as f32 * TOOL, 0.0), count, vec2(TOOL, 34.0), 0.0);
        let mut pressed = |button: Button| places.next().is_some_and(|place| button.at(ui, place).clicked());
        let tool = |id, icon| Button::quiet(ui.word(id)).only_icon(icon);
        if table.seat.is_some() {
            let hint = self.sitting.hint_button(ui, table);
            if (hint.is_enabled() && keyboard::shortcut(ui, Key::H)) | hint.at(ui, rect).clicked() {
                self.sitting.hint.ask(ui, table);
            }
            let hide = tool("hide-secrets", icons::HIDE).explain(ui.word("hide-secrets-does"));
            if pressed(hide.selected(self.sitting.hidden)) || keyboard::shortcut(ui, Key::S) {
                self.sitting.hidden = !self.sitting.hidden;
                // The focus would give away what the player was about to choose.
                if let Some(id) = ui.memory(|memory| memory.focused()) {
                    ui.memory_mut(|memory| memory.surrender_focus(id));
                }
                ui.request_repaint();
            }
            if pressed(Sitting::play_for_me_button(ui, table, Button::quiet).only_icon(icons::BOT)) {
                out.act([Action::PlayForMe(true)]);
            }
        } else if !has_seat {
            icons::EYE.paint(ui.painter(), rect.cut_left(30.0, 0.0).shrink(6.0), MUTED);
            let watching = TextLabel::strong(ui.word("you-watch"), 15.0).colour(MUTED).left().put(ui, rect);
            watching.on_hover_text(ui.word("lobby-watching"));
        }
        if pressed(tool("rules", icons::RULES)) || RulesPage::shortcut_pressed(ui) {
            self.rules = Some(RulesPage::default());
        }
        self.menu_open |= pressed(tool("menu", icons::MENU));
        if pressed(tool("leave-table", icons::LEAVE)) {
            out.action = Some(UiAction::Leave);
        }
    }

    fn menu(&mut self, ctx: &Context, table: &TableView, actions: &mut Vec<Action>, out: &mut ScreenOutput) {
        let mut is_done = false;
        let menu = Question::new(ctx, ctx.word("menu"), |panel| {
            let entries = [
                ("phones", icons::PHONE, UiAction::Phones),
                ("settings", icons::SETTINGS, UiAction::Settings),
            ];
            for (id, icon, action) in entries {
                if panel.button(Button::plain(ctx.word(id)).icon(icon)).clicked {
                    (out.action, is_done) = (Some(action), true);
                }
            }
            is_done |= self.sitting.menu(panel, table, actions);
        });
        menu.show(ctx, 400.0);
        if is_done || menu.is_closed(ctx) {
            self.menu_open = false;
            ctx.request_repaint();
        }
    }

    /// Says that the secrets are hidden, with a button that shows them again.
    fn hidden_notice(&mut self, ui: &Ui, rect: Rect) {
        paint::panel(ui.painter(), rect);
        let mut room = rect.shrink(10.0);
        seal::whole(ui.painter(), room.cut_left(64.0, 10.0).center(), 64.0);
        let button = room.cut_bottom(Button::HEIGHT, 4.0);
        TextLabel::serif(ui.word("secrets-hidden"), 18.0).put(ui, room);
        if Button::action(ui.word("show-secrets")).icon(icons::EYE).at(ui, button).clicked() {
            self.sitting.hidden = false;
        }
    }
}
