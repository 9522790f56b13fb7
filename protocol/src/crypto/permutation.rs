//! A secret permutation that is applied in constant time.
//!
//! Indexing by a secret would leak it through the cache. So secret keys are sorted by a network with fixed
//! comparisons, and the same conditional swaps are then applied to any list.

use subtle::{Choice, ConditionallySelectable, ConstantTimeGreater};
use zeroize::Zeroizing;

pub(crate) struct Permutation {
    pairs: Vec<(usize, usize)>,
    exchanged: Zeroizing<Vec<u8>>,
}

impl Permutation {
    /// The permutation that puts `keys` in rising order.
    pub fn sorting(keys: Vec<u128>) -> Self {
        let mut keys = Zeroizing::new(keys);
        let pairs = network(keys.len());
        let exchange = |&(low, high): &(usize, usize)| {
            let exchanged = keys[low].ct_gt(&keys[high]);
            swap(&mut keys, low, high, exchanged);
            exchanged.unwrap_u8()
        };
        Self { exchanged: Zeroizing::new(pairs.iter().map(exchange).collect()), pairs }
    }

    pub fn apply<T: ConditionallySelectable>(&self, items: &mut [T]) {
        for (&(low, high), &bit) in self.exchanges() {
            swap(items, low, high, bit.into());
        }
    }

    pub fn undo<T: ConditionallySelectable>(&self, items: &mut [T]) {
        for (&(low, high), &bit) in self.exchanges().rev() {
            swap(items, low, high, bit.into());
        }
    }

    fn exchanges(&self) -> impl DoubleEndedIterator<Item = (&(usize, usize), &u8)> {
        self.pairs.iter().zip(self.exchanged.iter())
    }
}

fn swap<T: ConditionallySelectable>(items: &mut [T], low: usize, high: usize, exchanged: Choice) {
    let (front, back) = items.split_at_mut(high);
    T::conditional_swap(&mut front[low], &mut back[0], exchanged);
}

/// Batcher's merge exchange (Knuth, The Art of Computer Programming, algorithm 5.2.2 M).
fn network(count: usize) -> Vec<(usize, usize)> {
    let half = count.next_power_of_two() / 2;
    let mut pairs = Vec::new();
    let mut p = half;
    while p > 0 {
        let (mut q, mut r, mut d) = (half, 0, p);
        loop {
            pairs.extend((0..count - d).filter(|i| i & p == r).map(|i| (i, i + d)));
            if q == p {
                break;
            }
            (d, q, r) = (q - p, q / 2, p);
        }
        p /= 2;
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crypto::hash::hash;

    #[test]
    fn it_sorts_every_size_and_can_be_undone() {
        for count in 0..130u32 {
            let keys: Vec<u128> = (0..count).map(|at| hash("test", &(count, at)).number()).collect();
            let (permutation, mut items) = (Permutation::sorting(keys.clone()), keys.clone());
            permutation.apply(&mut items);
            assert!(items.is_sorted());
            permutation.undo(&mut items);
            assert_eq!(items, keys);
        }
    }

    /// A network that sorts every list of zeros and ones sorts every list.
    #[test]
    fn the_network_sorts_all_bit_patterns() {
        for (count, pattern) in (1..=11).flat_map(|count| (0..1u128 << count).map(move |bits| (count, bits)))
        {
            let mut bits: Vec<u128> = (0..count).map(|at| pattern >> at & 1).collect();
            Permutation::sorting(bits.clone()).apply(&mut bits);
            assert!(bits.is_sorted());
        }
    }
}
