//! What a node keeps in every state.

mod people;

pub(crate) use people::{Intent, LocalPerson, People};

use crate::api::{
    Acquaintance, Entropy, LinkId, NodeConfig, Notice, Person, PersonId, PostedNotice, Screen, Who,
};
use crate::group::{Group, Participants};
use crate::lobby::Company;
use crate::peers::Peers;
use crate::store::{Profile, ProfileKey};
use crate::wire::{KeyClaim, Signer};
use std::time::{Instant, SystemTime};
use waxseal_protocol::{Identity, MachineKey, Member, Name};

/// How many notices are kept.
const NOTICES: usize = 16;

/// The machine key that the node speaks for. It is its own profile's, except in a game that another copy stored.
pub(crate) struct ActiveKey {
    pub stored: ProfileKey,
    pub identity: Identity,
    pub signer: Signer,
    pub claim: KeyClaim,
}

impl ActiveKey {
    pub fn new(stored: ProfileKey, profile: &Profile, link: LinkId) -> Self {
        let signer = Signer::new(stored.seed);
        let claim = signer.claim(link, !stored.is_in_the_folder_of(&profile.key));
        Self { identity: Identity::from_seed(stored.seed), signer, claim, stored }
    }
}

pub(crate) struct Context {
    pub config: NodeConfig,
    pub key: ActiveKey,
    pub people: People,
    /// The time of the input that is being handled.
    pub now: Instant,
    pub started: Instant,
    /// The date and time at `started`.
    pub start_time: SystemTime,
    pub entropy: Entropy,
    pub peers: Peers,
    pub group: Group,
    pub profile: Profile,
    /// Whether anything but the game's own play has changed since the others were last told. A move leaves
    /// this false, so that it costs no more than the game's own work.
    pub changed: bool,
    /// The last id that was given to a notice, a line of chat or a nudge.
    pub last_id: u64,
}

impl Context {
    /// This computer's key.
    pub fn me(&self) -> MachineKey {
        self.key.claim.key
    }

    /// The name of this computer's owner.
    pub fn name(&self) -> &Name {
        &self.people.owner().name
    }

    /// One of this computer's people, as the table knows them.
    pub fn who(&self, person: PersonId) -> Who {
        Who { computer: self.me(), person }
    }

    /// The date and time of the input that is being handled.
    pub fn time(&self) -> SystemTime {
        self.start_time + (self.now - self.started)
    }

    /// Whether this computer hosts its group's table.
    pub fn is_host(&self) -> bool {
        self.group.door.host == Some(self.me())
    }

    /// This computer's people who want a place, as far as the door lets them in.
    pub fn company(&self) -> Company {
        self.group.door.filter(self.me(), self.people.company(&self.config))
    }

    /// The same for any computer, if it is linked and in the group.
    pub fn company_of(&self, key: MachineKey) -> Option<Company> {
        if key == self.me() {
            return Some(self.company());
        }
        Some(self.group.door.filter(key, self.peers.company(key)?.clone()))
    }

    /// This computer's entry for the terms of a new table, with a fresh nonce.
    pub fn new_member(&mut self) -> Member {
        self.key.identity.member(self.entropy.draw())
    }

    /// Everybody in the group, given those who are seated.
    pub fn members(&self, seated: Participants) -> Participants {
        self.group.members(self.me(), self.name(), seated)
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Shows the owner a notice.
    pub fn notify(&mut self, notice: Notice) {
        self.tell(PersonId::OWNER, notice);
    }

    /// Shows a person a notice, in place of any equal one.
    pub fn tell(&mut self, person: PersonId, notice: Notice) {
        let id = self.next_id();
        if let Some(notices) = self.people.notices_mut(person) {
            notices.retain(|posted| posted.notice != notice);
            notices.drain(..notices.len().saturating_sub(NOTICES - 1));
            notices.push(PostedNotice { id, notice });
            self.changed = true;
        }
    }

    /// Takes the notices whose cause has gone off a person's screen.
    pub fn withdraw(&mut self, person: PersonId, is_over: impl Fn(&Notice) -> bool) {
        if let Some(notices) = self.people.notices_mut(person) {
            let before = notices.len();
            notices.retain(|posted| !is_over(&posted.notice));
            self.changed |= notices.len() != before;
        }
    }

    /// Describes somebody. `owner` is the name of their computer's owner.
    pub fn person(&self, who: Who, name: &Name, screen: Screen, owner: &Name) -> Person {
        // A guest has no key of their own to be known by.
        let acquaintance = if who.computer == self.me() || !who.is_owner() {
            Acquaintance::Known
        } else {
            self.profile.players.recognise(name.as_str(), who.computer)
        };
        let lender = (!who.is_owner()).then(|| owner.to_string());
        Person {
            name: name.to_string(),
            fingerprint: who.computer.fingerprint(),
            acquaintance,
            who,
            screen,
            lender,
        }
    }
}
