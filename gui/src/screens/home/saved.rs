//! Games to resume, and past games.

use super::entry;
use crate::board::Board;
use crate::screens::question::Question;
use crate::screens::{ScreenOutput, UiAction, board_of, game_text, labels};
use crate::widgets::paint::Cut;
use crate::widgets::theme::MUTED;
use crate::widgets::{Button, Say, TextLabel, form, icons};
use egui::{Context, Rect, Ui};
use std::time::SystemTime;
use waxseal_engine::{Text, text};
use waxseal_node::{Command, SavedGame, Snapshot};
use waxseal_protocol::{TableId, Verdict};

/// Returns whether the player asks to see the wins.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    snapshot: &Snapshot,
    boards: &[Box<dyn Board>],
    abandoning: &mut Option<TableId>,
    out: &mut ScreenOutput,
) -> bool {
    let (room, mut beside) = form::titled_panel(ui, rect, icons::CANDLE, ui.word("your-games"));
    form::column(ui, "saved", room, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for game in snapshot.unfinished.iter() {
            let Some((title, mut buttons)) = row(ui, game, boards, 152.0) else { continue };
            let [resume, abandon] = unfinished_buttons(ui, game, &title);
            if resume.at(ui, buttons.cut_right(112.0, 6.0)).clicked() {
                out.commands.push(Command::Resume(game.id));
            }
            if abandon.at(ui, buttons).clicked() {
                *abandoning = Some(game.id);
            }
        }
        for game in snapshot.past.iter() {
            let Some((title, mut buttons)) = row(ui, game, boards, 230.0) else { continue };
            if replay_button(ui, game, &title).at(ui, buttons.cut_right(112.0, 6.0)).clicked() {
                out.action = game.record.clone().map(UiAction::Replay);
            }
            if let Some((icon, colour, id)) = game.verdict.map(crate::screens::reveal::verdict_style) {
                icon.paint(ui.painter(), buttons.cut_left(18.0, 6.0), colour);
                TextLabel::strong(ui.word(id), 14.5).colour(colour).left().put(ui, buttons);
            }
        }
        if snapshot.unfinished.is_empty() && snapshot.past.is_empty() {
            TextLabel::serif(ui.word("your-games-none"), 17.0).show(ui);
            TextLabel::plain(ui.word("your-games-drop"), 14.5).colour(MUTED).show(ui);
        }
    });

    let open = Button::plain(ui.word("open-record")).icon(icons::FOLDER);
    let place = beside.cut_right(open.width(ui).min(beside.width() * 0.6), 6.0);
    if open.at(ui, place).clicked() {
        out.action = Some(UiAction::PickRecord);
    }
    let wins = Button::plain(ui.word("wins")).icon(icons::CROWN);
    let place = beside.cut_right(wins.width(ui).min(beside.width()), 0.0);
    let wants_wins = !snapshot.wins.is_empty() && wins.at(ui, place).clicked();
    if let Some(question) = abandon(ui, abandoning, &mut out.commands) {
        question.show(ui, 480.0);
    }
    wants_wins
}

/// The buttons that resume an unfinished game, and that give it up.
pub fn unfinished_buttons(ctx: &Context, game: &SavedGame, title: &str) -> [Button; 2] {
    let abandon = Button::quiet(ctx.say(&labels::for_game("abandon", title))).only_icon(icons::CLOSE);
    [
        labels::game_button(ctx, Button::main, "resume", title).key((game.id, "resume")),
        abandon.key((game.id, "abandon")),
    ]
}

pub fn replay_button(ctx: &Context, game: &SavedGame, title: &str) -> Button {
    let button = labels::game_button(ctx, Button::plain, "replay", title);
    button.key(game.id).icon(icons::PLAY).enabled(game.record.is_some())
}

/// Asks before a game is given up, while there is one in `abandoning`.
pub fn abandon(ctx: &Context, abandoning: &mut Option<TableId>, out: &mut Vec<Command>) -> Option<Question> {
    let game = (*abandoning)?;
    let (question, answer) =
        Question::sure(ctx, ctx.word("abandon-title"), ctx.word("abandon-means"), ctx.word("abandon"));
    if answer == Some(true) {
        out.push(Command::Abandon(game));
    }
    if answer.is_some() {
        *abandoning = None;
    }
    Some(question)
}

/// Adds a game's row. Returns its title and the area for its buttons, or `None` if it is far out of view.
fn row(ui: &mut Ui, game: &SavedGame, boards: &[Box<dyn Board>], buttons: f32) -> Option<(String, Rect)> {
    // The rows just out of view stay, so that Tab can reach them.
    if !ui.clip_rect().y_range().expand(120.0).contains(ui.cursor().top()) {
        ui.allocate_space(egui::vec2(0.0, super::ENTRY));
        return None;
    }
    let board = board_of(boards, &game.game);
    let (title, detail) = caption(ui, game, board);
    let buttons = entry(ui, board, &title, TextLabel::plain(detail, 14.0).colour(MUTED), buttons);
    Some((title, buttons))
}

/// A game's title, and the line under it.
pub fn caption(ctx: &Context, game: &SavedGame, board: Option<&dyn Board>) -> (String, String) {
    let title = board.map_or_else(|| game.game.clone(), |board| ctx.say(&game_text(board.info(), "title")));
    let winners: Vec<String> =
        game.winners.iter().filter_map(|seat| game.players.get(seat.index()).cloned()).collect();
    let detail = match winners.len() {
        // The notes that an earlier release kept of an incomplete game may name a winner who was never opened.
        count if count == 0 || game.verdict != Some(Verdict::Fair) => {
            text!("saved-players", count = game.players.len())
        }
        1 => text!("saved-winner", name = winners, count = game.players.len()),
        several => text!("saved-winners", winners = several, count = game.players.len()),
    };
    (title, ctx.say(&detail.with("when", ago(game.played))))
}

fn ago(time: SystemTime) -> Text {
    match time.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => text!("just-now"),
        minutes @ ..60 => text!("minutes-ago", minutes = minutes),
        minutes @ ..1440 => text!("hours-ago", hours = minutes / 60),
        minutes => text!("days-ago", days = minutes / 1440),
    }
}
