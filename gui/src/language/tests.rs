use super::*;
use crate::harness::LONG_NAMES;
use crate::widgets::theme::{self, Accessibility, Typeface};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each message's id, with the variables that it uses.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn catalogues() -> Vec<Catalogue> {
    let games = waxseal_engine::games::all().iter().map(|game| game.info().words);
    games.chain(shared()).chain([waxseal_engine::words::CATALOGUE]).collect()
}

fn sources(catalogues: &[Catalogue], language: &str) -> Vec<&'static str> {
    catalogues
        .iter()
        .copied()
        .flatten()
        .filter(|(tag, _)| *tag == language)
        .map(|(_, source)| *source)
        .collect()
}

fn lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| !line.starts_with('#'))
}

fn messages(sources: &[&str]) -> Messages {
    let (mut messages, mut current) = (Messages::new(), String::new());
    for line in sources.iter().flat_map(|source| lines(source)) {
        if let Some((id, _)) = line.split_once('=')
            && line.starts_with(|c: char| c.is_ascii_alphabetic())
        {
            current = id.trim().to_owned();
            assert!(messages.insert(current.clone(), BTreeSet::new()).is_none(), "{current} is there twice");
        }
        let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
        if let Some(variables) = messages.get_mut(&current) {
            variables.extend(line.split('$').skip(1).map(name));
        }
    }
    messages
}

/// Lists the ways in which a translation does not match the English.
fn faults(english: &Messages, other: &Messages) -> Vec<String> {
    let missing = english.keys().filter(|id| !other.contains_key(*id)).map(|id| format!("{id} is missing"));
    let wrong = other.iter().filter_map(|(id, variables)| match english.get(id) {
        None => Some(format!("{id} is not in English")),
        Some(given) => {
            variables.difference(given).next().map(|variable| format!("{id} is not given ${variable}"))
        }
    });
    missing.chain(wrong).collect()
}

#[test]
fn every_language_has_every_message() {
    let english = messages(&sources(&catalogues(), "en"));
    for language in all() {
        words(language);
        assert_eq!(faults(&english, &messages(&sources(&catalogues(), language))), [""; 0], "in {language}");
    }
}

#[test]
fn a_faulty_translation_is_found() {
    let found = faults(&messages(&["a = { $x }\nb = B"]), &messages(&["a =\n  { $y }\nc = C"]));
    assert_eq!(found, ["b is missing", "a is not given $y", "c is not in English"]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    fn scan(folder: &Path, english: &Messages) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                scan(&path, english);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let code: String = std::fs::read_to_string(&path).unwrap().split_whitespace().collect();
                let ids = ["text!(", ".word("].into_iter().flat_map(|call| code.split(call).skip(1));
                for (id, _) in ids.filter_map(|rest| rest.strip_prefix('"')?.split_once('"')) {
                    let is_id = id.starts_with(char::is_alphabetic) && !id.starts_with("pocket-");
                    assert!(!is_id || english.contains_key(id), "{} says {id}", path.display());
                }
            }
        }
    }
    scan(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &messages(&sources(&catalogues(), "en")));
}

#[test]
fn every_face_has_every_letter() {
    let sources = catalogues().into_iter().flatten().flat_map(|(_, source)| lines(source));
    let alphabets = "āčēģīķļņšūžąęėįųõäöüßãçáéíóúâêôàЁёЇїЄєҐґЎў";
    let letters: BTreeSet<char> = sources.chain(LONG_NAMES).chain([alphabets]).flat_map(str::chars).collect();
    let ctx = Context::default();
    theme::install(&ctx, Accessibility::default());
    let _ = ctx.run_ui(Default::default(), |ui| {
        for face in Typeface::ALL {
            let lacks = |c: &char| {
                !c.is_whitespace() && ui.fonts_mut(|fonts| fonts.glyph_width(&face.font(14.0), *c)) == 0.0
            };
            assert_eq!(letters.iter().copied().filter(lacks).collect::<String>(), "", "in {face:?}");
            assert!(lacks(&'漢'), "the test cannot fail");
        }
    });
}

#[test]
fn the_window_follows_the_first_locale_that_it_speaks() {
    let best = |wanted: &[&str]| best(&["de", "en", "pt"], wanted.iter().map(|locale| locale.to_string()));
    assert_eq!(
        [best(&["fr-FR", "pt-BR", "de"]), best(&["de_AT"]), best(&["C"]), best(&[])],
        ["pt", "de", "en", "en"]
    );
}

#[test]
fn nothing_on_a_replays_smaller_board_is_cut_off_in_any_language() {
    use crate::board::{Board, BoardInput};
    use crate::harness::{TestWindow, WindowContent};

    struct ReplayFrame(Box<dyn Board>, waxseal_node::TableView, &'static str);

    impl WindowContent for ReplayFrame {
        fn frame(&mut self, ui: &mut egui::Ui) {
            let stage = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(976.0, 596.0));
            if ui.cumulative_pass_nr() == 1 {
                set_words(ui, words(self.2).naming(LONG_NAMES));
            }
            self.0.show(ui, stage, BoardInput::replay(&*self.1.play, self.1.seat));
        }
    }

    for board in crate::games::boards() {
        let turns = crate::testing::turns(board.info().id);
        for language in all() {
            let board = crate::games::board(board.info().id).unwrap();
            let mut window = TestWindow::on(ReplayFrame(board, turns[0].clone(), language));
            for turn in turns.iter().step_by(3) {
                window.window_mut().1 = turn.clone();
                assert_eq!(window.settle().cut_off(), [""; 0], "in {language}");
            }
            assert_eq!(window.harness().ctx.word("close"), words(language).say(&Text::new("close")));
        }
    }
}
