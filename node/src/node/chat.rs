//! Saying, hearing and passing on lines of chat.

use super::Node;
use crate::api::{Nudge, PersonId, Screen, Who};
use crate::group::Participants;
use crate::wire::{ChatMessage, Frame};
use crate::{limits, names};
use waxseal_engine::{Seat, typed};
use waxseal_protocol::{MachineKey, Name};

impl Node {
    pub(super) fn chat(&mut self, person: PersonId, text: &str) {
        let (me, tag) = (self.cx.me(), self.cx.entropy.draw_number());
        let message =
            self.cx.key.signer.chat(self.game(), person, tag, typed::line(text, limits::CHAT_LENGTH));
        if self.hear(me, &message) {
            for listener in self.members().into_keys().filter(|&key| key != me) {
                self.cx.group.chat.queue(listener, message.clone());
            }
        }
    }

    /// The name and seat of somebody who may speak. A guest who only watches cannot pass for anybody with a seat or
    /// a computer.
    fn speaker(&self, who: Who) -> Option<(Name, Option<Seat>)> {
        let (members, holders) = (self.members(), self.seat_holders());
        let member = members.get(&who.computer)?;
        if !who.is_owner() && self.cx.group.door.has_removed(who) {
            None
        } else if let Some(holder) = holders.iter().find(|holder| holder.who == who) {
            Some((holder.name.clone(), Some(holder.seat)))
        } else {
            let name = if who.is_owner() {
                member.name.clone()
            } else {
                let company =
                    self.cx.company_of(who.computer).filter(|_| self.cx.group.door.allows_spectators)?;
                company.person(who.person).filter(|guest| guest.screen != Screen::Tv)?.name.clone()
            };
            let owners = members.values().map(|member| &member.name).filter(|_| !who.is_owner());
            Some((names::unique(&name, holders.iter().map(|holder| &holder.name).chain(owners)), None))
        }
    }

    /// Adds a line to the chat, if its sender and its speaker are members. Returns whether it was added.
    pub(super) fn hear(&mut self, sender: MachineKey, message: &ChatMessage) -> bool {
        let Some((name, seat)) = self.speaker(message.speaker) else { return false };
        let is_genuine = sender == message.speaker.computer
            || self.members().contains_key(&sender) && message.is_signed(self.game());
        let id = self.cx.next_id();
        is_genuine && self.cx.group.chat.hear(self.cx.now, id, &name, seat, message)
    }

    /// Passes a line on to a member whom its speaker cannot reach. Only a line that was heard here is passed on.
    pub(super) fn relay(&mut self, sender: MachineKey, listener: MachineKey, message: &ChatMessage) {
        self.hear(sender, message);
        if sender == message.speaker.computer
            && self.cx.group.chat.may_relay(self.cx.now, message)
            && self.members().contains_key(&listener)
        {
            self.cx.peers.send(listener, &Frame::Chat(message.clone()));
        }
    }

    /// Sends this player's lines. Those for a member with no link go through every player who has one.
    pub(super) fn send_chat(&mut self, members: &Participants) {
        let (chat, peers) = (&mut self.cx.group.chat, &mut self.cx.peers);
        let relays = members.iter().filter(|(key, member)| member.is_player && peers.is_linked(**key));
        let relays: Vec<_> = relays.map(|(key, _)| *key).collect();
        for (listener, message) in chat.outbox(|listener| peers.is_linked(listener) || !relays.is_empty()) {
            if peers.is_linked(listener) {
                peers.send(listener, &Frame::Chat(message));
            } else {
                peers.send_to(relays.iter().copied(), &Frame::Relay(listener, message), &[]);
            }
        }
    }

    pub(super) fn nudge(&mut self, person: PersonId, seat: Seat) {
        let (from, holders) = (self.cx.who(person), self.seat_holders());
        let Some(holder) = holders.iter().find(|holder| holder.seat == seat) else { return };
        if holder.who.computer == from.computer {
            self.hear_nudge(from, seat);
        } else if self.cx.group.chat.allows(self.cx.now, from) {
            self.cx.peers.send(holder.who.computer, &Frame::Nudge(person, seat));
        }
    }

    pub(super) fn hear_nudge(&mut self, from: Who, seat: Seat) {
        let (me, holders) = (self.cx.me(), self.seat_holders());
        if let Some(holder) = holders.iter().find(|holder| holder.seat == seat && holder.who.computer == me)
            && let Some((name, _)) = self.speaker(from)
            && self.cx.group.chat.allows(self.cx.now, from)
        {
            let nudge = Nudge { id: self.cx.next_id(), name: name.to_string() };
            if let Some(person) = self.cx.people.get_mut(holder.who.person) {
                person.nudge = Some(nudge);
            }
        }
    }
}
