//! The people around a table, who stay together from game to game.

mod chat;
mod tally;

use crate::api::{GroupView, Trust, Wants};
use crate::limits;
use crate::peers::Peers;
use crate::rate::Rate;
use crate::wire::password::Password;
use crate::wire::{Contact, Frame};
use chat::ChatLog;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use tally::EveningTally;
use waxseal_engine::Seat;
use waxseal_protocol::{MachineKey, Name};

/// One member of a group.
#[derive(Clone)]
pub(crate) struct Participant {
    pub name: Name,
    /// A spectator has none, and nor has a player between two games.
    pub seat: Option<Seat>,
}

/// The members of a group, by the keys of their computers.
pub(crate) type Participants = BTreeMap<MachineKey, Participant>;

/// The addresses at which each computer can be dialled.
pub(crate) type AddressMap = BTreeMap<MachineKey, Vec<SocketAddr>>;

#[derive(Default)]
pub(crate) struct Group {
    pub password: Option<Password>,
    pub wrong_passwords: Rate<{ limits::WRONG_PASSWORDS }>,
    pub password_answers: Rate<{ limits::PASSWORD_ANSWERS }>,
    pub removed: BTreeSet<MachineKey>,
    /// The spectators whom this computer let in.
    pub spectators: BTreeMap<MachineKey, Name>,
    /// The spectators whom each other player has let in.
    reported_spectators: BTreeMap<MachineKey, Vec<(MachineKey, Name)>>,
    /// The last game's players and spectators, until the next game starts.
    pub previous: BTreeMap<MachineKey, Name>,
    /// Where each member was last reached.
    pub addresses: AddressMap,
    /// The roster that was last sent.
    pub roster: Vec<Contact>,
    pub chat: ChatLog,
    pub tally: EveningTally,
}

impl Group {
    pub fn new(password: Option<&str>) -> Self {
        Self { password: Password::new(password), ..Self::default() }
    }

    fn all_spectators(&self) -> BTreeMap<MachineKey, &Name> {
        let reported = self.reported_spectators.values().flatten().map(|(key, name)| (*key, name));
        reported.chain(self.spectators.iter().map(|(key, name)| (*key, name))).collect()
    }

    /// Everybody in the group: this player, those who are `seated`, and those who stand by.
    pub fn members(&self, me: MachineKey, name: &Name, seated: Participants) -> Participants {
        let previous = self.previous.iter().map(|(key, name)| (*key, name));
        let standing = [(me, name)].into_iter().chain(previous).chain(self.all_spectators());
        standing
            .map(|(key, name)| (key, Participant { name: name.clone(), seat: None }))
            .chain(seated)
            .collect()
    }

    /// Forgets everybody but the members, and notes where those are linked from.
    pub fn update(&mut self, members: &Participants, peers: &Peers) {
        self.addresses.retain(|key, _| members.contains_key(key));
        self.chat.retain(|key| members.contains_key(key));
        self.reported_spectators
            .retain(|key, _| members.get(key).is_some_and(|member| member.seat.is_some()));
        for &key in members.keys() {
            let addresses = peers.addresses(key);
            if !addresses.is_empty() {
                self.addresses.insert(key, addresses);
            }
        }
    }

    /// Handles a link that has ended or been replaced. A spectator must then ask to join again.
    pub fn on_relink(&mut self, peer: MachineKey) {
        self.spectators.remove(&peer);
        self.reported_spectators.remove(&peer);
        self.chat.on_relink(peer);
    }

    pub fn on_peer_left(&mut self, peer: MachineKey) {
        self.spectators.remove(&peer);
        self.previous.remove(&peer);
    }

    /// Keeps a game's players and spectators in the group until the next game starts.
    pub fn on_game_left(&mut self, players: Participants) {
        self.previous = players.into_iter().map(|(key, player)| (key, player.name)).collect();
        self.previous.append(&mut self.spectators);
        self.reported_spectators.clear();
    }

    /// What the transport needs in order to keep the members linked.
    pub fn wants(&self, me: MachineKey, members: &Participants) -> Wants {
        let mut wants = Wants::default();
        for (&key, member) in members.iter().filter(|(key, _)| **key != me) {
            wants.trusted.insert(key, if member.seat.is_some() { Trust::Player } else { Trust::Spectator });
            for &address in self.addresses.get(&key).into_iter().flatten() {
                wants.addresses.insert(address, Some(key));
            }
        }
        wants
    }

    /// Sends the members a roster, if it has changed, so that they can reach each other.
    pub fn send_roster(&mut self, members: &Participants, peers: &mut Peers) {
        let contact = |&key: &MachineKey| Contact {
            key,
            spectator: self.spectators.get(&key).cloned(),
            addresses: peers.addresses(key),
        };
        let roster: Vec<_> =
            members.keys().map(contact).filter(|contact| !contact.addresses.is_empty()).collect();
        if roster != self.roster {
            peers.send_to(members.keys().copied(), &Frame::Roster(roster.clone()), &[]);
            self.roster = roster;
        }
    }

    /// Takes the roster of a host or a player. The next [`Group::update`] drops those who are not members.
    pub fn read_roster(&mut self, sender: MachineKey, roster: Vec<Contact>, peers: &Peers) {
        let spectators = roster.iter().filter_map(|contact| Some((contact.key, contact.spectator.clone()?)));
        self.reported_spectators.insert(sender, spectators.take(limits::SPECTATORS).collect());
        for contact in roster.into_iter().take(limits::ROSTER) {
            let known = self.addresses.entry(contact.key).or_default();
            let reported =
                peers.usable(sender, contact.addresses.into_iter().take(limits::ADDRESSES_PER_PEER));
            let new: Vec<_> = reported.filter(|address| !known.contains(address)).collect();
            // The oldest addresses make room.
            known.splice(..0, new);
            known.truncate(limits::ADDRESSES_PER_PEER);
        }
    }

    pub fn view(&self) -> GroupView {
        GroupView {
            spectators: self.all_spectators().values().map(ToString::to_string).collect(),
            chat: self.chat.lines.clone(),
            nudge: self.chat.nudge.clone(),
            tally: self.tally.scores(),
        }
    }
}
