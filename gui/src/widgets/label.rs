//! Text that is fitted to a rectangle.

use super::theme::{Accessibility, PARCHMENT, Typeface};
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Color32, Galley, Painter, Pos2, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
};
use std::ops::Range;
use std::sync::Arc;

/// Text is never shrunk below this.
const SMALLEST: f32 = 10.5;

/// A piece of text with its style. By default it is parchment-coloured and centred.
#[derive(Clone)]
#[must_use]
pub struct TextLabel {
    text: String,
    face: Typeface,
    size: f32,
    colour: Color32,
    align: Align2,
    /// Parts of the text that have a colour of their own, in order.
    tints: Vec<(Range<usize>, Color32)>,
}

impl TextLabel {
    fn new(text: String, face: Typeface, size: f32) -> Self {
        Self { text, face, size, colour: PARCHMENT, align: Align2::CENTER_CENTER, tints: Vec::new() }
    }

    pub fn plain(text: impl Into<String>, size: f32) -> Self {
        Self::new(text.into(), Typeface::Plain, size)
    }

    pub fn strong(text: impl Into<String>, size: f32) -> Self {
        Self::new(text.into(), Typeface::Strong, size)
    }

    pub fn serif(text: impl Into<String>, size: f32) -> Self {
        Self::new(text.into(), Typeface::Serif, size)
    }

    pub fn title(text: impl Into<String>, size: f32) -> Self {
        Self::new(text.into(), Typeface::Title, size)
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// Adds text at the end, in `colour` if there is one.
    pub fn append(mut self, text: &str, colour: Option<Color32>) -> Self {
        let start = self.text.len();
        self.text.push_str(text);
        self.tints.extend(colour.map(|colour| (start..self.text.len(), colour)));
        self
    }

    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    /// Aligns the text left, and centres it vertically.
    pub fn left(self) -> Self {
        self.align(Align2::LEFT_CENTER)
    }

    /// Paints the text on one line at `anchor`, ignoring the player's text size. Returns its bounds.
    pub fn at(self, painter: &Painter, anchor: Pos2) -> Rect {
        painter.text(anchor, self.align, self.text, self.face.font(self.size), self.colour)
    }

    /// The text's width on one line, at the player's text size.
    pub fn width(&self, painter: &Painter) -> f32 {
        self.lay_out(painter, self.wished_size(painter), f32::INFINITY, 1).size().x
    }

    /// The text's height when it is wrapped to `width`, at the player's text size.
    pub fn height(&self, painter: &Painter, width: f32) -> f32 {
        self.lay_out(painter, self.wished_size(painter), width, usize::MAX).size().y
    }

    /// Paints the text inside `rect`, and returns its bounds. It starts at the player's text size. To fit, it
    /// wraps, then shrinks, and finally ends in an ellipsis.
    pub fn fit(self, painter: &Painter, rect: Rect) -> Rect {
        let least = SMALLEST.min(self.size);
        let mut size = self.wished_size(painter);
        let galley = loop {
            let rows = (rect.height() / line_height(size) + 0.25).max(1.0) as usize;
            let galley = self.lay_out(painter, size, rect.width(), rows);
            let breaks_a_word = galley.rows.len() > 1 && self.longest_word(painter, size) > rect.width();
            let fits = !galley.elided && !breaks_a_word && (size <= self.size || size <= rect.height());
            if fits || size <= least {
                break galley;
            }
            size = ((size * 0.94 * 2.0).floor() / 2.0).max(least);
        };
        let galley = self.balanced(painter, size, galley);
        #[cfg(test)]
        if galley.elided {
            painter.ctx().data_mut(|data| {
                data.get_temp_mut_or_default::<CutOff>(egui::Id::NULL).0.insert(self.text.clone());
            });
        }
        let place = self.align.align_size_within_rect(galley.size(), rect);
        // The fonts are taller than this line height, so the letters would sit too low.
        let lift = egui::vec2(0.0, size * 0.13);
        painter.galley(place.min - galley.rect.min.to_vec2() - lift, galley, self.colour);
        place
    }

    /// Like [`TextLabel::fit`], but also exposes the text to screen readers.
    pub fn put(self, ui: &Ui, rect: Rect) -> Response {
        let text = self.text.clone();
        let place = self.fit(ui.painter(), rect);
        let id = ui.id().with((&text, rect.min.x as i32, rect.min.y as i32));
        let response = ui.interact(place, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
        response
    }

    /// Adds the text to a layout as a wrapped paragraph.
    pub fn show(self, ui: &mut Ui) -> Response {
        let size = self.wished_size(ui.painter());
        let text = egui::RichText::new(self.text).font(self.face.font(size)).color(self.colour);
        ui.add(egui::Label::new(text.line_height(Some((size * 1.25).round()))).wrap())
    }

    /// Like [`TextLabel::show`], but hidden from screen readers.
    pub(super) fn paragraph(self, ui: &mut Ui) {
        let (size, width) = (self.wished_size(ui.painter()), ui.spacing().tooltip_width);
        let galley = self.clone().left().lay_out(ui.painter(), size, width, usize::MAX);
        let (_, place) = ui.allocate_space(galley.size());
        ui.painter().galley(place.min - egui::vec2(0.0, size * 0.13), galley, self.colour);
    }

    /// Evens out the lines of centred text, so that no word is left alone on the last.
    fn balanced(&self, painter: &Painter, size: f32, galley: Arc<Galley>) -> Arc<Galley> {
        let rows = galley.rows.len();
        if rows < 2 || galley.elided || self.align.x() != Align::Center || self.text.contains('\n') {
            return galley;
        }
        let even = galley.rows.iter().map(|row| row.size.x).sum::<f32>() / rows as f32;
        let width = (even + 2.5 * size).round();
        if width >= galley.size().x || self.longest_word(painter, size) > width {
            return galley;
        }
        let narrower = self.lay_out(painter, size, width, rows);
        if narrower.elided { galley } else { narrower }
    }

    fn longest_word(&self, painter: &Painter, size: f32) -> f32 {
        let word = self.text.split([' ', '\n', '-']).max_by_key(|word| word.chars().count()).unwrap_or("");
        painter.layout_no_wrap(word.to_owned(), self.face.font(size), self.colour).size().x
    }

    fn wished_size(&self, painter: &Painter) -> f32 {
        (self.size * Accessibility::of(painter.ctx()).text_scale * 2.0).round().max(2.0) / 2.0
    }

    fn lay_out(&self, painter: &Painter, size: f32, width: f32, rows: usize) -> Arc<Galley> {
        let mut job = LayoutJob { halign: self.align.x(), ..LayoutJob::default() };
        (job.wrap.max_width, job.wrap.max_rows) = (width.max(1.0), rows);
        let format = |colour| TextFormat {
            line_height: Some(line_height(size)),
            ..TextFormat::simple(self.face.font(size), colour)
        };
        for (part, colour) in &self.tints {
            job.append(&self.text[job.text.len()..part.start], 0.0, format(self.colour));
            job.append(&self.text[part.clone()], 0.0, format(*colour));
        }
        job.append(&self.text[job.text.len()..], 0.0, format(self.colour));
        painter.layout_job(job)
    }
}

fn line_height(size: f32) -> f32 {
    (size * 1.16).round()
}

#[cfg(test)]
#[derive(Clone, Default)]
struct CutOff(std::collections::BTreeSet<String>);

/// Every text that has had to end in an ellipsis.
#[cfg(test)]
pub fn cut_off(ctx: &egui::Context) -> Vec<String> {
    ctx.data(|data| data.get_temp::<CutOff>(egui::Id::NULL)).unwrap_or_default().0.into_iter().collect()
}
