//! Puts the words of Arabic and Hebrew in their order.
//!
//! egui shapes each such word from right to left, but sets the words from left to right. So each row of text that
//! has one is rearranged as it is painted. Every row counts as left-to-right, as the window's own languages are.

use egui::epaint::text::{Glyph, Row};
use egui::{Context, FullOutput, Plugin, Shape};
use std::sync::Arc;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Rearranges all text of the context that it is added to. A browser needs none, since it does this itself.
pub struct WordOrder;

impl Plugin for WordOrder {
    fn debug_name(&self) -> &'static str {
        "word order"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            if let Shape::Text(text) = &mut clipped.shape
                && !text.galley.text().is_ascii()
                && text.galley.text().chars().any(is_right_to_left)
            {
                for placed in &mut Arc::make_mut(&mut text.galley).rows {
                    rearrange(Arc::make_mut(&mut placed.row));
                }
            }
        }
    }
}

fn is_right_to_left(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

fn rearrange(row: &mut Row) {
    let is_in_word = |glyph: &Glyph| is_right_to_left(glyph.chr) || bidi_class(glyph.chr) == BidiClass::NSM;
    let mut pieces: Vec<&mut [Glyph]> =
        row.glyphs.chunk_by_mut(|one, next| is_in_word(one) && is_in_word(next)).collect();
    let letters: String = pieces.iter().map(|piece| piece[0].chr).collect();
    let levels =
        ParagraphBidiInfo::new(&letters, Some(Level::ltr())).reordered_levels_per_char(0..letters.len());
    let widths: Vec<f32> =
        pieces.iter().map(|piece| piece.iter().map(|glyph| glyph.advance_width).sum()).collect();
    let mut left = 0.0_f32;
    for at in ParagraphBidiInfo::reorder_visual(&levels) {
        let shift = (left - widths[..at].iter().sum::<f32>()).round();
        left += widths[at];
        for glyph in &mut *pieces[at] {
            glyph.pos.x += shift;
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            for vertex in row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(corners)
            {
                vertex.pos.x += shift;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::TextLabel;
    use crate::widgets::theme::{self, Accessibility};

    /// The letters that are painted, from left to right. Each part is shaped apart, as a word in a borrowed font is.
    fn painted(parts: &[&str]) -> String {
        let ctx = Context::default();
        theme::install(&ctx, Accessibility::default());
        ctx.add_plugin(WordOrder);
        let output = ctx.run_ui(Default::default(), |ui| {
            let mut label = TextLabel::plain("", 14.0);
            for (at, part) in parts.iter().enumerate() {
                label = label.append(part, Some(egui::Color32::from_gray(at as u8)));
            }
            label.fit(ui.painter(), ui.max_rect());
        });
        let Shape::Text(text) = &output.shapes[0].shape else { panic!("it is text") };
        let row = &text.galley.rows[0];
        let mut glyphs: Vec<_> = row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()).collect();
        glyphs.sort_by_key(|glyph| row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x as i32);
        glyphs.iter().map(|glyph| glyph.chr).collect()
    }

    #[test]
    fn words_run_from_right_to_left_and_what_is_round_them_stays() {
        assert_eq!(painted(&["Zīle ", "אב", " ", "גד", " 12 ", "הו", " wins"]), "Zīleוה12דגבאwins");
        assert_eq!(painted(&["Zīle ", "wins"]), "Zīlewins");
    }
}
