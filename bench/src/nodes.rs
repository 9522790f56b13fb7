//! Runs real nodes at one table, and records when each publishes a snapshot.

use crate::Outcome;
use crate::relay::Network;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, RwLock};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use waxseal_engine::{Listing, Skill};
use waxseal_net::{Config, NetworkConfig, Runtime};
use waxseal_node::{
    Action, Command, Hosting, Joining, LobbySeat, Location, NodeHandle, Snapshot, TableView, Target,
};

const TIMEOUT: Duration = Duration::from_secs(60);
/// Polling seldom leaves the cores to the nodes. The times are taken on the nodes' own threads.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A folder beside the benchmark, since the system's temporary one may be in memory, where a sync is free.
pub fn folder_on_disk() -> Outcome<TempDir> {
    Ok(tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?)
}

type History = Vec<(Instant, Arc<Snapshot>)>;

pub struct Player {
    node: Arc<RwLock<Option<Runtime>>>,
    history: Arc<Mutex<History>>,
    _folder: TempDir,
}

impl Player {
    pub fn start(name: String, network: NetworkConfig, autoplay: Option<Skill>) -> Outcome<Self> {
        let player = Self { node: Arc::default(), history: Arc::default(), _folder: folder_on_disk()? };
        let mut config = Config::new(Some(player._folder.path().to_owned()), Some(network));
        (config.node.name, config.node.paced, config.node.autoplay) = (Some(name), false, autoplay);
        let (node, history) = (player.node.clone(), player.history.clone());
        let wake = move || {
            let snapshot = node.read().unwrap().as_ref().map(Runtime::snapshot);
            if let Some(snapshot) = snapshot {
                history.lock().unwrap().push((Instant::now(), snapshot));
            }
        };
        let node = Runtime::start(config, wake)?;
        *player.node.write().unwrap() = Some(node);
        Ok(player)
    }

    fn with_node<T>(&self, act: impl FnOnce(&Runtime) -> T) -> T {
        act(self.node.read().unwrap().as_ref().expect("it runs until it is dropped"))
    }

    pub fn send(&self, command: Command) {
        self.with_node(|node| node.send(command));
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.with_node(Runtime::snapshot)
    }

    /// Returns the first snapshot in the history for which `holds` is true, with its time.
    pub fn first_shown(&self, holds: impl Fn(&Snapshot) -> bool) -> Option<(Instant, Arc<Snapshot>)> {
        self.history.lock().unwrap().iter().find(|(_, snapshot)| holds(snapshot)).cloned()
    }

    pub fn clear_history(&self) {
        self.history.lock().unwrap().clear();
    }

    pub fn address(&self) -> Outcome<SocketAddr> {
        wait_for("an address", || self.snapshot().network.addresses.first().copied())
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // The node's thread takes the lock too, so it must be free when that thread is joined.
        let node = self.node.write().unwrap().take();
        drop(node);
    }
}

pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> Outcome<T> {
    let began = Instant::now();
    while began.elapsed() < TIMEOUT {
        std::thread::sleep(POLL_INTERVAL);
        if let Some(found) = found() {
            return Ok(found);
        }
    }
    Err(format!("gave up waiting for {what}").into())
}

pub fn table(snapshot: &Snapshot) -> Option<&TableView> {
    if let Location::Table(table) = &snapshot.owner.location { Some(table) } else { None }
}

/// Starts as many players as the game seats, and gathers them in the first one's lobby.
pub fn full_lobby(game: Listing, network: Network, autoplay: Option<Skill>) -> Outcome<Vec<Player>> {
    let (mut players, mut addresses) = (Vec::new(), Vec::new());
    for at in 0..*game.info().seats.end() {
        let config = NetworkConfig::new(Some(network.next_address()), false);
        let player = Player::start(format!("Seat {at}"), config, autoplay)?;
        addresses.push(network.way_to(player.address()?)?);
        players.push(player);
    }
    gather(&players, game, addresses[0])?;
    Ok(players)
}

/// Has the first player host at `address` and the others join, and waits until the game can start.
fn gather(players: &[Player], game: Listing, address: SocketAddr) -> Outcome<()> {
    let is_full = |player: &Player, ready: bool| match &player.snapshot().owner.location {
        Location::Lobby(lobby) => {
            lobby.seats.iter().all(|seat| matches!(seat, LobbySeat::Person { .. }))
                && (lobby.can_start || !ready)
        }
        _ => false,
    };
    let (host, guests) = (&players[0], &players[1..]);
    host.send(Command::Host(Hosting::new(game, players.len())));
    for guest in guests {
        guest.send(Command::Join(Joining::new(Target::Address(address.to_string()))));
    }
    wait_for("a full lobby", || players.iter().all(|player| is_full(player, false)).then_some(()))?;
    for guest in guests {
        guest.send(Action::Ready(true).into());
    }
    wait_for("all to be ready", || is_full(host, true).then_some(()))
}
