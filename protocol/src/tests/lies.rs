//! Lies that no game's list of cheats has, and what an honest machine does with each.

use super::stored::store;
use super::table::{TestTable, named};
use crate::FaultKind::{self, *};
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::hash::Digest;
use crate::crypto::proof::SchnorrProof;
use crate::crypto::secret::Secret;
use crate::demo::Demo;
use crate::format::evidence::{Complaint, Evidence, Reason, Reveal};
use crate::format::message::{Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::Context;
use crate::format::record::Record;
use crate::format::seal::Seal;
use crate::format::show::ShownCard;
use crate::format::step::{StepRequest, StepResponse};
use crate::replica::Replica;
use crate::replica::public::whisper_key;
use crate::{MachineId, Motion, PACKET_LIMIT, Phase, Verdict};
use std::sync::OnceLock;
use waxseal_engine::Seat;
use waxseal_engine::lockstep::SealedPart;

/// A seed with which seat 1 both chooses and shows.
fn seed() -> u64 {
    let gives_a_chance = |&seed: &u64| {
        let record = Record::from_bytes(&TestTable::of(demo(seed), |_| ()).finished_record()).unwrap();
        let requests =
            || record.blocks.iter().flat_map(|block| &block.next).filter(|request| request.awaits(Seat(1)));
        requests().any(|request| matches!(request, StepRequest::Show { .. }))
            && requests().any(|request| matches!(request, StepRequest::Choose { .. }))
    };
    static SEED: OnceLock<u64> = OnceLock::new();
    *SEED.get_or_init(|| (0..).find(gives_a_chance).unwrap())
}

fn demo(seed: u64) -> Demo {
    Demo { seed, ..TestTable::demo(3) }
}

/// Changes a response of seat 1. Returns whether it did.
type Change = fn(&Replica, Context, &StepRequest, &mut StepResponse) -> bool;

/// Three machines, of which machine 1 lies once.
fn lying(change: Change) -> TestTable {
    let (mut table, mut done) = (TestTable::of(demo(seed()), |_| ()), false);
    table.nodes[1].hook = Box::new(move |replica, seat, responses| {
        for ((context, request), response) in replica.public.requests_to(seat).zip(responses) {
            done = done || change(replica, context, request, response);
        }
    });
    table
}

/// Makes a [`Change`] of the first response that matches a pattern.
macro_rules! change {
    (|$replica:pat_param, $context:pat_param, $pattern:pat_param| $change:expr) => {
        |replica, context, request, response| {
            let ($replica, $context, $pattern) = (replica, context, (request, response)) else {
                return false;
            };
            $change;
            true
        }
    };
}

fn assert_named(mut table: TestTable, kind: FaultKind) {
    for honest in [0, 2] {
        assert_eq!(named(&table.finish(honest)), [(1, kind)]);
    }
    store(&format!("pocket-{kind}"), &table.machine(0).record());
}

#[test]
fn a_response_of_the_wrong_kind_or_size_is_malformed() {
    let changes: [Change; 8] = [
        change!(|_, _, (StepRequest::Roll { .. }, response)| *response = StepResponse::Choose(0)),
        change!(|_, _, (_, StepResponse::Split(shares))| shares.truncate(1)),
        change!(|_, _, (_, StepResponse::Split(shares))| shares[0].ciphertext.0.push(0)),
        change!(|_, _, (_, StepResponse::Shuffle(shuffle))| shuffle.cards.truncate(1)),
        change!(|_, _, (_, StepResponse::Look(whisper))| whisper.0.push(0)),
        change!(|_, _, (_, StepResponse::TurnUp(shares))| shares.clear()),
        change!(|_, _, (_, StepResponse::Claim(answer))| answer.resize(1025, 0)),
        change!(|_, at, (_, StepResponse::Seal(seal))| *seal =
            Seal::new(&Secret::numbered(1), at, &[SealedPart::default()])),
    ];
    for change in changes {
        assert_named(lying(change), Malformed);
    }
}

#[test]
fn a_message_with_too_few_responses_or_no_meaning_is_malformed() {
    for body in [vec![], vec![StepResponse::Choose(0); 2]] {
        let mut table = TestTable::new(3);
        table.pause_in_round(1);
        table.deliver(1, 0, table.forge(1, MessageKind::Move, 1, &body));
        table.nodes[1].up = false;
        assert_named(table, Malformed);
    }
}

#[test]
fn a_key_that_was_proved_for_another_seat_is_false() {
    let change: Change = change!(|replica, at, (_, StepResponse::Key(key, _))| {
        **key =
            SchnorrProof::prove(replica.private.secret(at.seat).unwrap(), &Context { seat: Seat(0), ..at })
    });
    assert_named(lying(change), FalseKey);
}

#[test]
fn shares_that_do_not_add_up_are_false() {
    assert_named(
        lying(change!(|_, _, (_, StepResponse::Split(shares))| shares[0].point = Point::G)),
        FalseSplit,
    );
}

#[test]
fn a_bad_share_at_set_up_is_refused_and_blames_nobody() {
    let mut table = lying(change!(|_, _, (_, StepResponse::Split(shares))| shares[0].ciphertext.0[0] ^= 1));
    let audit = table.finish(2);
    assert_eq!((audit.verdict, audit.steps, audit.unopened.len()), (Verdict::Incomplete, 3, 3));
    store("pocket-refused", &table.machine(2).record());
}

/// Machine 0 hands over to machine 1 and comes back, and then machine 2 hands over to machine 0.
fn reseated(mut table: TestTable) -> TestTable {
    table.pause_in_round(1);
    table.machine(0).propose(Motion::HandOver(MachineId(0))).unwrap();
    table.wait(3);
    table.resume(0);
    table.wait(3);
    table.machine(2).propose(Motion::HandOver(MachineId(2))).ok();
    table
}

#[test]
fn a_bad_share_later_is_opened_by_a_complaint() {
    let spoil: Change = |replica, _, _, response| match response {
        StepResponse::Split(shares) if replica.public.started => {
            shares[0].ciphertext.0[0] ^= 1;
            true
        }
        _ => false,
    };
    assert_named(reseated(lying(spoil)), FalseSplit);
    assert_named(
        reseated(lying(change!(
            |_, _, (_, StepResponse::ShareTransfer(shares))| shares[0].ciphertext.0[0] ^= 1
        ))),
        FalseSplit,
    );
    assert_named(
        reseated(lying(change!(|_, _, (_, StepResponse::ShareTransfer(shares))| shares[0].point = Point::G))),
        FalseSplit,
    );
}

#[test]
fn a_refusal_without_proof_after_set_up_is_malformed() {
    let refuse: Change = |replica, _, _, response| match response {
        StepResponse::Receipt(good) if replica.public.started => std::mem::take(good),
        _ => false,
    };
    assert_named(reseated(lying(refuse)), Malformed);
}

#[test]
fn an_option_past_the_menu_is_illegal() {
    assert_named(
        lying(change!(
            |_, _, (StepRequest::Choose { options, .. }, StepResponse::Choose(index))| *index = *options
        )),
        IllegalMove,
    );
}

#[test]
fn an_answer_that_means_nothing_in_the_game_stops_it_at_once() {
    let mut table = lying(change!(|_, _, (_, StepResponse::Claim(answer))| answer[0] = 9));
    assert_eq!(table.finish(0).ending, None);
    assert_named(table, FalseClaim);
}

#[test]
fn opening_too_little_is_a_changed_move() {
    assert_named(lying(change!(|_, _, (_, StepResponse::Open(openings))| openings.clear())), ChangedMove);
}

#[test]
fn a_dice_commitment_that_the_secret_does_not_give_is_named_where_it_was_made() {
    for change in [
        change!(|_, _, (_, StepResponse::Key(_, dice))| *dice = Digest::default()),
        change!(|_, _, (_, StepResponse::Roll(dice))| dice.next = Digest::default()),
    ] as [Change; 2]
    {
        assert_named(lying(change), NotDerived);
    }
}

#[test]
fn a_seal_that_the_secret_does_not_give_is_named() {
    let mut table = lying(change!(|_, at, (_, StepResponse::Seal(seal))| {
        *seal = Seal::new(&Secret::numbered(1), at, &[SealedPart::default(); 3])
    }));
    table.allow_takeover(5);
    table.wait(2);
    table.nodes[1].up = false;
    assert_named(table, NotDerived);
}

#[test]
fn a_whisper_that_does_not_open_is_false() {
    assert_named(lying(change!(|_, _, (_, StepResponse::Look(whisper))| whisper.0[0] ^= 1)), FalseShare);
    assert_named(lying(change!(|_, _, (_, StepResponse::Show(show))| show.whispers[0].0[0] ^= 1)), FalseShow);
    assert_named(
        lying(change!(|_, _, (_, StepResponse::Show(show))| show.commitment = Digest::default())),
        FalseShow,
    );
}

/// Changes what seat 1 whispers in its first show, and commits to that.
fn reshow(
    replica: &Replica,
    at: Context,
    to: Seat,
    response: &mut StepResponse,
    change: impl FnOnce(&Secret, &mut ShownCard),
) {
    let (StepResponse::Show(show), Some(secret)) = (response, replica.private.secret(at.seat)) else {
        unreachable!()
    };
    let key = whisper_key(&secret.times(replica.public.key(to)), at, to);
    let mut shown: ShownCard = key.decrypt(&show.whispers[0]).unwrap();
    change(secret, &mut shown);
    (show.commitment, show.whispers[0]) = (shown.commitment(at), key.encrypt(&shown));
}

#[test]
fn a_card_that_is_shown_with_a_false_share_or_salt_is_named() {
    let false_share: Change = change!(|replica, at, (StepRequest::Show { to, .. }, response)| {
        reshow(replica, at, to[0], response, |_, shown| shown.shares[2].proof.point = Point::G)
    });
    assert_named(lying(false_share), FalseShare);

    let mut table = lying(change!(|replica, at, (StepRequest::Show { to, .. }, response)| {
        reshow(replica, at, to[0], response, |_, shown| {
            *shown = ShownCard::new(&Secret::numbered(1), at, shown.card(), shown.shares.clone())
        })
    }));
    table.allow_takeover(5);
    table.wait(2);
    table.nodes[1].up = false;
    assert_named(table, NotDerived);
}

/// A table at the deal, with the valid message in which seat 0 whispers to seats 1 and 2.
fn at_the_deal() -> (TestTable, Message) {
    let mut table = TestTable::new(3);
    let is_at_deal = |table: &TestTable, at: usize| {
        matches!(table.nodes[at].machine.replica().public.requests[..], [StepRequest::Look { .. }, ..])
    };
    assert!(table.run(5, |table| (0..3).all(|at| is_at_deal(table, at))));
    table.nodes[1].up = false;
    let replica = table.machine(0).replica();
    let responses = replica.private.compose(&replica.public, Seat(0), None).unwrap();
    let message = table.forge(0, MessageKind::Move, 0, &responses);
    (table, message)
}

#[test]
fn a_false_complaint_names_the_complainer_however_it_is_made() {
    let spoils: [fn(&mut Complaint); 5] = [
        |_| (),
        |complaint| complaint.shared.point = Point::G,
        |complaint| complaint.whisper = 1,
        |complaint| complaint.whisper = 9,
        |complaint| complaint.about.body = vec![0].into(),
    ];
    for spoil in spoils {
        let (mut table, message) = at_the_deal();
        let Replica { public, private } = table.nodes[1].machine.replica();
        let decoded = public.decode(&message).unwrap();
        let mut complaint = Complaint::new(public, message, &decoded, 0, private.secret(Seat(1)).unwrap());
        spoil(&mut complaint);
        table.deliver(
            1,
            2,
            table.forge(1, MessageKind::Accusation, 1, &Evidence::Complaint(complaint.into())),
        );
        assert_named(table, FalseComplaint);
    }
}

#[test]
fn an_accusation_that_shows_no_lie_stops_nothing() {
    let (mut table, valid) = at_the_deal();
    let mut forged = valid.clone();
    forged.body = vec![0].into();
    let secret = table.machine(1).replica().private.secret(Seat(1)).unwrap().exposed();
    let reveals = [7u8, 8].map(|body| table.forge(0, MessageKind::Reveal, 0, &body).signed_header());
    let empty = [
        Evidence::Failed(vec![valid.clone()]),
        Evidence::Failed(vec![forged.clone()]),
        Evidence::Conflict([valid.signed_header(), valid.signed_header()].into()),
        Evidence::Conflict([valid.signed_header(), forged.signed_header()].into()),
        Evidence::Conflict(reveals.into()),
        Evidence::Secret(Seat(1), secret, Some(valid.into())),
        Evidence::Secret(Seat(0), secret, None),
    ];
    for evidence in empty {
        table.deliver(1, 2, table.forge(1, MessageKind::Accusation, 1, &evidence));
    }
    table.nodes[1].up = true;
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
}

#[test]
fn an_early_reveal_is_no_fault_and_draws_out_no_other() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    let secret = table.machine(1).replica().private.secret(Seat(1)).unwrap().exposed();
    for reason in [Reason::Stop, Reason::Evidence(Digest::default())] {
        table.deliver(1, 0, table.forge(1, MessageKind::Reveal, 1, &Reveal { secret, reason }));
    }
    table.wait(30);
    assert_eq!(table.audit(0).unopened.len(), 3);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}

#[test]
fn a_false_secret_or_share_never_reaches_the_record() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    table.nodes[2].up = false;
    table.wait(5);
    table.machine(1).set_takeover_after(Some(std::time::Duration::ZERO));
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    assert!(table.run(5, |table| table.running().all(|machine| machine.status().phase == Phase::Revealing)));
    let secret = EncodedScalar(7u8.into());
    table.deliver(1, 0, table.forge(1, MessageKind::Share, 2, &secret));
    table.deliver(1, 0, table.forge(1, MessageKind::Reveal, 1, &Reveal { secret, reason: Reason::Stop }));
    assert_eq!(table.finish(0).unopened, []);
}

#[test]
fn a_bad_packet_is_dropped_and_the_game_goes_on() {
    let mut table = TestTable::new(3);
    table.pause_in_round(2);
    let junk = table.forge(1, MessageKind::Move, 1, &0u8);
    let unsigned = Message { body: vec![1].into(), ..junk.clone() };
    let elsewhere = TestTable::new(4).terms.id();
    let for_another_table = Message::sign(&table.nodes[1].identity, elsewhere, junk.header, &0u8);
    let for_another_seat = table.forge(1, MessageKind::Move, 2, &0u8);
    let for_no_seat = table.forge(1, MessageKind::Move, 9, &0u8);
    let too_large = table.forge(1, MessageKind::Move, 1, &vec![0u8; 256 << 10]);
    for message in [unsigned, for_another_table, for_another_seat, for_no_seat, too_large] {
        table.deliver(1, 0, message);
    }

    let (key, id) = (table.nodes[1].identity.key(), table.terms.id());
    let payload = |messages| Payload::Messages { messages, more: false };
    let packet = payload(vec![junk.clone()]).to_packet(key, id).bytes;
    let past_the_limit = payload(vec![junk.clone(); PACKET_LIMIT / 100]).to_packet(key, id).bytes;
    for bytes in
        [&[][..], &packet[..40], &payload(vec![junk]).to_packet(key, elsewhere).bytes, &past_the_limit]
    {
        table.machine(0).handle_packet(key, bytes);
    }
    let stranger = table.demo.identity(9).key();
    table.machine(0).handle_packet(stranger, &packet);
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
}
