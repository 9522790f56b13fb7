use super::*;
use crate::wire::Refusal;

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
    assert_eq!(lan[cy].snapshot.owner.location, Location::Home);
    lan.lobby(ann, |lobby| seat_names(lobby) == ["Ann", "", "Quill"]);
    lan.join(cy, ann);
    lan.quit(ann);
    assert_eq!(lan.notice(cy), Notice::HostGone);
    lan.sees(cy, |snapshot| snapshot.nearby.is_empty() && snapshot.owner.location == Location::Home);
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
    lan.send_all(bo, [Action::Volunteer("first".to_owned(), true).into(), Action::Ready(true).into()]);
    lan.lobby(ann, |lobby| lobby.can_start && lobby.volunteers == [("first".to_owned(), vec![Seat(1)])]);

    let content = Arrangement::Content(Some(format!("# Ours\n{}", POCKET.info().content).into()));
    lan.send_all(
        ann,
        [Command::Arrange(content), Command::Arrange(Arrangement::Hints(true)), Action::Start.into()],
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
    lan.say(
        stranger,
        ann,
        &Frame::Chat(lan[stranger].signer().chat(None, PersonId::OWNER, 0, "Let me in".to_owned())),
    );
    lan.say(stranger, ann, &Frame::Nudge(PersonId::OWNER, Seat(0)));
    lan.run_for(seconds(1));

    lan.send(bo, Action::Chat(" Good\n\u{1b}evening ".to_owned()).into());
    for pc in all {
        let line = lan.until(pc, |snapshot| snapshot.owner.group.chat.first().cloned());
        assert_eq!((&*line.name, line.seat, &*line.text), ("Bo", Some(Seat(1)), "Good evening"));
    }
    lan.send(ann, Action::Nudge(Seat(2)).into());
    assert_eq!(lan.until(cy, |snapshot| snapshot.owner.group.nudge.clone()).name, "Ann");
    assert_eq!([ann, bo].map(|pc| lan[pc].snapshot.owner.group.nudge.clone()), [None, None]);
    assert_eq!(lan.answers(stranger), []);
}

/// The edition of the rules in the last lobby that a scripted guest has been sent.
fn edition_sent_to(lan: &mut Lan, guest: Pc) -> Option<u32> {
    let edition = |frame| if let Frame::Lobby(lobby) = frame { Some(lobby.rules.edition) } else { None };
    lan.answers(guest).into_iter().rev().find_map(edition)
}

#[test]
fn a_ready_for_the_hosts_last_lobby_does_not_count_in_its_next() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let bo = lan.add_scripted(ann);
    let [last, next] = [(); 2].map(|()| {
        lan.send_all(ann, [Action::Leave.into(), Command::Host(Hosting::new(POCKET, 2))]);
        lan.say(bo, ann, &Frame::Join(join_request("Bo", Some(lan[bo].identity().member([0; 32])))));
        edition_sent_to(&mut lan, bo)
    });
    for (edition, counts) in [(last, false), (next, true)] {
        lan.say(bo, ann, &Frame::Wish(PersonId::OWNER, wire::Wish::Ready(edition)));
        lan.run_for(seconds(1));
        assert_eq!(lan.lobby(ann, |_| true).can_start, counts);
    }
}

#[test]
fn a_guest_who_leaves_or_goes_silent_as_the_game_starts_sends_the_others_back_to_the_lobby() {
    for (leaves, time) in [(true, 0), (false, 30)] {
        let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
        lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
        lan.join(bo, ann);
        lan.send(bo, Action::Ready(true).into());
        let cy = lan.add_scripted(ann);
        lan.say(cy, ann, &Frame::Join(join_request("Cy", Some(lan[cy].identity().member([0; 32])))));
        let edition = edition_sent_to(&mut lan, cy);
        lan.say(cy, ann, &Frame::Wish(PersonId::OWNER, wire::Wish::Ready(edition)));
        lan.lobby(ann, |lobby| lobby.can_start && seat_names(lobby) == ["Ann", "Bo", "Cy"]);
        let began = lan.now;
        lan.send(ann, Action::Start.into());
        lan.table(bo, |table| table.phase == TablePhase::SettingUp);
        if leaves {
            lan.say(cy, ann, &Frame::Leaving);
        }

        assert_eq!([lan.notice(ann), lan.notice(bo)], [Notice::FalseStart, Notice::FalseStart]);
        assert_eq!((lan.now - began).as_secs(), time);
        for pc in all {
            lan.lobby(pc, |lobby| lobby.free() == 1);
        }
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
        lan.send(who, Action::Rename(name.to_owned()).into());
        for pc in all {
            lan.lobby(pc, |lobby| seat_names(lobby) == seen);
        }
    }
    lan.start(&all);
    assert_eq!(lan.table(ann, |_| true).seats[1].person.name, "Bo");
}

#[test]
fn a_change_in_whether_there_are_shares_takes_ready_back() {
    let (mut lan, [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    let is_ready = |lan: &mut Lan| {
        lan.run_for(seconds(1));
        matches!(lan.lobby(ann, |_| true).seats[1], LobbySeat::Person { ready: true, .. })
    };
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    lan.send(bo, Action::Ready(true).into());
    lan.join(cy, ann);
    assert!(is_ready(&mut lan), "a guest who comes to an empty seat changes nothing");

    // With a bot in the third computer's place the table is strict, and its host cannot be audited.
    lan.send_all(
        ann,
        [Arrangement::Remove(Seat(2)), Arrangement::Bot(Seat(2), Skill::Easy)].map(Command::Arrange),
    );
    assert!(!is_ready(&mut lan));
    lan.send(bo, Action::Ready(true).into());
    assert!(is_ready(&mut lan));
    lan.send(ann, Command::Arrange(Arrangement::Seats(4)));
    assert!(!is_ready(&mut lan), "with a third computer, the other two could open this guest's seat");
}

#[test]
fn a_guest_does_not_rely_on_its_host_to_take_ready_back() {
    let (mut lan, [bo]) = friends(["Bo"]);
    let (ann, member) = lan.look_alike(bo, None);
    let (name, title) = (names::name("Ann").unwrap(), names::title("T").unwrap());
    let mut lobby = crate::lobby::LobbyState::new(
        &Hosting::new(POCKET, 3),
        title,
        name.clone(),
        lan[ann].identity().member([0; 32]),
    )
    .unwrap();
    assert!(lobby.seat_alone(&names::name("Bo").unwrap(), member));
    let without_third = lobby.clone();
    assert!(lobby.seat_alone(&name, waxseal_protocol::Identity::from_seed([3; 32]).member([0; 32])));
    lan.say(ann, bo, &Frame::Door(Default::default()));
    lan.say(ann, bo, &Frame::Lobby(lobby));
    lan.lobby(bo, |_| true);
    lan.send(bo, Action::Ready(true).into());
    let (terms, annex) = (without_third.terms(POCKET.info()), without_third.annex());
    lan.say(ann, bo, &Frame::Lobby(without_third));
    lan.say(ann, bo, &Frame::Start(terms, annex.into()));
    assert_eq!(lan.notice(bo), Notice::NotAsShown);
}

#[test]
fn names_that_look_alike_are_numbered() {
    let (mut lan, [ann, bo]) = friends(["Anna", "\u{410}nna"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    assert_eq!(seat_names(&lan.join(bo, ann)), ["Anna", "\u{410}nna 2"]);
}

#[test]
fn chat_passes_between_two_guests_who_cannot_reach_each_other_and_cannot_be_forged() {
    let (mut lan, [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.set_cut(bo, cy, true);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 4)));
    lan.join(cy, ann);
    lan.join(bo, ann);
    let eve = lan.add_scripted(ann);
    lan.say(eve, ann, &Frame::Join(join_request("Eve", None)));
    let mut forged = lan[bo].signer().chat(None, PersonId::OWNER, 1, "I am not the Madman".to_owned());
    forged.text = "I am the Madman".to_owned();
    lan.say(eve, ann, &Frame::Chat(forged.clone()));
    lan.say(eve, ann, &Frame::Relay(lan[cy].key(), forged));
    lan.send(bo, Action::Chat("Hello, Cy".to_owned()).into());
    lan.run_for(seconds(1));
    lan.set_cut(bo, cy, false);
    for pc in [cy, ann, cy] {
        let chat: Vec<_> = lan[pc]
            .snapshot
            .owner
            .group
            .chat
            .iter()
            .map(|line| format!("{}: {}", line.name, line.text))
            .collect();
        assert_eq!(chat, ["Bo: Hello, Cy"]);
        lan.run_for(seconds(2));
    }
}

#[test]
fn a_node_searches_only_while_it_looks_for_a_table_or_a_lost_player() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    assert_eq!(lan[ann].search(), Search::Active);
    lan.sit_down(&all);
    assert_eq!(all.map(|pc| lan[pc].search()), [Search::Idle; 2]);
    lan.kill(bo);
    lan.run_for(seconds(1));
    assert_eq!(lan[ann].search(), Search::Active);
    lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Easy));
    assert_eq!(lan[ann].search(), Search::Off);
}

#[test]
fn a_computer_that_is_heard_but_not_reached_is_named_when_no_table_is_found() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let address = ([192, 0, 2, 77], DEFAULT_PORT).into();
    lan.deliver(ann, NetworkEvent::Unreachable(vec![address]));
    lan.send(ann, Command::Join(Joining::new(Target::Only)));
    assert_eq!(lan[ann].snapshot.network.unreachable, [address]);
    assert_eq!(lan.notice(ann), Notice::Unreachable(address));
}

#[test]
fn a_line_of_chat_cannot_be_replayed_in_another_game() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&all);
    let id = lan.table(ann, |_| true).id;
    lan.turn_dishonest(cy, ann);
    for (tag, game) in [(1, None), (2, Some(waxseal_protocol::TableId::from_bytes([7; 32]))), (3, Some(id))] {
        lan.say(cy, ann, &Frame::Chat(lan[bo].signer().chat(game, PersonId::OWNER, tag, tag.to_string())));
    }
    assert_eq!(lan.until(ann, |snapshot| snapshot.owner.group.chat.first().cloned()).text, "3");
}

#[test]
fn a_guest_cannot_flood_the_others_through_the_host() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    let [eve, bo] = ["Eve", "Bo"].map(|name| {
        let pc = lan.add_scripted(ann);
        lan.say(pc, ann, &Frame::Join(join_request(name, Some(lan[pc].identity().member([0; 32])))));
        pc
    });
    let edition = edition_sent_to(&mut lan, bo);
    let line = lan[eve].signer().chat(None, PersonId::OWNER, 1, "Hello".to_owned());
    let long = lan[eve].signer().chat(None, PersonId::OWNER, 1, "x".repeat(limits::CHAT_LENGTH + 1));
    for round in 0..500 {
        lan.say(
            eve,
            ann,
            &Frame::Wish(PersonId::OWNER, wire::Wish::Ready(edition.filter(|_| round % 2 == 0))),
        );
        lan.say(
            eve,
            ann,
            &Frame::Relay(lan[bo].key(), if round % 2 == 0 { line.clone() } else { long.clone() }),
        );
        lan.run_for(Duration::from_millis(2));
    }
    let frames = lan.answers(bo);
    let lobbies = frames.iter().filter(|frame| matches!(frame, Frame::Lobby(_))).count();
    let lines: Vec<_> = frames.into_iter().filter(|frame| matches!(frame, Frame::Chat(_))).collect();
    assert!((1..=51).contains(&lobbies), "{lobbies} lobbies in a second");
    assert_eq!(lines, vec![Frame::Chat(line); limits::CHAT_RELAYS]);
}
