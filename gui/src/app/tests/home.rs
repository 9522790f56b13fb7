use super::*;
use egui::Key;
use std::time::{Duration, SystemTime};
use waxseal_engine::{Seat, Skill};
use waxseal_node::{
    Action, Compatibility, Discovery, Joining, LinkId, NearbyTable, Notice, PostedNotice, SavedGame,
    TableStage, Target,
};
use waxseal_protocol::{TableId, Verdict};

fn nearby(number: u8, title: &str, stage: TableStage, compatibility: Compatibility) -> NearbyTable {
    NearbyTable {
        id: LinkId([number; 32]),
        title: title.into(),
        host: "Bruno".into(),
        game: "cloister".into(),
        seats: 4,
        free: 2,
        stage,
        locked: false,
        address: ([127, 0, 0, 1], 7529).into(),
        version: "0.0.9".into(),
        compatibility,
    }
}

fn saved(number: u8, winners: Vec<Seat>) -> SavedGame {
    SavedGame {
        id: TableId::from_bytes([number; 32]),
        title: "Friday".into(),
        game: "cloister".into(),
        players: vec!["Ann".into(), "Bruno".into()],
        played: SystemTime::now() - Duration::from_secs(2 * 3600 + 60),
        winners,
        record: None,
        verdict: Some(Verdict::Fair),
    }
}

#[test]
fn a_table_nearby_is_joined_with_one_click_or_says_who_must_update() {
    let (mut window, node) = open(|snapshot| {
        snapshot.nearby = vec![
            nearby(1, "Friday", TableStage::Lobby, Compatibility::Same),
            nearby(2, "Attic", TableStage::Playing, Compatibility::Same),
            nearby(3, "Old", TableStage::Lobby, Compatibility::Older),
        ];
    });
    window.click("Join: Friday").click("Watch: Attic");
    let joins = |command: &Command, host, watch| matches!(command, Command::Join(joining) if joining.target == Target::Nearby(LinkId([host; 32])) && joining.watch == watch);
    assert!(matches!(&node.sent()[..], [first, second] if joins(first, 1, false) && joins(second, 2, true)));
    assert!(window.shows("Bruno must update") && !window.shows("Join: Old") && !window.shows("Join: Attic"));
}

#[test]
fn an_empty_list_says_what_to_check_and_an_address_can_be_typed() {
    let (mut window, node) = open(|snapshot| snapshot.network.discovery = Discovery::On);
    assert!(
        ["Wi-Fi", "guest network", "firewall", "VPN", "by address still works"]
            .iter()
            .all(|words| window.shows(words))
    );
    node.change(&mut window, |snapshot| snapshot.network.discovery = Discovery::Blocked);
    assert!(window.shows("keeps tables from being found"));
    window.enter("Host's address", " attic.local ");
    assert!(node.sent_text().contains("Address(\" attic.local \")"));
}

#[test]
fn a_password_is_asked_for_and_sent_with_the_same_request() {
    let joining = Joining::new(Target::Only).into();
    let (mut window, node) = open(|snapshot| {
        snapshot.owner.notices = vec![PostedNotice { id: 4, notice: Notice::WrongPassword(joining) }]
    });
    assert!(window.shows("password is wrong"));
    window.enter("The table's password", "  ").click("Join");
    assert_eq!(node.sent_text(), "");
    window.enter("The table's password", "sesame");
    let sent = node.sent();
    let [Command::Join(joining), Command::Act(_, Action::Dismiss(4))] = &sent[..] else { panic!("{sent:?}") };
    assert_eq!((&joining.target, joining.password.as_deref()), (&Target::Only, Some("sesame")));
}

#[test]
fn a_game_is_hosted_or_played_with_bots_as_chosen() {
    let (mut window, node) = open(|_| ());
    window.click("Host: Midnight Cloister");
    assert!(
        matches!(&node.sent()[..], [Command::Host(hosting)] if hosting.game.info().id == "cloister" && !hosting.hints)
    );
    window
        .click("Play with bots: Midnight Cloister")
        .click("7")
        .click("Hard")
        .click("Me")
        .click("Start the game");
    let sent = node.sent();
    let [Command::Configure(settings), Command::PlayAlone(hosting, Skill::Hard)] = &sent[..] else {
        panic!("{sent:?}")
    };
    assert_eq!((settings.skill, hosting.seats, hosting.options["guards"].as_str()), (Skill::Hard, 7, "0"));
}

#[test]
fn a_game_is_resumed_and_given_up_only_after_a_question() {
    let (mut window, node) = open(|snapshot| {
        snapshot.unfinished = vec![saved(1, vec![])].into();
        snapshot.past = vec![saved(2, vec![Seat(1)])].into();
    });
    assert!(window.shows("2 hours ago · won by Bruno") && window.shows("Fair"));
    window.click("Give up: Midnight Cloister").key(Key::Escape).click("Resume: Midnight Cloister");
    assert!(matches!(node.sent()[..], [Command::Resume(id)] if id == saved(1, vec![]).id));
    window.click("Give up: Midnight Cloister").click("Give up");
    assert!(matches!(node.sent()[..], [Command::Abandon(id)] if id == saved(1, vec![]).id));
}

#[test]
fn the_name_and_the_settings_go_to_the_node() {
    let (mut window, node) = open(|_| ());
    window.enter("Your name", "Zīle");
    assert_eq!(node.sent_text(), "Rename(\"Zīle\")");
    window.click("Settings").click("Sounds: my turn, and the big moments");
    assert!(matches!(&node.sent()[..], [Command::Configure(settings)] if settings.muted));
}

#[test]
fn the_largest_text_is_larger_and_still_fits() {
    let (mut window, node) = open(|snapshot| snapshot.network.discovery = Discovery::On);
    let height = |window: &TestWindow<App>| window.place_of("Tables nearby").height();
    let usual = height(&window);
    node.change(&mut window, |snapshot| snapshot.settings.text_size = 150);
    assert!(height(&window) > 1.3 * usual);
    assert_eq!(window.cut_off(), [""; 0]);
}

#[test]
fn a_dropped_record_is_replayed_and_a_damaged_one_says_where() {
    let (mut window, _) = open(|_| ());
    let game = waxseal_engine::games::find("judgement").unwrap();
    let record = waxseal_protocol::demo::Demo::new(game, 2, 1).play().unwrap().record;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("friday.waxseal");
    assert!(window.drop_file(&file).shows("friday.waxseal could not be read"));
    std::fs::write(&file, &record[..record.len() / 2]).unwrap();
    assert!(window.drop_file(&file).shows("friday.waxseal: The file is cut short"));
    std::fs::write(&file, record).unwrap();
    assert!(window.click("Dismiss").drop_file(&file).shows("A fair game"));
    assert!(window.key(Key::Escape).click("Go home").shows("Tables nearby"));
}

#[test]
fn a_computer_that_cannot_be_reached_is_shown_with_what_to_do() {
    let (mut window, node) = open(|snapshot| {
        snapshot.network.discovery = Discovery::On;
        snapshot.nearby = vec![nearby(1, "Friday", TableStage::Lobby, Compatibility::Same)];
        snapshot.network.unreachable = vec![([192, 0, 2, 7], 7529).into()];
    });
    assert!(window.shows("192.0.2.7 is heard, but cannot be reached. Allow Waxseal in its firewall"));
    node.change(&mut window, |snapshot| snapshot.network.unreachable.clear());
    assert!(!window.shows("cannot be reached"));
}

#[test]
fn the_notes_of_an_incomplete_game_crown_nobody() {
    let game = SavedGame { verdict: Some(Verdict::Incomplete), ..saved(2, vec![Seat(1)]) };
    let (window, _) = open(|snapshot| snapshot.past = vec![game].into());
    assert!(window.shows("Incomplete") && !window.shows("won by"));
}

#[test]
fn the_editor_opens_from_home_takes_a_dropped_file_and_hosts_a_table_with_it() {
    let (mut window, node) = open(|_| ());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ours.toml");
    let content = waxseal_engine::games::find("judgement").unwrap().info().content;
    std::fs::write(&path, content.replace("\"@judgement-business\"", "\"Flat 4B\"")).unwrap();
    let button = window.usable().into_iter().find(|label| label.contains("Write your own set")).unwrap();
    assert!(window.click(&button).drop_file(&path).shows("Flat 4B") && !window.shows("ours.toml"));
    window.click("Play with it");
    let sent = node.sent();
    let [Command::Host(hosting)] = &sent[..] else { panic!("no table was hosted") };
    assert!(hosting.content.as_ref().unwrap().contains("Flat 4B"));
}
