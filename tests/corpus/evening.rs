//! The data folder of an evening with a phone, as release 0.2.0 left it, goes on being used.

use crate::files::{Format, computer_with, under};
use crate::process::Computer;
use crate::records::assert_audits_alike;
use crate::saved_game::SavedGame;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use toml::Table;
use waxseal_web::testing::Phone;

const FOLDER: &str = "evening";
/// The release's audit of the one finished game.
const ANSWER: &str = "evening.json";
/// What the guest's phone has kept: its link's `fragment`, and its `token`.
const PHONE: &str = "evening-phone.json";

fn stored(path: &str) -> PathBuf {
    Format::V2.stored(path)
}

fn json(file: &str) -> Value {
    serde_json::from_slice(&fs::read(stored(file)).unwrap()).unwrap()
}

fn table(folder: &Path, file: &str) -> Table {
    fs::read_to_string(folder.join(file)).unwrap().parse().unwrap()
}

/// The notes and the record of the finished game.
fn finished_game() -> [String; 2] {
    let answer = json(ANSWER);
    let text = |field: &str| answer[field].as_str().unwrap();
    [format!("games/{}.toml", text("table")), format!("records/{}", text("file"))]
}

pub fn files() -> Vec<PathBuf> {
    let folder = stored(FOLDER);
    let mut files = vec![stored(ANSWER), stored(PHONE)];
    files.extend(
        ["key", "lock", "evening.toml", "players.toml", "settings.toml"].map(|name| folder.join(name)),
    );
    files.extend(finished_game().map(|name| folder.join(name)));
    files.extend(SavedGame::all_in(&folder).into_iter().flat_map(SavedGame::files));
    files
}

/// A copy of the folder, as if its last game had only just ended.
fn computer() -> Computer {
    let computer = computer_with(&stored(FOLDER));
    let mut tally = table(computer.folder(), "evening.toml");
    tally["ended"] = i64::try_from(UNIX_EPOCH.elapsed().unwrap().as_secs()).unwrap().into();
    fs::write(computer.folder().join("evening.toml"), tally.to_string()).unwrap();
    computer
}

fn games_played(folder: &Path, name: &str) -> i64 {
    let tally = table(folder, "evening.toml");
    let entry =
        tally["player"].as_array().unwrap().iter().find(|it| it["scorer"]["name"].as_str() == Some(name));
    entry.unwrap()["games"].as_integer().unwrap()
}

#[test]
fn its_record_audits_alike() {
    let [_, record] = finished_game();
    assert_audits_alike(Format::V2, &stored(FOLDER).join(record), &stored(ANSWER));
}

#[test]
fn the_phone_gets_its_seat_and_its_mark_back_and_the_tally_goes_on() {
    let (computer, kept) = (computer(), json(PHONE));
    let game = SavedGame::titled(computer.folder(), "Friday night");
    game.prepare(&[]);
    let mut lender = computer.bot("resume --web-listen 127.0.0.1:0");
    let link = lender.event("phones")["join"].as_str().unwrap().to_owned();
    assert_eq!(link.split_once('#').unwrap().1, kept["fragment"]);

    let mut phone = Phone::returning(&link, hex::FromHex::from_hex(kept["token"].as_str().unwrap()).unwrap());
    phone.wait_for("Your mark: no.");
    phone.tap("Menu");
    phone.tap("Play for me");
    let record = lender.record();
    crate::process::wait_for("the tally", || games_played(computer.folder(), "Ann") == 2);
    game.assert_was_continued(&mut lender, 0, &record);

    let (before, after) = (stored(FOLDER), computer.folder());
    assert_eq!(["Zane Bērziņa", "Борис"].map(|name| games_played(after, name)), [2, 1]);
    for file in
        ["key".into(), "players.toml".into(), "settings.toml".into()].into_iter().chain(finished_game())
    {
        assert!(fs::read(after.join(&file)).unwrap() == fs::read(before.join(&file)).unwrap(), "{file}");
    }
    assert!(under(after).iter().all(|file| !file.to_str().unwrap().contains(".corrupt-")));
}
