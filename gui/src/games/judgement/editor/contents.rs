//! The list of a set's pages, and the buttons that add, move and remove them.

use super::file::{File, Question};
use super::{Editor, Page, figure_name, shown};
use crate::widgets::paint::Cut;
use crate::widgets::{Button, Say, icons};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::judgement::limits;
use waxseal_engine::text;

impl Editor {
    /// Lists the set's pages, with buttons that add more.
    pub(super) fn contents(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let set = &mut self.file.sets[self.set];
        let faulty = self.checked.1.as_ref().err().and_then(|complaint| complaint.place);
        let button = |ui: &mut Ui, button: Button| {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), 28.0));
            button.at(ui, place).clicked()
        };
        let (shown_page, mut page) = (self.page, self.page);
        let mut entry = |ui: &mut Ui, own: Page, label: String| {
            let entry = Button::plain(label).key(own).selected(own == shown_page);
            if button(ui, if faulty == Some((self.set, own)) { entry.icon(icons::WARNING) } else { entry }) {
                page = own;
            }
        };
        let add = |ui: &mut Ui, id, has_room| {
            button(ui, Button::quiet(ui.word(id)).icon(icons::PLUS).enabled(has_room))
        };

        entry(ui, Page::Set, ui.word("judgement-editor-set"));
        for (at, figure) in set.figures.iter().enumerate() {
            entry(ui, Page::Figure(at), figure_name(ui, figure, at));
        }
        let adds_figure = add(ui, "judgement-editor-add-figure", set.figures.len() < *limits::FIGURES.end());
        for (at, question) in set.questions.iter().enumerate() {
            let label = match shown(ui, &question.text) {
                Some(text) if text.chars().count() > 26 => {
                    format!("{}. {}…", at + 1, String::from_iter(text.chars().take(24)))
                }
                Some(text) => format!("{}. {text}", at + 1),
                None => ui.say(&text!("judgement-editor-new-question", number = at + 1)),
            };
            entry(ui, Page::Question(at), label);
        }
        if add(ui, "judgement-editor-add-question", set.questions.len() < *limits::QUESTIONS.end()) {
            page = Page::Question(set.questions.len());
            set.questions.push(Question::default());
        } else if adds_figure {
            page = Page::Figure(set.figures.len());
            set.add_figure();
        }
        self.page = page;
    }

    /// Shows the buttons that move or remove what the page holds.
    pub(super) fn arrange(&mut self, ui: &Ui, mut room: Rect) {
        let mut button = |id, enabled| {
            let button = Button::plain(ui.word(id)).enabled(enabled);
            let place = room.cut_right(button.width(ui), 6.0);
            button.at(ui, place).clicked()
        };
        let set = &mut self.file.sets[self.set];
        match self.page {
            Page::Set => {
                if button("judgement-editor-restore", true) {
                    let built_in = File::built_in().sets[self.set].clone();
                    self.discard(|set| *set = built_in);
                }
            }
            Page::Figure(at) => {
                if button("judgement-editor-remove-figure", set.figures.len() > *limits::FIGURES.start()) {
                    self.discard(|set| set.remove_figure(at));
                }
            }
            Page::Question(at) => {
                let removes = button(
                    "judgement-editor-remove-question",
                    set.questions.len() > *limits::QUESTIONS.start(),
                );
                for (id, to) in
                    [("judgement-editor-later", at + 1), ("judgement-editor-earlier", at.wrapping_sub(1))]
                {
                    if button(id, to < set.questions.len()) {
                        set.questions.swap(at, to);
                        self.page = Page::Question(to);
                    }
                }
                if removes {
                    self.discard(|set| {
                        set.questions.remove(at);
                    });
                }
            }
        }
    }
}
