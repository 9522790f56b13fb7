use super::*;
use crate::harness::LONG_NAMES;
use crate::widgets::theme::{self, Accessibility, Typeface};
use std::collections::BTreeSet;

fn catalogues() -> Vec<Catalogue> {
    let games = waxseal_engine::games::all().iter().map(|game| game.info().words);
    games.chain(shared()).chain([waxseal_engine::words::CATALOGUE]).collect()
}

fn lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| !line.starts_with('#'))
}

#[test]
fn every_language_is_listed_by_its_own_name() {
    let said = all().into_iter().map(|tag| (tag, words(tag).say(&Text::new("language-name"))));
    assert_eq!(
        names().map(|(tag, name)| (tag, name.to_owned())).collect::<Vec<_>>(),
        said.collect::<Vec<_>>()
    );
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
