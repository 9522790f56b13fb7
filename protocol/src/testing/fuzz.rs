//! Entry points for a fuzzer. Each panics if the protocol does, or if the audit names the one honest machine.
//!
//! Random bytes never get past a signature. So most inputs are a `Forgery`, which a lying machine
//! at a real table signs.

use crate::crypto::group::EncodedScalar;
use crate::demo::Demo;
use crate::format::block::{self, Block};
use crate::format::evidence::Evidence;
use crate::format::journal::{JournalEntry, JournalWriter};
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::ChainPosition;
use crate::format::record::{Record, encode_file};
use crate::{Identity, Machine, MachineId, Unreadable, Verdict, audit};
use std::sync::LazyLock;
use std::time::Duration;
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Listing, Seat, bytes};

const GAMES: &[Listing] = &[Listing::of::<Pocket>()];
const HONEST: MachineId = MachineId(0);
const MACHINES: u8 = 3;

/// A fair game of three machines.
struct Fixture {
    identities: Vec<Identity>,
    record: Record,
    positions: Vec<ChainPosition>,
    /// The honest machine's journal at the start of each step, and at the end.
    journals: Vec<Vec<u8>>,
}

static FIXTURE: LazyLock<Fixture> = LazyLock::new(|| {
    let demo = Demo::new(GAMES[0], MACHINES.into(), 2);
    let record =
        Record::from_bytes(&demo.play().expect("the demo starts").record).expect("the record is sound");
    let positions = block::positions(record.terms.id(), &record.blocks);
    let mut first = demo.start(&record.terms, HONEST.index()).expect("the demo starts");
    let mut journals = vec![Vec::new()];
    first.flush(&mut journals[0]).expect("memory takes every write");
    for (block, &position) in record.blocks.iter().zip(&positions) {
        journals.push(appended(&journals[journals.len() - 1], block.messages(position)));
    }
    Fixture {
        identities: (0..MACHINES.into()).map(|at| demo.identity(at)).collect(),
        record,
        positions,
        journals,
    }
});

fn appended(journal: &[u8], messages: impl IntoIterator<Item = Message>) -> Vec<u8> {
    let (mut writer, mut journal) = (JournalWriter::default(), journal.to_vec());
    for message in messages {
        writer.push(&JournalEntry::Message(message));
    }
    writer.write(&mut journal).expect("memory takes every write");
    journal
}

/// A signed message that is made from the fuzzer's input. The first four bytes give its kind, step, signer and
/// seat, and the rest is its body. If the first byte is [`Forgery::RAW`] or more, the rest is used unsigned.
struct Forgery(Message);

impl Forgery {
    const KINDS: [MessageKind; 6] = [
        MessageKind::Move,
        MessageKind::Vote(0),
        MessageKind::Accusation,
        MessageKind::Reveal,
        MessageKind::Share,
        MessageKind::Heartbeat,
    ];
    /// This kind signs the body as a move, and wraps that move in an accusation.
    const ACCUSED: u8 = Self::KINDS.len() as u8;
    const RAW: u8 = Self::ACCUSED + 1;

    fn new(input: &[u8]) -> Option<Self> {
        let (&[kind @ ..Self::RAW, step, by, seat], body) = input.split_first_chunk()? else { return None };
        let position = FIXTURE.positions[usize::from(step) % FIXTURE.positions.len()];
        let by = MachineId(1 + by % (MACHINES - 1));
        let sign = |kind, seat, body: &[u8]| {
            let (identity, table) = (&FIXTURE.identities[by.index()], FIXTURE.record.terms.id());
            Message::sign_encoded(
                identity,
                table,
                Header { kind, position, seat: Seat(seat), by },
                body.into(),
            )
        };
        Some(Self(match Self::KINDS.get(usize::from(kind)) {
            Some(&kind) => sign(kind, seat, body),
            None => sign(
                MessageKind::Accusation,
                by.0,
                &bytes::encode(&Evidence::Failed(vec![sign(MessageKind::Move, seat, body)])),
            ),
        }))
    }

    fn step(&self) -> usize {
        self.0.header.position.step.index()
    }

    /// An input for each message of the two lying machines.
    fn seeds() -> Vec<Vec<u8>> {
        let blocks = FIXTURE
            .record
            .blocks
            .iter()
            .zip(&FIXTURE.positions)
            .flat_map(|(block, &position)| block.messages(position));
        let mut seeds = Vec::new();
        for message in
            blocks.chain(FIXTURE.record.reveals.iter().cloned()).filter(|one| one.header.by != HONEST)
        {
            let Header { kind, position, seat, by } = message.header;
            let kind = Self::KINDS.iter().position(|&known| known == kind).unwrap_or(0) as u8;
            let mut add = |kind, body: &[u8]| {
                seeds.push([&[kind, position.step.0 as u8, by.0 - 1, seat.0], body].concat())
            };
            add(kind, &message.body);
            if position.step.0.is_multiple_of(4) {
                add(Self::ACCUSED, &message.body);
                add(2, &bytes::encode(&Evidence::Conflict([message.signed_header(); 2].into())));
                add(2, &bytes::encode(&Evidence::Failed(vec![message.clone()])));
            }
        }
        seeds
    }
}

fn raw(bytes: &[u8]) -> Vec<u8> {
    [&[Forgery::RAW], bytes].concat()
}

/// Audits a file, and asserts that the honest machine is not named.
fn checked_verdict(file: &[u8]) -> Result<Verdict, Unreadable> {
    let audit = audit(GAMES, file)?;
    assert!(audit.faults.iter().all(|fault| fault.machine != HONEST), "{audit:?}");
    Ok(audit.verdict)
}

/// Gives the honest machine the rest of its step, lets it act, and audits what it then holds.
fn play_on(mut machine: Machine, step: usize) {
    let rest =
        FIXTURE.record.blocks.get(step).into_iter().flat_map(|block| block.messages(FIXTURE.positions[step]));
    deliver(&mut machine, rest.filter(|message| message.header.by != MachineId(1)).collect());
    machine.handle_time(Duration::from_secs(5));
    machine.flush(&mut Vec::new()).expect("memory takes every write");
    checked_verdict(&machine.record()).expect("an honest machine's record is sound");
}

fn deliver(machine: &mut Machine, messages: Vec<Message>) {
    let from = FIXTURE.identities[1].key();
    machine.handle_packet(
        from,
        &Payload::Messages { messages, more: false }.to_packet(from, machine.table()).bytes,
    );
}

fn resume(journal: &[u8]) -> Option<Machine> {
    let (mut machine, _) = Machine::resume(GAMES, &FIXTURE.identities[HONEST.index()], journal).ok()?;
    machine.trust_journal();
    machine.handle_link(FIXTURE.identities[1].key(), true);
    Some(machine)
}

/// Sends the honest machine a packet.
pub fn packet(input: &[u8]) {
    let forgery = Forgery::new(input);
    let step = forgery.as_ref().map_or(1, Forgery::step);
    let mut machine = resume(&FIXTURE.journals[step]).expect("the journal is sound");
    match forgery {
        Some(Forgery(message)) => deliver(&mut machine, vec![message]),
        None => {
            let packet = [&bytes::encode(&machine.table()), input.get(1..).unwrap_or_default()].concat();
            machine.handle_packet(FIXTURE.identities[1].key(), &packet);
        }
    }
    play_on(machine, step);
}

/// Inputs for [`packet`] to start from.
pub fn packet_seeds() -> Vec<Vec<u8>> {
    let mut liar = Machine::watch(GAMES, FIXTURE.record.terms.clone()).expect("the terms are sound");
    liar.handle_link(FIXTURE.identities[0].key(), true);
    let mut honest = resume(&FIXTURE.journals[1]).expect("the journal is sound");
    honest.handle_time(Duration::from_secs(5));
    let packets = [&mut liar, &mut honest]
        .map(|machine| machine.flush(&mut Vec::new()).expect("memory takes every write"));
    packets.iter().flatten().map(|packet| raw(&packet.bytes[32..])).chain(Forgery::seeds()).collect()
}

/// Audits a record that is made from the input, with a correct checksum.
pub fn record(input: &[u8]) {
    let mut record = FIXTURE.record.clone();
    let Some(forgery) = Forgery::new(input) else {
        let file = encode_file(record.terms.format, input.get(1..).unwrap_or_default());
        assert!(checked_verdict(&file) != Ok(Verdict::Fair) || file == record.to_bytes());
        return;
    };
    let (step, Forgery(message)) = (forgery.step(), forgery);
    match message.header.kind {
        MessageKind::Accusation => record.accusations.push(message),
        MessageKind::Reveal => record.reveals[message.header.by.index()].clone_from(&message),
        MessageKind::Share | MessageKind::Heartbeat => {
            record.reveals.retain(|reveal| reveal.header.seat != message.header.seat);
            record.shares.push(message);
        }
        MessageKind::Move | MessageKind::Vote(_) => {
            let step = step.min(record.blocks.len() - 1);
            let Block { kind, state, next, .. } = record.blocks[step].clone();
            let replace =
                |own: Message| if own.header.by == message.header.by { message.clone() } else { own };
            let messages: Vec<_> =
                record.blocks[step].messages(FIXTURE.positions[step]).map(replace).collect();
            record.blocks.truncate(step);
            record.blocks.push(Block::new(kind, &messages, state, next));
            record.reveals.clear();
        }
    }
    // A liar can open its seat in another way, but cannot make another game fair.
    assert!(
        checked_verdict(&record.to_bytes()) != Ok(Verdict::Fair) || record.blocks == FIXTURE.record.blocks
    );
}

/// Inputs for [`record`] to start from.
pub fn record_seeds() -> Vec<Vec<u8>> {
    let short =
        Record { blocks: FIXTURE.record.blocks[..1].to_vec(), reveals: Vec::new(), ..FIXTURE.record.clone() };
    [&FIXTURE.record, &short]
        .into_iter()
        .map(|record| raw(&bytes::encode(record)))
        .chain(Forgery::seeds())
        .collect()
}

/// Resumes from a journal. The input is a forged message to append to a sound journal, or a whole file, or a
/// journal's first entry.
pub fn journal(input: &[u8]) {
    if let Some(forgery) = Forgery::new(input) {
        let step = forgery.step();
        if let Some(machine) = resume(&appended(&FIXTURE.journals[step], [forgery.0])) {
            play_on(machine, step);
        }
        return;
    }
    let mut file = Vec::new();
    if let [Forgery::RAW, raw @ ..] = input {
        file.extend(raw);
    } else if let Ok(mut entry) = bytes::decode(input.get(1..).unwrap_or_default()) {
        if let JournalEntry::Begun(terms, _) = &mut entry {
            terms.format = FIXTURE.record.terms.format;
        }
        let mut writer = JournalWriter::default();
        writer.push(&entry);
        writer.write(&mut file).expect("memory takes every write");
    }
    if let Some(mut machine) = resume(&file) {
        machine.flush(&mut Vec::new()).expect("memory takes every write");
    }
}

/// Inputs for [`journal`] to start from.
pub fn journal_seeds() -> Vec<Vec<u8>> {
    let begun = JournalEntry::Begun(FIXTURE.record.terms.clone(), vec![(Seat(0), EncodedScalar(1u8.into()))]);
    let first_entry = [&[Forgery::RAW + 1], bytes::encode(&begun).as_slice()].concat();
    [raw(&FIXTURE.journals[2]), first_entry].into_iter().chain(Forgery::seeds()).collect()
}
