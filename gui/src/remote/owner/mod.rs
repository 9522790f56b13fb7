//! What the computer's owner has beyond a guest's screen, when a browser takes the window's place.

mod home;
mod lobby;

use super::Request;
use super::entrance::name_form;
use super::menu::{self, Menu};
use super::page::Parts;
use super::reveal::RemoteReveal;
use crate::app::settings::PACES;
use crate::board::Board;
use crate::language;
use crate::panel::{Line, Panel};
use crate::platform::Phones;
use crate::screens::controls::Controls;
use crate::screens::guests::{self, GuestsDialog};
use crate::screens::home::bot_game::BotGameDialog;
use crate::screens::home::{joining_sentence, saved};
use crate::screens::leaving::Leaving;
use crate::screens::password::PasswordDialog;
use crate::screens::question::Question;
use crate::screens::reveal::Preparation;
use crate::screens::{ScreenOutput, UiAction, board_of, game_text, labels, notices, rules};
use crate::widgets::theme::BAD;
use crate::widgets::{Button, Say, icons};
use egui::{Context, Id, Ui};
use std::collections::BTreeSet;
use std::mem::discriminant;
use std::path::PathBuf;
use waxseal_engine::{Listing, Text};
use waxseal_node::{Action, Command, Location, Settings, Snapshot};
use waxseal_protocol::TableId;

/// All that the owner's screen may know and use.
#[derive(Clone, Copy)]
pub struct Computer<'a> {
    /// The node's latest snapshot.
    pub snapshot: &'a Snapshot,
    /// The web server for phones.
    pub phones: &'a dyn Phones,
}

/// A dialog that the owner has opened.
enum Dialog {
    BotGame(Box<BotGameDialog>),
    Rules(Listing),
    Guests(GuestsDialog),
    Settings,
}

/// What the owner's screen remembers between frames.
#[derive(Default)]
pub struct Owner {
    dialog: Option<Dialog>,
    leaving: Leaving,
    password: PasswordDialog,
    abandoning: Option<TableId>,
    /// The name that is being typed on a first start.
    first_name: String,
    has_asked_name: bool,
    /// The address that is being typed.
    address: String,
    lobby: lobby::Fields,
    /// The game that the owner was at in the last frame.
    table: Option<TableId>,
    /// Whether the next game has tips, if the player has chosen.
    guided: Option<bool>,
    preparation: Preparation,
    /// The replay of a record, or why there is none.
    replay: Option<Result<RemoteReveal, Text>>,
    /// The language that the node was last told of.
    spoken: Option<String>,
}

/// The owner's part in one frame.
pub struct OwnerPass<'a> {
    state: &'a mut Owner,
    snapshot: &'a Snapshot,
    phones: &'a dyn Phones,
    out: ScreenOutput,
}

impl Owner {
    pub fn open_record(&mut self, ctx: &Context, path: PathBuf) {
        self.preparation.open(ctx, path);
    }

    /// A hash of all that gives a press its meaning here.
    pub fn situation(&self) -> Id {
        let replay = self.replay.iter().flatten().map(|replay| replay.dialog).next();
        Id::new((self.dialog.as_ref().map(discriminant), self.abandoning.is_some(), replay))
    }

    pub fn pass<'a>(&'a mut self, Computer { snapshot, phones }: Computer<'a>) -> OwnerPass<'a> {
        let table = snapshot.owner.table().map(|table| table.id);
        // A dialog would hide the first turn.
        if std::mem::replace(&mut self.table, table) != table {
            self.dialog = None;
        }
        if snapshot.owner.lobby().is_none() {
            self.lobby = lobby::Fields::default();
        }
        if snapshot.owner.location != Location::Home {
            (self.replay, self.preparation) = (None, Preparation::default());
        }
        OwnerPass { state: self, snapshot, phones, out: ScreenOutput::default() }
    }
}

impl OwnerPass<'_> {
    /// The owner's language and sounds, and the games that need no more tips, are stored as the window's are.
    pub fn keep_settings(&mut self, ctx: &Context, menu: &mut Menu, seen: &mut BTreeSet<String>) {
        let stored = &self.snapshot.settings;
        if let (Some(tag), false) = (&stored.language, menu.has_chosen_language) {
            menu.speak(ctx, language::best(&language::all(), [tag.clone()]));
        }
        if self.state.spoken.is_none() {
            menu.is_muted = stored.muted;
        }
        seen.extend(stored.seen.iter().cloned());
        let language = menu.has_chosen_language.then(|| menu.language.clone()).or(stored.language.clone());
        let settings = Settings { language, muted: menu.is_muted, seen: seen.clone(), ..stored.clone() };
        if settings != *stored {
            self.out.commands.push(Command::Configure(settings));
        }
        if self.state.spoken.replace(menu.language.clone()).as_ref() != Some(&menu.language) {
            self.out.commands.push(Command::Speak(menu.language.clone()));
        }
    }

    /// Whether the game that has just begun has tips, if the player has chosen.
    pub fn take_guided(&mut self) -> Option<bool> {
        self.state.guided.take()
    }

    /// Describes a screen other than a game in play.
    pub fn describe(&mut self, ui: &mut Ui, boards: &[Box<dyn Board>], out: &mut Vec<Action>) -> Parts {
        let (ctx, person) = (&ui.ctx().clone(), &self.snapshot.owner);
        if let Some(review) = self.state.preparation.poll(ctx, None) {
            self.state.replay = Some(review.map(RemoteReveal::new));
        }
        match (person.lobby(), &mut self.state.replay) {
            (Some(view), _) => match board_of(boards, &view.game) {
                Some(board) => self.lobby(ctx, view, (board, boards), out),
                None => Parts::default(),
            },
            (None, Some(Ok(replay))) => replay.describe(ui, person, None, false, out),
            (None, _) => self.home(ctx, boards),
        }
    }

    /// Adds the notices that only the owner gets.
    pub fn news(&mut self, panel: &mut Panel<'_>) {
        self.state
            .replay
            .take_if(|it| it.as_ref().is_err_and(|why| notices::dismissed(panel, None, BAD, why)));
        self.state.password.offer(panel, &self.snapshot.owner);
        if !matches!(self.state.dialog, Some(Dialog::Guests(_))) {
            guests::claims(panel, self.snapshot, &mut self.out.commands);
        }
    }

    /// Adds the owner's buttons in the bar.
    pub fn tools(&mut self, row: &mut Panel<'_>) {
        let (ctx, location) = (row.ctx(), &self.snapshot.owner.location);
        let mut tool =
            |id, icon| row.button(Button::quiet(ctx.word(id)).key(("tool", id)).only_icon(icon)).clicked;
        if matches!(location, Location::Table(_)) && tool("phones", icons::PHONE) {
            self.open_phones();
        }
        if matches!(location, Location::Lobby(_) | Location::Table(_)) && tool("leave-table", icons::LEAVE) {
            self.state.leaving.begin(self.snapshot, &mut self.out.commands);
        }
        if matches!(self.state.replay, Some(Ok(_))) && tool("go-home", icons::LEAVE) {
            self.state.replay = None;
        }
        if tool("settings", icons::SETTINGS) {
            self.state.dialog = Some(Dialog::Settings);
        }
        let quit = Button::quiet(ctx.word("quit")).explain(ctx.word("quit-does"));
        if row.button(quit).clicked {
            self.state.leaving.quit(self.snapshot);
        }
    }

    /// Puts the owner's dialog over the frame, and returns all that it asks for, with the person's `actions`.
    pub fn finish(
        mut self,
        ctx: &Context,
        menu: &mut Menu,
        parts: &mut Parts,
        actions: Vec<Action>,
    ) -> Vec<Request> {
        self.out.act(actions);
        // A guest leaves alone, but the owner takes the whole computer along.
        if menu.dialog.take_if(|dialog| *dialog == menu::Dialog::Leave).is_some() {
            self.state.leaving.begin(self.snapshot, &mut self.out.commands);
        }
        if let Some(question) = self.question(ctx) {
            parts.question = Some(question);
        }
        if let Some(UiAction::Guide(guided)) = self.out.action {
            self.state.guided = Some(guided);
        }
        if parts.bar.urgent && self.snapshot.owner.table().is_some() {
            parts.title = ctx.word("window-wanted");
        }
        let commands = self.out.commands.into_iter().map(|command| Request::Command(command.into()));
        commands.chain(self.state.leaving.has_quit(self.snapshot).then_some(Request::Quit)).collect()
    }

    fn open_phones(&mut self) {
        self.phones.open();
        self.state.dialog = Some(Dialog::Guests(GuestsDialog::default()));
    }

    /// The most pressing of the dialogs that are open.
    fn question(&mut self, ctx: &Context) -> Option<Question> {
        let (snapshot, out) = (self.snapshot, &mut self.out.commands);
        let Owner { leaving, password, abandoning, replay, .. } = &mut *self.state;
        leaving
            .question(ctx, snapshot, out)
            .or_else(|| password.question(ctx, &snapshot.owner.notices, out))
            .or_else(|| joining(ctx, snapshot, out))
            .or_else(|| saved::abandon(ctx, abandoning, out))
            .or_else(|| replay.as_mut()?.as_mut().ok()?.question(ctx, None, &mut Vec::new()))
            .or_else(|| self.opened(ctx))
            .or_else(|| self.first_name(ctx))
    }

    fn opened(&mut self, ctx: &Context) -> Option<Question> {
        let (snapshot, out) = (self.snapshot, &mut self.out);
        let (question, is_over) = match self.state.dialog.as_mut()? {
            Dialog::BotGame(dialog) => dialog.question(ctx, &snapshot.settings, out),
            Dialog::Guests(dialog) => dialog.question(ctx, snapshot, self.phones, &mut out.commands),
            Dialog::Rules(game) => {
                let title = ctx.say(&game_text(game.info(), "title"));
                until_closed(ctx, Question::new(ctx, title, |panel| rules::describe(panel, game.info())))
            }
            Dialog::Settings => until_closed(ctx, settings(ctx, snapshot, &mut out.commands)),
        };
        if is_over {
            self.state.dialog = None;
        }
        Some(question)
    }

    fn first_name(&mut self, ctx: &Context) -> Option<Question> {
        let Owner { first_name, has_asked_name, preparation, replay, .. } = &mut *self.state;
        let is_home =
            self.snapshot.owner.location == Location::Home && replay.is_none() && !preparation.is_busy();
        if self.snapshot.has_name || *has_asked_name || !is_home {
            return None;
        }
        let mut name = None;
        let question = Question::new(ctx, ctx.word("welcome"), |panel| {
            panel.line(Line::story(ctx.word("welcome-name")));
            name = name_form(panel, first_name, ctx.word("name-ok"));
        });
        *has_asked_name = name.is_some() || question.is_closed(ctx);
        self.out.act(name.map(Action::Rename));
        Some(question)
    }
}

fn until_closed(ctx: &Context, question: Question) -> (Question, bool) {
    let is_closed = question.is_closed(ctx);
    (question, is_closed)
}

/// Says that the computer is asking to be let in, for as long as it is.
fn joining(ctx: &Context, snapshot: &Snapshot, out: &mut Vec<Command>) -> Option<Question> {
    let Location::Joining(_) = snapshot.owner.location else { return None };
    let (sentence, mut is_cancelled) = (ctx.say(&joining_sentence(snapshot)), false);
    let question = Question::new(ctx, ctx.word("joining"), |panel| panel.line(Line::story(sentence)))
        .buttons(ctx, |row| is_cancelled = row.button(Button::plain(ctx.word("cancel"))).clicked);
    if is_cancelled || question.is_closed(ctx) {
        out.push(Command::Leave);
    }
    Some(question)
}

/// The browser has its own settings for the size of text, and for motion.
fn settings(ctx: &Context, snapshot: &Snapshot, out: &mut Vec<Command>) -> Question {
    Question::new(ctx, ctx.word("settings"), |panel| {
        let (settings, paces) = (&snapshot.settings, PACES.map(|(pause, id)| (pause, ctx.word(id))));
        if let Some(bot_pause) = panel.one_of(ctx.word("pace"), &settings.bot_pause, paces) {
            out.push(Command::Configure(Settings { bot_pause, ..settings.clone() }));
        }
        panel.line(Line::note(ctx.say(&labels::about(&snapshot.fingerprint))));
    })
}
