//! Each unfinished game resumes where it stopped, and ends fair.

use crate::files::{Format, computer_with};
use crate::process::{Computer, Process, agreed_record};
use crate::saved_game::SavedGame;
use std::path::{Path, PathBuf};

/// The data folder of each seat's computer.
const PLAYERS: [&str; 3] = ["ann", "bo", "cy"];

/// Makes a module for a format, with a test of each table: its folder's name, and the seats whose computers are stored.
macro_rules! tables {
    ($module:ident in $format:expr; $($table:ident: $seats:expr,)*) => {
        mod $module {
            use super::*;

            pub fn files() -> Vec<PathBuf> {
                [$(files_of(&folder($format, stringify!($table)), &$seats)),*].concat()
            }

            $(#[test]
            fn $table() {
                resume(&folder($format, stringify!($table)), &$seats);
            })*
        }
    };
}

tables! {
    format_1 in Format::V1;
    cloister_1_set_up: [0],
    cloister_1_deal: [0],
    cloister_1_killed: [0],
    cloister_1_torn: [0],
    cloister_1_end: [0],
    cloister_2_deal: [0, 1],
    cloister_2_end: [0, 1],
    cloister_3_set_up: [0, 1, 2],
    cloister_3_killed: [0, 1, 2],
    judgement_1_set_up: [0],
    judgement_1_deal: [0],
    judgement_1_killed: [0],
    judgement_1_torn: [0],
    judgement_1_end: [0],
    judgement_2_signing: [0, 1],
    judgement_2_deal: [0, 1],
    judgement_2_torn: [0, 1],
    judgement_2_end: [0, 1],
    judgement_2_reveal: [0, 1],
    judgement_3_set_up: [0, 1, 2],
    judgement_3_killed: [0, 1, 2],
    judgement_3_taken_over: [1, 2],
    manor_1_set_up: [0],
    manor_1_deal: [0],
    manor_1_killed: [0],
    manor_1_torn: [0],
    manor_1_end: [0],
    manor_2_deal: [0, 1],
    manor_2_end: [0, 1],
    manor_3_set_up: [0, 1, 2],
    manor_3_killed: [0, 1, 2],
    portal_1_set_up: [0],
    portal_1_deal: [0],
    portal_1_killed: [0],
    portal_1_torn: [0],
    portal_1_end: [0],
    portal_2_deal: [0, 1],
    portal_3_killed: [0, 1, 2],
}

tables! {
    format_2 in Format::V2;
    cloister_1_deal: [0],
    cloister_1_end: [0],
    cloister_3_killed: [0, 1, 2],
    judgement_1_set_up: [0],
    judgement_1_deal: [0],
    judgement_1_torn: [0],
    judgement_1_end: [0],
    judgement_1_shared: [0],
    judgement_2_killed: [0, 1],
    judgement_3_killed: [0, 1, 2],
    judgement_3_taken_over: [1, 2],
    judgement_3_returned: [0, 1, 2],
    manor_1_deal: [0],
    manor_1_end: [0],
    manor_3_killed: [0, 1, 2],
    portal_1_deal: [0],
    portal_1_killed: [0],
    portal_1_end: [0],
    portal_3_killed: [0, 1, 2],
}

pub fn files() -> Vec<PathBuf> {
    [format_1::files(), format_2::files()].concat()
}

fn folder(format: Format, table: &str) -> PathBuf {
    format.stored("unfinished").join(table.replace('_', "-"))
}

fn files_of(table: &Path, seats: &[usize]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for &seat in seats {
        let folder = table.join(PLAYERS[seat]);
        files.push(folder.join("key"));
        files.extend(SavedGame::only_one_in(&folder).files());
    }
    files
}

fn resume(table: &Path, seats: &[usize]) {
    let computers: Vec<Computer> =
        seats.iter().map(|&seat| computer_with(&table.join(PLAYERS[seat]))).collect();
    let games: Vec<_> = computers.iter().map(|computer| SavedGame::only_one_in(computer.folder())).collect();

    // Each computer finds those that started before it through the addresses in its notes.
    let (mut players, mut moved): (Vec<Process>, _) = (Vec::new(), Vec::new());
    for (computer, game) in computers.iter().zip(&games) {
        game.prepare(&moved);
        let mut player = computer.bot("resume");
        if computers.len() > 1 {
            moved.push((game.stored_address(), player.address()));
        }
        players.push(player);
    }

    let record = agreed_record(&mut players);
    for ((player, game), &seat) in players.iter_mut().zip(&games).zip(seats) {
        game.assert_was_continued(player, seat, &record);
    }
}
