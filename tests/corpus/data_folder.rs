//! A whole data folder, which two copies of release 0.1.0 have shared, goes on being used.

use crate::files::{Format, computer_with, under};
use crate::process::{Computer, Process, REMINDER, Throttle, agreed_record};
use crate::records::assert_audits_alike;
use crate::saved_game::SavedGame;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = "data-folder";
/// The release's audit of the one finished game.
const ANSWER: &str = "data-folder.json";
/// The folder of each copy, and the name in its settings.
const COPIES: [(&str, &str); 2] = [("", "Zane Bērziņa"), ("copy-2", "Борис")];
const PASSWORD: &str = "owls at dusk";

fn stored(path: &str) -> PathBuf {
    Format::V1.stored(path)
}

fn answer() -> Value {
    serde_json::from_slice(&fs::read(stored(ANSWER)).unwrap()).unwrap()
}

/// The notes and the record of the finished game, in one copy's folder.
fn finished_game(folder: &Path) -> [PathBuf; 2] {
    let answer = answer();
    let notes = format!("games/{}.toml", answer["table"].as_str().unwrap());
    [folder.join(notes), folder.join("records").join(answer["file"].as_str().unwrap())]
}

pub fn files() -> Vec<PathBuf> {
    let mut files = vec![stored(ANSWER)];
    let mut games = vec![SavedGame::titled(&stored(FOLDER), "Practice")];
    for (copy, _) in COPIES {
        let folder = stored(FOLDER).join(copy);
        files.extend(["key", "lock", "players.toml", "settings.toml"].map(|name| folder.join(name)));
        files.extend(finished_game(&folder));
        games.push(SavedGame::titled(&folder, "Friday night"));
    }
    files.extend(games.into_iter().flat_map(SavedGame::files));
    files
}

/// A copy of the folder, with each unfinished game ready to resume.
fn computer() -> Computer {
    let computer = computer_with(&stored(FOLDER));
    for (copy, _) in COPIES {
        for game in SavedGame::all_in(&computer.folder().join(copy)) {
            game.prepare(&[]);
        }
    }
    computer
}

/// Checks that no file was set aside, and that all but the unfinished games' still hold what they did.
fn assert_nothing_is_lost(computer: &Computer) {
    for (copy, _) in COPIES {
        let (before, after) = (stored(FOLDER).join(copy), computer.folder().join(copy));
        let [notes, record] = finished_game(Path::new(""));
        assert!(fs::read(after.join(&record)).unwrap() == fs::read(before.join(&record)).unwrap());
        for file in ["key".into(), "players.toml".into(), "settings.toml".into(), notes] {
            let text = fs::read_to_string(after.join(&file)).unwrap();
            for line in fs::read_to_string(before.join(&file)).unwrap().lines() {
                assert!(line.starts_with("version = ") || text.contains(line), "{file:?} has lost {line}");
            }
        }
    }
    for file in under(computer.folder()) {
        assert!(!file.to_str().unwrap().contains(".corrupt-"), "{} was set aside", file.display());
    }
}

#[test]
fn its_records_audit_alike() {
    for (copy, _) in COPIES {
        let [_, record] = finished_game(&stored(FOLDER).join(copy));
        assert_audits_alike(Format::V1, &record, &stored(ANSWER));
    }
}

#[test]
fn both_copies_keep_their_names_keys_and_known_players_in_a_new_game() {
    let (computer, newcomer) = (computer(), Computer::new());
    let mut host = computer.bot("host --game judgement --seats 3");
    let join = host.join();
    let mut second = computer.bot(&join);
    second.event("lobby");
    let mut players = [host, second, newcomer.bot(&format!("{join} --name Cy"))];
    agreed_record(&mut players);

    let finished = players[0].event("finished");
    let audit = computer.output("verify --json", &[finished["record"].as_str().unwrap()]);
    let audit: Value = serde_json::from_str(&audit).unwrap();
    for (seat, (_, name)) in COPIES.into_iter().enumerate() {
        assert_eq!(audit["players"][seat]["name"], name);
        assert_eq!(audit["players"][seat]["key"], answer()["players"][seat]["key"]);
        assert_eq!(players[seat].exit_code(), Some(0));
        let complaints = players[seat].complaints();
        assert!(complaints.lines().count() == 1 && complaints.contains(REMINDER), "{complaints}");
    }

    // Each copy has written the newcomer beside the player whom it knew.
    for (copy, _) in COPIES {
        let known = fs::read_to_string(computer.folder().join(copy).join("players.toml")).unwrap();
        assert!(known.contains(audit["players"][2]["key"].as_str().unwrap()), "{known}");
    }
    assert_nothing_is_lost(&computer);
}

#[test]
fn the_game_against_a_bot_is_found_by_its_title_and_finished() {
    let computer = computer();
    let game = SavedGame::titled(computer.folder(), "Practice");
    let mut player = computer.bot("resume practice");
    let record = player.record();
    game.assert_was_continued(&mut player, 0, &record);
    assert_nothing_is_lost(&computer);
}

#[test]
fn the_locked_game_stays_locked_without_its_stored_password_and_is_finished_by_both_copies() {
    let (computer, visitor, throttle) = (computer(), Computer::new(), Throttle::new(0));
    let games = COPIES.map(|(copy, _)| SavedGame::titled(&computer.folder().join(copy), "Friday night"));
    let resume = |words: &str, password: &str| {
        let command = computer.command(words, &["Friday night", "--player", "stdio", "--password", password]);
        Process::start(command, Some(throttle.clone()))
    };
    let mut first = resume("resume", "");
    let watch = format!("join --watch --player bot --address {} --password", first.address());
    for password in ["", PASSWORD] {
        assert!(visitor.refusal(&watch, &[password]).contains("password"));
    }
    drop(first);
    for (path, bytes) in computer.files() {
        assert!(!String::from_utf8_lossy(&bytes).contains(PASSWORD), "{}", path.display());
    }

    let mut first = resume("resume", PASSWORD);
    let address = first.address();
    let mut players = [first, resume(&format!("resume --address {address}"), "")];
    let watch = format!("join --watch --player bot --address {address} --password");
    assert!(visitor.refusal(&watch, &["larks at dawn"]).contains("password"));
    let mut spectator = Process::start(visitor.command(&watch, &[PASSWORD]), None);
    assert_eq!(spectator.event("started")["players"][0], COPIES[0].1);
    drop(spectator);

    throttle.open();
    let record = agreed_record(&mut players);
    // The copy whose journal was written last is the first to resume.
    if players[0].event("started")["seat"] != 0 {
        players.reverse();
    }
    for (seat, (game, player)) in games.iter().zip(&mut players).enumerate() {
        game.assert_was_continued(player, seat, &record);
    }
    assert_nothing_is_lost(&computer);
}
