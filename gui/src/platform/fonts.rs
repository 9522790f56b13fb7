//! Borrows the system's fonts, for names and chat in the scripts that the embedded ones lack.

use super::Job;
use crate::widgets::theme::Typeface;
use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, Event, FontData, ImeEvent};
use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};
use std::collections::BTreeSet;

/// The most fonts that are borrowed. Each is held in memory, and anybody at the table can type any letter.
const MOST_FONTS: usize = 8;
/// The most letters that are looked for.
const MOST_LETTERS: usize = 20_000;

/// Loads a system font when a letter first needs one.
#[derive(Default)]
pub struct SystemFonts {
    tried: BTreeSet<char>,
    /// What has been typed since the last search began.
    typed: BTreeSet<char>,
    search: Option<Job<Vec<(String, FontData)>>>,
    borrowed: usize,
}

impl SystemFonts {
    /// Looks for the letters that no font has yet: those of `texts`, and those that are being typed.
    pub fn cover<'a>(&mut self, ctx: &Context, texts: impl IntoIterator<Item = &'a str>) {
        ctx.input(|input| self.typed.extend(input.events.iter().filter_map(typed).flat_map(str::chars)));
        if let Some(found) = Job::finish(&mut self.search) {
            self.borrowed += found.len();
            add(ctx, found);
            ctx.request_repaint();
        } else if self.search.is_none() && self.borrowed < MOST_FONTS && self.tried.len() < MOST_LETTERS {
            let mut missing = BTreeSet::new();
            let letters = texts.into_iter().flat_map(str::chars).chain(std::mem::take(&mut self.typed));
            for letter in letters.filter(|letter| !letter.is_ascii()) {
                if self.tried.insert(letter) && !is_drawn(ctx, letter) {
                    missing.insert(letter);
                }
            }
            let most = MOST_FONTS - self.borrowed;
            if !missing.is_empty() {
                self.search = Some(Job::start(ctx, move || {
                    let mut fonts = Database::new();
                    fonts.load_system_fonts();
                    choose(&fonts, missing, most)
                }));
            }
        }
    }
}

fn typed(event: &Event) -> Option<&str> {
    match event {
        Event::Text(text)
        | Event::Paste(text)
        | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. }) => Some(text),
        _ => None,
    }
}

fn is_drawn(ctx: &Context, letter: char) -> bool {
    ctx.fonts_mut(|fonts| fonts.glyph_width(&Typeface::Plain.font(14.0), letter)) > 0.0
}

fn add(ctx: &Context, fonts: Vec<(String, FontData)>) {
    for (name, data) in fonts {
        let last =
            |face: Typeface| InsertFontFamily { family: face.family(), priority: FontPriority::Lowest };
        ctx.add_font(FontInsert::new(&name, data, Typeface::ALL.map(last).into()));
    }
}

/// Picks at most `most` fonts that have the `missing` letters. Upright ones of the usual weight come first.
fn choose(fonts: &Database, mut missing: BTreeSet<char>, most: usize) -> Vec<(String, FontData)> {
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), face.monospaced)
    });
    let mut chosen = Vec::new();
    for face in faces {
        if missing.is_empty() || chosen.len() == most {
            break;
        }
        fonts.with_face_data(face.id, |file, index| {
            let (Ok(font), before) = (FontRef::from_index(file, index), missing.len()) else { return };
            // egui draws outlines, so a font of coloured bitmaps is of no use.
            let (letters, outlines) = (font.charmap(), font.outline_glyphs());
            missing.retain(|&letter| letters.map(letter).and_then(|glyph| outlines.get(glyph)).is_none());
            if missing.len() < before {
                chosen.push((
                    face.post_script_name.clone(),
                    FontData { index, ..FontData::from_owned(file.into()) },
                ));
            }
        });
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::theme::{self, Accessibility};

    #[test]
    fn a_letter_is_looked_for_as_it_is_typed() {
        let (ctx, mut fonts) = (Context::default(), SystemFonts::default());
        theme::install(&ctx, Accessibility::default());
        for (text, is_lacking) in [("Zīle", false), ("漢", true)] {
            let input = egui::RawInput { events: vec![Event::Text(text.into())], ..Default::default() };
            let _ = ctx.run_ui(input, |ui| fonts.cover(ui, []));
            assert_eq!(fonts.search.is_some(), is_lacking);
        }
    }

    #[test]
    fn emoji_are_embedded_and_another_font_is_borrowed_for_a_letter_that_is_not() {
        let mut system = Database::new();
        system.load_font_data(Typeface::Serif.file().1.into());
        system.load_font_data(epaint_default_fonts::HACK_REGULAR.into());
        let ctx = Context::default();
        theme::install(&ctx, Accessibility::default());
        let _ = ctx.run_ui(Default::default(), |ui| {
            assert!(is_drawn(ui, '🎲') && !is_drawn(ui, 'ქ'));
            assert!(choose(&system, ['ქ'].into(), 0).is_empty());
            let chosen = choose(&system, ['ქ', '漢'].into(), MOST_FONTS);
            assert_eq!(chosen.len(), 1);
            add(ui, chosen);
        });
        let _ = ctx.run_ui(Default::default(), |ui| assert!(is_drawn(ui, 'ქ')));
    }
}
