//! The fuzz target for a record: its audit, and the page that shows the result.

use waxseal_engine::Words;
use waxseal_protocol::testing::fuzz;
use waxseal_report::{Finding, page};

thread_local! {
    static WORDS: Words = waxseal_report::words("en");
}

pub fn run(input: &[u8]) {
    WORDS.with(|words| match fuzz::record(input) {
        Ok(audit) => page::article(&Finding::Audited(audit.into()), None, words),
        Err(why) => page::unreadable(&why, words),
    });
}
