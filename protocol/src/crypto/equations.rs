//! Checks many equations between public points with one multiscalar multiplication.

use super::group::Point;
use super::hash::{Digest, hash};
use curve25519_dalek::traits::{IsIdentity, VartimeMultiscalarMul};
use curve25519_dalek::{RistrettoPoint, Scalar};
use std::collections::HashMap;

/// The index of a point in a set of equations.
#[derive(Clone, Copy)]
pub(crate) struct Slot(usize);

/// Sums that must each be the identity.
pub(crate) struct Equations {
    points: Vec<Point>,
    sums: Vec<Vec<(Scalar, Slot)>>,
    /// A hash of everything that the provers chose. The random weights are derived from it.
    seed: Digest,
}

impl Equations {
    /// The generator.
    pub const G: Slot = Slot(0);

    pub fn new() -> Self {
        Self { points: vec![Point::G], sums: Vec::new(), seed: Digest::default() }
    }

    pub fn points(&self) -> usize {
        self.points.len()
    }

    /// Makes the weights depend on `proof`. Every proof must be bound whole, with its challenge,
    /// or its maker could choose errors that cancel.
    pub fn bind(&mut self, proof: &impl serde::Serialize) {
        self.seed = hash("batch", &(self.seed, proof));
    }

    pub fn slot(&mut self, point: &Point) -> Slot {
        self.points.push(*point);
        Slot(self.points.len() - 1)
    }

    pub fn slots<'a>(&mut self, points: impl IntoIterator<Item = &'a Point>) -> Vec<Slot> {
        points.into_iter().map(|point| self.slot(point)).collect()
    }

    /// Requires that the terms add up to the identity.
    pub fn require(&mut self, terms: impl IntoIterator<Item = (Scalar, Slot)>) {
        self.sums.push(terms.into_iter().collect());
    }

    /// Gives back the spare memory of a set that is kept for later.
    pub fn shrink_to_fit(&mut self) {
        self.points.shrink_to_fit();
    }

    /// Whether all the equations hold. A false one passes with probability 2^-128.
    pub fn hold(&self) -> bool {
        Self::all_hold(std::slice::from_ref(self))
    }

    /// Whether the equations of several sets all hold. A point is multiplied once, however many slots it has.
    pub fn all_hold(sets: &[Self]) -> bool {
        let count = sets.iter().map(Self::points).sum();
        let (mut points, mut factors) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut places, mut weights) = (HashMap::with_capacity(count), weights(sets));
        for set in sets {
            let place_of = |point| {
                *places.entry(Point::as_bytes(point)).or_insert_with(|| {
                    points.push(point.value());
                    points.len() - 1
                })
            };
            let place: Vec<usize> = set.points.iter().map(place_of).collect();
            factors.resize(points.len(), Scalar::ZERO);
            for (terms, weight) in set.sums.iter().zip(&mut weights) {
                for (factor, slot) in terms {
                    let is_one = factor.as_bytes() == Scalar::ONE.as_bytes();
                    factors[place[slot.0]] += if is_one { weight } else { weight * factor };
                }
            }
        }
        let is_empty = sets.iter().all(|set| set.sums.is_empty());
        is_empty || RistrettoPoint::vartime_multiscalar_mul(factors, points).is_identity()
    }

    /// The indices of the equations that are false, in the order in which they were added.
    #[cfg(test)]
    pub fn failing(&self) -> Vec<usize> {
        let sum = |terms: &[(Scalar, Slot)]| -> RistrettoPoint {
            terms.iter().map(|(factor, slot)| factor * self.points[slot.0].value()).sum()
        };
        (0..self.sums.len()).filter(|&at| !sum(&self.sums[at]).is_identity()).collect()
    }
}

/// A weight for each equation. Each depends on every set, because a prover could choose errors that cancel under
/// the weights that the sets have alone.
fn weights(sets: &[Equations]) -> impl Iterator<Item = Scalar> {
    let seed = hash("batches", &sets.iter().map(|set| set.seed).collect::<Vec<_>>());
    (0u32..).map(move |index| Scalar::from(hash("weight", &(seed, index)).number()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_that_would_cancel_do_not() {
        let mut equations = Equations::new();
        equations.require([(Scalar::ONE, Equations::G)]);
        equations.require([(-Scalar::ONE, Equations::G)]);
        assert!(!equations.hold());
    }

    #[test]
    fn sets_that_share_a_point_hold_only_if_each_does() {
        let twice = Point::from(Point::G.value() + Point::G.value());
        let claim = |times: u8| {
            let mut equations = Equations::new();
            let slot = equations.slot(&twice);
            equations.require([(Scalar::from(times), Equations::G), (-Scalar::ONE, slot)]);
            equations
        };
        assert!(Equations::all_hold(&[claim(2), claim(2)]));
        assert!(!Equations::all_hold(&[claim(2), claim(3)]));
        assert!(!Equations::all_hold(&[claim(1), claim(3)]));
    }

    #[test]
    fn the_weights_depend_on_every_proof() {
        let first = |proofs: [u8; 2]| {
            let bound = |proof| {
                let mut equations = Equations::new();
                equations.bind(&proof);
                equations
            };
            weights(&proofs.map(bound)).next()
        };
        assert!(first([0, 0]) != first([1, 0]) && first([0, 0]) != first([0, 1]));
    }
}
