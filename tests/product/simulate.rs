//! `simulate`.

use crate::process::BINARY;
use crate::shell::{Shell, assert_says};
use serde_json::{Value, json};
use waxseal_engine::games;

fn figures(shell: &Shell, words: &str) -> Value {
    let mut figures = shell.json(0, &format!("simulate {words}"));
    assert!(figures["seconds"].take().as_f64().unwrap() > 0.0);
    figures
}

#[test]
fn a_seed_repeats_its_figures_and_seat_0_plays_the_guards() {
    let (shell, words) = (Shell::new(), "--game cloister --seats 3 --games 40 --skill easy");
    let first = figures(&shell, &format!("{words} --seed 1"));
    assert_eq!(first, figures(&shell, &format!("{words} --seed 1")));
    assert_ne!(first, figures(&shell, &format!("{words} --seed 2")));
    assert_eq!(json!([first["games"], first["unfinished"], first["wins"][3]]), json!([40, 0, null]));
    let [guards, novices] = ["guards", "novices"].map(|side| first["sides"][side].as_f64().unwrap());
    assert!(first["wins"][0] == guards && (guards + novices - 1.0).abs() < 1e-9, "{first}");
    assert!(
        (1..=first["rounds"]["max"].as_u64().unwrap()).contains(&first["rounds"]["median"].as_u64().unwrap())
    );

    let moved = figures(&shell, &format!("{words} --option guards=2"));
    assert_eq!(moved["wins"][2], moved["sides"]["guards"]);
    let share = format!("{:.1}%", 100.0 * guards);
    let text = shell.run(0, &format!("simulate {words} --seed 1"));
    assert_says(
        &text,
        &["40 games of Midnight Cloister", "Seat 0", "easy", &share, "guards", &share, "median"],
    );
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_cores() {
    let shell = Shell::new();
    for game in games::all() {
        let words =
            format!("simulate --game {} --games 12 --skill hard,easy,random,easy --json", game.info().id);
        let [alone, together] = ["1", "3"].map(|cores| {
            let output = shell.0.command(&words, &[]).env("RAYON_NUM_THREADS", cores).output().unwrap();
            let mut figures: Value = serde_json::from_slice(&output.stdout).unwrap();
            figures["seconds"].take();
            figures
        });
        assert_eq!((&alone, &alone["games"]), (&together, &json!(12)));
    }
}

#[test]
#[ignore = "needs the `script` of util-linux"]
fn a_terminal_sees_the_progress() {
    let shell = Shell::new();
    let mut terminal = shell.0.program("script");
    terminal.args([
        "-qec",
        r#""$WAXSEAL" simulate --game judgement --games 77 --data-dir . --json"#,
        "/dev/null",
    ]);
    terminal.env("WAXSEAL", BINARY).env("TERM", "xterm").current_dir(shell.0.folder());
    let seen = String::from_utf8(terminal.output().unwrap().stdout).unwrap();
    assert_says(&seen, &["░", "/77", "\"decisions\""]);
}

#[test]
fn a_game_reports_its_own_figures_and_the_wins_by_order_of_play() {
    let (shell, words) = (Shell::new(), "--game manor --games 20 --skill easy,random,random,random");
    let figures = figures(&shell, words);
    let shares = |field: &str| -> Vec<f64> { serde_json::from_value(figures[field].clone()).unwrap() };
    let (by_seat, by_order) = (shares("wins"), shares("wins_by_order"));
    assert!((by_seat.iter().sum::<f64>() - by_order.iter().sum::<f64>()).abs() < 1e-9, "{figures}");
    assert!(by_order.len() == 4 && by_order[0] < by_seat[0], "the lot moves seat 0 about: {figures}");

    let stat = |name: &str| figures["stats"][name].as_f64().unwrap();
    let (rumours, clock) = (stat("rumours_a_player"), stat("last_clock"));
    let (rumours, clock) = (format!("{rumours:.2}"), format!("{:.1}%", 100.0 * clock));
    assert_says(
        &shell.run(0, &format!("simulate {words}")),
        &["Place 4 in the order of play", "last_clock", &clock, "rumours_a_player", &rumours],
    );
}

#[test]
fn skills_go_to_their_seats() {
    let shell = Shell::new();
    let wins = |skills| {
        let figures = figures(&shell, &format!("--game judgement --seats 2 --games 20 --skill {skills}"));
        figures["wins"][0].as_f64().unwrap()
    };
    assert!(wins("hard,random") > 0.6 && wins("random,hard") < 0.4);
}

#[test]
fn skills_go_to_their_sides() {
    let shell = Shell::new();
    let opened = |skills| {
        let figures = figures(&shell, &format!("--game portal --games 6 --skill {skills}"));
        figures["sides"]["revenants"].as_f64().unwrap()
    };
    assert!(opened("madman=random") > opened("Revenants=random,madman=easy"));
}

#[test]
fn a_simulation_that_cannot_be_run_says_what_to_do() {
    let shell = Shell::new();
    for (words, advice) in [
        ("", "--game <ID>"),
        ("--game chess", "choose cloister"),
        ("--game portal --seats 3", "choose 4 to 7"),
        ("--game portal --games 0", "see `waxseal simulate --help`"),
        ("--game portal --skill hard,easy", "2 skills for 4 seats"),
        ("--game portal --skill hard,,,", "use random, easy or hard"),
        ("--game portal --skill guards=easy", "has no side \"guards\": use "),
        ("--game portal --skill madman=easy,hard", "write each as SIDE=SKILL"),
        ("--game portal --skill madman=easy,madman=hard", "names the side madman twice"),
        ("--game manor --skill madman=easy", "has no sides"),
        ("--game manor --option deduce=maybe", "give on or off"),
    ] {
        shell.refuses(&format!("simulate {words}"), advice);
    }
}
