//! The lobby: a table whose game has not started.

mod options;
mod seats;

use crate::board::Board;
use crate::screens::chat::ChatPanel;
use crate::screens::cover;
use crate::screens::game_text;
use crate::screens::layout::{MARGIN, page};
use crate::screens::rules::{RulesPage, built_in_cards};
use crate::screens::{ScreenOutput, UiAction};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{Accessibility, GOLD, MUTED, SEPIA};
use crate::widgets::{Button, EditBuffer, Field, Pawn, Say, TextLabel, form, icons, keyboard, seal};
use egui::{Rect, Ui, vec2};
use waxseal_engine::text;
use waxseal_node::{Action, Arrangement, Command, Discovery, LobbySeat, LobbyView, NetworkStatus, Snapshot};

/// The state of the lobby screen.
#[derive(Default)]
pub struct LobbyScreen {
    name: EditBuffer,
    title: EditBuffer,
    password: EditBuffer,
    /// The password as it was last set, which no snapshot holds.
    password_set: String,
    rules: Option<RulesPage>,
}

impl LobbyScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        lobby: &LobbyView,
        snapshot: &Snapshot,
        boards: &[Box<dyn Board>],
        chat: &mut ChatPanel,
        out: &mut ScreenOutput,
    ) {
        let Some(board) = boards.iter().find(|board| board.info().id == lobby.game) else { return };
        let mut room = page(ui.max_rect());
        let header = room.cut_top(44.0, 12.0);
        let (mut left, mut right) = (room.cut_left(320.0, MARGIN), room.cut_right(320.0, MARGIN));

        start_bar(ui, room.cut_bottom(76.0, MARGIN), lobby, &mut out.commands);
        seats::show(ui, room, lobby, board.info(), snapshot, &mut out.commands);
        let place = left.cut_top(if lobby.is_host { 300.0 } else { 256.0 }, MARGIN);
        self.game(ui, place, lobby, board.as_ref(), boards, out);
        self.options(ui, left, lobby, &snapshot.owner.group, board.info(), out);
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
        crate::screens::tally::show(ui, &mut right, &snapshot.owner.group.tally, MARGIN);
        let (room, _) = form::titled_panel(ui, right, icons::QUILL, ui.word("chat"));
        out.commands.extend(chat.show(ui, room, &snapshot.owner.group, Pawn::of));
        self.header(ui, header, lobby, &snapshot.owner.name, out);
        let cards = || if lobby.own_content { Vec::new() } else { built_in_cards(ui, board.as_ref()) };
        RulesPage::show(&mut self.rules, ui, board.as_ref(), cards);
    }

    fn header(&mut self, ui: &mut Ui, mut rect: Rect, lobby: &LobbyView, name: &str, out: &mut ScreenOutput) {
        let mut left = rect.cut_left(320.0, MARGIN).shrink2(vec2(0.0, 3.0));
        let mut right = rect.cut_right(320.0, MARGIN).shrink2(vec2(0.0, 3.0));
        let leave = Button::plain(ui.word("leave-table")).icon(icons::PREVIOUS);
        let place = left.cut_left(leave.width(ui), 0.0);
        if leave.at(ui, place).clicked() {
            out.commands.push(Command::Leave);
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
        if lobby.seat.is_some() {
            let field =
                |typed: &mut String| Field::new(ui.word("your-name"), typed, Field::NAME).at(ui, right);
            out.commands.extend(self.name.edit(name, field).map(|it| Action::Rename(it).into()));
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

/// Shows Start to the host and Ready to a guest, beside a sentence on what the table is waiting for.
fn start_bar(ui: &Ui, rect: Rect, lobby: &LobbyView, out: &mut Vec<Command>) {
    paint::panel(ui.painter(), rect);
    let mut room = rect.shrink(14.0);
    let waiting = lobby.seats.iter().filter_map(|occupant| match occupant {
        LobbySeat::Person { person, ready, present } if !(*ready && *present) => Some(person.name.clone()),
        _ => None,
    });
    let waiting: Vec<String> = waiting.collect();
    let mine = lobby.seat.and_then(|seat| lobby.seats.get(seat.index()));
    let ready = matches!(mine, Some(LobbySeat::Person { ready: true, .. }));
    let sentence = match waiting.as_slice() {
        _ if lobby.seat.is_none() => text!("lobby-watching"),
        _ if !ready => text!("lobby-say-ready"),
        [name] => text!("lobby-waiting-for", name = name.as_str()),
        [_, ..] => text!("lobby-waiting-for-several", count = waiting.len()),
        [] if !lobby.can_start => text!("lobby-too-few"),
        [] if !lobby.is_host => text!("lobby-host-starts"),
        [] if lobby.seats.contains(&LobbySeat::Empty) => text!("lobby-can-start-short"),
        [] => text!("lobby-can-start"),
    };
    let button = match lobby.seat {
        None => None,
        _ if lobby.is_host => Some((
            Button::main(ui.word("start")).icon(icons::PLAY).enabled(lobby.can_start),
            Action::Start.into(),
        )),
        _ if ready => Some((Button::plain(ui.word("not-ready")), Action::Ready(false).into())),
        _ => Some((Button::main(ui.word("ready")).icon(icons::TICK), Action::Ready(true).into())),
    };
    if let Some((button, command)) = button {
        let response = button.key("go").at(ui, room.cut_right(190.0, 14.0));
        keyboard::focus_when(&response, !ready);
        if !ready {
            keyboard::focus_if_free(&response);
        }
        if response.clicked() {
            out.push(command);
        }
    }
    TextLabel::serif(ui.say(&sentence), 18.0).left().put(ui, room);
}

/// Shows the host's addresses, for friends who cannot see the table.
fn invitation(ui: &mut Ui, rect: Rect, network: &NetworkStatus) {
    let (room, _) = form::titled_panel(ui, rect, icons::RADAR, ui.word("invite"));
    form::column(ui, "invitation", room, |ui| {
        let id = match network.discovery {
            _ if network.addresses.is_empty() => "invite-no-network",
            Discovery::On => "invite-found",
            _ => "invite-by-address",
        };
        TextLabel::plain(ui.word(id), 14.5).colour(MUTED).show(ui);
        for address in network.addresses.iter().map(ToString::to_string) {
            let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), Button::HEIGHT));
            let name = ui.say(&text!("copy-address", address = address.as_str()));
            if Button::plain(ui.word("copy")).named(name).at(ui, line.cut_right(92.0, 8.0)).clicked() {
                ui.copy_text(address.clone());
            }
            TextLabel::strong(address, 20.0).colour(GOLD).left().put(ui, line);
        }
    });
}
