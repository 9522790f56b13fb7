//! The secrets that a record opens.

use crate::FileDamage;
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::secret::Secret;
use crate::format::block::Block;
use crate::format::evidence::{Evidence, Reason, Reveal};
use crate::format::message::Message;
use crate::format::position::ChainPosition;
use crate::format::record::Record;
use crate::format::split;
use crate::format::step::StepResponse;
use crate::format::terms::CheckedTable;
use crate::replica::private::SeatSecrets;
use crate::replica::public::PublicState;
use waxseal_engine::{Seat, bytes};

/// The size of a move that publishes a key. A larger one is not decoded, since each accusation would decode it again.
const KEY_BODY: usize = 2 + 4 * 32;

/// Every secret in the reveals, the shares and the evidence. `last` is the position after the last block.
pub(super) fn secrets(
    table: &CheckedTable,
    record: &Record,
    last: ChainPosition,
) -> Result<SeatSecrets, FileDamage> {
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

    let mut secrets = SeatSecrets::new();
    for opened in revealed.chain(joined) {
        let (seat, secret) = opened.ok_or(FileDamage::Reveal)?;
        if key(blocks, seat) != Some(secret.point()) || secrets.contains_key(&seat) {
            return Err(FileDamage::Reveal);
        }
        secrets.insert(seat, secret);
    }
    secrets.extend(accusations.iter().filter_map(|accusation| secret_in_evidence(blocks, accusation)));
    Ok(secrets)
}

/// The secret that an accusation gives as its evidence, if it matches the seat's key.
pub(super) fn secret_in_evidence(blocks: &[Block], accusation: &Message) -> Option<(Seat, Secret)> {
    let Evidence::Secret(seat, EncodedScalar(secret), _) = accusation.decode()? else { return None };
    let secret = Secret::new(secret);
    (key(blocks, seat) == Some(secret.point())).then_some((seat, secret))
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
    let is_valid = !record.reveals.iter().any(is_by_another)
        && record.shares.iter().all(|share| public.is_true_share(share));
    if is_valid { Ok(()) } else { Err(FileDamage::Reveal) }
}

/// The key that the seat published in the first step.
fn key(blocks: &[Block], seat: Seat) -> Option<Point> {
    let entry = blocks.first()?.entries.get(seat.index())?;
    if entry.body.len() > KEY_BODY {
        return None;
    }
    let responses: Vec<StepResponse> = bytes::decode(&entry.body).ok()?;
    let [StepResponse::Key(key, _)] = responses.as_slice() else { return None };
    Some(key.point)
}
