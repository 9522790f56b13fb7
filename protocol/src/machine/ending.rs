//! Stopping on evidence, the reveal, and the record.

use super::Machine;
use super::intake::Origin;
use crate::MachineId;
use crate::audit::proves_a_cheat;
use crate::crypto::hash::Digest;
use crate::crypto::secret::Secret;
use crate::evidence::{Evidence, Reason, Reveal};
use crate::ledger::Stage;
use crate::message::{Kind, Message, Place};
use crate::record::Record;
use std::collections::BTreeMap;
use std::time::Duration;
use waxseal_engine::Seat;

/// How long a machine that is connected has to reveal, before its seats are opened for it.
const TIME_TO_REVEAL: Duration = Duration::from_secs(10);
/// How long a stopped game waits for seats that cannot be opened.
const PATIENCE: Duration = Duration::from_secs(60);
/// The most accusations that are taken from one peer: enough for one by every machine.
const ACCUSATIONS_FROM_ONE: usize = Seat::MOST + 1;

#[derive(Default)]
pub(super) struct Ending {
    /// Evidence that was found here, and has still to be signed.
    offence: Option<(Place, Evidence)>,
    /// The accusation that this machine checked and stopped on, and when.
    reason: Option<(Digest, Duration)>,
    accusations: BTreeMap<Digest, Accusation>,
    reveals: BTreeMap<Seat, Message>,
    shares: BTreeMap<(Seat, MachineId), Message>,
}

struct Accusation {
    message: Message,
    origin: Origin,
    judged: bool,
    stored: bool,
}

impl Ending {
    /// After a ballot has overruled the place that all this was judged at.
    pub fn start_again(&mut self) {
        self.reveals.clear();
        self.shares.clear();
        self.accusations.values_mut().for_each(|accusation| accusation.judged = false);
    }

    /// The accusations that this machine or a reveal gives as its reason, by rising id.
    fn reasons(&self) -> impl Iterator<Item = &Message> {
        self.accusations.values().filter(|accusation| accusation.stored).map(|accusation| &accusation.message)
    }

    /// All that a peer may lack, each after what it rests on.
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.reasons().chain(self.reveals.values()).chain(self.shares.values())
    }
}

impl Machine {
    pub(super) fn has_evidence(&self) -> bool {
        self.ending.offence.is_some() || self.ending.reason.is_some()
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.has_evidence() || matches!(self.course.ledger.stage, Stage::Stopped | Stage::Refused)
    }

    /// Stops the game here, for good. A spectator can accuse nobody, and just drops the message.
    pub(super) fn take_offence(&mut self, evidence: Evidence) {
        if self.me.is_some() && !self.has_evidence() && !self.is_complete() {
            self.ending.offence = Some((self.place(), evidence));
        }
    }

    /// Signs the evidence that was found here, and says whether there was any.
    pub(super) fn accuse(&mut self) -> bool {
        let offence = self.ending.offence.take().filter(|_| self.ending.reason.is_none());
        offence.is_some_and(|(place, evidence)| self.say(Kind::Accusation, place, None, &evidence))
    }

    pub(super) fn admit_accusation(&mut self, message: Message, origin: Origin) {
        let (id, own) = (message.id(self.table.id), Some(message.header.by) == self.id());
        let from_there = self.ending.accusations.values().filter(|known| known.origin == origin).count();
        if from_there < ACCUSATIONS_FROM_ONE && !self.ending.accusations.contains_key(&id) {
            self.ending.accusations.insert(id, Accusation { message, origin, judged: false, stored: false });
            if own && self.ending.reason.is_none() {
                self.stop_on(id);
            }
        }
    }

    /// Checks each accusation once this machine has come as far as its accuser.
    pub(super) fn judge_accusations(&mut self) {
        let step = self.place().step;
        while self.ending.reason.is_none() {
            let is_due = |Accusation { message, judged, .. }: &Accusation| {
                !judged
                    && (message.header.place.step <= step
                        || matches!(message.read(), Some(Evidence::Twice(_))))
            };
            let Some((&id, accusation)) = self.ending.accusations.iter_mut().find(|(_, one)| is_due(one))
            else {
                return;
            };
            accusation.judged = true;
            if proves_a_cheat(self.table.clone(), &self.history.links, &accusation.message) {
                self.stop_on(id);
            }
        }
    }

    fn stop_on(&mut self, id: Digest) {
        self.ending.reason = Some((id, self.now));
        self.store_accusation(id);
        if self.me.is_some() {
            // The secrets that follow rest on it.
            self.peers.send_to_all(&self.ending.accusations[&id].message);
        }
    }

    /// Says whether it is in hand.
    fn store_accusation(&mut self, id: Digest) -> bool {
        let Some(accusation) = self.ending.accusations.get_mut(&id) else { return false };
        if !std::mem::replace(&mut accusation.stored, true) {
            let (message, origin) = (accusation.message.clone(), accusation.origin);
            self.keep(&message, origin);
        }
        true
    }

    pub(super) fn admit_reveal(&mut self, message: &Message) -> bool {
        let (ledger, header) = (&self.course.ledger, message.header);
        let is_true = |reveal: &Reveal| {
            ledger.deck.keys().get(header.seat.index()) == Some(&Secret::new(reveal.secret.0).point())
        };
        let Some(reveal) =
            message.read().filter(|_| !self.ending.reveals.contains_key(&header.seat)).filter(is_true)
        else {
            return false;
        };
        let has_reason = match reveal.reason {
            Reason::Stop => {
                ledger.stage == Stage::Stopped
                    && header.place == ledger.place
                    && header.by == ledger.seating.holder(header.seat)
            }
            Reason::Evidence(id) => self.ending.reason.is_some() && self.store_accusation(id),
        };
        has_reason && self.ending.reveals.insert(header.seat, message.clone()).is_none()
    }

    pub(super) fn admit_share(&mut self, message: &Message) -> bool {
        let (seat, by) = (message.header.seat, message.header.by);
        let is_true = self.course.ledger.is_true_share(message);
        let is_due = self.reason().is_some() && !self.ending.shares.contains_key(&(seat, by));
        is_true && is_due && self.ending.shares.insert((seat, by), message.clone()).is_none()
    }

    /// Why secrets may be published, and since when.
    fn reason(&self) -> Option<(Reason, Duration)> {
        let on_evidence = self.ending.reason.map(|(id, since)| (Reason::Evidence(id), since));
        on_evidence.or((self.course.ledger.stage == Stage::Stopped).then_some((Reason::Stop, self.since)))
    }

    /// Publishes one secret or share that is due, and says whether it did.
    pub(super) fn reveal(&mut self) -> bool {
        let (Some((reason, since)), Some(me)) = (self.reason(), self.id()) else { return false };
        let ledger = &self.course.ledger;
        for seat in self.unopened() {
            let holder = ledger.seating.holder(seat);
            let own = self.secrets.get(&seat).filter(|secret| secret.point() == *ledger.key(seat));
            if let Some(secret) = own.filter(|_| holder == me || reason != Reason::Stop) {
                let reveal = Reveal { secret: secret.exposed(), reason };
                return self.say(Kind::Reveal, self.place(), Some(seat), &reveal);
            }
            let is_overdue = self.away_for(holder).is_some() || self.now >= since + TIME_TO_REVEAL;
            if (is_overdue || holder == me)
                && !self.ending.shares.contains_key(&(seat, me))
                && let Some(share) = self.course.insight.share(ledger, seat)
            {
                return self.say(Kind::Share, self.place(), Some(seat), &share.exposed());
            }
        }
        false
    }

    /// The shares that open a seat, once they are all there.
    fn shares_of(&self, seat: Seat) -> Option<Vec<&Message>> {
        let kept = self.course.ledger.shares.iter().filter(|kept| kept.of == seat);
        let shares: Vec<_> =
            kept.map(|kept| self.ending.shares.get(&(seat, kept.keeper))).collect::<Option<_>>()?;
        Some(shares).filter(|shares| !shares.is_empty())
    }

    /// The seats that have a key whose secret is not yet out.
    pub(super) fn unopened(&self) -> Vec<Seat> {
        let seats = Seat::all(self.course.ledger.deck.keys().len());
        seats
            .filter(|&seat| !self.ending.reveals.contains_key(&seat) && self.shares_of(seat).is_none())
            .collect()
    }

    /// Whether the record can gain nothing more.
    pub(super) fn is_complete(&self) -> bool {
        self.course.ledger.stage == Stage::Refused || (self.reason().is_some() && self.unopened().is_empty())
    }

    /// Whether it is complete, or no longer worth waiting for.
    pub(super) fn is_finished(&self) -> bool {
        let ledger = &self.course.ledger;
        let left_out = self.history.links.last().and_then(|link| link.ballot()?.1.leaves_out());
        let is_lost = |&seat: &Seat| {
            let holder = ledger.seating.holder(seat);
            Some(holder) == left_out && self.away_for(holder).is_some() && !ledger.can_open(holder)
        };
        self.is_complete()
            || self
                .reason()
                .is_some_and(|(_, since)| self.now >= since + PATIENCE || self.unopened().iter().all(is_lost))
    }

    /// The `.waxseal` file of the game so far.
    pub fn record(&self) -> Vec<u8> {
        let unrevealed = self.table.seats().filter(|seat| !self.ending.reveals.contains_key(seat));
        let record = Record {
            terms: self.table.terms.clone(),
            links: self.history.links.clone(),
            accusations: self.ending.reasons().cloned().collect(),
            reveals: self.ending.reveals.values().cloned().collect(),
            shares: unrevealed.filter_map(|seat| self.shares_of(seat)).flatten().cloned().collect(),
        };
        record.to_bytes()
    }
}
