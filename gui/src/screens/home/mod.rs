//! The home screen: the games, the tables nearby, and the games that were played.

pub mod bot_game;
pub mod nearby;
pub mod saved;
mod shelf;
mod wins;

use crate::board::Board;
use crate::screens::layout::{MARGIN, page};
use crate::screens::rules::{RulesPage, built_in_cards};
use crate::screens::{ScreenOutput, UiAction, board_of};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{Accessibility, MUTED, PANEL, RAISED};
use crate::widgets::{Button, Field, Say, TextLabel, dialog, form, icons, seal};
use bot_game::BotGameDialog;
use egui::{Align2, Color32, Rect, Ui, vec2};
use shelf::ShelfAction;
use waxseal_engine::{Listing, Skill, Text};
use waxseal_node::{Action, Command, Hosting, Location, Notice, Snapshot};

/// How tall a row in a list is.
const ENTRY: f32 = 52.0;
/// How many seats a new table has, if its game allows.
const USUAL_SEATS: usize = 4;

/// The state of the home screen.
#[derive(Default)]
pub struct HomeScreen {
    name: crate::widgets::EditBuffer,
    address: String,
    bot_game: Option<BotGameDialog>,
    rules: Option<RulesPage>,
    /// The id of the game whose rules are open.
    rules_of: &'static str,
    abandoning: Option<waxseal_protocol::TableId>,
    wins_open: bool,
    /// The name that is being typed on a first start.
    first_name: String,
    has_asked_name: bool,
}

impl HomeScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot,
        boards: &[Box<dyn Board>],
        out: &mut ScreenOutput,
    ) {
        let mut room = page(ui.max_rect());
        let (header, shelf) = (room.cut_top(54.0, 12.0), room.cut_top(shelf::HEIGHT, MARGIN));
        let tables = room.cut_left((room.width() - MARGIN) / 2.0, MARGIN);

        self.header(ui, header, snapshot, out);
        nearby::show(ui, tables, snapshot, boards, &mut self.address, &mut out.commands);
        for (board, place) in
            boards.iter().zip(paint::row(shelf, boards.len(), vec2(360.0, shelf.height()), MARGIN))
        {
            if let Some(chosen) = shelf::game(ui, place, board.as_ref()) {
                self.start(board.listing(), chosen, snapshot, out);
            }
        }
        self.wins_open |= saved::show(ui, room, snapshot, boards, &mut self.abandoning, out);
        if self.wins_open {
            self.wins_open = !wins::show(ui, &snapshot.wins, boards);
        }

        if let Some(dialog) = &mut self.bot_game
            && dialog.show(ui, &snapshot.settings, out)
        {
            self.bot_game = None;
        }
        if let Some(board) = board_of(boards, self.rules_of) {
            RulesPage::show(&mut self.rules, ui, board, || built_in_cards(ui, board));
        }
        if matches!(snapshot.owner.location, Location::Joining(_)) {
            let mut cancelled = false;
            let closed = dialog::modal(ui, ui.word("joining"), 420.0, |ui| {
                TextLabel::plain(ui.say(&joining_sentence(snapshot)), 16.0).show(ui);
                cancelled = dialog::buttons(ui, |ui| Button::plain(ui.word("cancel")).show(ui)).clicked();
            });
            if closed || cancelled {
                out.commands.push(Command::Leave);
            }
        } else if !snapshot.has_name && !self.has_asked_name {
            self.ask_name(ui, out);
        }
    }

    fn ask_name(&mut self, ui: &Ui, out: &mut ScreenOutput) {
        let mut is_named = false;
        let closed = dialog::modal(ui, ui.word("welcome"), 430.0, |ui| {
            TextLabel::serif(ui.word("welcome-name"), 18.0).show(ui);
            is_named = form::answer(
                ui,
                ui.word("name-field"),
                &mut self.first_name,
                Field::NAME,
                ui.word("name-ok"),
            );
        });
        if is_named {
            out.act([Action::Rename(self.first_name.clone())]);
        }
        self.has_asked_name = is_named || closed;
    }

    fn header(&mut self, ui: &mut Ui, mut rect: Rect, snapshot: &Snapshot, out: &mut ScreenOutput) {
        seal::whole(ui.painter(), rect.cut_left(54.0, 12.0).center(), 56.0);
        let title = TextLabel::title("Waxseal", 40.0).left().at(ui.painter(), rect.left_center());
        rect = rect.with_min_x(title.right() + 18.0).shrink2(vec2(0.0, 8.0));
        let settings = rect.cut_right(38.0, 8.0);
        let field = rect.cut_right(220.0 * Accessibility::of(ui).text_scale, 10.0);
        TextLabel::plain(ui.word("you-are"), 15.0)
            .colour(MUTED)
            .align(Align2::RIGHT_CENTER)
            .fit(ui.painter(), rect.cut_right(110.0, 0.0));
        TextLabel::serif(ui.word("motto"), 18.0).colour(MUTED).left().put(ui, rect.translate(vec2(0.0, 4.0)));

        let renamed = self.name.edit(&snapshot.owner.name, |typed| {
            Field::new(ui.word("your-name"), typed, Field::NAME).at(ui, field)
        });
        if let Some(name) = renamed {
            out.act([Action::Rename(name)]);
        }
        if Button::plain(ui.word("settings")).only_icon(icons::SETTINGS).at(ui, settings).clicked() {
            out.action = Some(UiAction::Settings);
        }
    }

    fn start(&mut self, game: Listing, chosen: ShelfAction, snapshot: &Snapshot, out: &mut ScreenOutput) {
        let info = game.info();
        let mut hosting = usual_table(game);
        hosting.hints = chosen != ShelfAction::Host;
        match chosen {
            ShelfAction::Host => out.commands.push(Command::Host(hosting)),
            ShelfAction::Bots => self.bot_game = Some(BotGameDialog::new(hosting, &snapshot.settings)),
            ShelfAction::Rules => (self.rules, self.rules_of) = (Some(RulesPage::default()), info.id),
            ShelfAction::Edit => out.action = Some(UiAction::Edit(game)),
            ShelfAction::Learn => {
                out.commands.push(Command::PlayAlone(hosting, Skill::Easy));
                out.action = Some(UiAction::Guide(true));
            }
        }
    }
}

/// A new table for that game, with the usual number of seats.
pub fn usual_table(game: Listing) -> Hosting {
    Hosting::new(game, USUAL_SEATS.clamp(*game.info().seats.start(), *game.info().seats.end()))
}

/// What is said while the computer asks to be let in.
pub fn joining_sentence(snapshot: &Snapshot) -> Text {
    let is_full = snapshot.owner.notices.iter().any(|posted| posted.notice == Notice::TableFull);
    Text::new(if is_full { "knocking" } else { "joining-wait" })
}

/// Adds a row for a table or a saved game. Returns the area at its right for buttons.
fn entry(ui: &mut Ui, board: Option<&dyn Board>, title: &str, detail: TextLabel, buttons: f32) -> Rect {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), ENTRY));
    ui.painter().rect_filled(row, 8, PANEL.lerp_to_gamma(RAISED, 0.55));
    row = row.shrink(6.0);
    let (icon, colour) = board.map_or((icons::DICE, RAISED), Board::emblem);
    let emblem = row.cut_left(40.0, 10.0);
    ui.painter().rect_filled(emblem, 7, colour);
    icon.paint(ui.painter(), emblem.shrink(5.0), Color32::WHITE.gamma_multiply(0.9));
    let buttons = row.cut_right(buttons, 8.0).shrink2(vec2(0.0, 3.0));
    TextLabel::strong(title, 16.0).left().put(ui, row.cut_top(21.0, 0.0));
    detail.left().put(ui, row);
    buttons
}
