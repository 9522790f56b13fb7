//! The example of a bot that is a program of one's own.

use crate::process::{BINARY, CHEAPEST, Computer, Process};
use crate::shell::Shell;
use serde_json::Value;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");

#[test]
#[ignore = "needs python3"]
fn the_example_plays_a_fair_game_and_buys_supporters() {
    let shell = Shell::new();
    let table =
        "host --game judgement --seats 2 --bots 1 --name Robot --out game.waxseal --listen 127.0.0.1:0";
    let mut bot = shell.0.program("python3");
    bot.args([EXAMPLE, BINARY]).args(table.split(' ')).args(["--data-dir", "."]);
    let output = bot.current_dir(shell.0.folder()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    // It would print each `error` too, and then this would be more than one object.
    let finished: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&finished["event"], &finished["verdict"]], ["finished", "fair"]);
    assert!(shell.run(0, "replay game.waxseal --text").contains("Robot buys"));
}

#[test]
fn with_log_once_the_questions_add_up_to_the_whole_logs() {
    let computer = Computer::new();
    let words = format!("host --game {CHEAPEST} --seats 2 --bots 1 --log-once");
    assert!(computer.refusal(&words, &["--player", "bot"]).contains("--player stdio"));
    let mut once = Process::start(computer.command(&words, &["--player", "stdio"]), None);
    let mut logs = [("log", Vec::new()), ("private_log", Vec::new())];
    for answers in (0..8).rev() {
        let view = &once.next(|event| event["event"] == "choose")["view"];
        for (field, log) in &mut logs {
            assert_eq!(view[format!("{field}_from")], log.len());
            log.extend(view[*field].as_array().unwrap().clone());
        }
        if answers > 0 {
            once.say(b"auto\n");
        }
    }
    once.kill();

    // The game stands at the same question, though the bot may have gone on.
    let view = &Process::start(computer.command("resume --player stdio", &[]), None).event("choose")["view"];
    assert!(logs[0].1.len() > 4 && view.get("log_from").is_none());
    for (field, log) in logs {
        assert_eq!(view[field].as_array().unwrap()[..log.len()], log);
    }
}

#[test]
fn the_manual_shows_the_example_as_it_is() {
    assert!(include_str!("../../docs/bots.md").contains(include_str!("../../examples/bot.py")));
}
