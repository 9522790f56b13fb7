//! The note sheet: cards down the side, and players along the top.

mod evidence;

pub use evidence::Evidence;

use super::Scene;
use super::style::{self, KINDS, clue_icon};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{FADED, GOLD, SEPIA, WAX, rgb};
use crate::widgets::{Button, CardWidget, Field, Hotspot, TextLabel, icons, keyboard};
use egui::{Color32, Key, Painter, Rect, Stroke, Ui, vec2};
use evidence::{Cell, Row};
use std::collections::HashMap;
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Clue, Event, Manor};
use waxseal_engine::{Game, Text, View, text};

/// The colours of deduced entries and of the player's own marks.
const DEDUCED: Color32 = rgb(0x1F6FA8);
const OWN: Color32 = WAX;
/// The most characters in the player's own note.
const NOTE: usize = 400;

/// A player's own mark in a cell. Each click changes it to the next.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    No,
    Yes,
    Perhaps,
}

/// The player's own marks and words.
#[derive(Default)]
pub struct Notes {
    marks: HashMap<(Holder, Clue), Mark>,
    note: String,
    /// Whether the cells take the keyboard's focus. By default they do not, since there are so many.
    by_keyboard: bool,
}

/// One frame's sheet.
struct Sheet<'a> {
    ui: &'a Ui,
    scene: &'a Scene<'a>,
    evidence: &'a Evidence,
    cell: f32,
    /// Whether marks are drawn, and whether they can be changed.
    own: bool,
    editable: bool,
}

impl Notes {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene<'_>, evidence: &Evidence) {
        let game = scene.game();
        paint::parchment(ui.painter(), rect, 8.0);
        let mut room = rect.shrink(7.0);
        let own = scene.me().is_some() && !scene.is_replay();
        if own {
            self.by_keyboard ^= keyboard::shortcut(ui, Key::N);
            let mut foot = room.cut_bottom(26.0, 4.0);
            let quill = Button::on_paper(scene.say(&text!("manor-notes-keyboard"))).only_icon(icons::QUILL);
            self.by_keyboard ^= quill.selected(self.by_keyboard).at(ui, foot.cut_right(28.0, 4.0)).clicked();
            Field::new(scene.say(&text!("manor-notes-field")), &mut self.note, NOTE).at(ui, foot);
            if game.round() > 0 {
                scene.tip(text!("manor-tip-notes"), rect);
            }
        }

        let cell = ((room.width() - 116.0) / evidence.columns.len() as f32).min(26.0);
        let editable = own && (self.by_keyboard || !keyboard::in_use(ui));
        let sheet = Sheet { ui, scene, evidence, cell, own, editable };

        sheet.heading(room.cut_top(24.0, 2.0));
        let height = (room.height() - 8.0) / evidence.rows.len() as f32;
        for rows in evidence.rows.chunk_by(|one, other| one.clue.kind() == other.clue.kind()) {
            ui.painter().hline(room.x_range(), room.top(), Stroke::new(1.5, KINDS[rows[0].clue.kind()]));
            for row in rows {
                sheet.row(room.cut_top(height, 0.0), row, self);
            }
            room.cut_top(4.0, 0.0);
        }
    }
}

impl Sheet<'_> {
    fn cells(&self, row: &mut Rect) -> impl Iterator<Item = Rect> + use<> {
        let cells = row.cut_right(self.cell * self.evidence.columns.len() as f32, 2.0);
        paint::row(cells, self.evidence.columns.len(), cells.size(), 0.0)
    }

    fn heading(&self, mut row: Rect) {
        let (scene, painter) = (self.scene, self.ui.painter());
        for ((holder, name), place) in self.evidence.columns.iter().zip(self.cells(&mut row)) {
            style::holder_mark(painter, place.center(), self.cell.min(17.0), scene, *holder);
            super::caption(
                self.ui,
                ("column", holder),
                place,
                scene.say(&text!("manor-column", holder = name.clone())),
            );
        }
        let title = scene.say(&text!("manor-notes"));
        TextLabel::title(&title, 18.0).colour(SEPIA).left().fit(painter, row);
        let key = text!(if self.evidence.deduces { "manor-notes-key-deduced" } else { "manor-notes-key" });
        Hotspot::new("notes", title).explain(scene.say(&key)).focusable().show(self.ui, row);
    }

    fn row(&self, mut row: Rect, &Row { clue, holder, ref name, ref cells }: &Row, notes: &mut Notes) {
        let (rules, painter) = (self.scene.game().rules(), self.ui.painter());
        let verdict =
            if self.own && holder.is_none() { notes.marks.get(&(Holder::Envelope, clue)) } else { None };
        let is_answer = holder == Some(Holder::Envelope) || verdict == Some(&Mark::Yes);
        let is_cleared = !is_answer && (holder.is_some() || verdict == Some(&Mark::No));
        if is_answer {
            painter.rect_filled(row, 2, GOLD.gamma_multiply(0.55));
        } else if self.scene.game().asking().is_some_and(|asking| asking.theory.clues().contains(&clue)) {
            painter.rect_filled(row, 2, KINDS[clue.kind()].gamma_multiply(0.15));
        }
        painter.hline(row.x_range(), row.bottom(), Stroke::new(1.0, FADED.gamma_multiply(0.22)));

        for (cell, place) in cells.iter().zip(self.cells(&mut row)) {
            painter.vline(place.left(), place.y_range(), Stroke::new(1.0, FADED.gamma_multiply(0.3)));
            self.cell(place, cell, holder.is_some(), notes);
        }
        let ink = |colour: Color32| if is_cleared { colour.gamma_multiply(0.62) } else { colour };
        clue_icon(rules, clue).paint(painter, row.cut_left(16.0, 3.0).shrink(0.5), ink(KINDS[clue.kind()]));
        let name = TextLabel::serif(name, 13.5).colour(ink(SEPIA)).left().fit(painter, row);
        if is_cleared {
            let pen = if holder.is_some() { FADED } else { OWN };
            painter.hline(name.x_range(), row.center().y, Stroke::new(1.0, pen));
        }
    }

    /// Draws a cell. If the row's card is `placed` with a holder, crosses are left out.
    fn cell(&self, place: Rect, cell: &Cell, placed: bool, notes: &mut Notes) {
        let (painter, key, entry) = (self.ui.painter(), cell.key, cell.entry);
        let mark = if self.own && entry.is_none() { notes.marks.get(&key).copied() } else { None };
        let mut hotspot =
            Hotspot::new(("cell", key), &cell.label).explain(&cell.explanation).unlit().radius(2.0);
        let ink = if entry.is_some_and(|entry| entry.deduced) { DEDUCED } else { SEPIA };
        match (entry.map(|entry| entry.holds), mark) {
            (Some(true), _) => {
                if self.own && self.evidence.latest == Some(key.1) {
                    painter.rect_filled(place.shrink(1.0), 3, GOLD);
                }
                sign(painter, place, Mark::Yes, ink);
            }
            (Some(false), _) if !placed => sign(painter, place, Mark::No, ink.gamma_multiply(0.7)),
            (None, Some(mark)) => {
                sign(painter, place, mark, OWN);
                let marked = text!("manor-cell-marked", mark = ["no", "yes", "perhaps"][mark as usize]);
                hotspot = hotspot.explain(self.scene.say(&marked));
            }
            _ => {
                let dots = paint::row(place, cell.shows.min(3), vec2(4.5, 4.5), 1.0);
                for dot in dots {
                    painter.circle_filled(dot.center(), 2.3, CardWidget::PLUM);
                }
            }
        }
        let hotspot = if notes.by_keyboard { hotspot.focusable() } else { hotspot };
        if hotspot.legal(self.editable && entry.is_none()).show(self.ui, place).clicked {
            match mark {
                None => notes.marks.insert(key, Mark::No),
                Some(Mark::No) => notes.marks.insert(key, Mark::Yes),
                Some(Mark::Yes) => notes.marks.insert(key, Mark::Perhaps),
                Some(Mark::Perhaps) => notes.marks.remove(&key),
            };
            self.ui.request_repaint();
        }
    }
}

fn sign(painter: &Painter, place: Rect, mark: Mark, ink: Color32) {
    let at = |x: f32, y: f32| place.center() + vec2(x, y);
    match mark {
        Mark::Yes => {
            painter.line(vec![at(-5.0, 0.0), at(-1.5, 4.0), at(5.0, -5.0)], Stroke::new(2.2, ink));
        }
        Mark::No => {
            for down in [-3.0, 3.0] {
                painter.line_segment([at(-3.0, -down), at(3.0, down)], Stroke::new(1.3, ink));
            }
        }
        Mark::Perhaps => {
            TextLabel::strong("?", 14.0).colour(ink).at(painter, place.center());
        }
    }
}

/// Says where a card is known to be.
pub fn whereabouts(holder: Holder) -> Text {
    match holder {
        Holder::Seat(seat) => text!("manor-known-held", seat = seat),
        Holder::Pool => text!("manor-known-pool"),
        Holder::Envelope => text!("manor-known-envelope"),
    }
}

/// Says who has seen one of the player's own cards.
pub fn seen_by(view: View<'_, Manor>, clue: Clue) -> Text {
    let has_seen = |seat: &_| {
        let exposes = |event: &Event| matches!(event, Event::Exposed { to, card, .. } if *card == clue && to.contains(seat));
        view.private_log.iter().any(|logged| exposes(&logged.event))
    };
    let seats: Vec<_> = view.game.players().seats().filter(has_seen).collect();
    if seats.is_empty() { text!("manor-unseen") } else { text!("manor-seen-by", seats = seats) }
}
