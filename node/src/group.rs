//! The people around a table, who stay together from game to game.

mod chat;
mod guesses;

pub(crate) use guesses::CheckedRequest;

use crate::api::{Trust, Who};
use crate::limits;
use crate::peers::{Needs, Peers};
use crate::rate::Rate;
use crate::store::EveningTally;
use crate::wire::{Contact, Door, Frame, Refusal};
use chat::ChatLog;
use guesses::PasswordChecks;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use waxseal_engine::Seat;
use waxseal_protocol::{MachineKey, Name};

/// One computer in a group.
#[derive(Clone)]
pub(crate) struct Participant {
    /// The name of its owner.
    pub name: Name,
    /// Whether it holds seats in the game, or is in the lobby for them. Between two games none does.
    pub is_player: bool,
}

/// A person who has a seat.
pub(crate) struct SeatHolder {
    pub who: Who,
    pub seat: Seat,
    pub name: Name,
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
    /// The last game's host, who has the first right to host the next.
    pub last_host: Option<MachineKey>,
    /// The last game's players and its host, until the next game starts.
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

    /// The computers that watch, whoever let them in.
    pub fn all_spectators(&self) -> BTreeMap<MachineKey, &Name> {
        let reported = self.reported_spectators.values().flatten().map(|(key, name)| (*key, name));
        let all = reported.chain(self.spectators.iter().map(|(key, name)| (*key, name)));
        all.filter(|(key, _)| self.check_spectator(*key).is_ok()).collect()
    }

    /// Checks that the door lets this key watch, whatever the password.
    pub fn check_spectator(&self, key: MachineKey) -> Result<(), Refusal> {
        if self.door.has_removed(Who::owner(key)) {
            Err(Refusal::Removed)
        } else if self.door.allows_spectators || self.door.host == Some(key) {
            Ok(())
        } else {
            Err(Refusal::NoSpectators)
        }
    }

    /// Everybody in the group: this player, those who are `seated`, and those who stand by.
    pub fn members(&self, me: MachineKey, name: &Name, seated: Participants) -> Participants {
        let last_spectators =
            self.last_spectators.iter().filter(|(key, _)| self.check_spectator(**key).is_ok());
        let last_players =
            self.last_players.iter().filter(|(key, _)| !self.door.has_removed(Who::owner(**key)));
        let previous = last_spectators.chain(last_players).map(|(key, name)| (*key, name));
        let standing = [(me, name)].into_iter().chain(previous).chain(self.all_spectators());
        standing
            .map(|(key, name)| (key, Participant { name: name.clone(), is_player: false }))
            .chain(seated)
            .collect()
    }

    /// Whether a peer with no seat has passed the door already, and so needs no password.
    pub fn has_admitted(&self, peer: MachineKey) -> bool {
        self.last_players.contains_key(&peer) || self.all_spectators().contains_key(&peer)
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
        self.reported_spectators.retain(|key, _| {
            members.get(key).is_some_and(|member| member.is_player || self.door.host == Some(*key))
        });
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
    pub fn on_game_left(&mut self, players: Participants, host_name: &Name) {
        self.last_players = players.into_iter().map(|(key, player)| (key, player.name)).collect();
        self.last_host = self.door.host;
        if let Some(host) = self.last_host {
            self.last_players.entry(host).or_insert_with(|| host_name.clone());
        }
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
            needs.trusted.insert(key, if member.is_player { Trust::Player } else { Trust::Spectator });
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
            let inside =
                members.iter().filter(|(key, member)| member.is_player || self.spectators.contains_key(key));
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
}
