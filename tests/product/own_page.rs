//! A browser in the window's place, played by a client with no browser.

use crate::process::{CHEAPEST, Computer, Process, wait_for};
use std::path::PathBuf;
use waxseal_web::testing::{End, Failure, Phone};

/// Starts Waxseal with a browser that only notes its link. Returns the process and that link.
fn start(computer: &Computer, words: &str) -> (Process, String) {
    let [script, noted]: [PathBuf; 2] = ["browser.sh", "noted"].map(|name| computer.folder().join(name));
    std::fs::write(&script, "cd \"${0%/*}\" && printf %s \"$1\" >noting && mv noting noted").unwrap();
    let mut command = computer.command(words, &["--browser"]);
    command.env("BROWSER", format!("sh {}", script.display())).env("LANGUAGE", "en");
    let process = Process::start(command, None);
    wait_for("the browser", || noted.exists());
    let link = std::fs::read_to_string(&noted).unwrap();
    std::fs::remove_file(noted).unwrap();
    (process, link)
}

#[test]
fn the_owner_joins_a_locked_table_quits_in_mid_game_and_resumes() {
    let (computer, other) = (Computer::new(), Computer::new());
    let mut host = other.bot(&format!("host --game {CHEAPEST} --seats 2 --password owls"));
    let (mut guest, link) = start(&computer, &format!("{} --name Ann", host.join()));
    assert!(link.starts_with("http://127.0.0.1:"));
    let mut page = Phone::new(&link);
    page.wait_for("The table's password");
    page.enter("page", "owls");
    page.tap("I am ready");
    assert_eq!(host.event("started")["players"][1], "Ann");
    // A press is dropped if a question arrives while it is on its way.
    page.wait_for("Your turn");
    page.tap("Quit");
    page.tap("Leave for now");
    let ended = std::iter::repeat_with(|| page.poll()).find_map(Result::err);
    assert_eq!((ended, guest.exit_code()), (Some(Failure::Ended(End::Quit)), Some(0)));
    let printed = guest.complaints();
    assert!(printed.contains(&link), "{printed}");

    let (_guest, link) = start(&computer, "");
    let mut page = Phone::new(&link);
    page.enter("page", "Ann");
    page.tap("Resume");
    page.wait_for("Your turn");
}

#[test]
fn a_second_start_opens_the_running_copy_and_a_used_link_opens_nothing() {
    let computer = Computer::new();
    let (mut first, link) = start(&computer, &format!("host --game {CHEAPEST} --seats 3 --table Friday"));
    let mut page = Phone::new(&link);
    page.tap("Add a bot");
    assert_eq!(Phone::new(&link).connect(), Err(Failure::Ended(End::Refused)));

    let (mut second, link) = start(&computer, "");
    assert_eq!(second.exit_code(), Some(0));
    Phone::new(&link).wait_for("Friday");
    assert!(!computer.folder().join("copy-2").exists() && !computer.folder().join("browser/link").exists());

    first.kill();
    let (_third, link) = start(&computer, "");
    Phone::new(&link).wait_for("What shall the others call you?");
}

#[test]
fn a_record_is_replayed_in_the_browser() {
    let computer = Computer::new();
    let (_process, link) = start(&computer, "replay protocol/records/manor.waxseal");
    Phone::new(&link).wait_for("A fair game");
}
