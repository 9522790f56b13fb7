//! Big moments: what happens to a player, or to the room, and is worth more than a line in the log.

use crate::panel::{Group, Line, LineStyle, Placed};
use crate::widgets::paint;
use crate::widgets::theme::{BAD, GOLD, GOOD, PANEL};
use crate::widgets::{CardWidget, Glyph, motion, relay};
use egui::emath::easing;
use egui::{Color32, Context, Event, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use serde::Serialize;
use std::collections::VecDeque;
use std::time::Duration;

/// The most moments that wait to be shown. Older ones are dropped, and remain in the log.
const BACKLOG: usize = 4;

/// How a moment feels to the viewer. It gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mood {
    Good,
    Bad,
    /// Something has come to light.
    Reveal,
}

impl Mood {
    fn colour(self) -> Color32 {
        match self {
            Self::Good => GOOD,
            Self::Bad => BAD,
            Self::Reveal => GOLD,
        }
    }
}

/// One big moment, as the viewer is told of it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Moment {
    mood: Mood,
    title: String,
    text: String,
    glyphs: Vec<Glyph>,
    cards: Vec<CardWidget>,
}

/// The moment that is being shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StagedMoment {
    pub mood: Mood,
    /// The mood whose sound is played. A moment that only the viewer knows of has none.
    pub sound: Option<Mood>,
    /// Its key is new for each moment.
    pub content: Group,
}

impl Moment {
    pub fn new(mood: Mood, title: String) -> Self {
        Self { mood, title, text: String::new(), glyphs: Vec::new(), cards: Vec::new() }
    }

    /// Adds a sentence under the title.
    pub fn text(self, text: String) -> Self {
        Self { text, ..self }
    }

    /// Adds a large picture above the title.
    pub fn glyph(mut self, glyph: impl Into<Glyph>) -> Self {
        self.glyphs.push(glyph.into());
        self
    }

    /// Adds a card, which turns face up.
    pub fn card(mut self, card: CardWidget) -> Self {
        self.cards.push(card);
        self
    }

    pub(super) fn mood(&self) -> Mood {
        self.mood
    }

    /// How long it takes to read, in seconds.
    fn reading_time(&self) -> f64 {
        let letters = self.title.chars().count() + self.text.chars().count();
        (2.0 + letters as f64 / 25.0 + 0.6 * self.cards.len() as f64).min(8.0)
    }

    fn stage(&self, ctx: &Context, number: u64, sound: Option<Mood>) -> StagedMoment {
        let turned = motion::since_new(ctx, "moment", number) >= 1.0;
        let content = Group::column().centred().fill(ctx, ("moment", number), |panel| {
            panel.group(Group::row().centred(), |row| {
                for glyph in &self.glyphs {
                    row.picture(glyph.clone(), Vec2::splat(84.0), "");
                }
            });
            panel.line(Line::new(LineStyle::Banner, &self.title).colour(self.mood.colour()).centred());
            panel.group(Group::shelf().centred().height(140.0), |shelf| {
                for (at, card) in self.cards.iter().enumerate() {
                    let hotspot = card.hotspot(("moment", number, at));
                    shelf.card(if turned { card.clone() } else { card.turned_down() }, hotspot);
                }
            });
            if !self.text.is_empty() {
                panel.line(Line::new(LineStyle::Quote, &self.text).centred());
            }
        });
        StagedMoment { mood: self.mood, sound, content }
    }
}

/// Shows each moment in turn, until it has been read or the player presses something.
#[derive(Default)]
pub(super) struct Moments {
    /// Each moment, with its sound.
    waiting: VecDeque<(Moment, Option<Mood>)>,
    /// When the first of them began to be shown.
    since: Option<f64>,
    /// How many have been shown before it.
    shown: u64,
}

impl Moments {
    pub fn push(&mut self, moment: Moment, sound: Option<Mood>) {
        if self.waiting.len() > BACKLOG {
            self.waiting.remove(1);
        }
        self.waiting.push_back((moment, sound));
    }

    /// The moment to show in this frame, and whether this is its first.
    pub fn current(&mut self, ctx: &Context) -> Option<(StagedMoment, bool)> {
        let is_press = |event: &Event| {
            matches!(event, Event::PointerButton { pressed: true, .. } | Event::Key { pressed: true, .. })
        };
        let pressed = match relay::is_remote(ctx) {
            true => relay::now(ctx, |input| input.pressed.is_some()),
            false => ctx.input(|input| input.events.iter().any(is_press)),
        };
        if let (Some(since), Some((moment, _))) = (self.since, self.waiting.front())
            && (pressed || ctx.time() - since >= moment.reading_time())
        {
            self.waiting.pop_front();
            (self.since, self.shown) = (None, self.shown + 1);
        }
        let (moment, sound) = self.waiting.front()?;
        let is_new = self.since.is_none();
        let left = *self.since.get_or_insert(ctx.time()) + moment.reading_time() - ctx.time();
        ctx.request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
        Some((moment.stage(ctx, self.shown, *sound), is_new))
    }
}

impl StagedMoment {
    /// Draws the moment over the board in the window. Clicks go through it.
    pub(super) fn show(&self, ui: &mut Ui, over: Rect) {
        let arrived = easing::back_out(motion::since_new(ui, "moment-arrives", self.content.key()));
        let width = (self.content.preferred_width(ui) + 8.0).clamp(340.0, 620.0).min(over.width() - 48.0);
        let size = vec2(width, self.content.natural_height(ui, width).min(over.height() - 40.0));
        let rect = Rect::from_center_size(over.center() + vec2(0.0, 40.0 * (1.0 - arrived)), size);

        let mut ui = ui.new_child(egui::UiBuilder::new().id_salt("moment").max_rect(over));
        ui.shrink_clip_rect(over);
        ui.multiply_opacity(arrived.clamp(0.0, 1.0));
        let (painter, frame) = (ui.painter(), rect.expand2(vec2(22.0, 18.0)));
        painter.rect_filled(over, 8, Color32::from_black_alpha(110));
        paint::halo(painter, rect.center(), width * 0.9, self.mood.colour().gamma_multiply(0.55));
        paint::shadow(painter, frame, 14.0, 8.0);
        painter.rect(frame, 14, PANEL, Stroke::new(2.0, self.mood.colour()), StrokeKind::Inside);
        Placed::default().show(&mut ui, &self.content, rect);
    }
}
