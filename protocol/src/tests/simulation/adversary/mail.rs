//! The packets of one flush, decoded so that a liar can change them.

use super::{Outgoing, Trick};
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::{Heartbeat, Payload, SyncStatus};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{Identity, Machine, MachineId, Packet};
use serde::Serialize;

pub struct Mail<'a> {
    pub puppet: &'a Machine,
    pub me: MachineId,
    /// Whether anything has been changed, dropped or added.
    pub is_tampered: bool,
    identity: &'a Identity,
    letters: Vec<Letter>,
}

struct Letter {
    to: MachineId,
    payload: Payload,
    trick: Option<Trick>,
}

pub fn is_vote(kind: MessageKind) -> bool {
    matches!(kind, MessageKind::Vote(_))
}

pub fn is_yes(message: &Message) -> bool {
    is_vote(message.header.kind) && matches!(message.decode(), Some(Vote::Yes(_)))
}

impl<'a> Mail<'a> {
    /// `lie` is the lie that the packets have in a move, if any.
    pub fn new(
        puppet: &'a Machine,
        identity: &'a Identity,
        packets: Vec<Packet>,
        lie: Option<Trick>,
    ) -> Self {
        let letter = |packet: Packet| {
            let payload = Payload::decode(&packet.bytes, puppet.table()).unwrap();
            let trick = if let Payload::Messages { .. } = payload { lie } else { None };
            Letter { to: puppet.terms().machine_with(packet.to).unwrap(), payload, trick }
        };
        let letters = packets.into_iter().map(letter).collect();
        Self { puppet, me: puppet.id().unwrap(), is_tampered: lie.is_some(), identity, letters }
    }

    pub fn into_packets(self) -> Vec<Outgoing> {
        let packet = |Letter { to, payload, trick }| {
            (
                payload
                    .to_packet(self.puppet.terms().machines[MachineId::index(to)].key, self.puppet.table()),
                trick,
            )
        };
        self.letters.into_iter().map(packet).collect()
    }

    pub fn peers(&self) -> Vec<MachineId> {
        self.puppet.terms().machine_ids().filter(|&machine| machine != self.me).collect()
    }

    pub fn position(&self) -> ChainPosition {
        self.puppet.replica().public.position
    }

    pub fn last_status(&self) -> Option<SyncStatus> {
        self.letters.iter().rev().find_map(|letter| match &letter.payload {
            Payload::SyncStatus(status) => Some(status.clone()),
            Payload::Messages { .. } => None,
        })
    }

    /// Signs a message without the puppet's knowledge.
    pub fn sign(&self, kind: MessageKind, position: ChainPosition, body: &impl Serialize) -> Message {
        let seat = self.puppet.replica().public.table.first_seat(self.me);
        Message::sign(self.identity, self.puppet.table(), Header { kind, position, seat, by: self.me }, body)
    }

    pub fn vote(&self, position: ChainPosition, number: u32, vote: Vote) -> Message {
        self.sign(MessageKind::Vote(number), position, &vote)
    }

    pub fn send(&mut self, to: MachineId, messages: Vec<Message>, trick: Trick) {
        let payload = Payload::Messages { messages, more: false };
        self.letters.push(Letter { to, payload, trick: Some(trick) });
        self.is_tampered = true;
    }

    pub fn send_status(&mut self, to: MachineId, status: SyncStatus, trick: Trick) {
        self.letters.push(Letter { to, payload: Payload::SyncStatus(status), trick: Some(trick) });
        self.is_tampered = true;
    }

    /// Removes the messages that match, and returns each with its addressee.
    pub fn take(&mut self, matches: impl Fn(MachineId, &Message) -> bool) -> Vec<(MachineId, Message)> {
        let mut taken = Vec::new();
        for Letter { to, payload, .. } in &mut self.letters {
            let messages = match payload {
                Payload::Messages { messages, .. } => messages,
                Payload::SyncStatus(status) => &mut status.heartbeats,
            };
            taken.extend(messages.extract_if(.., |one| matches(*to, one)).map(|one| (*to, one)));
        }
        self.is_tampered |= !taken.is_empty();
        taken
    }

    /// Removes the liar's own messages of some kinds.
    pub fn take_own(&mut self, matches: impl Fn(MessageKind) -> bool) -> Vec<(MachineId, Message)> {
        let me = self.me;
        self.take(|_, message| message.header.by == me && matches(message.header.kind))
    }

    /// Removes the sync statuses for one peer, and returns the last.
    pub fn take_status(&mut self, to: MachineId) -> Option<SyncStatus> {
        let is_status =
            |letter: &mut Letter| letter.to == to && matches!(letter.payload, Payload::SyncStatus(_));
        match self.letters.extract_if(.., is_status).last()?.payload {
            Payload::SyncStatus(status) => Some(status),
            Payload::Messages { .. } => None,
        }
    }

    /// Changes the liar's own heartbeat in a sync status, and its position, and signs it again.
    pub fn with_heartbeat(
        &self,
        mut status: SyncStatus,
        change: impl FnOnce(&mut Heartbeat, &mut ChainPosition),
    ) -> SyncStatus {
        if let Some(own) = status.heartbeats.iter_mut().find(|one| one.header.by == self.me) {
            let (mut heartbeat, mut position) = (own.decode().unwrap(), own.header.position);
            change(&mut heartbeat, &mut position);
            *own = self.sign(MessageKind::Heartbeat, position, &heartbeat);
        }
        status
    }
}
