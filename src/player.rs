//! Plays the seat of `host`, `join` or `resume`, through the window, a browser, a bot or an outside program.

mod browser;
mod departure;
mod events;
mod headless;
mod logs;
mod phones;
mod stdio;
mod stopwatch;

use crate::args::{Globals, parse_listen, parse_seconds};
use crate::exit::{Exit, Outcome};
use crate::output::file::OutputFile;
use crate::output::words::say;
use crate::output::{page, terminal};
use logs::Logs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use waxseal_engine::{Seat, Skill, text};
use waxseal_gui::{Opening, Unshown};
use waxseal_net::{Config, Runtime};
use waxseal_node::{Command, NodeConfig, NodeHandle, Notice, Role};
use waxseal_web::{Listen, Server};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    /// You, in the window
    Window,
    /// The built-in hard bot; standard output is JSON Lines
    Bot,
    /// A program that reads those lines, and answers on standard input
    Stdio,
    /// Nobody: this computer takes no seat, and opens no window
    None,
}

/// The flags that `host`, `join` and `resume` share.
#[derive(clap::Args)]
pub struct SeatArgs {
    /// Your name at the table [default: the one that is remembered]
    #[arg(long)]
    name: Option<String>,
    /// Write a copy of the record here
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Who plays your seat
    #[arg(long, value_enum, default_value_t = Player::Window)]
    player: Player,
    /// With --player stdio: leave out of each question the entries of the logs that an earlier one had
    #[arg(long)]
    log_once: bool,
    /// Vote to replace a computer that has been away this long [default: never]
    #[arg(long, value_name = "SECS", value_parser = parse_seconds)]
    takeover_after: Option<Duration>,
    /// Lend this many seats to phones; 0 serves only the TV's link
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(..=Seat::MOST as i64))]
    phones: Option<u8>,
    /// Serve the phones' page only here [default: the address of --listen, on port 7530 or a free one]
    #[arg(long, value_name = "IP:PORT", value_parser = parse_listen)]
    web_listen: Option<SocketAddr>,
    /// Show the big-screen view in the window, and take no seat
    #[arg(long, conflicts_with = "player")]
    tv: bool,
}

/// How a node and its web server start.
pub struct Launch {
    config: Config,
    web_listen: Option<SocketAddr>,
    serves_at_once: bool,
}

impl SeatArgs {
    /// How many seats this computer needs for people: its own, and those that it lends.
    pub fn seats_needed(&self) -> usize {
        usize::from(self.role() == Role::Player) + usize::from(self.phones.unwrap_or(0))
    }

    fn role(&self) -> Role {
        match self.player {
            Player::None => Role::None,
            _ if self.tv => Role::Tv,
            _ => Role::Player,
        }
    }

    /// Starts a node, gives it `first`, and plays to the end.
    pub fn play(self, globals: &Globals, mut config: Config, first: Option<Command>) -> Outcome {
        if self.log_once && self.player != Player::Stdio {
            return Err("--log-once is for a program: add --player stdio".into());
        }
        if let Some(path) = &self.out {
            OutputFile::record(path, config.data_dir.as_deref())?;
        }
        let attended = self.player == Player::Window;
        config.node = NodeConfig {
            role: self.role(),
            phones: self.phones.unwrap_or(0).into(),
            name: self.name,
            record_copy: self.out,
            takeover_after: self.takeover_after,
            attended,
            paced: attended,
            autoplay: if self.player == Player::Bot { Some(Skill::Hard) } else { None },
            ..config.node
        };
        let launch = Launch { config, web_listen: self.web_listen, serves_at_once: self.phones.is_some() };
        match self.player {
            Player::Window => open_window(launch, first.map_or(Opening::Home, Opening::Command), globals),
            Player::Stdio => {
                headless::play(launch, first, Some(if self.log_once { Logs::once() } else { Logs::Whole }))
            }
            Player::Bot | Player::None => headless::play(launch, first, None),
        }
    }
}

/// Runs the window until it is closed. A browser takes its place if that is wanted, or if it cannot open.
pub fn open_window(launch: impl Into<Launch>, opening: Opening, globals: &Globals) -> Outcome {
    if !globals.browser {
        waxseal_gui::display()?;
    }
    let folder = waxseal_net::data_folder(globals.data_dir.as_deref())?;
    if matches!(opening, Opening::Home) && browser::reopen(&folder) {
        return Ok(Exit::Done);
    }
    let is_sitting_down = matches!(opening, Opening::Command(_));
    if globals.browser {
        let (node, phones) = launch.into().start(is_sitting_down, Arc::new(|| {}))?;
        return browser::play(&node, &phones, opening, &folder, None);
    }
    match waxseal_gui::run(
        |wake| launch.into().start(is_sitting_down, wake.into()),
        opening,
        page::of_record,
    )? {
        Some(Unshown { why, node, phones, opening }) => {
            browser::play(&node, &phones, opening, &folder, Some(why))
        }
        None => Ok(Exit::Done),
    }
}

/// Where the phones' page is served, unless `--web-listen` says otherwise.
pub fn default_web_listen(listen: Option<SocketAddr>) -> Listen {
    Listen::Ip(listen.map_or(Ipv4Addr::UNSPECIFIED.into(), |address| address.ip()))
}

impl From<Config> for Launch {
    fn from(config: Config) -> Self {
        Self { config, web_listen: None, serves_at_once: false }
    }
}

impl Launch {
    fn listen(&self) -> Option<SocketAddr> {
        self.config.network.as_ref()?.listen
    }

    /// A player who is about to sit down at a table is told of their unfinished games.
    fn start(
        self,
        is_sitting_down: bool,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Result<(Arc<Runtime>, Server), Notice> {
        let listen = self.web_listen.map_or(default_web_listen(self.listen()), Listen::Socket);
        let wake_for_node = wake.clone();
        let node = Arc::new(Runtime::start(self.config, move || wake_for_node())?);
        let web = waxseal_web::Config { listen, reachable: waxseal_net::reachable };
        let server = Server::start(node.clone(), web, move || wake())?;
        node.on_change(server.waker());
        let snapshot = node.snapshot();
        if self.serves_at_once || snapshot.lending.server.is_some() {
            server.open_and_wait()?;
        }
        if is_sitting_down && let Some(latest) = snapshot.unfinished.first() {
            let (count, id) = (snapshot.unfinished.len(), format!("{:.8}", latest.id.to_string()));
            let reminder =
                text!("cli-unfinished-game", count = count, title = latest.title.as_str(), id = id);
            terminal::warn(&format!("waxseal: {}", say(reminder)));
        }
        Ok((node, server))
    }
}
