//! No editing of a record makes it fair, or names an honest player.

use super::POCKET;
use super::stored::store;
use super::table::TestTable;
use crate::demo::Demo;
use crate::format::block::Block;
use crate::format::evidence::{Reason, Reveal};
use crate::format::message::MessageKind;
use crate::format::record::{Record, encode_file};
use crate::format::vote::Vote;
use crate::{FileDamage, Format, MachineId, Motion, RecordStep, Unreadable, Verdict, WORDS, audit};
use waxseal_engine::{Seat, Words, bytes};

fn fair() -> Vec<u8> {
    Demo::new(POCKET, 2, 1).play().unwrap().record
}

/// Seat 1 whispers a false share, and seat 0 complains.
fn cheated() -> Vec<u8> {
    let demo =
        Demo { cheat: Some("false-share".to_owned()), cheater: Some(Seat(1)), ..Demo::new(POCKET, 2, 1) };
    demo.play().unwrap().record
}

/// A fair game with a handover, a return, and a seat that was opened by its shares.
fn eventful() -> Vec<u8> {
    let mut table = TestTable::of(Demo::new(POCKET, 3, 1), |_| ());
    table.pause_in_round(1);
    table.machine(1).propose(Motion::HandOver(MachineId(1))).unwrap();
    table.wait(3);
    table.set_playing(true);
    table.pause_in_round(2);
    table.resume(1);
    table.wait(3);
    table.set_playing(true);
    assert!(table.run(5, |table| table.nodes[0].machine.replica().public.has_ended()));
    table.nodes[2].up = false;
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    let record = table.machine(0).record();
    store("pocket-eventful", &record);
    record
}

fn damage(file: &[u8]) -> FileDamage {
    match audit(&[POCKET], file) {
        Err(Unreadable::Damaged(damage)) => damage,
        other => panic!("{other:?}"),
    }
}

/// Whether the file is not called fair, and names no seat but `cheat`, which did cheat.
fn is_harmless(edited: &[u8], cheat: Option<Seat>) -> bool {
    audit(&[POCKET], edited).ok().is_none_or(|audit| {
        audit.verdict != Verdict::Fair && audit.faults.iter().all(|fault| Some(fault.seat) == cheat)
    })
}

fn edited(file: &[u8], edit: impl FnOnce(&mut Record)) -> Vec<u8> {
    let mut record = Record::from_bytes(file).unwrap();
    edit(&mut record);
    record.to_bytes()
}

#[test]
fn a_file_that_is_empty_cut_short_or_no_record_is_damaged() {
    let record = fair();
    assert_eq!(damage(&[]), FileDamage::Empty);
    assert_eq!(damage(b"%PDF-1.7 and so on"), FileDamage::NoRecord);
    assert_eq!(damage(&record[..record.len() / 2]), FileDamage::CutShort);
    assert_eq!(damage(&[record.as_slice(), &[0]].concat()), FileDamage::Altered);
    assert_eq!(damage(&encode_file(Format::NEWEST, &[0; 3])), FileDamage::Malformed);
    assert_eq!(damage(&[record.as_slice(), &vec![0; crate::RECORD_LIMIT]].concat()), FileDamage::TooLarge);
    for length in 0..record.len() {
        damage(&record[..length]);
    }
}

#[test]
fn damage_is_placed_and_put_in_words() {
    let record = fair();
    let body = Record::from_bytes(&record).unwrap().blocks[5].entries[0].body.clone();
    let mut altered = record.clone();
    altered[record.windows(body.len()).position(|window| *window == *body).unwrap() + 20] ^= 1;
    let found = Unreadable::Damaged(damage(&altered));
    assert_eq!(found, Unreadable::Damaged(FileDamage::Signature(RecordStep(5))));
    assert!(Words::new("en", &[WORDS]).try_say(&found.text()).unwrap().contains("step 5"));
}

#[test]
fn a_record_from_a_later_release_is_not_called_damaged() {
    let later = Format(Format::NEWEST.0 + 1);
    assert_eq!(damage(&encode_file(Format(0), b"anything")), FileDamage::Malformed);
    assert_eq!(
        audit(&[POCKET], &encode_file(later, b"anything")).err(),
        Some(Unreadable::LaterFormat(later))
    );
    assert!(matches!(audit(&[], &fair()), Err(Unreadable::LaterRules { .. })));
    assert_eq!(
        damage(&edited(&fair(), |record| record.terms.rules_version += 1)),
        FileDamage::Signature(RecordStep::FIRST)
    );
}

/// Flips a bit in one byte of every `stride`, both with and without correcting the checksum as a forger would.
fn change_bytes(stride: usize) {
    for (record, cheat) in [(fair(), None), (cheated(), Some(Seat(1))), (eventful(), None)] {
        let body = &record[10..record.len() - 32];
        for at in (0..body.len()).step_by(stride) {
            let mut changed = body.to_vec();
            changed[at] ^= 1 << (at % 8);
            assert!(is_harmless(&encode_file(Format::NEWEST, &changed), cheat), "byte {at}");
        }
        for at in (0..record.len()).step_by(stride * 3).chain([8, 9, record.len() - 1]) {
            let mut changed = record.clone();
            changed[at] ^= 1;
            damage(&changed);
        }
    }
}

#[test]
fn changing_a_byte_never_gives_fair_or_names_the_honest() {
    change_bytes(97);
}

#[test]
#[ignore = "takes minutes"]
fn changing_any_byte_never_gives_fair_or_names_the_honest() {
    change_bytes(1);
}

/// Every way to drop, double, exchange or replace one entry of a list.
fn rearrangements<T: Clone + PartialEq>(list: &[T], foreign: &[T]) -> Vec<Vec<T>> {
    let mut all = Vec::new();
    for at in 0..list.len() {
        let with = |middle: &[T], skipped: usize| [&list[..at], middle, &list[at + skipped..]].concat();
        all.extend([with(&[], 1), with(&list[at..=at], 0), list[..at].to_vec()]);
        all.extend(list.get(at + 1).map(|next| with(&[next.clone(), list[at].clone()], 2)));
        all.extend(foreign.get(at).map(|other| with(std::slice::from_ref(other), 1)));
    }
    all.extend(foreign.first().map(|other| [list, std::slice::from_ref(other)].concat()));
    all.retain(|other| other != list);
    all
}

#[test]
fn dropping_reordering_or_splicing_messages_never_gives_fair_or_names_the_honest() {
    let files = [(fair(), None), (cheated(), Some(Seat(1))), (eventful(), None)];
    for (at, (file, cheat)) in files.iter().enumerate() {
        // The first two are games of one table, on the same keys.
        let (own, other) =
            (Record::from_bytes(file).unwrap(), Record::from_bytes(&files[usize::from(at == 0)].0).unwrap());
        let mut edits = Vec::new();
        edits.extend(
            rearrangements(&own.blocks, &other.blocks)
                .into_iter()
                .map(|blocks| Record { blocks, ..own.clone() }),
        );
        edits.extend(
            rearrangements(&own.reveals, &other.reveals)
                .into_iter()
                .map(|reveals| Record { reveals, ..own.clone() }),
        );
        edits.extend(
            rearrangements(&own.shares, &own.reveals)
                .into_iter()
                .map(|shares| Record { shares, ..own.clone() }),
        );
        for accusations in rearrangements(&own.accusations, &other.accusations) {
            edits.push(Record { accusations, ..own.clone() });
        }
        for (step, block) in own.blocks.iter().enumerate() {
            for entries in rearrangements(&block.entries, &own.blocks[step.saturating_sub(1)].entries) {
                let mut edit = own.clone();
                edit.blocks[step].entries = entries;
                edits.push(edit);
            }
        }
        // In the second game of that table, seat 1 did sign a false share.
        let cheat = cheat.or((at == 0).then_some(Seat(1)));
        assert!(edits.len() > 20 && edits.iter().all(|edit| is_harmless(&edit.to_bytes(), cheat)));
    }
}

#[test]
fn a_record_that_lacks_its_reason_is_damaged() {
    assert_eq!(damage(&edited(&cheated(), |record| record.accusations.clear())), FileDamage::Reveal);
    assert_eq!(
        damage(&edited(&fair(), |record| record.blocks.truncate(record.blocks.len() - 1))),
        FileDamage::Reveal
    );
    let unstopped = edited(&eventful(), |record| {
        record.blocks.pop();
        record.reveals.clear();
    });
    assert_eq!(damage(&unstopped), FileDamage::Reveal);
}

#[test]
fn a_record_that_lacks_a_reveal_or_its_end_is_incomplete_and_says_which() {
    let unopened = audit(
        &[POCKET],
        &edited(&fair(), |record| {
            record.reveals.remove(0);
        }),
    )
    .unwrap();
    assert_eq!(
        (unopened.verdict, unopened.ending.is_some(), unopened.unopened),
        (Verdict::Incomplete, true, vec![Seat(0)])
    );
    let unended = audit(
        &[POCKET],
        &edited(&fair(), |record| {
            record.blocks.truncate(9);
            record.reveals.clear();
        }),
    )
    .unwrap();
    assert_eq!((unended.verdict, unended.ending, unended.replay.steps()), (Verdict::Incomplete, None, 7));
}

#[test]
fn a_last_block_that_nobody_signed_over_is_held_to_the_game() {
    let cut = |edit: fn(&mut Block)| {
        damage(&edited(&fair(), |record| {
            record.blocks.truncate(5);
            record.reveals.clear();
            edit(&mut record.blocks[4]);
        }))
    };
    assert_eq!(cut(|block| block.next.clear()), FileDamage::Step(RecordStep(4)));
    assert_eq!(cut(|block| block.state.0[0] ^= 1), FileDamage::Step(RecordStep(4)));
    assert_eq!(cut(|block| block.entries.truncate(1)), FileDamage::Step(RecordStep(4)));
}

#[test]
fn a_ballot_that_lacks_a_voter_or_is_out_of_order_is_damaged() {
    let mut table = TestTable::new(3);
    table.pause_in_round(1);
    let with_ballot = |votes: &[(usize, Motion)]| {
        edited(&table.nodes[0].machine.record(), |record| {
            let votes: Vec<_> =
                votes.iter().map(|&(by, motion)| table.forge_vote(by, 0, Vote::Yes(motion))).collect();
            let state = record.blocks[record.blocks.len() - 1].state;
            record.blocks.push(Block::new(MessageKind::Vote(0), &votes, state, Vec::new()));
        })
    };
    let (stop, step) = (Motion::Stop(None), table.nodes[0].machine.status().step);
    assert!(audit(&[POCKET], &with_ballot(&[(0, stop), (1, stop), (2, stop)])).is_ok());
    let other = Motion::Stop(Some(MachineId(0)));
    let back = Motion::Return(MachineId(1));
    for votes in
        [&[(0, stop), (1, stop)][..], &[(0, stop), (1, stop), (2, other)], &[(0, back), (1, back), (2, back)]]
    {
        assert_eq!(damage(&with_ballot(votes)), FileDamage::Step(step));
    }
}

#[test]
fn a_seat_is_revealed_by_its_holder_with_its_true_secret() {
    let mut table = TestTable::new(2);
    table.finish(0);
    let file = table.machine(0).record();
    let secret_of = |seat: usize| {
        bytes::decode::<Reveal>(&Record::from_bytes(&file).unwrap().reveals[seat].body).unwrap().secret
    };
    for (by, secret) in [(1, secret_of(0)), (0, secret_of(1))] {
        let reveal = table.forge(by, MessageKind::Reveal, 0, &Reveal { secret, reason: Reason::Stop });
        assert_eq!(damage(&edited(&file, |record| record.reveals[0] = reveal)), FileDamage::Reveal);
    }
}

#[test]
fn a_secret_that_everybody_knows_by_now_is_no_share() {
    let mut table = TestTable::new(2);
    let file = table.finished_record();
    let forged = edited(&file, |record| {
        let Reveal { secret, .. } = record.reveals.remove(0).decode().unwrap();
        record.shares.push(table.forge(1, MessageKind::Share, 0, &secret));
    });
    assert_eq!(damage(&forged), FileDamage::Reveal);
}

#[test]
fn terms_that_no_table_could_have_are_refused() {
    let edits: [fn(&mut crate::Terms); 5] = [
        |terms| terms.seats[1].machine = MachineId(2),
        |terms| terms.seats[1].machine = MachineId(0),
        |terms| terms.machines[1].key = terms.machines[0].key,
        |terms| terms.machines[1].key.0 = std::array::from_fn(|at| u8::from(at == 0)),
        |terms| terms.machines[1].keeping_key = curve25519_dalek::RistrettoPoint::default().into(),
    ];
    for edit in edits {
        assert_eq!(damage(&edited(&fair(), |record| edit(&mut record.terms))), FileDamage::Terms);
    }

    let demo = Demo::new(POCKET, 2, 1);
    let mut terms = demo.terms().unwrap();
    terms.machines[0].keeping_key = terms.machines[1].keeping_key;
    let refusal = crate::Machine::start(&[POCKET], terms, &demo.identity(0), [0; 32]).err();
    assert_eq!(refusal, Some(crate::TermsError::NotSeated));
}
