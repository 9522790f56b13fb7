//! Reading the frames that come over the links, and sending others.

use super::{PeerChange, Peers};
use crate::api::{Address, LinkId, NetworkAction};
use crate::limits;
use crate::lobby::Company;
use crate::wire::{Advert, Frame, Hello, KeyClaim, Report, WireVersion};
use std::time::Instant;
use waxseal_engine::{Seat, bytes, typed};
use waxseal_protocol::{MachineKey, Name, TableId, Title};

impl Peers {
    /// Decodes a frame, and returns it with its sender and its packet. Nothing comes of a frame that is
    /// malformed or one too many, or of a link that is not the route for a key.
    pub fn read<'a>(
        &mut self,
        now: Instant,
        id: LinkId,
        bytes: &'a [u8],
    ) -> Option<(MachineKey, Frame, &'a [u8])> {
        let decoded = Frame::decode(bytes);
        let (frame, rest) =
            decoded.inspect_err(|error| tracing::debug!(?id, %error, "a frame was dropped")).ok()?;
        let link = self.links.get_mut(&id)?;
        match &frame {
            Frame::Hello(hello) => {
                link.hello = Some(sanitise(hello.clone()));
                let claim =
                    bytes::decode::<KeyClaim>(rest).ok().filter(|_| hello.version == WireVersion::OURS);
                if claim != link.claim {
                    link.claim = claim.filter(|claim| claim.holds_for(id));
                    link.is_joined = false;
                    if let Some((theirs, ours)) = link.claim.zip(self.claim)
                        && theirs.key == ours.key
                        && !theirs.borrowed
                        && !ours.borrowed
                    {
                        self.changes.push_back(PeerChange::KeyCopied(link.remote.ip()));
                    }
                }
                self.reroute(now);
            }
            Frame::Join(_) if !link.join_requests.allows(now) => return None,
            Frame::Join(_) => {
                self.join(now, id);
            }
            Frame::Company(company) => link.company = Some(company.clone().within_limits()),
            Frame::Report(report) if report.seats.len() <= Seat::MOST => link.report = Some(report.clone()),
            Frame::Leaving => (link.is_joined, link.company) = (false, None),
            _ => {}
        }
        let key = self.links.get(&id)?.claim?.key;
        (self.route(key) == Some(id)).then_some((key, frame, rest))
    }

    /// Sends this computer's people to those of `peers` who have not been told of them as they are.
    pub fn send_company(&mut self, peers: impl IntoIterator<Item = MachineKey>, company: &Company) {
        for id in peers.into_iter().filter_map(|peer| self.routes.get(&peer)) {
            if let Some(link) = self.links.get_mut(id)
                && link.sent_company.as_ref() != Some(company)
            {
                link.sent_company = Some(company.clone());
                self.actions.push_back(NetworkAction::Send(*id, Frame::Company(company.clone()).encode(&[])));
            }
        }
    }

    /// A peer's people. It has none once it has left the group, or while there is no link to it.
    pub fn company(&self, peer: MachineKey) -> Option<&Company> {
        self.link(peer)?.company.as_ref()
    }

    pub fn report(&self, peer: MachineKey) -> Option<&Report> {
        self.link(peer)?.report.as_ref()
    }

    pub fn send(&mut self, peer: MachineKey, frame: &Frame) {
        self.send_to([peer], frame, &[]);
    }

    /// Sends a frame, with `packet` after it, to those of `peers` that are linked.
    pub fn send_to(&mut self, peers: impl IntoIterator<Item = MachineKey>, frame: &Frame, packet: &[u8]) {
        let bytes = frame.encode(packet);
        for peer in peers {
            if let Some(id) = self.route(peer) {
                self.actions.push_back(NetworkAction::Send(id, bytes.clone()));
            }
        }
    }

    pub(super) fn send_hello(&mut self, links: impl IntoIterator<Item = LinkId>) {
        let bytes = self.hello.encode(self.claim);
        self.actions.extend(links.into_iter().map(|id| NetworkAction::Send(id, bytes.clone())));
    }

    pub fn resolve(&mut self, address: Address) {
        self.actions.push_back(NetworkAction::Resolve(address));
    }

    /// Sends everybody a new hello, if this computer's key, table, games or addresses have changed.
    pub fn advertise(
        &mut self,
        now: Instant,
        claim: KeyClaim,
        advert: Option<Advert>,
        attending: Vec<TableId>,
    ) {
        let addresses = self.listening.iter().copied().take(limits::ADDRESSES_PER_PEER).collect();
        let hello = Hello { advert, attending, addresses, ..self.hello.clone() };
        if hello != self.hello || Some(claim) != self.claim {
            (self.hello, self.claim) = (hello, Some(claim));
            self.send_hello(Vec::from_iter(self.links.keys().copied()));
            self.reroute(now);
        }
    }
}

/// Cuts a stranger's hello down to what is safe to keep and to show.
fn sanitise(mut hello: Hello) -> Hello {
    hello.release = typed::line(&hello.release, 24);
    // A node attends its own game and a retired one.
    hello.attending.truncate(2);
    hello.addresses.truncate(limits::ADDRESSES_PER_PEER);
    if let Some(advert) = &mut hello.advert {
        advert.title = typed::line(&advert.title, Title::LIMIT);
        advert.host = typed::line(&advert.host, Name::LIMIT);
        advert.game = typed::line(&advert.game, 24);
    }
    hello
}
