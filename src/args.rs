//! The arguments that commands share, and the list of commands.

use clap::builder::FalseyValueParser;
use clap::{Parser, Subcommand};
use std::io::Read;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;
use waxseal_engine::{Options, content};
use waxseal_net::{Config, NetworkConfig};

const EXAMPLES: &str = "\
Examples:
  waxseal                                  open the window
  waxseal demo                             watch bots play a game, and audit it
  waxseal host --game cloister --seats 4   open a table for four
  waxseal join                             join the table on this network
  waxseal verify game.waxseal              check that a game was fair";

/// Board games with secrets, for friends on one network, with no server and nobody to trust.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "waxseal", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub globals: Globals,
}

/// Each command has a file of its name, with its `Args` and its `run`.
#[derive(Subcommand)]
pub enum Command {
    Games(crate::games::Args),
    Tables(crate::tables::Args),
    Host(crate::host::Args),
    Join(crate::join::Args),
    Resume(crate::resume::Args),
    Demo(crate::demo::Args),
    Verify(crate::verify::Args),
    Replay(crate::replay::Args),
    Simulate(crate::simulate::Args),
    Content(crate::content::Args),
    Doctor(crate::doctor::Args),
    Completions(crate::completions::Args),
}

/// What every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Globals {
    /// Keep keys, journals and records here [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Listen only here; port 0 picks a free one [default: every interface]
    #[arg(long, global = true, value_name = "IP:PORT", value_parser = parse_listen)]
    pub listen: Option<SocketAddr>,
    /// Do not look for tables by mDNS, nor announce any
    #[arg(long, global = true, env = "WAXSEAL_NO_MDNS", value_parser = FalseyValueParser::new())]
    pub no_mdns: bool,
}

impl Globals {
    /// How to use the network.
    pub fn network(&self) -> NetworkConfig {
        NetworkConfig::new(self.listen, !self.no_mdns)
    }

    /// A node for a person.
    pub fn config(&self) -> Config {
        Config::new(self.data_dir.clone(), Some(self.network()))
    }
}

/// How a game is to differ from its defaults.
#[derive(clap::Args)]
pub struct Rules {
    /// Set one of the game's options; repeat it for more
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
    /// Play with the boards or cards in this TOML file
    #[arg(long, value_name = "FILE")]
    pub content: Option<PathBuf>,
}

impl Rules {
    /// The options, of which the last for each key counts.
    pub fn options(&self) -> Options {
        self.options.iter().cloned().collect()
    }

    /// The content that was given, once `game` has accepted it.
    pub fn content(&self, game: &waxseal_engine::Listing) -> Result<Option<String>, String> {
        let checked = |path: &Path| {
            let text = read_content(path)?;
            game.check_content(&text).map_err(|error| format!("{}, {error}", path.display()))?;
            Ok(text)
        };
        self.content.as_deref().map(checked).transpose()
    }
}

/// Reads a content file, however its editor saved it.
pub fn read_content(path: &Path) -> Result<String, String> {
    // One byte more than any encoding of the largest content, so that an endless file is refused.
    let most = 4 * content::LIMIT as u64 + 1;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(most).read_to_end(&mut bytes))
        .map_err(|error| format!("{} cannot be read ({error}): check its name", path.display()))?;
    content::clean(&bytes).map_err(|error| format!("{}, {error}", path.display()))
}

/// Reads a time in seconds, which may have a fraction.
pub fn parse_seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 30 or 0.5")
}

fn parse_listen(typed: &str) -> Result<SocketAddr, &'static str> {
    typed.trim().parse().map_err(|_| "give an IP address and a port, such as 0.0.0.0:7529 or [::1]:0")
}

fn parse_option(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) = typed.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}
