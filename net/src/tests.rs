//! Whole nodes on loopback, driven as the window drives them.

mod evening;
mod lobby;
mod spectators;

use crate::testing::POCKET;
use crate::*;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use waxseal_engine::Skill;

const HANG: Duration = Duration::from_secs(60);

struct Friend {
    node: Node,
    wakes: mpsc::Receiver<()>,
    folder: TempDir,
}

impl Friend {
    fn new(name: &str) -> Self {
        Self::in_folder(name, TempDir::new().unwrap(), Some(NetworkConfig::loopback()))
    }

    fn in_folder(name: &str, folder: TempDir, network: Option<NetworkConfig>) -> Self {
        let config = Config {
            games: &[POCKET],
            name: Some(name.to_owned()).filter(|name| !name.is_empty()),
            paced: false,
            ..Config::new(Some(folder.path().to_owned()), network)
        };
        let (wake, wakes) = mpsc::channel();
        let node = Node::start(config, move || wake.send(()).unwrap_or_default()).unwrap();
        Self { node, wakes, folder }
    }

    /// Stops the node, and returns its data folder.
    fn quit(self) -> TempDir {
        self.folder
    }

    #[track_caller]
    fn until<T>(&self, found: impl Fn(&Snapshot) -> Option<T>) -> T {
        loop {
            let snapshot = self.node.snapshot();
            if let Some(found) = found(&snapshot) {
                return found;
            }
            assert!(self.wakes.recv_timeout(HANG).is_ok(), "it hangs at {snapshot:#?}");
        }
    }

    #[track_caller]
    fn sees(&self, holds: impl Fn(&Snapshot) -> bool) {
        self.until(|snapshot| holds(snapshot).then_some(()));
    }

    #[track_caller]
    fn lobby(&self, holds: impl Fn(&Lobby) -> bool) -> Lobby {
        self.until(|snapshot| match &snapshot.place {
            Place::Lobby(lobby) if holds(lobby) => Some((**lobby).clone()),
            _ => None,
        })
    }

    #[track_caller]
    fn table(&self, holds: impl Fn(&Table) -> bool) -> Table {
        self.until(|snapshot| match &snapshot.place {
            Place::Table(table) if holds(table) => Some((**table).clone()),
            _ => None,
        })
    }

    /// The next notice, which is dismissed.
    #[track_caller]
    fn trouble(&self) -> Trouble {
        let notice = self.until(|snapshot| snapshot.notices.first().cloned());
        self.node.send(Command::Dismiss(notice.id));
        self.sees(|snapshot| !snapshot.notices.contains(&notice));
        notice.trouble
    }

    fn address(&self) -> std::net::SocketAddr {
        self.until(|snapshot| snapshot.network.addresses.first().copied())
    }

    fn joining(&self) -> Joining {
        Joining { patience: HANG, ..Joining::new(Target::Address(self.address().to_string())) }
    }

    fn host(&self, hosting: Hosting) {
        self.node.send(Command::Host(hosting));
        self.lobby(Lobby::hosting);
    }

    fn join(&self, host: &Friend) -> Lobby {
        self.node.send(Command::Join(host.joining()));
        self.lobby(|_| true)
    }
}

/// Gets everybody in the first one's lobby ready, and starts its game.
fn start(friends: &[&Friend]) {
    let people =
        |lobby: &Lobby| lobby.chairs.iter().filter(|chair| matches!(chair, Chair::Person { .. })).count();
    for guest in &friends[1..] {
        guest.lobby(|lobby| people(lobby) == friends.len());
        guest.node.send(Command::Ready(true));
    }
    friends[0].lobby(|lobby| lobby.can_start && people(lobby) == friends.len());
    friends[0].node.send(Command::Start);
    friends.iter().for_each(|friend| drop(friend.table(|table| table.phase != Phase::SettingUp)));
}

/// Seats them at a new table of the first one's, and starts its game.
fn sit_down(friends: &[&Friend]) {
    friends[0].host(Hosting::new(POCKET, friends.len()));
    friends[1..].iter().for_each(|guest| drop(guest.join(friends[0])));
    start(friends);
}

/// Makes everybody's decisions until `enough` holds for all their tables.
fn play_until(friends: &[&Friend], enough: impl Fn(&Table) -> bool) -> Vec<Table> {
    let (began, mut decided) = (Instant::now(), vec![None; friends.len()]);
    loop {
        let tables: Vec<_> = friends.iter().map(|friend| friend.table(|_| true)).collect();
        if tables.iter().all(&enough) {
            return tables;
        }
        assert!(began.elapsed() < HANG, "it hangs at {tables:#?}");
        for ((friend, table), decided) in friends.iter().zip(&tables).zip(&mut decided) {
            if let Some((seat, step)) = table.seat.zip(table.prompt).filter(|_| table.prompt != *decided) {
                let picks = table.play.agent(seat, Skill::Random, crate::entropy()).decide(&*table.play);
                friend.node.send(Command::Decide { step, picks });
                *decided = Some(step);
            }
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Plays to the end, where all have one record.
fn play_out(friends: &[&Friend]) -> Finish {
    let tables = play_until(friends, |table| table.finish.is_some());
    let finishes: Vec<_> = tables.into_iter().filter_map(|table| table.finish).collect();
    assert!(finishes.iter().all(|finish| *finish.record == *finishes[0].record), "the records differ");
    finishes[0].clone()
}
