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

    /// Merges several sets, keeping each point once. The weights are derived anew from all the seeds, because
    /// a prover could choose errors that cancel under the weights that each set has alone.
    pub fn merged(all: Vec<Self>) -> Self {
        let (mut merged, mut known) = (Self::new(), HashMap::from([(Point::G.bytes(), Self::G)]));
        for Self { points, mut sums, seed } in all {
            merged.bind(&seed);
            let slot = |point: &Point| *known.entry(point.bytes()).or_insert_with(|| merged.slot(point));
            let slots: Vec<Slot> = points.iter().map(slot).collect();
            for (_, slot) in sums.iter_mut().flatten() {
                *slot = slots[slot.0];
            }
            merged.sums.extend(sums);
        }
        merged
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

    /// Whether all the equations hold. A false one passes with probability 2^-128.
    pub fn hold(&self) -> bool {
        let mut factors = vec![Scalar::ZERO; self.points.len()];
        for (index, terms) in (0u32..).zip(&self.sums) {
            let weight = Scalar::from(hash("weight", &(self.seed, index)).number());
            for (factor, slot) in terms {
                factors[slot.0] += weight * factor;
            }
        }
        let points = self.points.iter().map(Point::value);
        self.sums.is_empty() || RistrettoPoint::vartime_multiscalar_mul(factors, points).is_identity()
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
    fn merged_equations_share_their_points_and_hold_only_if_each_does() {
        let twice = Point::from(Point::G.value() + Point::G.value());
        let claim = |times: u8| {
            let mut equations = Equations::new();
            let slot = equations.slot(&twice);
            equations.require([(Scalar::from(times), Equations::G), (-Scalar::ONE, slot)]);
            equations
        };
        let merged = Equations::merged(vec![claim(2), claim(2)]);
        assert_eq!((merged.points(), merged.hold()), (2, true));
        assert!(!Equations::merged(vec![claim(2), claim(3)]).hold());
        assert!(!Equations::merged(vec![claim(1), claim(3)]).hold());
    }

    #[test]
    fn merged_weights_depend_on_every_proof() {
        let seed = |proofs: [u8; 2]| {
            let bound = |proof| {
                let mut equations = Equations::new();
                equations.bind(&proof);
                equations
            };
            Equations::merged(proofs.map(bound).into()).seed
        };
        assert!(seed([0, 0]) != seed([1, 0]) && seed([0, 0]) != seed([0, 1]));
    }
}
