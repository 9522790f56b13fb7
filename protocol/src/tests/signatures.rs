//! Lets a simulation skip the check of a signature that it has seen being made, which is a third of its work.
//!
//! Any other signature, and the same one under another key or for another digest, gets the real check.

use crate::crypto::hash::Digest;
use crate::crypto::signatures::Signed;
use crate::{Identity, MachineKey};
use ed25519_dalek::Signature;
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    /// This is `None` outside [`remembering`].
    static MADE: RefCell<Option<HashMap<(MachineKey, Digest), Signature>>> = const { RefCell::new(None) };
}

/// Remembers each signature that this thread makes while `run` runs.
pub fn remembering<T>(run: impl FnOnce() -> T) -> T {
    let outer = MADE.replace(Some(HashMap::new()));
    let result = run();
    MADE.set(outer);
    result
}

pub fn note(key: MachineKey, digest: Digest, signature: Signature) {
    MADE.with_borrow_mut(|made| made.as_mut()?.insert((key, digest), signature));
}

pub fn was_made(&Signed { key, digest, signature }: &Signed<'_>) -> bool {
    let key = MachineKey(key.to_bytes());
    MADE.with_borrow(|made| made.as_ref().is_some_and(|made| made.get(&(key, digest)) == Some(&signature)))
}

#[test]
fn a_signature_is_remembered_only_for_its_own_key_and_digest() {
    let ([ann, bo], [one, other]) =
        ([1, 2].map(|seed| Identity::from_seed([seed; 32])), [1, 2].map(|byte| Digest([byte; 32])));
    let accepts =
        |by: &Identity, digest, signature| by.key().verifier().unwrap().claim(digest, signature).holds();
    let is_remembered = |signature| was_made(&ann.key().verifier().unwrap().claim(one, signature));
    let signature = remembering(|| {
        let (signature, bos) = (ann.sign(one), bo.sign(one));
        assert!(is_remembered(signature) && accepts(&ann, one, signature));
        assert!(
            !accepts(&bo, one, signature) && !accepts(&ann, other, signature) && !accepts(&ann, one, bos)
        );
        signature
    });
    assert!(!is_remembered(signature) && accepts(&ann, one, signature));
}
