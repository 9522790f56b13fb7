//! Help while playing: the tips of a guided game, and the hint.

use crate::board::{About, Tip};
use crate::panel::{Group, Line};
use crate::platform::Job;
use crate::screens::layout::{GAP, LEAST_CHAT, LEAST_LOG};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{PARCHMENT, SEPIA, WAX};
use crate::widgets::{Button, Say, TextLabel, icons, keyboard};
use egui::{Context, Key, Rect, Shape, Stroke, Ui, vec2};
use std::collections::BTreeSet;
use waxseal_engine::{GameStep, Skill, Text, text};
use waxseal_node::TableView;

/// The least height in which a tip can be read.
const LEAST_TIP: f32 = 140.0;

/// Shows each tip the first time that it applies.
#[derive(Default)]
pub struct Guide {
    pub on: bool,
    seen: BTreeSet<String>,
    showing: Option<Tip>,
    was_asked: bool,
}

impl Guide {
    pub fn new(on: bool) -> Self {
        Self { on, ..Self::default() }
    }

    /// Marks the current tip as read.
    pub fn mark_read(&mut self) {
        if let Some(tip) = self.showing.take() {
            self.seen.insert(tip.text.id().to_owned());
        }
    }

    /// The tip to show, and whether it still applies.
    fn current(&mut self, tips: Vec<Tip>, asked: bool) -> Option<(Tip, bool)> {
        if !self.on {
            return None;
        }
        // A tip stays until it is read, even when the bots have played on and it no longer applies.
        let mut unseen = tips.into_iter().filter(|tip| !self.seen.contains(tip.text.id()));
        // When the player's turn begins, a tip for that turn replaces it.
        let turn_begins = asked && !self.was_asked;
        self.was_asked = asked;
        let fresh = match &self.showing {
            Some(shown) if !turn_begins => {
                unseen.clone().find(|tip| tip.text.id() == shown.text.id()).or(unseen.next())
            }
            _ => unseen.next(),
        };
        let applies = fresh.is_some();
        self.showing = fresh.or(self.showing.take());
        Some((self.showing.clone()?, applies))
    }

    /// Describes the tip for a browser, with what it is about if it still applies.
    pub fn describe(&mut self, ctx: &Context, tips: Vec<Tip>, asked: bool) -> Option<(Group, Option<About>)> {
        let (tip, applies) = self.current(tips, asked)?;
        let note = Group::column().paper().fill(ctx, ("tip", tip.text.id()), |note| {
            note.line(Line::story(ctx.say(&tip.text)));
            note.row(|row| {
                self.on = !row.button(Button::on_paper(ctx.word("tip-stop"))).clicked;
                if row.button(Button::main(ctx.word("tip-got-it"))).clicked {
                    self.mark_read();
                }
            });
        });
        Some((note, applies.then_some(tip.about)))
    }

    /// Shows the tip in a note, which it cuts off the top of `side`. It waits while notices take its room, and
    /// outlines nothing on a board that `is_covered`.
    pub fn show(&mut self, ui: &Ui, side: &mut Rect, tips: Vec<Tip>, asked: bool, is_covered: bool) {
        let most = side.height() - LEAST_LOG - LEAST_CHAT - 2.0 * GAP;
        if most < LEAST_TIP {
            return;
        }
        let Some((tip, applies)) = self.current(tips, asked) else { return };
        if applies
            && !is_covered
            && let About::Area(area) = tip.about
        {
            let place = area.expand(5.0);
            let outline = [
                place.left_top(),
                place.right_top(),
                place.right_bottom(),
                place.left_bottom(),
                place.left_top(),
            ];
            ui.painter().extend(Shape::dashed_line(&outline, Stroke::new(2.0, PARCHMENT), 7.0, 5.0));
        }

        let words = TextLabel::serif(ui.say(&tip.text), 17.0).colour(SEPIA).left();
        let wanted = words.height(ui.painter(), side.width() - 24.0) + 56.0;
        let note = side.cut_top(wanted.min(most).min(240.0), GAP);
        paint::parchment(ui.painter(), note, 10.0);
        let mut room = note.shrink2(vec2(12.0, 8.0));
        let mut buttons = room.cut_bottom(30.0, 4.0);
        words.put(ui, room);
        icons::LEARN.paint(ui.painter(), buttons.cut_left(26.0, 8.0), WAX);
        let got_it = Button::main(ui.word("tip-got-it"))
            .explain(ui.word("tip-key"))
            .at(ui, buttons.cut_right(96.0, 6.0));
        self.on = !Button::plain(ui.word("tip-stop")).at(ui, buttons).clicked();
        if got_it.clicked() || keyboard::shortcut(ui, Key::G) {
            self.mark_read();
        }
    }
}

/// What the `hard` bot would do, from the player's view.
#[derive(Default)]
pub struct Hint {
    prompt: Option<GameStep>,
    job: Option<Job<Vec<usize>>>,
    picks: Vec<usize>,
}

impl Hint {
    pub fn ask(&mut self, ctx: &Context, table: &TableView) {
        let (Some(seat), None) = (table.seat, &self.job) else { return };
        let (play, seed) = (table.play.clone(), table.id.to_bytes());
        self.job = Some(Job::start(ctx, move || play.agent(seat, Skill::Hard, seed).decide(&*play)));
    }

    /// The hint's picks for this prompt, or none if no hint was asked for. Esc dismisses the hint.
    pub fn picks(&mut self, ctx: &Context, prompt: Option<GameStep>) -> &[usize] {
        if prompt != self.prompt
            || ((self.job.is_some() || !self.picks.is_empty()) && keyboard::dismisses(ctx))
        {
            *self = Self { prompt, ..Self::default() };
        }
        // A repeated hint is cleared for one frame, so that it takes the focus again.
        if self.job.is_some() && !self.picks.is_empty() {
            self.picks.clear();
            ctx.request_repaint();
        } else if let Some(picks) = Job::finish(&mut self.job) {
            self.picks = picks;
        }
        &self.picks
    }

    /// The sentence that names the hint's choices, if there are any.
    pub fn sentence(ctx: &Context, choices: &[Text]) -> Option<String> {
        let names: Vec<String> = choices.iter().map(|choice| ctx.say(choice)).collect();
        (!names.is_empty()).then(|| ctx.say(&text!("hint-says", choices = names.join(" › "))))
    }
}
