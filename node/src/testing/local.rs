//! A node with no network, for the tests of a screen.

use super::{MemoryStorage, seeded_entropy};
use crate::api::{Command, Environment, NodeConfig, NodeHandle, Notice, Snapshot};
use crate::node::Node;
use crate::store::Profile;
use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;
use std::time::{Instant, UNIX_EPOCH};

/// A node that runs on its caller's thread, and whose clock stands still. Its bots do not pause.
pub struct LocalNode {
    node: RefCell<Node>,
    snapshot: RefCell<Arc<Snapshot>>,
    now: Instant,
}

impl LocalNode {
    /// Starts a node whose data folder is `root` in `storage`.
    pub fn start(storage: MemoryStorage, root: &Path, now: Instant) -> Result<Self, Notice> {
        let mut entropy = seeded_entropy(1);
        let profile = Profile::open(Arc::new(storage), root, &mut entropy)?;
        let environment =
            Environment { entropy, endpoint: None, addresses: Vec::new(), account: None, time: UNIX_EPOCH };
        let node =
            Node::new(NodeConfig { paced: false, ..NodeConfig::default() }, profile, environment, now)?;
        Ok(Self { node: node.into(), snapshot: RefCell::default(), now })
    }
}

impl NodeHandle for LocalNode {
    fn snapshot(&self) -> Arc<Snapshot> {
        if let Some(snapshot) = self.node.borrow_mut().poll_snapshot() {
            self.snapshot.replace(snapshot);
        }
        self.snapshot.borrow().clone()
    }

    /// Runs the command, and all that follows from it.
    fn send(&self, command: Command) {
        let mut node = self.node.borrow_mut();
        node.handle_command(self.now, command);
        node.advance(self.now);
        while node.poll_timeout().is_some_and(|due| due <= self.now) {
            node.advance(self.now);
        }
    }
}
