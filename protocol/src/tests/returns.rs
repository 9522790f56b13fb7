//! A player who returns gets new secrets, which their heir does not have.

use super::POCKET;
use super::stored::store;
use super::table::{TestTable, named};
use crate::crypto::group::Point;
use crate::crypto::hash::Digest;
use crate::crypto::secret::Secret;
use crate::demo::Demo;
use crate::format::evidence::{Reason, Reveal};
use crate::format::key_chain::KeyChains;
use crate::format::message::MessageKind;
use crate::format::record::Record;
use crate::format::rekey::Rekey;
use crate::format::split::EncryptedShare;
use crate::format::step::{Exchange, StepRequest, StepResponse};
use crate::format::terms::CheckedTable;
use crate::replica::private::SeatSecrets;
use crate::replica::public::{Recipient, Stage};
use crate::replica::{Replica, Trust};
use crate::{FaultKind, FileDamage, Format, MachineId, Motion, Unreadable, Verdict, audit};
use std::collections::{BTreeMap, BTreeSet};
use waxseal_engine::lockstep::PublicResult;
use waxseal_engine::{Seat, games};

const PLAYER: Seat = Seat(2);

type Change = fn(&mut Rekey);

/// For each kind of secret that the player had after their return, whether their heir can open it.
fn opened_by_the_heir(table: &TestTable) -> BTreeMap<&'static str, BTreeSet<bool>> {
    let (heir, game) = (&table.nodes[0], table.demo.game);
    let mut secrets: Vec<Secret> = heir.machine.all_secrets().into_iter().map(|(_, secret)| secret).collect();
    secrets.push(heir.identity.keeping_secret(table.terms.machines[0].nonce));
    let checked = CheckedTable::new(&[game], table.terms.clone()).unwrap();
    let mut replica = Replica::new(checked, &SeatSecrets::new(), None).unwrap();
    let (mut opened, mut has_returned) = (BTreeMap::<_, BTreeSet<_>>::new(), false);
    for block in heir.machine.blocks() {
        let messages: Vec<_> = block.messages(replica.public.position).collect();
        if let Some((number, motion)) = block.ballot() {
            has_returned |= matches!(motion, Motion::Return(_));
            replica.public.apply_ballot(number, motion, &messages);
            continue;
        }
        let verify = |message| replica.verify(message, Trust { checked: true, own: false }).unwrap();
        let (step, public): (Vec<_>, _) = (messages.into_iter().map(verify).collect(), &replica.public);
        let mut note = |kind, opens: &dyn Fn(&Secret) -> bool| {
            if has_returned {
                opened.entry(kind).or_default().insert(secrets.iter().any(opens));
            }
        };
        for decoded in step.iter().map(|verified| &verified.decoded) {
            for (context, exchange) in public.exchanges(decoded).filter(|(context, _)| context.seat == PLAYER)
            {
                match exchange {
                    Exchange::Seal { seal, .. } => {
                        note("move", &|secret| seal.decrypt(secret, context).is_some())
                    }
                    Exchange::Roll { dice } => {
                        note("roll", &|secret| {
                            public.roll(context.request).share(secret, PLAYER) == dice.share
                        });
                    }
                    Exchange::Show { among, show, .. } => {
                        note("shown card", &|secret| show.card(secret, context, among).is_some());
                    }
                    Exchange::Shuffle { shuffle, .. } => {
                        note("shuffle", &|secret| {
                            public.deck.is_mix(&public.pile(context), secret, &shuffle.cards)
                        });
                    }
                    Exchange::Rekey { rekey } => note("new key", &|secret| secret.point() == rekey.key.point),
                    _ => {}
                }
            }
            // A card is read with a whisper from every seat, and the heir never held seat 1.
            for whisper in public.whispers(decoded) {
                let kind = match (decoded.seat, whisper.to) {
                    (Seat(1), Recipient::Seat(PLAYER)) => "card",
                    (PLAYER, Recipient::Seat(Seat(1))) => "card of another",
                    (PLAYER, Recipient::Keeper(MachineId(1))) => "share",
                    _ => continue,
                };
                let keys = [whisper.sender_key(public), whisper.recipient_key(public).0];
                let keys = || keys.iter().chain(public.deck.keys());
                if kind != "share" || table.terms.format > Format::FIRST {
                    note(kind, &|secret| keys().any(|key| whisper.open(public, &secret.times(key)).is_ok()));
                }
            }
        }
        replica.apply_step(&step).unwrap();
    }
    opened
}

#[test]
fn an_heir_can_open_no_move_card_or_roll_of_a_player_who_has_returned() {
    for (format, can_open) in [(Format::FIRST, true), (Format::SECOND, false)] {
        let mut kinds = BTreeSet::new();
        for demo in [TestTable::demo(3), Demo::new(games::find("manor").unwrap(), 3, 1)] {
            let mut table = TestTable::of(demo, |terms| terms.format = format);
            table.set_playing(false);
            table.wait(1);
            table.hand_over(2);
            assert!(table.machine(0).play().knows(PLAYER));
            table.come_back(2);
            assert_eq!(table.machine(0).play().knows(PLAYER), can_open);
            assert_eq!(table.finish(0).verdict, Verdict::Fair);
            for (kind, opens) in opened_by_the_heir(&table) {
                assert_eq!(opens, [can_open].into(), "{kind} in format {format}");
                kinds.insert(kind);
            }
        }
        assert!(kinds.is_superset(&["move", "card", "shown card", "roll"].into()), "{kinds:?}");
    }
}

/// Machine 2 has handed over in round 2. It makes `change` to each new key that it publishes.
fn handed_over(change: Change) -> TestTable {
    let mut table = TestTable::new(3);
    table.nodes[2].hook = Box::new(move |_, _, responses| {
        if let [StepResponse::Rekey(rekey)] = responses.as_mut_slice() {
            change(rekey);
        }
    });
    table.pause_in_round(2);
    table.hand_over(2);
    table
}

fn play_to_round(table: &mut TestTable, round: u32) {
    table.set_playing(true);
    table.pause_in_round(round);
}

#[test]
fn a_player_can_leave_and_return_again_and_an_old_journal_has_every_secret() {
    let mut table = handed_over(|_| ());
    let backup = table.nodes[2].journal.clone();
    table.come_back(2);
    play_to_round(&mut table, 3);
    table.hand_over(2);
    play_to_round(&mut table, 4);
    table.come_back(2);
    play_to_round(&mut table, 5);
    table.nodes[2].journal = backup;
    table.resume(2);
    table.resume(0);
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert_eq!(table.machine(2).replica().private.secrets(PLAYER).len(), 3);
    store("pocket-second-return", &table.machine(2).record());
}

#[test]
fn a_seal_from_before_a_return_is_opened_after_it() {
    let mut table = handed_over(|_| ());
    table.machine(0).play_bots();
    table.wait(1);
    // Machine 1 ends the step of the seals, and votes for the return before it opens its own.
    table.isolate(0);
    table.machine(1).play_bots();
    table.wait(1);
    table.machine(2).propose(Motion::Return(MachineId(2))).unwrap();
    table.wait(1);
    table.cut.clear();
    table.wait(3);
    assert_eq!(table.finish(2).verdict, Verdict::Fair);
    assert!(matches!(resumed_with(&table)[..], [StepRequest::Open { .. }]));
    store("pocket-return-before-opening", &table.machine(2).record());
}

/// The requests that the last return interrupted.
fn resumed_with(table: &TestTable) -> Vec<StepRequest> {
    let blocks = table.nodes[1].machine.blocks();
    let ballot = blocks.iter().rposition(|block| matches!(block.ballot(), Some((_, Motion::Return(_)))));
    blocks[ballot.unwrap() - 1].next.clone()
}

#[test]
fn a_new_secret_is_split_and_its_shares_open_the_whole_game() {
    let mut table = handed_over(|_| ());
    table.come_back(2);
    table.set_playing(true);
    assert!(table.run(60, |table| table.nodes[2].machine.play().ending().is_some()));
    table.nodes[2].up = false;
    assert_eq!(table.finish(0).verdict, Verdict::Fair);
    store("pocket-return-and-shares", &table.machine(0).record());
}

#[test]
fn the_old_shares_open_a_seat_that_leaves_before_its_new_secret_is_split() {
    let mut table = handed_over(|_| ());
    table.machine(2).propose(Motion::Return(MachineId(2))).unwrap();
    assert!(table.run(5, |table| table.nodes[1].machine.replica().public.stage == Stage::Split));
    table.nodes[2].up = false;
    table.allow_takeover(4);
    table.wait(5);
    table.machine(0).propose(Motion::Stop(None)).unwrap();
    let audit = table.finish(0);
    assert_eq!((audit.verdict, audit.unopened), (Verdict::Incomplete, vec![]));
    store("pocket-new-key-not-split", &table.machine(0).record());
}

#[test]
fn the_secret_that_the_heir_knows_is_no_reveal() {
    let mut table = handed_over(|_| ());
    table.come_back(2);
    let mut record = Record::from_bytes(&table.finished_record()).unwrap();
    let secret = table.machine(2).replica().private.secrets(PLAYER)[0].exposed();
    record.reveals[2] = table.forge(2, MessageKind::Reveal, 2, &Reveal { secret, reason: Reason::Stop });
    assert_eq!(audit(&[POCKET], &record.to_bytes()).err(), Some(Unreadable::Damaged(FileDamage::Reveal)));
}

#[test]
fn a_false_new_key_is_named() {
    let lies: [(&str, Change, FaultKind); 4] = [
        ("false-lock", |rekey| rekey.previous.0[0] ^= 1, FaultKind::NotDerived),
        ("long-lock", |rekey| rekey.previous.0.push(0), FaultKind::Malformed),
        ("false-new-key", |rekey| rekey.key.point = Point::G, FaultKind::FalseKey),
        ("false-new-dice", |rekey| rekey.dice = Digest::default(), FaultKind::NotDerived),
    ];
    for (name, change, kind) in lies {
        let mut table = handed_over(change);
        table.come_back(2);
        assert_eq!(named(&table.finish(0)), [(2, kind)], "{name}");
        store(&format!("pocket-{name}"), &table.machine(0).record());
    }
}

#[test]
fn the_next_heir_finds_a_false_lock_or_dice_commitment_and_is_not_named() {
    let lies: [(&str, Change); 2] =
        [("lock", |rekey| rekey.previous.0[0] ^= 1), ("dice", |rekey| rekey.dice = Digest::default())];
    for (name, change) in lies {
        let mut table = handed_over(change);
        table.come_back(2);
        table.nodes[2].up = false;
        table.allow_takeover(5);
        table.wait(10);
        assert!(table.running().all(|machine| machine.status().has_evidence));
        assert_eq!(named(&table.finish(1)), [(2, FaultKind::NotDerived)]);
        store(&format!("pocket-false-{name}-found-by-the-heir"), &table.machine(1).record());
    }
}

/// Machine 2 hands over at a roll, and returns before that roll is made.
fn returned_at_a_roll(mut table: TestTable) -> TestTable {
    let is_at_roll = |table: &TestTable, at: usize| {
        matches!(table.nodes[at].machine.replica().public.requests[..], [StepRequest::Roll { .. }])
    };
    table.set_playing(true);
    assert!(table.run(5, |table| is_at_roll(table, 2)));
    table.set_playing(false);
    table.machine(2).propose(Motion::HandOver(MachineId(2))).unwrap();
    table.turn(2);
    assert!(table.run(5, |table| !table.nodes[1].machine.replica().public.seating.is_present(MachineId(2))));
    table.machine(2).propose(Motion::Return(MachineId(2))).unwrap();
    table.turn(2);
    table.wait(3);
    assert!(matches!(resumed_with(&table)[..], [StepRequest::Roll { .. }]));
    table
}

#[test]
fn a_new_secret_changes_no_roll_that_has_begun() {
    let first_roll = |mut table: TestTable| {
        let audit = table.finish(0);
        assert_eq!(audit.verdict, Verdict::Fair);
        let mut outcomes = audit.replay.resolutions().flat_map(|step| &step.outcomes);
        let roll = outcomes.find(|one| matches!(one, PublicResult::Rolled(_))).cloned();
        let mut moves = table.machine(0).blocks().iter().flat_map(|block| &block.entries);
        let share =
            moves.find_map(|entry| match waxseal_engine::bytes::decode::<Vec<_>>(&entry.body).ok()?[..] {
                [StepResponse::Roll(dice)] if entry.seat == PLAYER => Some(dice.share),
                _ => None,
            });
        ((roll.unwrap(), share.unwrap()), table.machine(0).record())
    };
    let (returned, record) = first_roll(returned_at_a_roll(TestTable::new(3)));
    assert_eq!(returned, first_roll(TestTable::new(3)).0);
    store("pocket-return-at-a-roll", &record);

    let mut table = TestTable::new(3);
    table.nodes[2].hook = Box::new(|_, _, responses| {
        if let [StepResponse::Rekey(rekey)] = responses.as_mut_slice() {
            rekey.dice = Digest::default();
        }
    });
    let mut table = returned_at_a_roll(table);
    assert_eq!(named(&table.finish(0)), [(2, FaultKind::FalseDiceShare)]);
    store("pocket-changed-dice-at-a-return", &table.machine(0).record());
}

#[test]
fn one_share_that_is_the_old_secret_does_not_open_a_seat() {
    let mut table = handed_over(|_| ());
    table.nodes[2].hook = Box::new(|Replica { public, private }, seat, responses| {
        if let ([StepResponse::Split(shares)], [old, new]) = (responses.as_mut_slice(), private.secrets(seat))
        {
            let (context, _) = public.requests_to(seat).next().unwrap();
            for (at, share) in [*old.scalar(), new.scalar() - old.scalar()].iter().enumerate() {
                let keeping_key = &public.table.terms.machines[at].keeping_key;
                shares[at] =
                    EncryptedShare::new(Format::SECOND, new, (context, at as u32), share, keeping_key);
            }
        }
    });
    table.come_back(2);
    table.set_playing(true);
    assert!(table.run(60, |table| table.nodes[2].machine.play().ending().is_some()));
    table.nodes[2].up = false;
    let mut record = Record::from_bytes(&table.finished_record()).unwrap();
    store("pocket-share-of-the-old-secret", &record.to_bytes());
    assert_eq!(record.shares.pop().unwrap().header.by, MachineId(1));
    assert_eq!(audit(&[POCKET], &record.to_bytes()).err(), Some(Unreadable::Damaged(FileDamage::Reveal)));
}

#[test]
fn a_machine_returns_at_most_a_hundred_times() {
    let mut table = handed_over(|_| ());
    let mut seating = table.machine(0).replica().public.seating;
    for _ in 0..100 {
        assert!(seating.voters(Motion::Return(MachineId(2))).is_some());
        seating.apply(Motion::Return(MachineId(2)));
        seating.apply(Motion::HandOver(MachineId(2)));
    }
    assert_eq!(seating.voters(Motion::Return(MachineId(2))), None);

    // A forged record with more new keys than that has no more that count.
    table.come_back(2);
    let mut blocks = table.machine(0).blocks().to_vec();
    let ballot = blocks.iter().rposition(|block| block.ballot().is_some()).unwrap();
    let (before, rekey) = (blocks[..ballot].to_vec(), blocks[ballot..ballot + 2].to_vec());
    blocks = [before, vec![rekey; 101].concat()].concat();
    let mut last: Vec<StepResponse> =
        waxseal_engine::bytes::decode(&blocks[ballot + 1].entries[0].body).unwrap();
    if let [StepResponse::Rekey(rekey)] = &mut last[..] {
        rekey.key.point = Secret::numbered(1).point();
    }
    blocks.last_mut().unwrap().entries[0].body = waxseal_engine::bytes::encode(&last).into();
    let checked = CheckedTable::new(&[POCKET], table.terms.clone()).unwrap();
    assert!(KeyChains::new(&checked, &blocks).unlock(PLAYER, Secret::numbered(1)).is_none());
    blocks.drain(ballot..ballot + 2);
    assert!(KeyChains::new(&checked, &blocks).unlock(PLAYER, Secret::numbered(1)).is_some());
}
