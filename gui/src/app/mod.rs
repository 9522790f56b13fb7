//! The application. It picks the screen for the node's snapshot, and sends commands back.

mod attention;
mod close_guard;
pub mod launch;
mod notices;
mod settings;
#[cfg(test)]
mod tests;

use crate::board::Board;
use crate::language;
use crate::platform::Job;
use crate::platform::files::{self, FileKind, FilePicker};
use crate::platform::{KeepAwake, chime};
use crate::screens::chat::ChatPanel;
use crate::screens::home::HomeScreen;
use crate::screens::lobby::LobbyScreen;
use crate::screens::reveal::{LiveTable, PreparedReveal, RevealScreen};
use crate::screens::table::TableScreen;
use crate::screens::{ScreenOutput, UiAction};
use crate::widgets::theme::{self, Accessibility};
use crate::widgets::{Say, TextLabel, keyboard, paint, seal};
use attention::Attention;
use close_guard::CloseGuard;
use egui::{Context, Ui, UserAttentionType, ViewportCommand, vec2};
use notices::Notices;
use std::path::PathBuf;

use std::time::Instant;
use waxseal_engine::{Text, games, text};
use waxseal_node::{Arrangement, Command, Location, NodeHandle, Settings, Snapshot, TablePhase, TableView};
use waxseal_protocol::{TableId, Verdict};

/// The state of the whole window.
pub struct App {
    node: Box<dyn NodeHandle>,
    /// One board for each game, used to draw its cover.
    boards: Vec<Box<dyn Board>>,
    home: HomeScreen,
    lobby: LobbyScreen,
    table: Option<(TableId, TableScreen)>,
    /// The last table that the player left. It keeps their own notes until they resume.
    left: Option<(TableId, TableScreen)>,
    /// The reveal of the game that has just ended, or of an opened record.
    reveal: Option<RevealScreen>,
    preparing: Option<Job<Result<PreparedReveal, Text>>>,
    /// The verdict and the size of the record whose reveal was last started. A fuller one can follow it.
    revealed: Option<(Verdict, usize)>,
    chat: ChatPanel,
    notices: Notices,
    picker: FilePicker,
    reading: Option<Job<Result<Vec<u8>, Text>>>,
    attention: Attention,
    keep_awake: KeepAwake,
    /// The settings that the language and the theme were last built from.
    applied_settings: Option<Settings>,
    settings_open: bool,
    /// Whether the next game has tips, if the player has chosen.
    guide_next_game: Option<bool>,
    /// The last table whose game was added to `Settings::seen`.
    marked_seen: Option<TableId>,
    close_guard: CloseGuard,
    latest_notice: Option<u64>,
}

impl App {
    pub fn new(node: impl NodeHandle + 'static) -> Self {
        Self {
            node: Box::new(node),
            boards: crate::games::boards(),
            home: HomeScreen::default(),
            lobby: LobbyScreen::default(),
            table: None,
            left: None,
            reveal: None,
            preparing: None,
            revealed: None,
            chat: ChatPanel::default(),
            notices: Notices::default(),
            picker: FilePicker::default(),
            reading: None,
            attention: Attention::default(),
            keep_awake: KeepAwake::default(),
            applied_settings: None,
            settings_open: false,
            guide_next_game: None,
            marked_seen: None,
            close_guard: CloseGuard::default(),
            latest_notice: None,
        }
    }

    /// Audits that file, and then shows its reveal.
    pub fn open_record(&mut self, ctx: &Context, path: PathBuf) {
        self.preparing = Some(Job::start(ctx, move || {
            files::record(&path).map(|audit| PreparedReveal::new(audit.into()))
        }));
    }

    /// Updates the title, the alerts and the sleep inhibitor. It runs even while the window is hidden.
    pub fn update_attention(&mut self, ctx: &Context) {
        let snapshot = self.node.snapshot();
        let table = table_of(&snapshot);
        self.keep_awake.set(table.is_some_and(|table| table.phase != TablePhase::Finished));
        let wanted = table.is_some_and(|table| {
            table.prompt.is_some() || table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you)
        });
        if wanted != self.attention.is_wanted() {
            let title = if wanted { ctx.word("window-wanted") } else { "Waxseal".into() };
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
        let nudge = snapshot.owner.group.nudge.as_ref().map(|nudge| nudge.id);
        if self.attention.should_alert(wanted, nudge, Instant::now()) {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
            if !snapshot.settings.muted {
                chime::play();
            }
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let snapshot = self.node.snapshot();
        let mut out = ScreenOutput::default();
        keyboard::update(ui);
        self.apply_settings(ui, &snapshot.settings);
        self.follow_table(ui, &snapshot);
        self.take_files(ui, &snapshot, &mut out);

        paint::backdrop(ui.painter(), ui.max_rect());
        self.screen(ui, &snapshot, &mut out);
        if self.settings_open {
            let mut settings = snapshot.settings.clone();
            self.settings_open = !settings::show(ui, &mut settings, &snapshot.fingerprint);
            if settings != snapshot.settings {
                out.commands.push(Command::Configure(settings));
            }
        }
        self.notices.show(ui, &snapshot, &mut out.commands);
        let screen = match (table_of(&snapshot), &mut self.table) {
            (Some(table), Some((_, screen))) if !TableScreen::is_free_to_go(table) => Some(screen),
            _ => None,
        };
        self.close_guard.update(ui, screen, &out.commands);

        if let Some(action) = out.action {
            self.handle_action(ui, action, &snapshot, &mut out.commands);
            ui.request_repaint();
        }
        for command in out.commands {
            self.node.send(command);
        }
    }

    fn screen(&mut self, ui: &mut Ui, snapshot: &Snapshot, out: &mut ScreenOutput) {
        let (group, chat) = (&snapshot.owner.group, &mut self.chat);
        let playing = self.table.as_mut().zip(table_of(snapshot));
        let finale = playing.is_some_and(|((_, screen), table)| screen.is_in_finale(ui, table));
        let reveal = if finale { None } else { self.reveal.as_mut() };
        match (&snapshot.owner.location, reveal, &mut self.table) {
            (Location::Table(table), Some(reveal), _) => {
                reveal.show(ui, Some(LiveTable { table, group, chat }), out)
            }
            (Location::Table(table), None, Some((_, screen))) => {
                screen.show(ui, table, group, chat, &mut out.commands);
                self.settings_open |= std::mem::take(&mut screen.wants_settings);
            }
            (Location::Lobby(lobby), ..) => self.lobby.show(ui, lobby, snapshot, &self.boards, chat, out),
            _ if self.preparing.is_some() => {
                let centre = ui.max_rect().center();
                seal::stamp(ui.painter(), "checking", centre - vec2(0.0, 50.0), 130.0);
                let line = egui::Rect::from_center_size(centre + vec2(0.0, 60.0), vec2(800.0, 40.0));
                TextLabel::title(ui.word("checking-record"), 28.0).put(ui, line);
            }
            (Location::Home, Some(reveal), _) => reveal.show(ui, None, out),
            _ => self.home.show(ui, snapshot, &self.boards, out),
        }
    }

    fn apply_settings(&mut self, ctx: &Context, settings: &Settings) {
        if self.applied_settings.as_ref() != Some(settings) {
            let wanted = settings.language.clone().into_iter().chain(sys_locale::get_locales());
            language::set_words(ctx, language::words(&language::best(&language::all(), wanted)));
            let text_scale = f32::from(settings.text_size.clamp(100, 150)) / 100.0;
            theme::install(ctx, Accessibility { less_motion: settings.less_motion, text_scale });
            self.applied_settings = Some(settings.clone());
        }
    }

    /// Creates a screen for each new table, and prepares the reveal when the game has a record.
    fn follow_table(&mut self, ctx: &Context, snapshot: &Snapshot) {
        let table = table_of(snapshot);
        if table.map(|table| table.id) != self.table.as_ref().map(|(id, _)| *id) {
            let next = table.and_then(|table| self.open_table(table, &snapshot.settings));
            self.left = std::mem::replace(&mut self.table, next).or(self.left.take());
            (self.reveal, self.preparing, self.revealed) = (None, None, None);
        }
        self.mark_game_seen(snapshot);
        if !matches!(snapshot.owner.location, Location::Lobby(_)) {
            self.lobby = LobbyScreen::default();
        }
        let latest = snapshot.owner.notices.last().map(|posted| posted.id);
        if latest > self.latest_notice {
            self.latest_notice = latest;
            if let Some((_, screen)) = &mut self.table {
                screen.ask_again();
            }
        }

        if let Some(finish) = table.and_then(|table| table.finish.as_ref())
            && let record = Some((finish.audit.verdict, finish.record.len()))
            && self.revealed != record
        {
            self.revealed = record;
            let audit = finish.audit.0.clone();
            self.preparing = Some(Job::start(ctx, move || Ok(PreparedReveal::new(audit))));
        }
        match Job::finish(&mut self.preparing).map(|prepared| RevealScreen::new(prepared?)) {
            Some(Ok(reveal)) => self.reveal = Some(reveal),
            Some(Err(why)) => self.notices.report(why),
            None => {}
        }
    }

    fn open_table(&mut self, table: &TableView, settings: &Settings) -> Option<(TableId, TableScreen)> {
        let is_new = table.seat.is_some() && !settings.seen.contains(&table.game);
        let guided = self.guide_next_game.take().unwrap_or(is_new);
        let board = match self.left.take_if(|(id, _)| *id == table.id) {
            Some((_, screen)) => screen.into_board(),
            None => crate::games::board(&table.game)?,
        };
        Some((table.id, TableScreen::new(board, guided)))
    }

    /// Marks a game as seen once the player finishes it or turns its tips off. Only unseen games have tips.
    fn mark_game_seen(&mut self, snapshot: &Snapshot) {
        if let (Some(table), Some((_, screen))) = (table_of(snapshot), &self.table)
            && table.seat.is_some()
            && (table.finish.is_some() || !screen.is_guided())
            && !snapshot.settings.seen.contains(&table.game)
            && self.marked_seen != Some(table.id)
        {
            self.marked_seen = Some(table.id);
            let mut settings = snapshot.settings.clone();
            settings.seen.insert(table.game.clone());
            self.node.send(Command::Configure(settings));
        }
    }

    fn take_files(&mut self, ctx: &Context, snapshot: &Snapshot, out: &mut ScreenOutput) {
        match (self.picker.file(ctx), &snapshot.owner.location) {
            (None, _) => {}
            (Some(path), Location::Home) => self.open_record(ctx, path),
            (Some(path), Location::Lobby(lobby)) if lobby.is_host => {
                let game = games::find(&lobby.game).ok();
                self.reading = game.map(|game| Job::start(ctx, move || files::content(&path, game)));
            }
            (Some(_), _) => self.notices.report(text!("drop-not-now")),
        }
        match Job::finish(&mut self.reading) {
            Some(Ok(file)) => out.commands.push(Command::Arrange(Arrangement::Content(Some(file)))),
            Some(Err(why)) => self.notices.report(why),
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
            UiAction::Settings => self.settings_open = true,
            UiAction::Guide(guided) => self.guide_next_game = Some(guided),
            UiAction::Replay(path) => self.open_record(ctx, path),
            UiAction::PickRecord => self.picker.open(ctx, FileKind::Record),
            UiAction::PickContent => self.picker.open(ctx, FileKind::Content),
            UiAction::Home if snapshot.owner.location == Location::Home => self.reveal = None,
            UiAction::Home => out.push(Command::Leave),
        }
    }
}

fn table_of(snapshot: &Snapshot) -> Option<&TableView> {
    match &snapshot.owner.location {
        Location::Table(table) => Some(table),
        _ => None,
    }
}
