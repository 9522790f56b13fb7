//! The example of a bot that is a program of one's own.

use crate::process::BINARY;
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
fn the_manual_shows_the_example_as_it_is() {
    assert!(include_str!("../../docs/bots.md").contains(include_str!("../../examples/bot.py")));
}
