//! Telling the others what has changed, and hearing what they say.

use super::{Driver, Spot};
use crate::hub::{Trust, Wants};
use crate::limits;
use crate::lobby::Plan;
use crate::party::Speaker;
use crate::wire::{Advert, Contact, Frame, Remark};
use std::collections::BTreeMap;
use waxseal_engine::Seat;
use waxseal_protocol::MachineKey;

impl Driver {
    /// Everybody in the party, this player too.
    pub(super) fn members(&self) -> BTreeMap<MachineKey, Speaker> {
        let in_plan = |plan: &Plan| -> Vec<_> {
            plan.guests().map(|(seat, guest)| (guest.member.key, seat, guest.name.clone())).collect()
        };
        let seated = match &self.spot {
            Spot::Home => return BTreeMap::new(),
            Spot::Seeking(_) => Vec::new(),
            Spot::Hosting(host) => in_plan(&host.plan),
            Spot::Visiting(visit) => in_plan(&visit.plan),
            Spot::Sitting(sitting) => {
                sitting.players().map(|(key, seat, name)| (key, seat, name.clone())).collect()
            }
        };
        let last_game = self.party.last_game.iter().map(|(key, name)| (*key, name));
        let standing =
            [(self.identity.key(), &self.name)].into_iter().chain(last_game).chain(self.party.watchers());
        standing
            .map(|(key, name)| (key, Speaker { name: name.clone(), seat: None }))
            .chain(seated.into_iter().map(|(key, seat, name)| (key, Speaker { name, seat: Some(seat) })))
            .collect()
    }

    /// The order matters: a peer is trusted before it is asked for anything large, and is told that
    /// this computer attends a game before it gets that game's packets.
    pub(super) fn announce(&mut self) {
        let members = self.members();
        self.party.keep_only(&members);
        for &key in members.keys().filter(|&&key| self.neighbours.is_linked(key)) {
            let addresses = self.neighbours.addresses(key);
            if !addresses.is_empty() {
                self.party.whereabouts.insert(key, addresses);
            }
        }
        self.neighbours.want(self.wants(&members));
        let attending = self.sittings().map(|sitting| sitting.id).collect();
        self.neighbours.advertise(self.advert(), attending);
        self.knock();
        self.send_plan();
        self.send_roster(&members);
        for (listener, remark) in self.party.chat.outbox(|peer| self.neighbours.is_linked(peer)) {
            self.neighbours.send(listener, &Frame::Chat(remark));
        }
        self.send_packets();
    }

    fn wants(&self, members: &BTreeMap<MachineKey, Speaker>) -> Wants {
        let trust = |member: &Speaker| if member.seat.is_some() { Trust::Player } else { Trust::Spectator };
        let mut wants = Wants {
            trusted: members.iter().map(|(&key, member)| (key, trust(member))).collect(),
            addresses: self.given.iter().map(|&address| (address, None)).collect(),
        };
        if let Some((retired, _)) = &self.retired {
            wants.trusted.extend(retired.players().map(|(key, ..)| (key, Trust::Player)));
        }
        for (&key, addresses) in self.party.whereabouts.iter().filter(|(key, _)| **key != self.identity.key())
        {
            wants.addresses.extend(addresses.iter().map(|&address| (address, Some(key))));
        }
        if let Spot::Seeking(seeker) = &self.spot {
            wants.addresses.extend(seeker.addresses.iter().map(|&address| (address, None)));
            wants.trusted.extend(seeker.caller.iter().map(|caller| (caller.door, Trust::Player)));
        }
        wants
    }

    fn advert(&self) -> Option<Advert> {
        match &self.spot {
            Spot::Hosting(host) => Some(host.advert()),
            Spot::Sitting(sitting) => sitting.advert(),
            _ => None,
        }
    }

    /// A host's roster, and in a game every player's, lets the others reach everybody.
    fn send_roster(&mut self, members: &BTreeMap<MachineKey, Speaker>) {
        if !matches!(self.spot, Spot::Hosting(_) | Spot::Sitting(_)) {
            return self.party.roster.clear();
        }
        let contact = |&key: &MachineKey| {
            let (spectator, addresses) =
                (self.party.spectators.get(&key).cloned(), self.neighbours.addresses(key));
            (!addresses.is_empty()).then_some(Contact { key, spectator, addresses })
        };
        let roster: Vec<_> = members.keys().filter_map(contact).collect();
        if roster != self.party.roster {
            self.neighbours.send_to(members.keys().copied(), &Frame::Roster(roster.clone()), &[]);
            self.party.roster = roster;
        }
    }

    pub(super) fn read_roster(&mut self, peer: MachineKey, roster: Vec<Contact>) {
        let believed = match &self.spot {
            Spot::Visiting(visit) => visit.caller.door == peer,
            Spot::Sitting(sitting) => sitting.is_player(peer),
            _ => false,
        };
        if !believed {
            return;
        }
        let spectators = roster.iter().filter_map(|contact| Some((contact.key, contact.spectator.clone()?)));
        self.party.vouched.insert(peer, spectators.take(limits::SPECTATORS).collect());
        let members = self.members();
        for contact in roster.into_iter().filter(|contact| members.contains_key(&contact.key)) {
            let addresses = contact.addresses.into_iter().take(limits::ADDRESSES_PER_PEER);
            self.party.locate(contact.key, self.neighbours.believable(peer, addresses));
        }
    }

    pub(super) fn hear(&mut self, from: MachineKey, said: &Remark) -> Option<Remark> {
        let (speaker, id) = (self.members().remove(&from)?, self.next_id());
        self.party.chat.hear(id, from, &speaker, said)
    }

    pub(super) fn chat(&mut self, text: String) {
        let (me, entropy) = (self.identity.key(), crate::entropy());
        let tag = u64::from_le_bytes(std::array::from_fn(|at| entropy[at]));
        if let Some(kept) = self.hear(me, &Remark { tag, text }) {
            let listeners = self.members().into_keys().filter(|&key| key != me);
            listeners.for_each(|listener| self.party.chat.address(listener, kept.clone()));
        }
    }

    pub(super) fn nudge(&mut self, seat: Seat) {
        let slow = self.members().into_iter().filter(|(_, member)| member.seat == Some(seat));
        self.neighbours.send_to(slow.map(|(key, _)| key), &Frame::Nudge, &[]);
    }

    pub(super) fn be_nudged(&mut self, peer: MachineKey) {
        if let Some(speaker) = self.members().get(&peer) {
            let id = self.next_id();
            self.party.chat.be_nudged(id, peer, speaker);
        }
    }
}
