//! Deals a board's panels, its players and its log out to a browser's tabs.

use super::page::{Bar, Parts, Tab};
use crate::board::Panels;
use crate::panel::{Group, Panel};
use crate::screens::table::log::GameLog;
use crate::screens::table::players::{PlayerRow, named_pawns};
use crate::screens::table::sitting::Shown;
use crate::widgets::{Say, icons};
use egui::Context;

/// The parts of a game in play or in a replay. `add_player` adds one player's row.
pub fn parts(
    ctx: &Context,
    Shown { board, headline, players }: Shown,
    log: &mut GameLog,
    is_tv: bool,
    mut add_player: impl FnMut(&mut Panel<'_>, &PlayerRow),
) -> Parts {
    let Panels { status, centre, backdrop, pages, hand, actions, confirm, sheet, .. } = board.panels;
    let main =
        Tab::new("board", ctx.word("tab-board"), headline.emblem.0, [status, centre].into_iter().flatten());
    let mut tabs = vec![Tab { board: board.board.is_some(), backdrop, ..main }];
    let rows = Group::column().fill(ctx, "players", |panel| {
        for row in &players {
            add_player(panel, row);
        }
    });
    let story = Group::column().fill(ctx, "log", |panel| log.describe(panel, &named_pawns(&players), !is_tv));

    let dock = if is_tv {
        // A room cannot turn to a page, so it gets only what the window shows beside and under the board.
        tabs.push(Tab::new("players", ctx.word("tab-players"), icons::FRIENDS, [rows]));
        tabs.push(Tab::new("log", ctx.word("tab-log"), icons::QUILL, [story]));
        [hand, actions].into_iter().flatten().collect()
    } else {
        let lit = hand.as_ref().map(Group::lit_parts).filter(|shelf| !shelf.is_empty());
        tabs.extend(hand.map(|hand| Tab::new("hand", ctx.word("tab-hand"), icons::HAND, [hand])));
        for page in pages {
            tabs.push(Tab::new(&format!("page-{}", page.icon.name), page.name, page.icon, [page.content]));
        }
        tabs.push(Tab::new("players", ctx.word("tab-players"), icons::FRIENDS, [rows, story]));
        [lit, actions, confirm].into_iter().flatten().collect()
    };
    Parts {
        bar: Bar::of(ctx, headline),
        tabs,
        dock,
        sheet: sheet.map(|sheet| sheet.content),
        moment: board.moment,
        board: board.board,
        pawns: players.iter().map(|row| row.pawn).collect(),
        ..Parts::default()
    }
}
