//! The people around a table, who stay together from game to game.

mod chat;
mod guesses;
mod tally;

pub(crate) use guesses::CheckedRequest;

use crate::api::{Arrangement, Attendee, GroupView, Trust};
use crate::limits;
use crate::peers::{Needs, Peers};
use crate::rate::Rate;
use crate::wire::{Contact, Door, Frame, Lock, Refusal};
use chat::ChatLog;
use guesses::PasswordChecks;
use std::collections::BTreeMap;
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
    pub door: Door,
    /// The door as it was last sent.
    sent_door: Option<Door>,
    pub password_checks: PasswordChecks,
    pub password_answers: Rate<{ limits::PASSWORD_ANSWERS }>,
    /// The spectators whom this computer let in.
    pub spectators: BTreeMap<MachineKey, Name>,
    /// The spectators whom each other player has let in.
    reported_spectators: BTreeMap<MachineKey, Vec<(MachineKey, Name)>>,
    /// The last game's players, until the next game starts.
    pub last_players: BTreeMap<MachineKey, Name>,
    /// Its spectators. They stay in the chat, but must pass the door again.
    pub last_spectators: BTreeMap<MachineKey, Name>,
    /// Where each member was last reached.
    pub addresses: AddressMap,
    /// The roster that was last sent.
    pub roster: Vec<Contact>,
    pub chat: ChatLog,
    pub tally: EveningTally,
}

impl Group {
    pub fn new(door: Door) -> Self {
        Self { door, ..Self::default() }
    }

    fn all_spectators(&self) -> BTreeMap<MachineKey, &Name> {
        let reported = self.reported_spectators.values().flatten().map(|(key, name)| (*key, name));
        let all = reported.chain(self.spectators.iter().map(|(key, name)| (*key, name)));
        all.filter(|(key, _)| self.check_spectator(*key).is_ok()).collect()
    }

    /// Checks that the door lets this key watch, whatever the password.
    pub fn check_spectator(&self, key: MachineKey) -> Result<(), Refusal> {
        if self.door.has_removed(key) {
            Err(Refusal::Removed)
        } else if self.door.allows_spectators {
            Ok(())
        } else {
            Err(Refusal::NoSpectators)
        }
    }

    /// Everybody in the group: this player, those who are `seated`, and those who stand by.
    pub fn members(&self, me: MachineKey, name: &Name, seated: Participants) -> Participants {
        let last_spectators =
            self.last_spectators.iter().filter(|(key, _)| self.check_spectator(**key).is_ok());
        let last_players = self.last_players.iter().filter(|(key, _)| !self.door.has_removed(**key));
        let previous = last_spectators.chain(last_players).map(|(key, name)| (*key, name));
        let standing = [(me, name)].into_iter().chain(previous).chain(self.all_spectators());
        standing
            .map(|(key, name)| (key, Participant { name: name.clone(), seat: None }))
            .chain(seated)
            .collect()
    }

    /// Whether a peer with no seat has passed the door already, and so needs no password.
    pub fn has_admitted(&self, peer: MachineKey) -> bool {
        self.last_players.contains_key(&peer) || self.all_spectators().contains_key(&peer)
    }

    /// Makes one of a host's changes to who may watch or come back. Other changes are not the door's.
    pub fn arrange(&mut self, change: &Arrangement) {
        match *change {
            Arrangement::Spectators(allowed) => self.door.allows_spectators = allowed,
            Arrangement::Readmit(key) => self.door.removed.retain(|(removed, _)| *removed != key),
            Arrangement::RemoveSpectator(key) => {
                if let Some(name) = self.all_spectators().remove(&key).cloned() {
                    self.door.remove(key, name);
                }
            }
            _ => {}
        }
    }

    /// Sends away the spectators whom the door does not allow any more, and returns them.
    pub fn expel_spectators(&mut self, peers: &mut Peers) -> Vec<MachineKey> {
        let mut expelled = Vec::new();
        for &key in self.spectators.keys() {
            if let Err(refusal) = self.check_spectator(key) {
                peers.send(key, &Frame::Refusal(refusal));
                expelled.push(key);
            }
        }
        self.spectators.retain(|key, _| !expelled.contains(key));
        expelled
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
        self.password_checks.forget(peer);
        self.chat.on_relink(peer);
    }

    pub fn on_peer_left(&mut self, peer: MachineKey) {
        self.spectators.remove(&peer);
        self.last_players.remove(&peer);
        self.last_spectators.remove(&peer);
        self.password_checks.forget(peer);
    }

    /// Keeps a game's players and spectators in the group until the next game starts.
    pub fn on_game_left(&mut self, players: Participants) {
        self.last_players = players.into_iter().map(|(key, player)| (key, player.name)).collect();
        self.last_spectators = std::mem::take(&mut self.spectators);
        self.reported_spectators.clear();
    }

    /// Makes the next state send its own door and roster.
    pub fn forget_sent(&mut self) {
        self.sent_door = None;
        self.roster.clear();
    }

    /// What the transport needs in order to keep the members linked.
    pub fn needs(&self, me: MachineKey, members: &Participants) -> Needs {
        let mut needs = Needs::default();
        for (&key, member) in members.iter().filter(|(key, _)| **key != me) {
            needs.trusted.insert(key, if member.seat.is_some() { Trust::Player } else { Trust::Spectator });
            for &address in self.addresses.get(&key).into_iter().flatten() {
                needs.addresses.insert(address, Some(key));
            }
        }
        needs
    }

    /// Sends the door and the roster, if either has changed. The door goes only to the seated and to the
    /// spectators who were let in here, since it holds the password's hash.
    pub fn announce(&mut self, members: &Participants, peers: &mut Peers) {
        if self.sent_door.as_ref() != Some(&self.door) {
            let inside = members
                .iter()
                .filter(|(key, member)| member.seat.is_some() || self.spectators.contains_key(key));
            peers.send_to(inside.map(|(key, _)| *key), &Frame::Door(self.door.clone()), &[]);
            self.sent_door = Some(self.door.clone());
        }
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
        let attendee = |key, name: &Name| Attendee { key, name: name.to_string() };
        GroupView {
            spectators: self.all_spectators().into_iter().map(|(key, name)| attendee(key, name)).collect(),
            bars_spectators: !self.door.allows_spectators,
            removed: self.door.removed.iter().map(|(key, name)| attendee(*key, name)).collect(),
            needs_password: self.door.lock == Lock::Forgotten,
            chat: self.chat.lines.clone(),
            nudge: self.chat.nudge.clone(),
            tally: self.tally.scores(),
        }
    }
}
