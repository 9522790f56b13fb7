//! The tally of the group's wins.

use crate::widgets::paint::Cut;
use crate::widgets::theme::GOLD;
use crate::widgets::{Say, TextLabel, form, icons, set_apart};
use egui::{Align2, Rect, Ui, vec2};
use waxseal_engine::{Seat, Text, text};
use waxseal_node::Score;

const LINE: f32 = 21.0;

/// Cuts a panel with the tally off the top of `column`, once a game has been played.
pub fn show(ui: &mut Ui, column: &mut Rect, tally: &[Score], gap: f32) {
    if !tally.is_empty() {
        let panel = column.cut_top(66.0 + LINE * tally.len().min(Seat::MOST) as f32, gap);
        let (room, _) = form::titled_panel(ui, panel, icons::CROWN, ui.word("tally"));
        form::column(ui, "tally", room, |ui| lines(ui, tally));
    }
}

/// The tally in one sentence.
pub fn sentence(tally: &[Score]) -> Text {
    let winners = tally.iter().filter(|score| score.wins > 0);
    let scores = winners.map(|score| text!("tally-score", name = set_apart(&score.name), wins = score.wins));
    text!("tally-sentence", scores = scores.collect::<Vec<_>>())
}

fn lines(ui: &mut Ui, tally: &[Score]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for score in tally {
        let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), LINE));
        let wins = ui.say(&text!("tally-wins", wins = score.wins, games = score.games));
        TextLabel::strong(wins, 14.5)
            .colour(GOLD)
            .align(Align2::RIGHT_CENTER)
            .put(ui, line.cut_right(84.0, 6.0));
        TextLabel::plain(&score.name, 15.0).left().put(ui, line);
    }
}
