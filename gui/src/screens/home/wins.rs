//! Each person's wins in each game, from the stored records.

use crate::board::Board;
use crate::panel::{Chip, Group};
use crate::screens::game_text;
use crate::screens::question::Question;
use crate::widgets::theme::{GOLD, MUTED};
use crate::widgets::{Glyph, Say};
use egui::Context;
use waxseal_engine::text;
use waxseal_node::Wins;

/// The most people who are listed. Those with the most wins come first.
const MOST_PEOPLE: usize = 40;

/// Shows the dialog, and returns whether it was closed.
pub fn show(ctx: &Context, wins: &[Wins], boards: &[Box<dyn Board>]) -> bool {
    let mut names: Vec<&str> = Vec::new();
    for entry in wins {
        if names.len() < MOST_PEOPLE && !names.contains(&entry.name.as_str()) {
            names.push(&entry.name);
        }
    }
    let dialog = Question::new(ctx, ctx.word("wins"), |panel| {
        panel.group(Group::table(), |table| {
            table.row(|heading| {
                heading.chip(Chip::new(""));
                for board in boards {
                    let title = ctx.say(&game_text(board.info(), "title"));
                    heading.chip(Chip::new(title).glyph(Glyph::art(board.emblem().0, GOLD)).colour(GOLD));
                }
            });
            for name in names {
                table.row(|row| {
                    row.chip(Chip::new(name));
                    for board in boards {
                        row.chip(
                            match wins.iter().find(|it| it.name == name && it.game == board.info().id) {
                                Some(it) => {
                                    Chip::new(ctx.say(&text!("tally-wins", wins = it.wins, games = it.games)))
                                }
                                None => Chip::new("–").colour(MUTED),
                            },
                        );
                    }
                });
            }
        });
    });
    dialog.show(ctx, 900.0);
    dialog.is_closed(ctx)
}
