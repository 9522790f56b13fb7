//! Checks many equations between public points with one multiscalar multiplication.

use super::group::Point;
use super::hash::{Digest, hash};
use curve25519_dalek::traits::{IsIdentity, VartimeMultiscalarMul};
use curve25519_dalek::{RistrettoPoint, Scalar};

/// A point that equations can name.
#[derive(Clone, Copy)]
pub(crate) struct Slot(usize);

/// Sums that must each be the identity.
pub(crate) struct Equations {
    points: Vec<RistrettoPoint>,
    sums: Vec<Vec<(Scalar, Slot)>>,
    /// A hash of everything that a prover chose, from which the weights come.
    seed: Digest,
}

impl Equations {
    /// The generator.
    pub const G: Slot = Slot(0);

    pub fn new() -> Self {
        Self { points: vec![*Point::G.value()], sums: Vec::new(), seed: Digest::default() }
    }

    /// Makes the weights depend on `proof`. Every proof must be bound whole, with its challenge,
    /// or its maker could choose errors that cancel.
    pub fn bind(&mut self, proof: &impl serde::Serialize) {
        self.seed = hash("batch", &(self.seed, proof));
    }

    pub fn slot(&mut self, point: &Point) -> Slot {
        self.points.push(*point.value());
        Slot(self.points.len() - 1)
    }

    pub fn slots<'a>(&mut self, points: impl IntoIterator<Item = &'a Point>) -> Vec<Slot> {
        points.into_iter().map(|point| self.slot(point)).collect()
    }

    /// Requires that the terms add up to the identity.
    pub fn require(&mut self, terms: impl IntoIterator<Item = (Scalar, Slot)>) {
        self.sums.push(terms.into_iter().collect());
    }

    /// Whether all hold. A false one slips through with probability 2^-128.
    pub fn hold(&self) -> bool {
        let mut factors = vec![Scalar::ZERO; self.points.len()];
        for (index, terms) in (0u32..).zip(&self.sums) {
            let weight = Scalar::from(hash("weight", &(self.seed, index)).number());
            terms.iter().for_each(|(factor, slot)| factors[slot.0] += weight * factor);
        }
        self.sums.is_empty() || RistrettoPoint::vartime_multiscalar_mul(factors, &self.points).is_identity()
    }

    /// The equations that are false, counting from 0 in the order required.
    #[cfg(test)]
    pub fn failing(&self) -> Vec<usize> {
        let sum = |terms: &[(Scalar, Slot)]| -> RistrettoPoint {
            terms.iter().map(|(factor, slot)| factor * self.points[slot.0]).sum()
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
}
