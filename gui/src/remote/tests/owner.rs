//! The owner's screen, which takes the window's place.

use super::*;
use crate::platform::{Phones, PhonesStatus};
use std::cell::Cell;
use waxseal_node::{
    Compatibility, Joining, LinkId, LobbySeat, NearbyTable, Notice, PostedNotice, Snapshot, TableStage,
    Target,
};

const JOIN_LINK: &str = "http://192.0.2.1/#join";

/// A web server for phones that only says whether it was opened.
#[derive(Default)]
pub struct Server(Cell<bool>);

impl Phones for Server {
    fn open(&self) {
        self.0.set(true);
    }

    fn renew(&self) {}

    fn status(&self) -> PhonesStatus {
        match self.0.get() {
            true => PhonesStatus::Open {
                join: JOIN_LINK.into(),
                tv: "http://192.0.2.1/tv#tv".into(),
                reached: true,
            },
            false => PhonesStatus::Closed,
        }
    }
}

fn home() -> (Rc<LocalNode>, Browser) {
    let node = Rc::new(LocalNode::start(MemoryStorage::default(), "data".as_ref(), Instant::now()).unwrap());
    node.send(Command::Configure(Settings { bot_pause: 0, ..Settings::default() }));
    let mut ann = Browser::open(&node, 0, Screen::Window);
    assert!(
        ann.shows("What shall the others call you?") && ann.enter("Your name", "Ann").shows("Playing as Ann")
    );
    (node, ann)
}

fn close(browser: &mut Browser) -> &mut Browser {
    let key = serde_json::from_value(browser.json["page"]["question"]["close"].clone()).unwrap();
    browser.send(browser.press_of(key))
}

#[test]
fn the_owner_hosts_arranges_the_table_lends_a_seat_and_starts() {
    let (node, mut ann) = home();
    ann.tap("Host: Midnight Cloister")
        .tap("Murder at the Manor")
        .tap("Remove seat 4")
        .tap("Add a bot in seat 3");
    ann.tap("Allow hints").tap("Time for a move: 2 min").enter("The table's title", "Friday");
    ann.enter("A password, if you want one", "owls");
    let snapshot = node.snapshot();
    let lobby = snapshot.owner.lobby().unwrap();
    assert_eq!(
        (&*lobby.game, &*lobby.title, lobby.seats.len(), lobby.seat),
        ("manor", "Friday", 3, Some(Seat(0)))
    );
    assert!(lobby.hints && lobby.locked && lobby.clock == Some(Duration::from_secs(120)));
    assert!(matches!(lobby.seats[2], LobbySeat::Bot { .. }) && snapshot.guests.is_empty());
    assert!(!ann.phones.0.get() && !ann.shows("owls"));

    assert!(ann.tap("Add phones").tap("Copy The link for phones").json["page"]["copied"][0] == JOIN_LINK);
    Browser::named(&node, 1, "Bo").tap("I am ready");
    assert!(close(ann.run()).tap("Start the game").json["page"]["tabs"][0]["board"] == true);
    assert_eq!(node.snapshot().owner.table().unwrap().seat, Some(Seat(0)));
}

#[test]
fn a_game_with_bots_is_left_resumed_finished_and_followed_by_another() {
    let (node, mut ann) = home();
    ann.tap("Play with bots: Murder at the Manor").tap("Players, counting you: 3");
    ann.tap("Explain things as they come up").tap("Start the game").read_on();
    assert!(!ann.shows("Got it") && node.snapshot().owner.table().unwrap().seats.len() == 3);
    assert!(ann.tap("Menu").tap("Leave the table").shows("The game is saved."));
    assert!(
        ann.tap("Leave for now").shows("Tables nearby") && node.snapshot().settings.seen.contains("manor")
    );
    ann.tap("Resume: Murder at the Manor").read_on().tap("Menu").tap("Play for me");
    assert!(ann.read_on().wait(10).shows("A fair game"));
    assert!(!ann.tap("Play again").read_on().shows("A fair game"));
    assert!(ann.tap("Leave the table").tap("Leave for now").shows("Replay: Murder at the Manor"));
    assert!(!ann.tap("Give up: Murder at the Manor").tap("Give up").shows("Resume") && !ann.has_quit);
}

#[test]
fn a_host_who_gives_up_their_seat_can_still_start() {
    let node = lobby(2);
    let mut ann = Browser::open(&node, 0, Screen::Window);
    assert!(ann.tap("Give up my seat, and only watch").shows("Take a seat"));
    for (number, name) in [(1, "Bo"), (2, "Cy")] {
        Browser::named(&node, number, name).tap("I am ready");
    }
    ann.tap("Start the game");
    assert_eq!(node.snapshot().owner.table().unwrap().seat, None);
}

#[test]
fn quitting_asks_first_if_others_depend_on_the_computer() {
    assert!(home().1.tap("Quit").has_quit);
    let (node, _bo) = game();
    let mut ann = Browser::open(&node, 0, Screen::Window);
    assert!(ann.tap("Quit").shows("also holds the seats of Bo") && !close(&mut ann).has_quit);
    assert!(ann.tap("Quit").tap("Leave for now").has_quit && node.snapshot().unfinished.len() == 1);
}

#[test]
fn the_owner_grants_a_phone_its_seat() {
    let (node, _) = game();
    let mut new = Browser::named(&node, 2, "Bo again");
    new.tap("Ask for a seat").tap("I am Bo");
    Browser::open(&node, 0, Screen::Window).tap("Give the seat back");
    assert!(new.run().shows("Your turn"));
}

#[test]
fn the_language_the_sounds_and_the_pace_are_the_stored_ones() {
    let (node, mut ann) = home();
    close(ann.tap("Settings").tap("How fast bots move: Slowly"))
        .tap("Menu")
        .tap("Turn the sounds off")
        .tap("Deutsch");
    let settings = node.snapshot().settings.clone();
    assert_eq!((settings.language.as_deref(), settings.bot_pause), (Some("de"), 1400));
    let mut again = Browser::open(&node, 0, Screen::Window);
    assert_eq!(again.send(Input::Languages { tags: vec!["ru".into()] }).json["page"]["language"], "de");
    assert!(settings.muted && again.json["page"]["muted"] == true);
}

#[test]
fn a_password_is_asked_for_in_dots_and_sent_with_the_same_request() {
    let (node, ann) = home();
    let (mut snapshot, mut screen) = (Snapshot::clone(&node.snapshot()), RemoteScreen::new(Screen::Window));
    let joining = Joining::new(Target::Address("192.0.2.7".into()));
    snapshot
        .owner
        .notices
        .push(PostedNotice { id: 1, notice: Notice::NeedsPassword(joining.clone().into()) });
    let computer = Some(Computer { snapshot: &snapshot, phones: &ann.phones });
    let sight = Sight { person: Some(&snapshot.owner), computer, ..Sight::default() };
    let question = serde_json::json!(screen.run(sight).frame.page.question);
    let field = &question["content"]["children"][1];
    assert_eq!(field["secret"], true);
    let key = serde_json::from_value(field["key"].clone()).unwrap();
    screen.input(Input::Typed { key, text: "owls".into(), entered: true });
    let requests = screen.run(sight).requests;
    let Request::Command(command) = &requests[0] else { panic!("{requests:?}") };
    let Command::Join(sent) = &**command else { panic!("{command:?}") };
    assert_eq!((&sent.target, sent.password.as_deref()), (&joining.target, Some("owls")));
}

#[test]
fn a_table_nearby_is_joined_unless_its_release_differs() {
    let (node, ann) = home();
    let table = |number, title: &str, compatibility| NearbyTable {
        id: LinkId([number; 32]),
        title: title.into(),
        host: "Bo".into(),
        game: "manor".into(),
        seats: 4,
        free: 2,
        stage: TableStage::Lobby,
        locked: false,
        address: ([192, 0, 2, 7], 7529).into(),
        version: "0.1.0".into(),
        compatibility,
    };
    let nearby = vec![table(1, "Old", Compatibility::Older), table(2, "Friday", Compatibility::Same)];
    let snapshot = Snapshot { nearby, ..Snapshot::clone(&node.snapshot()) };
    let computer = Some(Computer { snapshot: &snapshot, phones: &ann.phones });
    let sight = Sight { person: Some(&snapshot.owner), computer, ..Sight::default() };
    let mut page = Browser::open(&node, 0, Screen::Window);
    page.json = serde_json::json!({ "page": page.screen.run(sight).frame.page });
    assert!(page.shows("Bo must update") && !page.shows("Join: Old"));
    page.screen.input(page.press_of(page.key("Join: Friday")));
    let requests = page.screen.run(sight).requests;
    let [Request::Command(command)] = &requests[..] else { panic!("{requests:?}") };
    let Command::Join(sent) = &**command else { panic!("{command:?}") };
    assert_eq!((&sent.target, sent.watch), (&Target::Nearby(LinkId([2; 32])), false));
}

#[test]
fn a_record_is_replayed_and_one_that_cannot_be_read_is_named() {
    let (_node, mut ann) = home();
    ann.screen.open_record("no-such.waxseal".into());
    assert!(ann.run().shows("no-such.waxseal") && !ann.tap("Dismiss").shows("no-such.waxseal"));
    ann.screen.open_record(concat!(env!("CARGO_MANIFEST_DIR"), "/../protocol/records/manor.waxseal").into());
    assert!(ann.run().shows("A fair game") && !ann.shows("Play again"));
    assert!(close(ann.tap("What was checked")).tap("Go home").shows("Tables nearby"));
}

#[test]
fn a_phone_that_presses_the_owners_buttons_does_nothing() {
    let node = lobby(2);
    let (ann, mut bo) = (Browser::open(&node, 0, Screen::Window), Browser::named(&node, 1, "Bo"));
    let before = node.snapshot();
    for label in ["Quit", "Add a seat", "Allow hints", "Add phones", "Final Judgement"] {
        bo.send(bo.press_of(ann.key(label)));
    }
    assert!(node.snapshot().owner.lobby() == before.owner.lobby() && !bo.phones.0.get() && !bo.shows("Quit"));
}
