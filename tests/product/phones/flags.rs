//! The flags that lend seats.

use super::*;
use std::net::{TcpListener, TcpStream};
use waxseal_web::testing::Failure;

#[test]
fn nothing_listens_until_phones_are_asked_for() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let words = format!("host --game {CHEAPEST} --seats 2 --web-listen {address}");
    let computer = Computer::new();
    let mut quiet = computer.bot(&words);
    quiet.event("lobby");
    assert!(TcpStream::connect(address).is_err() && quiet.seen_event("phones").is_none());

    let mut asked = computer.bot(&format!("{words} --phones 0"));
    assert_eq!(asked.next(|_| true)["event"], "listening");
    let event = asked.event("phones");
    let [join, tv] = ["join", "tv"].map(|field| event[field].as_str().unwrap());
    assert!(
        join.starts_with(&format!("http://{address}/#")) && tv.starts_with(&format!("http://{address}/tv#"))
    );
    Phone::new(tv).wait_until("the big screen", |page| page.0["page"]["tv"] == true);
    assert_eq!(Phone::new(&tv.replace("/tv#", "/#")).connect(), Err(Failure::Status(401)));
    // Standard error is no terminal here, and the link is a secret.
    assert_eq!(asked.complaints(), "");
}

#[test]
fn flags_that_cannot_work_are_refused_with_their_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let in_use = format!("--phones 1 --player none --web-listen {}", taken.local_addr().unwrap());
    for (flags, cause) in [
        (in_use.as_str(), "--web-listen"),
        ("--phones 2 --player bot", "3 players do not fit 2 seats"),
        ("--phones 2 --bots 1 --player none", "3 players do not fit 2 seats"),
        ("--phones 200", "--phones"),
        ("--web-listen 7530", "an IP address and a port"),
        ("--tv --player bot", "--tv"),
        ("--clock 0 --player bot", "3600"),
    ] {
        let refusal = Computer::new().refusal(&format!("host --game {CHEAPEST} --seats 2 {flags}"), &[]);
        assert!(refusal.contains(cause), "{flags}: {refusal}");
    }
}

#[test]
fn the_clock_plays_for_a_phone_that_does_not() {
    let computer = Computer::new();
    let (mut lender, link) =
        lender(&computer, &format!("host --game {CHEAPEST} --seats 2 --bots 1 --phones 1 --clock 1"));
    let mut ann = ready(&link, "Ann");
    ann.wait_until("a turn", Page::is_my_turn);
    let epoch = ann.page.0["page"]["epoch"].clone();
    ann.wait_until("the next question", |page| page.0["page"]["epoch"] != epoch);
    assert_eq!(lender.complaints(), "");
}
