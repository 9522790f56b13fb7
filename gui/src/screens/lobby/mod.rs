//! The lobby: a table whose game has not started.

mod options;
pub mod panels;
mod seats;
pub mod shared;

use crate::board::Board;
use crate::panel::Group;
use crate::screens::chat::ChatPanel;
use crate::screens::layout::{MARGIN, page};
use crate::screens::parts::lay_out;
use crate::screens::question::Question;
use crate::screens::rules::{RulesPage, built_in_cards};
use crate::screens::{ScreenOutput, UiAction, board_of, cover, game_text, labels, tally};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{Accessibility, GOLD, MUTED, SEPIA};
use crate::widgets::{Button, EditBuffer, Field, Say, TextLabel, dialog, form, icons, keyboard, seal, slips};
use egui::{Context, Rect, Ui, vec2};
use waxseal_engine::{Seat, text};
use waxseal_node::{
    Action, Arrangement, Command, Discovery, Lend, LobbyView, NetworkStatus, PersonId, Screen, Snapshot,
};

/// Each person at this window who has a seat in the lobby.
fn seated_here(snapshot: &Snapshot) -> Vec<(PersonId, Seat, &str)> {
    let people = snapshot.at_the_window();
    people.filter_map(|person| Some((person.id, person.lobby()?.seat?, person.name.as_str()))).collect()
}

/// The state of the lobby screen.
#[derive(Default)]
pub struct LobbyScreen {
    name: EditBuffer,
    title: EditBuffer,
    password: EditBuffer,
    /// The password as it was last set, which no snapshot holds.
    password_set: String,
    rules: Option<RulesPage>,
    /// The name that is being typed for one more person at this window.
    sharer: Option<String>,
    /// The person who is choosing a colour.
    colouring: Option<PersonId>,
    /// Whether a window that is a TV shows the lobby's controls in place of its poster.
    is_arranging: bool,
}

impl LobbyScreen {
    /// Draws the lobby. `link` opens a seat, while the web server is listening.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (snapshot, lobby): (&Snapshot, &LobbyView),
        link: Option<&str>,
        boards: &[Box<dyn Board>],
        chat: &mut ChatPanel,
        out: &mut ScreenOutput,
    ) {
        let Some(board) = board_of(boards, &lobby.game) else { return };
        let mut room = page(ui.max_rect());
        let header = room.cut_top(44.0, 12.0);
        self.header(ui, header, lobby, snapshot, out);
        if snapshot.owner.screen == Screen::Tv && !self.is_arranging {
            poster(ui, room, lobby, board, link, out);
        } else {
            self.controls(ui, room, (snapshot, lobby), (board, boards), chat, out);
        }
        let cards = || if lobby.own_content { Vec::new() } else { built_in_cards(ui, board) };
        RulesPage::show(&mut self.rules, ui, board, cards);
        self.ask_sharer(ui, out);
        self.ask_colour(ui, snapshot, lobby, out);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        (snapshot, lobby): (&Snapshot, &LobbyView),
        (board, boards): (&dyn Board, &[Box<dyn Board>]),
        chat: &mut ChatPanel,
        out: &mut ScreenOutput,
    ) {
        let (mut left, mut right) = (room.cut_left(320.0, MARGIN), room.cut_right(320.0, MARGIN));
        start_bar(ui, room.cut_bottom(76.0, MARGIN), snapshot, lobby, out);
        self.seats(ui, room, lobby, board.info(), snapshot, out);
        let place = left.cut_top(if lobby.is_host { 300.0 } else { 256.0 }, MARGIN);
        self.game(ui, place, lobby, board, boards, out);
        self.options(ui, left, lobby, snapshot, board, out);
        let text_scale = Accessibility::of(ui).text_scale;
        if lobby.is_host {
            invitation(ui, right.cut_top(204.0 * text_scale, MARGIN), &snapshot.network);
        } else if snapshot.network.discovery == Discovery::Blocked {
            let place = right.cut_top(140.0 * text_scale * text_scale, MARGIN);
            let (room, _) = form::titled_panel(ui, place, icons::RADAR, ui.word("invite"));
            form::column(ui, "blocked", room, |ui| {
                form::remark(ui, icons::WARNING, GOLD, ui.word("invite-blocked"))
            });
        }
        tally::show(ui, &mut right, &snapshot.owner.group.tally, MARGIN);
        let (room, _) = form::titled_panel(ui, right, icons::QUILL, ui.word("chat"));
        out.act(chat.show(ui, room, &snapshot.owner.group, |seat| shared::pawn(lobby, seat)));
    }

    /// Asks for the name of one more person at this window.
    fn ask_sharer(&mut self, ctx: &Context, out: &mut ScreenOutput) {
        let Some(name) = &mut self.sharer else { return };
        let mut is_named = false;
        let closed = dialog::modal(ctx, ctx.word("share"), 470.0, |ui| {
            TextLabel::plain(ui.word("share-means"), 16.0).show(ui);
            is_named = form::answer(ui, ui.word("share-name"), name, Field::NAME, ui.word("share-add"));
        });
        if is_named {
            out.commands.push(Command::Lend(Lend::Share(std::mem::take(name))));
        }
        if is_named || closed {
            self.sharer = None;
        }
    }

    fn ask_colour(&mut self, ctx: &Context, snapshot: &Snapshot, lobby: &LobbyView, out: &mut ScreenOutput) {
        let mut here = seated_here(snapshot).into_iter();
        let Some((person, seat, name)) = here.find(|(person, ..)| Some(*person) == self.colouring) else {
            return;
        };
        let mut chosen = None;
        let title = ctx.say(&text!("colour-of", name = name));
        let question = Question::new(ctx, title, |panel| chosen = panels::colours(panel, lobby, seat));
        question.show(ctx, 450.0);
        out.commands.extend(chosen.map(|colour| Command::Act(person, Action::Colour(colour))));
        if chosen.is_some() || question.is_closed(ctx) {
            self.colouring = None;
            ctx.request_repaint();
        }
    }

    fn header(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        lobby: &LobbyView,
        snapshot: &Snapshot,
        out: &mut ScreenOutput,
    ) {
        let mut left = rect.cut_left(320.0, MARGIN).shrink2(vec2(0.0, 3.0));
        let mut right = rect.cut_right(320.0, MARGIN).shrink2(vec2(0.0, 3.0));
        let leave = Button::plain(ui.word("leave-table")).icon(icons::PREVIOUS);
        let place = left.cut_left(leave.width(ui), 0.0);
        if leave.at(ui, place).clicked() {
            out.action = Some(UiAction::Leave);
        }
        let title = TextLabel::title(&lobby.title, 30.0).put(ui, rect.with_min_x(rect.left() + 48.0));
        seal::whole(ui.painter(), title.rect.left_center() - vec2(28.0, 0.0), 38.0);
        if Button::plain(ui.word("settings"))
            .only_icon(icons::SETTINGS)
            .at(ui, right.cut_right(38.0, 8.0))
            .clicked()
        {
            out.action = Some(UiAction::Settings);
        }
        let rules = Button::plain(ui.word("rules")).icon(icons::RULES);
        let place = right.cut_right(rules.width(ui), 8.0);
        if rules.at(ui, place).clicked() || RulesPage::shortcut_pressed(ui) {
            self.rules = Some(RulesPage::default());
        }
        if snapshot.owner.screen == Screen::Tv {
            let arrange = Button::plain(ui.word("options")).selected(self.is_arranging);
            self.is_arranging ^= arrange.at(ui, right).clicked();
        } else if lobby.seat.is_some() {
            let field =
                |typed: &mut String| Field::new(ui.word("your-name"), typed, Field::NAME).at(ui, right);
            out.act(self.name.edit(&snapshot.owner.name, field).map(Action::Rename));
        }
    }

    /// Shows the game's box. The host also gets buttons for the other games.
    fn game(
        &mut self,
        ui: &Ui,
        rect: Rect,
        lobby: &LobbyView,
        board: &dyn Board,
        boards: &[Box<dyn Board>],
        out: &mut ScreenOutput,
    ) {
        paint::parchment(ui.painter(), rect, 10.0);
        let mut room = rect.shrink(8.0);
        if cover(ui, room.cut_top(150.0, 4.0), board).clicked() {
            self.rules = Some(RulesPage::default());
        }
        if lobby.is_host {
            let places = paint::row(room.cut_bottom(38.0, 4.0), boards.len(), vec2(80.0, 36.0), 6.0);
            for (other, place) in boards.iter().zip(places) {
                let button =
                    Button::on_paper(ui.say(&game_text(other.info(), "title"))).only_icon(other.emblem().0);
                let current = other.info().id == lobby.game;
                if button.selected(current).at(ui, place).clicked() && !current {
                    out.commands.push(Command::Arrange(Arrangement::Game(other.listing())));
                }
            }
        }
        TextLabel::title(ui.say(&game_text(board.info(), "title")), 23.0)
            .colour(SEPIA)
            .put(ui, room.cut_top(28.0, 0.0));
        TextLabel::serif(ui.say(&game_text(board.info(), "blurb")), 15.5).colour(SEPIA).put(ui, room);
    }
}

/// Shows the lobby to a room: the game, the code to scan, and the seats.
fn poster(
    ui: &mut Ui,
    mut room: Rect,
    lobby: &LobbyView,
    board: &dyn Board,
    link: Option<&str>,
    out: &mut ScreenOutput,
) {
    let (ctx, mut side) = (ui.ctx().clone(), room.cut_right(440.0, MARGIN));
    let poster = Group::column().panel().centred().fill(&ctx, "poster", |panel| {
        panels::poster(panel, lobby, board.info(), board.emblem(), link);
        panel.group(Group::wrap().centred(), |row| {
            if link.is_none() && row.button(Button::main(ctx.word("add-phones")).icon(icons::PHONE)).clicked {
                out.action = Some(UiAction::Phones);
            }
        });
    });
    lay_out(ui, &poster, room);
    TextLabel::serif(ui.say(&shared::sentence(lobby, None)), 24.0)
        .colour(GOLD)
        .put(ui, side.cut_bottom(80.0, MARGIN));
    lay_out(
        ui,
        &Group::column().fill(&ctx, "seats", |panel| panels::seats(panel, lobby, board.info())),
        side,
    );
}

/// Shows Start to the host and Ready to a guest, beside a sentence on what the table is waiting for.
fn start_bar(ui: &Ui, rect: Rect, snapshot: &Snapshot, lobby: &LobbyView, out: &mut ScreenOutput) {
    paint::panel(ui.painter(), rect);
    let mut room = rect.shrink(14.0);
    let first = seated_here(snapshot).first().map(|&(person, seat, _)| (person, seat));
    let seat = first.map(|(_, seat)| seat);
    let button = shared::go_button(ui, lobby, seat);
    let sentence = if button.is_some() { shared::sentence(lobby, seat) } else { text!("lobby-watching") };
    if let Some((button, action)) = button {
        let response = button.key("go").at(ui, room.cut_right(190.0, 14.0));
        let is_unready = shared::is_unready(lobby, seat);
        keyboard::focus_when(&response, is_unready);
        if is_unready {
            keyboard::focus_if_free(&response);
        }
        if response.clicked() && !slips::is_second_click(ui) {
            let person = if let (Action::Ready(_), Some((person, _))) = (&action, first) {
                person
            } else {
                PersonId::OWNER
            };
            out.commands.push(Command::Act(person, action));
        }
    }
    TextLabel::serif(ui.say(&sentence), 18.0).left().put(ui, room);
}

/// Shows the host's addresses, for friends who cannot see the table.
fn invitation(ui: &mut Ui, rect: Rect, network: &NetworkStatus) {
    let (room, _) = form::titled_panel(ui, rect, icons::RADAR, ui.word("invite"));
    form::column(ui, "invitation", room, |ui| {
        TextLabel::plain(ui.say(&shared::invitation(network)), 14.5).colour(MUTED).show(ui);
        for address in network.addresses.iter().map(ToString::to_string) {
            let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), Button::HEIGHT));
            if labels::copy_button(ui, &address).at(ui, line.cut_right(92.0, 8.0)).clicked() {
                ui.copy_text(address.clone());
            }
            TextLabel::strong(address, 20.0).colour(GOLD).left().put(ui, line);
        }
    });
}
