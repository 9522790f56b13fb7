//! The primitives. They know nothing about games, steps or messages.

pub(crate) mod cipher;
pub(crate) mod elgamal;
pub(crate) mod equations;
pub(crate) mod group;
pub(crate) mod hash;
pub(crate) mod permutation;
pub(crate) mod proof;
pub(crate) mod secret;
pub(crate) mod shuffle;
pub(crate) mod signatures;
