//! The tables on the network, and joining by address.

use super::entry;
use crate::board::Board;
use crate::screens::{board_of, game_text};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{BAD, GOLD, MUTED};
use crate::widgets::{Button, Field, Icon, Say, TextLabel, form, icons};
use egui::{Color32, Context, Rect, Ui};
use waxseal_engine::{Text, text};
use waxseal_node::{Command, Compatibility, Discovery, Joining, NearbyTable, Snapshot, TableStage, Target};

/// The longest host name, with a port.
pub const ADDRESS_LENGTH: usize = 260;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    snapshot: &Snapshot,
    boards: &[Box<dyn Board>],
    address: &mut String,
    out: &mut Vec<Command>,
) {
    let (room, beside) = form::titled_panel(ui, rect, icons::RADAR, ui.word("nearby"));
    form::column(ui, "nearby", room, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for table in &snapshot.nearby {
            out.extend(row(ui, table, board_of(boards, &table.game)).map(Command::Join));
        }
        for (icon, colour, warning) in warnings(snapshot) {
            form::remark(ui, icon, colour, ui.say(&warning));
        }
        if is_still_looking(snapshot) {
            TextLabel::serif(ui.word("nearby-none"), 17.0).show(ui);
        }
        for (icon, colour, check) in checks(snapshot) {
            form::remark(ui, icon, colour, ui.say(&check));
        }
    });

    let mut form = beside.with_min_x(beside.left().max(beside.right() - 390.0));
    let button = Button::plain(ui.word("join-by-address")).enabled(!address.trim().is_empty());
    // If space is short, the button loses its label so that the address stays readable.
    let is_tight = form.width() - button.width(ui).min(190.0) < 170.0;
    let button = if is_tight { button.only_icon(icons::NEXT) } else { button };
    let place = form.cut_right(button.width(ui).min(190.0), 6.0);
    let field = Field::new(ui.word("address-field"), address, ADDRESS_LENGTH).at(ui, form);
    if Field::entered(&field) | button.at(ui, place).clicked() {
        out.extend(by_address(address).map(Command::Join));
    }
}

/// Joins the table at an address that was typed, unless it is blank.
pub fn by_address(address: &str) -> Option<Joining> {
    let joining = Joining { knock: true, ..Joining::new(Target::Address(address.to_owned())) };
    (!address.trim().is_empty()).then_some(joining)
}

/// What keeps tables from being listed.
pub fn warnings(snapshot: &Snapshot) -> Vec<(Icon, Color32, Text)> {
    let unreachable = snapshot.network.unreachable.iter();
    let unreachable =
        unreachable.map(|address| text!("nearby-unreachable", address = address.ip().to_string()));
    let discovery = match snapshot.network.discovery {
        Discovery::NoNetwork if snapshot.nearby.is_empty() => Some(text!("discovery-no-network")),
        Discovery::Off if snapshot.nearby.is_empty() => Some(text!("discovery-off")),
        Discovery::Blocked => Some(text!("discovery-blocked")),
        _ => None,
    };
    unreachable.chain(discovery).map(|warning| (icons::WARNING, GOLD, warning)).collect()
}

/// Whether no table is listed, though nothing is known to be wrong.
pub fn is_still_looking(snapshot: &Snapshot) -> bool {
    snapshot.nearby.is_empty() && snapshot.network.discovery == Discovery::On
}

/// What to check while the list is empty.
pub fn checks(snapshot: &Snapshot) -> Vec<(Icon, Color32, Text)> {
    let mut checks = Vec::new();
    if snapshot.nearby.is_empty() {
        let ids = ["check-wifi", "check-guest-network", "check-firewall", "check-vpn"];
        checks.extend(ids.map(|id| (icons::HINT, MUTED, text!(id))));
    }
    if is_still_looking(snapshot) {
        checks.push((icons::HINT, GOLD, text!("check-address")));
    }
    checks
}

/// The line under a table's title, and its colour.
pub fn detail(table: &NearbyTable, board: Option<&dyn Board>) -> (Text, Color32) {
    let game =
        board.map_or_else(|| Text::plain(table.game.clone()), |board| game_text(board.info(), "title"));
    let detail = match (table.compatibility, table.stage) {
        (Compatibility::Older, _) => text!("host-must-update", version = table.version.as_str()),
        (Compatibility::Newer, _) => text!("you-must-update", version = table.version.as_str()),
        (_, TableStage::Lobby) => text!("table-open", free = table.free, seats = table.seats),
        (_, TableStage::Playing) => text!("table-playing"),
        (_, TableStage::Yours) => text!("table-yours"),
    };
    let colour = if table.compatibility == Compatibility::Same { MUTED } else { BAD };
    (detail.with("game", game).with("host", table.host.as_str()), colour)
}

/// The ways into a table, the usual one first.
pub fn buttons(ctx: &Context, table: &NearbyTable) -> Vec<(Button, Joining)> {
    let button = |make: fn(String) -> Button, id| {
        let name = text!("button-for-table", button = text!(id), table = table.title.as_str());
        let button = make(ctx.word(id)).key((table.id, id)).named(ctx.say(&name));
        if table.locked { button.icon(icons::LOCK) } else { button }
    };
    let sit = Joining { knock: true, ..Joining::new(Target::Nearby(table.id)) };
    let watch = Joining { watch: true, ..Joining::new(Target::Nearby(table.id)) };
    match table.stage {
        _ if table.compatibility != Compatibility::Same => Vec::new(),
        TableStage::Yours => vec![(button(Button::main, "resume"), sit)],
        TableStage::Lobby => vec![
            (button(Button::main, if table.free > 0 { "join" } else { "knock" }), sit),
            (button(Button::quiet, "watch").only_icon(icons::EYE), watch),
        ],
        TableStage::Playing => vec![(button(Button::plain, "watch"), watch)],
    }
}

fn row(ui: &mut Ui, table: &NearbyTable, board: Option<&dyn Board>) -> Option<Joining> {
    let ((detail, colour), buttons) = (detail(table, board), buttons(ui, table));
    let detail = TextLabel::plain(ui.say(&detail), 14.0).colour(colour);
    let mut room = entry(ui, board, &table.title, detail, if buttons.is_empty() { 0.0 } else { 152.0 });
    let (places, mut chosen) = ([room.cut_right(112.0, 6.0), room], None);
    for ((button, joining), place) in buttons.into_iter().zip(places) {
        if button.at(ui, place).clicked() {
            chosen = Some(joining);
        }
    }
    chosen
}
