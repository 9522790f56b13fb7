use super::*;
use crate::harness::LONG_NAMES;
use waxseal_engine::{Seat, Skill};
use waxseal_node::{Arrangement, ChatLine, LobbySeat, LobbyView, Location, Score};

pub(super) fn lobby(seat: u8) -> LobbyView {
    let guest = |name, ready| LobbySeat::Person { person: person(name), ready, present: true };
    let bot = LobbySeat::Bot { name: "Cog".into(), skill: Skill::Easy };
    LobbyView {
        title: "Friday".into(),
        game: "cloister".into(),
        seats: vec![guest("Ann", true), guest("Bruno", false), bot, LobbySeat::Empty],
        seat: Some(Seat(seat)),
        options: Default::default(),
        volunteers: vec![("guards".into(), Vec::new())],
        own_content: false,
        strict: false,
        hints: false,
        locked: false,
        is_host: seat == 0,
        host: "Ann".into(),
        ..LobbyView::default()
    }
}

pub(super) fn open_lobby(lobby: LobbyView) -> (TestWindow<App>, FakeNode) {
    open(|snapshot| {
        snapshot.owner.group.is_host = lobby.is_host;
        snapshot.owner.location = Location::Lobby(lobby.into());
        snapshot.network.addresses = vec![([192, 0, 2, 20], 7529).into()];
    })
}

#[test]
fn a_host_arranges_the_table_and_starts_once_all_are_ready() {
    let (mut window, node) = open_lobby(lobby(0));
    assert!(window.shows("Waiting for Bruno") && window.shows("192.0.2.20:7529"));
    window
        .click("Start the game")
        .click("Add a bot in seat 4")
        .click("Cog: Hard")
        .click("Remove Bruno")
        .click("Add a seat");
    window
        .press("Strict secrecy")
        .scroll_down_at("Time for a move")
        .enter("A password, if you want one", "sesame");
    let arranged = [
        "Bot(Seat(3), Easy)",
        "Bot(Seat(2), Hard)",
        "Remove(Seat(1))",
        "Seats(5)",
        "Strict(true)",
        "Password(\"sesame\")",
    ];
    assert_eq!(node.sent_text(), arranged.map(|change| format!("Arrange({change})")).join("; "));
    node.change(&mut window, |snapshot| {
        snapshot.owner.location =
            Location::Lobby(LobbyView { can_start: true, may_start: true, ..lobby(0) }.into())
    });
    window.click("Start the game");
    assert_eq!(node.sent_text(), "Start");
}

#[test]
fn a_guests_first_key_leads_to_ready() {
    let (mut window, node) = open_lobby(lobby(1));
    window.key(egui::Key::Enter).key(egui::Key::Enter);
    assert_eq!(node.sent_text(), "Ready(true)");
}

#[test]
fn a_guest_can_change_their_name() {
    let (mut window, node) = open_lobby(lobby(1));
    window.enter("Your name", "Bo");
    let sent = node.sent_text();
    assert!(sent.starts_with("Rename(") && sent.contains("Bo"), "{sent}");
}

#[test]
fn a_guest_can_agree_and_talk_but_not_arrange() {
    let (mut window, node) = open_lobby(lobby(1));
    assert!(!window.shows("Remove") && !window.shows("Add a"));
    window.click("Strict secrecy").click("I am ready").enter("Say something", "<b>hi</b>");
    assert_eq!(node.sent_text(), "Ready(true); Chat(\"<b>hi</b>\")");
}

#[test]
fn the_lobby_says_what_is_not_promised_and_who_has_a_new_key() {
    let mut lobby = LobbyView { own_content: true, ..lobby(0) };
    let stranger = Person { acquaintance: Acquaintance::NewKey, ..person("Carla") };
    lobby.seats[3] = LobbySeat::Person { person: stranger, ready: true, present: true };
    let (window, _) = open_lobby(lobby);
    for words in ["a Carla before", "own content", "holds the bots' secrets", "together can open a seat"] {
        assert!(window.shows(words), "{words}");
    }
}

#[test]
fn dropped_content_is_checked_before_it_is_sent() {
    let (mut window, node) = open_lobby(lobby(0));
    let folder = tempfile::tempdir().unwrap();
    let (file, good) =
        (folder.path().join("ours.toml"), waxseal_engine::games::find("cloister").unwrap().info().content);
    std::fs::write(&file, format!("colour = 1\n{good}")).unwrap();
    assert!(window.drop_file(&file).shows("ours.toml cannot be played, because of line 1, colour"));
    assert_eq!(node.sent_text(), "");
    std::fs::write(&file, good).unwrap();
    window.drop_file(&file);
    assert!(
        matches!(&node.sent()[..], [Command::Arrange(Arrangement::Content(Some(bytes)))] if bytes == good.as_bytes())
    );
}

#[test]
fn the_most_seats_and_the_longest_names_fit() {
    let occupant = |name| LobbySeat::Person { person: person(name), ready: false, present: true };
    let mut lobby = LobbyView { seats: LONG_NAMES.map(occupant).into(), ..lobby(0) };
    lobby.seats[6] = LobbySeat::Bot { name: LONG_NAMES[6].into(), skill: Skill::Hard };
    let (mut window, node) = open_lobby(lobby);
    node.change(&mut window, |snapshot| {
        snapshot.owner.group.tally =
            LONG_NAMES.map(|name| Score { name: name.into(), wins: 1, games: 12 }).into();
        let line = ChatLine { id: 0, name: LONG_NAMES[1].into(), seat: Some(Seat(1)), text: "Again?".into() };
        snapshot.owner.group.chat = vec![line].into();
    });
    assert_eq!(window.cut_off(), [""; 0]);
}

#[test]
fn a_guest_is_told_when_the_network_hides_tables() {
    let (mut window, node) = open_lobby(lobby(1));
    assert!(!window.shows("joining by address works"));
    node.change(&mut window, |snapshot| snapshot.network.discovery = waxseal_node::Discovery::Blocked);
    assert!(window.shows("joining by address works"));
}

#[test]
fn a_host_undoes_a_removal_removes_a_spectator_and_allows_none() {
    let (bo, cy) = (attendee(1, "Bo"), attendee(2, "Cy"));
    let (mut window, node) = open_lobby(lobby(0));
    node.change(&mut window, |snapshot| {
        (snapshot.owner.group.removed, snapshot.owner.group.spectators) = (vec![bo.clone()], vec![cy.clone()])
    });
    window.click("Let Bo back in").click("Remove Cy").press("Allow spectators");
    let changes =
        [Arrangement::Readmit(bo.who), Arrangement::Dismiss(cy.who), Arrangement::Spectators(false)];
    assert_eq!(node.sent_text(), changes.map(|change| format!("Arrange({change:?})")).join("; "));

    node.change(&mut window, |snapshot| snapshot.owner.location = Location::Lobby(lobby(1).into()));
    assert!(window.click("Allow spectators").shows("Watching: Cy") && !window.shows("Remove Cy"));
    assert_eq!(node.sent_text(), "");
}

#[test]
fn a_forgotten_password_is_asked_for_again_or_removed() {
    let (mut window, node) = open_lobby(LobbyView { locked: true, ..lobby(0) });
    node.change(&mut window, |snapshot| snapshot.owner.group.needs_password = true);
    window
        .scroll_down_at("Time for a move")
        .click("Remove the password")
        .enter("Type the password again", "owls");
    assert_eq!(node.sent_text(), "Arrange(Password(\"\")); Arrange(Password(\"owls\"))");
}

#[test]
fn a_blank_password_goes_to_the_node_to_be_refused_and_is_not_kept() {
    let (mut window, node) = open_lobby(lobby(0));
    window.scroll_down_at("Time for a move");
    for _ in 0..2 {
        window.enter("A password, if you want one", " ");
        assert_eq!(node.sent_text(), "Arrange(Password(\" \"))");
    }
}

#[test]
fn the_door_fits_in_every_language() {
    for language in crate::language::all() {
        let (mut window, node) = open_lobby(LobbyView { locked: true, ..lobby(0) });
        node.change(&mut window, |snapshot| {
            snapshot.settings.language = Some(language.into());
            snapshot.owner.group.needs_password = true;
            snapshot.owner.group.removed = vec![attendee(1, LONG_NAMES[0])];
            snapshot.owner.group.spectators = vec![attendee(2, LONG_NAMES[4])];
        });
        assert_eq!(window.cut_off(), [""; 0], "in {language}");
    }
}
