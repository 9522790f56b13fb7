//! Format 1's encodings never change, and a table keeps its format whatever the newest one is.

use super::POCKET;
use super::table::TestTable;
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::hash::{Digest, checksum};
use crate::demo::Demo;
use crate::format::evidence::{Evidence, Reason};
use crate::format::journal::JournalEntry;
use crate::format::message::MessageKind;
use crate::format::record::Record;
use crate::format::step::{StepRequest, StepResponse};
use crate::format::vote::Vote;
use crate::{
    Format, Machine, MachineId, MachineKey, Member, Motion, Name, Player, RecordStep, TableId, Terms,
    TermsError, Title, Verdict,
};
use serde::Serialize;
use waxseal_engine::{Card, Face, Handle, Seat, Skill, bytes};

const STORED: &[u8] = include_bytes!("../../records/pocket-taken-over.waxseal");

#[track_caller]
fn assert_encodes(value: impl Serialize, expected: &str) {
    assert_eq!(hex::encode(bytes::encode(&value)), expected.replace(' ', ""));
}

#[test]
fn message_kinds_votes_and_reasons_keep_their_numbers() {
    use MessageKind::*;
    assert_encodes([Move, Vote(7), Accusation, Reveal, Share, Heartbeat], "00 0107 02 03 04 05");
    let machine = MachineId(2);
    let yeses = [
        Motion::TakeOver(machine),
        Motion::HandOver(machine),
        Motion::Return(machine),
        Motion::Stop(None),
        Motion::Stop(Some(machine)),
    ];
    assert_encodes(yeses.map(self::Vote::Yes), "010002 010102 010202 010300 01030102");
    assert_encodes(self::Vote::No, "00");
    assert_encodes([Reason::Stop, Reason::Evidence(Digest([9; 32]))], &format!("00 01{}", "09".repeat(32)));
    assert_encodes(Evidence::Failed(Vec::new()), "01 00");
    assert_encodes(JournalEntry::Resumed, "01");
    assert_encodes(RecordStep(300), "fb2c01");
}

#[test]
fn every_request_keeps_its_number_and_its_fields() {
    let (seat, seats, cards) = (Seat(1), || vec![Seat(0), Seat(2)], || vec![Handle(5)]);
    let requests = [
        (StepRequest::Key, "00"),
        (StepRequest::Split { keepers: vec![MachineId(3)] }, "01 0103"),
        (StepRequest::Receipt { seats: seats() }, "02 020002"),
        (
            StepRequest::ShareTransfer { seats: seats(), inherited: vec![seat], heir: MachineId(3) },
            "03 020002 0101 03",
        ),
        (StepRequest::Choose { seat, options: 9 }, "04 01 09"),
        (StepRequest::Seal { seats: seats(), parts: 3 }, "05 020002 03"),
        (StepRequest::Open { seats: seats(), parts: 1..3 }, "06 020002 0103"),
        (StepRequest::Roll { sides: vec![6] }, "07 0106"),
        (
            StepRequest::Shuffle { seat, turn: 2, cards: vec![Card::Up(Face(4)), Card::Down(Handle(5))] },
            "08 01 02 02 0004 0105",
        ),
        (StepRequest::Look { seat, cards: cards() }, "09 01 0105"),
        (
            StepRequest::Show { seat, to: seats(), among: cards(), wanted: vec![Face(4)] },
            "0a 01 020002 0105 0104",
        ),
        (StepRequest::TurnUp { cards: cards() }, "0b 0105"),
        (StepRequest::Claim { seats: seats() }, "0c 020002"),
        (StepRequest::Rekey { seats: seats() }, "0d 020002"),
    ];
    for (request, expected) in requests {
        assert_encodes(request, expected);
    }
}

#[test]
fn every_response_in_a_stored_record_has_the_number_of_its_request() {
    let (blocks, mut numbers) = (Record::from_bytes(STORED).unwrap().blocks, Vec::new());
    let requests = [vec![StepRequest::Key]].into_iter().chain(blocks.iter().map(|block| block.next.clone()));
    for (requests, block) in requests.zip(&blocks).filter(|(_, block)| block.kind == MessageKind::Move) {
        for entry in &block.entries {
            let responses: Vec<StepResponse> = bytes::decode(&entry.body).unwrap();
            for (request, response) in requests.iter().filter(|one| one.awaits(entry.seat)).zip(responses) {
                numbers.push(bytes::encode(request)[0]);
                assert_eq!(bytes::encode(&response).first(), numbers.last());
            }
        }
    }
    assert!((0..=12).all(|number| numbers.contains(&number)));
}

#[test]
fn stored_terms_omit_the_format_and_sent_terms_and_the_table_id_have_it() {
    let terms = Terms {
        format: Format::FIRST,
        game: "g".to_owned(),
        rules_version: 7,
        content: "c".to_owned(),
        options: [("k".to_owned(), "v".to_owned())].into(),
        title: Title::new("t").unwrap(),
        strict: true,
        machines: vec![Member { key: MachineKey([1; 32]), keeping_key: Point::G, nonce: [2; 32] }],
        seats: vec![Player::new(Name::new("n").unwrap(), MachineId(0), Some(Skill::Hard))],
    };
    let member = hex::encode([[1; 32], Point::G.bytes(), [2; 32]].concat());
    let stored = format!("0167 07 0163 01016b0176 0174 01 01{member} 01016e000102");

    assert_encodes(&terms, &format!("01 {stored}"));
    assert_eq!(bytes::decode(&bytes::encode(&terms)).as_ref(), Ok(&terms));
    let hashed = [b"\x09waxseal/1\x05terms".as_slice(), &bytes::encode(&terms)].concat();
    assert_eq!(terms.id(), TableId::from_bytes(checksum(&hashed).0));
    assert_ne!(terms.id(), Terms { format: Format(2), ..terms.clone() }.id());

    let begun = JournalEntry::Begun(terms.clone(), vec![(Seat(0), EncodedScalar(5u8.into()))]);
    assert_encodes(begun, &format!("00 {stored} 01 00 05{}", "00".repeat(31)));
    let (blocks, accusations, reveals, shares) = Default::default();
    assert_encodes(Record { terms, blocks, accusations, reveals, shares }, &format!("{stored} 00 00 00 00"));
}

#[test]
fn a_table_keeps_its_format_in_its_journal_over_a_crash_and_in_its_record() {
    for format in (Format::FIRST.0..=Format::NEWEST.0).map(Format) {
        let mut table = TestTable::of(Demo::new(POCKET, 3, 1), |terms| terms.format = format);
        table.pause_in_round(2);
        let (id, step) = (table.terms.id(), table.machine(0).status().step);
        assert_eq!(table.nodes[0].journal[..10], [b"WAXSEALJ".as_slice(), &format.0.to_le_bytes()].concat());

        table.resume(0);
        assert_eq!((table.machine(0).table(), table.machine(0).status().step), (id, step));
        let audit = table.finish(0);
        assert_eq!((audit.verdict, audit.table, audit.terms.format), (Verdict::Fair, id, format));
        assert_eq!(table.machine(0).record()[8..10], format.0.to_le_bytes());
    }
}

#[test]
fn a_stored_record_is_read_as_format_1_and_written_back_unchanged() {
    let record = Record::from_bytes(STORED).unwrap();
    assert_eq!(record.terms.format, Format::FIRST);
    assert_eq!(record.to_bytes(), STORED);
}

#[test]
fn a_table_of_an_unknown_format_is_refused() {
    let demo = Demo::new(POCKET, 2, 1);
    for format in [Format(0), Format(Format::NEWEST.0 + 1)] {
        let terms = Terms { format, ..demo.terms().unwrap() };
        assert_eq!(demo.start(&terms, 0).err(), Some(TermsError::UnknownFormat(format)));
        assert_eq!(Machine::watch(&[POCKET], terms).err(), Some(TermsError::UnknownFormat(format)));
    }
}
