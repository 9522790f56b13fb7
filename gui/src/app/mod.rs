//! The application. It picks the screen for the node's snapshot, and sends commands back.

mod attention;
mod chime;
mod closing;
mod files;
mod notices;
mod settings;
#[cfg(test)]
mod tests;

use crate::board::Board;
use crate::chat::Chat;
use crate::home::Home;
use crate::job::Job;
use crate::kit::theme::{self, Comfort};
use crate::kit::{Say, Write, keyboard, paint, seal};
use crate::language;
use crate::lobby::LobbyScreen;
use crate::reveal::{Party, Prepared, Reveal};
use crate::table::TableScreen;
use attention::{Attention, Vigil};
use closing::Closing;
use egui::{Context, Ui, UserAttentionType, ViewportCommand, vec2};
use files::{Kind, Picker};
use notices::Notices;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use waxseal_engine::{Text, games, text};
use waxseal_net::{Arrangement, Command, GameRef, Node, Place, Settings, Snapshot, Table};

/// What a screen asks for in one frame.
#[derive(Default)]
pub struct Requests {
    /// Commands for the node.
    pub commands: Vec<Command>,
    pub wish: Option<Wish>,
}

/// A request that the window handles itself, without the node.
pub enum Wish {
    Settings,
    /// Turns tips on or off for the game that is about to start.
    Guide(bool),
    Replay(PathBuf),
    PickRecord,
    PickContent,
    /// Closes the reveal.
    Home,
}

/// Where the snapshots come from, and the commands go.
pub trait Backstage {
    fn snapshot(&self) -> Arc<Snapshot>;
    fn send(&self, command: Command);
}

impl Backstage for Node {
    fn snapshot(&self) -> Arc<Snapshot> {
        Node::snapshot(self)
    }

    fn send(&self, command: Command) {
        Node::send(self, command);
    }
}

/// The state of the whole window.
pub struct App {
    node: Box<dyn Backstage>,
    /// One board for each game, used to draw its cover.
    boards: Vec<Box<dyn Board>>,
    home: Home,
    lobby: LobbyScreen,
    table: Option<(GameRef, TableScreen)>,
    /// The last table that the player left. It keeps their own notes until they resume.
    left: Option<(GameRef, TableScreen)>,
    /// The reveal of the game that has just ended, or of an opened record.
    reveal: Option<Reveal>,
    preparing: Option<Job<Result<Prepared, Text>>>,
    /// Whether the current table's reveal has been started.
    revealed: bool,
    chat: Chat,
    notices: Notices,
    picker: Picker,
    reading: Option<Job<Result<Vec<u8>, Text>>>,
    attention: Attention,
    vigil: Vigil,
    /// The settings that the language and the theme were last built from.
    dressed: Option<Settings>,
    settings_open: bool,
    /// Whether the next game has tips, if the player has chosen.
    guide_next_game: Option<bool>,
    /// The last table whose game was added to `Settings::seen`.
    learned: Option<GameRef>,
    closing: Closing,
    latest_notice: Option<u64>,
}

impl App {
    pub fn new(node: impl Backstage + 'static) -> Self {
        Self {
            node: Box::new(node),
            boards: crate::games::boards(),
            home: Home::default(),
            lobby: LobbyScreen::default(),
            table: None,
            left: None,
            reveal: None,
            preparing: None,
            revealed: false,
            chat: Chat::default(),
            notices: Notices::default(),
            picker: Picker::default(),
            reading: None,
            attention: Attention::default(),
            vigil: Vigil::default(),
            dressed: None,
            settings_open: false,
            guide_next_game: None,
            learned: None,
            closing: Closing::default(),
            latest_notice: None,
        }
    }

    /// Audits that file, and then shows its reveal.
    pub fn open_record(&mut self, ctx: &Context, path: PathBuf) {
        self.preparing =
            Some(Job::start(ctx, move || files::record(&path).map(|audit| Prepared::new(audit.into()))));
    }

    /// Updates the title, the alerts and the sleep inhibitor. It runs even while the window is hidden.
    pub fn attend(&mut self, ctx: &Context) {
        let snapshot = self.node.snapshot();
        self.vigil.follow(&snapshot);
        let table = table_of(&snapshot);
        let wanted = table.is_some_and(|table| {
            table.prompt.is_some() || table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you)
        });
        if wanted != self.attention.is_wanted() {
            ctx.send_viewport_cmd(ViewportCommand::Title(if wanted {
                ctx.word("window-wanted")
            } else {
                "Waxseal".into()
            }));
        }
        if self.attention.calls(wanted, snapshot.company.nudge.as_ref().map(|nudge| nudge.id), Instant::now())
        {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
            if !snapshot.settings.muted {
                chime::play();
            }
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let snapshot = self.node.snapshot();
        let mut out = Requests::default();
        keyboard::follow(ui);
        self.dress(ui, &snapshot.settings);
        self.follow_table(ui, &snapshot);
        self.take_files(ui, &snapshot, &mut out);

        paint::backdrop(ui.painter(), ui.max_rect());
        self.screen(ui, &snapshot, &mut out);
        if self.settings_open {
            let mut settings = snapshot.settings.clone();
            self.settings_open = !settings::show(ui, &mut settings, &snapshot.fingerprint);
            out.commands.extend((settings != snapshot.settings).then_some(Command::Configure(settings)));
        }
        self.notices.show(ui, &snapshot, &mut out.commands);
        let bound = table_of(&snapshot).is_some_and(|table| !TableScreen::is_free_to_go(table));
        self.closing.guard(
            ui,
            self.table.as_mut().filter(|_| bound).map(|(_, screen)| screen),
            &out.commands,
        );

        if let Some(wish) = out.wish {
            self.grant(ui, wish, &snapshot, &mut out.commands);
            ui.request_repaint();
        }
        out.commands.into_iter().for_each(|command| self.node.send(command));
    }

    fn screen(&mut self, ui: &mut Ui, snapshot: &Snapshot, out: &mut Requests) {
        let (company, chat) = (&snapshot.company, &mut self.chat);
        let playing = self.table.as_mut().zip(table_of(snapshot));
        let finale = playing.is_some_and(|((_, screen), table)| screen.is_in_finale(ui, table));
        match (&snapshot.place, self.reveal.as_mut().filter(|_| !finale), &mut self.table) {
            (Place::Table(table), Some(reveal), _) => {
                reveal.show(ui, Some(Party { table, company, chat }), out)
            }
            (Place::Table(table), None, Some((_, screen))) => {
                screen.show(ui, table, company, chat, &mut out.commands);
                self.settings_open |= std::mem::take(&mut screen.wants_settings);
            }
            (Place::Lobby(lobby), ..) => self.lobby.show(ui, lobby, snapshot, &self.boards, chat, out),
            _ if self.preparing.is_some() => {
                let centre = ui.max_rect().center();
                seal::stamp(ui.painter(), "checking", centre - vec2(0.0, 50.0), 130.0);
                let line = egui::Rect::from_center_size(centre + vec2(0.0, 60.0), vec2(800.0, 40.0));
                Write::title(ui.word("checking-record"), 28.0).label(ui, line);
            }
            (Place::Home, Some(reveal), _) => reveal.show(ui, None, out),
            _ => self.home.show(ui, snapshot, &self.boards, out),
        }
    }

    fn dress(&mut self, ctx: &Context, settings: &Settings) {
        if self.dressed.as_ref() != Some(settings) {
            let wanted = settings.language.clone().into_iter().chain(sys_locale::get_locales());
            language::speak(ctx, language::words(language::best(&language::all(), wanted)));
            let text_scale = f32::from(settings.text_size.clamp(100, 150)) / 100.0;
            theme::install(ctx, Comfort { less_motion: settings.less_motion, text_scale });
            self.dressed = Some(settings.clone());
        }
    }

    /// Creates a screen for each new table, and prepares the reveal when the game has a record.
    fn follow_table(&mut self, ctx: &Context, snapshot: &Snapshot) {
        let table = table_of(snapshot);
        if table.map(|table| table.id) != self.table.as_ref().map(|(id, _)| *id) {
            let is_new =
                |table: &Table| table.seat.is_some() && !snapshot.settings.seen.contains(&table.game);
            let guided = table.is_some_and(|table| self.guide_next_game.take().unwrap_or(is_new(table)));
            let next = table.and_then(|table| {
                let kept =
                    self.left.take_if(|(id, _)| *id == table.id).map(|(_, screen)| screen.into_board());
                Some((table.id, TableScreen::new(kept.or_else(|| crate::games::board(&table.game))?, guided)))
            });
            self.left = std::mem::replace(&mut self.table, next).or(self.left.take());
            (self.reveal, self.preparing, self.revealed) = (None, None, false);
        }
        self.note_learning(snapshot);
        if !matches!(snapshot.place, Place::Lobby(_)) {
            self.lobby = LobbyScreen::default();
        }
        let latest = snapshot.notices.last().map(|notice| notice.id).max(self.latest_notice);
        if latest != std::mem::replace(&mut self.latest_notice, latest) {
            self.table.iter_mut().for_each(|(_, screen)| screen.ask_again());
        }

        if let Some(finish) = table.and_then(|table| table.finish.as_ref())
            && !std::mem::replace(&mut self.revealed, true)
        {
            let audit = finish.audit.0.clone();
            self.preparing = Some(Job::start(ctx, move || Ok(Prepared::new(audit))));
        }
        match Job::finish(&mut self.preparing).map(|prepared| Reveal::new(prepared?)) {
            Some(Ok(reveal)) => self.reveal = Some(reveal),
            Some(Err(why)) => self.notices.tell(why),
            None => {}
        }
    }

    /// Marks a game as seen once the player finishes it or turns its tips off. Only unseen games have tips.
    fn note_learning(&mut self, snapshot: &Snapshot) {
        if let (Some(table), Some((_, screen))) = (table_of(snapshot), &self.table)
            && table.seat.is_some()
            && (table.finish.is_some() || !screen.is_guided())
            && !snapshot.settings.seen.contains(&table.game)
            && self.learned.replace(table.id) != Some(table.id)
        {
            let mut settings = snapshot.settings.clone();
            settings.seen.insert(table.game.clone());
            self.node.send(Command::Configure(settings));
        }
    }

    fn take_files(&mut self, ctx: &Context, snapshot: &Snapshot, out: &mut Requests) {
        match (self.picker.file(ctx), &snapshot.place) {
            (None, _) => {}
            (Some(Err(why)), _) => self.notices.tell(why),
            (Some(Ok(path)), Place::Home) => self.open_record(ctx, path),
            (Some(Ok(path)), Place::Lobby(lobby)) if lobby.hosting() => {
                let game = games::find(&lobby.game).ok();
                self.reading = game.map(|game| Job::start(ctx, move || files::content(&path, game)));
            }
            (Some(Ok(_)), _) => self.notices.tell(text!("drop-not-now")),
        }
        match Job::finish(&mut self.reading) {
            Some(Ok(file)) => out.commands.push(Command::Arrange(Arrangement::Content(Some(file)))),
            Some(Err(why)) => self.notices.tell(why),
            None => {}
        }
    }

    fn grant(&mut self, ctx: &Context, wish: Wish, snapshot: &Snapshot, out: &mut Vec<Command>) {
        match wish {
            Wish::Settings => self.settings_open = true,
            Wish::Guide(guided) => self.guide_next_game = Some(guided),
            Wish::Replay(path) => self.open_record(ctx, path),
            Wish::PickRecord => self.picker.open(ctx, Kind::Record),
            Wish::PickContent => self.picker.open(ctx, Kind::Content),
            Wish::Home if snapshot.place == Place::Home => self.reveal = None,
            Wish::Home => out.push(Command::Leave),
        }
    }
}

fn table_of(snapshot: &Snapshot) -> Option<&Table> {
    match &snapshot.place {
        Place::Table(table) => Some(table),
        _ => None,
    }
}
