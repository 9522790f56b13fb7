//! Junk and floods.

use super::*;
use crate::limits::{GREETING_COST, HANDSHAKES, INPUTS, SCREENS, SPARE_CONNECTIONS};
use serde_json::json;

#[test]
fn junk_and_repeats_end_no_connection() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    let mut poll = hold_poll(&rig, &mut ann);
    let request = ann.client.as_mut().unwrap().request(Lane::Input, &Request::default());
    let refusal = |body: &[u8]| ann.wire.start(Route::Link, body).answer().unwrap().err();
    for length in [0, 15, 16, 20, 36, request.len() - 1] {
        assert_eq!(refusal(&request[..length]), Some(Refusal::Junk));
    }
    assert_eq!(refusal(&request[1..]), Some(Refusal::Gone));
    assert_eq!([refusal(&request), refusal(&request)], [None, Some(Refusal::Junk)]);
    assert!(poll.answer().is_none());
    ann.tap("I am ready");
    assert!(rig.node.snapshot().owner.lobby().unwrap().can_start);
}

#[test]
fn absurd_inputs_are_dropped_or_cut() {
    let rig = lobby("manor", 3);
    let (mut ann, mut bo) = (seated(&rig, "Ann"), seated(&rig, "Bo"));
    start(&rig, &mut [&mut ann, &mut bo]);
    let far = [[1e38, -1e38], [1e300, 0.0], [-1.0, 1e9]].map(|at| json!({ "type": "point", "at": at }));
    let odd = [
        json!({ "type": "size", "width": 1e9, "height": -1 }),
        json!({ "type": "press", "key": "ü", "epoch": -1 }),
        json!({ "type": "languages", "tags": vec!["x".repeat(50); 200] }),
        json!([[[[null]]]]),
    ];
    for input in far.into_iter().chain(odd) {
        ann.send(vec![input]).unwrap();
    }
    ann.chat(&"я".repeat(7000));
    bo.wait_for("яяя");
    assert!(!bo.page.says(&"я".repeat(waxseal_node::limits::CHAT_LENGTH + 1)));
}

#[test]
fn one_address_gets_only_its_rate_of_handshakes() {
    let rig = lobby("judgement", 3);
    let mut flooder = rig.phone(Role::Seat);
    let mut answered =
        || (0..100).filter(|_| flooder.shake_hands() != Err(Failure::Status(429))).count() as u32;
    assert_eq!(answered(), HANDSHAKES.burst);
    rig.pass(Duration::from_secs(1));
    assert_eq!(answered(), HANDSHAKES.per_second);
    // Now and then two addresses share an allowance.
    assert!((0..8).any(|_| rig.phone(Role::Seat).shake_hands().is_ok()));
}

#[test]
fn handshakes_that_lead_nowhere_push_out_only_each_other() {
    let rig = lobby("judgement", 3);
    let (mut ann, mut oldest) = (seated(&rig, "Ann"), rig.phone(Role::Seat));
    oldest.shake_hands().unwrap();
    for _ in 0..SPARE_CONNECTIONS {
        while rig.phone(Role::Seat).shake_hands().is_err() {}
    }
    assert_eq!(oldest.send(Vec::new()), Err(Failure::Status(410)));
    ann.send(Vec::new()).unwrap();
}

#[test]
fn one_screen_gets_only_its_rate_of_inputs_however_it_connects() {
    let rig = lobby("judgement", 3);
    let (mut flooder, mut bo) = (rig.phone(Role::Seat), seated(&rig, "Bo"));
    flooder.connect().unwrap();
    let accepted = (0..20).filter(|_| flooder.send(vec![json!(0); 59]).is_ok()).count() as u32;
    assert_eq!(accepted, (INPUTS.burst - GREETING_COST - 2) / 60);
    assert_eq!(flooder.connect(), Err(Failure::Status(429)));
    bo.tap("I am ready");
    rig.pass(Duration::from_secs(1));
    flooder.connect().unwrap();
}

#[test]
fn strangers_fill_the_screens_but_never_keep_a_guest_out() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    rig.pass(SILENCE);
    let mut strangers: Vec<_> = (0..SCREENS).map(|_| rig.phone(Role::Seat)).collect();
    for stranger in &mut strangers {
        stranger.connect().unwrap();
    }
    assert_eq!(rig.phone(Role::Seat).connect(), Err(Failure::Ended(End::Full)));
    ann.connect().unwrap();
    assert!(ann.page.control("I am ready").is_some());
    assert_eq!(strangers[0].send(Vec::new()), Err(Failure::Ended(End::Full)));
    assert_eq!(rig.lender().browsers.len(), SCREENS);
}
