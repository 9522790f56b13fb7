//! Times proving and verifying a shuffle, beside the `ziffle` crate.

use crate::clock::Samples;
use crate::row::{Row, Target};
use waxseal_protocol::testing::workload::Shuffler;

const ROUNDS: usize = 15;

#[derive(Default)]
struct Times {
    prove: Samples,
    verify: Samples,
}

type Round = Box<dyn FnMut(&mut Times)>;

fn ours(cards: u32) -> Round {
    let shuffler = Shuffler::new(cards);
    let proved = shuffler.prove();
    Box::new(move |times| {
        times.prove.time(|| shuffler.prove());
        times.verify.time(|| assert!(shuffler.verify(&proved)));
    })
}

#[cfg(feature = "ziffle")]
fn ziffle() -> Option<Round> {
    const CONTEXT: &[u8] = b"bench";
    let (mut rng, shuffle) = (ark_std::test_rng(), ziffle::Shuffle::<52>::default());
    let (_, key, owned) = shuffle.keygen(&mut rng, CONTEXT);
    let key = ziffle::AggregatePublicKey::new(&[owned.verify(key, CONTEXT)?]);
    let (first, proof) = shuffle.shuffle_initial_deck(&mut rng, key, CONTEXT);
    let first = shuffle.verify_initial_shuffle(key, first, proof, CONTEXT)?;
    let (next, proof) = shuffle.shuffle_deck(&mut rng, key, &first, CONTEXT);
    Some(Box::new(move |times| {
        times.prove.time(|| shuffle.shuffle_deck(&mut rng, key, &first, CONTEXT));
        times.verify.time(|| assert!(shuffle.verify_shuffle(key, &first, next, proof, CONTEXT).is_some()));
    }))
}

#[cfg(not(feature = "ziffle"))]
fn ziffle() -> Option<Round> {
    None
}

pub fn rows() -> Vec<Row> {
    let mut contenders = [Some(ours(52)), Some(ours(520)), ziffle()].map(|round| (round, Times::default()));
    for _ in 0..ROUNDS {
        for (round, times) in &mut contenders {
            if let Some(round) = round {
                round(times);
            }
        }
    }
    let [(_, few), (_, many), (reference, other)] = contenders;
    let verbs = [
        ("prove", 20.0, few.prove, many.prove, other.prove),
        ("verify", 25.0, few.verify, many.verify, other.verify),
    ];
    let rows = |(verb, faster, few, many, other): (_, _, Samples, Samples, Samples)| {
        let (few, other) = (few.median(), if reference.is_some() { Some(other.median()) } else { None });
        [
            Row::new(format!("shuffle: {verb} 52 cards"), few, other, "ms", Target::Faster(faster)),
            Row::new(
                format!("shuffle: {verb} 520 cards"),
                many.median(),
                Some(few),
                "ms",
                Target::Times(11.0),
            ),
        ]
    };
    verbs.into_iter().flat_map(rows).collect()
}
