//! The application. It picks the screen for the node's snapshot, and sends commands back.

pub mod attention;
mod files;
mod frame;
pub mod launch;
mod magnifier;
pub mod settings;
pub mod start_error;
#[cfg(test)]
mod tests;
mod turns;

pub use files::PageWriter;

use crate::board::{Board, Mood};
use crate::language;
use crate::panel::Panel;
use crate::platform::chime::Chime;
use crate::platform::files::FileKind;
use crate::platform::{Phones, PhonesStatus, SystemFonts};
use crate::screens::chat::ChatPanel;
use crate::screens::guests::{self, GuestsDialog};
use crate::screens::home::HomeScreen;
use crate::screens::layout::{GAP, page};
use crate::screens::leaving::Leaving;
use crate::screens::lobby::{LobbyScreen, shared};
use crate::screens::notices::{self, Notices};
use crate::screens::password::PasswordDialog;
use crate::screens::reveal::{LiveTable, Preparation, RevealScreen};
use crate::screens::{ScreenOutput, UiAction, parts};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{self, Accessibility, BAD};
use crate::widgets::{Say, TextLabel, WordOrder, keyboard, paint, seal};
use attention::Attention;
use egui::{Context, Rect, Ui, UiBuilder, vec2};
use files::Files;
use frame::WindowFrame;
use magnifier::Magnifier;
use std::mem::{Discriminant, discriminant};
use turns::Turns;
use waxseal_engine::Text;
use waxseal_node::{Action, Command, Location, NodeHandle, Settings, Snapshot};
use waxseal_protocol::TableId;

/// The state of the whole window.
pub struct App {
    node: Box<dyn NodeHandle>,
    phones: Box<dyn Phones>,
    page_writer: PageWriter,
    /// One board for each game, used to draw its cover.
    boards: Vec<Box<dyn Board>>,
    screens: Screens,
    notices: Notices,
    /// The window's own notice, with the kind of place that it was given in. It goes when the player goes elsewhere.
    report: Option<(Text, Discriminant<Location>)>,
    dialogs: Dialogs,
    files: Files,
    attention: Attention,
    frame: WindowFrame,
    fonts: SystemFonts,
    /// The mood of a big moment whose sound has yet to be played.
    cue: Option<Mood>,
    /// The settings that the language and the theme were last built from.
    applied_settings: Option<Settings>,
    /// Whether the next game has tips, if the player has chosen.
    guide_next_game: Option<bool>,
    /// The last table whose game was added to `Settings::seen`.
    marked_seen: Option<TableId>,
}

#[derive(Default)]
struct Screens {
    home: HomeScreen,
    lobby: LobbyScreen,
    turns: Option<Turns>,
    /// The reveal of the game that has just ended, or of an opened record.
    reveal: Option<RevealScreen>,
    preparation: Preparation,
    chat: ChatPanel,
}

/// The dialogs that can lie over any screen.
#[derive(Default)]
struct Dialogs {
    settings_open: bool,
    guests: Option<GuestsDialog>,
    password: PasswordDialog,
    leaving: Leaving,
}

impl App {
    pub fn new(
        node: impl NodeHandle + 'static,
        phones: impl Phones + 'static,
        page_writer: PageWriter,
    ) -> Self {
        Self {
            node: Box::new(node),
            phones: Box::new(phones),
            page_writer,
            boards: crate::games::boards(),
            screens: Screens::default(),
            notices: Notices::default(),
            report: None,
            dialogs: Dialogs::default(),
            files: Files::default(),
            attention: Attention::default(),
            frame: WindowFrame::default(),
            fonts: SystemFonts::default(),
            cue: None,
            applied_settings: None,
            guide_next_game: None,
            marked_seen: None,
        }
    }

    /// Does what cannot wait for a hidden window to be shown: it guards against closing, and asks for attention.
    /// Returns the chime that is to be played.
    pub fn watch(&mut self, ctx: &Context) -> Option<Chime> {
        let snapshot = self.node.snapshot();
        self.dialogs.leaving.guard(ctx, &snapshot);
        let call = self.attention.update(ctx, &snapshot).then_some(Chime::Call);
        let moment = self.cue.take().map(|mood| match mood {
            Mood::Good => Chime::Good,
            Mood::Bad => Chime::Bad,
            Mood::Reveal => Chime::Reveal,
        });
        moment.or(call).filter(|_| !snapshot.settings.muted)
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let snapshot = self.node.snapshot();
        let (mut out, mut settings) = (ScreenOutput::default(), snapshot.settings.clone());
        keyboard::update(ui);
        Magnifier::update(ui);
        self.frame.update(ui, &mut settings);
        self.apply_settings(ui, &snapshot.settings);
        ui.add_plugin(WordOrder);
        self.fonts.cover(ui, typed_by_people(&snapshot));
        self.follow_table(ui, &snapshot, &mut settings);

        paint::backdrop(ui.painter(), ui.max_rect());
        self.screen(ui, &snapshot, &mut out);
        self.show_dialogs(ui, &snapshot, &mut settings, &mut out.commands);
        if let Some(action) = out.action {
            self.handle_action(ui, action, &snapshot, &mut out.commands);
            ui.request_repaint();
        }
        if out.cue.is_some() {
            self.cue = out.cue;
            ui.request_repaint();
        }
        if settings != snapshot.settings {
            self.node.send(Command::Configure(settings));
        }
        for command in out.commands {
            self.node.send(command);
        }
    }

    fn screen(&mut self, ui: &mut Ui, snapshot: &Snapshot, out: &mut ScreenOutput) {
        let (mut dismissals, mut grants) = (Vec::new(), Vec::new());
        let add_notices = |panel: &mut Panel<'_>| {
            self.report.take_if(|(text, place)| {
                *place != discriminant(&snapshot.owner.location) || notices::dismissed(panel, None, BAD, text)
            });
            let nudges = snapshot.at_the_window().filter_map(|person| person.group.nudge.as_ref());
            self.notices.describe(
                panel,
                &snapshot.owner,
                nudges.max_by_key(|nudge| nudge.id),
                &mut dismissals,
            );
            self.dialogs.password.offer(panel, &snapshot.owner);
            if self.dialogs.guests.is_none() {
                guests::claims(panel, snapshot, &mut grants);
            }
        };
        let Screens { home, lobby, turns, reveal, preparation, chat } = &mut self.screens;
        let playing = turns.as_ref().zip(snapshot.owner.table());
        let is_in_finale = playing.is_some_and(|(turns, table)| turns.is_in_finale(ui, table));
        match (&snapshot.owner.location, reveal.as_mut().filter(|_| !is_in_finale), turns) {
            (Location::Table(table), Some(reveal), _) => {
                let me = if let [(_, own)] = turns::players(snapshot)[..] { own.seat } else { None };
                reveal.show(
                    ui,
                    Some(LiveTable { person: &snapshot.owner, table, me, chat }),
                    add_notices,
                    out,
                );
            }
            (Location::Table(_), None, Some(turns)) => turns.show(ui, snapshot, chat, add_notices, out),
            (Location::Lobby(view), ..) => {
                let link = if let PhonesStatus::Open { join, .. } = self.phones.status() {
                    Some(join)
                } else {
                    None
                };
                let ui = &mut above_notices(ui, add_notices);
                lobby.show(ui, (snapshot, view), link.as_deref(), &self.boards, chat, out);
            }
            _ if preparation.is_busy() => {
                let centre = ui.max_rect().center();
                seal::stamp(ui.painter(), "checking", centre - vec2(0.0, 50.0), 130.0);
                let line = Rect::from_center_size(centre + vec2(0.0, 60.0), vec2(800.0, 40.0));
                TextLabel::title(ui.word("checking-record"), 28.0).put(ui, line);
            }
            (Location::Home, Some(reveal), _) => reveal.show(ui, None, add_notices, out),
            _ => home.show(&mut above_notices(ui, add_notices), snapshot, &self.boards, out),
        }
        out.commands.extend(dismissals.into_iter().map(Command::from).chain(grants));
    }

    fn show_dialogs(
        &mut self,
        ctx: &Context,
        snapshot: &Snapshot,
        settings: &mut Settings,
        out: &mut Vec<Command>,
    ) {
        match self.files.poll(ctx, &snapshot.owner.location, out) {
            Ok(Some(record)) => self.screens.preparation.open(ctx, record),
            Ok(None) => {}
            Err(why) => self.report(ctx, snapshot, why),
        }
        let Dialogs { settings_open, guests, password, leaving } = &mut self.dialogs;
        if *settings_open {
            *settings_open = !settings::show(ctx, settings, &snapshot.fingerprint);
        }
        if guests.take_if(|dialog| dialog.show(ctx, snapshot, self.phones.as_ref(), out)).is_some() {
            ctx.request_repaint();
        }
        password.show(ctx, &snapshot.owner.notices, out);
        leaving.show(ctx, snapshot, out);
    }

    fn report(&mut self, ctx: &Context, snapshot: &Snapshot, text: Text) {
        self.report = Some((text, discriminant(&snapshot.owner.location)));
        ctx.request_repaint();
    }

    fn apply_settings(&mut self, ctx: &Context, settings: &Settings) {
        let before = self.applied_settings.as_ref();
        if before.is_none_or(|before| before.language != settings.language) {
            let tag = language::of_this_computer(settings.language.clone());
            language::set_words(ctx, language::words(&tag));
            self.node.send(Command::Speak(tag));
        }
        if before != Some(settings) {
            let text_scale = f32::from(settings.text_size.clamp(100, 150)) / 100.0;
            theme::restyle(ctx, Accessibility { less_motion: settings.less_motion, text_scale });
            self.applied_settings = Some(settings.clone());
        }
    }

    /// Starts afresh at each new table, and prepares the reveal when the game has a record.
    fn follow_table(&mut self, ctx: &Context, snapshot: &Snapshot, settings: &mut Settings) {
        let (table, screens) = (snapshot.owner.table(), &mut self.screens);
        if table.map(|table| table.id) != screens.turns.as_ref().map(|turns| turns.table) {
            screens.turns = table.map(|table| {
                let guided = self.guide_next_game.take().unwrap_or(!settings.seen.contains(&table.game));
                Turns::new(table.id, guided)
            });
            (screens.reveal, screens.preparation) = (None, Preparation::default());
            // The dialog would hide the first turn.
            self.dialogs.guests = None;
        }
        if snapshot.owner.lobby().is_none() {
            screens.lobby = LobbyScreen::default();
        }
        // A game counts as seen once it is finished here, or its tips are turned off. Only unseen games have tips.
        if let (Some(table), Some(turns)) = (table, &screens.turns)
            && (turns.is_unguided() || (table.finish.is_some() && !turns::players(snapshot).is_empty()))
            && self.marked_seen.replace(table.id) != Some(table.id)
        {
            settings.seen.insert(table.game.clone());
        }
        match screens.preparation.poll(ctx, table) {
            Some(Ok(review)) => screens.reveal = Some(RevealScreen::new(review)),
            Some(Err(why)) => self.report(ctx, snapshot, why),
            None => {}
        }
    }

    fn handle_action(
        &mut self,
        ctx: &Context,
        action: UiAction,
        snapshot: &Snapshot,
        out: &mut Vec<Command>,
    ) {
        match action {
            UiAction::Settings => self.dialogs.settings_open = true,
            UiAction::Guide(guided) => self.guide_next_game = Some(guided),
            UiAction::Replay(path) => self.screens.preparation.open(ctx, path),
            UiAction::PickRecord => self.files.picker.open(ctx, FileKind::Record),
            UiAction::PickContent => self.files.picker.open(ctx, FileKind::Content),
            UiAction::Edit(game) => {
                let editor = crate::games::board(game.info().id).and_then(|board| board.editor());
                self.files.editor = editor.map(|(_, open)| (game, open()));
            }
            UiAction::Phones => {
                self.phones.open();
                self.dialogs.guests = Some(GuestsDialog::default());
            }
            UiAction::Again(game) => {
                out.extend(
                    snapshot.at_the_window().map(|person| Command::Act(person.id, Action::Again(game))),
                );
            }
            UiAction::SavePage => {
                if let Some(reveal) = &self.screens.reveal {
                    self.files.save_page(ctx, &reveal.review, self.page_writer);
                }
            }
            UiAction::Leave if snapshot.owner.location == Location::Home => self.screens.reveal = None,
            UiAction::Leave => self.dialogs.leaving.begin(snapshot, out),
        }
    }
}

/// Draws the notices along the bottom of a page, and returns the room above them.
fn above_notices(ui: &mut Ui, add: impl FnOnce(&mut Panel<'_>)) -> Ui {
    let mut room = ui.max_rect();
    if let Some(group) = notices::group(&ui.ctx().clone(), add) {
        let mut page = page(room);
        let strip = page.cut_bottom(group.natural_height(ui, page.width()).min(110.0), 0.0);
        parts::lay_out(ui, &group, strip);
        room = page.with_max_y(strip.top() - GAP).expand(crate::screens::layout::MARGIN);
    }
    ui.new_child(UiBuilder::new().id_salt("page").max_rect(room))
}

/// The names, titles and chat that are on show, which may be in any script.
fn typed_by_people(snapshot: &Snapshot) -> impl Iterator<Item = &str> {
    let (owner, group) = (&snapshot.owner, &snapshot.owner.group);
    let lobby = owner.lobby().into_iter().flat_map(|lobby| {
        shared::people(lobby).map(|(_, person)| &person.name).chain(&lobby.knocking).chain([&lobby.title])
    });
    let table = owner.table().into_iter().flat_map(|table| &table.seats).map(|status| &status.person.name);
    let chat =
        group.chat.iter().rev().take(crate::screens::chat::SHOWN).flat_map(|line| [&line.name, &line.text]);
    let others = group.spectators.iter().map(|spectator| &spectator.name);
    let home =
        snapshot.nearby.iter().map(|table| &table.title).chain(snapshot.wins.iter().map(|wins| &wins.name));
    lobby.chain(table).chain(chat).chain(others).chain(home).chain([&owner.name]).map(String::as_str)
}
