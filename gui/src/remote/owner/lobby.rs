//! What the owner's browser adds to a lobby: phones, and the host's controls.

use super::OwnerPass;
use crate::board::Board;
use crate::panel::{Group, Line, Panel};
use crate::remote::lobby::with_seats;
use crate::remote::page::{Parts, Tab};
use crate::screens::controls::Controls;
use crate::screens::lobby::{panels, shared};
use crate::screens::parts::{entry, screen_icon};
use crate::screens::{game_text, labels};
use crate::widgets::theme::{GOLD, MUTED};
use crate::widgets::{Button, Field, Glyph, Say, icons};
use egui::Context;
use waxseal_engine::{Info, OptionKind, Seat, Skill, text};
use waxseal_node::{
    Action, Arrangement, Command, GroupView, LobbySeat, LobbyView, NetworkStatus, PersonId, Screen,
};

/// What the host is typing.
#[derive(Default)]
pub struct Fields {
    title: String,
    password: String,
}

impl OwnerPass<'_> {
    pub(super) fn lobby(
        &mut self,
        ctx: &Context,
        lobby: &LobbyView,
        (board, boards): (&dyn Board, &[Box<dyn Board>]),
        out: &mut Vec<Action>,
    ) -> Parts {
        let (snapshot, info) = (self.snapshot, board.info());
        let mut parts =
            with_seats(ctx, &snapshot.owner, lobby, board, |panel| self.seats(panel, lobby, info), out);
        if snapshot.owner.screen == Screen::Tv {
            parts.dock.clear();
        }
        // Unlike a phone, a computer can start a game in which it has no seat.
        if let (None, Some((button, action))) = (lobby.seat, shared::go_button(ctx, lobby, None)) {
            parts.bar.sentence = ctx.say(&shared::sentence(lobby, None));
            let add_start =
                |panel: &mut Panel<'_>| out.extend(panel.button(button).clicked.then_some(action));
            parts.dock.push(Group::column().fill(ctx, "start", add_start));
        }
        if lobby.is_host {
            let mut changes = Vec::new();
            let controls = Group::column().fill(ctx, "arrange", |panel| {
                invitation(panel, &snapshot.network);
                games(panel, lobby, boards, &mut changes);
                options(panel, lobby, info, &mut changes);
                changes.extend(shared::settings(panel, lobby, &snapshot.owner.group));
                attendees(panel, &snapshot.owner.group, &mut changes);
                self.state.lobby.describe(panel, lobby, &snapshot.owner.group, &mut changes);
            });
            parts.tabs.insert(1, Tab::new("arrange", ctx.word("options"), icons::DICE, [controls]));
            self.out.commands.extend(changes.into_iter().map(Command::Arrange));
        }
        parts
    }

    fn seats(&mut self, panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) {
        let (ctx, snapshot) = (panel.ctx(), self.snapshot);
        panels::seats_with(panel, lobby, info, |row, seat, occupant| {
            let mut change = None;
            if lobby.is_host && matches!(occupant, LobbySeat::Empty | LobbySeat::Bot { .. }) {
                change = bot(row, seat, occupant, snapshot.settings.skill)
                    .map(|skill| Arrangement::Bot(seat, skill));
            } else {
                row.group(Group::wrap().centred(), |state| panels::state_chip(state, lobby, occupant));
            }
            if let Some((button, swap)) = shared::swap(ctx, lobby, seat)
                && row.button(button).clicked
            {
                change = Some(swap);
            }
            self.out.commands.extend(change.map(Command::Arrange));
            let local = (lobby.seat == Some(seat)).then_some(PersonId::OWNER);
            if let Some((button, removal)) = shared::removal(ctx, lobby, info, seat, local)
                && row.button(button).clicked
            {
                self.out.commands.push(removal);
            }
        });
        let mut adds_a_seat = panels::knocks(panel, lobby, info);
        panel.group(Group::wrap().centred().keyed("more"), |row| {
            adds_a_seat |= lobby.is_host && row.button(shared::add_seat(ctx, lobby, info)).clicked;
            let may_lend = lobby.is_host || !snapshot.owner.group.bars_lending;
            let why = ctx.word(if may_lend { "add-phones-does" } else { "lending-barred" });
            let phones = Button::plain(ctx.word("add-phones")).icon(icons::PHONE).explain(why);
            if row.button(phones.enabled(may_lend)).clicked {
                self.open_phones();
            }
        });
        if adds_a_seat {
            self.out.commands.push(Command::Arrange(Arrangement::Seats(lobby.seats.len() + 1)));
        }
    }
}

/// Adds a bot's skills, or the button that puts a bot of the `usual` skill in an empty seat. Returns what was chosen.
fn bot(row: &mut Panel<'_>, seat: Seat, occupant: &LobbySeat, usual: Skill) -> Option<Skill> {
    let (ctx, mut chosen) = (row.ctx(), None);
    let LobbySeat::Bot { name, skill: current } = occupant else {
        return row.button(shared::add_bot(ctx, seat)).clicked.then_some(usual);
    };
    for (button, skill) in shared::skills(ctx, name, *current) {
        if row.button(button).clicked {
            chosen = Some(skill);
        }
    }
    chosen
}

fn invitation(panel: &mut Panel<'_>, network: &NetworkStatus) {
    let ctx = panel.ctx();
    panel.line(Line::title(ctx.word("invite")));
    panel.line(Line::note(ctx.say(&shared::invitation(network))));
    for address in network.addresses.iter().map(ToString::to_string) {
        let add_copy = |row: &mut Panel<'_>| {
            if row.button(labels::copy_button(ctx, &address)).clicked {
                ctx.copy_text(address.clone());
            }
        };
        entry(panel, Glyph::art(icons::RADAR, GOLD), |words| words.line(Line::title(&address)), add_copy);
    }
}

fn games(panel: &mut Panel<'_>, lobby: &LobbyView, boards: &[Box<dyn Board>], out: &mut Vec<Arrangement>) {
    let ctx = panel.ctx();
    panel.line(Line::title(ctx.word("tab-games")));
    panel.group(Group::wrap(), |row| {
        for board in boards {
            let is_current = board.info().id == lobby.game;
            let button = Button::plain(ctx.say(&game_text(board.info(), "title"))).selected(is_current);
            if row.button(button).clicked && !is_current {
                out.push(Arrangement::Game(board.listing()));
            }
        }
    });
}

fn options(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info, out: &mut Vec<Arrangement>) {
    panel.line(Line::title(panel.ctx().word("options")));
    for option in info.options.iter().filter(|option| option.kind != OptionKind::Volunteers) {
        let chosen = panel.option(info, option, &lobby.options);
        out.extend(chosen.map(|value| Arrangement::Option(option.key.to_owned(), value.to_owned())));
    }
}

/// Adds a row for each spectator, and for each person who was removed.
fn attendees(panel: &mut Panel<'_>, group: &GroupView, out: &mut Vec<Arrangement>) {
    let ctx = panel.ctx();
    let watching =
        group.spectators.iter().map(|it| (it, "you-watch", "remove-player", Arrangement::Dismiss(it.who)));
    let removed =
        group.removed.iter().map(|it| (it, "was-removed", "readmit-player", Arrangement::Readmit(it.who)));
    for (person, standing, verb, change) in watching.chain(removed) {
        let line = Line::body(&person.name).then(format!(" · {}", ctx.word(standing))).colour(MUTED);
        let button =
            Button::plain(ctx.say(&text!(verb, name = person.name.as_str()))).key((verb, person.who));
        let add_button = |row: &mut Panel<'_>| out.extend(row.button(button).clicked.then_some(change));
        entry(panel, Glyph::art(screen_icon(person.screen), MUTED), |words| words.line(line), add_button);
    }
}

impl Fields {
    fn describe(
        &mut self,
        panel: &mut Panel<'_>,
        lobby: &LobbyView,
        group: &GroupView,
        out: &mut Vec<Arrangement>,
    ) {
        let ctx = panel.ctx();
        out.extend(form(panel, "title-field", &mut self.title, Field::TITLE).map(Arrangement::Title));
        if !lobby.locked || group.needs_password {
            let id = if group.needs_password { "retype-password-field" } else { "set-password-field" };
            out.extend(form(panel, id, &mut self.password, Field::PASSWORD).map(Arrangement::Password));
        }
        if lobby.locked && panel.button(Button::plain(ctx.word("remove-password")).icon(icons::LOCK)).clicked
        {
            out.push(Arrangement::Password(String::new()));
        }
        if lobby.own_content
            && panel.button(Button::plain(ctx.word("content-built-in")).icon(icons::UNDO)).clicked
        {
            out.push(Arrangement::Content(None));
        }
    }
}

/// Adds a field with a button that confirms it, and returns its text once that is done.
fn form(panel: &mut Panel<'_>, id: &'static str, typed: &mut String, limit: usize) -> Option<String> {
    let (ctx, mut is_done) = (panel.ctx(), false);
    let name = ctx.say(&text!("button-for-game", button = text!("confirm"), game = text!(id)));
    panel.group(Group::row().keyed(id), |row| {
        is_done = row.field(id, ctx.word(id), typed, limit).entered;
        is_done |= row.button(Button::plain(name).only_icon(icons::TICK)).clicked;
    });
    (is_done && !typed.is_empty()).then(|| std::mem::take(typed))
}
