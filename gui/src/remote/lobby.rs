//! The lobby in a browser.

use super::page::{Bar, Parts, Tab};
use crate::board::Board;
use crate::panel::{Group, Line, Panel};
use crate::screens::controls::Controls;
use crate::screens::lobby::{panels, shared};
use crate::screens::parts::remark;
use crate::screens::{game_text, rules, tally};
use crate::widgets::theme::GOLD;
use crate::widgets::{Button, Say, icons};
use egui::Context;
use waxseal_engine::{Info, OptionKind, Seat, Text, text};
use waxseal_node::{Action, LobbyView, PersonView, Score, Standing};

fn screen(ctx: &Context, lobby: &LobbyView, board: &dyn Board, sentence: &Text, tabs: Vec<Tab>) -> Parts {
    let round = ctx.say(&game_text(board.info(), "title"));
    Parts {
        title: lobby.title.clone(),
        bar: Bar {
            round,
            status: lobby.title.clone(),
            urgent: shared::is_unready(lobby, lobby.seat),
            ..Bar::new(board.emblem(), ctx.say(sentence))
        },
        tabs,
        pawns: Seat::all(lobby.seats.len()).map(|seat| shared::pawn(lobby, seat)).collect(),
        ..Parts::default()
    }
}

fn seats(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) {
    panels::seats(panel, lobby, info);
    panels::knocks(panel, lobby, info);
}

fn wins(panel: &mut Panel<'_>, scores: &[Score]) {
    if scores.iter().any(|score| score.wins > 0) {
        remark(panel, icons::CROWN, GOLD, panel.ctx().say(&tally::sentence(scores)));
    }
}

pub fn on_phone(
    ctx: &Context,
    person: &PersonView,
    lobby: &LobbyView,
    board: &dyn Board,
    out: &mut Vec<Action>,
) -> Parts {
    with_seats(ctx, person, lobby, board, |panel| seats(panel, lobby, board.info()), out)
}

/// The lobby of somebody who can sit down, with the rows that `add_seats` adds.
pub fn with_seats(
    ctx: &Context,
    person: &PersonView,
    lobby: &LobbyView,
    board: &dyn Board,
    add_seats: impl FnOnce(&mut Panel<'_>),
    out: &mut Vec<Action>,
) -> Parts {
    let info = board.info();
    let own = Group::column().fill(ctx, "seats", |panel| {
        if let Some(seat) = lobby.seat {
            panel.line(Line::note(ctx.word("your-colour")).centred());
            out.extend(panels::colours(panel, lobby, seat).map(Action::Colour));
            for option in info.options.iter().filter(|option| option.kind == OptionKind::Volunteers) {
                let (name, on) =
                    (ctx.say(&option.name(info)), shared::has_volunteered(lobby, option.key, seat));
                let toggled = panel.switch(name, ctx.word("volunteer-does"), on);
                out.extend(toggled.map(|on| Action::Volunteer(option.key.to_owned(), on)));
            }
        }
        add_seats(panel);
        wins(panel, &person.group.tally);
        for (icon, colour, text) in shared::remarks(lobby) {
            remark(panel, icon, colour, ctx.say(&text));
        }
    });
    let rules = Group::column().fill(ctx, "rules", |panel| {
        panel.line(Line::title(ctx.word("options")));
        panels::house_rules(panel, lobby, info);
        rules::describe(panel, info);
    });
    let tabs = vec![
        Tab::new("seats", ctx.word("seats"), icons::FRIENDS, [own]),
        Tab::new("rules", ctx.word("rules"), icons::RULES, [rules]),
    ];

    let (sentence, button) = match person.standing {
        _ if lobby.seat.is_some() => {
            (shared::sentence(lobby, lobby.seat), shared::go_button(ctx, lobby, lobby.seat))
        }
        Standing::Waiting => (text!("knocking"), None),
        Standing::Asking => (text!("joining"), None),
        _ => (text!("lobby-watching"), Some((Button::main(ctx.word("sit")), Action::Sit))),
    };
    let dock = button.map(|(button, action)| {
        Group::column().fill(ctx, "go", |panel| {
            if panel.button(button).clicked {
                out.push(action);
            }
        })
    });
    Parts { dock: dock.into_iter().collect(), ..screen(ctx, lobby, board, &sentence, tabs) }
}

pub fn on_tv(
    ctx: &Context,
    person: &PersonView,
    lobby: &LobbyView,
    board: &dyn Board,
    link: Option<&str>,
) -> Parts {
    let poster = Group::column().centred().fill(ctx, "poster", |panel| {
        panels::poster(panel, lobby, board.info(), board.emblem(), link);
    });
    let seats = Group::column().fill(ctx, "seats", |panel| {
        seats(panel, lobby, board.info());
        wins(panel, &person.group.tally);
    });
    let tabs = vec![
        Tab::new("poster", ctx.word("invite"), icons::PHONE, [poster]),
        Tab::new("seats", ctx.word("seats"), icons::FRIENDS, [seats]),
    ];
    screen(ctx, lobby, board, &shared::sentence(lobby, None), tabs)
}
