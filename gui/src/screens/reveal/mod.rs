//! The reveal: a game that is over, with its story, its verdict and every secret laid open.

mod findings;
mod index;
mod picture;
mod review;
#[cfg(test)]
mod tests;
mod timeline;
pub mod verdict;

pub use findings::verdict_style;
pub use picture::picture;
pub use review::{Preparation, Review, StoryRequest};
pub use timeline::Timeline;

use crate::board::Mood;
use crate::panel::Panel;
use crate::screens::chat::ChatPanel;
use crate::screens::layout::{GAP, TIMELINE, TableLayout};
use crate::screens::question::{Question, commits};
use crate::screens::rules::RulesPage;
use crate::screens::table::players;
use crate::screens::table::sitting::Shown;
use crate::screens::{ScreenOutput, UiAction, game_text, labels, notices, parts};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{MUTED, PARCHMENT, WAX};
use crate::widgets::{Button, Pawn, Say, TextLabel, dialog, icons, keyboard, slips};
use egui::{Context, Rect, Ui, vec2};
use waxseal_engine::{Seat, text};
use waxseal_node::{PersonView, Screen, TableView};

/// The table at which the game has just ended.
pub struct LiveTable<'a> {
    pub person: &'a PersonView,
    pub table: &'a TableView,
    /// The seat that the story calls "you". A window that several people share has none.
    pub me: Option<Seat>,
    pub chat: &'a mut ChatPanel,
}

#[derive(Clone, Copy, PartialEq)]
enum RevealPage {
    Story,
    Checks,
    AnotherGame,
}

/// What a button for the group's next game does.
#[derive(Clone, Copy, PartialEq)]
pub enum Rematch {
    Again,
    /// A game must be chosen first.
    Another,
}

/// The reveal in the window.
pub struct RevealScreen {
    pub review: Review,
    page: Option<RevealPage>,
    rules: Option<RulesPage>,
    /// Whether a tour was at the end in the last frame, once one has begun.
    toured: Option<bool>,
    /// Whether the win has had its sound.
    has_sounded: bool,
}

impl RevealScreen {
    pub fn new(review: Review) -> Self {
        Self { review, page: Some(RevealPage::Story), rules: None, toured: None, has_sounded: false }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut live: Option<LiveTable<'_>>,
        notices: impl FnOnce(&mut Panel<'_>),
        out: &mut ScreenOutput,
    ) {
        let TableLayout { headline: bar, tools, mut stage, mut side } = TableLayout::of(ui.max_rect());
        let seats = live.iter().flat_map(|live| &live.table.seats);
        Pawn::hand_out(ui, seats.map(|status| parts::pawn(status.colour)));
        let (track, events) =
            (stage.cut_bottom(TIMELINE, GAP), live.as_ref().map(|live| &live.table.events[..]));
        let Shown { headline, players, .. } = self.review.run(ui, Some(stage), events.unwrap_or_default());
        if live.as_ref().is_some_and(|live| live.person.screen == Screen::Tv) {
            self.tour(ui);
        }
        if live.is_some()
            && !self.review.findings.winners.is_empty()
            && !std::mem::replace(&mut self.has_sounded, true)
        {
            out.cue = Some(Mood::Good);
        }
        let named_pawns = players::named_pawns(&players);
        let pawns: Vec<Pawn> = players.iter().map(|row| row.pawn).collect();

        let Review { timeline, index, findings, .. } = &mut self.review;
        timeline.show(ui, track, index, findings, &pawns);
        headline.show(ui, bar);
        if verdict::summary(ui, side.cut_top(72.0, GAP), findings) {
            self.page = Some(RevealPage::Checks);
        }
        players::show(ui, &mut side, players);
        notices::beside(ui, &mut side, notices);
        if let Some(LiveTable { person, table, chat, .. }) = &mut live {
            let (line, buttons) = (side.cut_bottom(38.0, GAP), rematch_buttons(ui, table));
            let places = paint::row(line, buttons.len(), line.size(), GAP);
            if self.page == Some(RevealPage::AnotherGame) && table.next_host.is_some() {
                self.page = None;
            }
            for ((button, rematch), place) in buttons.into_iter().zip(places) {
                if button.at(ui, place).clicked() && !slips::is_second_click(ui) {
                    self.rematch(rematch, out);
                }
            }
            chat.beside(ui, &mut side, (person, table), &pawns, out);
        }
        self.lie_note(ui, &mut side);
        self.review.log.show(ui, side, &named_pawns);
        self.tools(ui, tools, out);

        let before = self.page;
        match self.page {
            Some(RevealPage::Story) => self.story(ui, live.as_ref(), out),
            Some(RevealPage::Checks) => self.checks(ui, &pawns),
            Some(RevealPage::AnotherGame) => self.another_game(ui, out),
            None => {}
        }
        RulesPage::show(&mut self.rules, ui, self.review.board.as_ref(), || self.review.cards(ui));
        if self.review.is_stale() || self.page != before {
            ui.request_repaint();
        }
    }

    /// Stages the reveal for a room: the story, then each moment on the open board, and the story again.
    fn tour(&mut self, ctx: &Context) {
        if self.toured.is_none() {
            self.review.timeline.start_tour(ctx);
        }
        let is_at_end = self.review.timeline.is_at_end(&self.review.index);
        if self.toured.replace(is_at_end) != Some(is_at_end) {
            self.page = is_at_end.then_some(RevealPage::Story);
        }
    }

    /// While the replay is at a lie, shows the claim and the truth in a note at the top of `side`.
    fn lie_note(&self, ui: &Ui, side: &mut Rect) {
        let Some(lie) = self.review.lie() else { return };
        let words = TextLabel::serif(ui.say(lie), 17.0).left();
        let height = words.height(ui.painter(), side.width() - 58.0) + 20.0;
        let mut note = side.cut_top(height.min(side.height()), GAP);
        ui.painter().rect_filled(note, 10, paint::darker(WAX, 0.25));
        paint::glow(ui.painter(), note.shrink(2.0), 8.0, WAX);
        icons::WARNING.paint(ui.painter(), note.cut_left(48.0, 0.0).shrink(10.0), PARCHMENT);
        words.put(ui, note.shrink2(vec2(0.0, 8.0)).with_max_x(note.right() - 10.0));
    }

    fn tools(&mut self, ui: &Ui, mut rect: Rect, out: &mut ScreenOutput) {
        paint::panel(ui.painter(), rect);
        rect = rect.shrink(3.0);
        let mut tool =
            |id, icon| Button::quiet(ui.word(id)).only_icon(icon).at(ui, rect.cut_right(33.0, 0.0)).clicked();
        let actions = [
            ("go-home", icons::LEAVE, UiAction::Leave),
            ("settings", icons::SETTINGS, UiAction::Settings),
            ("save-page", icons::SAVE, UiAction::SavePage),
        ];
        for (id, icon, action) in actions {
            if tool(id, icon) {
                out.action = Some(action);
            }
        }
        if tool("rules", icons::RULES) || RulesPage::shortcut_pressed(ui) {
            self.rules = Some(RulesPage::default());
        }
        if tool("story", icons::CROWN) {
            self.page = Some(RevealPage::Story);
        }
        TextLabel::title(ui.word("reveal"), 18.0)
            .colour(MUTED)
            .left()
            .put(ui, rect.with_min_x(rect.left() + 6.0));
    }

    fn story(&mut self, ctx: &Context, live: Option<&LiveTable<'_>>, out: &mut ScreenOutput) {
        let (me, tally) = live.map_or((None, &[][..]), |live| (live.me, &live.person.group.tally[..]));
        let title = ctx.say(&game_text(self.review.board.info(), "title"));
        let story = Question::new(ctx, title, |panel| match self.review.story(panel, me, tally, true) {
            Some(StoryRequest::Checks) => self.page = Some(RevealPage::Checks),
            Some(StoryRequest::Board) => self.page = None,
            None => {}
        });
        let story = story.buttons(ctx, |row| {
            if row.button(Button::action(ctx.word("see-secrets")).icon(icons::EYE)).clicked {
                self.page = None;
            }
            if row.button(Button::plain(ctx.word("save-page")).key("story-save").icon(icons::SAVE)).clicked {
                out.action = Some(UiAction::SavePage);
            }
            for (button, rematch) in live.map(|live| rematch_buttons(ctx, live.table)).unwrap_or_default() {
                if commits(row, button) {
                    self.rematch(rematch, out);
                }
            }
        });
        story.show(ctx, 820.0);
        if story.is_closed(ctx) {
            self.page = None;
        }
    }

    fn checks(&mut self, ui: &Ui, pawns: &[Pawn]) {
        let closed = dialog::modal(ui, ui.word("checks"), verdict::WIDTH, |ui| {
            if let Some(position) = verdict::page(ui, &self.review.findings, pawns) {
                (self.review.timeline, self.page) = (Timeline::at(position), None);
            }
            let secrets =
                dialog::buttons(ui, |ui| Button::action(ui.word("see-secrets")).icon(icons::EYE).show(ui));
            keyboard::focus_when(&secrets, true);
            if secrets.clicked() {
                self.page = None;
            }
        });
        if closed {
            self.page = None;
        }
    }

    fn rematch(&mut self, rematch: Rematch, out: &mut ScreenOutput) {
        match rematch {
            Rematch::Again => (out.action, self.page) = (Some(UiAction::Again(None)), None),
            Rematch::Another => self.page = Some(RevealPage::AnotherGame),
        }
    }

    fn another_game(&mut self, ui: &Ui, out: &mut ScreenOutput) {
        const WIDTH: f32 = 1100.0;
        let boards = crate::games::boards();
        let closed = dialog::modal(ui, ui.word("another-game"), WIDTH, |ui| {
            let (_, shelf) = ui.allocate_space(vec2(WIDTH, 226.0));
            for (board, mut place) in
                boards.iter().zip(paint::row(shelf, boards.len(), vec2(290.0, 226.0), 14.0))
            {
                let info = board.info();
                let clicked = crate::screens::cover(ui, place.cut_top(150.0, 10.0), board.as_ref()).clicked();
                let button = Button::main(ui.say(&game_text(info, "title")))
                    .explain(ui.say(&game_text(info, "blurb")));
                if (button.at(ui, place.cut_top(40.0, 4.0)).clicked() || clicked)
                    && !slips::is_second_click(ui)
                {
                    out.action = Some(UiAction::Again(Some(board.listing())));
                    self.page = None;
                }
                TextLabel::plain(ui.say(&labels::seats(info)), 14.5).colour(MUTED).put(ui, place);
            }
        });
        if closed {
            self.page = None;
        }
    }
}

/// The buttons for the group's next game.
pub fn rematch_buttons(ctx: &Context, table: &TableView) -> Vec<(Button, Rematch)> {
    match &table.next_host {
        Some(host) => {
            let why = ctx.say(&text!("next-game-open", name = host.as_str()));
            vec![(Button::main(ctx.word("join-next-game")).explain(why), Rematch::Again)]
        }
        None => vec![
            (Button::main(ctx.word("play-again")), Rematch::Again),
            (Button::plain(ctx.word("another-game")), Rematch::Another),
        ],
    }
}
