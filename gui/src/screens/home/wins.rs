//! Each person's wins in each game, from the stored records.

use crate::board::Board;
use crate::panel::{Group, Line};
use crate::screens::game_text;
use crate::screens::question::Question;
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Glyph, Say};
use egui::{Color32, Context, Vec2};
use waxseal_engine::text;
use waxseal_node::Wins;

/// The most people who are listed. Those with the most wins come first.
const MOST_PEOPLE: usize = 40;
/// The widths of the column of names, and of each game's.
const NAME: f32 = 220.0;
const GAME: f32 = 150.0;

/// Shows the dialog, and returns whether it was closed.
pub fn show(ctx: &Context, wins: &[Wins], boards: &[Box<dyn Board>]) -> bool {
    let mut names: Vec<&str> = Vec::new();
    for entry in wins {
        if names.len() < MOST_PEOPLE && !names.contains(&entry.name.as_str()) {
            names.push(&entry.name);
        }
    }
    let dialog = Question::new(ctx, ctx.word("wins"), |panel| {
        let cell = |width| Group::column().centred().width(width);
        panel.group(Group::row().tinted(Color32::TRANSPARENT), |heading| {
            heading.group(cell(NAME).grow(), |cell| cell.line(Line::note("")));
            for board in boards {
                let ((icon, colour), title) = (board.emblem(), ctx.say(&game_text(board.info(), "title")));
                heading.group(cell(GAME), |cell| {
                    cell.picture(Glyph::token(icon, colour), Vec2::splat(40.0), "");
                    cell.line(Line::note(title).centred());
                });
            }
        });
        for name in names {
            panel.group(Group::row().tinted(RAISED.gamma_multiply(0.6)), |row| {
                row.group(cell(NAME).grow(), |cell| cell.line(Line::title(name).colour(PARCHMENT)));
                for board in boards {
                    let line = match wins.iter().find(|it| it.name == name && it.game == board.info().id) {
                        Some(it) => {
                            Line::body(ctx.say(&text!("tally-wins", wins = it.wins, games = it.games)))
                                .colour(if it.wins > 0 { GOLD } else { MUTED })
                        }
                        None => Line::note("–"),
                    };
                    row.group(cell(GAME), |cell| cell.line(line.centred()));
                }
            });
        }
    });
    dialog.show(ctx, 900.0);
    dialog.is_closed(ctx)
}
