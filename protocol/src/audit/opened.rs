//! The secrets that a record opens.

use crate::crypto::group::EncodedScalar;
use crate::crypto::secret::Secret;
use crate::format::block::Block;
use crate::format::evidence::{Evidence, Reason, Reveal};
use crate::format::key_chain::{KeyChains, Unlocked};
use crate::format::message::Message;
use crate::format::position::ChainPosition;
use crate::format::record::Record;
use crate::format::split;
use crate::format::terms::CheckedTable;
use crate::replica::private::Keyring;
use crate::replica::public::PublicState;
use crate::{FileDamage, Format};
use std::collections::BTreeSet;
use waxseal_engine::Seat;

/// The secrets that a record gives, and the seats that they open.
#[derive(Default)]
pub(super) struct Opened {
    pub keyring: Keyring,
    pub seats: BTreeSet<Seat>,
}

impl Opened {
    /// `is_current` says whether the seat has used no later secret.
    fn add(&mut self, seat: Seat, unlocked: Unlocked, is_current: bool) {
        if is_current && unlocked.first.is_some() {
            self.seats.insert(seat);
        }
        self.keyring.add(seat, unlocked);
    }

    /// Adds each secret that an accusation gives as its evidence, if it matches a key of its seat.
    pub fn add_evidence(&mut self, chains: &KeyChains, accusations: &[Message]) {
        let mut seen = BTreeSet::new();
        for accusation in accusations {
            if let Some(Evidence::Secret(seat, EncodedScalar(secret), _)) = accusation.decode()
                && seen.insert((seat, secret.to_bytes()))
                && let Some(unlocked) = chains.unlock(seat, Secret::new(secret))
            {
                let is_last = unlocked.is_last;
                self.add(seat, unlocked, is_last);
            }
        }
    }
}

/// Every secret in the reveals, the shares and the evidence. `last` is the position after the last block.
pub(super) fn secrets(
    table: &CheckedTable,
    record: &Record,
    last: ChainPosition,
) -> Result<Opened, FileDamage> {
    let Record { blocks, accusations, reveals, shares, .. } = record;
    let has_stopped = blocks.last().is_some_and(Block::is_stop);
    let ids: Vec<_> = accusations.iter().map(|accusation| accusation.id(table.id)).collect();
    let is_sorted = ids.is_sorted_by(|one, next| one < next)
        && reveals.is_sorted_by(|one, next| one.header.seat < next.header.seat)
        && shares
            .is_sorted_by(|one, next| (one.header.seat, one.header.by) < (next.header.seat, next.header.by));
    let may_have_shares = has_stopped || !accusations.is_empty();
    if !is_sorted || (!shares.is_empty() && !may_have_shares) {
        return Err(FileDamage::Reveal);
    }

    let revealed = reveals.iter().map(|message| {
        let Reveal { secret, reason } = message.decode()?;
        let has_reason = match reason {
            Reason::Stop => has_stopped && message.header.position == last,
            Reason::Evidence(id) => ids.contains(&id),
        };
        has_reason.then(|| (message.header.seat, Secret::new(secret.0)))
    });
    let joined = shares.chunk_by(|one, next| one.header.seat == next.header.seat).map(|of_one_seat| {
        let shares: Vec<EncodedScalar> = of_one_seat.iter().map(Message::decode).collect::<Option<_>>()?;
        Some((of_one_seat[0].header.seat, split::join(shares.iter().map(|share| &share.0))))
    });

    let (chains, mut opened, mut given) = (KeyChains::new(table, blocks), Opened::default(), BTreeSet::new());
    for (at, one) in revealed.chain(joined).enumerate() {
        let (seat, secret) = one.ok_or(FileDamage::Reveal)?;
        let unlocked = chains.unlock(seat, secret).ok_or(FileDamage::Reveal)?;
        // Shares are of the last complete split, and a seat uses no new key before that has been split.
        let is_current = unlocked.is_last || at >= reveals.len();
        if !is_current || !given.insert(seat) {
            return Err(FileDamage::Reveal);
        }
        opened.add(seat, unlocked, is_current);
    }
    opened.add_evidence(&chains, accusations);
    Ok(opened)
}

/// Checks that each reveal after a ballot is by the seat's holder, and that each share is by its keeper.
///
/// Once a game is over, everybody knows every secret. Without this check, one machine could publish the other's
/// secret as a share, and so vouch alone for an ending that the other never saw.
pub(super) fn check_signers(record: &Record, public: &PublicState) -> Result<(), FileDamage> {
    let is_by_another = |message: &Message| {
        matches!(message.decode(), Some(Reveal { reason: Reason::Stop, .. }))
            && message.header.by != public.seating.holder(message.header.seat)
    };
    // Some of the shares of a new secret can add up to an older one, which opens none of the later moves.
    let lacks_a_keeper = |of_one_seat: &[Message]| {
        public.shares.iter().filter(|held| held.of == of_one_seat[0].header.seat).count() != of_one_seat.len()
    };
    let mut by_seat = record.shares.chunk_by(|one, next| one.header.seat == next.header.seat);
    let is_valid = !record.reveals.iter().any(is_by_another)
        && record.shares.iter().all(|share| public.is_true_share(share))
        && (record.terms.format == Format::FIRST || !by_seat.any(lacks_a_keeper));
    if is_valid { Ok(()) } else { Err(FileDamage::Reveal) }
}
