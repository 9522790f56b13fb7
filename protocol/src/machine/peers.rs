//! Who can be heard, and sending each peer what it lacks.
//!
//! A machine sends its own messages to all at once. Besides, it says every second where it stands, and
//! any peer answers with what is missing. So nothing needs to be acknowledged, and one broken link
//! stops nothing.

use super::Machine;
use crate::message::{Kind, Message, Place};
use crate::packet::{Frame, Pulse, Serial, Standing};
use crate::{MachineId, MachineKey, Packet};
use std::collections::BTreeMap;
use std::time::Duration;

const BEAT: Duration = Duration::from_secs(1);
/// After this long with no packet from a machine, the others are asked to pass on its messages.
const UNHEARD: Duration = Duration::from_millis(2500);
/// After this long with no sign of a machine, by any way, it is away.
const AWAY: Duration = Duration::from_secs(4);
/// A peer is sent the same stretch of the game no more often than this.
const REPEAT: Duration = Duration::from_millis(400);
/// A packet is closed once it has this many bytes. The largest message still fits after that.
const BATCH: usize = 512 << 10;
/// What a message takes besides its body, at most.
const ENVELOPE: usize = 128;
const SPECTATORS: usize = 64;

pub(super) struct Peers {
    links: BTreeMap<MachineKey, Peer>,
    /// By machine.
    signs: Vec<Signs>,
    serial: Serial,
    /// This machine's last pulse, and when it went out.
    beat: Option<(Pulse, Duration)>,
    resumed: bool,
}

/// A peer that packets can be sent to.
#[derive(Default)]
struct Peer {
    machine: Option<MachineId>,
    /// The machines that it hears directly, once it has said.
    hears: Option<Vec<MachineId>>,
    outbox: Vec<Message>,
    has_more: bool,
    is_owed_standing: bool,
    /// How far it was last sent the game, and when.
    served: Option<(u32, Duration)>,
}

/// What is known of whether a machine is there.
#[derive(Default)]
struct Signs {
    direct: Duration,
    any: Duration,
    pulse: Option<(Pulse, Message)>,
}

impl Peers {
    pub fn new(machines: usize) -> Self {
        let signs = std::iter::repeat_with(Signs::default).take(machines).collect();
        Self { links: BTreeMap::new(), signs, serial: Serial::default(), beat: None, resumed: false }
    }

    /// The game has been resumed for the `run`th time.
    pub fn resumed(&mut self, run: u32) {
        self.serial = Serial(run, 0);
        self.resumed = self.signs.len() > 1;
    }

    pub fn next_serial(&mut self) -> Serial {
        self.serial.1 += 1;
        self.serial
    }

    pub fn hear(&mut self, machine: MachineId, now: Duration) {
        let signs = &mut self.signs[machine.index()];
        (signs.direct, signs.any) = (now, now);
    }

    pub fn has_links(&self) -> bool {
        !self.links.is_empty()
    }

    pub fn send_to_all(&mut self, message: &Message) {
        self.links.values_mut().for_each(|peer| peer.outbox.push(message.clone()));
    }

    pub fn pass_on(&mut self, message: &Message, from: MachineId) {
        let by = message.header.by;
        for peer in
            self.links.values_mut().filter(|peer| peer.machine != Some(by) && peer.machine != Some(from))
        {
            if peer.hears.as_ref().is_some_and(|hears| !hears.contains(&by)) {
                peer.outbox.push(message.clone());
            }
        }
    }

    pub fn ask_again(&mut self, peer: MachineKey) {
        self.links.entry(peer).and_modify(|peer| peer.is_owed_standing = true);
    }

    pub fn pulse(&self, machine: MachineId) -> Option<&Pulse> {
        self.signs[machine.index()].pulse.as_ref().map(|(pulse, _)| pulse)
    }

    /// The machines that have said no to a call.
    pub fn refusers(&self, by: MachineId, call: Serial) -> impl Iterator<Item = MachineId> {
        let machines = (0..self.signs.len() as u8).map(MachineId);
        machines.filter(move |&machine| {
            self.pulse(machine).is_some_and(|pulse| pulse.refuses.contains(&(by, call)))
        })
    }
}

fn short_id(machine: &Machine, message: &Message) -> u64 {
    message.id(machine.table.id).number() as u64
}

impl Machine {
    pub(super) fn link(&mut self, key: MachineKey, up: bool) {
        let machine = self.table.terms.machine_with(key);
        let spectators = self.peers.links.values().filter(|peer| peer.machine.is_none()).count();
        if !up {
            self.peers.links.remove(&key);
        } else if machine.map_or(spectators < SPECTATORS, |machine| Some(machine) != self.id()) {
            self.peers.links.insert(key, Peer { machine, is_owed_standing: true, ..Peer::default() });
            machine.into_iter().for_each(|machine| self.peers.hear(machine, self.now));
        }
    }

    /// For how long there has been no sign of a machine, if that is long enough to count.
    pub(super) fn away_for(&self, machine: MachineId) -> Option<Duration> {
        let silence = self.now - self.peers.signs.get(machine.index())?.any;
        Some(silence).filter(|&silence| silence >= AWAY && Some(machine) != self.id())
    }

    /// A resumed machine signs nothing until it is as far on as some peer says that it is.
    pub(super) fn has_caught_up(&self) -> bool {
        let pulses = self.table.terms.machine_ids().filter(|&machine| Some(machine) != self.id());
        let mut places = pulses
            .filter_map(|machine| Some(self.peers.signs[machine.index()].pulse.as_ref()?.1.header.place));
        // Alone, it can still call for a stop; what it signs then is safe, since its journal is whole.
        !self.peers.resumed
            || self.has_evidence()
            || self.now >= AWAY
            || places.any(|place| place.step <= self.place().step)
    }

    /// The messages in hand that are in no link.
    fn loose(&self) -> impl Iterator<Item = &Message> {
        let votes = self.votes.at(self.place()).flat_map(|ballot| ballot.messages());
        votes.chain(self.pending.values().map(|taken| &taken.message)).chain(self.ending.messages())
    }

    /// Takes a peer's word on where it stands, and sends what it lacks.
    pub(super) fn answer(&mut self, from: MachineKey, Standing { trail, holds, hears, pulses }: Standing) {
        if self.table.terms.machine_with(from).is_some() {
            pulses.into_iter().take(self.peers.signs.len()).for_each(|pulse| self.take_pulse(pulse));
        }
        let (Some(&theirs), Some(peer)) = (trail.first(), self.peers.links.get_mut(&from)) else { return };
        peer.hears = Some(hears.into_iter().take(self.peers.signs.len()).collect());
        let shared =
            trail.iter().find(|&&place| self.history.seating(place).is_some()).map_or(0, |place| place.step);
        let is_repeat = peer.served.is_some_and(|(step, when)| shared < step && self.now < when + REPEAT);
        if is_repeat || self.me.is_none() {
            return;
        }

        let holds: std::collections::BTreeSet<u64> = holds.into_iter().collect();
        let has_parted =
            trail.iter().any(|place| self.history.place(place.step).is_some_and(|own| own != *place));
        let (mut lacking, reached) = if theirs.step <= self.place().step || has_parted {
            self.stretch(shared)
        } else {
            (self.ending.messages().cloned().collect(), u32::MAX)
        };
        // Wherever it stands, it may owe an answer to a yes that holds this machine.
        lacking.extend(self.live_yeses(self.anchor()).flat_map(|(ballot, _)| ballot.messages()).cloned());
        lacking.retain(|message| !holds.contains(&short_id(self, message)));
        let has_more = reached <= self.place().step;
        if let Some(peer) = self.peers.links.get_mut(&from) {
            peer.outbox.extend(lacking);
            (peer.has_more, peer.served) = (has_more, Some((reached, self.now)));
        }
    }

    /// The game from a step on, as far as fills a packet, and the first step that is left out.
    fn stretch(&self, from: u32) -> (Vec<Message>, u32) {
        let votes = self.history.place(from).filter(|&place| place != self.place()).into_iter();
        let mut messages: Vec<Message> = votes
            .flat_map(|place| self.votes.at(place))
            .flat_map(|ballot| ballot.messages())
            .cloned()
            .collect();
        let mut size = 0;
        for (step, link) in (from..).zip(self.history.since(from)) {
            if size >= BATCH {
                return (messages, step);
            }
            size += link.iter().map(|message| message.body.len() + ENVELOPE).sum::<usize>();
            messages.extend(link);
        }
        messages.extend(self.loose().cloned());
        (messages, u32::MAX)
    }

    fn take_pulse(&mut self, message: Message) {
        let by = message.header.by;
        let (Some(signs), Some(pulse)) = (self.peers.signs.get(by.index()), message.read::<Pulse>()) else {
            return;
        };
        let is_new = signs.pulse.as_ref().is_none_or(|(last, _)| last.serial < pulse.serial);
        if is_new
            && Some(by) != self.id()
            && message.header.kind == Kind::Pulse
            && message.is_signed(&self.table)
        {
            self.calls.note(by, pulse.call, self.now);
            let signs = &mut self.peers.signs[by.index()];
            (signs.any, signs.pulse) = (self.now, Some((pulse, message)));
        }
    }

    /// Makes a new pulse if one is due, or if what it says has changed.
    fn beat(&mut self) {
        let call = self.id().and_then(|me| self.calls.of(me));
        let (refuses, done) = (self.calls.refusals(), self.is_complete());
        let is_fresh = |(last, when): &(Pulse, Duration)| {
            self.now < *when + BEAT && (last.call, &last.refuses, last.done) == (call, &refuses, done)
        };
        if self.peers.beat.as_ref().is_some_and(is_fresh) {
            return;
        }
        let pulse = Pulse { serial: self.peers.next_serial(), call, refuses, done };
        if let Some(message) = self.sign(Kind::Pulse, self.place(), None, &pulse) {
            let me = message.header.by;
            self.peers.signs[me.index()].pulse = Some((pulse.clone(), message));
        }
        self.peers.beat = Some((pulse, self.now));
        self.peers.links.values_mut().for_each(|peer| peer.is_owed_standing = true);
    }

    fn standing(&self) -> Standing {
        let step = self.anchor().step;
        let distances = (0..8).chain((3..u32::BITS).map(|power| 1 << power));
        let trail: Vec<Place> =
            distances.filter_map(|back| self.history.place(step.checked_sub(back)?)).collect();
        let linked = self.peers.links.values().filter_map(|peer| peer.machine);
        Standing {
            trail,
            holds: self.loose().map(|message| short_id(self, message)).collect(),
            hears: linked
                .filter(|machine| self.now < self.peers.signs[machine.index()].direct + UNHEARD)
                .collect(),
            pulses: self
                .peers
                .signs
                .iter()
                .filter_map(|signs| Some(signs.pulse.as_ref()?.1.clone()))
                .collect(),
        }
    }

    /// Empties every outbox.
    pub(super) fn packets(&mut self) -> Vec<Packet> {
        self.peers.resumed &= !self.has_caught_up();
        self.beat();
        let is_owed = self.peers.links.values().any(|peer| peer.is_owed_standing);
        let standing = is_owed.then(|| Frame::Standing(self.standing()));
        let mut packets = Vec::new();
        for (&key, peer) in &mut self.peers.links {
            let (mut messages, mut size) = (Vec::new(), 0);
            let mut outbox = std::mem::take(&mut peer.outbox).into_iter().peekable();
            while let Some(message) = outbox.next() {
                size += message.body.len() + ENVELOPE;
                messages.push(message);
                if size >= BATCH || outbox.peek().is_none() {
                    let frame =
                        Frame::Messages { messages: std::mem::take(&mut messages), more: peer.has_more };
                    packets.push(frame.to(key, self.table.id));
                    size = 0;
                }
            }
            peer.has_more = false;
            if std::mem::take(&mut peer.is_owed_standing) {
                packets.extend(standing.iter().map(|standing| standing.to(key, self.table.id)));
            }
        }
        packets
    }
}
