use super::*;
use crate::wire::password::Password;
use crate::wire::{ChatMessage, Refusal};

#[test]
fn guests_come_and_go_and_one_who_is_removed_stays_out() {
    let (mut lan, [ann, bo, cy]) = friends(["Ann", "ann", "Cy"]);
    lan.send(ann, Command::Host(Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 3) }));
    assert_eq!(seat_names(&lan.join(bo, ann)), ["Ann", "ann 2", "Quill"]);
    assert_eq!(lan.notice(bo), Notice::NameMended("ann 2".to_owned()));
    lan.send(cy, Command::Join(lan.joining(ann)));
    assert_eq!(lan.notice(cy), Notice::TableFull);
    lan.sees(cy, |it| it.nearby.iter().any(|table| table.title == "Ann's table" && table.free == 0));

    lan.send(bo, Command::Arrange(Arrangement::Remove(Seat(2))));
    lan.send(ann, Command::Arrange(Arrangement::Remove(Seat(1))));
    assert_eq!(lan.notice(bo), Notice::Removed);
    lan.send(bo, Command::Join(Joining { watch: true, ..lan.joining(ann) }));
    assert_eq!(lan.notice(bo), Notice::Removed);

    assert_eq!(seat_names(&lan.join(cy, ann)), ["Ann", "Cy", "Quill"]);
    lan.send(cy, Command::Leave);
    assert_eq!(lan[cy].snapshot.location, Location::Home);
    lan.lobby(ann, |lobby| seat_names(lobby) == ["Ann", "", "Quill"]);
    lan.join(cy, ann);
    lan.quit(ann);
    assert_eq!(lan.notice(cy), Notice::HostGone);
    lan.sees(cy, |snapshot| snapshot.nearby.is_empty() && snapshot.location == Location::Home);
}

#[test]
fn a_seat_is_kept_for_ten_seconds_and_a_host_is_awaited_for_twenty() {
    let (mut lan, [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    lan.join(cy, ann);
    let killed = lan.now;
    lan.kill(bo);
    lan.lobby(ann, |lobby| matches!(lobby.seats[1], LobbySeat::Person { present: false, .. }));
    lan.lobby(ann, |lobby| lobby.seats[1] == LobbySeat::Empty);
    assert_eq!((lan.now - killed).as_secs(), 10);

    let killed = lan.now;
    lan.kill(ann);
    assert_eq!(lan.notice(cy), Notice::HostGone);
    assert_eq!((lan.now - killed).as_secs(), 20);
}

#[test]
fn a_search_that_finds_nothing_ends_on_time_and_says_what_was_sought() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    for (target, notice, time) in [
        (Target::Only, Notice::NoTable, 10),
        (Target::Title("Owls".to_owned()), Notice::NoSuchTitle("Owls".to_owned()), 10),
        (lan.joining(ann).target, Notice::NoTableAt(lan[ann].address.to_string()), 10),
        (Target::Address("nobody.local".to_owned()), Notice::UnknownHost("nobody.local".to_owned()), 0),
    ] {
        let began = lan.now;
        lan.send(bo, Command::Join(Joining::new(target)));
        assert_eq!((lan.notice(bo), lan.now - began), (notice, seconds(time)));
    }
}

#[test]
fn a_title_must_be_one_tables_alone() {
    let mut lan = Lan::new(1);
    lan.mdns = true;
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| lan.add(name));
    for host in [ann, bo] {
        lan.send(host, Command::Host(Hosting { title: Some("Owls".to_owned()), ..Hosting::new(POCKET, 2) }));
    }
    let join = || Command::Join(Joining::new(Target::Title(" OWLS".to_owned())));
    lan.send(cy, join());
    assert!(matches!(lan.notice(cy), Notice::SeveralTables(tables) if tables.len() == 2));
    lan.send(ann, Command::Leave);
    lan.sees(cy, |snapshot| snapshot.nearby.len() == 1);
    lan.send(cy, join());
    assert_eq!(seat_names(&lan.lobby(cy, |_| true)), ["Bo", "Cy"]);
}

#[test]
fn a_game_starts_only_on_rules_that_its_guests_agreed_to() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 4)));
    lan.join(bo, ann);
    lan.send_all(bo, [Command::Volunteer("first".to_owned(), true), Command::Ready(true)]);
    lan.lobby(ann, |lobby| lobby.can_start && lobby.volunteers == [("first".to_owned(), vec![Seat(1)])]);

    let content = Arrangement::Content(Some(format!("# Ours\n{}", POCKET.info().content).into()));
    lan.send_all(
        ann,
        [Command::Arrange(content), Command::Arrange(Arrangement::Hints(true)), Command::Start],
    );
    assert!(!lan.lobby(bo, |lobby| lobby.own_content && lobby.hints).can_start);
    assert!(lan[ann].snapshot.lobby().is_some());
    lan.start(&all);
    let table = lan.table(bo, |_| true);
    assert!(table.own_content && table.hints && table.seats.len() == 2);
}

#[test]
fn the_largest_content_reaches_a_new_guest() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    let mut content = format!("{}\n", POCKET.info().content);
    content += &"#".repeat(waxseal_engine::content::LIMIT - content.len());
    lan.send(ann, Command::Host(Hosting { content: Some(content), ..Hosting::new(POCKET, 2) }));
    assert!(lan.join(bo, ann).own_content);
    lan.start(&all);
}

#[test]
fn a_password_is_asked_for() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(
        ann,
        Command::Host(Hosting { password: Some("barn owls".to_owned()), ..Hosting::new(POCKET, 3) }),
    );
    lan.send(bo, Command::Join(lan.joining(ann)));
    let Notice::NeedsPassword(joining) = lan.notice(bo) else { panic!("it needs one") };
    let with =
        |typed: &str| Command::Join(Joining { password: Some(typed.to_owned()), ..(*joining).clone() });
    lan.send(bo, with("barn bats"));
    assert!(matches!(lan.notice(bo), Notice::WrongPassword(_)));
    lan.send(bo, with(" barn  owls "));
    assert!(lan.lobby(bo, |_| true).locked);
}

#[test]
fn a_stranger_gets_only_challenges_and_its_guesses_are_slowed() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(
        ann,
        Command::Host(Hosting { password: Some("barn owls".to_owned()), ..Hosting::new(POCKET, 3) }),
    );
    let (eve, guess) = (lan.add_scripted(ann), Password::new(Some("guess")).unwrap());
    let (mut proof, mut refusals) = (None, 0);
    for _ in 0..9 {
        for proof in proof.take().into_iter().map(Some).chain([None]) {
            lan.say(eve, ann, &Frame::Join(JoinRequest { proof, ..join_request("Eve", None) }));
        }
        for frame in lan.answers(eve) {
            match frame {
                Frame::Refusal(Refusal::Password) => refusals += 1,
                Frame::Challenge(share) => {
                    proof = guess.answer(lan[ann].key(), lan[eve].key(), share, [1; 32])
                }
                other => panic!("{other:?}"),
            }
        }
    }
    assert_eq!(refusals, limits::WRONG_PASSWORDS);
}

#[test]
fn requests_to_join_are_answered_only_so_often() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let eve = lan.add_scripted(ann);
    for _ in 0..2 {
        for _ in 0..50 {
            lan.say(eve, ann, &Frame::Join(join_request("Eve", None)));
        }
        assert_eq!(lan.answers(eve), vec![Frame::Refusal(Refusal::NoTable); limits::JOIN_REQUESTS]);
        lan.run_for(seconds(10));
    }
}

#[test]
fn chat_and_nudges_reach_the_table_and_nobody_else() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    lan.join(cy, ann);
    lan.lobby(bo, |lobby| seat_names(lobby) == ["Ann", "Bo", "Cy"]);
    let stranger = lan.add_scripted(ann);
    lan.say(stranger, ann, &Frame::Chat(ChatMessage { tag: 0, text: "Let me in".to_owned() }));
    lan.say(stranger, ann, &Frame::Nudge);
    lan.run_for(seconds(1));

    lan.send(bo, Command::Chat(" Good\n\u{1b}evening ".to_owned()));
    for pc in all {
        let line = lan.until(pc, |snapshot| snapshot.group.chat.first().cloned());
        assert_eq!((&*line.name, line.seat, &*line.text), ("Bo", Some(Seat(1)), "Good evening"));
    }
    lan.send(ann, Command::Nudge(Seat(2)));
    assert_eq!(lan.until(cy, |snapshot| snapshot.group.nudge.clone()).name, "Ann");
    assert_eq!([ann, bo].map(|pc| lan[pc].snapshot.group.nudge.clone()), [None, None]);
    assert_eq!(lan.answers(stranger), []);
}

#[test]
fn a_guest_who_leaves_or_goes_silent_as_the_game_starts_sends_the_others_back_to_the_lobby() {
    for (leaves, time) in [(true, 0), (false, 30)] {
        let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
        lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
        lan.join(bo, ann);
        lan.send(bo, Command::Ready(true));
        let cy = lan.add_scripted(ann);
        lan.say(cy, ann, &Frame::Join(join_request("Cy", Some(lan[cy].identity.member([0; 32])))));
        lan.say(cy, ann, &Frame::Ready(Some(0)));
        lan.lobby(ann, |lobby| lobby.can_start && seat_names(lobby) == ["Ann", "Bo", "Cy"]);
        let began = lan.now;
        lan.send(ann, Command::Start);
        lan.table(bo, |table| table.phase == TablePhase::SettingUp);
        if leaves {
            lan.say(cy, ann, &Frame::Leaving);
        }

        assert_eq!([lan.notice(ann), lan.notice(bo)], [Notice::FalseStart, Notice::FalseStart]);
        assert_eq!((lan.now - began).as_secs(), time);
        lan.start(&all);
        lan.play_out(&all);
        assert!(lan[bo].snapshot.unfinished.is_empty());
    }
}

#[test]
fn a_name_can_be_changed_in_the_lobby_but_not_to_anothers() {
    let (mut lan, all @ [ann, bo]) = friends(["Player", "Player"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    assert_eq!(seat_names(&lan.join(bo, ann)), ["Player", "Player 2"]);
    for (who, name, seen) in
        [(bo, "Bo", ["Player", "Bo"]), (ann, "bo", ["bo 2", "Bo"]), (ann, "Ann", ["Ann", "Bo"])]
    {
        lan.send(who, Command::Rename(name.to_owned()));
        for pc in all {
            lan.lobby(pc, |lobby| seat_names(lobby) == seen);
        }
    }
    lan.start(&all);
    assert_eq!(lan.table(ann, |_| true).seats[1].person.name, "Bo");
}
