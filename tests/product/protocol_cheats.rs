//! The cheats of `demo` that are against the protocol, and not against a game's rules.

use crate::shell::{Shell, assert_says};
use serde_json::{Value, json};
use waxseal_engine::games;

/// Plays a demo in which seat 1 cheats, and returns its audit.
fn demo(shell: &Shell, code: i32, game: &str, seats: usize, flags: &str) -> Value {
    let words =
        format!("demo --game {game} --seats {seats} --seed 1 --skill easy --cheater 1 --out game.waxseal");
    shell.json(code, &format!("{words} --cheat {flags}"))
}

fn each_ends_as_documented(game: &str) {
    let (shell, fewest) = (Shell::new(), *games::find(game).unwrap().info().seats.start());
    let mut expected = vec!["flood-votes", "last-ballot", "hide-at-end"];
    for cheat in &expected[..2] {
        let result = demo(&shell, 1, game, fewest.max(3), cheat);
        assert_eq!(json!([result["faults"][0]["seat"], result["winners"]]), json!([1, []]), "{cheat}");
    }

    let result =
        demo(&shell, 3, game, fewest, if fewest == 2 { "hide-at-end" } else { "hide-at-end --strict" });
    assert_eq!(json!([result["ended"], result["unopened"]]), json!([true, [1]]));
    assert!(!result["winners"].as_array().unwrap().contains(&json!(1)));

    if fewest == 2 {
        expected.push("erase-ending");
        assert_eq!(demo(&shell, 3, game, 2, "erase-ending")["ended"], true);
    }
    let crowded = format!("demo --game {game} --seats {} --cheat", fewest.max(3));
    shell.refuses(&format!("{crowded} erase-ending"), "has no chance at this table");
    shell.refuses(&format!("{crowded} hide-at-end"), "has no chance at this table");

    let listed = shell.json(0, "games");
    let entry = listed.as_array().unwrap().iter().find(|entry| entry["id"] == game).unwrap();
    assert_eq!(entry["protocol_cheats"], json!(expected));
}

#[test]
fn cloister() {
    each_ends_as_documented("cloister");
}

#[test]
fn judgement() {
    each_ends_as_documented("judgement");
}

#[test]
fn manor() {
    each_ends_as_documented("manor");
}

#[test]
fn portal() {
    each_ends_as_documented("portal");
}

#[test]
fn a_winner_who_does_not_open_is_named_and_never_crowned() {
    let (shell, words) = (Shell::new(), "demo --game judgement --seats 2 --seed 1 --out game.waxseal");
    let winner = shell.json(0, words)["winners"][0].as_u64().unwrap();
    let crowned = format!("Seat {winner} wins");
    for hider in [winner, 1 - winner] {
        let story = shell.run(3, &format!("{words} --cheat hide-at-end --cheater {hider}"));
        let text = shell.run(3, "verify game.waxseal --html page.html");
        let page = String::from_utf8(shell.read("page.html")).unwrap();
        for shown in [story, text, page] {
            assert_says(&shown, &[&format!("the computer of Seat {hider} did not open its seats")]);
            assert_eq!(shown.contains(&crowned), hider != winner, "{shown:.20000}");
            assert_eq!(shown.contains("Nobody wins"), hider == winner);
        }
    }
}
