//! Makes records that `demo` cannot, with named players who may leave.

use std::time::Duration;
use waxseal_engine::{Skill, games};
use waxseal_protocol::{Identity, Machine, MachineId, Motion, Name, Phase, Player, Status, Terms, Title};

/// A table in memory, with a machine for each seat.
pub struct MemoryTable {
    machines: Vec<Machine>,
    identities: Vec<Identity>,
    now: Duration,
}

impl MemoryTable {
    pub fn new(game: &str, names: &[&str], amend: impl FnOnce(&mut Terms)) -> Self {
        let info = games::find(game).unwrap().info();
        let identities: Vec<_> = (0..).zip(names).map(|(at, _)| Identity::from_seed([at; 32])).collect();
        let player = |(at, name): (u8, &&str)| Player::new(Name::new(name).unwrap(), MachineId(at), None);
        let machines = identities.iter().map(|identity| identity.member([7; 32])).collect();
        let mut terms =
            Terms::new(info, Title::new("Friday").unwrap(), machines, (0..).zip(names).map(player).collect());
        amend(&mut terms);
        let start = |identity: &Identity| {
            let mut machine =
                Machine::start(games::all(), terms.clone(), identity, identity.key().0).unwrap();
            for peer in &identities {
                machine.handle_link(peer.key(), true);
            }
            machine
        };
        Self { machines: identities.iter().map(start).collect(), identities, now: Duration::ZERO }
    }

    pub fn fingerprint(&self, machine: usize) -> String {
        self.identities[machine].key().fingerprint()
    }

    pub fn propose(&mut self, machine: usize, motion: Motion) {
        self.machines[machine].propose(motion).unwrap();
    }

    /// Plays until `reached` holds on every machine, and gives the first one's record.
    pub fn play_until(&mut self, reached: impl Fn(Status) -> bool) -> Vec<u8> {
        while !self.machines.iter().all(|machine| reached(machine.status())) {
            assert!(self.now < Duration::from_secs(600), "the table is stuck");
            let sent: usize = (0..self.machines.len()).map(|at| self.take_turn(at)).sum();
            if sent == 0 {
                self.now += Duration::from_secs(1);
            }
        }
        self.machines[0].record()
    }

    pub fn finish(&mut self) -> Vec<u8> {
        self.play_until(|status| status.phase == Phase::Finished)
    }

    /// Lets one machine act, and returns how many packets it sent.
    fn take_turn(&mut self, at: usize) -> usize {
        let machine = &mut self.machines[at];
        machine.handle_time(self.now);
        machine.vote(true);
        for prompt in machine.prompts() {
            let picks = machine.bot_picks(prompt.seat, Skill::Easy);
            machine.decide(&prompt, &picks).unwrap();
        }
        let packets = machine.flush(&mut Vec::new()).unwrap();
        for packet in &packets {
            let to = self.identities.iter().position(|identity| identity.key() == packet.to).unwrap();
            self.machines[to].handle_packet(self.identities[at].key(), &packet.bytes);
        }
        packets.len()
    }
}
