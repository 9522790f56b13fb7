//! The encrypted link between the lender and a browser. It does no I/O.

pub mod envelope;
mod invitation;
mod keys;
pub mod noise;
#[cfg(test)]
mod tests;

pub use invitation::{Invitation, Role, Secret};
pub use keys::{Accepted, Keys};

/// Fresh bytes from the operating system.
///
/// # Panics
/// If it has none to give, since nothing is safe without them.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}
