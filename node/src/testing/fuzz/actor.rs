//! A node with one link, which notes its inputs so that they can be given to another.

use crate::testing::{GAMBLE, MemoryStorage, POCKET, seeded_entropy};
use crate::wire::Signer;
use crate::{
    Command, Endpoint, Environment, LinkId, NetworkAction, NetworkEvent, Node, NodeConfig, Notice, Profile,
    Snapshot,
};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, UNIX_EPOCH};
use waxseal_engine::Skill;

/// A node that asks this often to be woken at once is in a busy loop.
const BUSY: usize = 1_000;

#[derive(Clone)]
pub enum Input {
    Command(Box<Command>),
    Linked,
    Frame(Vec<u8>),
    Wait(Duration),
}

/// Which end of the link a node is at. That decides all that it draws.
#[derive(Clone, Copy)]
pub enum End {
    Host,
    Guest,
}

pub struct Actor {
    pub snapshot: Arc<Snapshot>,
    pub signer: Signer,
    pub storage: MemoryStorage,
    pub inputs: Vec<Input>,
    /// The frames that it has sent.
    pub outbox: Vec<Input>,
    end: End,
    node: Node,
    now: Instant,
}

impl End {
    pub fn link(self) -> LinkId {
        LinkId([self as u8; 32])
    }

    fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl Actor {
    pub fn start(end: End, storage: MemoryStorage, now: Instant) -> Result<Self, Notice> {
        let mut entropy = seeded_entropy(end as u64);
        let profile = Profile::open(Arc::new(storage.clone()), Path::new("data"), &mut entropy)?;
        let signer = Signer::new(profile.key.seed);
        let config =
            NodeConfig { games: &[GAMBLE, POCKET], autoplay: Some(Skill::Random), ..NodeConfig::default() };
        let endpoint = Some(Endpoint { link: end.link(), port: Some(1), mdns: false });
        let account = Some(["ann", "bo"][end as usize].to_owned());
        let environment = Environment { entropy, endpoint, addresses: Vec::new(), account, time: UNIX_EPOCH };
        let node = Node::new(config, profile, environment, now)?;
        let (snapshot, inputs, outbox) = Default::default();
        Ok(Self { snapshot, signer, storage, inputs, outbox, end, node, now })
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.take(Input::Command(command.into().into()));
    }

    /// Takes an input, and does all that follows from it.
    pub fn take(&mut self, input: Input) {
        let peer = self.end.other().link();
        self.inputs.push(input.clone());
        match input {
            Input::Command(command) => self.node.handle_command(self.now, *command),
            Input::Linked => {
                let remote = ([192, 0, 2, 1], 1).into();
                self.node.handle_event(self.now, &NetworkEvent::Linked { peer, remote, dialled: true });
            }
            Input::Frame(bytes) => self.node.handle_event(self.now, &NetworkEvent::Frame(peer, bytes)),
            Input::Wait(time) => self.now += time,
        }
        let rests = (0..BUSY).any(|_| {
            self.node.advance(self.now);
            self.node.poll_timeout().is_none_or(|due| due > self.now)
        });
        assert!(rests, "the node is in a busy loop");
        if let Some(snapshot) = self.node.poll_snapshot() {
            self.snapshot = snapshot;
        }
        while let Some(action) = self.node.poll_action() {
            if let NetworkAction::Send(_, frame) = action {
                self.outbox.push(Input::Frame(frame.to_vec()));
            }
        }
    }
}
