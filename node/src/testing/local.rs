//! A node with no network, for the tests of a screen.

use super::{MemoryStorage, seeded_entropy};
use crate::api::{Action, Command, Environment, NodeConfig, NodeHandle, Notice, Snapshot};
use crate::node::Node;
use crate::store::Profile;
use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;
use std::time::{Instant, UNIX_EPOCH};
use waxseal_engine::Skill;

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

    /// The command that answers for the first of its people who is asked, as a bot would.
    pub fn bot_decision(&self, skill: Skill, seed: u8) -> Option<Command> {
        self.snapshot().people().find_map(|person| {
            let table = person.table()?;
            let (seat, step, play) = (table.seat?, table.prompt?, &*table.play);
            let mut seed = [seed; 32];
            seed[..4].copy_from_slice(&step.0.to_le_bytes());
            let picks = play.agent(seat, skill, seed).decide(play);
            Some(Command::Act(person.id, Action::Decide { step, picks }))
        })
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
