//! Ways in for a fuzzer. Each panics if the protocol does, or if it names the one honest machine.
//!
//! Random bytes never get past a signature. So most inputs are a `Forgery`, which a lying machine
//! at a real table signs.

use crate::chain::{self, Link};
use crate::demo::Demo;
use crate::evidence::Evidence;
use crate::journal::{Entry, Pen};
use crate::message::{Header, Kind, Message, Place};
use crate::packet::Frame;
use crate::record::{Record, wrap};
use crate::{FORMAT, Identity, Machine, MachineId, Unreadable, Verdict, audit};
use std::sync::LazyLock;
use std::time::Duration;
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Listing, Seat, bytes};

const GAMES: &[Listing] = &[Listing::of::<Pocket>()];
const HONEST: MachineId = MachineId(0);
const MACHINES: u8 = 3;

/// A fair game of three machines.
struct Stage {
    identities: Vec<Identity>,
    record: Record,
    places: Vec<Place>,
    /// The honest machine's journal at the start of each step, and at the end.
    journals: Vec<Vec<u8>>,
}

static STAGE: LazyLock<Stage> = LazyLock::new(|| {
    let demo = Demo::new(GAMES[0], MACHINES.into(), 2);
    let record =
        Record::from_bytes(&demo.play().expect("the demo starts").record).expect("the record is sound");
    let places = chain::places(record.terms.id(), &record.links);
    let mut first = demo.start(&record.terms, HONEST.index()).expect("the demo starts");
    let mut journals = vec![Vec::new()];
    first.flush(&mut journals[0]).expect("memory takes every write");
    for (link, &place) in record.links.iter().zip(&places) {
        journals.push(appended(&journals[journals.len() - 1], link.messages(place)));
    }
    Stage { identities: (0..MACHINES.into()).map(|at| demo.identity(at)).collect(), record, places, journals }
});

fn appended(journal: &[u8], messages: impl IntoIterator<Item = Message>) -> Vec<u8> {
    let (mut pen, mut journal) = (Pen::default(), journal.to_vec());
    messages.into_iter().for_each(|message| pen.note(&Entry::Message(message)));
    pen.write(&mut journal).expect("memory takes every write");
    journal
}

/// A message from bytes: one each for its kind, its step, its signer and its seat, and then its body.
/// A first byte of [`Forgery::RAW`] or more means that the rest is to be read as it is.
struct Forgery(Message);

impl Forgery {
    const KINDS: [Kind; 6] =
        [Kind::Move, Kind::Vote(0), Kind::Accusation, Kind::Reveal, Kind::Share, Kind::Pulse];
    /// Signs the body as a move, and then accuses that.
    const ACCUSED: u8 = Self::KINDS.len() as u8;
    const RAW: u8 = Self::ACCUSED + 1;

    fn new(input: &[u8]) -> Option<Self> {
        let (&[kind @ ..Self::RAW, step, by, seat], body) = input.split_first_chunk()? else { return None };
        let place = STAGE.places[usize::from(step) % STAGE.places.len()];
        let by = MachineId(1 + by % (MACHINES - 1));
        let sign = |kind, seat, body: &[u8]| {
            let (identity, table) = (&STAGE.identities[by.index()], STAGE.record.terms.id());
            Message::sign_encoded(identity, table, Header { kind, place, seat: Seat(seat), by }, body.into())
        };
        Some(Self(match Self::KINDS.get(usize::from(kind)) {
            Some(&kind) => sign(kind, seat, body),
            None => sign(
                Kind::Accusation,
                by.0,
                &bytes::encode(&Evidence::Failed(vec![sign(Kind::Move, seat, body)])),
            ),
        }))
    }

    fn step(&self) -> usize {
        self.0.header.place.step as usize
    }

    /// The input that gives each message of the two machines that lie.
    fn seeds() -> Vec<Vec<u8>> {
        let links =
            STAGE.record.links.iter().zip(&STAGE.places).flat_map(|(link, &place)| link.messages(place));
        let mut seeds = Vec::new();
        for message in links.chain(STAGE.record.reveals.iter().cloned()).filter(|one| one.header.by != HONEST)
        {
            let Header { kind, place, seat, by } = message.header;
            let kind = Self::KINDS.iter().position(|&known| known == kind).unwrap_or(0) as u8;
            let mut add =
                |kind, body: &[u8]| seeds.push([&[kind, place.step as u8, by.0 - 1, seat.0], body].concat());
            add(kind, &message.body);
            if place.step % 4 == 0 {
                add(Self::ACCUSED, &message.body);
                add(2, &bytes::encode(&Evidence::Twice([message.stub(); 2].into())));
                add(2, &bytes::encode(&Evidence::Failed(vec![message.clone()])));
            }
        }
        seeds
    }
}

fn raw(bytes: &[u8]) -> Vec<u8> {
    [&[Forgery::RAW], bytes].concat()
}

/// Audits a file, and says whether it could.
fn names_no_honest(file: &[u8]) -> Result<Verdict, Unreadable> {
    let audit = audit(GAMES, file)?;
    assert!(audit.faults.iter().all(|fault| fault.machine != HONEST), "{audit:?}");
    Ok(audit.verdict)
}

/// Gives the honest machine the rest of its step, lets it act, and audits what it then holds.
fn plays_on(mut machine: Machine, step: usize) {
    let rest = STAGE.record.links.get(step).into_iter().flat_map(|link| link.messages(STAGE.places[step]));
    deliver(&mut machine, rest.filter(|message| message.header.by != MachineId(1)).collect());
    machine.handle_time(Duration::from_secs(5));
    machine.flush(&mut Vec::new()).expect("memory takes every write");
    names_no_honest(&machine.record()).expect("an honest machine's record is sound");
}

fn deliver(machine: &mut Machine, messages: Vec<Message>) {
    let from = STAGE.identities[1].key();
    machine.handle_packet(from, &Frame::Messages { messages, more: false }.to(from, machine.table()).bytes);
}

fn resume(journal: &[u8]) -> Option<Machine> {
    let (mut machine, _) = Machine::resume(GAMES, &STAGE.identities[HONEST.index()], journal).ok()?;
    machine.handle_link(STAGE.identities[1].key(), true);
    Some(machine)
}

/// Sends the honest machine a packet.
pub fn packet(input: &[u8]) {
    let forgery = Forgery::new(input);
    let step = forgery.as_ref().map_or(1, Forgery::step);
    let mut machine = resume(&STAGE.journals[step]).expect("the journal is sound");
    match forgery {
        Some(Forgery(message)) => deliver(&mut machine, vec![message]),
        None => {
            let packet = [&bytes::encode(&machine.table()), input.get(1..).unwrap_or_default()].concat();
            machine.handle_packet(STAGE.identities[1].key(), &packet);
        }
    }
    plays_on(machine, step);
}

/// Inputs for [`packet`] to start from.
pub fn packet_seeds() -> Vec<Vec<u8>> {
    let mut liar = Machine::watch(GAMES, STAGE.record.terms.clone()).expect("the terms are sound");
    liar.handle_link(STAGE.identities[0].key(), true);
    let mut honest = resume(&STAGE.journals[1]).expect("the journal is sound");
    honest.handle_time(Duration::from_secs(5));
    let packets = [&mut liar, &mut honest]
        .map(|machine| machine.flush(&mut Vec::new()).expect("memory takes every write"));
    packets.iter().flatten().map(|packet| raw(&packet.bytes[32..])).chain(Forgery::seeds()).collect()
}

/// Audits a record, with the checksum that fits it.
pub fn record(input: &[u8]) {
    let mut record = STAGE.record.clone();
    let Some(forgery) = Forgery::new(input) else {
        let file = wrap(FORMAT, input.get(1..).unwrap_or_default());
        assert!(names_no_honest(&file) != Ok(Verdict::Fair) || file == record.to_bytes());
        return;
    };
    let (step, Forgery(message)) = (forgery.step(), forgery);
    match message.header.kind {
        Kind::Accusation => record.accusations.push(message),
        Kind::Reveal => record.reveals[message.header.by.index()].clone_from(&message),
        Kind::Share | Kind::Pulse => {
            record.reveals.retain(|reveal| reveal.header.seat != message.header.seat);
            record.shares.push(message);
        }
        Kind::Move | Kind::Vote(_) => {
            let step = step.min(record.links.len() - 1);
            let Link { kind, state, next, .. } = record.links[step].clone();
            let replace =
                |own: Message| if own.header.by == message.header.by { message.clone() } else { own };
            let messages: Vec<_> = record.links[step].messages(STAGE.places[step]).map(replace).collect();
            record.links.truncate(step);
            record.links.push(Link::new(kind, &messages, state, next));
            record.reveals.clear();
        }
    }
    // A liar can open its seat in another way, but cannot make another game fair.
    assert!(names_no_honest(&record.to_bytes()) != Ok(Verdict::Fair) || record.links == STAGE.record.links);
}

/// Inputs for [`record`] to start from.
pub fn record_seeds() -> Vec<Vec<u8>> {
    let short =
        Record { links: STAGE.record.links[..1].to_vec(), reveals: Vec::new(), ..STAGE.record.clone() };
    [&STAGE.record, &short]
        .into_iter()
        .map(|record| raw(&bytes::encode(record)))
        .chain(Forgery::seeds())
        .collect()
}

/// Resumes from a journal: a sound one with a forged message after it, one whose first entry is the
/// input, or the input as it is.
pub fn journal(input: &[u8]) {
    match (Forgery::new(input), input) {
        (Some(forgery), _) => {
            let step = forgery.step();
            resume(&appended(&STAGE.journals[step], [forgery.0]))
                .into_iter()
                .for_each(|machine| plays_on(machine, step));
        }
        (None, [Forgery::RAW, file @ ..]) => {
            drop(resume(file).map(|mut machine| machine.flush(&mut Vec::new())))
        }
        (None, _) => {
            let (mut pen, mut file) = (Pen::default(), Vec::new());
            bytes::decode(input.get(1..).unwrap_or_default()).iter().for_each(|entry| pen.note(entry));
            pen.write(&mut file).expect("memory takes every write");
            drop(resume(&file).map(|mut machine| machine.flush(&mut Vec::new())));
        }
    }
}

/// Inputs for [`journal`] to start from.
pub fn journal_seeds() -> Vec<Vec<u8>> {
    let begun = Entry::Begun(
        STAGE.record.terms.clone().into(),
        vec![(Seat(0), crate::crypto::group::Number(1u8.into()))],
    );
    let first_entry = [&[Forgery::RAW + 1], bytes::encode(&begun).as_slice()].concat();
    [raw(&STAGE.journals[2]), first_entry].into_iter().chain(Forgery::seeds()).collect()
}
