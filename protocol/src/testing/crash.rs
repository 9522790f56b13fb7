//! What a crash leaves of a demonstration, for the benchmark to resume.

use crate::TableId;
use crate::demo::Demo;
use crate::format::block::{self, Block};
use crate::format::message::MessageKind;
use crate::format::packet::Payload;
use crate::format::record::Record;
use waxseal_engine::GameStep;

/// One machine of a demonstration, after a crash.
pub struct Crashed {
    /// The seed of its key.
    pub seed: [u8; 32],
    /// Its table.
    pub table: TableId,
    /// Its journal.
    pub journal: Vec<u8>,
    /// The game's step at which it stood.
    pub step: GameStep,
}

/// Every machine, before it has heard another. Resumed together, they play the game that `demo` plays.
pub fn at_the_start(demo: &Demo) -> Vec<Crashed> {
    (0..demo.seats).map(|machine| after(demo, machine, &[])).collect()
}

/// The first machine, with every message before the game's last step. `record` is what `demo` plays.
pub fn at_the_last_step(demo: &Demo, record: &[u8]) -> Crashed {
    let blocks = Record::from_bytes(record).expect("the record is sound").blocks;
    let last = blocks.iter().rposition(|block| block.kind == MessageKind::Move).expect("the game was played");
    after(demo, 0, &blocks[..last])
}

fn after(demo: &Demo, at: usize, blocks: &[Block]) -> Crashed {
    let terms = demo.terms().expect("the demonstration can be played");
    let (mut machine, mut journal) = (demo.start(&terms, at).expect("the terms are sound"), Vec::new());
    let (table, peer) = (terms.id(), terms.machines[(at + 1) % demo.seats].key);
    for (block, position) in blocks.iter().zip(block::positions(table, blocks)) {
        let payload = Payload::Messages { messages: block.messages(position).collect(), more: false };
        machine.handle_packet(peer, &payload.to_packet(peer, table).bytes);
    }
    assert_eq!(machine.blocks().len(), blocks.len());
    machine.flush(&mut journal).expect("memory takes every write");
    Crashed { seed: demo.secret("demo identity", at), table, journal, step: machine.play().steps() }
}
