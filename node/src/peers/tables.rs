//! The tables that peers offer, and how well they can be found.

use super::Peers;
use super::link::{Link, MdnsStatus};
use crate::api::{Compatibility, Discovery, LinkId, NearbyTable, NetworkStatus, TableStage};
use crate::wire::{Advert, WireVersion};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::net::SocketAddr;
use waxseal_engine::{Listing, typed};
use waxseal_protocol::TableId;

impl Peers {
    /// The link that answered at a wanted address.
    pub fn at(&self, address: SocketAddr) -> Option<LinkId> {
        self.reached.get(&address).copied()
    }

    pub fn advert_on(&self, id: LinkId) -> Option<&Advert> {
        self.links.get(&id)?.hello.as_ref()?.advert.as_ref()
    }

    /// The table that is offered on a link. `has_seat` says whether this computer has a seat at a game.
    pub fn table(
        &self,
        id: LinkId,
        games: &[Listing],
        has_seat: impl Fn(TableId) -> bool,
    ) -> Option<NearbyTable> {
        let link = self.links.get(&id)?;
        let (hello, advert) = (link.hello.as_ref()?, self.advert_on(id)?);
        let rules = match games.iter().find(|game| game.info().id == advert.game) {
            Some(game) if game.plays(advert.rules_version) => Ordering::Equal,
            Some(game) => advert.rules_version.cmp(&game.info().rules_version),
            None => Ordering::Greater,
        };
        Some(NearbyTable {
            id,
            title: advert.title.clone(),
            host: advert.host.clone(),
            game: advert.game.clone(),
            seats: advert.seats.into(),
            free: advert.free.min(advert.seats).into(),
            stage: match advert.playing {
                None => TableStage::Lobby,
                Some(game) if has_seat(game) => TableStage::Yours,
                Some(_) => TableStage::Playing,
            },
            locked: advert.locked,
            address: link.address(),
            version: hello.release.clone(),
            compatibility: match hello.version.cmp(&WireVersion::OURS).then(rules) {
                Ordering::Less => Compatibility::Older,
                Ordering::Equal => Compatibility::Same,
                Ordering::Greater => Compatibility::Newer,
            },
        })
    }

    /// Every table, by title. All the players of a game offer it, and it is listed once.
    pub fn tables(&self, games: &[Listing], has_seat: impl Fn(TableId) -> bool) -> Vec<NearbyTable> {
        let (mut tables, mut listed) = (Vec::new(), BTreeSet::new());
        for &id in self.links.keys() {
            if self.advert_on(id).and_then(|advert| advert.playing).is_none_or(|game| listed.insert(game)) {
                tables.extend(self.table(id, games, &has_seat));
            }
        }
        tables.sort_by_cached_key(|table| (typed::folded(&table.title), table.address));
        tables
    }

    pub fn status(&self) -> NetworkStatus {
        let is_unheard = |link: &Link| {
            // A peer that offers no table may be playing bots, and then sends no mDNS.
            let announces = link.hello.as_ref().is_some_and(|hello| {
                hello.mdns && hello.port.is_some() && (hello.advert.is_some() || link.is_joined)
            });
            announces && !link.remote.ip().is_loopback() && link.mdns == MdnsStatus::Unheard
        };
        let hears_any = self.links.values().any(|link| link.mdns == MdnsStatus::Heard);
        let discovery = if self.endpoint.is_none() {
            Discovery::NoNetwork
        } else if !self.hello.mdns {
            Discovery::Off
        } else if self.listening.iter().all(|address| address.ip().is_loopback()) {
            Discovery::NoNetwork
        } else if !hears_any && self.links.values().any(is_unheard) {
            Discovery::Blocked
        } else {
            Discovery::On
        };
        NetworkStatus { addresses: self.listening.clone(), discovery, unreachable: self.unreachable.clone() }
    }
}
