//! The editor, in which a group writes a set about its own friends. It is only in the window.

mod contents;
pub(crate) mod file;
mod pages;
#[cfg(test)]
mod tests;
mod verdict;

use super::style;
use crate::board::{ContentEditor, EditorExit};
use crate::platform::Job;
use crate::platform::files::{self, FileKind, FilePicker};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, GOLD, GOOD, MUTED};
use crate::widgets::{Button, Say, TextLabel, dialog, form, icons};
use egui::{Context, Rect, Ui, vec2};
use file::{Figure, File, Set};
use std::path::{Path, PathBuf};
use verdict::Complaint;
use waxseal_engine::games::judgement::CHAPTERS;
use waxseal_engine::{Text, text};

/// A page of one set.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Page {
    Set,
    Figure(usize),
    Question(usize),
}

/// What would lose the changes that have not been saved.
enum Departure {
    Close,
    Play(String),
    Open(Box<File>),
}

pub struct Editor {
    file: File,
    /// The file as it was when the check last ran, and what the check said.
    checked: (File, Result<String, Complaint>),
    /// The file as it was last opened or saved.
    saved: File,
    /// The file before each removal, and before each run of changes to one page.
    earlier: Vec<File>,
    /// The set and the page of the run of changes that is going on.
    editing: Option<(usize, Page)>,
    set: usize,
    page: Page,
    /// Why a file could not be opened or saved.
    trouble: Option<Text>,
    /// What the writer is being asked whether to go on with.
    departure: Option<Departure>,
    opening: FilePicker,
    saving: Option<Job<Option<PathBuf>>>,
}

impl Default for Editor {
    /// The built-in content, with a blank set in place of the first.
    fn default() -> Self {
        let mut file = File::built_in();
        file.sets[0] = Set::blank(&file.sets[0]);
        Self::of(file)
    }
}

impl ContentEditor for Editor {
    fn show(&mut self, ctx: &Context) -> Option<EditorExit> {
        let mut wanted = self.opening.file(ctx).and_then(|path| self.read(&path));
        if let Some(path) = Job::finish(&mut self.saving).flatten() {
            self.save(&path);
        }
        let closed = dialog::modal(ctx, ctx.word("judgement-editor-title"), 1120.0, |ui| {
            let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), 596.0));
            self.tools(ui, room.cut_top(Button::HEIGHT, 10.0));
            let foot = room.cut_bottom(44.0, 10.0);
            self.body(ui, room);
            if self.file != self.checked.0 {
                let here = (self.set, self.page);
                if self.editing.replace(here) != Some(here) {
                    self.earlier.push(self.checked.0.clone());
                }
                self.check();
                ui.request_repaint();
            }
            wanted = self.foot(ui, foot).or(wanted.take());
        });
        if closed {
            wanted = Some(Departure::Close);
        }
        let departure = match wanted {
            Some(departure) if self.file == self.saved => departure,
            wanted => {
                self.departure = wanted.or(self.departure.take());
                self.ask(ctx)?
            }
        };
        match departure {
            Departure::Close => Some(EditorExit::Closed),
            Departure::Play(content) => Some(EditorExit::Play(content)),
            Departure::Open(file) => {
                *self = Self::of(*file);
                None
            }
        }
    }
}

impl Editor {
    fn of(file: File) -> Self {
        Self {
            checked: (file.clone(), verdict::of(&file)),
            saved: file.clone(),
            set: file.sets.iter().position(|set| !set.is_built_in()).unwrap_or(0),
            file,
            earlier: Vec::new(),
            editing: None,
            page: Page::Set,
            trouble: None,
            departure: None,
            opening: FilePicker::default(),
            saving: None,
        }
    }

    fn read(&mut self, path: &Path) -> Option<Departure> {
        let read = files::content_as(path, File::read);
        self.trouble = read.as_ref().err().cloned();
        Some(Departure::Open(Box::new(read.ok()?)))
    }

    fn save(&mut self, path: &Path) {
        self.trouble = files::save(path, &self.file.write()).err();
        match self.trouble {
            None => self.saved = self.file.clone(),
            Some(_) => self.departure = None,
        }
    }

    fn pick_where_to_save(&mut self, ctx: &Context) {
        let kind = ctx.word("file-content");
        if self.saving.is_none() {
            self.saving = Some(Job::start(ctx, move || files::pick_new(&kind, "friends", "toml")));
        }
    }

    /// Asks whether to save first. Returns the departure once it may go ahead.
    fn ask(&mut self, ctx: &Context) -> Option<Departure> {
        self.departure.as_ref()?;
        let mut goes_on = self.file == self.saved;
        let stays = dialog::modal(ctx, ctx.word("judgement-editor-unsaved"), 520.0, |ui| {
            TextLabel::plain(ui.word("judgement-editor-unsaved-why"), 15.5).show(ui);
            dialog::buttons(ui, |ui| {
                if Button::main(ui.word("judgement-editor-save-first")).show(ui).clicked() {
                    self.pick_where_to_save(ctx);
                }
                goes_on |= Button::plain(ui.word("judgement-editor-go-on")).show(ui).clicked();
            });
        });
        if stays {
            self.departure = None;
        }
        if goes_on { self.departure.take() } else { None }
    }

    fn check(&mut self) {
        (self.checked, self.trouble) = ((self.file.clone(), verdict::of(&self.file)), None);
    }

    /// Makes a change that Undo takes back on its own.
    fn discard(&mut self, change: impl FnOnce(&mut Set)) {
        self.earlier.push(self.file.clone());
        change(&mut self.file.sets[self.set]);
        (self.page, self.editing) = (Page::Set, None);
        self.check();
    }

    /// Shows a tab for each set, and the buttons for the whole file.
    fn tools(&mut self, ui: &Ui, mut room: Rect) {
        let mut tool = |id, icon| {
            let button = Button::plain(ui.word(id)).icon(icon);
            (room.cut_right(button.width(ui), 6.0), button)
        };
        let (place, save) = tool("judgement-editor-save", icons::QUILL);
        if save.at(ui, place).clicked() {
            self.pick_where_to_save(ui);
        }
        let (place, open) = tool("judgement-editor-open", icons::FOLDER);
        if open.at(ui, place).clicked() {
            self.opening.open(ui, FileKind::Content);
        }
        let (place, undo) = tool("judgement-editor-undo", icons::UNDO);
        if undo.enabled(!self.earlier.is_empty()).at(ui, place).clicked()
            && let Some(earlier) = self.earlier.pop()
        {
            (self.file, self.page, self.editing) = (earlier, Page::Set, None);
            self.check();
        }
        room.cut_right(16.0, 0.0);
        for (at, (set, place)) in self.file.sets.iter().zip(paint::row(room, 4, room.size(), 6.0)).enumerate()
        {
            let name = shown(ui, &set.name).unwrap_or_else(|| ui.word("judgement-editor-new-set"));
            let tab = Button::plain(name).key(("set", at)).icon(style::icon_of(set.emblem));
            if tab.selected(at == self.set).at(ui, place).clicked() {
                (self.set, self.page) = (at, Page::Set);
            }
        }
    }

    fn body(&mut self, ui: &mut Ui, mut room: Rect) {
        if self.file.sets[self.set].is_built_in() {
            return form::column(ui, "built-in", room.shrink2(vec2(280.0, 120.0)), |ui| self.built_in(ui));
        }
        form::column(ui, "contents", room.cut_left(270.0, 28.0), |ui| self.contents(ui));
        let buttons = room.cut_bottom(30.0, 4.0);
        self.arrange(ui, buttons);
        let (page, key) = (self.page, format!("page {} {:?}", self.set, self.page));
        let set = &mut self.file.sets[self.set];
        let ground = style::colour_of(set.emblem);
        form::column(ui, &key, room, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            match page {
                Page::Set => pages::set(ui, set),
                Page::Figure(at) => pages::figure(ui, &mut set.figures[at], ground),
                Page::Question(at) => pages::question(ui, &mut set.questions[at], &set.figures, ground),
            }
        });
    }

    fn built_in(&mut self, ui: &mut Ui) {
        TextLabel::plain(ui.word("judgement-editor-built-in"), 16.0).show(ui);
        if Button::main(ui.word("judgement-editor-replace")).show(ui).clicked() {
            self.discard(|set| *set = Set::blank(set));
        }
        if Button::plain(ui.word("judgement-editor-adapt")).show(ui).clicked() {
            self.discard(|set| set.spell_out(|message| ui.say(message)));
        }
    }

    /// Shows what the check says, and the button that plays.
    fn foot(&mut self, ui: &Ui, mut room: Rect) -> Option<Departure> {
        let play =
            Button::main(ui.word("judgement-editor-play")).icon(icons::PLAY).enabled(self.checked.1.is_ok());
        let place = room.cut_right(play.width(ui) + 20.0, 10.0);
        let plays = play.at(ui, place).clicked();
        let is_short = self.file.sets.iter().any(|set| set.questions.len() < CHAPTERS);
        let (icon, colour, remark) = match (&self.trouble, &self.checked.1) {
            (Some(trouble), _) => (icons::WARNING, BAD, ui.say(trouble)),
            (None, Ok(_)) if is_short => {
                (icons::TICK, GOLD, ui.say(&text!("judgement-editor-short", least = CHAPTERS)))
            }
            (None, Ok(_)) => (icons::TICK, GOOD, ui.word("judgement-editor-sound")),
            (None, Err(complaint)) => (icons::WARNING, MUTED, ui.say(&complaint.why)),
        };
        if let Err(Complaint { place: Some(place), .. }) = self.checked.1 {
            let show =
                Button::plain(ui.word("judgement-editor-show")).enabled(place != (self.set, self.page));
            let rect = room.cut_right(show.width(ui), 10.0);
            if show.at(ui, rect).clicked() {
                (self.set, self.page) = place;
            }
        }
        icon.paint(ui.painter(), room.cut_left(22.0, 10.0), colour);
        TextLabel::plain(remark, 15.0).colour(paint::lighter(colour, 0.3)).left().put(ui, room);
        match &self.checked.1 {
            Ok(content) if plays => Some(Departure::Play(content.clone())),
            _ => None,
        }
    }
}

/// A text as a player would read it, unless it is empty.
fn shown(ctx: &Context, text: &str) -> Option<String> {
    let words = file::message(text).map_or_else(|| text.trim().to_owned(), |message| ctx.say(&message));
    (!words.is_empty()).then_some(words)
}

fn figure_name(ctx: &Context, figure: &Figure, at: usize) -> String {
    shown(ctx, &figure.name)
        .unwrap_or_else(|| ctx.say(&text!("judgement-editor-new-figure", number = at + 1)))
}
