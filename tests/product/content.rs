//! `content`, and playing with a group's own.

use crate::shell::{Shell, assert_says};
use waxseal_engine::{content, games};

#[test]
fn every_export_passes_the_check() {
    let shell = Shell::new();
    for game in games::all() {
        shell.write("ours.toml", shell.run(0, &format!("content export {game:?}")));
        assert_says(&shell.run(0, "content check ours.toml"), &["ours.toml is good content for"]);
        assert_eq!(shell.run(0, &format!("content export {game:?} --ids")), game.info().content);
    }
}

#[test]
fn own_content_is_played_and_travels_in_the_record_however_it_was_saved() {
    let (author, reader) = (Shell::new(), Shell::new());
    let ours = author.run(0, "content export judgement").replace("\"Business\"", "\"Bière и квас\"");
    let windows = format!("\u{feff}{}", ours.replace('\n', "\r\n"));
    author.write("clean.toml", &ours);
    author.write("windows.toml", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for name in ["clean", "windows"] {
        author.run(0, &format!("demo --content {name}.toml --seed 1 --out {name}.waxseal"));
    }
    assert!(author.read("clean.waxseal") == author.read("windows.waxseal"));
    assert_eq!(author.json(0, "simulate --game judgement --games 2 --content windows.toml")["games"], 2);

    reader.write("game.waxseal", author.read("windows.waxseal"));
    assert_says(&reader.run(0, "verify game.waxseal"), &["not the ones built into this Waxseal"]);
    assert_eq!(reader.json(0, "verify game.waxseal")["built_in_content"], false);
    assert_says(&reader.run(0, "replay game.waxseal --text"), &["Bière и квас"]);
}

#[test]
fn a_mistake_gets_its_file_its_line_and_its_field() {
    let shell = Shell::new();
    let good = shell.run(0, "content export judgement");
    let line = 1 + good.lines().position(|line| line.contains("\"Business\"")).unwrap();
    shell.write("good.toml", &good);
    shell.write("wrong.toml", good.replace("\"Business\"", "7"));
    for command in ["content check", "demo --content", "simulate --game judgement --content"] {
        shell.refuses(&format!("{command} wrong.toml"), &format!("wrong.toml, line {line}, sets["));
    }
    shell.refuses("demo --game manor --content good.toml", "game: expected \"manor\"");

    for (text, advice) in [
        ("", "game: expected this key, but it is missing"),
        ("game = \"chess\"\nversion = 1", "line 1, game: expected one of cloister"),
        ("game = \"manor\"\nversion = 99", "update Waxseal"),
        ("game = \"manor\"\nversion = 1\ncolour = 1", "line 3, colour: unknown key"),
        (&"#".repeat(4 * content::LIMIT + 1), "at most 256 KiB"),
    ] {
        shell.write("ours.toml", text);
        shell.refuses("content check ours.toml", advice);
    }
    shell.refuses("content check absent.toml", "check its name");
    shell.refuses("content export chess", "choose cloister");
}

#[test]
fn every_command_makes_the_same_check() {
    let shell = Shell::new();
    let good = shell.run(0, "content export judgement");
    for (name, problem) in [
        ("@judgement-busyness", "there is no @judgement-busyness"),
        ("@cli-fair", "there is no @cli-fair"),
        ("\\u200b", "only invisible characters"),
        ("Sp\u{43e}rt", "cannot be mistaken for"),
    ] {
        shell.write("ours.toml", good.replace("\"Business\"", &format!("\"{name}\"")));
        for command in [
            "content check",
            "demo --content",
            "demo --game judgement --content",
            "simulate --game judgement --games 1 --content",
            "host --game judgement --seats 2 --bots 1 --player bot --content",
        ] {
            let refusal = shell.0.refusal(command, &[shell.path("ours.toml").to_str().unwrap()]);
            assert_says(&refusal, &["ours.toml, line ", problem]);
        }
    }
}

#[test]
fn an_accent_gives_the_same_game_however_it_is_written() {
    let shell = Shell::new();
    let good = shell.run(0, "content export judgement");
    let records = ["Zīle", "Zi\u{304}le", "Zi\\u0304le"].map(|name| {
        shell.write("ours.toml", good.replace("\"Business\"", &format!("\"{name}\"")));
        shell.run(0, "demo --content ours.toml --seats 2 --seed 1 --out game.waxseal");
        shell.read("game.waxseal")
    });
    assert!(records.iter().all(|record| *record == records[0]));
}
