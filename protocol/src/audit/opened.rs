//! The secrets that a record opens.

use super::Damage;
use crate::crypto::group::{Number, Point};
use crate::crypto::secret::Secret;
use crate::evidence::{Evidence, Reason, Reveal};
use crate::insight::Secrets;
use crate::ledger::Ledger;
use crate::message::{Message, Place};
use crate::record::Record;
use crate::step::Item;
use crate::terms::Table;
use crate::{chain::Link, split};
use waxseal_engine::{Seat, bytes};

/// The bytes of a message that gives a key. A larger one is not read, as it would be for each accusation.
const KEY_BODY: usize = 2 + 4 * 32;

/// Every secret in the reveals, the shares and the evidence. `last` is the place after the links.
pub(super) fn secrets(table: &Table, record: &Record, last: Place) -> Result<Secrets, Damage> {
    let Record { links, accusations, reveals, shares, .. } = record;
    let stopped = links.last().and_then(Link::ballot).is_some_and(|(_, motion)| motion.is_stop());
    let ids: Vec<_> = accusations.iter().map(|accusation| accusation.id(table.id)).collect();
    let in_order = ids.is_sorted_by(|one, next| one < next)
        && reveals.is_sorted_by(|one, next| one.header.seat < next.header.seat)
        && shares
            .is_sorted_by(|one, next| (one.header.seat, one.header.by) < (next.header.seat, next.header.by));
    if !in_order || !(stopped || !ids.is_empty() || shares.is_empty()) {
        return Err(Damage::Reveal);
    }

    let revealed = reveals.iter().map(|message| {
        let Reveal { secret, reason } = message.read()?;
        let has_reason = match reason {
            Reason::Stop => stopped && message.header.place == last,
            Reason::Evidence(id) => ids.contains(&id),
        };
        has_reason.then(|| (message.header.seat, Secret::new(secret.0)))
    });
    let joined = shares.chunk_by(|one, next| one.header.seat == next.header.seat).map(|of_one_seat| {
        let shares: Vec<Number> = of_one_seat.iter().map(Message::read).collect::<Option<_>>()?;
        Some((of_one_seat[0].header.seat, split::join(shares.iter().map(|share| &share.0))))
    });

    let mut secrets = Secrets::new();
    for opened in revealed.chain(joined) {
        let (seat, secret) = opened
            .filter(|(seat, secret)| key(links, *seat) == Some(secret.point()))
            .ok_or(Damage::Reveal)?;
        if secrets.insert(seat, secret).is_some() {
            return Err(Damage::Reveal);
        }
    }
    secrets.extend(accusations.iter().filter_map(|accusation| in_evidence(links, accusation)));
    Ok(secrets)
}

/// The true secret that an accusation gives as its evidence.
pub(super) fn in_evidence(links: &[Link], accusation: &Message) -> Option<(Seat, Secret)> {
    let Evidence::Secret(seat, Number(secret), _) = accusation.read()? else { return None };
    Some((seat, Secret::new(secret))).filter(|(_, secret)| key(links, seat) == Some(secret.point()))
}

/// After a ballot a seat is revealed by its holder, and each share is its keeper's.
///
/// Once a game is over, everybody knows every secret. Without this, one machine could give the other's
/// secret as a share, and so vouch alone for an ending that the other never saw.
pub(super) fn check_signers(record: &Record, ledger: &Ledger) -> Result<(), Damage> {
    let by_another = |message: &Message| {
        matches!(message.read(), Some(Reveal { reason: Reason::Stop, .. }))
            && message.header.by != ledger.seating.holder(message.header.seat)
    };
    let is_sound = !record.reveals.iter().any(by_another)
        && record.shares.iter().all(|share| ledger.is_true_share(share));
    if is_sound { Ok(()) } else { Err(Damage::Reveal) }
}

/// The key that the seat gave in the first step.
fn key(links: &[Link], seat: Seat) -> Option<Point> {
    let entry = links.first()?.entries.get(seat.index()).filter(|entry| entry.body.len() <= KEY_BODY)?;
    match bytes::decode::<Vec<Item>>(&entry.body).ok()?.as_slice() {
        [Item::Key(key, _)] => Some(key.point),
        _ => None,
    }
}
