//! The note sheet: cards down the side, and players along the top.

mod evidence;
pub mod rumours;

pub use evidence::Evidence;

use super::Scene;
use super::style::{self, KINDS, clue_icon};
use crate::board::Stage;
use crate::panel::{Chip, Group, Panel};
use crate::widgets::theme::{GOLD, SEPIA, WAX, rgb};
use crate::widgets::{CardWidget, Glyph, Hotspot, icon, icons, keyboard};
use egui::{Color32, Key};
use evidence::{Cell, Row};
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Clue, Event, Manor};
use waxseal_engine::{Game, Text, View, text};

/// The colours of deduced entries and of the player's own marks.
const DEDUCED: Color32 = rgb(0x1F6FA8);
const OWN: Color32 = WAX;

/// A player's own mark in a cell. Each click changes it to the next.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    No,
    Yes,
    Perhaps,
}

impl Mark {
    const ALL: [Self; 3] = [Self::No, Self::Yes, Self::Perhaps];

    fn name(self) -> &'static str {
        ["no", "yes", "perhaps"][self as usize]
    }

    /// The key under which the mark in that cell is noted.
    fn key((holder, clue): (Holder, Clue)) -> String {
        match holder {
            Holder::Seat(seat) => format!("{}:{}", clue.face().0, seat.index()),
            Holder::Pool => format!("{}:pool", clue.face().0),
            Holder::Envelope => format!("{}:envelope", clue.face().0),
        }
    }

    fn noted(scene: &Scene<'_>, cell: (Holder, Clue)) -> Option<Self> {
        let name = scene.note(&Self::key(cell));
        Self::ALL.into_iter().find(|mark| mark.name() == name)
    }

    fn glyph(self, ink: Color32) -> Glyph {
        Glyph::art([icon!("manor/cross"), icons::TICK, icon!("manor/query")][self as usize], ink)
    }
}

/// The note sheet.
#[derive(Default)]
pub struct NoteSheet {
    /// Whether the cells take the keyboard's focus. By default they do not, since there are so many.
    by_keyboard: bool,
}

impl NoteSheet {
    pub fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, evidence: &Evidence) {
        let (title, own) = (scene.say(&text!("manor-notes")), is_own(scene));
        self.by_keyboard ^= own && keyboard::shortcut(scene.ctx(), Key::N);
        stage.page(title.clone(), icons::QUILL, Group::column().paper(), |page| {
            page.group(Group::table().grow(), |table| {
                table.row(|row| self.heading(row, title, scene, evidence));
                for row in &evidence.rows {
                    self.row(table, row, scene, evidence);
                }
            });
            if own && scene.game().round() > 0 {
                scene.tip(text!("manor-tip-notes"), page.key());
            }
            if own && evidence.rumours.len() > 2 {
                scene.tip(text!("manor-tip-rumours"), page.key());
            }
        });
    }

    fn heading(&mut self, row: &mut Panel<'_>, title: String, scene: &Scene<'_>, evidence: &Evidence) {
        let key =
            scene.say(&text!(if evidence.deduces { "manor-notes-key-deduced" } else { "manor-notes-key" }));
        if is_own(scene) && !scene.is_remote() {
            let switch = Hotspot::new("notes", scene.say(&text!("manor-notes-keyboard"))).explain(key);
            let chip = Chip::new(title).glyph(Glyph::art(icons::QUILL, SEPIA));
            self.by_keyboard ^=
                row.active_chip(chip, switch.legal(true).unlit().selected(self.by_keyboard)).clicked;
        } else {
            row.active_chip(Chip::new(&title), Hotspot::new("notes", title).explain(key).focusable());
        }
        for (holder, name) in &evidence.columns {
            let label = scene.say(&text!("manor-column", holder = name.clone()));
            row.active_chip(
                Chip::of([style::holder_mark(scene, *holder)]),
                Hotspot::captioned(("column", holder), label),
            );
        }
    }

    fn row(&self, table: &mut Panel<'_>, row: &Row, scene: &Scene<'_>, evidence: &Evidence) {
        let &Row { clue, holder, ref name, ref cells } = row;
        let (game, colour) = (scene.game(), KINDS[clue.kind()]);
        let verdict = if holder.is_none() { Mark::noted(scene, (Holder::Envelope, clue)) } else { None };
        let is_answer = holder == Some(Holder::Envelope) || verdict == Some(Mark::Yes);
        let is_asked = game.asking().is_some_and(|asking| asking.theory.clues().contains(&clue));
        let tint = match (is_answer, is_asked) {
            (true, _) => GOLD.gamma_multiply(0.55),
            (false, true) => colour.gamma_multiply(0.24),
            (false, false) => colour.gamma_multiply(0.06),
        };
        table.group(Group::row().tinted(tint), |line| {
            let chip = Chip::new(name).glyph(Glyph::art(clue_icon(game.rules(), clue), colour));
            let chip = chip.struck(!is_answer && (holder.is_some() || verdict == Some(Mark::No)));
            line.active_chip(
                chip,
                Hotspot::new(("row", clue), scene.say(&text!("manor-row", card = name.as_str()))),
            );
            for cell in cells {
                self.cell(line, cell, holder.is_some(), scene, evidence);
            }
        });
    }

    /// Adds a cell. If the row's card is `placed` with a holder, crosses are left out.
    fn cell(&self, line: &mut Panel<'_>, cell: &Cell, placed: bool, scene: &Scene<'_>, evidence: &Evidence) {
        let (key, entry) = (cell.key, cell.entry);
        let mark = if entry.is_none() { Mark::noted(scene, key) } else { None };
        let mut hotspot = Hotspot::new(("cell", key), &cell.label).explain(&cell.explanation).unlit();
        let ink = if entry.is_some_and(|entry| entry.deduced) { DEDUCED } else { SEPIA };
        let chip = match (entry.map(|entry| entry.holds), mark) {
            (Some(true), _) => {
                let is_latest = is_own(scene) && evidence.latest == Some(key.1);
                Chip::of([Mark::Yes.glyph(ink)]).fill(is_latest.then_some(GOLD))
            }
            (Some(false), _) if !placed => Chip::of([Mark::No.glyph(ink.gamma_multiply(0.7))]),
            (None, Some(mark)) => {
                hotspot = hotspot.explain(scene.say(&text!("manor-cell-marked", mark = mark.name())));
                Chip::of([mark.glyph(OWN)])
            }
            _ => {
                let dots = [icons::DOT, icon!("manor/two-dots"), icon!("manor/three-dots")];
                Chip::of(
                    dots.into_iter()
                        .take(cell.shows)
                        .next_back()
                        .map(|dots| Glyph::art(dots, CardWidget::PLUM)),
                )
            }
        };
        let is_editable =
            is_own(scene) && entry.is_none() && (self.by_keyboard || !keyboard::in_use(scene.ctx()));
        let hotspot = if self.by_keyboard { hotspot.focusable() } else { hotspot };
        if line.active_chip(chip, hotspot.legal(is_editable)).clicked {
            let next = Mark::ALL.get(mark.map_or(0, |mark| mark as usize + 1));
            scene.set_note(Mark::key(key), next.map_or("", |mark| mark.name()));
        }
    }
}

/// Whether the sheet is the viewer's to write on.
fn is_own(scene: &Scene<'_>) -> bool {
    scene.player().is_some()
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
