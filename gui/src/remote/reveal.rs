//! The reveal in a browser.

use super::page::{Parts, Tab};
use super::stage;
use crate::panel::{Group, Line, Panel};
use crate::screens::parts::remark;
use crate::screens::question::Question;
use crate::screens::reveal::{Rematch, Review, StoryRequest, rematch_buttons, verdict};
use crate::screens::{game_text, labels};
use crate::widgets::theme::BAD;
use crate::widgets::{Button, Glyph, Hotspot, Say, icons};
use egui::{Context, Ui, Vec2};
use waxseal_engine::text;
use waxseal_node::{Action, PersonView, TableView};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum RevealDialog {
    Checks,
    AnotherGame,
}

/// The state of a browser's reveal.
pub struct RemoteReveal {
    review: Review,
    pub dialog: Option<RevealDialog>,
    /// How many times the player has jumped to the board.
    jumps: u32,
    is_touring: bool,
}

impl RemoteReveal {
    pub fn new(review: Review) -> Self {
        Self { review, dialog: None, jumps: 0, is_touring: false }
    }

    /// A record that was opened has no `table`.
    pub fn describe(
        &mut self,
        ui: &mut Ui,
        person: &PersonView,
        table: Option<&TableView>,
        is_tv: bool,
        out: &mut Vec<Action>,
    ) -> Parts {
        let (ctx, review) = (&ui.ctx().clone(), &mut self.review);
        if is_tv && !std::mem::replace(&mut self.is_touring, true) {
            review.timeline.start_tour(ctx);
        }
        let shown = review.run(ui, None, table.map_or(&[], |table| &table.events));
        let (viewer, players) = (&mut review.timeline.seat, &review.findings.players);
        let mut parts = stage::parts(ctx, shown, &mut review.log, is_tv, |panel, row| {
            let eyes = Button::plain(ctx.say(&text!("seen-as", name = row.seat))).only_icon(icons::EYE);
            let eyes = eyes.selected(row.looking).enabled(players[row.seat.index()].opened);
            if row.describe(panel, (!is_tv).then_some(eyes)) {
                *viewer = (!row.looking).then_some(row.seat);
                self.jumps += 1;
            }
        });
        let story = Group::column().fill(ctx, "story", |panel| {
            match review.story(panel, table.and_then(|table| table.seat), &person.group.tally, !is_tv) {
                Some(StoryRequest::Checks) => self.dialog = Some(RevealDialog::Checks),
                Some(StoryRequest::Board) => self.jumps += 1,
                None => {}
            }
        });
        if is_tv {
            // The room is told the story, is shown each moment on the open board, and then gets the story again.
            if review.timeline.is_at_end(&review.index) {
                parts.sheet = Some(story);
            }
            return Parts { front: (Some("board"), 0), ..parts };
        }

        let transport = Group::row().centred().fill(ctx, "transport", |row| {
            review.timeline.transport(ctx, &review.index, |button, _| {
                let pressed = row.button(button).clicked;
                self.jumps += u32::from(pressed);
                pressed
            });
        });
        let lie = Group::column().fill(ctx, "lie", |panel| {
            if let Some(lie) = review.lie() {
                remark(panel, icons::WARNING, BAD, ctx.say(lie));
            }
        });
        if !lie.is_empty() {
            parts.tabs[0].groups.insert(0, lie);
        }
        if review.timeline.is_at_end(&review.index) {
            // The story tells the end, and a small screen has no room to tell it twice.
            parts.bar.sentence = ctx.word("reveal");
        }
        let moments = Group::column().fill(ctx, "moments", |panel| self.moments(panel));
        parts.tabs.insert(0, Tab::new("story", ctx.word("story"), icons::CROWN, [story, moments]));
        parts.dock = vec![
            transport,
            Group::row().centred().fill(ctx, "rematch", |row| {
                for (button, rematch) in table.map(|table| rematch_buttons(ctx, table)).unwrap_or_default() {
                    // The key outlasts the label, which changes when somebody else opens the next game.
                    let button = button.key(("rematch", rematch == Rematch::Again));
                    match (row.button(button).clicked, rematch) {
                        (false, _) => {}
                        (true, Rematch::Again) => out.push(Action::Again(None)),
                        (true, Rematch::Another) => self.dialog = Some(RevealDialog::AnotherGame),
                    }
                }
            }),
        ];
        Parts { front: (Some(if self.jumps == 0 { "story" } else { "board" }), self.jumps), ..parts }
    }

    /// Adds the way to the open board: at the end, or at any moment that is worth seeing.
    fn moments(&mut self, panel: &mut Panel<'_>) {
        let (ctx, Review { index, timeline, .. }) = (panel.ctx(), &mut self.review);
        let mut goal = None;
        if panel.button(Button::plain(ctx.word("see-secrets")).icon(icons::EYE)).clicked {
            goal = Some(index.length());
        }
        if !index.moments.is_empty() {
            panel.line(Line::title(ctx.word("moment")));
        }
        for (at, moment) in index.moments.iter().enumerate() {
            let words = ctx.say(&index.dated(moment));
            let hotspot = Hotspot::new(("moment", at), &words).legal(true).unlit();
            if panel
                .active_group(Group::column().panel(), hotspot, |card| card.line(Line::body(words)))
                .clicked
            {
                goal = Some(moment.step.next().min(index.length()));
            }
        }
        if let Some(goal) = goal {
            timeline.go(goal);
            (timeline.seat, self.jumps) = (None, self.jumps + 1);
        }
    }

    pub fn question(
        &mut self,
        ctx: &Context,
        table: Option<&TableView>,
        out: &mut Vec<Action>,
    ) -> Option<Question> {
        let mut is_done = false;
        let question = match self.dialog? {
            RevealDialog::Checks => Question::new(ctx, ctx.word("checks"), |panel| {
                verdict::describe(panel, &self.review.findings)
            }),
            RevealDialog::AnotherGame => Question::new(ctx, ctx.word("another-game"), |panel| {
                is_done = table.is_none_or(|table| table.next_host.is_some());
                for board in crate::games::boards() {
                    let (info, (icon, colour)) = (board.info(), board.emblem());
                    let title = ctx.say(&game_text(info, "title"));
                    let hotspot = Hotspot::new(("game", info.id), &title).legal(true).unlit();
                    let touched = panel.active_group(Group::row().paper(), hotspot, |row| {
                        row.picture(Glyph::token(icon, colour), Vec2::splat(56.0), "");
                        row.group(Group::column().width(120.0).grow(), |words| {
                            words.line(Line::title(title));
                            words.line(Line::note(ctx.say(&labels::seats(info))));
                        });
                    });
                    if touched.clicked {
                        out.push(Action::Again(Some(board.listing())));
                        is_done = true;
                    }
                }
            }),
        };
        if is_done || question.is_closed(ctx) {
            self.dialog = None;
            ctx.request_repaint();
        }
        Some(question)
    }
}
