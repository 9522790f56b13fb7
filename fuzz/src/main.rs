//! Runs the target that `WAXSEAL_FUZZ` names under libFuzzer. It first writes its seeds into the folder
//! `WAXSEAL_CORPUS`.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};
use waxseal_fuzz::{TARGETS, Target, tokens};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("WAXSEAL_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("WAXSEAL_FUZZ names a target")
});

fn write_seeds() {
    let corpus = env::var_os("WAXSEAL_CORPUS").expect("WAXSEAL_CORPUS names a folder");
    for (number, seed) in TARGET.seeds().into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed)
            .expect("the corpus can be written");
    }
}

/// Half of the changes to text are made by tokens, and all others by libFuzzer.
fn mutate(buffer: &mut [u8], length: usize, most: usize, seed: u32) -> usize {
    if seed.is_multiple_of(2)
        && let Some(changed) = tokens::mutate(&buffer[..length], seed.into())
        && changed.len() <= most
    {
        buffer[..changed.len()].copy_from_slice(&changed);
        return changed.len();
    }
    libfuzzer_sys::fuzzer_mutate(buffer, length, most)
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| TARGET.run(input));
libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    mutate(buffer, length, most, seed)
});
