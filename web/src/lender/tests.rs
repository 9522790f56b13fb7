mod floods;
mod guards;
mod secrets;

use crate::limits::{FRAME_GAP, POLL_TIME, SILENCE};
use crate::link::Role;
use crate::link::envelope::{End, Lane, Request};
use crate::post::{Refusal, Route};
use crate::testing::Failure;
use crate::testing::rig::{Direct, Pending, Rig};
use std::time::Duration;
use waxseal_engine::games;
use waxseal_node::{Action, Arrangement, Command, Guest, Hosting, Lend, NodeHandle, Standing};

type Phone<'a> = crate::testing::Phone<Direct<'a>>;

fn lobby(game: &str, seats: usize) -> Rig {
    Rig::hosting(Hosting::new(games::find(game).unwrap(), seats))
}

fn seated<'a>(rig: &'a Rig, name: &str) -> Phone<'a> {
    let mut phone = rig.phone(Role::Seat);
    phone.arrive(name);
    phone
}

fn start(rig: &Rig, phones: &mut [&mut Phone<'_>]) {
    for phone in phones {
        phone.tap("I am ready");
    }
    rig.node.send(Action::Start.into());
    assert!(rig.node.snapshot().owner.table().is_some());
}

fn guest(rig: &Rig, name: &str) -> Guest {
    rig.node.snapshot().guests.iter().find(|guest| guest.view.name == name).unwrap().clone()
}

/// Brings the page to rest, and leaves a poll with the lender.
fn hold_poll(rig: &Rig, phone: &mut Phone<'_>) -> Pending {
    for _ in 0..1000 {
        let poll = phone.client.as_mut().unwrap().request(Lane::Poll, &Request::default());
        let mut pending = phone.wire.start(Route::Link, &poll);
        rig.pass(FRAME_GAP);
        match pending.answer() {
            Some(reply) => phone.receive(&reply.unwrap()).unwrap(),
            None => return pending,
        }
    }
    panic!("the page never comes to rest");
}

#[test]
fn at_rest_nothing_is_due_or_sent_but_the_renewal_of_the_poll() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    let mut poll = hold_poll(&rig, &mut ann);
    let due = rig.lender().poll_timeout();
    rig.pass(POLL_TIME - 2 * FRAME_GAP);
    assert!(poll.answer().is_none());
    assert_eq!(rig.lender().poll_timeout(), due);
    rig.pass(FRAME_GAP);
    ann.receive(&poll.answer().unwrap().unwrap()).unwrap();
    assert_eq!(ann.replies.last().unwrap().1, [""; 0]);
    rig.pass(SILENCE);
    assert_eq!(rig.lender().poll_timeout(), None);
}

#[test]
fn news_comes_by_the_poll_and_an_answer_by_its_own_post() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    let mut poll = hold_poll(&rig, &mut ann);
    let field = ann.page.elements().into_iter().find(|element| element["type"] == "field").unwrap();
    let typed =
        serde_json::json!({ "type": "typed", "key": field["key"], "text": "Half a li", "entered": false });
    ann.send(vec![typed]).unwrap();
    assert!(ann.page.says("Half a li") && poll.answer().is_none());

    rig.node.send(Action::Chat("Good evening".to_owned()).into());
    rig.pass(FRAME_GAP);
    ann.receive(&poll.answer().unwrap().unwrap()).unwrap();
    assert!(ann.page.says("Good evening"));
}

#[test]
fn a_slow_phone_gets_only_the_latest_frame() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    ann.replies.clear();
    for title in ["Skipped one", "Skipped two", "The latest"] {
        rig.node.send(Command::Arrange(Arrangement::Title(title.to_owned())));
        rig.pass(FRAME_GAP);
    }
    ann.wait_for("The latest");
    assert!(ann.replies.len() == 1 && !ann.replies[0].1.concat().contains("Skipped"));
}

#[test]
fn a_phone_that_hangs_up_is_away_until_its_token_brings_it_back() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    let (id, poll) = (guest(&rig, "Ann").view.id, hold_poll(&rig, &mut ann));
    drop(poll);
    for (time, is_away) in [(Duration::ZERO, false), (SILENCE / 2, false), (SILENCE / 2, true)] {
        rig.pass(time);
        assert_eq!(guest(&rig, "Ann").away.is_some(), is_away);
    }
    assert_eq!(ann.send(Vec::new()), Err(Failure::Status(410)));
    ann.tap("I am ready");
    let back = guest(&rig, "Ann");
    assert_eq!((back.view.id, back.away, rig.node.snapshot().guests.len()), (id, None, 1));
}

#[test]
fn a_tv_that_is_switched_off_gives_up_its_place_until_it_is_back() {
    let rig = lobby("judgement", 3);
    let (mut tv, spectators) = (rig.phone(Role::Tv), || rig.node.snapshot().owner.group.spectators.len());
    for _ in 0..2 {
        tv.wait_until("the table", |page| page.0["chat"].is_object());
        assert_eq!(spectators(), 1);
        rig.pass(SILENCE);
        assert_eq!(spectators(), 0);
    }
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_is_told() {
    let rig = lobby("judgement", 3);
    let (mut first, mut second) = (seated(&rig, "Ann"), rig.phone(Role::Seat));
    let mut poll = hold_poll(&rig, &mut first);
    second.token = first.token;
    second.connect().unwrap();
    assert_eq!(first.receive(&poll.answer().unwrap().unwrap()), Err(Failure::Ended(End::Moved)));
    assert_eq!(second.page, first.page);

    // A tab with no request waiting is told at its next one.
    first.connect().unwrap();
    assert_eq!(second.send(Vec::new()), Err(Failure::Ended(End::Moved)));
    assert_eq!(rig.node.snapshot().guests.len(), 1);
}
