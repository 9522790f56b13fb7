use super::*;
use crate::testing::{End, Failure, Phone};
use std::net::TcpStream;

/// Only a hang takes this long.
const TIMEOUT: Duration = Duration::from_secs(180);

/// A node that does nothing but remember the server.
#[derive(Default)]
struct Stub(Mutex<Snapshot>);

impl NodeHandle for Stub {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.0.lock().unwrap().clone().into()
    }

    fn send(&self, command: Command) {
        if let Command::Lend(Lend::Remember(state)) = command {
            self.0.lock().unwrap().lending.server = state;
        }
    }
}

struct Running {
    node: Arc<Stub>,
    server: Server,
    changes: mpsc::Receiver<()>,
}

impl Running {
    fn new() -> Self {
        let (node, (wake, changes)) = (Arc::new(Stub::default()), mpsc::channel());
        let config = Config { listen: Listen::Socket(([127, 0, 0, 1], 0).into()), reachable: |bound| bound };
        Self {
            server: Server::start(node.clone(), config, move || _ = wake.send(())).unwrap(),
            node,
            changes,
        }
    }

    /// Waits for the status to change, and returns the link for a seat and whether a browser has come.
    fn next(&self) -> (String, bool) {
        self.changes.recv_timeout(TIMEOUT).unwrap();
        let PhonesStatus::Open { join, reached, .. } = self.server.status() else { panic!("it is not open") };
        (join, reached)
    }
}

#[test]
fn it_listens_from_when_it_is_opened_until_it_is_dropped_and_a_renewal_shuts_the_old_link() {
    let running = Running::new();
    running.server.renew();
    assert_eq!(running.server.status(), PhonesStatus::Closed);
    running.server.open();
    let (first, false) = running.next() else { panic!("nobody has come") };
    Phone::new(&first).connect().unwrap();
    assert_eq!(running.next(), (first.clone(), true));

    running.server.renew();
    let (second, _) = running.next();
    assert_eq!(Phone::new(&first).connect(), Err(Failure::Ended(End::Refused)));
    Phone::new(&second).connect().unwrap();
    drop(running);
    assert!(TcpStream::connect(second.split('/').nth(2).unwrap()).is_err());
}

#[test]
fn a_game_that_is_resumed_brings_back_its_latest_link_in_place_of_another() {
    let crashed = Running::new();
    crashed.server.open();
    crashed.next();
    crashed.server.renew();
    let ((link, _), stored) = (crashed.next(), crashed.node.snapshot().lending.server.clone());
    let running = Running::new();
    running.server.open();
    assert_ne!(running.next().0, link);

    drop(crashed);
    running.node.send(Command::Lend(Lend::Remember(stored)));
    running.server.waker()();
    assert_eq!(running.next().0, link);
    Phone::new(&link).connect().unwrap();
}
