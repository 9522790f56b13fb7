//! The games that a fuzzer's input is put into. Each has three machines, of which only the first is honest.

use crate::demo::{Demo, ProtocolCheat};
use crate::format::block;
use crate::format::journal::{JournalEntry, JournalWriter};
use crate::format::message::{Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::ChainPosition;
use crate::format::record::Record;
use crate::{Format, Identity, Machine, MachineId, Motion, Phase, TableId};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Listing, Seat};

pub const GAMES: &[Listing] = &[Listing::of::<Pocket>()];
pub const HONEST: MachineId = MachineId(0);
pub const LIARS: [MachineId; 2] = [MachineId(1), MachineId(2)];

/// An eventful game in each format, one with a takeover, and one for each of the game's cheats.
pub static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(|| {
    let mut demos = (0..).map(|seed| Demo::new(GAMES[0], 3, seed));
    let mut fixtures = Vec::new();
    for (format, demo) in [Format::FIRST, Format::NEWEST].into_iter().zip(&mut demos) {
        fixtures.push(Fixture::new(&demo, &play_eventfully(&demo, format)));
    }
    for (cheat, demo) in [ProtocolCheat::LastBallot.name()].into_iter().chain(GAMES[0].cheats()).zip(demos) {
        let demo = Demo { cheat: Some(cheat.to_owned()), cheater: Some(Seat(LIARS[0].0)), ..demo };
        fixtures.push(Fixture::new(&demo, &demo.play().expect("the demo starts").record));
    }
    fixtures
});

pub struct Fixture {
    pub identities: Vec<Identity>,
    pub table: TableId,
    pub record: Record,
    pub positions: Vec<ChainPosition>,
    /// The honest machine's journal at the start of each step, and at the end.
    pub journals: Vec<Vec<u8>>,
    /// The machine itself at those times.
    machines: Mutex<Vec<Machine>>,
}

impl Fixture {
    pub fn numbered(number: u8) -> &'static Self {
        &FIXTURES[usize::from(number) % FIXTURES.len()]
    }

    fn new(demo: &Demo, record: &[u8]) -> Self {
        let record = Record::from_bytes(record).expect("the record is sound");
        let positions = block::positions(record.terms.id(), &record.blocks);
        let start = || demo.start(&record.terms, HONEST.index()).expect("the demo starts");
        let (mut machines, mut journals) = (vec![start()], vec![Vec::new()]);
        start().flush(&mut journals[0]).expect("memory takes every write");
        for (step, block) in record.blocks.iter().enumerate() {
            let (mut machine, messages) =
                (machines[step].clone(), Vec::from_iter(block.messages(positions[step])));
            journals.push(appended(&journals[step], messages.clone()));
            deliver(&mut machine, LIARS[0], &Payload::Messages { messages, more: false });
            machines.push(machine);
        }
        let identities = (0..demo.seats).map(|at| demo.identity(at)).collect();
        Self { identities, table: record.terms.id(), record, positions, journals, machines: machines.into() }
    }

    pub fn machine_at(&self, step: usize) -> Machine {
        self.machines.lock().expect("no copy panics")[step].clone()
    }

    /// The record's messages at a step.
    pub fn messages_at(&self, step: usize) -> Vec<Message> {
        let Record { blocks, accusations, reveals, shares, .. } = &self.record;
        let of_the_block =
            blocks.get(step).into_iter().flat_map(|block| block.messages(self.positions[step]));
        let others = accusations.iter().chain(reveals).chain(shares).cloned();
        of_the_block.chain(others.filter(|one| one.header.position.step.index() == step)).collect()
    }
}

pub fn appended(journal: &[u8], messages: Vec<Message>) -> Vec<u8> {
    let (mut writer, mut journal) = (JournalWriter::default(), journal.to_vec());
    for message in messages {
        writer.push(&JournalEntry::Message(message));
    }
    writer.write(&mut journal).expect("memory takes every write");
    journal
}

pub fn deliver(machine: &mut Machine, from: MachineId, payload: &Payload) {
    let key = machine.terms().machines[from.index()].key;
    machine.handle_packet(key, &payload.to_packet(key, machine.table()).bytes);
}

/// Plays a game in which one player hands over, returns, and at the end leaves their seat for the shares to open.
fn play_eventfully(demo: &Demo, format: Format) -> Vec<u8> {
    let mut terms = demo.terms().expect("the demo starts");
    terms.format = format;
    let mut machines: Vec<_> =
        (0..demo.seats).map(|at| demo.start(&terms, at).expect("the demo starts")).collect();
    for machine in &mut machines {
        for member in &terms.machines {
            machine.handle_link(member.key, true);
        }
    }
    let (player, mut now) = (LIARS[0], Duration::ZERO);
    let mut wishes = vec![Motion::Return(player), Motion::HandOver(player)];
    while machines[HONEST.index()].status().phase != Phase::Finished {
        now += Duration::from_millis(100);
        assert!(now < Duration::from_secs(300), "the game hangs");
        let own = &mut machines[player.index()];
        let is_deciding = own.play().requests().iter().any(|request| !request.deciders().is_empty());
        wishes.pop_if(|&mut wish| is_deciding && own.may_propose(wish) && own.propose(wish).is_ok());
        let may_play = wishes.is_empty() && own.status().ballot.is_none();
        for from in terms.machine_ids() {
            let machine = &mut machines[from.index()];
            machine.handle_time(now);
            if may_play {
                machine.play_bots();
            }
            for packet in machine.flush(&mut Vec::new()).expect("memory takes every write") {
                let mut payload = Payload::decode(&packet.bytes, terms.id()).expect("the packet is sound");
                if let Payload::Messages { messages, .. } = &mut payload {
                    messages.retain(|one| (one.header.by, one.header.kind) != (player, MessageKind::Reveal));
                }
                let to = terms.machine_with(packet.to).expect("only these are linked");
                deliver(&mut machines[to.index()], from, &payload);
            }
        }
    }
    machines[HONEST.index()].record()
}

#[test]
fn the_fixtures_have_every_kind_of_step_evidence_and_ending() {
    use crate::format::evidence::Evidence;
    use std::collections::HashSet;
    use std::mem::discriminant;

    let records = || FIXTURES.iter().map(|fixture| &fixture.record);
    let requests = records().flat_map(|record| &record.blocks).flat_map(|block| &block.next);
    let evidence = records().flat_map(|record| &record.accusations).filter_map(Message::decode::<Evidence>);
    assert_eq!(requests.map(discriminant).collect::<HashSet<_>>().len(), 13, "all but Key, which is first");
    assert_eq!(evidence.map(|one| discriminant(&one)).collect::<HashSet<_>>().len(), 4);
    assert!(records().take(2).all(|record| !record.shares.is_empty()));
}
