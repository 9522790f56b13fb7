//! Which seats' secrets each coalition can compute, and which the docs grant it.
//!
//! A coalition is all the liars, alone or with one more machine whose owner grows curious. It has its members' keys,
//! and every message that anybody has sent. A scalar is known here by its public point.

use super::plan::Plan;
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::secret::Secret;
use crate::format::block::Block;
use crate::format::evidence::{Evidence, Reveal};
use crate::format::message::{Message, MessageKind};
use crate::format::position::Context;
use crate::format::split::{EncryptedShare, ShareContext};
use crate::format::step::StepResponse;
use crate::{Machine, MachineId};
use curve25519_dalek::RistrettoPoint;
use std::collections::{BTreeMap, BTreeSet};
use waxseal_engine::Seat;

type PointBytes = [u8; 32];
type Coalition = BTreeSet<MachineId>;

pub struct Knowledge {
    /// Each machine's keeping secret.
    keeping: Vec<Secret>,
    secrets: BTreeMap<PointBytes, SeatSecret>,
    parcels: Vec<Parcel>,
    /// Each secret that has been split, with the indices of its parcels.
    splits: Vec<(PointBytes, Vec<usize>)>,
    published: BTreeSet<PointBytes>,
    /// The honest machines that have stopped.
    stopped: Coalition,
    /// Whether an honest machine has followed a ballot to stop.
    has_stop: bool,
    /// Whether anything has been sent, since the last check, that could give a secret away.
    has_grown: bool,
}

struct SeatSecret {
    seat: Seat,
    secret: Secret,
    owner: MachineId,
    /// The machines that a ballot has made the seat's holder while this secret was there to inherit.
    heirs: Coalition,
    /// Whether an honest machine that owns or holds the seat has stopped on evidence.
    is_released: bool,
}

/// An encrypted share that its keeper's key really opens.
struct Parcel {
    encrypted: EncryptedShare,
    context: ShareContext,
    keeper: MachineId,
    /// The seat's secret that the one-time key is derived from. Whoever has it can open the parcel too.
    sender: Option<PointBytes>,
}

impl Knowledge {
    pub fn new(plan: &Plan) -> Self {
        let keeping =
            |(at, member): (usize, &crate::Member)| plan.demo.identity(at).keeping_secret(member.nonce);
        Self {
            keeping: plan.terms.machines.iter().enumerate().map(keeping).collect(),
            secrets: BTreeMap::new(),
            parcels: Vec::new(),
            splits: Vec::new(),
            published: BTreeSet::new(),
            stopped: Coalition::new(),
            has_stop: false,
            has_grown: false,
        }
    }

    pub fn is_released(&self, machine: MachineId) -> bool {
        self.stopped.contains(&machine)
    }

    /// Grants each seat's secret to the heir that an honest machine's chain gives it.
    pub fn on_moved(&mut self, machine: &Machine) {
        let public = &machine.replica().public;
        self.has_stop |= machine.blocks().last().is_some_and(Block::is_stop);
        for one in self.secrets.values_mut() {
            one.heirs.insert(public.seating.holder(one.seat));
        }
    }

    /// An honest machine that has stopped gives up the secrets of its own seats.
    pub fn on_stopped(&mut self, machine: &Machine) {
        let (me, seating) = (machine.id().unwrap(), &machine.replica().public.seating);
        self.stopped.insert(me);
        for one in self.secrets.values_mut() {
            one.is_released |= one.owner == me || seating.holder(one.seat) == me;
        }
    }

    /// Takes in a message that `machine` has signed and is about to send.
    pub fn observe(&mut self, machine: &Machine, message: &Message) {
        let header = message.header;
        match header.kind {
            MessageKind::Move => {
                if let Some(secret) = machine.replica().private.secret(header.seat) {
                    let owner = machine.terms().seats[header.seat.index()].machine;
                    self.secrets.entry(secret.point().bytes()).or_insert_with(|| SeatSecret {
                        seat: header.seat,
                        secret: secret.clone(),
                        owner,
                        heirs: Coalition::new(),
                        is_released: false,
                    });
                }
                let context = Context {
                    table: machine.table(),
                    position: header.position,
                    seat: header.seat,
                    request: 0,
                };
                for response in message.decode::<Vec<StepResponse>>().unwrap_or_default() {
                    self.observe_response(context, response);
                }
            }
            MessageKind::Reveal => self.publish(message.decode::<Reveal>().unwrap().secret),
            MessageKind::Share => self.publish(message.decode().unwrap()),
            MessageKind::Accusation => match message.decode().unwrap() {
                Evidence::Secret(_, secret, _) => self.publish(secret),
                Evidence::Complaint(complaint) => self.try_on_every_parcel(&complaint.shared.point),
                Evidence::Conflict(_) | Evidence::Failed(_) => {}
            },
            MessageKind::Vote(_) | MessageKind::Heartbeat => {}
        }
    }

    fn publish(&mut self, EncodedScalar(scalar): EncodedScalar) {
        self.published.insert(Secret::new(scalar).point().bytes());
        self.has_grown = true;
    }

    fn try_on_every_parcel(&mut self, shared: &Point) {
        let opened =
            self.parcels.iter().filter_map(|parcel| parcel.encrypted.decrypt(parcel.context, shared));
        for share in opened.collect::<Vec<_>>() {
            self.publish(share.exposed());
        }
    }

    fn observe_response(&mut self, context: Context, response: StepResponse) {
        match response {
            StepResponse::Split(shares) => {
                let key = Point::from(shares.iter().map(|share| share.point.value()).sum::<RistrettoPoint>());
                let parcels = self.add_parcels(context, &shares, false);
                if parcels.len() == shares.len() {
                    self.splits.push((key.bytes(), parcels));
                }
            }
            StepResponse::ShareTransfer(shares) => {
                self.add_parcels(context, &shares, true);
            }
            _ => {}
        }
    }

    /// Returns the index of each share that some machine can open.
    fn add_parcels(&mut self, context: Context, shares: &[EncryptedShare], is_transfer: bool) -> Vec<usize> {
        let first = self.parcels.len();
        for (index, encrypted) in (0..).zip(shares) {
            let context = (context, index);
            let opens = |&keeper: &usize| {
                encrypted.decrypt(context, &self.keeping[keeper].times(&encrypted.one_time_key)).is_some()
            };
            // Keepers come in rising order, so the right one is seldom far from the share's index.
            let machines = self.keeping.len();
            let Some(keeper) = (0..machines).map(|at| (at + index as usize) % machines).find(opens) else {
                continue;
            };
            let derives_key = |(_, one): &(&PointBytes, &SeatSecret)| {
                is_transfer
                    && one.seat == context.0.seat
                    && Secret::new(one.secret.kdf().scalar("parcel key", &context)).point()
                        == encrypted.one_time_key
            };
            let sender = self.secrets.iter().find(derives_key).map(|(key, _)| *key);
            let keeper = MachineId(keeper as u8);
            self.parcels.push(Parcel { encrypted: encrypted.clone(), context, keeper, sender });
        }
        self.has_grown = true;
        (first..self.parcels.len()).collect()
    }

    /// Checks that no coalition can compute a secret that the docs do not grant it.
    pub fn check(&mut self, is_honest: impl Fn(MachineId) -> bool) {
        if !std::mem::take(&mut self.has_grown) || self.has_stop {
            return;
        }
        let machines = (0..self.keeping.len() as u8).map(MachineId);
        let liars: Coalition = machines.clone().filter(|&machine| !is_honest(machine)).collect();
        for curious in machines {
            let coalition: Coalition = liars.iter().copied().chain([curious]).collect();
            let known = self.derive(&coalition);
            for (key, one) in self.secrets.iter().filter(|(key, _)| known.contains(*key)) {
                assert!(
                    self.is_granted(&coalition, key, one),
                    "a secret leaks: {coalition:?} can compute that of {:?}",
                    one.seat
                );
            }
        }
    }

    /// Every scalar that the coalition can compute.
    fn derive(&self, coalition: &Coalition) -> BTreeSet<PointBytes> {
        let mut known = self.published.clone();
        known.extend(
            self.secrets.iter().filter(|(_, one)| coalition.contains(&one.owner)).map(|(key, _)| *key),
        );
        loop {
            let before = known.len();
            for parcel in &self.parcels {
                if coalition.contains(&parcel.keeper) || parcel.sender.is_some_and(|key| known.contains(&key))
                {
                    known.insert(parcel.encrypted.point.bytes());
                }
            }
            for (key, parcels) in &self.splits {
                if parcels.iter().all(|&index| known.contains(&self.parcels[index].encrypted.point.bytes())) {
                    known.insert(*key);
                }
            }
            if known.len() == before {
                return known;
            }
        }
    }

    fn is_granted(&self, coalition: &Coalition, key: &PointBytes, one: &SeatSecret) -> bool {
        let has_every_keeper = |(split, parcels): &(PointBytes, Vec<usize>)| {
            let keepers: Coalition = parcels.iter().map(|&index| self.parcels[index].keeper).collect();
            split == key && keepers.len() > 1 && keepers.is_subset(coalition)
        };
        one.is_released
            || coalition.contains(&one.owner)
            || !one.heirs.is_disjoint(coalition)
            || self.splits.iter().any(has_every_keeper)
    }
}
