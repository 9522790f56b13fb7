//! `waxseal.com`, which a terminal finds before `waxseal.exe`.
//!
//! `waxseal.exe` opens no console, so a terminal would not wait for it, nor see its exit code. This program
//! belongs to the console. It runs the other, which prints to the same console, and ends as that ends.

use std::process::{Command, exit};

fn main() {
    let run = |this: std::path::PathBuf| {
        Command::new(this.with_extension("exe")).args(std::env::args_os().skip(1)).status()
    };
    match std::env::current_exe().and_then(run) {
        Ok(status) => exit(status.code().unwrap_or(2)),
        Err(error) => {
            eprintln!("waxseal: waxseal.exe cannot be started ({error}): keep it beside waxseal.com");
            exit(2)
        }
    }
}
