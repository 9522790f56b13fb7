//! Phones, a shared window and the TV, on a real node.

use super::*;
use egui::Key;
use waxseal_engine::{Seat, games};
use waxseal_node::{Action, Guest, Hosting, Lend, Location, PersonId, PersonView, Screen, Token};

fn hosting(game: &str, seats: usize) -> (TestWindow<App>, Arc<LocalNode>) {
    let (window, node) = open_real();
    node.send(Command::Host(Hosting { hints: true, ..Hosting::new(games::find(game).unwrap(), seats) }));
    (window, node)
}

fn arrive(node: &LocalNode, number: u8, name: &str, screen: Screen) -> PersonId {
    node.send(Command::Lend(Lend::Arrive { token: Token([number; 32]), name: name.into(), screen }));
    node.snapshot().guest_with(&Token([number; 32])).unwrap().view.id
}

/// A game of Ann, Bo and Cy at one window.
fn shared(game: &str) -> (TestWindow<App>, Arc<LocalNode>) {
    let (mut window, node) = hosting(game, 3);
    for name in ["Bo", "Cy"] {
        window.settle().click("Share this computer").enter("Their name", name);
    }
    window.click("Start the game");
    (window, node)
}

/// The person whom the curtain names.
fn next(window: &mut TestWindow<App>) -> String {
    let labels = window.read_on().labels();
    let name = labels.iter().find_map(|label| label.strip_suffix(" is next"));
    name.unwrap_or_else(|| panic!("there is no curtain among {labels:?}")).to_owned()
}

/// Follows hints until the window is given up.
fn take_turn(window: &mut TestWindow<App>) {
    for _ in 0..200 {
        if window.read_on().shows(" is next") {
            return;
        }
        window.key(Key::H).key(Key::Enter);
    }
    panic!("the curtain never fell on {:?}", window.labels());
}

#[test]
fn nothing_listens_until_phones_are_added_and_then_the_code_has_its_price_and_advice() {
    let (mut window, _) = hosting("manor", 4);
    assert_eq!(window.settle().window().phones.status(), PhonesStatus::Closed);
    window.click("Add phones");
    for words in ["The code that a phone scans", "/#1", "/tv#1", "holds its secrets", "No page?"] {
        assert!(window.shows(words), "{words}");
    }
    assert!(window.click("Renew the links").shows("/#2") && !window.shows("/#1"));
}

#[test]
fn the_lender_removes_a_guest_only_after_a_question() {
    let (mut window, node) = hosting("manor", 4);
    let tv = arrive(&node, 9, "Lounge", Screen::Tv);
    let standing = || node.snapshot().person(tv).unwrap().standing;
    assert!(window.settle().click("Add phones").click("Remove Lounge").shows("Remove Lounge for good?"));
    window.click("Cancel");
    assert_eq!(standing(), waxseal_node::Standing::Watching);
    window.click("Remove Lounge").click("Remove");
    assert_eq!(standing(), waxseal_node::Standing::Outside);
}

#[test]
fn the_host_is_called_by_a_knock_and_makes_room_with_one_click() {
    let (mut window, node) = hosting("judgement", 2);
    window.settle();
    arrive(&node, 1, "Bo", Screen::Phone);
    assert!(window.settle().shows("On the computer of Ann"));
    let cy = arrive(&node, 2, "Cy", Screen::Phone);
    assert!(window.asks(&ATTENTION) && window.settle().shows("Knocking: Cy"));
    assert!(!window.click("Make room").shows("Knocking"));
    assert_eq!(node.snapshot().person(cy).unwrap().lobby().unwrap().seat, Some(Seat(2)));
}

#[test]
fn a_lender_with_no_seat_starts_the_game_helps_its_guests_and_is_asked_before_it_leaves() {
    let (mut window, node) = hosting("judgement", 2);
    assert!(window.settle().click("Give up my seat, and only watch").shows("Take a seat"));
    let [bo, cy] = [(1, "Bo"), (2, "Cy")].map(|(number, name)| arrive(&node, number, name, Screen::Phone));
    for guest in [bo, cy] {
        node.send(Command::Act(guest, Action::Ready(true)));
    }
    assert!(window.settle().click("Start the game").shows("Watching"));

    let stranger = arrive(&node, 3, "Bo's new phone", Screen::Phone);
    node.send(Command::Act(
        stranger,
        Action::Claim(node.snapshot().person(bo).unwrap().table().unwrap().seat),
    ));
    assert!(window.settle().shows("Is that really Bo?"));
    window.click("Give the seat back");
    assert_eq!(node.snapshot().guest_with(&Token([3; 32])).unwrap().view.id, bo);

    assert!(
        window.click("Menu").click("Phones and TV").click("Let a bot play for Cy").shows("Cy · A bot plays")
    );
    assert!(window.key(Key::Escape).click("Leave the table").shows("also holds the seats of Bo"));
}

#[test]
fn the_curtain_names_who_is_next_and_shows_what_a_spectator_sees() {
    let (mut window, _) = shared("manor");
    let first = next(&mut window);
    let curtain = window.labels();
    let cell = |window: &TestWindow<App>| window.usable().into_iter().find(|it| it.ends_with("– Envelope"));
    assert_eq!(cell(&window), None);

    let other = if first == "Bo" { "Cy" } else { "Bo" };
    let marked = cell(window.click(&format!("Show the secrets of {other}"))).unwrap();
    assert!(window.click(&marked).explanation(&marked).contains("Your mark: ") && !window.shows("Your turn"));
    window.click("Say something").harness().event(egui::Event::Text("half a line".into()));
    assert_eq!(window.settle().click("Draw the curtain").labels(), curtain);
    assert_eq!(window.focused(), None);

    assert!(window.click(&format!("I am {first}")).shows("Your turn"));
    assert!(!window.explanation(&marked).contains("Your mark: "));
    take_turn(&mut window);
    assert_ne!(next(&mut window), first);
}

#[test]
fn in_one_sealed_step_the_second_person_sees_nothing_of_the_firsts_move() {
    let [untouched, after_a_move] = [false, true].map(|moves| {
        let (mut window, node) = shared("cloister");
        let asked = || {
            let snapshot = node.snapshot();
            let asked = snapshot.at_the_window().filter(|person| person.table().unwrap().prompt.is_some());
            asked.map(|person| person.name.clone()).collect::<Vec<_>>()
        };
        while asked().len() < 2 {
            let name = next(&mut window);
            take_turn(window.click(&format!("I am {name}")));
        }
        let [first, second] = &asked()[..] else { panic!("two novices move at once") };
        if moves {
            take_turn(window.read_on().click(&format!("I am {first}")));
            assert_eq!(&next(&mut window), second);
        }
        window.read_on().click(&format!("Show the secrets of {second}")).read_on();
        assert!(!window.shows("Hint: ") && !window.usable().contains(&"Take back".to_owned()));
        window.usable()
    });
    assert_eq!(untouched, after_a_move);
}

#[test]
fn a_shared_window_goes_on_to_the_next_game_together() {
    let (mut window, node) = shared("judgement");
    for id in node.snapshot().at_the_window().map(|person| person.id) {
        node.send(Command::Act(id, Action::PlayForMe(true)));
    }
    assert!(window.read_on().shows("A fair game") && !window.shows("You win"));
    window.click("Play again");
    assert!(node.snapshot().at_the_window().all(|person| person.lobby().is_some_and(|it| it.seat.is_some())));
}

#[test]
fn a_window_that_is_a_tv_shows_the_code_while_a_seat_is_free() {
    let (mut window, node) = open(|snapshot| {
        snapshot.owner.screen = Screen::Tv;
        let lobby = waxseal_node::LobbyView { seat: None, is_host: false, ..lobby::lobby(0) };
        snapshot.owner.location = Location::Lobby(lobby.into());
    });
    assert!(window.click("Add phones").key(Key::Escape).shows("The code that a phone scans"));
    assert!(window.shows("Waiting for Bruno") && !window.shows("Strict secrecy"));
    node.change(&mut window, |snapshot| {
        if let Location::Lobby(lobby) = &mut snapshot.owner.location {
            lobby.seats.pop();
        }
    });
    assert!(
        !window.shows("The code that a phone scans") && window.click("House rules").shows("Strict secrecy")
    );
}

#[test]
fn the_lenders_dialog_fits_in_every_language() {
    for language in crate::language::all() {
        let (mut window, _) = open(|snapshot| {
            snapshot.settings.language = Some(language.into());
            snapshot.owner.location = Location::Lobby(lobby::lobby(0).into());
            for (number, name) in (1..).zip(crate::harness::LONG_NAMES) {
                let (id, standing) = (PersonId::numbered(number), waxseal_node::Standing::Waiting);
                let view = PersonView {
                    id,
                    name: name.into(),
                    screen: Screen::Phone,
                    standing,
                    ..PersonView::default()
                };
                snapshot.guests.push(Guest::new(view));
            }
        });
        let button = window.harness().ctx.word("add-phones");
        assert_eq!(window.click(&button).cut_off(), [""; 0], "in {language}");
    }
}
