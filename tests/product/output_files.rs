//! A file that a command is asked to write never destroys another.

use crate::process::{CHEAPEST, finish, paused_game};
use crate::shell::{Shell, assert_says};

const DEMO: &str = "demo --game judgement --seats 2 --seed 1";

#[test]
fn a_file_of_another_kind_is_refused_before_the_game() {
    let shell = Shell::new();
    shell.run(0, &format!("{DEMO} --out game.waxseal"));
    shell.write("letter.txt", "Dear Ann,");
    shell.write("ours.toml", shell.run(0, "content export judgement"));
    shell.write("index.html", "<!DOCTYPE html><title>Mine</title>");
    let before = shell.0.files();
    // Each of these would wait for other players, or fail for another reason, if it got as far as the game.
    let sitting_down = [
        "host --game judgement --seats 2 --player bot --out",
        "join --address 1.2.3 --player bot --out",
        "resume --player bot --out",
        "demo --game cloister --seats 2 --option guards=0 --cheat false-unseen --cheater 0 --out",
    ];
    for words in sitting_down {
        shell.refuses(&format!("{words} letter.txt"), "letter.txt is another kind of file");
    }
    for words in [
        "demo --content ours.toml --out ours.toml",
        "host --game judgement --seats 2 --bots 1 --player bot --content ours.toml --out ours.toml",
        "verify game.waxseal --html index.html",
        "verify game.waxseal --html ours.toml",
        "content export manor --out game.waxseal",
        "content export manor --out letter.txt",
    ] {
        shell.refuses(words, "is another kind of file");
    }
    assert!(shell.0.files() == before);
}

#[test]
fn an_empty_file_and_one_of_the_same_kind_are_replaced() {
    let shell = Shell::new();
    for (first, second, file) in [
        ("demo --game judgement --seats 3 --seed 1 --out", &*format!("{DEMO} --out"), "game.waxseal"),
        ("content export manor --out", "content export judgement --out", "ours.toml"),
    ] {
        shell.write(file, "");
        shell.run(0, &format!("{first} {file}"));
        let before = shell.read(file);
        shell.run(0, &format!("{second} {file}"));
        assert!(!before.is_empty() && shell.read(file) != before, "{file}");
    }
    assert_eq!(shell.read("ours.toml"), shell.run(0, "content export judgement").as_bytes());

    shell.run(4, "verify ours.toml --html page.html");
    shell.run(0, "verify game.waxseal --html page.html");
    let page = shell.read("page.html");
    assert_says(&String::from_utf8_lossy(&page), &["<h2>fair</h2>"]);
    shell.refuses("verify page.html --html ./page.html", "is the file to verify");
    assert!(shell.read("page.html") == page);
}

#[test]
fn a_stored_record_is_not_replaced_by_another_game() {
    let shell = Shell::new();
    let mut player = shell.0.bot(&format!("host --game {CHEAPEST} --seats 2 --bots 1"));
    let (record, finished) = (player.record(), player.event("finished"));
    let refusal = shell.0.refusal(DEMO, &["--out", finished["record"].as_str().unwrap()]);
    assert_says(&refusal, &["is the stored record of a game"]);
    assert!(player.record() == record);
}

#[cfg(unix)]
#[test]
fn a_pipe_and_a_device_are_written_to() {
    let shell = Shell::new();
    shell.run(0, &format!("{DEMO} --out /dev/null"));
    let piped = shell.run(0, "content export manor --out /dev/stdout");
    assert_eq!(piped, shell.run(0, "content export manor"));
}

#[cfg(unix)]
#[test]
fn demos_are_private_even_in_a_folder_that_was_not() {
    use std::os::unix::fs::PermissionsExt;
    let shell = Shell::new();
    std::fs::create_dir(shell.path("demos")).unwrap();
    std::fs::set_permissions(shell.path("demos"), PermissionsExt::from_mode(0o755)).unwrap();
    let file = shell.json(0, DEMO)["file"].as_str().unwrap().into();
    for path in [shell.path("demos"), file] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn a_game_whose_copy_has_lost_its_folder_still_finishes() {
    let folder = tempfile::tempdir().unwrap();
    let (_computers, mut players, throttle) =
        paused_game(&format!("--out {}", folder.path().join("game.waxseal").display()), "");
    drop(folder);
    throttle.open();
    let (record, path) = (players[0].record(), players[0].event("finished")["record"].clone());
    assert_says(&players[0].refusal(), &["game.waxseal", "The record is safe in", path.as_str().unwrap()]);
    assert!(finish(&mut players[1..]) == record);
}
