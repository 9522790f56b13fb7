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
use crate::format::rekey::Rekey;
use crate::format::split::{EncryptedShare, ShareContext};
use crate::format::step::StepResponse;
use crate::{Format, Machine, MachineId, Member, Motion};
use curve25519_dalek::RistrettoPoint;
use std::collections::{BTreeMap, BTreeSet};
use waxseal_engine::Seat;

type PointBytes = [u8; 32];
type Coalition = BTreeSet<MachineId>;

pub struct Knowledge {
    /// Each machine's keeping secret.
    keeping: Vec<Secret>,
    secrets: BTreeMap<PointBytes, SeatSecret>,
    /// The new keys whose secrets are not in `secrets` yet.
    rekeys: Vec<(Context, Rekey)>,
    parcels: Vec<Parcel>,
    /// Each secret that has been split, with the indices of its parcels.
    splits: Vec<(PointBytes, Vec<usize>)>,
    published: BTreeSet<PointBytes>,

    /// Whether an honest machine has followed a ballot to stop.
    has_stop: bool,
    format: Format,
    /// Whether anything has been sent, since the last check, that could give a secret away.
    has_grown: bool,
}

struct SeatSecret {
    seat: Seat,
    secret: Secret,
    owner: MachineId,
    /// How often its player had returned when it was drawn.
    returns: usize,
    /// The seat's secret before this one, which this one unlocks.
    previous: Option<PointBytes>,
    /// The machines that a ballot has made the seat's holder while this was its secret.
    heirs: Coalition,
    /// Whether an honest machine that owns or holds the seat has stopped on evidence.
    is_released: bool,
}

/// An encrypted share that its keeper's key really opens.
struct Parcel {
    encrypted: EncryptedShare,
    context: ShareContext,
    keeper: MachineId,
    /// The seat's secret that the sender's key is derived from. Whoever has it can open the parcel too.
    sender: Option<PointBytes>,
    /// Whether a complaint has opened it for everybody.
    is_opened: bool,
}

impl Knowledge {
    pub fn new(plan: &Plan) -> Self {
        let keeping = |(at, member): (usize, &Member)| plan.demo.identity(at).keeping_secret(member.nonce);
        Self {
            keeping: plan.terms.machines.iter().enumerate().map(keeping).collect(),
            secrets: BTreeMap::new(),
            rekeys: Vec::new(),
            parcels: Vec::new(),
            splits: Vec::new(),
            published: BTreeSet::new(),

            has_stop: false,
            format: plan.terms.format,
            has_grown: false,
        }
    }

    /// Grants each seat's secret to the heir that an honest machine's chain gives it.
    pub fn on_moved(&mut self, machine: &Machine) {
        let public = &machine.replica().public;
        self.has_stop |= machine.blocks().last().is_some_and(Block::is_stop);
        for seat in Seat::all(public.deck.keys().len()) {
            if let Some(one) = self.secrets.get_mut(&public.key(seat).bytes()) {
                one.heirs.insert(public.seating.holder(seat));
            }
        }
    }

    /// An honest machine that has stopped gives up the secrets of its own seats.
    pub fn on_stopped(&mut self, machine: &Machine) {
        let (me, seating) = (machine.id().unwrap(), &machine.replica().public.seating);

        for one in self.secrets.values_mut() {
            one.is_released |= one.owner == me || seating.holder(one.seat) == me;
        }
    }

    /// Takes in a message that `machine` has signed and is about to send.
    pub fn observe(&mut self, machine: &Machine, message: &Message) {
        let header = message.header;
        self.follow_rekeys(machine);
        match header.kind {
            MessageKind::Move => {
                let context = Context {
                    table: machine.table(),
                    position: header.position,
                    seat: header.seat,
                    request: 0,
                };
                for response in message.decode::<Vec<StepResponse>>().unwrap_or_default() {
                    self.observe_response(machine, context, response);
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

    /// Notes each new secret of this machine, and the earlier one that it really unlocks. A machine has a new secret
    /// once it has applied the step that publishes its key.
    fn follow_rekeys(&mut self, machine: &Machine) {
        for (context, rekey) in std::mem::take(&mut self.rekeys) {
            let keys: Vec<Point> = self.secrets.values().map(|one| one.secret.point()).collect();
            let is_own = Some(machine.terms().seats[context.seat.index()].machine) == machine.id();
            match is_own.then(|| self.add_secret(machine, context, rekey.key.point)).flatten() {
                Some(new) => {
                    let previous = keys
                        .iter()
                        .find(|key| rekey.unlock(&new.secret, context.table, context.seat, key).is_some());
                    new.previous = previous.map(Point::bytes);
                }
                None => self.rekeys.push((context, rekey)),
            }
        }
    }

    fn publish(&mut self, EncodedScalar(scalar): EncodedScalar) {
        self.published.insert(Secret::new(scalar).point().bytes());
        self.has_grown = true;
    }

    fn try_on_every_parcel(&mut self, shared: &Point) {
        for parcel in &mut self.parcels {
            parcel.is_opened |= parcel.encrypted.decrypt(parcel.context, shared).is_some();
        }
        self.has_grown = true;
    }

    /// Notes the secret behind a key that a machine publishes. Returns `None` if it does not have that secret yet.
    fn add_secret(&mut self, machine: &Machine, context: Context, key: Point) -> Option<&mut SeatSecret> {
        let (seat, secret) = machine.all_secrets().into_iter().find(|(_, secret)| secret.point() == key)?;
        let (owner, returns) = (machine.id()?, returns_before(machine, context));
        let new = SeatSecret {
            seat,
            secret,
            owner,
            returns,
            previous: None,
            heirs: Coalition::new(),
            is_released: false,
        };
        Some(self.secrets.entry(key.bytes()).or_insert(new))
    }

    fn observe_response(&mut self, machine: &Machine, context: Context, response: StepResponse) {
        match response {
            StepResponse::Key(key, _) => {
                self.add_secret(machine, context, key.point).expect("a machine has its first secrets");
            }
            StepResponse::Rekey(rekey) => self.rekeys.push((context, *rekey)),
            StepResponse::Seal(seal) if machine.terms().format > Format::FIRST => {
                let of_seat = self
                    .secrets
                    .values()
                    .filter(|one| one.seat == context.seat && Some(one.owner) == machine.id());
                for one in of_seat.filter(|one| one.returns < returns_before(machine, context)) {
                    assert!(
                        seal.decrypt(&one.secret, context).is_none(),
                        "an heir can read a move after the return: {context:?}"
                    );
                }
            }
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
                encrypted.decrypt(context, &self.keeping[keeper].times(&encrypted.sender_key)).is_some()
            };
            // Keepers come in rising order, so the right one is seldom far from the share's index.
            let machines = self.keeping.len();
            let Some(keeper) = (0..machines).map(|at| (at + index as usize) % machines).find(opens) else {
                continue;
            };
            let derives_key = |(_, one): &(&PointBytes, &SeatSecret)| {
                let one_time_key = || Secret::new(one.secret.kdf().scalar("parcel key", &context)).point();
                is_transfer
                    && one.seat == context.0.seat
                    && (one.secret.point() == encrypted.sender_key || one_time_key() == encrypted.sender_key)
            };
            let sender = self.secrets.iter().find(derives_key).map(|(key, _)| *key);
            let keeper = MachineId(keeper as u8);
            self.parcels.push(Parcel {
                encrypted: encrypted.clone(),
                context,
                keeper,
                sender,
                is_opened: false,
            });
        }
        self.has_grown = true;
        (first..self.parcels.len()).collect()
    }

    /// Checks that no coalition can compute a secret that the docs do not grant it. Returns the limit that
    /// grants it one, if it takes that.
    pub fn check(&mut self, is_honest: impl Fn(MachineId) -> bool) -> Option<&'static str> {
        if !std::mem::take(&mut self.has_grown) || self.has_stop {
            return None;
        }
        let mut limit = None;
        let machines = (0..self.keeping.len() as u8).map(MachineId);
        let liars: Coalition = machines.clone().filter(|&machine| !is_honest(machine)).collect();
        for curious in machines {
            let coalition: Coalition = liars.iter().copied().chain([curious]).collect();
            let known = self.derive(&coalition);
            for (key, one) in self.secrets.iter().filter(|(key, _)| known.contains(*key)) {
                if !self.is_granted(&coalition, key, one) {
                    assert!(
                        self.format == Format::FIRST && self.is_opened_by_a_complaint(&coalition, key),
                        "a secret leaks: {coalition:?} can compute that of {:?}",
                        one.seat
                    );
                    limit = Some("limit: in format 1 a complaint opens another share");
                }
            }
        }
        limit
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
                if coalition.contains(&parcel.keeper)
                    || parcel.is_opened
                    || parcel.sender.is_some_and(|key| known.contains(&key))
                {
                    known.insert(parcel.encrypted.point.bytes());
                }
            }
            for (key, parcels) in &self.splits {
                if parcels.iter().all(|&index| known.contains(&self.parcels[index].encrypted.point.bytes())) {
                    known.insert(*key);
                }
            }
            for (key, one) in &self.secrets {
                if known.contains(key) {
                    known.extend(one.previous);
                }
            }
            if known.len() == before {
                return known;
            }
        }
    }

    /// Whether complaints have opened every share of a split that the coalition does not keep.
    fn is_opened_by_a_complaint(&self, coalition: &Coalition, key: &PointBytes) -> bool {
        let is_known =
            |&index: &usize| self.parcels[index].is_opened || coalition.contains(&self.parcels[index].keeper);
        self.splits.iter().any(|(split, parcels)| split == key && parcels.iter().all(is_known))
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
            || self
                .secrets
                .iter()
                .any(|(later, one)| one.previous == Some(*key) && self.is_granted(coalition, later, one))
    }
}

/// How often the machine has returned before the step of `context`.
fn returns_before(machine: &Machine, context: Context) -> usize {
    let motions = machine.blocks().iter().take(context.position.step.index()).filter_map(Block::ballot);
    motions.filter(|&(_, motion)| Some(motion) == machine.id().map(Motion::Return)).count()
}
