//! `games` and `demo`.

use crate::shell::{Shell, assert_says};
use serde_json::json;
use waxseal_engine::games;
use waxseal_protocol::demo::Demo;

#[test]
fn games_lists_every_game_with_its_seats_and_cheats() {
    let shell = Shell::new();
    let (list, text) = (shell.json(0, "games"), shell.run(0, "games"));
    let seats = |game: &serde_json::Value| json!([game["id"], game["min_seats"], game["max_seats"]]);
    assert_eq!(
        list.as_array().unwrap().iter().map(seats).collect::<serde_json::Value>(),
        json!([["cloister", 2, 7], ["manor", 3, 6], ["portal", 4, 7], ["judgement", 2, 4]])
    );
    assert_eq!(list[0]["title"], "Midnight Cloister");
    assert_eq!(list[0]["cheats"], json!(games::all()[0].cheats()));
    assert_says(
        &text,
        &["cloister: Midnight Cloister", "2 to 7 players", "guards=SEATS: Play the", "through-wall"],
    );
}

#[test]
fn a_demo_tells_each_game_and_ends_with_the_verdict_and_the_record() {
    let shell = Shell::new();
    for game in games::all() {
        let (id, seats) = (game.info().id, game.info().seats.start());
        let story = shell.run(0, &format!("demo --game {id} --seats {seats} --seed 1 --out game.waxseal"));
        assert_says(
            &story,
            &["The rules in brief", "The story", "\nRound 1", "\nRound 2", " * ", "Check phrase: "],
        );
        assert_says(
            &story.lines().rev().take(4).collect::<String>(),
            &["Record: game.waxseal", "Verdict: fair"],
        );
        assert!(!story.contains(&format!("{id}-")), "{id} lacks words:\n{story}");
    }
}

#[test]
fn a_bare_demo_keeps_its_record_and_says_how_to_repeat_it() {
    let shell = Shell::new();
    let story = shell.run(0, "demo");
    assert_says(&story, &["Midnight Cloister", "4 bots"]);
    let path = story.lines().last().and_then(|line| line.strip_prefix("Record: ")).unwrap();
    assert!(path.starts_with(shell.path("demos").to_str().unwrap()), "{path}");
    let record = std::fs::read(path).unwrap();
    std::fs::remove_file(path).unwrap();

    let seed: u64 =
        story.split("--seed ").nth(1).and_then(|rest| rest.split('.').next()).unwrap().parse().unwrap();
    assert_eq!(shell.run(0, &format!("demo --seed {seed}")), story);
    assert!(std::fs::read(path).unwrap() == record, "seed {seed} gave another record");
    shell.run(0, &format!("demo --seed {} --out other.waxseal", seed + 1));
    assert!(shell.read("other.waxseal") != record);
}

fn ends_fair_at_every_seat_count(id: &str) {
    let shell = Shell::new();
    for seats in games::find(id).unwrap().info().seats.clone() {
        let result = shell.json(0, &format!("demo --game {id} --seats {seats} --seed 2"));
        assert_eq!(
            (&result["verdict"], result["players"].as_array().unwrap().len()),
            (&json!("fair"), seats)
        );
    }
}

#[test]
fn the_default_game_ends_fair_at_every_seat_count() {
    ends_fair_at_every_seat_count("cloister");
}

#[test]
#[ignore = "plays some fifty games"]
fn every_game_ends_fair_at_every_seat_count_and_every_listed_cheat_is_caught() {
    let shell = Shell::new();
    for game in games::all() {
        ends_fair_at_every_seat_count(game.info().id);
        for cheat in game.cheats() {
            let result = shell.json(1, &format!("demo --game {game:?} --cheat {cheat}"));
            assert_eq!(result["faults"].as_array().unwrap().len(), 1, "{cheat}: {result}");
        }
    }
}

#[test]
fn a_cheat_is_named_with_its_seat_its_step_and_its_lie() {
    let shell = Shell::new();
    for (cheat, kind) in [("through-wall", "illegal-move"), ("other-dice-share", "false-dice-share")] {
        let mut demo = Demo::new(games::find("cloister").unwrap(), 3, 5);
        demo.options.insert("guards".to_owned(), "0".to_owned());
        (demo.cheat, demo.cheater) = (Some(cheat.to_owned()), Some(waxseal_engine::Seat(2)));
        let (_, step) = demo.play().unwrap().cheated.unwrap();

        let words =
            format!("demo --seats 3 --seed 5 --option guards=0 --cheat {cheat} --cheater 2 --out c.waxseal");
        let (story, result) = (shell.run(1, &words), shell.json(1, "verify c.waxseal"));
        let [fault] = result["faults"].as_array().unwrap().as_slice() else { panic!("{result}") };
        assert_eq!(
            json!([fault["seat"], fault["step"], fault["kind"], result["winners"]]),
            json!([2, step, kind, []])
        );
        let lie = format!("cheated at step {step}: {}", fault["text"].as_str().unwrap());
        assert_says(
            &story,
            &["! Seat 2 (key ", &lie, "The audit", "Verdict: cheated", &lie, "Record: c.waxseal"],
        );
    }
}

#[test]
fn a_cheats_secrets_are_told_up_to_its_lie() {
    let story = Shell::new().run(1, "demo --seats 2 --option guards=0 --cheat through-wall");
    assert_says(
        &story,
        &["secret   Seat 1 has a wish", "! Seat 1 (key ", "the secrets of Seat 1 no longer fit"],
    );
}

#[test]
fn a_cheat_that_had_no_chance_is_not_caught() {
    let shell = Shell::new();
    let guards_as_a_novice = "--option guards=0 --cheat false-unseen --cheater 0";
    shell.refuses(
        &format!("demo --seats 2 --seed 1 {guards_as_a_novice} --out c.waxseal"),
        "had no chance to happen",
    );
    assert!(!shell.path("c.waxseal").exists());
}

#[test]
fn a_demo_that_cannot_be_played_says_what_to_do() {
    let shell = Shell::new();
    for (words, advice) in [
        ("--game chess", "choose cloister, manor, portal, judgement"),
        ("--seats 1", "choose 2 to 7"),
        ("--seats 99999999", "with 99999999 seats: choose 2 to 7"),
        ("--seed 99999999999999999999", "give a smaller number"),
        ("--seats four", "give a whole number; see `waxseal demo --help`"),
        ("--seed -1", "see `waxseal demo --help`"),
        ("--sed 1", "a similar argument exists"),
        ("--cheat x-ray", &games::all()[0].cheats().join(", ")),
        ("--cheat through-wall --cheater 256", "a seat from 0 to 3"),
        ("--cheater 1", "--cheat <KIND>"),
        ("--skill genius", "use random, easy or hard"),
        ("--option guards", "write it as KEY=VALUE"),
        ("--option guards=4", "seats from 0 to 3"),
        ("--content absent.toml", "check its name"),
        ("--seats 2 --out absent/game.waxseal", "give --out another file"),
    ] {
        shell.refuses(&format!("demo {words}"), advice);
    }
    shell.refuses("dmeo", "'demo'; see `waxseal --help`");
}
