//! The chain of locks that leads from a seat's last secret back to its first.

use super::Format;
use super::block::{Block, BlockEntry};
use super::message::MessageKind;
use super::rekey::{RETURN_LIMIT, Rekey};
use super::step::{StepRequest, StepResponse};
use super::terms::{CheckedTable, TableId};
use crate::crypto::group::Point;
use crate::crypto::secret::Secret;
use std::collections::BTreeMap;
use waxseal_engine::{Seat, bytes};

/// No move that publishes a key is larger than this, so a larger one is not decoded.
const KEY_BODY: usize = 256;

/// Every key that each seat has published in some blocks. Their proofs are not checked here.
pub(crate) struct KeyChains {
    table: TableId,
    chains: BTreeMap<Seat, (Point, Vec<Rekey>)>,
}

/// One of a seat's secrets, and the earlier ones that it unlocks.
pub(crate) struct Unlocked {
    /// This is `None` if a lock on the way is false.
    pub first: Option<Secret>,
    pub later: Vec<Secret>,
    /// Whether the secret is that of the seat's last key.
    pub is_last: bool,
}

fn only_response(entry: &BlockEntry) -> Option<StepResponse> {
    if entry.body.len() > KEY_BODY {
        return None;
    }
    let responses: Vec<StepResponse> = bytes::decode(&entry.body).ok()?;
    <[_; 1]>::try_from(responses).ok().map(|[response]| response)
}

impl KeyChains {
    pub fn new(table: &CheckedTable, blocks: &[Block]) -> Self {
        let mut chains = BTreeMap::new();
        for (seat, entry) in table.seats().zip(blocks.iter().take(1).flat_map(|first| &first.entries)) {
            if let Some(StepResponse::Key(key, _)) = only_response(entry) {
                chains.insert(seat, (key.point, Vec::new()));
            }
        }
        for (before, block) in blocks.iter().zip(blocks.iter().skip(1)) {
            let is_rekey = table.terms.format >= Format::SECOND
                && block.kind == MessageKind::Move
                && matches!(before.next[..], [StepRequest::Rekey { .. }]);
            if !is_rekey {
                continue;
            }
            for entry in &block.entries {
                if let Some((_, rekeys)) = chains.get_mut(&entry.seat)
                    && rekeys.len() < RETURN_LIMIT.into()
                    && let Some(StepResponse::Rekey(rekey)) = only_response(entry)
                {
                    rekeys.push(*rekey);
                }
            }
        }
        Self { table: table.id, chains }
    }

    /// Returns `None` if the secret is not that of one of the seat's keys.
    pub fn unlock(&self, seat: Seat, mut secret: Secret) -> Option<Unlocked> {
        let (first_key, rekeys) = self.chains.get(&seat)?;
        let key = |index: usize| index.checked_sub(1).map_or(first_key, |at| &rekeys[at].key.point);
        let index = (0..=rekeys.len()).rfind(|&index| *key(index) == secret.point())?;
        let mut unlocked = Unlocked { first: None, later: Vec::new(), is_last: index == rekeys.len() };
        for (at, rekey) in rekeys[..index].iter().enumerate().rev() {
            let previous = rekey.unlock(&secret, self.table, seat, key(at));
            unlocked.later.push(secret);
            let Some(previous) = previous else { return Some(unlocked) };
            secret = previous;
        }
        Some(Unlocked { first: Some(secret), ..unlocked })
    }
}
