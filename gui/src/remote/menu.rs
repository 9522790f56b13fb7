//! A phone's menu, and the dialogs that it leads to.

use super::entrance::name_form;
use super::table::RemoteTable;
use crate::board::Board;
use crate::language;
use crate::panel::{Group, Line, Panel};
use crate::screens::question::Question;
use crate::screens::table::sitting::Sitting;
use crate::screens::{game_text, rules};
use crate::widgets::{Button, Say, icons};
use egui::Context;
use waxseal_engine::text;
use waxseal_node::{Action, PersonView, Standing, TablePhase, TableView};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Dialog {
    Menu,
    Rules,
    Cards,
    Rename,
    Claim,
    Leave,
}

/// The dialog that is open, and the screen's settings.
pub struct Menu {
    pub dialog: Option<Dialog>,
    pub language: String,
    pub has_chosen_language: bool,
    pub is_muted: bool,
    /// The new name, while it is typed.
    name: String,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            dialog: None,
            language: "en".to_owned(),
            has_chosen_language: false,
            is_muted: false,
            name: String::new(),
        }
    }
}

impl Menu {
    /// Speaks the best of the browser's languages, unless the player has chosen one.
    pub fn suggest_language(&mut self, ctx: &Context, wanted: impl IntoIterator<Item = String>) {
        if !self.has_chosen_language {
            self.speak(ctx, language::best(&language::all(), wanted));
        }
    }

    pub fn speak(&mut self, ctx: &Context, tag: String) {
        if tag != self.language {
            language::set_words(ctx, language::words(&tag));
            self.language = tag;
        }
    }

    /// Adds the buttons in the bar.
    pub fn tools(&mut self, row: &mut Panel<'_>, game: Option<(&mut RemoteTable, &TableView)>) {
        let ctx = row.ctx();
        if let Some((own, table)) = game
            && table.hints
            && table.seat.is_some()
            && !own.is_revealed()
            && row.button(own.sitting.hint_button(ctx, table).only_icon(icons::HINT)).clicked
        {
            own.sitting.hint.ask(ctx, table);
        }
        if row.button(Button::quiet(ctx.word("menu")).only_icon(icons::MENU)).clicked {
            self.dialog = Some(Dialog::Menu);
        }
    }

    /// Describes the open dialog, or else the game's own question.
    pub fn question(
        &mut self,
        ctx: &Context,
        person: Option<&PersonView>,
        own: Option<&mut RemoteTable>,
        out: &mut Vec<Action>,
    ) -> Option<Question> {
        let game = own.zip(person.and_then(PersonView::table));
        let question = match (self.dialog, person, game) {
            (None, _, game) => return game.and_then(|(own, table)| own.question(ctx, table, out)),
            (Some(Dialog::Menu), _, game) => Question::new(ctx, ctx.word("menu"), |panel| {
                if let Some((own, table)) = game {
                    self.game_entries(panel, own, table, out);
                }
                self.own_entries(panel, person);
            }),
            (Some(Dialog::Rules), _, Some((own, _))) => self.help(ctx, own.sitting.board.as_ref(), |panel| {
                rules::describe(panel, own.sitting.board.info())
            }),
            (Some(Dialog::Cards), _, Some((own, table))) => {
                self.help(ctx, own.sitting.board.as_ref(), |panel| {
                    for (at, card) in own.sitting.cards(ctx, table).into_iter().enumerate() {
                        let hotspot = card.hotspot(("help", at));
                        panel.card(card.wide(), hotspot);
                    }
                })
            }
            (Some(Dialog::Rename), ..) => Question::new(ctx, ctx.word("rename"), |panel| {
                if let Some(name) = name_form(panel, &mut self.name, ctx.word("name-ok")) {
                    out.push(Action::Rename(name));
                    self.dialog = None;
                }
            }),
            (Some(Dialog::Claim), Some(person), _) if !person.claimable.is_empty() => {
                self.claims(ctx, person, out)
            }
            (Some(Dialog::Leave), _, game) => {
                let is_playing = game
                    .is_some_and(|(_, table)| table.seat.is_some() && table.phase != TablePhase::Finished);
                let means = ctx.word(if is_playing { "go-bot" } else { "go-means" });
                let (question, answer) =
                    Question::sure(ctx, ctx.word("go-title"), means, ctx.word("go-sure"));
                if answer == Some(true) {
                    out.push(Action::Leave);
                }
                self.dialog = self.dialog.filter(|_| answer.is_none());
                question
            }
            _ => {
                self.dialog = None;
                return None;
            }
        };
        if question.is_closed(ctx) {
            self.dialog = None;
        }
        Some(question)
    }

    fn leads_to(&mut self, panel: &mut Panel<'_>, button: Button, dialog: Dialog) -> bool {
        let pressed = panel.button(button).clicked;
        if pressed {
            self.dialog = Some(dialog);
        }
        pressed
    }

    fn game_entries(
        &mut self,
        panel: &mut Panel<'_>,
        own: &mut RemoteTable,
        table: &TableView,
        out: &mut Vec<Action>,
    ) {
        let ctx = panel.ctx();
        self.leads_to(panel, Button::plain(ctx.word("rules")).icon(icons::RULES), Dialog::Rules);
        if table.seat.is_none() || own.is_revealed() {
            return;
        }
        if panel.button(Button::plain(ctx.word("hide-secrets")).icon(icons::HIDE)).clicked {
            (own.sitting.hidden, self.dialog) = (true, None);
        }
        if panel.button(Sitting::play_for_me_button(ctx, table, Button::plain)).clicked {
            out.push(Action::PlayForMe(true));
            self.dialog = None;
        }
        panel.line(Line::note(ctx.word("play-for-me-does")));
        if own.sitting.menu(panel, table, out) {
            self.dialog = None;
        }
    }

    fn own_entries(&mut self, panel: &mut Panel<'_>, person: Option<&PersonView>) {
        let ctx = panel.ctx();
        if let Some(person) = person {
            let rename = Button::plain(ctx.word("rename")).icon(icons::QUILL);
            if person.table().is_none() && self.leads_to(panel, rename, Dialog::Rename) {
                self.name.clone_from(&person.name);
            }
            if person.standing != Standing::Outside {
                self.leads_to(
                    panel,
                    Button::plain(ctx.word("leave-table")).icon(icons::LEAVE),
                    Dialog::Leave,
                );
            }
        }
        let sounds = Button::plain(ctx.word(if self.is_muted { "unmute" } else { "mute" })).key("mute");
        self.is_muted ^= panel.button(sounds.icon(icons::BELL)).clicked;
        panel.line(Line::title(ctx.word("language")));
        panel.group(Group::wrap(), |row| {
            for (tag, name) in language::names() {
                if row.button(Button::plain(name).selected(tag == self.language)).clicked {
                    self.speak(ctx, tag.to_owned());
                    (self.has_chosen_language, self.dialog) = (true, None);
                }
            }
        });
    }

    /// A page of help, with buttons for the rules and for the cards.
    fn help(&mut self, ctx: &Context, board: &dyn Board, add: impl FnOnce(&mut Panel<'_>)) -> Question {
        Question::new(ctx, ctx.say(&game_text(board.info(), "title")), add).buttons(ctx, |row| {
            let current = self.dialog;
            for (id, page) in [("rules-how", Dialog::Rules), ("rules-cards", Dialog::Cards)] {
                self.leads_to(row, Button::plain(ctx.word(id)).selected(current == Some(page)), page);
            }
        })
    }

    fn claims(&mut self, ctx: &Context, person: &PersonView, out: &mut Vec<Action>) -> Question {
        Question::new(ctx, ctx.word("claim"), |panel| {
            panel.line(Line::story(ctx.word("claim-means")));
            for seat in &person.claimable {
                let (id, icon) =
                    if seat.is_bot { ("claim-bot", icons::BOT) } else { ("claim-own", icons::PERSON) };
                let button = Button::plain(ctx.say(&text!(id, name = seat.name.as_str()))).icon(icon);
                if panel.button(button.key(("claim", seat.seat))).clicked {
                    out.push(Action::Claim(Some(seat.seat)));
                    self.dialog = None;
                }
            }
        })
    }
}
