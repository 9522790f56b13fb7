//! The home screen: the games, the tables nearby, and the games that were played.

mod alone;
mod nearby;
mod saved;
mod shelf;

pub use shelf::cover;

use crate::app::{Requests, Wish};
use crate::board::Board;
use crate::kit::paint::{self, Cut};
use crate::kit::theme::{Comfort, MUTED, PANEL, RAISED};
use crate::kit::{Button, Field, Say, Write, dialog, icons, seal};
use crate::rules::{Rules, built_in_cards};
use alone::Alone;
use egui::{Align2, Color32, Rect, Ui, vec2};
use shelf::Chosen;
use waxseal_engine::{Listing, Skill};
use waxseal_net::{Command, Hosting, Place, Snapshot};

/// The margin around the home screen and the lobby, and the gap between their parts.
pub const MARGIN: f32 = 16.0;
/// How tall a row in a list is.
const ENTRY: f32 = 52.0;
/// How many seats a new table has, if its game allows.
const USUAL_SEATS: usize = 4;

/// The state of the home screen.
#[derive(Default)]
pub struct Home {
    name: crate::kit::Typed,
    address: String,
    alone: Option<Alone>,
    rules: Option<Rules>,
    /// The id of the game whose rules are open.
    rules_of: &'static str,
    abandoning: Option<waxseal_net::GameRef>,
}

impl Home {
    pub fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, boards: &[Box<dyn Board>], out: &mut Requests) {
        let screen = ui.max_rect();
        let mut room =
            Rect::from_center_size(screen.center(), screen.size().min(vec2(1440.0, 900.0))).shrink(MARGIN);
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
        saved::show(ui, room, snapshot, boards, &mut self.abandoning, out);

        self.alone.take_if(|alone| alone.show(ui, &snapshot.settings, out));
        if let Some(board) = board_of(boards, self.rules_of) {
            Rules::show(&mut self.rules, ui, board, || built_in_cards(ui, board));
        }
        if matches!(snapshot.place, Place::Joining(_)) {
            let mut cancelled = false;
            let closed = dialog::modal(ui, ui.word("joining"), 420.0, |ui| {
                Write::plain(ui.word("joining-wait"), 16.0).show(ui);
                cancelled = dialog::buttons(ui, |ui| Button::plain(ui.word("cancel")).show(ui)).clicked();
            });
            out.commands.extend((closed || cancelled).then_some(Command::Leave));
        }
    }

    fn header(&mut self, ui: &mut Ui, mut rect: Rect, snapshot: &Snapshot, out: &mut Requests) {
        seal::whole(ui.painter(), rect.cut_left(54.0, 12.0).center(), 56.0);
        let title = Write::title("Waxseal", 40.0).left().at(ui.painter(), rect.left_center());
        rect = rect.with_min_x(title.right() + 18.0).shrink2(vec2(0.0, 8.0));
        let settings = rect.cut_right(38.0, 8.0);
        let field = rect.cut_right(220.0 * Comfort::of(ui).text_scale, 10.0);
        Write::plain(ui.word("you-are"), 15.0)
            .colour(MUTED)
            .align(Align2::RIGHT_CENTER)
            .fit(ui.painter(), rect.cut_right(110.0, 0.0));
        Write::serif(ui.word("motto"), 18.0).colour(MUTED).left().label(ui, rect.translate(vec2(0.0, 4.0)));

        let renamed = self
            .name
            .edit(&snapshot.name, |typed| Field::new(ui.word("your-name"), typed, Field::NAME).at(ui, field));
        out.commands.extend(renamed.map(Command::Rename));
        if Button::plain(ui.word("settings")).only_icon(icons::SETTINGS).at(ui, settings).clicked() {
            out.wish = Some(Wish::Settings);
        }
    }

    fn start(&mut self, game: Listing, chosen: Chosen, snapshot: &Snapshot, out: &mut Requests) {
        let info = game.info();
        let mut hosting = Hosting::new(game, USUAL_SEATS.clamp(*info.seats.start(), *info.seats.end()));
        hosting.hints = chosen != Chosen::Host;
        match chosen {
            Chosen::Host => out.commands.push(Command::Host(hosting)),
            Chosen::Bots => self.alone = Some(Alone::new(hosting, &snapshot.settings)),
            Chosen::Rules => (self.rules, self.rules_of) = (Some(Rules::default()), info.id),
            Chosen::Learn => {
                out.commands.push(Command::PlayAlone(hosting, Skill::Easy));
                out.wish = Some(Wish::Guide(true));
            }
        }
    }
}

/// Adds a row for a table or a saved game. Returns the area at its right for buttons.
fn entry(ui: &mut Ui, board: Option<&dyn Board>, title: &str, detail: Write, buttons: f32) -> Rect {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), ENTRY));
    ui.painter().rect_filled(row, 8, PANEL.lerp_to_gamma(RAISED, 0.55));
    row = row.shrink(6.0);
    let (icon, colour) = board.map_or((icons::DICE, RAISED), Board::emblem);
    let emblem = row.cut_left(40.0, 10.0);
    ui.painter().rect_filled(emblem, 7, colour);
    icon.paint(ui.painter(), emblem.shrink(5.0), Color32::WHITE.gamma_multiply(0.9));
    let buttons = row.cut_right(buttons, 8.0).shrink2(vec2(0.0, 3.0));
    Write::strong(title, 16.0).left().label(ui, row.cut_top(21.0, 0.0));
    detail.left().label(ui, row);
    buttons
}

fn board_of<'a>(boards: &'a [Box<dyn Board>], game: &str) -> Option<&'a dyn Board> {
    boards.iter().map(AsRef::as_ref).find(|board| board.info().id == game)
}
