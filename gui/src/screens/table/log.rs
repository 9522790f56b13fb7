//! The log of a game, in the side panel.

use crate::panel::{Line, Panel};
use crate::widgets::theme::{Accessibility, EDGE, GOLD, HINT, MUTED, PANEL, PARCHMENT, Typeface};
use crate::widgets::{Button, Pawn, Say, icons, paint};
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Color32, Context, Id, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};
use waxseal_engine::lockstep::{Lockstep, StoryLine};
use waxseal_engine::{GameStep, Seat};
use waxseal_node::TableEvent;

const SIZE: f32 = 14.0;
const SPACING: f32 = 5.0;
/// The indent of a secret line, which holds its seal.
const INDENT: f32 = 18.0;

/// How many lines a browser is sent at first, and how many more each time that its player asks.
const PAGE: usize = 50;

/// The log's lines so far. Each is translated and measured once, and only visible ones are laid out again.
#[derive(Default)]
pub struct GameLog {
    /// A hash of everything that the lines' words and heights depend on.
    key: Option<Id>,
    steps: GameStep,
    lines: Vec<LogLine>,
    /// How many times a browser's player has asked for earlier lines.
    earlier: usize,
}

struct LogLine {
    step: GameStep,
    text: String,
    kind: LineKind,
    /// Its height in the window, once that is known.
    height: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Public,
    Secret,
    /// The start of a round.
    Heading,
    /// What happened at the table, outside the rules.
    Event,
}

impl LineKind {
    fn of(line: &StoryLine) -> Self {
        match line.text.id().split_once('-') {
            _ if line.secret_of.is_some() => Self::Secret,
            Some((_game, "round" | "last-round")) => Self::Heading,
            _ => Self::Public,
        }
    }

    fn indent(self) -> Vec2 {
        match self {
            Self::Public | Self::Event => Vec2::ZERO,
            Self::Secret => vec2(INDENT, 0.0),
            Self::Heading => vec2(0.0, SPACING),
        }
    }
}

impl GameLog {
    /// Brings the lines up to date with `play`, which has that many seats, and with the table's events.
    pub fn follow(&mut self, ctx: &Context, play: &dyn Lockstep, events: &[TableEvent], seats: usize) {
        let known: Vec<bool> = Seat::all(seats).map(|seat| play.knows(seat)).collect();
        let style = (ctx.word("language-name"), Accessibility::of(ctx).text_scale.to_bits());
        let key = Some(Id::new((known, style, events.len(), events.last().map(|event| event.step))));
        let is_new = key != self.key;
        if is_new {
            *self = Self { key, earlier: self.earlier, ..Self::default() };
        }
        if self.steps < play.steps() {
            self.lines.extend(without_repeats(play.story(self.steps.0)).into_iter().map(|line| LogLine {
                step: line.step,
                text: ctx.say(&line.text),
                kind: LineKind::of(&line),
                height: None,
            }));
        } else if self.steps > play.steps() {
            self.lines.truncate(self.lines.partition_point(|line| line.step < play.steps()));
        }
        if is_new {
            for TableEvent { step, text } in events.iter().rev() {
                let line = LogLine { step: *step, text: ctx.say(text), kind: LineKind::Event, height: None };
                self.lines.insert(self.lines.partition_point(|line| line.step < *step), line);
            }
        }
        self.steps = play.steps();
    }

    /// Adds the latest lines to a panel, newest first, each under the heading of its round. If there are more and
    /// the viewer `can_ask`, it adds a button for them.
    pub fn describe(&mut self, panel: &mut Panel<'_>, players: &[(String, Pawn)], can_ask: bool) {
        let first = self.lines.len().saturating_sub(PAGE * (1 + self.earlier));
        for round in self.lines[first..].chunk_by(|_, next| next.kind != LineKind::Heading).rev() {
            let (heading, lines) = round.split_at(usize::from(round[0].kind == LineKind::Heading));
            for line in heading.iter().chain(lines.iter().rev()) {
                panel.line(line.describe(players));
            }
        }
        let earlier = Button::quiet(panel.ctx().word("log-earlier"));
        if first > 0 && can_ask && panel.button(earlier).clicked {
            self.earlier += 1;
        }
    }

    /// Shows the log over `rect`. `players` has each seat's name and pawn.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, players: &[(String, Pawn)]) {
        if rect.height() < 30.0 {
            return;
        }
        paint::panel(ui.painter(), rect);
        let room = rect.shrink2(vec2(10.0, 8.0)).with_max_x(rect.right() - 3.0);
        let size = SIZE * Accessibility::of(ui).text_scale;
        let lay_out = |ui: &Ui, text: &str, kind: LineKind, colour: Color32| {
            let mut job = match kind {
                LineKind::Public => colour_names(text, size, colour, players),
                LineKind::Secret => colour_names(text, size, paint::lighter(GOLD, 0.45), players),
                LineKind::Event => colour_names(text, size, HINT, players),
                LineKind::Heading => {
                    LayoutJob::simple(text.to_owned(), Typeface::Title.font(size + 1.5), GOLD, 0.0)
                }
            };
            job.wrap.max_width = room.width() - 10.0 - kind.indent().x;
            ui.painter().layout_job(job)
        };

        for line in self.lines.iter_mut().filter(|line| line.height.is_none()) {
            line.height =
                Some(lay_out(ui, &line.text, line.kind, MUTED).size().y + line.kind.indent().y + SPACING);
            // It takes a second frame to scroll to the new lines.
            ui.request_repaint();
        }

        let mut ui = ui.new_child(UiBuilder::new().id_salt("story").max_rect(room));
        let latest = self.lines.last().map(|line| line.step);
        let scroll = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).min_scrolled_height(0.0);
        let scrolled = scroll.show(&mut ui, |ui| {
            let (_, mut page) =
                ui.allocate_space(vec2(room.width(), self.lines.iter().filter_map(|line| line.height).sum()));
            for (at, line) in self.lines.iter().enumerate() {
                let place = paint::Cut::cut_top(&mut page, line.height.unwrap_or_default(), 0.0);
                if !place.intersects(room) {
                    continue;
                }
                let colour = if Some(line.step) == latest { PARCHMENT } else { paint::lighter(MUTED, 0.2) };
                if line.kind == LineKind::Heading {
                    ui.painter().hline(
                        place.left()..=place.right() - 8.0,
                        place.top() + 1.0,
                        Stroke::new(1.0, EDGE),
                    );
                } else if line.kind == LineKind::Secret {
                    icons::SEAL.paint_at(
                        ui.painter(),
                        place.min + vec2(7.0, size * 0.72),
                        14.0,
                        Color32::WHITE,
                    );
                }
                let corner = place.min + line.kind.indent();
                ui.painter().galley(corner, lay_out(ui, &line.text, line.kind, colour), colour);
                let response = ui.interact(place, ui.id().with(at), Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &line.text));
            }
        });
        if scrolled.state.offset.y > 0.0 {
            let top = Rect::from_x_y_ranges(room.x_range(), rect.top() + 1.0..=room.top() + 2.0);
            let top = top.with_max_x(room.right() - 8.0);
            ui.painter().rect_filled(top, 0, PANEL);
            let fading = Rect::from_x_y_ranges(top.x_range(), top.bottom()..=top.bottom() + 14.0);
            paint::gradient(ui.painter(), fading, PANEL, Color32::TRANSPARENT);
        }
    }
}

impl LogLine {
    fn describe(&self, players: &[(String, Pawn)]) -> Line {
        let colour = match self.kind {
            LineKind::Heading => return Line::title(&self.text),
            LineKind::Public => None,
            LineKind::Secret => Some(paint::lighter(GOLD, 0.45)),
            LineKind::Event => Some(HINT),
        };
        let mut line: Option<Line> = None;
        for (part, pawn) in split_at_names(&self.text, players) {
            let longer = line.map_or_else(|| Line::body(part), |line| line.then(part));
            line = Some(match pawn.map(Pawn::text_colour).or(colour) {
                Some(colour) => longer.colour(colour),
                None => longer,
            });
        }
        line.unwrap_or_else(|| Line::body(""))
    }
}

/// Drops a secret line if another seat was told the same in the same step.
fn without_repeats(story: Vec<StoryLine>) -> Vec<StoryLine> {
    let mut kept: Vec<StoryLine> = Vec::new();
    for line in story {
        let repeats = |other: &StoryLine| {
            line.secret_of.zip(other.secret_of).is_some_and(|(one, other)| one != other)
                && line.text == other.text
        };
        if !kept.iter().rev().take_while(|other| other.step == line.step).any(repeats) {
            kept.push(line);
        }
    }
    kept
}

/// Lays out the text with each player's name in their colour.
fn colour_names(text: &str, size: f32, colour: Color32, players: &[(String, Pawn)]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (part, pawn) in split_at_names(text, players) {
        let (face, colour) =
            pawn.map_or((Typeface::Plain, colour), |pawn| (Typeface::Strong, pawn.text_colour()));
        let line_height = Some((size * 1.25).round());
        job.append(part, 0.0, TextFormat { line_height, ..TextFormat::simple(face.font(size), colour) });
    }
    job
}

/// Splits the text into players' names, each with its pawn, and the words between them.
fn split_at_names<'a>(mut text: &'a str, players: &[(String, Pawn)]) -> Vec<(&'a str, Option<Pawn>)> {
    let first_name = |text: &str| {
        let found = players.iter().filter(|(name, _)| !name.is_empty()).filter_map(|(name, pawn)| {
            let stands_alone = |&(at, _): &(usize, &str)| {
                !text[..at].ends_with(char::is_alphanumeric)
                    && !text[at + name.len()..].starts_with(char::is_alphanumeric)
            };
            let (at, _) = text.match_indices(name.as_str()).find(stands_alone)?;
            Some((at..at + name.len(), *pawn))
        });
        found.min_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)))
    };
    let mut parts = Vec::new();
    while let Some((name, pawn)) = first_name(text) {
        parts.extend([(&text[..name.start], None), (&text[name.clone()], Some(pawn))]);
        text = &text[name.end..];
    }
    parts.push((text, None));
    parts.retain(|(part, _)| !part.is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::{Setup, Text};

    #[test]
    fn only_a_secret_that_another_seat_was_told_in_the_same_step_is_left_out() {
        let mut referee = waxseal_engine::Referee::<waxseal_engine::testing::Pocket>::new(
            &Setup::plain::<waxseal_engine::testing::Pocket>(3),
            waxseal_engine::Luck::seeded(1),
        )
        .unwrap();
        while crate::testing::bot_move(&mut referee) {}
        let any = referee.play().story(0).remove(0);
        let lines = [
            (1, Some(0), "a card", true),
            (1, Some(0), "a second card", true),
            (1, Some(1), "a card", false),
            (1, Some(1), "a second card", false),
            (1, Some(2), "another card", true),
            (2, Some(1), "a card", true),
            (2, Some(1), "a card", true),
            (2, None, "a card", true),
            (2, None, "a card", true),
        ];
        let line = |&(step, seat, words, _): &(u32, Option<u8>, &str, bool)| {
            let mut line = any.clone();
            (line.step, line.secret_of, line.text) = (GameStep(step), seat.map(Seat), Text::plain(words));
            line
        };
        let kept: Vec<StoryLine> = lines.iter().filter(|line| line.3).map(line).collect();
        assert_eq!(without_repeats(lines.iter().map(line).collect()), kept);
    }
}
