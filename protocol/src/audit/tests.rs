//! Compares the batched audit with the one that goes step by step.
//!
//! No honest machine would sign after a false proof, so each changed record ends at its false proof.

use super::*;
use crate::crypto::group::EncodedScalar;
use crate::crypto::proof::DleqProof;
use crate::demo::Demo;
use crate::format::evidence::Evidence;
use crate::format::step::StepResponse;
use crate::tests::POCKET;
use waxseal_engine::{bytes, games};

fn opened(games: &[Listing], file: &[u8]) -> (Arc<CheckedTable>, Keyring, Record) {
    let record = Record::from_bytes(file).unwrap();
    let (table, positions) = check_terms(games, &record).unwrap();
    let secrets = opened::secrets(&table, &record, positions[record.blocks.len()]).unwrap().keyring;
    (table, secrets, record)
}

#[test]
fn both_audits_make_the_same_of_a_fair_game() {
    let files: [&[u8]; 3] = [
        include_bytes!("../../records/pocket-eventful.waxseal"),
        include_bytes!("../../records/manor.waxseal"),
        include_bytes!("../../records/portal.waxseal"),
    ];
    for file in files {
        let (table, secrets, record) = opened(&[games::all(), &[POCKET]].concat(), file);
        let batched = Auditor::run_batched(table.clone(), &secrets, &record.blocks).unwrap();
        let (slow, _) = run_step_by_step(&table, &secrets, &record).unwrap();
        assert_eq!((batched.checked, &batched.tenures), (slow.checked, &slow.tenures));
        assert!(batched.replay.resolutions().eq(slow.replay.resolutions()));
        let faces = |auditor: &Auditor| auditor.replica.public.deck.faces_with(secrets.first.values());
        assert_eq!(faces(&batched), faces(&slow));
    }
}

/// Changes the first response that `change` accepts. The batched audit must give up, and the other must name the lie.
fn assert_batch_gives_up(kind: crate::FaultKind, change: fn(&mut StepResponse) -> bool) {
    let (table, secrets, mut record) = opened(&[POCKET], &Demo::new(POCKET, 3, 1).play().unwrap().record);
    let changed = |block: &Block| {
        let mut responses: Vec<StepResponse> = bytes::decode(&block.entries[0].body).ok()?;
        responses.iter_mut().any(change).then(|| bytes::encode(&responses))
    };
    let (step, body) =
        record.blocks.iter().enumerate().find_map(|(at, it)| Some((at, changed(it)?))).unwrap();
    record.blocks.truncate(step + 1);
    assert!(Auditor::run_batched(table.clone(), &secrets, &record.blocks).is_some());

    record.blocks[step].entries[0].body = body.into();
    assert!(Auditor::run_batched(table.clone(), &secrets, &record.blocks).is_none());
    let (auditor, _) = run_step_by_step(&table, &secrets, &record).unwrap();
    assert_eq!(auditor.faults.iter().map(|fault| fault.kind).collect::<Vec<_>>(), [kind]);
}

/// Every proof ends with a scalar.
fn spoil_the_last_response(response: &mut StepResponse) -> bool {
    let mut encoded = bytes::encode(response);
    let last = encoded.len() - 32;
    encoded[last] ^= 1;
    *response = bytes::decode(&encoded).unwrap();
    true
}

#[test]
fn a_true_shuffle_with_a_false_proof_is_not_passed_in_a_batch() {
    assert_batch_gives_up(crate::FaultKind::FalseShuffle, |response| {
        matches!(response, StepResponse::Shuffle(_)) && spoil_the_last_response(response)
    });
}

#[test]
fn a_true_share_with_a_false_proof_is_not_passed_in_a_batch() {
    assert_batch_gives_up(crate::FaultKind::FalseShare, |response| {
        matches!(response, StepResponse::TurnUp(_)) && spoil_the_last_response(response)
    });
}

#[test]
fn a_card_that_stands_twice_is_not_passed_in_a_batch() {
    assert_batch_gives_up(crate::FaultKind::FalseShuffle, |response| {
        let StepResponse::Shuffle(shuffle) = response else { return false };
        shuffle.cards[1] = shuffle.cards[0];
        true
    });
}

#[test]
fn the_first_false_signature_of_a_long_record_is_named() {
    let (table, _, mut record) = opened(games::all(), include_bytes!("../../records/portal.waxseal"));
    let positions = block::positions(table.id, &record.blocks);
    assert_eq!(check_signatures(&table, &record, &positions), Ok(()));
    let foreign = record.reveals[0].signature;
    for step in [record.blocks.len() - 1, record.blocks.len() / 2, 0] {
        record.blocks[step].entries[0].signature = foreign;
        assert_eq!(
            check_signatures(&table, &record, &positions),
            Err(FileDamage::Signature(positions[step].step))
        );
    }
}

#[test]
fn there_is_no_batched_audit_while_a_seat_is_sealed() {
    let (table, mut secrets, record) = opened(&[POCKET], &Demo::new(POCKET, 3, 1).play().unwrap().record);
    secrets.first.remove(&Seat(1));
    assert!(Auditor::run_batched(table, &secrets, &record.blocks[..1]).is_none());
}

/// Decoding the first message once for each accusation would take minutes.
#[test]
fn many_accusations_about_a_huge_first_message_do_not_hang_the_audit() {
    let (_, _, mut record) = opened(&[POCKET], &Demo::new(POCKET, 3, 1).play().unwrap().record);
    record.blocks[0].entries[0].body =
        bytes::encode(&vec![StepResponse::TurnUp(vec![DleqProof::BLANK; 8000])]).into();
    let accusation = |number: u32| {
        let mut message = record.reveals[0].clone();
        message.body = bytes::encode(&Evidence::Secret(Seat(0), EncodedScalar(number.into()), None)).into();
        message
    };
    record.accusations = (0..5000).map(accusation).collect();
    let table = record.terms.id();
    record.accusations.sort_by_cached_key(|accusation| accusation.id(table));
    record.reveals.clear();

    let (sender, verdict) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(audit(&[POCKET], &record.to_bytes()).err()));
    let verdict = verdict.recv_timeout(std::time::Duration::from_secs(120));
    assert_eq!(verdict, Ok(Some(FileDamage::Signature(RecordStep::FIRST).into())));
}
