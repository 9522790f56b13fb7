//! Phones at a real lender, played by a client with no browser.

mod attacks;
mod flags;
mod wiretap;

use crate::process::{CHEAPEST, Computer, Process};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::net::SocketAddr;
use std::path::PathBuf;
use waxseal_web::testing::{Page, Phone};

const AGAIN: &str = "Play again";
/// A table waits some seconds for a bet that is not declined.
const NO_BET: &str = "No bet";
/// Many times what a game takes.
const MOST_TAPS: usize = 1500;

/// Starts a computer that takes no seat, and whose bots do not pause. Returns it with its link for phones.
fn lender(computer: &Computer, words: &str) -> (Process, String) {
    std::fs::write(computer.folder().join("settings.toml"), "version = 1\nbot_pause = 0\n").unwrap();
    let mut process =
        Process::start(computer.command(words, &["--player", "none", "--web-listen", "127.0.0.1:0"]), None);
    let link = process.event("phones")["join"].as_str().unwrap().to_owned();
    (process, link)
}

fn address_in(link: &str) -> SocketAddr {
    link.split('/').nth(2).unwrap().parse().unwrap()
}

fn ready(link: &str, name: &str) -> Phone {
    let mut phone = Phone::new(link);
    phone.arrive(name);
    phone.tap("I am ready");
    phone
}

/// The groups of the tabs whose keys start so.
fn tab(page: &Page, key: &str) -> Page {
    let tabs = page.0["page"]["tabs"].as_array().into_iter().flatten();
    let wanted = tabs.filter(|tab| tab["key"].as_str().is_some_and(|it| it.starts_with(key)));
    Page(wanted.map(|tab| tab["groups"].clone()).collect())
}

fn play_to_the_end(phone: &mut Phone) {
    play_until(phone, |page| page.control(AGAIN).is_some());
}

/// Taps what glows, and what the dock offers.
fn play_until(phone: &mut Phone, is_done: impl Fn(&Page) -> bool) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..MOST_TAPS {
        phone.wait_until("a turn or the end", |page| {
            page.is_my_turn() || page.control(NO_BET).is_some() || is_done(page)
        });
        let page = &phone.page;
        if is_done(page) {
            return;
        }
        let dock = Page(serde_json::json!([page.0["page"]["dock"], page.0["page"]["sheet"]]));
        let mut choices = dock.controls();
        if !choices.iter().any(|control| control["kind"] == "main") || random.random_bool(0.2) {
            choices
                .extend(page.controls().into_iter().filter(|it| it["legal"] == true && it["unlit"] != true));
        } else {
            choices.retain(|control| control["kind"] == "main");
        }
        if !page.0["page"]["question"].is_null() {
            choices = page.controls();
        }
        let press =
            page.control(NO_BET).or(choices.choose(&mut random).copied()).map(|control| page.press(control));
        // If this fails, the phone connects again while it waits.
        let _ = phone.send(Vec::from_iter(press));
    }
    panic!("the game does not end: {}", phone.page.0["page"]);
}

fn play_all(phones: &mut [Phone]) {
    std::thread::scope(|scope| {
        for phone in phones {
            scope.spawn(|| play_to_the_end(phone));
        }
    });
}

#[test]
fn phones_on_two_computers_play_a_game_and_then_another() {
    let computers = [Computer::new(), Computer::new()];
    let (mut host, first) = lender(&computers[0], &format!("host --game {CHEAPEST} --seats 2 --phones 1"));
    let (mut guest, second) = lender(&computers[1], &format!("{} --phones 1", host.join()));
    let mut phones = [ready(&first, "Ann"), ready(&second, "Bo")];
    let started = host.event("started");
    assert_eq!((&started["players"], &started["seat"]), (&serde_json::json!(["Ann", "Bo"]), &().into()));
    play_all(&mut phones);
    assert_eq!(host.record(), guest.record());

    for label in [AGAIN, "I am ready"] {
        for phone in &mut phones {
            phone.tap(label);
        }
    }
    assert_ne!(host.next(|event| event["event"] == "started")["table"], started["table"]);
    play_all(&mut phones);
    for (lender, phone) in [host, guest].iter_mut().zip(&mut phones) {
        assert_eq!(lender.next(|event| event["event"] == "finished")["verdict"], "fair");
        for label in ["Menu", "Leave the table", "Yes, leave"] {
            phone.tap(label);
        }
        assert_eq!(lender.exit_code(), Some(0));
    }
}

#[test]
fn a_lender_that_is_killed_and_resumed_gives_back_the_seat_and_its_notes() {
    let computer = Computer::new();
    let (mut first, link) = lender(&computer, "host --game manor --seats 3 --bots 2 --phones 1");
    let mut ann = ready(&link, "Ann");
    play_until(&mut ann, |page| page.is_my_turn() && !tab(page, "page-").controls().is_empty());
    let (hand, blank) = (tab(&ann.page, "hand"), tab(&ann.page, "page-"));
    let cell =
        blank.controls().into_iter().rfind(|cell| cell["unlit"] == true).expect("a cell of the notebook");
    ann.send(vec![ann.page.press(cell)]).unwrap();
    let notes = tab(&ann.page, "page-");
    assert_ne!(notes, blank);
    // The last cell is in the envelope's column. A temporary file has the mark before it is stored.
    let has_mark = |(path, bytes): (PathBuf, Vec<u8>)| {
        path.extension() == Some("seats".as_ref()) && wiretap::holds(&bytes, b":envelope")
    };
    crate::process::wait_for("the notes to be stored", || computer.files().into_iter().any(has_mark));
    first.kill();

    let mut second = Process::start(computer.command("resume --player none", &[]), None);
    assert_eq!(second.event("phones"), first.event("phones"));
    ann.wait_until("the notes", |page| tab(page, "page-") == notes);
    assert!(ann.page.is_my_turn() && !hand.elements().is_empty() && tab(&ann.page, "hand") == hand);

    let token = ann.token().unwrap();
    for (path, bytes) in computer.files() {
        assert!(!wiretap::holds(&bytes, &token), "{} holds the token", path.display());
    }
}
