//! A game in a browser, from its first turn to its reveal.

use super::page::{Parts, Tab, TipNote};
use super::reveal::RemoteReveal;
use super::stage;
use crate::board::About;
use crate::panel::{Group, Line};
use crate::screens::parts::code;
use crate::screens::question::Question;
use crate::screens::reveal::Preparation;
use crate::screens::table::sitting::Sitting;
use crate::widgets::{Button, Say, icons};
use egui::{Context, Id, Ui};
use waxseal_engine::Seat;
use waxseal_node::{Action, PersonId, PersonView, TableView};
use waxseal_protocol::TableId;

/// One browser's part in one game.
pub struct RemoteTable {
    place: (TableId, PersonId, Option<Seat>),
    pub sitting: Sitting,
    preparation: Preparation,
    reveal: Option<RemoteReveal>,
    /// Whether the reveal has taken the board's place.
    is_revealed: bool,
    /// Whether the table wanted something in the last frame, and how many times it has begun to.
    turns: (bool, u32),
}

impl RemoteTable {
    /// There is none for a game that has no view.
    pub fn new(person: &PersonView, table: &TableView, guided: bool) -> Option<Self> {
        Some(Self {
            place: (table.id, person.id, table.seat),
            sitting: Sitting::new(
                crate::games::board(&table.game)?,
                &table.notes,
                guided && table.seat.is_some(),
            ),
            preparation: Preparation::default(),
            reveal: None,
            is_revealed: false,
            turns: (false, 0),
        })
    }

    pub fn is_for(&self, person: &PersonView, table: &TableView) -> bool {
        self.place == (table.id, person.id, table.seat)
    }

    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    /// The game's id, if its player needs no more tips for it.
    pub fn seen_game(&self) -> Option<String> {
        let is_seen = self.place.2.is_some() && (self.is_revealed || !self.sitting.guide.on);
        is_seen.then(|| self.sitting.board.info().id.to_owned())
    }

    /// A hash of all that gives a press its meaning here.
    pub fn situation(&self, person: &PersonView, table: &TableView) -> Id {
        let reveal = self.reveal.as_ref().filter(|_| self.is_revealed).map(|reveal| reveal.dialog);
        Id::new((self.sitting.prompt(person, table), self.sitting.is_ending, reveal))
    }

    /// Describes the game. A TV shows the code of `link`, if it is given one.
    pub fn describe(
        &mut self,
        ui: &mut Ui,
        (person, table): (&PersonView, &TableView),
        (is_tv, link): (bool, Option<&str>),
        out: &mut Vec<Action>,
    ) -> Parts {
        if let Some(Ok(review)) = self.preparation.poll(ui, Some(table)) {
            self.reveal = Some(RemoteReveal::new(review));
        }
        self.is_revealed =
            self.reveal.is_some() && (self.is_revealed || !self.sitting.is_in_finale(ui, table));
        let mut parts = match &mut self.reveal {
            Some(reveal) if self.is_revealed => reveal.describe(ui, person, Some(table), is_tv, out),
            _ => self.in_play(ui, person, table, is_tv, out),
        };
        if let (true, Some(link)) = (is_tv, link) {
            let code = Group::column().centred().fill(ui, "code", |panel| code(panel, link, 150.0));
            parts
                .tabs
                .insert(parts.tabs.len().min(2), Tab::new("code", ui.word("invite"), icons::PHONE, [code]));
        }
        Parts { title: table.title.clone(), ..parts }
    }

    fn in_play(
        &mut self,
        ui: &mut Ui,
        person: &PersonView,
        table: &TableView,
        is_tv: bool,
        out: &mut Vec<Action>,
    ) -> Parts {
        let ctx = &ui.ctx().clone();
        let mut shown = self.sitting.run(ui, None, person, table, out);
        let tips = std::mem::take(&mut shown.board.tips);
        let mut parts = stage::parts(ctx, shown, &mut self.sitting.log, is_tv, |panel, row| {
            if row.describe(panel, if is_tv { None } else { row.nudge(ctx) }) {
                out.push(Action::Nudge(row.seat));
            }
        });
        if self.sitting.hidden {
            parts.dock = vec![Group::column().fill(ctx, "hidden", |panel| {
                panel.line(Line::prompt(ctx.word("secrets-hidden")));
                self.sitting.hidden =
                    !panel.button(Button::action(ctx.word("show-them")).icon(icons::EYE)).clicked;
            })];
        } else if let Some((content, about)) = self.sitting.guide.describe(ctx, tips, parts.bar.urgent) {
            let (key, area) = match about {
                Some(About::Widget(key)) => (Some(key), None),
                Some(About::Area(area)) => {
                    (None, Some([area.left(), area.top(), area.width(), area.height()]))
                }
                None => (None, None),
            };
            parts.tip = Some(TipNote { content, key, area });
        }
        self.turns =
            (parts.bar.urgent, self.turns.1.wrapping_add((parts.bar.urgent && !self.turns.0).into()));
        Parts { front: (None, self.turns.1), ..parts }
    }

    /// The question that the game or its reveal is asking.
    pub fn question(&mut self, ctx: &Context, table: &TableView, out: &mut Vec<Action>) -> Option<Question> {
        match &mut self.reveal {
            Some(reveal) if self.is_revealed => reveal.question(ctx, Some(table), out),
            _ => self.sitting.question(ctx, out),
        }
    }
}
