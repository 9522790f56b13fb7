//! Saying, hearing and passing on lines of chat.

use super::Node;
use crate::group::Participants;
use crate::limits;
use crate::wire::{ChatMessage, Frame};
use waxseal_engine::{Seat, typed};
use waxseal_protocol::MachineKey;

impl Node {
    pub(super) fn chat(&mut self, text: &str) {
        let (me, tag) = (self.cx.me(), self.cx.entropy.draw_number());
        let message = self.cx.key.signer.chat(self.game(), tag, typed::line(text, limits::CHAT_LENGTH));
        if self.hear(me, &message) {
            for listener in self.members().into_keys().filter(|&key| key != me) {
                self.cx.group.chat.queue(listener, message.clone());
            }
        }
    }

    /// Adds a line to the chat, if its sender and its speaker are members. Returns whether it was added.
    pub(super) fn hear(&mut self, sender: MachineKey, message: &ChatMessage) -> bool {
        let (members, id) = (self.members(), self.cx.next_id());
        let Some(speaker) = members.get(&message.speaker) else { return false };
        let is_genuine =
            sender == message.speaker || members.contains_key(&sender) && message.is_signed(self.game());
        is_genuine && self.cx.group.chat.hear(self.cx.now, id, speaker, message)
    }

    /// Passes a line on to a member whom its speaker cannot reach. Only a line that was heard here is passed on.
    pub(super) fn relay(&mut self, sender: MachineKey, listener: MachineKey, message: &ChatMessage) {
        self.hear(sender, message);
        if sender == message.speaker
            && self.cx.group.chat.may_relay(self.cx.now, message)
            && self.members().contains_key(&listener)
        {
            self.cx.peers.send(listener, &Frame::Chat(message.clone()));
        }
    }

    /// Sends this player's lines. Those for a member with no link go through every player who has one.
    pub(super) fn send_chat(&mut self, members: &Participants) {
        let (chat, peers) = (&mut self.cx.group.chat, &mut self.cx.peers);
        let relays = members.iter().filter(|(key, member)| member.seat.is_some() && peers.is_linked(**key));
        let relays: Vec<_> = relays.map(|(key, _)| *key).collect();
        for (listener, message) in chat.outbox(|listener| peers.is_linked(listener) || !relays.is_empty()) {
            if peers.is_linked(listener) {
                peers.send(listener, &Frame::Chat(message));
            } else {
                peers.send_to(relays.iter().copied(), &Frame::Relay(listener, message), &[]);
            }
        }
    }

    pub(super) fn nudge(&mut self, seat: Seat) {
        if let Some((key, _)) = self.members().into_iter().find(|(_, member)| member.seat == Some(seat)) {
            self.cx.peers.send(key, &Frame::Nudge);
        }
    }

    pub(super) fn on_nudge(&mut self, peer: MachineKey) {
        if let Some(sender) = self.members().get(&peer) {
            let id = self.cx.next_id();
            self.cx.group.chat.on_nudge(self.cx.now, id, peer, sender);
        }
    }
}
