//! Who is let in: passwords and spectators.

use crate::process::{CHEAPEST, Computer, Process, finish, paused_game};
use crate::shell::assert_says;

#[test]
fn a_table_without_spectators_has_none_through_any_player() {
    let (_computers, mut players, throttle) = paused_game("--no-spectators", "");
    for player in &mut players {
        let refusal = Computer::new().bot(&format!("{} --watch", player.join())).refusal();
        assert_says(&refusal, &["allows no spectators"]);
    }
    throttle.open();
    finish(&mut players);
}

#[test]
fn a_blank_password_is_refused() {
    let computer = Computer::new();
    let host = format!("host --game {CHEAPEST} --seats 2 --bots 1");
    for words in [&host, "join --address 1.2.3", "resume"] {
        for blank in ["  ", "\u{200b}"] {
            let refusal = computer.refusal(words, &["--player", "bot", "--password", blank]);
            assert_says(&refusal, &["--password", "it is blank"]);
        }
    }
    let mut unset = computer.command(&host, &["--player", "bot"]);
    unset.env("WAXSEAL_PASSWORD", "");
    finish(&mut [Process::start(unset, None)]);
}

#[test]
fn a_password_is_never_stored_and_must_be_typed_again_for_spectators() {
    let (computers, mut players, throttle) = paused_game("", "--password tawny-owls");
    for (computer, player) in computers.iter().zip(&mut players) {
        player.kill();
        for (path, bytes) in computer.files() {
            assert!(!String::from_utf8_lossy(&bytes).contains("tawny-owls"), "{}", path.display());
        }
    }
    let visitor = Computer::new();
    let watch =
        |player: &mut Process| visitor.bot(&format!("{} --watch --password tawny-owls", player.join()));
    let mut host = computers[0].throttled("resume", &throttle);
    assert_says(&watch(&mut host).refusal(), &["has not known the table's password since it resumed"]);
    drop(host);

    let mut host = computers[0].throttled("resume --password tawny-owls", &throttle);
    let mut spectator = watch(&mut host);
    spectator.event("started");
    let guest = computers[1].bot(&format!("resume --address {}", host.address()));
    throttle.open();
    finish(&mut [host, guest, spectator]);
}
