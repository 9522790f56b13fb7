//! Runs the target that `WAXSEAL_FUZZ` names under libFuzzer. It first writes its seeds into the folder
//! `WAXSEAL_CORPUS`.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};
use waxseal_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("WAXSEAL_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("WAXSEAL_FUZZ names a target")
});

fn write_seeds() {
    let corpus = env::var_os("WAXSEAL_CORPUS").expect("WAXSEAL_CORPUS names a folder");
    for (number, seed) in (TARGET.seeds)().into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed)
            .expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| (TARGET.run)(input));
