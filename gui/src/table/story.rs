//! The log of a game, in the side panel.

use crate::kit::theme::{Comfort, GOLD, MUTED, PARCHMENT, Typeface};
use crate::kit::{Pawn, Say, icons, paint};
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Id, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};
use waxseal_engine::Seat;
use waxseal_engine::lockstep::Lockstep;

const SIZE: f32 = 14.0;
const SPACING: f32 = 5.0;
/// The room for the seal beside a secret.
const INDENT: f32 = 18.0;

/// The lines so far. Each is said and measured once, and only those in view are laid out again.
#[derive(Default)]
pub struct Story {
    /// All that the lines' words and heights depend on.
    key: Option<Id>,
    steps: u32,
    lines: Vec<Said>,
}

struct Said {
    step: u32,
    text: String,
    secret: bool,
    height: f32,
}

impl Story {
    /// Shows the story of `play` over `rect`. `cast` has each seat's name and pawn.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, play: &dyn Lockstep, cast: &[(String, Pawn)]) {
        if rect.height() < 30.0 {
            return;
        }
        paint::panel(ui.painter(), rect);
        let room = rect.shrink2(vec2(10.0, 8.0)).with_max_x(rect.right() - 3.0);
        let size = SIZE * Comfort::of(ui).text_scale;
        let lay_out = |ui: &Ui, text: &str, secret: bool, colour: Color32| {
            let mut job = naming(text, size, if secret { paint::lighter(GOLD, 0.45) } else { colour }, cast);
            job.wrap.max_width = room.width() - 10.0 - if secret { INDENT } else { 0.0 };
            ui.painter().layout_job(job)
        };

        let known: Vec<bool> = Seat::all(cast.len()).map(|seat| play.knows(seat)).collect();
        let key = Some(Id::new((known, ui.word("language-name"), size.to_bits())));
        if key != self.key {
            *self = Self { key, ..Self::default() };
        }
        self.lines.truncate(self.lines.partition_point(|line| line.step < play.steps()));
        if self.steps < play.steps() {
            self.lines.extend(play.story(self.steps).into_iter().map(|line| {
                let (text, secret) = (ui.say(&line.text), line.secret_of.is_some());
                let height = lay_out(ui, &text, secret, MUTED).size().y + SPACING;
                Said { step: line.step, text, secret, height }
            }));
        }
        if std::mem::replace(&mut self.steps, play.steps()) != play.steps() {
            // It takes a second frame to scroll to the new lines.
            ui.request_repaint();
        }

        let mut ui = ui.new_child(UiBuilder::new().id_salt("story").max_rect(room));
        let latest = self.lines.last().map(|line| line.step);
        let scroll = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).min_scrolled_height(0.0);
        scroll.show(&mut ui, |ui| {
            let (_, mut page) =
                ui.allocate_space(vec2(room.width(), self.lines.iter().map(|line| line.height).sum()));
            for (at, line) in self.lines.iter().enumerate() {
                let place = paint::Cut::cut_top(&mut page, line.height, 0.0);
                if !place.intersects(room) {
                    continue;
                }
                let colour = if Some(line.step) == latest { PARCHMENT } else { paint::lighter(MUTED, 0.2) };
                if line.secret {
                    icons::SEAL.paint_at(
                        ui.painter(),
                        place.min + vec2(7.0, size * 0.72),
                        14.0,
                        Color32::WHITE,
                    );
                }
                let corner = place.min + vec2(if line.secret { INDENT } else { 0.0 }, 0.0);
                ui.painter().galley(corner, lay_out(ui, &line.text, line.secret, colour), colour);
                let response = ui.interact(place, ui.id().with(at), Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &line.text));
            }
        });
    }
}

/// The text, with each player's name in their colour.
fn naming(mut text: &str, size: f32, colour: Color32, cast: &[(String, Pawn)]) -> LayoutJob {
    let format = |face: Typeface, colour| TextFormat {
        line_height: Some((size * 1.25).round()),
        ..TextFormat::simple(face.font(size), colour)
    };
    let first_name = |text: &str| {
        let found = cast.iter().filter_map(|(name, pawn)| {
            let stands_alone = |&(at, _): &(usize, &str)| {
                !text[..at].ends_with(char::is_alphanumeric)
                    && !text[at + name.len()..].starts_with(char::is_alphanumeric)
            };
            let (at, _) =
                text.match_indices(name.as_str()).find(stands_alone).filter(|_| !name.is_empty())?;
            Some((at..at + name.len(), *pawn))
        });
        found.min_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)))
    };
    let mut job = LayoutJob::default();
    while let Some((name, pawn)) = first_name(text) {
        job.append(&text[..name.start], 0.0, format(Typeface::Plain, colour));
        job.append(&text[name.clone()], 0.0, format(Typeface::Strong, pawn.text_colour()));
        text = &text[name.end..];
    }
    job.append(text, 0.0, format(Typeface::Plain, colour));
    job
}
