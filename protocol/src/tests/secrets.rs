//! What the traffic shows, to an onlooker and to all the seats but one together.
//!
//! The engine's own suite shows that two histories with the same announcements have the same requests and
//! public results. These tests show that the traffic adds nothing to those.

use super::every_game;
use crate::demo::Demo;
use crate::format::block;
use crate::format::message::MessageKind;
use crate::format::packet::Payload;
use crate::format::step::{StepRequest, StepResponse};
use crate::format::terms::CheckedTable;
use crate::replica::private::SeatSecrets;
use crate::replica::public::WhisperContent;
use crate::replica::{Replica, Trust, VerifiedMove};
use crate::{Machine, RecordStep};
use std::collections::{BTreeMap, BTreeSet};
use waxseal_engine::lockstep::PrivateResult;
use waxseal_engine::{Handle, Listing, Seat, Skill, bytes};

fn demo(game: Listing, seed: u64) -> Demo {
    Demo { strict: true, skill: Skill::Random, ..Demo::new(game, *game.info().seats.start().max(&3), seed) }
}

/// Replays a machine's blocks with some secrets, and calls `each` before each step is applied.
fn replay_with(
    machine: &Machine,
    game: Listing,
    secrets: &SeatSecrets,
    mut each: impl FnMut(&Replica, &[VerifiedMove]),
) -> Replica {
    let mut replica =
        Replica::new(CheckedTable::new(&[game], machine.terms().clone()).unwrap(), secrets, None).unwrap();
    let blocks = machine.blocks().iter().zip(block::positions(machine.table(), machine.blocks()));
    for (block, position) in blocks.filter(|(block, _)| block.kind == MessageKind::Move) {
        let verify = |message| replica.verify(message, Trust { checked: true, own: false }).unwrap();
        let step: Vec<_> = block.messages(position).map(verify).collect();
        each(&replica, &step);
        replica.apply_step(&step).unwrap();
    }
    replica
}

fn secrets_of(machines: &[Machine], seats: impl Iterator<Item = Seat>) -> SeatSecrets {
    seats.map(|seat| (seat, machines[seat.index()].replica().private.secret(seat).unwrap().clone())).collect()
}

#[test]
fn the_size_of_what_is_secret_depends_only_on_what_was_asked() {
    for game in every_game() {
        let mut sizes = BTreeMap::new();
        let machines = demo(game, 1).play_out(&mut |_| ()).unwrap().machines;
        replay_with(&machines[0], game, &SeatSecrets::new(), |replica, step| {
            let pairs = step.iter().flat_map(|verified| {
                replica.public.requests_to(verified.decoded.seat).zip(&verified.decoded.responses)
            });
            for ((_, request), response) in pairs {
                let shape = match request {
                    StepRequest::Seal { parts, .. } => ("seal", usize::from(*parts)),
                    StepRequest::Look { cards, .. } => ("look", cards.len()),
                    StepRequest::Show { to, .. } => ("show", to.len()),
                    StepRequest::Shuffle { cards, .. } => ("shuffle", cards.len()),
                    _ => continue,
                };
                let size = bytes::encode(response).len();
                assert_eq!(*sizes.entry(shape).or_insert(size), size, "{game:?} {shape:?}");
            }
        });
        assert!(sizes.len() >= 2, "{game:?}");
    }
}

#[test]
fn no_secret_and_no_unopened_part_of_a_move_travels_before_the_stop() {
    for game in every_game() {
        let (demo, mut traffic) = (demo(game, 2), BTreeSet::new());
        let table = demo.terms().unwrap().id();
        let mut observe = |packet: &crate::Packet| match Payload::decode(&packet.bytes, table).unwrap() {
            Payload::Messages { messages, .. } => {
                traffic.extend(
                    messages
                        .into_iter()
                        .filter(|one| one.header.kind != MessageKind::Reveal)
                        .map(|one| one.body),
                );
            }
            Payload::SyncStatus(_) => {
                traffic.insert(packet.bytes.as_slice().into());
            }
        };
        let machines = demo.play_out(&mut observe).unwrap().machines;
        let secrets = secrets_of(&machines, Seat::all(demo.seats));
        let secret_bytes: Vec<[u8; 32]> = secrets.values().map(|secret| secret.scalar().to_bytes()).collect();
        assert!(
            !traffic
                .iter()
                .flat_map(|body| body.windows(32))
                .any(|window| secret_bytes.iter().any(|secret| secret == window))
        );

        replay_with(&machines[0], game, &secrets, |_, step| {
            for verified in step {
                if let Some(waxseal_engine::lockstep::Decision::Parts(parts)) =
                    &verified.private_check.decision
                {
                    assert!(
                        !verified
                            .message
                            .body
                            .windows(16)
                            .any(|window| parts.iter().any(|part| part.0 == window))
                    );
                }
            }
        });
    }
}

/// At a strict table a card is read only with a share of every seat. So this gathers each share of one
/// seat that the others can get from the traffic, with all their secrets, and sees which cards it opens.
#[test]
fn all_seats_but_one_can_read_a_card_only_once_the_rules_have_shown_it_to_them() {
    let mut seen_by_nobody = 0;
    for game in every_game() {
        let demo = demo(game, 3);
        let machines = demo.play_out(&mut |_| ()).unwrap().machines;
        let (all, mut seen_by_one_alone) = (secrets_of(&machines, Seat::all(demo.seats)), 0);
        for victim in Seat::all(demo.seats) {
            let (others, mut learned) =
                (secrets_of(&machines, victim.others(demo.seats)), Learned::default());
            let deck =
                replay_with(&machines[0], game, &others, |replica, step| learned.add(replica, step, victim))
                    .public
                    .deck;
            assert_eq!(deck.faces_with(others.values()).known().count(), 0);

            for (card, _) in deck.faces_with(all.values()).known() {
                let missing_share = deck.share(&all[&victim], RecordStep::FIRST, victim, card).point;
                let (shown, own) = (learned.shown.get(&card), learned.seen_by_victim.get(&card));
                assert_eq!(learned.shares.get(&missing_share.bytes()), shown, "{game:?} {card:?}");
                seen_by_one_alone +=
                    usize::from(own.is_some() && shown.is_none_or(|shown| own < Some(shown)));
                seen_by_nobody += usize::from(own.or(shown).is_none());
            }
        }
        assert!(seen_by_one_alone > 0, "{game:?}");
    }
    assert!(seen_by_nobody > 0);
}

/// What all the seats but a victim learn from the traffic, each with the step at which they first learn it.
#[derive(Default)]
struct Learned {
    shares: BTreeMap<[u8; 32], RecordStep>,
    shown: BTreeMap<Handle, RecordStep>,
    seen_by_victim: BTreeMap<Handle, RecordStep>,
}

impl Learned {
    fn add(&mut self, replica: &Replica, step: &[VerifiedMove], victim: Seat) {
        fn first<T: Ord>(
            map: &mut BTreeMap<T, RecordStep>,
            keys: impl IntoIterator<Item = T>,
            step: RecordStep,
        ) {
            for key in keys {
                map.entry(key).or_insert(step);
            }
        }
        let now = replica.public.position.step;
        for whisper in step.iter().flat_map(|verified| &verified.private_check.whispers) {
            if let WhisperContent::CardShares(shares) | WhisperContent::Card(_, _, shares) = &whisper.content
            {
                first(&mut self.shares, shares.iter().map(|dated| dated.proof.point.bytes()), now);
            }
            if let WhisperContent::Card(card, ..) = &whisper.content {
                first(&mut self.shown, [*card], now);
            }
        }
        for response in step.iter().flat_map(|verified| &verified.decoded.responses) {
            if let StepResponse::TurnUp(shares) = response {
                first(&mut self.shares, shares.iter().map(|share| share.point.bytes()), now);
            }
        }
        for request in &replica.public.requests {
            match request {
                StepRequest::Look { seat, cards } if *seat == victim => {
                    first(&mut self.seen_by_victim, cards.clone(), now)
                }
                StepRequest::Look { cards, .. } | StepRequest::TurnUp { cards } => {
                    first(&mut self.shown, cards.clone(), now)
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_replay_as_one_seat_holds_just_what_that_seat_knew_at_each_step() {
    for game in every_game() {
        let demo = demo(game, 4);
        let machines = demo.play_out(&mut |_| ()).unwrap().machines;
        let replay = crate::audit(&[game], &machines[0].record()).unwrap().replay;
        let (seat, mut replayed) = (Seat(1), replay.at(0));
        replay_with(&machines[0], game, &secrets_of(&machines, [seat].into_iter()), |replica, _| {
            let live = &replica.public.play;
            if replayed.steps() < live.steps() && replay.step(replayed.as_mut()) && live.steps().0 % 7 == 1 {
                let only = replayed.only(Some(seat));
                assert_eq!(only.view_json(seat, &[]), live.view_json(seat, &[]));
                assert_eq!(only.story(0), live.story(0));
                assert!(seat.others(demo.seats).all(|other| !only.knows(other)));
            }
        });
        let told = replay.resolutions().flat_map(|step| &step.private);
        assert!(
            told.filter(|(_, result)| !matches!(result, PrivateResult::Showed(..))).count() > 0
                && replayed.steps().0 > 7
        );
    }
}
