//! Who gets in, and what they can do.

use super::*;
use crate::link::{Keys, Secret};
use crate::testing::rig::JOIN_LINK;
use serde_json::json;
use waxseal_node::Screen;

#[test]
fn a_stranger_without_the_link_gets_no_connection() {
    let rig = lobby("judgement", 3);
    let mut stranger = rig.phone(Role::Seat);
    stranger.invitation.secret = Keys::random().invitation(Role::Seat).secret;
    assert_eq!(stranger.connect(), Err(Failure::Status(401)));
    assert!(!rig.lender().was_reached());
}

#[test]
fn a_renewed_link_keeps_its_guests_and_lets_nobody_else_in() {
    let rig = lobby("judgement", 4);
    let (mut ann, mut unnamed, mut late) =
        (seated(&rig, "Ann"), rig.phone(Role::Seat), rig.phone(Role::Seat));
    let mut old_tv = rig.phone(Role::Tv);
    unnamed.connect().unwrap();
    rig.lender().keys.renew();
    rig.pass(Duration::ZERO);
    assert_eq!(unnamed.send(Vec::new()), Err(Failure::Ended(End::Refused)));
    for stranger in [&mut unnamed, &mut late, &mut old_tv] {
        assert_eq!(stranger.connect(), Err(Failure::Ended(End::Refused)));
        assert!(stranger.page.0.is_null());
    }
    ann.send(Vec::new()).unwrap();
    ann.connect().unwrap();
    assert!(ann.page.control("I am ready").is_some());
    seated(&rig, "Bo");
    assert_eq!(rig.node.snapshot().guests.len(), 2);
}

#[test]
fn a_guest_whom_the_lender_removes_sees_no_more_of_the_table() {
    let rig = lobby("judgement", 3);
    let mut ann = seated(&rig, "Ann");
    rig.node.send(Command::Lend(Lend::Remove(guest(&rig, "Ann").view.id)));
    rig.node.send(Action::Chat("She has gone".to_owned()).into());
    ann.connect().unwrap();
    for press in ann.page.controls().into_iter().map(|control| ann.page.press(control)).collect::<Vec<_>>() {
        ann.send(vec![press]).unwrap();
    }
    assert_eq!(guest(&rig, "Ann").view.standing, Standing::Outside);
    assert!(!ann.replies.iter().any(|(_, parts)| parts.concat().contains("She has gone")));
}

#[test]
fn a_tv_is_a_spectator_that_the_host_can_send_away_or_forbid() {
    let rig = lobby("judgement", 3);
    let mut tv = rig.phone(Role::Tv);
    tv.wait_until("the table", |page| page.0["chat"].is_object());
    let [watcher] = &rig.node.snapshot().owner.group.spectators.clone()[..] else { panic!("one spectator") };
    assert_eq!(watcher.screen, Screen::Tv);
    assert_eq!(rig.node.snapshot().owner.lobby().unwrap().free(), 2);

    rig.node.send(Command::Arrange(Arrangement::Dismiss(watcher.who)));
    rig.node.send(Command::Arrange(Arrangement::Spectators(false)));
    rig.node.send(Action::Chat("In private".to_owned()).into());
    for mut tv in [tv, rig.phone(Role::Tv)] {
        tv.connect().unwrap();
        tv.send(Vec::new()).unwrap();
        // The code is made from the join link, and only generated art could show it.
        let got = tv.replies[tv.replies.len() - 2..]
            .iter()
            .flat_map(|(_, parts)| parts.clone())
            .collect::<String>();
        assert!(!["In private", JOIN_LINK, "<svg"].iter().any(|text| got.contains(text)), "{got}");
    }
    assert!(rig.node.snapshot().owner.group.spectators.is_empty());
}

#[test]
fn the_link_of_a_tv_opens_no_seat_even_with_a_token() {
    let rig = lobby("judgement", 3);
    let (mut ann, mut tv) = (seated(&rig, "Ann"), rig.phone(Role::Tv));
    tv.token = ann.token;
    tv.connect().unwrap();
    assert!(tv.token != ann.token && tv.page.0["page"]["tv"] == true);
    let ready = ann.page.control("I am ready").unwrap();
    tv.send(vec![ann.page.press(ready), tv.page.press(ready)]).unwrap();
    assert!(!rig.node.snapshot().owner.lobby().unwrap().can_start);
    ann.send(Vec::new()).unwrap();

    tv.invitation.role = Role::Seat;
    assert_eq!(tv.connect(), Err(Failure::Status(401)));
}

#[test]
fn without_its_token_a_seat_opens_only_when_the_lender_agrees() {
    let rig = lobby("judgement", 2);
    let mut ann = seated(&rig, "Ann");
    start(&rig, &mut [&mut ann]);
    rig.pass(SILENCE);
    let (mut other, guessed) = (rig.phone(Role::Seat), Secret::random());
    other.token = Some(guessed);
    other.arrive("Other");
    assert!(other.token != Some(guessed) && other.token != ann.token);

    let asker = guest(&rig, "Other").view;
    rig.node.send(Command::Act(asker.id, Action::Claim(Some(asker.claimable[0].seat))));
    let opens = |phone: &Phone<'_>| {
        let token = crate::lender::Pass { role: Role::Seat, token: phone.token.unwrap() }.for_node();
        rig.node.snapshot().guest_with(&token).and_then(|guest| guest.view.table()?.seat)
    };
    let seat = opens(&ann);
    assert!(seat.is_some() && opens(&other).is_none());
    rig.node.send(Command::Lend(Lend::Grant(asker.id, true)));
    assert_eq!((opens(&other), opens(&ann)), (seat, None));
}

#[test]
fn no_input_has_the_powers_of_the_lender() {
    let rig = lobby("judgement", 3);
    let (mut ann, _bo) = (seated(&rig, "Ann"), seated(&rig, "Bo"));
    let powers = || {
        let snapshot = rig.node.snapshot();
        let (lobby, bo) = (snapshot.owner.lobby().unwrap(), guest(&rig, "Bo").view);
        let table =
            (lobby.title.clone(), lobby.game.clone(), lobby.seats.len(), lobby.options.clone(), lobby.strict);
        (table, snapshot.settings.clone(), snapshot.owner.name.clone(), bo.standing)
    };
    let before = powers();
    let commands = ["leave", "configure", "host", "arrange", "abandon", "hand-over", "lend", "start"];
    ann.send(commands.map(|command| json!({ "type": command })).into()).unwrap();
    // Every control is pressed, also those in the menus that others open.
    let mut pressed = Vec::new();
    while let Some(control) = ann.page.controls().into_iter().rev().find(|it| !pressed.contains(&it["key"])) {
        pressed.push(control["key"].clone());
        ann.send(vec![ann.page.press(control)]).unwrap();
        if let Some(close) = ann.page.0["page"]["question"].get("close")
            && ann.page.controls().iter().all(|control| pressed.contains(&control["key"]))
        {
            ann.send(vec![ann.page.press(&json!({ "key": close }))]).unwrap();
        }
        rig.pass(Duration::from_secs(1));
    }
    assert!(pressed.len() > 5);
    assert_eq!(powers(), before);
}

#[test]
fn markup_reaches_another_page_only_as_text_that_no_script_parses() {
    const MARKUP: [&str; 2] = ["<img src=x onerror=a()>", "</p><script>b()</script>"];
    let rig = lobby("judgement", 3);
    let (mut ann, mut bo) = (seated(&rig, MARKUP[0]), seated(&rig, "Bo"));
    ann.chat(MARKUP[1]);
    for markup in MARKUP {
        bo.wait_for(markup);
    }
    let mut art = bo.replies.iter().flat_map(|(_, parts)| parts).filter(|part| part.starts_with(r#"{"art""#));
    assert!(!art.any(|part| part.contains("onerror") || part.contains("script")));
    for (path, asset) in crate::assets::ASSETS.iter().filter(|(path, _)| path.ends_with(".js")) {
        let script = str::from_utf8(asset.bytes).unwrap();
        for parser in ["innerHTML", "outerHTML", "AdjacentHTML", "DOMParser", "document.write", "eval("] {
            assert!(!script.contains(parser), "{path} has {parser}");
        }
    }
}
