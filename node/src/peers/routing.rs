//! Choosing the link that speaks for each machine key.

use super::link::{Involvement, Link};
use super::{PeerChange, Peers};
use crate::api::LinkId;
use crate::limits;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use waxseal_protocol::MachineKey;

/// If two links ask for one key's place for this long, both are alive: a dead one would have ended.
const CONTEST_TIME: Duration = limits::SILENCE.saturating_add(Duration::from_secs(2));

impl Peers {
    /// Routes each key to the link that has most to do with this node. Of two that are involved alike, the older
    /// keeps its place for as long as it lives.
    pub(super) fn reroute(&mut self, now: Instant) {
        let mut best = BTreeMap::new();
        let own_key = self.claim.map(|claim| claim.key);
        for (&id, link) in &self.links {
            let Some(claim) = link.claim.filter(|claim| Some(claim.key) != own_key) else { continue };
            let involvement = link.involvement(&self.hello);
            let age = if involvement == Involvement::None { u64::MAX - link.serial } else { link.serial };
            let candidate = (involvement, Reverse(age), id);
            best.entry(claim.key).and_modify(|best| *best = candidate.max(*best)).or_insert(candidate);
        }
        for (&id, link) in &mut self.links {
            let (involvement, best) =
                (link.involvement(&self.hello), link.claim.and_then(|claim| best.get(&claim.key)));
            let has_lost = best.is_some_and(|best| {
                best.2 != id && best.0 == involvement && involvement != Involvement::None
            });
            link.refuse_at = has_lost.then(|| link.refuse_at.unwrap_or(now + CONTEST_TIME));
        }
        let routes: BTreeMap<_, _> = best.into_iter().map(|(key, (.., id))| (key, id)).collect();
        let ended = self.routes.keys().filter(|key| !routes.contains_key(key));
        let new = routes.keys().filter(|key| self.routes.get(key) != routes.get(key));
        self.changes.extend(ended.chain(new).map(|&key| PeerChange::Relinked(key)));
        self.routes = routes;
    }

    /// Marks a link as one between a table and its guest. Returns the key that it speaks for.
    pub fn join(&mut self, now: Instant, id: LinkId) -> Option<MachineKey> {
        let link = self.links.get_mut(&id)?;
        let key = link.claim?.key;
        if !std::mem::replace(&mut link.is_joined, true) {
            self.reroute(now);
        }
        Some(key)
    }

    /// Forgets which links were joined, on leaving a group.
    pub fn leave(&mut self) {
        for link in self.links.values_mut() {
            (link.is_joined, link.sent_company) = (false, None);
        }
    }

    /// The link for a key.
    pub fn route(&self, peer: MachineKey) -> Option<LinkId> {
        self.routes.get(&peer).copied()
    }

    pub(super) fn link(&self, peer: MachineKey) -> Option<&Link> {
        self.links.get(self.routes.get(&peer)?)
    }

    pub fn is_linked(&self, peer: MachineKey) -> bool {
        self.routes.contains_key(&peer)
    }
}
