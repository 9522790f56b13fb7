//! Opens all that the releases stored, through the binary alone. `README.md` describes the files.

mod content;
mod data_folder;
mod evening;
mod files;
mod journal;
#[path = "../product/process.rs"]
#[allow(dead_code, reason = "the product's tests use the rest")]
mod process;
mod records;
mod saved_game;
mod unfinished;

use files::Format;
use std::collections::BTreeSet;

/// The released example of a game. Only `.ci/outside` can build it as its author would.
const EXAMPLE: &str = "lowest.rs";

#[test]
fn every_file_is_opened_by_a_test_and_none_is_lost() {
    assert!(include_str!("../../.ci/outside").contains(&format!("tests/corpus/format-1/{EXAMPLE}")));
    let example = vec![Format::V1.stored(EXAMPLE)];
    let lists = [
        example,
        content::files(),
        data_folder::files(),
        evening::files(),
        records::files(),
        unfinished::files(),
    ];
    let opened: BTreeSet<_> = lists.into_iter().flatten().collect();
    let stored: BTreeSet<_> =
        Format::ALL.into_iter().flat_map(|format| files::under(&format.stored(""))).collect();

    let unopened: Vec<_> = stored.difference(&opened).collect();
    assert!(unopened.is_empty(), "no test opens {unopened:#?}");
    let lost: Vec<_> = opened.difference(&stored).collect();
    assert!(lost.is_empty(), "the corpus has lost {lost:#?}");
}
