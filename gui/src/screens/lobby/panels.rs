//! The parts of a lobby that are panels, so that the window and a browser show the same.

use super::shared::{asks_for, clock_name, pawn, people, state, vacancy};
use crate::panel::{Chip, Group, Line, LineStyle, Panel};
use crate::screens::parts::{code, entry, remark};
use crate::screens::{game_text, labels};
use crate::widgets::theme::{GOLD, MUTED, RAISED};
use crate::widgets::{Button, Glyph, Hotspot, Icon, Pawn, Say, icons};
use egui::{Color32, Vec2};
use waxseal_engine::{Info, OptionKind, Seat, Text, text};
use waxseal_node::{Colour, LobbySeat, LobbyView, Person};

/// Adds a row for each seat.
pub fn seats(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) {
    seats_with(panel, lobby, info, |row, _, occupant| state_chip(row, lobby, occupant));
}

/// Adds a row for each seat, which ends in what `after` adds.
pub fn seats_with(
    panel: &mut Panel<'_>,
    lobby: &LobbyView,
    info: &Info,
    mut after: impl FnMut(&mut Panel<'_>, Seat, &LobbySeat),
) {
    let ctx = panel.ctx();
    for (seat, occupant) in Seat::all(lobby.seats.len()).zip(&lobby.seats) {
        let (piece, is_mine) = (pawn(lobby, seat), lobby.seat == Some(seat));
        panel.group(Group::row().panel().tinted(is_mine.then_some(RAISED)).keyed(("chair", seat)), |row| {
            let is_free = matches!(occupant, LobbySeat::Empty | LobbySeat::Kept { .. });
            let tint = Color32::WHITE.gamma_multiply(if is_free { 0.3 } else { 1.0 });
            row.picture(Glyph::art(piece.icon(), tint), Vec2::splat(30.0), "");
            row.group(Group::column().width(120.0).grow().centred(), |words| match occupant {
                LobbySeat::Empty | LobbySeat::Kept { .. } => {
                    words.line(Line::note(ctx.say(&vacancy(occupant))))
                }
                LobbySeat::Bot { name, .. } | LobbySeat::Person { person: Person { name, .. }, .. } => {
                    words.line(Line::title(name).colour(piece.text_colour()));
                    if let Some(parts) = asks_for(lobby, info, seat) {
                        words.line(Line::note(ctx.say(&parts)).colour(GOLD));
                    }
                }
            });
            after(row, seat, occupant);
        });
    }
}

/// Adds a bot's skill, or whether a person is ready.
pub fn state_chip(row: &mut Panel<'_>, lobby: &LobbyView, occupant: &LobbySeat) {
    let (meaning, icon, colour) = match occupant {
        LobbySeat::Empty | LobbySeat::Kept { .. } => return,
        LobbySeat::Bot { skill, .. } => (labels::skill(*skill), icons::BOT, MUTED),
        LobbySeat::Person { person, ready, present } => {
            let (id, icon, colour) = state(lobby, person, *ready, *present);
            (text!(id), icon, colour)
        }
    };
    row.chip(Chip::new(row.ctx().say(&meaning)).glyph(Glyph::art(icon, colour)).colour(colour));
}

/// Adds the pawns that the person in `seat` can choose from, and returns the one that they have just chosen.
pub fn colours(panel: &mut Panel<'_>, lobby: &LobbyView, seat: Seat) -> Option<Colour> {
    let (ctx, mut chosen) = (panel.ctx(), None);
    panel.group(Group::wrap().centred(), |row| {
        for (colour, piece) in (0..).map(Colour).zip(Pawn::ALL) {
            let owner = people(lobby).find(|&(other, _)| other != seat && pawn(lobby, other) == piece);
            let name = ctx.say(&text!("pawn-name", pawn = format!("{piece:?}").to_lowercase()));
            let mut hotspot = Hotspot::new(("colour", colour), name).unlit().legal(owner.is_none());
            if let Some((_, owner)) = owner {
                hotspot = hotspot.why_not(ctx.say(&text!("colour-taken", name = owner.name.as_str())));
            }
            let chip = Chip::of([piece.into()]).fill(RAISED).struck(owner.is_some());
            if row.active_chip(chip, hotspot.selected(pawn(lobby, seat) == piece)).clicked {
                chosen = Some(colour);
            }
        }
    });
    chosen
}

/// Adds the rules that the host has chosen, to be read.
pub fn house_rules(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) {
    let ctx = panel.ctx();
    let setting = |name: Text, value: Text| text!("button-for-game", button = name, game = value);
    let mut rules = Vec::new();
    for option in info.options {
        match (option.kind, option.value(&lobby.options)) {
            (OptionKind::OneOf(_), Some(value)) => {
                rules.push(setting(option.name(info), option.name_of(info, value)))
            }
            (OptionKind::Volunteers, _) | (_, None) => {}
            (_, Some(value)) if value == option.values()[0] => {}
            _ => rules.push(option.name(info)),
        }
    }
    rules.push(setting(text!("clock"), clock_name(lobby.clock)));
    for (is_on, id) in [(lobby.hints, "allow-hints"), (lobby.strict, "strict")] {
        if is_on {
            rules.push(text!(id));
        }
    }
    for rule in rules {
        remark(panel, icons::DOT, GOLD, ctx.say(&rule));
    }
}

/// Adds what a TV shows of a lobby: the game, and the code to scan if there is a `link` and a free seat.
pub fn poster(
    panel: &mut Panel<'_>,
    lobby: &LobbyView,
    info: &Info,
    emblem: (Icon, Color32),
    link: Option<&str>,
) {
    let ctx = panel.ctx();
    panel.line(Line::new(LineStyle::Banner, ctx.say(&game_text(info, "title"))).centred());
    match link {
        Some(link) if lobby.free() > 0 => {
            code(panel, link, 340.0);
            panel.line(Line::new(LineStyle::Quote, ctx.word("phones-scan")).centred());
            panel.line(Line::note(ctx.word("phones-price")).centred());
            panel.line(Line::note(ctx.word("phones-advice")).centred());
        }
        _ => {
            panel.picture(Glyph::token(emblem.0, emblem.1), Vec2::splat(220.0), "");
            panel.line(Line::new(LineStyle::Quote, ctx.say(&game_text(info, "blurb"))).centred());
        }
    }
}

/// Adds a line for each person who is knocking. The host gets a button, and this returns whether it was pressed.
pub fn knocks(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) -> bool {
    let (ctx, mut pressed) = (panel.ctx(), false);
    if lobby.knocking.is_empty() {
        return false;
    }
    let has_room = lobby.seats.len() < *info.seats.end();
    let sentence = text!(if has_room { "knocks" } else { "knocks-no-room" }, names = lobby.knocking.clone());
    entry(
        panel,
        Glyph::art(icons::BELL, GOLD),
        |words| words.line(Line::body(ctx.say(&sentence))),
        |row| {
            pressed = lobby.is_host
                && has_room
                && row.button(Button::main(ctx.word("let-in")).key(row.key())).clicked
        },
    );
    pressed
}
