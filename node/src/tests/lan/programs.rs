//! Starting, driving and stopping what runs on each computer: a node, or a peer that the test speaks for.

use super::{Computer, Lan, Pc, Program, ROOT};
use crate::testing::{GAMBLE, MemoryStorage, POCKET, seeded_entropy};
use crate::wire::{Frame, Hello};
use crate::*;
use rand::RngExt;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

/// A node that asks this often to be woken at the same instant is in a busy loop.
const BUSY: u32 = 10_000;

impl Lan {
    /// Adds a computer that is switched off.
    pub fn plug_in(&mut self, name: &str) -> Pc {
        let pc = Pc(self.computers.len());
        let name = (!name.is_empty()).then(|| name.to_owned());
        self.computers.push(Computer {
            config: NodeConfig { games: &[POCKET, GAMBLE], name, paced: false, ..NodeConfig::default() },
            storage: MemoryStorage::default(),
            snapshot: Arc::default(),
            address: ([192, 0, 2, 1 + pc.0 as u8], DEFAULT_PORT).into(),
            dials: Vec::new(),
            seed: self.rng.random(),
            link: LinkId(self.rng.random()),
            program: Program::Off,
            wants: Wants { search: Search::Off, ..Wants::default() },
            reached: BTreeMap::new(),
            links: BTreeMap::new(),
            dead_links: Vec::new(),
            wake: (None, 0),
        });
        pc
    }

    /// Adds a second copy of the program, which is switched off, on the data folder of `first`.
    pub fn plug_in_copy(&mut self, first: Pc) -> Pc {
        let pc = self.plug_in("");
        (self[pc].storage, self[pc].config) = (self[first].storage.clone(), self[first].config.clone());
        self[pc].address = (self[first].address.ip(), DEFAULT_PORT + pc.0 as u16).into();
        pc
    }

    /// Adds a computer, and starts Waxseal on it.
    pub fn add(&mut self, name: &str) -> Pc {
        let pc = self.plug_in(name);
        self.boot(pc);
        pc
    }

    pub fn boot(&mut self, pc: Pc) {
        self.try_boot(pc, None).unwrap();
    }

    /// Starts Waxseal, at home or at the game that `resume` names.
    pub fn try_boot(&mut self, pc: Pc, resume: Option<&str>) -> Result<(), Notice> {
        let (mut entropy, storage) = (seeded_entropy(self.rng.random()), Arc::new(self[pc].storage.clone()));
        let profile = match resume {
            Some(wanted) => Profile::open_to_resume(storage, Path::new(ROOT), wanted, &mut entropy)?,
            None => Profile::open(storage, Path::new(ROOT), &mut entropy)?,
        };
        (self[pc].seed, self[pc].link) = (profile.key.seed, LinkId(self.rng.random()));
        let endpoint =
            Some(Endpoint { link: self[pc].link, port: Some(self[pc].address.port()), mdns: self.mdns });
        let time = UNIX_EPOCH + (self.now - self.began);
        let environment =
            Environment { entropy, endpoint, addresses: self[pc].dials.clone(), account: None, time };
        self[pc].program =
            Program::Node(Node::new(self[pc].config.clone(), profile, environment, self.now)?.into());
        self.deliver(pc, NetworkEvent::Listening(vec![self[pc].address]));
        self.advance(pc);
        Ok(())
    }

    /// Adds a peer that the test speaks for. It is linked to `target`, and has said hello.
    pub fn add_scripted(&mut self, target: Pc) -> Pc {
        let pc = self.plug_in("");
        self.script(pc);
        self.greet(pc, target);
        pc
    }

    /// Lets the test speak for a computer that is switched off.
    pub fn script(&mut self, pc: Pc) {
        self[pc].program = Program::Scripted(Vec::new());
    }

    /// Links a scripted peer to `target`, and says hello.
    pub fn greet(&mut self, pc: Pc, target: Pc) {
        self.link(pc, target);
        self.say_hello(pc, target, &Hello::new(Endpoint::default()));
    }

    /// Sends a hello from a scripted peer, with the claim to its key.
    pub fn say_hello(&mut self, from: Pc, to: Pc, hello: &Hello) {
        self.transmit(from, to, hello.encode(Some(self[from].signer().claim(self[from].link, false))));
    }

    /// Sends a frame from a scripted peer.
    pub fn say(&mut self, from: Pc, to: Pc, frame: &Frame) {
        self.transmit(from, to, frame.encode(&[]));
    }

    /// Takes the frames that a scripted peer has received, each with its sender.
    pub fn take_frames(&mut self, pc: Pc) -> Vec<(LinkId, Vec<u8>)> {
        let Program::Scripted(frames) = &mut self[pc].program else { panic!("{pc:?} is not scripted") };
        std::mem::take(frames)
    }

    pub fn send(&mut self, pc: Pc, command: Command) {
        self.send_all(pc, [command]);
    }

    /// Gives a node several commands in one batch.
    pub fn send_all(&mut self, pc: Pc, commands: impl IntoIterator<Item = Command>) {
        let now = self.now;
        let Program::Node(node) = &mut self[pc].program else { panic!("{pc:?} is not running") };
        for command in commands {
            node.handle_command(now, command);
        }
        self.advance(pc);
    }

    /// Closes Waxseal in good order.
    pub fn quit(&mut self, pc: Pc) {
        let now = self.now;
        if let Program::Node(node) = &mut self[pc].program {
            node.shut_down(now);
        }
        self.run_actions(pc);
        self.kill(pc);
    }

    /// Kills the process. Its system closes the links.
    pub fn kill(&mut self, pc: Pc) {
        for peer in self.all() {
            self.enqueue(pc, peer, None);
        }
        self.switch_off(pc);
    }

    /// Cuts the power. The links go silent, and any part of what was not synced is lost.
    pub fn cut_power(&mut self, pc: Pc) {
        self.switch_off(pc);
        self[pc].storage.clone().cut_power(|unsynced| self.rng.random_range(0..=unsynced));
    }

    fn switch_off(&mut self, pc: Pc) {
        let computer = &mut self[pc];
        (computer.program, computer.wants, computer.snapshot) =
            (Program::Off, Wants { search: Search::Off, ..Wants::default() }, Arc::default());
        computer.wake = (None, 0);
        computer.links.clear();
        computer.dead_links.clear();
        computer.reached.clear();
    }

    /// Gives a node an event, which it acts on when it next advances.
    pub fn deliver(&mut self, pc: Pc, event: NetworkEvent) {
        let now = self.now;
        match (&mut self[pc].program, event) {
            (Program::Node(node), event) => node.handle_event(now, &event),
            (Program::Scripted(frames), NetworkEvent::Frame(from, bytes)) => frames.push((from, bytes)),
            _ => {}
        }
    }

    /// Does what the real driver does after a batch of inputs.
    pub(super) fn advance(&mut self, pc: Pc) {
        let (now, computer) = (self.now, &mut self.computers[pc.0]);
        let Program::Node(node) = &mut computer.program else { return };
        node.advance(now);
        if let Some(snapshot) = node.poll_snapshot() {
            computer.snapshot = snapshot;
        }
        computer.wake = (node.poll_timeout(), computer.wake.1 + 1);
        assert!(computer.wake.1 < BUSY, "{pc:?} is in a busy loop at {:#?}", computer.snapshot);
        self.run_actions(pc);
    }

    fn run_actions(&mut self, pc: Pc) {
        while let Program::Node(node) = &mut self[pc].program
            && let Some(action) = node.poll_action()
        {
            match action {
                NetworkAction::Send(key, frame) => {
                    if let Some((&peer, _)) = self[pc].links.iter().find(|(_, link)| link.peer == key) {
                        self.transmit(pc, peer, frame);
                    }
                }
                NetworkAction::Want(wants) => {
                    self[pc].reached.retain(|address, _| wants.addresses.contains_key(address));
                    self[pc].wants = wants;
                }
                NetworkAction::Resolve(address) => {
                    let found = if let Address::Ip(ip) = address { vec![ip] } else { Vec::new() };
                    self.deliver(pc, NetworkEvent::Resolved(address, found));
                    self[pc].wake.0 = Some(self.now);
                }
            }
        }
    }
}
