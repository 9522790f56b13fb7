//! The tables on the network, and joining by address.

use super::{board_of, entry};
use crate::board::Board;
use crate::screens::game_text;
use crate::widgets::paint::Cut;
use crate::widgets::theme::{BAD, GOLD, MUTED};
use crate::widgets::{Button, Field, Say, TextLabel, form, icons};
use egui::{Rect, Ui};
use waxseal_engine::{Text, text};
use waxseal_node::{Command, Compatibility, Discovery, Joining, NearbyTable, Snapshot, TableStage, Target};

/// The longest host name, with a port.
const ADDRESS_LENGTH: usize = 260;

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
        for address in &snapshot.network.unreachable {
            let advice = text!("nearby-unreachable", address = address.ip().to_string());
            form::remark(ui, icons::WARNING, GOLD, ui.say(&advice));
        }
        let discovery = snapshot.network.discovery;
        let warning = match discovery {
            Discovery::NoNetwork => Some("discovery-no-network"),
            Discovery::Off => Some("discovery-off"),
            Discovery::Blocked => Some("discovery-blocked"),
            Discovery::On => None,
        };
        if let Some(id) = warning
            && (snapshot.nearby.is_empty() || discovery == Discovery::Blocked)
        {
            form::remark(ui, icons::WARNING, GOLD, ui.word(id));
        } else if snapshot.nearby.is_empty() {
            TextLabel::serif(ui.word("nearby-none"), 17.0).show(ui);
        }
        if snapshot.nearby.is_empty() {
            for id in ["check-wifi", "check-guest-network", "check-firewall", "check-vpn"] {
                form::remark(ui, icons::HINT, MUTED, ui.word(id));
            }
            if discovery == Discovery::On {
                form::remark(ui, icons::HINT, GOLD, ui.word("check-address"));
            }
        }
    });

    let mut form = beside.with_min_x(beside.left().max(beside.right() - 390.0));
    let button = Button::plain(ui.word("join-by-address")).enabled(!address.trim().is_empty());
    // If space is short, the button loses its label so that the address stays readable.
    let is_tight = form.width() - button.width(ui).min(190.0) < 170.0;
    let button = if is_tight { button.only_icon(icons::NEXT) } else { button };
    let place = form.cut_right(button.width(ui).min(190.0), 6.0);
    let field = Field::new(ui.word("address-field"), address, ADDRESS_LENGTH).at(ui, form);
    if (Field::entered(&field) | button.at(ui, place).clicked()) && !address.trim().is_empty() {
        out.push(Command::Join(Joining { knock: true, ..Joining::new(Target::Address(address.clone())) }));
    }
}

fn row(ui: &mut Ui, table: &NearbyTable, board: Option<&dyn Board>) -> Option<Joining> {
    let game =
        board.map_or_else(|| Text::plain(table.game.clone()), |board| game_text(board.info(), "title"));
    let detail = match (table.compatibility, table.stage) {
        (Compatibility::Older, _) => text!("host-must-update", version = table.version.as_str()),
        (Compatibility::Newer, _) => text!("you-must-update", version = table.version.as_str()),
        (_, TableStage::Lobby) => text!("table-open", free = table.free, seats = table.seats),
        (_, TableStage::Playing) => text!("table-playing"),
        (_, TableStage::Yours) => text!("table-yours"),
    };
    let fits = table.compatibility == Compatibility::Same;
    let detail = ui.say(&detail.with("game", game).with("host", table.host.as_str()));
    let detail = TextLabel::plain(detail, 14.0).colour(if fits { MUTED } else { BAD });
    let mut buttons = entry(ui, board, &table.title, detail, if fits { 152.0 } else { 0.0 });
    if !fits {
        return None;
    }

    let button = |make: fn(String) -> Button, id| {
        let name = text!("button-for-table", button = text!(id), table = table.title.as_str());
        let button = make(ui.word(id)).key((table.id, id)).named(ui.say(&name));
        if table.locked { button.icon(icons::LOCK) } else { button }
    };
    let place = buttons.cut_right(112.0, 6.0);
    let (sits, watches) = match table.stage {
        TableStage::Yours => (button(Button::main, "resume").at(ui, place).clicked(), false),
        TableStage::Lobby => (
            button(Button::main, if table.free > 0 { "join" } else { "knock" }).at(ui, place).clicked(),
            button(Button::quiet, "watch").only_icon(icons::EYE).at(ui, buttons).clicked(),
        ),
        TableStage::Playing => (false, button(Button::plain, "watch").at(ui, place).clicked()),
    };
    let mut joining = Joining::new(Target::Nearby(table.id));
    (joining.watch, joining.knock) = (watches, sits);
    (sits || watches).then_some(joining)
}
