//! The home screen in the owner's browser.

use super::{Dialog, OwnerPass};
use crate::board::Board;
use crate::panel::{Group, Line, Panel};
use crate::remote::page::{Bar, Parts, Tab};
use crate::screens::home::bot_game::BotGameDialog;
use crate::screens::home::{nearby, saved, usual_table};
use crate::screens::parts::remark;
use crate::screens::reveal::verdict_style;
use crate::screens::{board_of, game_text, labels};
use crate::widgets::theme::{MUTED, RAISED};
use crate::widgets::{Button, Glyph, Say, icons};
use egui::{Context, Vec2};
use std::fmt::Debug;
use std::hash::Hash;
use waxseal_engine::Skill;
use waxseal_node::{Command, Hosting};

/// The most past games that are listed, latest first.
const MOST_PAST: usize = 20;

impl OwnerPass<'_> {
    pub(super) fn home(&mut self, ctx: &Context, boards: &[Box<dyn Board>]) -> Parts {
        let games = Group::column().fill(ctx, "games", |panel| {
            self.unfinished(panel, boards);
            panel.shelf(|shelf| {
                for board in boards {
                    self.game(shelf, board.as_ref());
                }
            });
            self.past(panel, boards);
            remark(panel, icons::HINT, MUTED, ctx.word("own-page-means"));
        });
        let nearby = Group::column().fill(ctx, "nearby", |panel| self.nearby(panel, boards));
        let sentence = ctx.word(if self.state.preparation.is_busy() { "checking-record" } else { "motto" });
        let status = format!("{} {}", ctx.word("you-are"), self.snapshot.owner.name);
        let tabs = vec![
            Tab::new("games", ctx.word("tab-games"), icons::DICE, [games]),
            Tab::new("nearby", ctx.word("nearby"), icons::RADAR, [nearby]),
        ];
        Parts {
            bar: Bar { round: "Waxseal".to_owned(), sentence, status, ..Bar::default() },
            tabs,
            ..Parts::default()
        }
    }

    /// Adds a game's box.
    fn game(&mut self, shelf: &mut Panel<'_>, board: &dyn Board) {
        let (ctx, game, info, (icon, colour)) = (shelf.ctx(), board.listing(), board.info(), board.emblem());
        let title = ctx.say(&game_text(info, "title"));
        let (seats, minutes) = (labels::seats(info), labels::minutes(info));
        shelf.group(Group::column().paper().band(&title, colour).width(340.0).keyed(info.id), |cover| {
            cover.group(Group::row().grow(), |row| {
                row.picture(Glyph::token(icon, colour), Vec2::splat(72.0), "");
                row.group(Group::column().width(120.0).grow().centred(), |words| {
                    words.line(Line::story(ctx.say(&game_text(info, "blurb"))));
                    words.line(Line::note(format!("{} · {}", ctx.say(&seats), ctx.say(&minutes))));
                });
            });
            let button = |kind: fn(String) -> Button, id| labels::game_button(ctx, kind, id, &title);
            let with_hints = Hosting { hints: true, ..usual_table(game) };
            cover.group(Group::wrap().centred(), |row| {
                if row.button(button(Button::main, "host").explain(ctx.word("host-does"))).clicked {
                    self.out.commands.push(Command::Host(usual_table(game)));
                }
                if row.button(button(Button::plain, "play-bots").icon(icons::BOT)).clicked {
                    let dialog = BotGameDialog::new(with_hints.clone(), &self.snapshot.settings);
                    self.state.dialog = Some(Dialog::BotGame(dialog.into()));
                }
                if row.button(button(Button::on_paper, "learn").explain(ctx.word("learn-does"))).clicked {
                    self.out.commands.push(Command::PlayAlone(with_hints, Skill::Easy));
                    self.state.guided = Some(true);
                }
                if row.button(button(Button::on_paper, "rules").only_icon(icons::RULES)).clicked {
                    self.state.dialog = Some(Dialog::Rules(game));
                }
            });
        });
    }

    fn unfinished(&mut self, panel: &mut Panel<'_>, boards: &[Box<dyn Board>]) {
        let ctx = panel.ctx();
        for game in self.snapshot.unfinished.iter() {
            let board = board_of(boards, &game.game);
            let (title, detail) = saved::caption(ctx, game, board);
            entry(panel, ("unfinished", game.id), board, (&title, Line::note(detail)), |row| {
                let [resume, abandon] = saved::unfinished_buttons(ctx, game, &title);
                if row.button(resume).clicked {
                    self.out.commands.push(Command::Resume(game.id));
                }
                if row.button(abandon).clicked {
                    self.state.abandoning = Some(game.id);
                }
            });
        }
    }

    fn past(&mut self, panel: &mut Panel<'_>, boards: &[Box<dyn Board>]) {
        let ctx = panel.ctx();
        if !self.snapshot.past.is_empty() {
            panel.line(Line::title(ctx.word("your-games")));
        }
        for game in self.snapshot.past.iter().take(MOST_PAST) {
            let board = board_of(boards, &game.game);
            let (title, detail) = saved::caption(ctx, game, board);
            let mut detail = Line::note(detail);
            if let Some((_, colour, id)) = game.verdict.map(verdict_style) {
                detail = detail.then(" · ").then(ctx.word(id)).colour(colour);
            }
            entry(panel, ("past", game.id), board, (&title, detail), |row| {
                if row.button(saved::replay_button(ctx, game, &title)).clicked
                    && let Some(record) = &game.record
                {
                    self.state.open_record(ctx, record.clone());
                }
            });
        }
    }

    fn nearby(&mut self, panel: &mut Panel<'_>, boards: &[Box<dyn Board>]) {
        let (ctx, snapshot, out) = (panel.ctx(), self.snapshot, &mut self.out.commands);
        panel.line(Line::title(ctx.word("nearby")));
        for table in &snapshot.nearby {
            let board = board_of(boards, &table.game);
            let (detail, colour) = nearby::detail(table, board);
            entry(
                panel,
                table.id,
                board,
                (&table.title, Line::note(ctx.say(&detail)).colour(colour)),
                |row| {
                    for (button, joining) in nearby::buttons(ctx, table) {
                        if row.button(button).clicked {
                            out.push(Command::Join(joining));
                        }
                    }
                },
            );
        }
        panel.group(Group::row().keyed("address"), |row| {
            let address = &mut self.state.address;
            let entered =
                row.field("address", ctx.word("address-field"), address, nearby::ADDRESS_LENGTH).entered;
            if row.button(Button::plain(ctx.word("join-by-address"))).clicked || entered {
                out.extend(nearby::by_address(address).map(Command::Join));
            }
        });
        for (icon, colour, warning) in nearby::warnings(snapshot) {
            remark(panel, icon, colour, ctx.say(&warning));
        }
        if nearby::is_still_looking(snapshot) {
            panel.line(Line::story(ctx.word("nearby-none")));
        }
        for (icon, colour, check) in nearby::checks(snapshot) {
            remark(panel, icon, colour, ctx.say(&check));
        }
    }
}

/// Adds a row for a table or a saved game.
fn entry(
    panel: &mut Panel<'_>,
    key: impl Hash + Debug,
    board: Option<&dyn Board>,
    (title, detail): (&str, Line),
    add_buttons: impl FnOnce(&mut Panel<'_>),
) {
    let (icon, colour) = board.map_or((icons::DICE, RAISED), Board::emblem);
    panel.group(Group::row().panel().tinted(RAISED.gamma_multiply(0.55)).keyed(key), |row| {
        row.picture(Glyph::token(icon, colour), Vec2::splat(40.0), "");
        row.group(Group::column().width(120.0).grow().centred(), |words| {
            words.line(Line::title(title));
            words.line(detail);
        });
        add_buttons(row);
    });
}
