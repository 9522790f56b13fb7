//! What a node keeps in every state.

use crate::api::{Acquaintance, Entropy, LinkId, NodeConfig, Notice, Person, PostedNotice};
use crate::group::{Group, Participants};
use crate::peers::Peers;
use crate::store::{Profile, ProfileKey};
use crate::wire::{KeyClaim, Signer};
use std::time::Instant;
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
    pub name: Name,
    /// The time of the input that is being handled.
    pub now: Instant,
    pub started: Instant,
    pub entropy: Entropy,
    pub peers: Peers,
    pub group: Group,
    pub profile: Profile,
    pub notices: Vec<PostedNotice>,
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

    /// This computer's entry for the terms of a new table, with a fresh nonce.
    pub fn new_member(&mut self) -> Member {
        self.key.identity.member(self.entropy.draw())
    }

    /// Everybody in the group, given those who are seated.
    pub fn members(&self, seated: Participants) -> Participants {
        self.group.members(self.me(), &self.name, seated)
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Shows the player a notice, in place of any equal one.
    pub fn notify(&mut self, notice: Notice) {
        self.notices.retain(|posted| posted.notice != notice);
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES - 1));
        let id = self.next_id();
        self.notices.push(PostedNotice { id, notice });
        self.changed = true;
    }

    /// Describes the person with this name and key.
    pub fn person(&self, name: &Name, key: MachineKey) -> Person {
        let acquaintance = if key == self.me() {
            Acquaintance::Known
        } else {
            self.profile.players.recognise(name.as_str(), key)
        };
        Person { name: name.to_string(), fingerprint: key.fingerprint(), acquaintance }
    }
}
