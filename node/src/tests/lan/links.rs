//! The links between the computers.
//!
//! They keep the transport's contract. A link delivers frames in order, and loses those in flight when it ends.
//! A silent link ends after `limits::SILENCE`, and a frame or a backlog past its allowance ends a link at once.

use super::{Lan, LinkEnd, Pc, Program};
use crate::{NetworkEvent, Search, limits};
use rand::RngExt;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

impl Lan {
    /// Breaks a link, with the loss of all that is in flight. Each end learns of it in its own time.
    pub fn reset_link(&mut self, a: Pc, b: Pc) {
        for (end, peer) in [(a, b), (b, a)] {
            let arrival = self.arrival();
            if let Some(link) = self[end].links.get_mut(&peer) {
                link.incoming = [(arrival, None)].into();
            }
        }
    }

    /// Stops, or allows again, all traffic between two computers.
    pub fn set_cut(&mut self, a: Pc, b: Pc, is_cut: bool) {
        let pair = (a.min(b), a.max(b));
        if is_cut {
            self.cuts.insert(pair);
        } else {
            self.cuts.remove(&pair);
        }
    }

    pub fn is_linked(&self, pc: Pc, peer: Pc) -> bool {
        self[pc].links.contains_key(&peer)
    }

    pub(super) fn can_reach(&self, a: Pc, b: Pc) -> bool {
        !self.cuts.contains(&(a.min(b), a.max(b)))
    }

    /// Delivers what has arrived on one link.
    pub(super) fn receive(&mut self, pc: Pc, peer: Pc) {
        let now = self.now;
        while self.can_reach(pc, peer)
            && let Some(link) = self[pc].links.get_mut(&peer)
            && let Some((_, frame)) = link.incoming.pop_front_if(|(arrival, _)| *arrival <= now)
        {
            let key = link.peer;
            match frame {
                Some(frame) if frame.len() <= self[pc].trust(key).allowance().frame => {
                    self.deliver(pc, NetworkEvent::Frame(key, frame.to_vec()));
                }
                _ => self.unlink(pc, peer),
            }
        }
    }

    /// Ends the links that have been silent for too long, and dials.
    pub(super) fn tick(&mut self) {
        for pc in self.all() {
            let now = self.now;
            for (_, link) in self[pc].dead_links.extract_if(.., |(end, _)| *end < now).collect::<Vec<_>>() {
                self.deliver(pc, NetworkEvent::Unlinked(link));
                self.advance(pc);
            }
        }
        for (pc, peer) in self.all().flat_map(|pc| self.all().map(move |peer| (pc, peer))).collect::<Vec<_>>()
        {
            let (now, reachable) = (self.now, pc != peer && self.can_reach(pc, peer));
            let far_id = self[peer].links.get(&pc).map(|link| link.id);
            if let Some(link) = self[pc].links.get_mut(&peer) {
                if reachable && far_id == Some(link.id) {
                    link.last_heard = now;
                } else if now > link.last_heard + limits::SILENCE {
                    self.unlink(pc, peer);
                    self.advance(pc);
                }
            }
            if reachable && [pc, peer].iter().all(|&end| matches!(self[end].program, Program::Node(_))) {
                self.dial(pc, peer);
            }
        }
    }

    fn dial(&mut self, pc: Pc, peer: Pc) {
        let (address, link) = (self[peer].address, self[peer].link);
        let is_wanted = self[pc].wants.addresses.contains_key(&address);
        if is_wanted && self[pc].reached.insert(address, link) != Some(link) {
            self.deliver(pc, NetworkEvent::Reached(address, link));
            self.advance(pc);
        }
        let is_heard = self.mdns && [pc, peer].iter().all(|&end| self[end].search() != Search::Off);
        if (is_wanted || is_heard) && !self.is_linked(pc, peer) {
            self.link(pc, peer);
        }
    }

    pub fn link(&mut self, dialler: Pc, listener: Pc) {
        self.links_made += 1;
        for (end, peer) in [(dialler, listener), (listener, dialler)] {
            let (key, remote) = (self[peer].link, self[peer].address);
            let link =
                LinkEnd { id: self.links_made, peer: key, last_heard: self.now, incoming: VecDeque::new() };
            // The link to a process that has died without a word goes on being silent for a while.
            if let Some(old) = self[end].links.insert(peer, link)
                && old.peer != key
            {
                self[end].dead_links.push((old.last_heard + limits::SILENCE, old.peer));
            }
            self.deliver(end, NetworkEvent::Linked { peer: key, remote, dialled: end == dialler });
            if self.mdns {
                self.deliver(end, NetworkEvent::Heard(key));
            }
        }
        self.advance(dialler);
        self.advance(listener);
    }

    fn unlink(&mut self, pc: Pc, peer: Pc) {
        self.enqueue(pc, peer, None);
        if let Some(link) = self[pc].links.remove(&peer) {
            self.deliver(pc, NetworkEvent::Unlinked(link.peer));
        }
    }

    fn arrival(&mut self) -> Instant {
        self.now + Duration::from_millis(self.rng.random_range(self.delay.clone()))
    }

    /// Puts a frame, or the end of the stream, on its way. It is lost if the far end has given the link up.
    pub(super) fn enqueue(&mut self, from: Pc, to: Pc, frame: Option<Arc<[u8]>>) {
        let (id, arrival) = (self[from].links.get(&to).map(|link| link.id), self.arrival());
        if let Some(link) = self[to].links.get_mut(&from)
            && Some(link.id) == id
        {
            link.incoming.push_back((arrival, frame));
        }
    }

    /// Sends any bytes as a frame.
    pub fn transmit(&mut self, from: Pc, to: Pc, frame: Arc<[u8]>) {
        let in_flight = self[to].links.get(&from).into_iter().flat_map(|link| &link.incoming);
        let backlog: usize = in_flight.filter_map(|(_, frame)| Some(frame.as_ref()?.len())).sum();
        if backlog > self[from].trust(self[to].link).allowance().backlog {
            self.reset_link(from, to);
        } else {
            self.enqueue(from, to, Some(frame));
        }
    }
}
