//! Crashes, and journals that are torn, damaged or cannot be written.

use super::POCKET;
use super::table::TestTable;
use crate::crypto::group::Point;
use crate::format::journal::{JournalEntry, JournalReader, JournalWriter};
use crate::format::message::{Message, MessageKind};
use crate::format::step::StepResponse;
use crate::{Format, Journal, JournalError, Machine, Phase, TermsError, Verdict};
use std::io;

fn played() -> TestTable {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table
}

fn resume(table: &TestTable, journal: &[u8]) -> Result<(u32, usize), JournalError> {
    Machine::resume(&[POCKET], &table.nodes[0].identity, journal)
        .map(|(machine, good)| (machine.status().step.0, good))
}

#[test]
fn all_machines_can_crash_at_once_at_every_step() {
    let mut table = TestTable::of(crate::demo::Demo::new(POCKET, 3, 1), |_| ());
    for step in 1.. {
        if !table.run(10, |table| table.nodes[step % 3].machine.status().step.index() >= step) {
            break;
        }
        for at in 0..3 {
            table.turn(at);
            table.resume(at);
        }
    }
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    assert!(table.running().all(|machine| machine.record() == table.nodes[0].machine.record()));
}

#[test]
fn a_resumed_machine_catches_up_before_it_asks_or_signs() {
    let mut table = played();
    table.resume(0);
    assert!(table.machine(0).prompts().is_empty());
    table.wait(2);
    assert_eq!(table.machine(0).prompts().len(), 1);
}

#[test]
fn a_torn_last_entry_is_cut_off() {
    let table = played();
    let journal = &table.nodes[0].journal;
    let (step, good) = resume(&table, &journal[..journal.len() - 1]).unwrap();
    assert!(good < journal.len() - 1 && step + 1 >= table.nodes[0].machine.status().step.0);
    assert_eq!(resume(&table, &[journal.as_slice(), &[0; 100]].concat()).unwrap().1, journal.len());
    for length in [0, 5, 10, 40] {
        assert_eq!(resume(&table, &journal[..length]), Err(JournalError::NotBegun));
    }
}

#[test]
fn a_journal_that_is_broken_before_its_end_is_refused() {
    let table = played();
    for at in [0, 12, 200, table.nodes[0].journal.len() / 2] {
        let mut journal = table.nodes[0].journal.clone();
        journal[at] ^= 1;
        assert!(matches!(resume(&table, &journal), Err(JournalError::Damaged(_))), "byte {at}");
    }
}

#[test]
fn a_journalled_message_with_a_wrong_signature_is_an_error() {
    let table = played();
    let signed = table.forge(0, MessageKind::Move, 0, &0u8);
    let for_another_table =
        Message::sign(&table.nodes[0].identity, TestTable::new(4).terms.id(), signed.header, &0u8);
    for message in [Message { body: vec![1].into(), ..signed }, for_another_table] {
        let (mut journal, mut writer) = (table.nodes[0].journal.clone(), JournalWriter::default());
        let offset = journal.len();
        writer.push(&JournalEntry::Message(message));
        writer.write(&mut journal).unwrap();
        assert_eq!(resume(&table, &journal), Err(JournalError::BadSignature(offset)));
    }
}

/// The first entry of machine 0's journal, followed by these messages.
fn journal_of(table: &TestTable, messages: impl IntoIterator<Item = Message>) -> Vec<u8> {
    let (old, mut writer) = (&table.nodes[0].journal, JournalWriter::default());
    let mut journal = old[..JournalReader::open(old).unwrap().0.offset].to_vec();
    for message in messages {
        writer.push(&JournalEntry::Message(message));
    }
    writer.write(&mut journal).unwrap();
    journal
}

#[test]
fn a_long_journal_is_read_to_its_end_and_a_wrong_signature_is_found_late_in_it() {
    let table = played();
    let messages = table.journalled(0);
    let repeats = || std::iter::repeat_n(messages[0].clone(), 2400);
    let long = journal_of(&table, repeats().chain(messages.clone()));
    assert_eq!(resume(&table, &long), Ok((table.nodes[0].machine.status().step.0, long.len())));

    let forged = Message { body: vec![1].into(), ..messages[0].clone() };
    let (offset, journal) =
        (journal_of(&table, repeats()).len(), journal_of(&table, repeats().chain([forged])));
    assert_eq!(resume(&table, &journal), Err(JournalError::BadSignature(offset)));
}

/// Has `spoil` change one move of that machine, and checks that a resume finds the lie, whether or not more follows it.
fn assert_a_resume_finds(table: &TestTable, liar: usize, spoil: fn(&mut StepResponse) -> bool) {
    let mut messages = table.journalled(0);
    let spoiled = |(at, message): (usize, &Message)| {
        let mut responses: Vec<StepResponse> =
            message.decode().filter(|_| message.header.by.index() == liar)?;
        let sign = |responses| {
            Message::sign(&table.nodes[liar].identity, table.terms.id(), message.header, &responses)
        };
        spoil(responses.first_mut()?).then(|| (at, sign(responses)))
    };
    let (at, lie) = messages.iter().enumerate().find_map(spoiled).unwrap();
    let step = lie.header.position.step;
    messages[at] = lie;
    for end in [at + 1, messages.len()] {
        let journal = journal_of(table, messages[..end].to_vec());
        let status = Machine::resume(&[POCKET], &table.nodes[0].identity, &journal).unwrap().0.status();
        assert_eq!((status.step, status.has_evidence), (step, true));
    }
}

#[test]
fn a_false_shuffle_in_a_journal_is_evidence() {
    assert_a_resume_finds(&played(), 1, |response| {
        let StepResponse::Shuffle(shuffle) = response else { return false };
        shuffle.cards[0] = shuffle.cards[1];
        true
    });
}

#[test]
fn a_false_share_of_a_card_in_a_journal_is_evidence_even_if_it_is_the_last() {
    for liar in [1, 2] {
        assert_a_resume_finds(&played(), liar, |response| {
            let StepResponse::TurnUp(shares) = response else { return false };
            shares[0].point = Point::G;
            true
        });
    }
}

#[test]
fn a_later_journal_and_that_of_another_machine_are_refused() {
    let table = played();
    let mut journal = table.nodes[0].journal.clone();
    let later = Format(Format::NEWEST.0 + 1);
    journal[8..10].copy_from_slice(&later.0.to_le_bytes());
    assert_eq!(resume(&table, &journal), Err(JournalError::Later(later)));
    journal[8..10].fill(0);
    assert_eq!(resume(&table, &journal), Err(JournalError::Damaged(0)));
    assert_eq!(resume(&table, &table.nodes[1].journal), Err(JournalError::Damaged(0)));
    let stranger = Machine::resume(&[POCKET], &table.demo.identity(9), &table.nodes[0].journal);
    assert_eq!(stranger.err(), Some(TermsError::NotSeated.into()));
}

#[test]
fn nothing_is_sent_that_was_not_stored() {
    struct Full;
    impl Journal for Full {
        fn append(&mut self, _: &[u8]) -> io::Result<()> {
            Ok(())
        }
        fn sync(&mut self) -> io::Result<()> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }
    let mut table = played();
    table.machine(0).play_bots();
    assert_eq!(table.machine(0).flush(&mut Full).unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert!(table.machine(0).flush(&mut Vec::new()).is_err());
    table.resume(0);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn the_message_that_ends_a_step_is_stored_and_given_before_the_next_is_made() {
    let mut table = TestTable::new(3);
    table.turn(1);
    table.turn(2);
    let node = &mut table.nodes[0];
    let mut flush = || {
        let (stored, flushed) = (node.journal.len(), node.machine.flush_step(&mut node.journal).unwrap());
        assert!(node.journal.len() > stored && !flushed.packets.is_empty());
        let status = node.machine.status();
        (flushed.has_more, status.step.0, status.awaited.len())
    };
    assert_eq!([flush(), flush()], [(true, 1, 3), (false, 1, 2)]);
}

#[test]
fn a_journal_has_begun_once_its_first_entry_is_whole() {
    let journal = &played().nodes[0].journal;
    let has_begun = |file: &[u8]| !matches!(JournalReader::open(file), Err(JournalError::NotBegun));
    assert_eq!(
        [0, 5, 40, journal.len()].map(|length| has_begun(&journal[..length])),
        [false, false, false, true]
    );
    assert!(has_begun(b"this is no journal, and must not be deleted as an empty one"));
}

#[test]
fn a_finished_machine_has_synced_its_whole_journal() {
    #[derive(Default)]
    struct Disk {
        unsynced: usize,
        written: usize,
    }
    impl Journal for Disk {
        fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
            (self.unsynced, self.written) = (self.unsynced + bytes.len(), self.written + bytes.len());
            Ok(())
        }
        fn sync(&mut self) -> io::Result<()> {
            self.unsynced = 0;
            Ok(())
        }
    }
    let mut table = TestTable::new(2);
    let has_finished = |machine: &Machine| machine.status().phase == Phase::Finished;
    assert!(table.run(60, |table| table.running().all(has_finished)));
    // One machine has just got the other's secret, and has nothing to sign.
    let disks = [0, 1].map(|at| {
        let mut disk = Disk::default();
        table.machine(at).flush(&mut disk).unwrap();
        disk
    });
    assert!(disks.iter().any(|disk| disk.written > 0) && disks.iter().all(|disk| disk.unsynced == 0));
}
