//! Entry points for a fuzzer. Each panics if the protocol does, or if the audit names the one honest machine.
//!
//! Random bytes never get past a signature. So most inputs are a `Forgery`, which a lying machine
//! at a real table signs.

mod fixture;
mod forgery;

use crate::format::block::Block;
use crate::format::journal::{JournalEntry, JournalReader, JournalWriter};
use crate::format::message::{Message, MessageKind};
use crate::format::packet::{Payload, SyncStatus};
use crate::format::record::{Record, encode_file};
use crate::{Audit, Format, Machine, Unreadable, Verdict, audit};
use fixture::{FIXTURES, Fixture, GAMES, HONEST, LIARS, appended, deliver};
use forgery::{Forgery, UNSIGNED};
use std::time::Duration;
use waxseal_engine::bytes;

/// An input that starts with this byte gets the header and the checksum that its file needs.
const FRAMED: u8 = UNSIGNED + 1;

/// Audits a file, and asserts that the honest machine is not named.
fn checked_audit(file: &[u8]) -> Result<Audit, Unreadable> {
    let audit = audit(GAMES, file)?;
    assert!(audit.faults.iter().all(|fault| fault.machine != HONEST), "{audit:?}");
    Ok(audit)
}

/// Gives the honest machine these messages, and lets it act. If it then has evidence or has stopped the game, the
/// audit must accept its record.
fn play_on(mut machine: Machine, messages: Vec<Message>) {
    deliver(&mut machine, LIARS[1], &Payload::Messages { messages, more: false });
    for seconds in [0, 5] {
        machine.handle_time(Duration::from_secs(seconds));
        machine.flush(&mut Vec::new()).expect("memory takes every write");
    }
    if machine.status().has_evidence || machine.blocks().last().is_some_and(Block::is_stop) {
        checked_audit(&machine.record()).expect("an honest machine's record is sound");
    }
}

fn linked(mut machine: Machine) -> Machine {
    machine.handle_link(machine.terms().machines[LIARS[0].index()].key, true);
    machine
}

/// Sends the honest machine a packet. An unsigned input has a byte for its fixture, one for its step, and the packet.
pub fn packet(input: &[u8]) {
    if let Some(forgery) = Forgery::new(input) {
        let (fixture, messages) = (forgery.fixture, forgery.messages.clone());
        let payload = if messages[0].header.kind == MessageKind::Heartbeat {
            let locator = vec![fixture.positions[forgery.step / 2]];
            Payload::SyncStatus(SyncStatus {
                locator,
                holds: Vec::new(),
                hears: Vec::new(),
                heartbeats: messages,
            })
        } else {
            Payload::Messages { messages, more: true }
        };
        let mut machine = linked(fixture.machine_at(forgery.step));
        deliver(&mut machine, LIARS[0], &payload);
        play_on(machine, forgery.others());
    } else if let [_, fixture, step, payload @ ..] = input {
        let fixture = Fixture::numbered(*fixture);
        let mut machine = linked(fixture.machine_at(usize::from(*step) % fixture.positions.len()));
        let packet = [&fixture.table.to_bytes(), payload].concat();
        machine.handle_packet(fixture.identities[LIARS[0].index()].key(), &packet);
        play_on(machine, Vec::new());
    }
}

/// Inputs for [`packet`] to start from.
pub fn packet_seeds() -> Vec<Vec<u8>> {
    let mut seeds = Forgery::seeds();
    for (number, fixture) in (0..).zip(&FIXTURES[..2]) {
        for step in (0..fixture.positions.len()).step_by(4) {
            let packets =
                linked(fixture.machine_at(step)).flush(&mut Vec::new()).expect("memory takes every write");
            let sent = packets.iter().filter_map(|packet| Payload::decode(&packet.bytes, fixture.table));
            let early = Payload::Messages { messages: fixture.messages_at(step + 1), more: true };
            for payload in sent.chain([early]) {
                seeds.push([vec![UNSIGNED, number, step as u8], bytes::encode(&payload)].concat());
            }
        }
    }
    seeds
}

/// Audits a record. The input is a forgery to put into a sound one, a whole file, or a format and a file's body.
pub fn record(input: &[u8]) -> Result<Audit, Unreadable> {
    let file = match (Forgery::new(input), input) {
        (Some(forgery), _) => forged_record(forgery).to_bytes(),
        (None, [FRAMED, format, body @ ..]) => encode_file(Format((*format).into()), body),
        (None, [_, file @ ..]) => file.to_vec(),
        (None, []) => Vec::new(),
    };
    let audit = checked_audit(&file)?;
    // A liar can open its seat in another way, but cannot make another game fair.
    if audit.verdict == Verdict::Fair {
        let blocks = Record::from_bytes(&file).expect("a fair record is sound").blocks;
        assert!(FIXTURES.iter().any(|fixture| fixture.record.blocks == blocks));
    }
    Ok(audit)
}

fn forged_record(forgery: Forgery) -> Record {
    let (mut record, others) = (forgery.fixture.record.clone(), forgery.others());
    let Forgery { step, mut messages, .. } = forgery;
    let header = messages[0].header;
    match header.kind {
        MessageKind::Accusation | MessageKind::Heartbeat => {
            record.blocks.truncate(step);
            (record.accusations, record.reveals, record.shares) = (messages, Vec::new(), Vec::new());
            record.accusations.sort_by_key(|accusation| accusation.id(record.terms.id()));
        }
        MessageKind::Reveal | MessageKind::Share => {
            messages.extend(others.into_iter().filter(|other| other.header.kind == header.kind));
            messages.sort_by_key(|message| (message.header.seat, message.header.by));
            *(if header.kind == MessageKind::Reveal { &mut record.reveals } else { &mut record.shares }) =
                messages;
        }
        MessageKind::Move | MessageKind::Vote(_) => {
            messages.extend(others.into_iter().filter(|other| other.header.kind == header.kind));
            messages.sort_by_key(|message| message.header.seat);
            let Block { state, next, .. } = record.blocks[step.min(record.blocks.len() - 1)].clone();
            record.blocks.truncate(step);
            record.blocks.push(Block::new(header.kind, &messages, state, next));
            (record.accusations, record.reveals, record.shares) = Default::default();
        }
    }
    record
}

/// Inputs for [`record`] to start from.
pub fn record_seeds() -> Vec<Vec<u8>> {
    let mut seeds = Forgery::seeds();
    for Fixture { record, .. } in FIXTURES.iter() {
        seeds.push([vec![FRAMED, record.terms.format.0 as u8], bytes::encode(record)].concat());
    }
    let (accusations, reveals, shares) = Default::default();
    let whole = FIXTURES[1].record.clone();
    let short = Record { blocks: whole.blocks[..1].to_vec(), accusations, reveals, shares, ..whole };
    seeds.push([vec![FRAMED, Format::NEWEST.0 as u8], bytes::encode(&short)].concat());
    seeds.push([vec![UNSIGNED], short.to_bytes()].concat());
    seeds
}

/// Resumes from a journal. The input is a forgery to append to a sound one, a whole file, or a first entry.
pub fn journal(input: &[u8]) {
    let (fixture, file, others) = match (Forgery::new(input), input) {
        (Some(forgery), _) => {
            let (fixture, others) = (forgery.fixture, forgery.others());
            (fixture, appended(&fixture.journals[forgery.step], forgery.messages), others)
        }
        (None, [FRAMED, entry @ ..]) => {
            let Ok(mut entry) = bytes::decode(entry) else { return };
            if let JournalEntry::Begun(terms, _) = &mut entry {
                terms.format = Format::NEWEST;
            }
            let (mut writer, mut file) = (JournalWriter::default(), Vec::new());
            writer.push(&entry);
            writer.write(&mut file).expect("memory takes every write");
            (&FIXTURES[1], file, Vec::new())
        }
        (None, [_, file @ ..]) => (&FIXTURES[1], file.to_vec(), Vec::new()),
        (None, []) => return,
    };
    if let Ok((mut machine, good)) = Machine::resume(GAMES, &fixture.identities[HONEST.index()], &file) {
        assert!(good <= file.len());
        machine.trust_journal();
        play_on(linked(machine), others);
    }
}

/// Inputs for [`journal`] to start from.
pub fn journal_seeds() -> Vec<Vec<u8>> {
    let journal = &FIXTURES[1].journals[1];
    let (_, terms, secrets) = JournalReader::open(journal).expect("the journal is sound");
    let first_entry = [vec![FRAMED], bytes::encode(&JournalEntry::Begun(terms, secrets))].concat();
    // The packets' target has every forgery, and a resume costs more than it does.
    let forgeries = Forgery::seeds().into_iter().step_by(5);
    [[&[UNSIGNED], &journal[..]].concat(), first_entry].into_iter().chain(forgeries).collect()
}
