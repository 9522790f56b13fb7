//! Decodes a record's moves. That is half of an audit's work and needs no state, so any core can do it ahead.

use crate::format::block::{Block, BlockEntry};
use crate::format::message::MessageKind;
use crate::format::step::StepResponse;
use rayon::prelude::*;
use waxseal_engine::bytes;

/// A stretch ends once its bodies have this many bytes. A longer one would take more memory, and save little time.
const STRETCH_BYTES: usize = 192 << 10;

/// A move's responses, unless its body is malformed.
pub(super) type Responses = Option<Vec<StepResponse>>;

pub(super) struct DecodedBlock<'a> {
    pub block: &'a Block,
    /// One for each entry of a step. A ballot has none.
    pub moves: Vec<Responses>,
}

impl<'a> DecodedBlock<'a> {
    pub fn new(block: &'a Block) -> Self {
        let moves: &[BlockEntry] = if block.kind == MessageKind::Move { &block.entries } else { &[] };
        Self { block, moves: moves.par_iter().map(|entry| bytes::decode(&entry.body).ok()).collect() }
    }
}

/// Cuts the blocks into stretches of about equal work.
pub(super) fn stretches(blocks: &[Block]) -> impl Iterator<Item = &[Block]> {
    let mut size = 0;
    blocks.split_inclusive(move |block| {
        size += block.entries.iter().map(|entry| entry.body.len()).sum::<usize>();
        let is_full = size >= STRETCH_BYTES;
        if is_full {
            size = 0;
        }
        is_full
    })
}
