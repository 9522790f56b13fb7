//! The arguments that commands share.

use clap::builder::FalseyValueParser;
use std::io::Read;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;
use waxseal_engine::{Listing, Options, authoring, content, typed};
use waxseal_net::{Config, NetworkConfig};

/// The flags that every command takes.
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
    /// Use this computer's browser in place of the window [default: if the window has no OpenGL]
    #[arg(long, global = true)]
    pub browser: bool,
}

impl Globals {
    pub fn network(&self) -> NetworkConfig {
        NetworkConfig::new(self.listen, !self.no_mdns)
    }

    /// The default configuration of a node, with these flags applied.
    pub fn config(&self) -> Config {
        Config::new(self.data_dir.clone(), Some(self.network()))
    }
}

/// The flags that change a game's options and content.
#[derive(clap::Args)]
pub struct GameArgs {
    /// Set one of the game's options; repeat it for more
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
    /// Play with the boards or cards in this TOML file
    #[arg(long, value_name = "FILE")]
    pub content: Option<PathBuf>,
}

impl GameArgs {
    /// If a key is given twice, its last value counts.
    pub fn options(&self) -> Options {
        self.options.iter().cloned().collect()
    }

    /// Reads the `--content` file, if there is one, and checks it for `game`.
    pub fn content(&self, game: &Listing) -> Result<Option<String>, String> {
        let Some(path) = &self.content else { return Ok(None) };
        let text = read_content(path)?;
        game.check_content(&text).map_err(|error| mistake_in(path, &error))?;
        Ok(Some(text))
    }
}

/// Reads a content file, and checks it for the game that it names.
pub fn load_content(path: &Path) -> Result<(Listing, String), String> {
    let text = read_content(path)?;
    let game = authoring::game_of(&text).map_err(|error| mistake_in(path, &error))?;
    game.check_content(&text).map_err(|error| mistake_in(path, &error))?;
    Ok((game, text))
}

fn read_content(path: &Path) -> Result<String, String> {
    // This is one byte more than any encoding of the largest content, so an endless file is refused.
    let limit = 4 * content::LIMIT as u64 + 1;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|error| format!("{} cannot be read ({error}): check its name", path.display()))?;
    content::clean(&bytes).map_err(|error| mistake_in(path, &error))
}

fn mistake_in(path: &Path, error: &content::ContentError) -> String {
    format!("{}, {error}", path.display())
}

/// Reads a password. An empty one is none, as when a script's variable is not set.
pub fn parse_password(text: &str) -> Result<String, &'static str> {
    if !text.is_empty() && typed::appearance(text).is_empty() {
        return Err("it is blank: give a password with a letter in it, or none");
    }
    Ok(text.to_owned())
}

/// Reads a time in seconds, which may have a fraction.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 30 or 0.5")
}

pub fn parse_listen(text: &str) -> Result<SocketAddr, &'static str> {
    text.trim().parse().map_err(|_| "give an IP address and a port, such as 0.0.0.0:7529 or [::1]:0")
}

fn parse_option(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}
