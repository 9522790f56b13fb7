use super::*;
use crate::crypto::secret::Secret;

const COUNT: usize = 5;
/// A table, a step and a seat.
const CONTEXT: (u8, u32, u8) = (1, 2, 3);

fn deck(count: usize) -> (Secret, JointKey, Vec<Ciphertext>) {
    let secret = Secret::numbered(0);
    let cards = (1..=count as u32).map(|face| Ciphertext::plain(Secret::numbered(face).point()));
    (secret.clone(), JointKey::of(&[secret.point()]), cards.collect())
}

fn nudge(point: &mut Point) {
    *point = (point.value() + Point::G.value()).into();
}

fn fails_alone(equation: usize, spoil: impl FnOnce(&mut Commitments)) {
    let (secret, key, cards) = deck(COUNT);
    let pile = Pile::new(&key, &cards, &CONTEXT);
    let shuffle = pile.prove_with(pile.mix(secret.kdf()), secret.kdf(), spoil);
    assert_eq!(pile.equations(&shuffle).failing(), [equation]);
    assert!(!pile.accepts(&shuffle));
}

#[test]
fn an_honest_shuffle_holds_and_keeps_its_cards() {
    for count in [1, 2, 3, 21] {
        let (secret, key, cards) = deck(count);
        let pile = Pile::new(&key, &cards, &CONTEXT);
        let shuffle = pile.shuffle(secret.kdf());
        assert!(pile.accepts(&shuffle));

        let face = |card: &Ciphertext| card.decrypt([secret.times(&card.mask)]).bytes();
        let [mut before, mut after] =
            [&cards, &shuffle.cards].map(|cards| cards.iter().map(face).collect::<Vec<_>>());
        assert!(count < 21 || before != after);
        before.sort();
        after.sort();
        assert_eq!(before, after);
    }
}

#[test]
fn the_row_sum_equation_is_checked() {
    fails_alone(0, |commitments| nudge(&mut commitments.t[0]));
}

#[test]
fn the_product_equation_is_checked() {
    fails_alone(1, |commitments| nudge(&mut commitments.t[1]));
}

#[test]
fn the_opening_equation_is_checked() {
    fails_alone(2, |commitments| nudge(&mut commitments.t[2]));
}

#[test]
fn the_mask_equation_is_checked() {
    fails_alone(3, |commitments| nudge(&mut commitments.t[3]));
}

#[test]
fn the_masked_card_equation_is_checked() {
    fails_alone(4, |commitments| nudge(&mut commitments.t[4]));
}

#[test]
fn every_link_of_the_chain_is_checked() {
    for link in 0..COUNT {
        fails_alone(5 + link, |commitments| nudge(&mut commitments.t_hat[link]));
    }
}

#[test]
fn a_changed_card_fails_the_equation_of_its_half() {
    let (secret, key, cards) = deck(COUNT);
    let pile = Pile::new(&key, &cards, &CONTEXT);
    for equation in [3, 4] {
        let mut mix = pile.mix(secret.kdf());
        let Ciphertext { mask, masked } = &mut mix.cards[2];
        nudge(if equation == 3 { mask } else { masked });
        assert_eq!(pile.equations(&pile.prove(mix, secret.kdf())).failing(), [equation]);
    }
}

#[test]
fn a_mix_is_checked_against_its_secret_point_by_point() {
    let (secret, key, cards) = deck(COUNT);
    let pile = Pile::new(&key, &cards, &CONTEXT);
    let mixed = pile.mix(secret.kdf()).cards;
    let (origins, equations) = pile.check_mix(secret.kdf(), &mixed);
    assert!(equations.hold());
    for (card, origin) in mixed.iter().zip(origins) {
        assert_eq!(card.decrypt([secret.times(&card.mask)]), cards[origin as usize].masked);
    }
    assert!(!pile.check_mix(Secret::numbered(1).kdf(), &mixed).1.hold());
    for equation in 0..2 * COUNT {
        let mut changed = mixed.clone();
        let Ciphertext { mask, masked } = &mut changed[equation / 2];
        nudge(if equation % 2 == 0 { mask } else { masked });
        assert_eq!(pile.check_mix(secret.kdf(), &changed).1.failing(), [equation]);
    }
}

#[test]
fn a_proof_is_refused_under_another_table_step_seat_or_key() {
    let (secret, key, cards) = deck(COUNT);
    let shuffle = Pile::new(&key, &cards, &CONTEXT).shuffle(secret.kdf());
    for context in [(9, 2, 3), (1, 9, 3), (1u8, 2u32, 9u8)] {
        assert!(!Pile::new(&key, &cards, &context).accepts(&shuffle));
    }
    assert!(!Pile::new(&JointKey::of(&[Point::G]), &cards, &CONTEXT).accepts(&shuffle));
}

#[test]
fn a_proof_of_another_size_is_refused() {
    let (secret, key, cards) = deck(COUNT);
    let pile = Pile::new(&key, &cards, &CONTEXT);
    let cuts: [fn(&mut Shuffle); 6] = [
        |shuffle| shuffle.cards.truncate(1),
        |shuffle| shuffle.columns.truncate(1),
        |shuffle| shuffle.commitments.chain.truncate(1),
        |shuffle| shuffle.commitments.t_hat.truncate(1),
        |shuffle| shuffle.responses.s_hat.truncate(1),
        |shuffle| shuffle.responses.s_prime.truncate(1),
    ];
    for cut in cuts {
        let mut shuffle = pile.shuffle(secret.kdf());
        cut(&mut shuffle);
        assert!(!pile.accepts(&shuffle));
    }
}
