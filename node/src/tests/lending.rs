//! A computer lends seats to phones and to people at its window.

use super::*;
use waxseal_engine::games::{self, judgement::Judgement};

fn known_seats(view: &PersonView) -> Vec<Seat> {
    let table = view.table().unwrap();
    Seat::all(table.seats.len()).filter(|&seat| table.play.knows(seat)).collect()
}

#[test]
fn two_computers_with_phones_a_shared_window_a_bot_and_a_tv_play_two_games() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 5) }));
    lan.send(ann, Action::Leave.into());
    lan.join(bo, ann);
    let (cy, di, ed) = (lan.phone(ann, 1, "Cy"), lan.phone(bo, 2, "bo"), lan.share(bo, "Ed"));
    let tv = lan.browser(bo, 3, "TV", Screen::Tv);
    assert_eq!(lan.notices_of(bo, di), [Notice::NameMended("bo 2".to_owned())]);
    assert_eq!(lan.notices_of(bo, PersonId::OWNER), []);

    let describe = |seat: &LobbySeat| match seat {
        LobbySeat::Person { person, .. } => {
            format!("{} {:?} {:?}", person.name, person.screen, person.lender)
        }
        _ => "bot".to_owned(),
    };
    let lobby = lan.lobby(ann, |lobby| people(lobby) == 4);
    let expected = [
        "Bo Window None",
        r#"Cy Phone Some("Ann")"#,
        r#"bo 2 Phone Some("Bo")"#,
        r#"Ed Window Some("Bo")"#,
        "bot",
    ];
    assert_eq!(lobby.seats.iter().map(describe).collect::<Vec<_>>(), expected);
    assert!(lobby.is_host && lobby.seat.is_none());
    assert!(!lan.view(ann, cy, |_| true).lobby().unwrap().is_host);
    lan.sees(ann, |snapshot| spectators(snapshot).contains(&"TV"));
    lan.send(bo, Action::Ready(true).into());
    lan.act(ann, cy, Action::Ready(true));
    lan.run_for(seconds(1));
    assert!(!lan.lobby(ann, |_| true).can_start, "the window's Ready is not a phone's");

    lan.start_all(&all);
    lan.table_of(bo, ed, |table| table.prompt.is_some());
    for (pc, person, seats) in [
        (bo, PersonId::OWNER, vec![0]),
        (ann, cy, vec![1]),
        (bo, di, vec![2]),
        (bo, ed, vec![3]),
        (bo, tv, vec![]),
        (ann, PersonId::OWNER, vec![]),
    ] {
        assert_eq!(known_seats(&lan.view(pc, person, |_| true)), Vec::from_iter(seats.into_iter().map(Seat)));
    }
    assert_eq!(known_seats(&lan[bo].snapshot.public), []);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
    assert_eq!(lan.table_of(bo, di, |_| true).finish.unwrap().path, std::path::PathBuf::new());

    // One phone goes on. The others, and the TV, stay at the reveal until they choose to.
    lan.act(bo, di, Action::Again(Some(GAMBLE)));
    let next = lan.view(bo, di, |view| view.lobby().is_some());
    assert_eq!((&*next.lobby().unwrap().host, &*next.lobby().unwrap().game), ("Ann", "gamble"));
    for (pc, person) in [(ann, cy), (bo, ed), (bo, tv), (ann, PersonId::OWNER)] {
        assert_eq!(lan.table_of(pc, person, |_| true).next_host.as_deref(), Some("Ann"));
    }
    for (pc, person) in [(ann, cy), (bo, ed), (ann, PersonId::OWNER)] {
        lan.act(pc, person, Action::Again(None));
    }
    assert_eq!(seat_names(lan.view(bo, tv, |_| true).lobby().unwrap())[..4], ["Bo", "Cy", "bo 2", "Ed"]);
    lan.start_all(&all);
    lan.play_out(&all);
    let tally = &lan[ann].snapshot.owner.group.tally;
    assert_eq!(
        tally.iter().filter(|score| score.games == 2 && score.name != "Quill").count(),
        4,
        "{tally:?}"
    );
}

#[test]
fn phones_on_a_lender_with_no_window_start_by_themselves_and_play_again_without_one_who_has_gone() {
    let mut lan = Lan::new(1);
    let pc = lan.add_lender("Shelf", 3);
    lan.send(pc, Command::Host(Hosting::new(POCKET, 3)));
    assert_eq!(lan.lobby(pc, |_| true).seats, vec![LobbySeat::Kept { lender: "Shelf".to_owned() }; 3]);
    let [ann, bo, cy] = [(1, "Ann"), (2, "Bo"), (3, "Cy")].map(|(number, name)| lan.phone(pc, number, name));
    for phone in [ann, bo] {
        lan.act(pc, phone, Action::Ready(true));
        lan.act(pc, phone, Action::Start);
    }
    assert!(lan[pc].snapshot.lobby().is_some());
    lan.act(pc, cy, Action::Ready(true));
    let first = lan.play_out(&[pc]).audit.table;

    lan.lend(pc, Lend::Away(cy, lan.now));
    lan.act(pc, ann, Action::Again(None));
    lan.act(pc, ann, Action::Ready(true));
    assert!(!lan.view(pc, ann, |_| true).lobby().unwrap().may_start, "Bo is still at the reveal");
    lan.act(pc, bo, Action::Again(None));
    lan.act(pc, bo, Action::Ready(true));
    assert!(lan.view(pc, ann, |_| true).lobby().unwrap().may_start);
    lan.act(pc, ann, Action::Start);
    assert_eq!(lan.table_of(pc, ann, |table| table.id != first).seats.len(), 2);
    assert_eq!(lan.play_out(&[pc]).audit.verdict, Verdict::Fair);
}

#[test]
fn kept_seats_are_for_phones_alone_and_a_lender_with_no_window_lends_no_more() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    let shelf = lan.add_lender("Shelf", 1);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    lan.join(shelf, ann);
    lan.send(bo, Command::Join(lan.joining(ann)));
    assert_eq!(lan.notice(bo), Notice::TableFull);
    lan.arrange(ann, Arrangement::Seats(3));
    let [cy, di] = [(1, "Cy"), (2, "Di")].map(|(number, name)| lan.phone(shelf, number, name));
    assert_eq!(lan.notices_of(shelf, di), [Notice::TableFull]);
    lan.lobby(ann, |lobby| seat_names(lobby) == ["Ann", "Cy", ""]);
    lan.act(shelf, cy, Action::Leave);
    lan.lobby(ann, |lobby| seat_names(lobby) == ["Ann", "Di", ""]);
    assert!(lan.view(shelf, di, |view| view.standing == Standing::Seated).notices.is_empty());
    assert_eq!(lan.view(shelf, cy, |_| true).location, Location::Home);
}

#[test]
fn a_host_with_no_seat_at_all_keeps_the_door_and_hosts_the_next_game() {
    let (mut lan, players @ [ann, bo]) = friends(["Ann", "Bo"]);
    let (tv, sam) = (lan.plug_in("Lounge"), lan.add("Sam"));
    lan[tv].config.role = Role::Tv;
    lan.boot(tv);
    let password = Some("owls".to_owned());
    lan.send(tv, Command::Host(Hosting { password: password.clone(), ..Hosting::new(POCKET, 2) }));
    for pc in players {
        lan.send(pc, Command::Join(Joining { password: password.clone(), ..lan.joining(tv) }));
        lan.lobby(pc, |_| true);
    }
    lan.start_all(&[tv, ann, bo]);
    lan.send(sam, Command::Join(Joining { watch: true, password, ..lan.joining(tv) }));
    lan.table(sam, |table| table.phase == TablePhase::Playing);
    lan.arrange(tv, Arrangement::Spectators(false));
    assert_eq!(lan.notice(sam), Notice::NoSpectators);
    assert_eq!(lan.play_out(&[tv, ann, bo]).audit.terms.machines.len(), 2);
    for pc in players {
        lan.send(pc, Action::Again(None).into());
        assert_eq!(lan.lobby(pc, |_| true).host, "Lounge");
    }
    lan.start_all(&[tv, ann, bo]);
    assert_eq!(lan.play_out(&[tv, ann, bo]).audit.verdict, Verdict::Fair);
}

#[test]
fn the_host_removes_or_forbids_any_lent_seat_or_tv_and_a_lender_removes_its_own() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 5)));
    lan.join(bo, ann);
    let (cy, di, tv) = (lan.phone(bo, 1, "Cy"), lan.phone(bo, 2, "Di"), lan.browser(bo, 3, "TV", Screen::Tv));
    let is_refused = |lan: &mut Lan, person, notice: Notice| {
        let view = lan.view(bo, person, |view| view.notices.iter().any(|posted| posted.notice == notice));
        lan.act(bo, person, Action::Sit);
        lan.act(bo, person, Action::Chat("Let me in".to_owned()));
        lan.run_for(seconds(1));
        assert_eq!((view.standing, &view.location), (Standing::Outside, &Location::Home));
        assert_eq!(lan.view(bo, person, |_| true), view);
        assert!(lan[ann].snapshot.owner.group.chat.is_empty());
    };
    lan.arrange(ann, Arrangement::Lending(false));
    is_refused(&mut lan, cy, Notice::NoLending);
    is_refused(&mut lan, tv, Notice::NoLending);
    assert_eq!((people(&lan.lobby(ann, |_| true)), spectators(&lan[ann].snapshot).len()), (2, 0));
    lan.arrange(ann, Arrangement::Lending(true));
    assert!(lan.view(bo, cy, |view| view.standing == Standing::Seated).notices.is_empty());
    lan.arrange(ann, Arrangement::Spectators(false));
    is_refused(&mut lan, tv, Notice::NoSpectators);
    lan.arrange(ann, Arrangement::Spectators(true));
    let who = lan.until(ann, |snapshot| snapshot.owner.group.spectators.first().map(|tv| tv.who));
    lan.arrange(ann, Arrangement::Dismiss(who));
    is_refused(&mut lan, tv, Notice::Removed);
    lan.arrange(ann, Arrangement::Remove(Seat(2)));
    is_refused(&mut lan, cy, Notice::Removed);
    lan.lend(bo, Lend::Remove(di));
    is_refused(&mut lan, di, Notice::RemovedByLender);
    assert_eq!(seat_names(&lan.lobby(ann, |_| true)), ["Ann", "Bo", "", "", ""]);

    // In a game, a bot stands in for somebody who is removed.
    lan.arrange(ann, Arrangement::Readmit(Who { person: cy, ..who }));
    lan.start_all(&all);
    lan.arrange(ann, Arrangement::Dismiss(Who { person: cy, ..who }));
    is_refused(&mut lan, cy, Notice::Removed);
    assert!(lan.table(ann, |_| true).seats[2].stand_in);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn a_host_does_not_rely_on_a_lender_to_keep_its_guests_out() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 5)));
    let (eve, name) = (lan.add_scripted(ann), names::name("Eve").unwrap());
    let mut company = wire::Company { kept: u8::MAX, ..wire::Company::alone(&name) };
    let owner = company.people[0].clone();
    company.people.extend((1..200).map(|id| crate::lobby::Companion { id: PersonId(id), ..owner.clone() }));
    lan.say(eve, ann, &Frame::Company(company));
    lan.say(eve, ann, &Frame::Join(join_request("Eve", Some(lan[eve].identity().member([0; 32])))));
    assert_eq!(lan.lobby(ann, |lobby| lobby.free() == 0).knocking.len(), 1 + limits::GUESTS - 4);
    lan.arrange(ann, Arrangement::Lending(false));
    assert_eq!(seat_names(&lan.lobby(ann, |_| true)), ["Ann", "Eve", "", "", ""]);
}

#[test]
fn a_computer_takes_only_so_many_guests_and_those_outside_make_room() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    let guests: Vec<_> = (0..limits::GUESTS as u8).map(|number| lan.phone(ann, number, "Bo")).collect();
    let late = || Lend::Arrive { token: token(99), name: " ".to_owned(), screen: Screen::Phone };
    lan.lend(ann, late());
    lan.lend(ann, Lend::Share("Cy".to_owned()));
    assert_eq!(lan.notice(ann), Notice::TooManyGuests);
    assert!(lan[ann].snapshot.lending.is_full && lan[ann].snapshot.guest_with(&token(99)).is_none());
    lan.act(ann, guests[5], Action::Leave);
    lan.lend(ann, late());
    let late = lan[ann].snapshot.guest_with(&token(99)).unwrap().view.id;
    assert_eq!(lan.notices_of(ann, late), [Notice::EmptyName]);
    assert!(lan[ann].snapshot.person(guests[5]).is_none());
}

#[test]
fn chat_nudges_and_notes_belong_to_a_person_and_leave_the_other_views_untouched() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 4)));
    lan.join(bo, ann);
    let (cy, di) = (lan.phone(bo, 1, "Cy"), lan.phone(bo, 2, "Di"));
    lan.start_all(&all);
    let (fake, tv) = (lan.phone(bo, 3, "Ann"), lan.browser(bo, 4, "TV", Screen::Tv));
    for person in [cy, tv, fake] {
        lan.act(bo, person, Action::Chat("Hello".to_owned()));
    }
    lan.run_for(seconds(2));
    let chat = lan[ann].snapshot.owner.group.chat.iter().map(|line| (&*line.name, line.seat));
    assert_eq!(chat.collect::<Vec<_>>(), [("Cy", Some(Seat(2))), ("Ann 2", None)]);

    let before = lan[bo].snapshot.clone();
    lan.send(ann, Action::Nudge(Seat(3)).into());
    assert_eq!(lan.view(bo, di, |view| view.group.nudge.is_some()).group.nudge.unwrap().name, "Ann");
    lan.act(bo, di, Action::Notes("a hunch".to_owned()));
    lan.act(bo, di, Action::Notes("x".repeat(limits::NOTES + 1)));
    let step = lan.table_of(bo, di, |table| table.prompt.is_some()).prompt.unwrap();
    lan.act(bo, di, Action::Decide { step, picks: vec![999] });
    assert!(matches!(lan.notices_of(bo, di)[..], [Notice::NotesTooLong, Notice::Refused(_)]));
    assert_eq!(&*lan.table_of(bo, di, |_| true).notes, "a hunch");
    let after = lan[bo].snapshot.clone();
    assert!(after.public == before.public && after.person(di) != before.person(di));
    for person in [PersonId::OWNER, cy, tv, fake] {
        assert!(after.person(person) == before.person(person));
    }
}

#[test]
fn a_guest_who_is_there_but_idle_goes_to_a_bot_after_two_minutes_and_an_owner_never() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    lan.phone(bo, 1, "Cy");
    lan.start_all(&all);
    for (wait, is_overdue) in [(100, false), (20, true)] {
        lan.run_for(seconds(wait));
        let table = lan.table(ann, |_| true);
        assert!(!table.seats[1].can_stand_in && table.seats[2].can_stand_in);
        lan.send_all(ann, [1, 2].map(|seat| Action::StandIn(Seat(seat)).into()));
        lan.run_for(seconds(1));
        let table = lan.table(ann, |_| true);
        assert_eq!((table.seats[1].stand_in, table.seats[2].stand_in), (false, is_overdue));
    }
}

#[test]
fn any_player_gives_the_seat_of_a_guest_who_is_away_to_a_bot_and_the_guest_takes_it_back() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    let cy = lan.phone(bo, 1, "Cy");
    lan.start_all(&all);
    lan.send(ann, Action::StandIn(Seat(2)).into());
    lan.run_for(seconds(1));
    assert!(!lan.table(ann, |_| true).seats[2].stand_in, "Cy is not away");

    lan.lend(bo, Lend::Away(cy, lan.now));
    assert!(lan.table(ann, |table| table.seats[2].away.is_some()).seats[2].can_stand_in);
    lan.send(ann, Action::StandIn(Seat(2)).into());
    lan.run_for(seconds(10));
    assert!(!lan.table(ann, |_| true).seats[2].stand_in, "Cy had not kept the table waiting");
    lan.send(ann, Action::StandIn(Seat(2)).into());
    lan.play_until(&all, |table| table.play.round() >= 2);
    lan.lend(bo, Lend::Back(cy));
    lan.act(bo, cy, Action::PlayForMe(false));
    let table = lan.table(ann, |table| !table.seats[2].stand_in && table.seats[2].away.is_none());
    let words = waxseal_engine::Words::new("en", &[WORDS]);
    let log: Vec<_> = table.events.iter().map(|event| words.say(&event.text)).collect();
    assert_eq!(log, ["A bot plays for Cy.", "Cy is playing again."]);
    assert_eq!(lan.play_out(&all).audit.tenures.len(), 3, "no seat changed computers");
}

#[test]
fn in_final_judgement_on_one_lender_no_screen_gets_its_own_figure() {
    let mut lan = Lan::new(1);
    let pc = lan.plug_in("Ann");
    lan[pc].config.games = games::all();
    lan.boot(pc);
    lan.send(pc, Command::Host(Hosting::new(games::find("judgement").unwrap(), 3)));
    let people = [PersonId::OWNER, lan.phone(pc, 1, "Bo"), lan.share(pc, "Cy")];
    lan.start_all(&[pc]);
    lan.play_until(&[pc], |table| table.play.round() >= 2);
    for (seat, person) in Seat::all(3).zip(people) {
        let view = lan.view(pc, person, |_| true);
        assert_eq!(known_seats(&view), [seat]);
        let play = view.table().unwrap().play.typed::<Judgement>().unwrap();
        let figure = |of| play.game().figure_of(of, play.view(seat).unwrap().faces);
        assert!(figure(seat).is_none() && Seat::all(3).any(|other| figure(other).is_some()));
    }
}

#[test]
fn a_tv_joins_a_game_that_has_started_and_its_phones_get_seats_in_the_next() {
    let (mut lan, players @ [ann, bo]) = friends(["Ann", "Bo"]);
    let tv = lan.plug_in("Lounge");
    lan[tv].config.role = Role::Tv;
    lan.boot(tv);
    lan.sit_down(&players);
    lan.send(tv, Command::Join(lan.joining(ann)));
    lan.table(tv, |_| true);
    let cy = lan.phone(tv, 1, "Cy");
    lan.sees(bo, |snapshot| spectators(snapshot) == ["Lounge", "Cy"]);
    lan.play_out(&[ann, bo, tv]);
    lan.act(tv, cy, Action::Again(None));
    assert_eq!(
        seat_names(lan.view(tv, cy, |view| view.standing == Standing::Seated).lobby().unwrap()),
        ["Ann", "Bo", "Cy"]
    );
    assert!(lan[tv].snapshot.lobby().is_some());
}
