//! Several copies of the program on one data folder, and one key on several computers.

use crate::process::{CHEAPEST, Computer, Process, Throttle, computers, crashed_game, finish, paused_game};
use crate::shell::assert_says;

fn sit_in_a_lobby(computer: &Computer) -> Process {
    let mut copy = computer.bot(&format!("host --game {CHEAPEST} --seats 3"));
    copy.event("lobby");
    copy
}

#[test]
fn watching_from_a_folder_with_that_games_journal_plays_nothing() {
    let (computers, mut players, throttle) = paused_game("", "");
    players[1].kill();
    let journal = || std::fs::read(computers[1].journal().unwrap()).unwrap();
    let before = journal();
    throttle.open();
    let refusal = computers[1].bot(&format!("{} --watch", players[0].join())).refusal();
    assert_says(&refusal, &["You have a seat at that table", "resume"]);
    assert!(journal() == before);

    players[1] = computers[1].bot("resume");
    finish(&mut players);
}

#[test]
fn the_latest_game_is_resumed_while_another_copy_sits_in_a_lobby() {
    let computer = Computer::new();
    let first = sit_in_a_lobby(&computer);
    let older = crashed_game(&computer, "In the second copy");
    drop(first);
    let latest = crashed_game(&computer, "In the first copy");

    let _first = sit_in_a_lobby(&computer);
    for table in [latest, older] {
        let mut player = [computer.bot("resume")];
        finish(&mut player);
        assert_eq!(player[0].event("started")["table"], table);
    }
}

#[test]
fn a_second_copys_guest_joins_again_once_the_first_copy_has_closed() {
    let ([ann, bo], throttle) = (computers(), Throttle::new(5));
    let first = sit_in_a_lobby(&bo);
    let mut host = ann.throttled(&format!("host --game {CHEAPEST} --seats 2"), &throttle);
    let mut guest = bo.throttled(&host.join(), &throttle);
    guest.event("started");
    throttle.wait_until_used_up();
    assert!(bo.journal().is_none() && bo.folder().join("copy-2/games").exists());
    drop((first, guest));

    let mut guest = bo.bot(&host.join());
    assert_eq!(guest.event("started")["seat"], 1);
    throttle.open();
    finish(&mut [host, guest]);
}

#[test]
fn a_computer_with_a_copy_of_a_players_key_is_told_so() {
    let [ann, bo] = computers();
    let mut host = sit_in_a_lobby(&ann);
    let mut guest = bo.bot(&host.join());
    guest.event("lobby");
    for original in [&ann, &bo] {
        let twin = original.backup();
        let mut player = twin.bot(&format!("{} --wait 20", host.join()));
        let (code, complaints) = (player.exit_code(), player.complaints());
        assert_eq!(code, Some(2), "{complaints}");
        assert_says(complaints.lines().last().unwrap(), &["a copy of this one's key"]);
        assert!(!complaints.contains("firewall"), "{complaints}");
    }
    let cy = Computer::new();
    let third = cy.bot(&host.join());
    finish(&mut [host, guest, third]);
}
