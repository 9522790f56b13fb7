//! Separate processes that play together on loopback, by address.

use crate::process::{CHEAPEST, Computer, Process, Throttle, computers, finish, start_game};
use serde_json::{Value, json};
use waxseal_engine::{Listing, games};

/// Plays a game with a process in every seat.
fn play(game: &Listing, seats: usize, options: &str) -> Vec<u8> {
    let computers: Vec<_> = (0..seats).map(|_| Computer::new()).collect();
    let mut host = computers[0].bot(&format!("host --game {} --seats {seats} {options}", game.info().id));
    let mut players: Vec<_> = computers[1..].iter().map(|guest| guest.bot(&host.join())).collect();
    players.push(host);
    let record = finish(&mut players);
    let mut taken: Vec<_> =
        players.iter_mut().map(|it| it.event("started")["seat"].as_u64().unwrap()).collect();
    taken.sort();
    assert!(taken.into_iter().eq(0..seats as u64));
    record
}

#[test]
fn every_game_ends_with_one_record_on_content_that_only_the_host_has() {
    let folder = tempfile::tempdir().unwrap();
    for game in games::all() {
        let file = folder.path().join("ours.toml");
        std::fs::write(&file, format!("\u{feff}# Our own\n{}", game.info().content).replace('\n', "\r\n"))
            .unwrap();
        let record = play(game, 3.max(*game.info().seats.start()), &format!("--content {}", file.display()));
        assert!(record.windows(10).any(|text| text == b"# Our own\n"), "{game:?}");
    }
}

#[test]
#[ignore = "long: up to seven processes for each game"]
fn long_every_game_ends_with_one_record_at_its_most_seats() {
    for game in games::all() {
        play(game, *game.info().seats.end(), "");
    }
}

#[test]
fn a_table_is_listed_and_joined_by_a_host_name_with_its_password() {
    let [ann, bo] = computers();
    let copy = bo.folder().join("copy.waxseal");
    let table =
        ["--table", "  Friday\u{1b}  night ", "--password", "owls", "--name", "Ann", "--player", "bot"];
    let mut host =
        Process::start(ann.command(&format!("host --game {CHEAPEST} --seats 3 --bots 1"), &table), None);
    let address = host.address();

    let listed = bo.output("tables --json --wait 3 --address", &[&address]);
    let expected = json!([{
        "title": "Friday night", "game": CHEAPEST, "seats": 3, "free": 1, "address": address,
        "version": env!("CARGO_PKG_VERSION"), "host": "Ann", "started": false, "password": true, "must_update": null,
    }]);
    assert_eq!(serde_json::from_str::<Value>(&listed).unwrap(), expected);

    assert!(bo.refusal(&host.join(), &["--player", "bot"]).contains("has a password"));
    assert!(
        bo.refusal(&host.join(), &["--player", "bot", "--password", "bats"]).contains("password is wrong")
    );
    let typed = format!(" {} ", address.replace("127.0.0.1", "LocalHost"));
    let guest = bo.command(
        "join --player bot --password owls --name ANN --address",
        &[&typed, "--out", copy.to_str().unwrap()],
    );
    let mut players = [host, Process::start(guest, None)];
    assert_eq!(finish(&mut players), std::fs::read(copy).unwrap());
    assert_eq!(players[1].event("started")["players"], json!(["Ann", "ANN 2", "Quill"]));
    assert!(players[1].complaints().contains("“ANN 2”"));
}

#[test]
fn a_program_is_asked_again_after_a_bad_line() {
    let computer = Computer::new();
    let words = format!("host --game {CHEAPEST} --seats 2 --bots 1 --player stdio");
    let mut seat = Process::start(computer.command(&words, &[]), None);
    let question = seat.event("choose");
    let count = question["options"].as_array().unwrap().len();
    assert!(count > 0 && question["view"]["seat"] == 0 && question["labels"][0].is_string());
    let past_the_end = count.to_string();
    for bad in [&b""[..], b"-1", b"one", b"\xff\x1b[2J", past_the_end.as_bytes(), &[b'0'; 100_000]] {
        seat.say(&[bad, b"\n"].concat());
        let error = seat.next(|event| event["event"] != "waiting");
        assert!(error["message"].as_str().unwrap().contains(&format!("from 0 to {}, or auto", count - 1)));
        assert_eq!(seat.next(|event| event["event"] != "waiting"), question);
    }
    seat.say(b" 0 \r\n");
    assert_ne!(seat.next(|event| event["event"] == "choose"), question);

    drop(seat.child.stdin.take());
    assert!(seat.refusal().contains("waxseal resume"));
    finish(&mut [computer.bot("resume")]);
    assert!(computer.refusal("resume --player bot", &[]).contains("no unfinished game"));
}

#[test]
fn a_latecomer_gets_no_seat_but_can_watch_to_the_same_record() {
    let (computers, late, throttle) = (computers::<2>(), Computer::new(), Throttle::new(5));
    let mut players = start_game(&computers, &format!("--game {CHEAPEST}"), "", &throttle);
    throttle.wait_until_used_up();
    assert!(late.refusal(&players[0].join(), &["--player", "bot"]).contains("has started"));
    let mut spectator = late.bot(&format!("{} --watch", players[1].join()));
    assert_eq!(spectator.event("started")["seat"], Value::Null);
    players.push(spectator);
    throttle.open();
    finish(&mut players);
}
