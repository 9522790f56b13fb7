//! Real nodes at one table, with the time of all that each has shown.

use crate::Outcome;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, RwLock};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use waxseal_engine::{Listing, Skill};
use waxseal_net::{
    Chair, Command, Config, Hosting, Joining, NetworkConfig, Node, Place, Snapshot, Table, Target,
};

const HANG: Duration = Duration::from_secs(60);
/// Looking seldom leaves the cores to the nodes. The times are taken on the nodes' own threads.
const GLANCE: Duration = Duration::from_millis(10);

/// A folder beside the benchmark, since the system's temporary one may be in memory, where a sync is free.
pub fn folder_on_disk() -> Outcome<TempDir> {
    Ok(tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?)
}

type Shown = Vec<(Instant, Arc<Snapshot>)>;

pub struct Player {
    node: Arc<RwLock<Option<Node>>>,
    shown: Arc<Mutex<Shown>>,
    _folder: TempDir,
}

impl Player {
    pub fn start(name: String, network: NetworkConfig, autoplay: Option<Skill>) -> Outcome<Self> {
        let player = Self { node: Arc::default(), shown: Arc::default(), _folder: folder_on_disk()? };
        let mut config = Config::new(Some(player._folder.path().to_owned()), Some(network));
        (config.name, config.paced, config.autoplay) = (Some(name), false, autoplay);
        let (node, shown) = (player.node.clone(), player.shown.clone());
        let wake = move || {
            let snapshot = node.read().unwrap().as_ref().map(Node::snapshot);
            shown.lock().unwrap().extend(snapshot.map(|snapshot| (Instant::now(), snapshot)));
        };
        let node = Node::start(config, wake)?;
        *player.node.write().unwrap() = Some(node);
        Ok(player)
    }

    fn with_node<T>(&self, act: impl FnOnce(&Node) -> T) -> T {
        act(self.node.read().unwrap().as_ref().expect("it runs until it is dropped"))
    }

    pub fn send(&self, command: Command) {
        self.with_node(|node| node.send(command));
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.with_node(Node::snapshot)
    }

    /// When it first showed such a thing, since it last forgot.
    pub fn first_showed(&self, holds: impl Fn(&Snapshot) -> bool) -> Option<Instant> {
        self.shown.lock().unwrap().iter().find(|(_, snapshot)| holds(snapshot)).map(|(when, _)| *when)
    }

    pub fn forget(&self) {
        self.shown.lock().unwrap().clear();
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
    while began.elapsed() < HANG {
        std::thread::sleep(GLANCE);
        if let Some(found) = found() {
            return Ok(found);
        }
    }
    Err(format!("gave up waiting for {what}").into())
}

pub fn table(snapshot: &Snapshot) -> Option<&Table> {
    if let Place::Table(table) = &snapshot.place { Some(table) } else { None }
}

/// As many players as a game seats.
pub fn players(
    game: Listing,
    network: fn() -> NetworkConfig,
    autoplay: Option<Skill>,
) -> Outcome<Vec<Player>> {
    (0..*game.info().seats.end()).map(|at| Player::start(format!("Seat {at}"), network(), autoplay)).collect()
}

/// Brings all to the lobby of the first, who is at `address`, and waits until it can start.
pub fn gather(players: &[Player], game: Listing, address: SocketAddr) -> Outcome<()> {
    let is_full = |player: &Player, ready: bool| match &player.snapshot().place {
        Place::Lobby(lobby) => {
            lobby.chairs.iter().all(|chair| matches!(chair, Chair::Person { .. }))
                && (lobby.can_start || !ready)
        }
        _ => false,
    };
    let (host, guests) = (&players[0], &players[1..]);
    host.send(Command::Host(Hosting::new(game, players.len())));
    guests
        .iter()
        .for_each(|guest| guest.send(Command::Join(Joining::new(Target::Address(address.to_string())))));
    wait_for("a full lobby", || players.iter().all(|player| is_full(player, false)).then_some(()))?;
    guests.iter().for_each(|guest| guest.send(Command::Ready(true)));
    wait_for("all to be ready", || is_full(host, true).then_some(()))
}
