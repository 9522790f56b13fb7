//! `resume` from a data folder that lacks something, or holds too much.

use crate::process::{CHEAPEST, Computer, REMINDER, crashed_game, finish, paused_game};
use crate::shell::assert_says;
use std::fs;

#[test]
fn a_missing_key_is_named_and_nothing_changes() {
    let computer = Computer::new();
    crashed_game(&computer, "Friday");
    let path = computer.folder().join("key");
    let key = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    let before = computer.files();
    assert_says(&computer.refusal("resume --player bot", &[]), &[path.to_str().unwrap(), "is missing"]);
    assert!(computer.files() == before);

    fs::write(path, key).unwrap();
    finish(&mut [computer.bot("resume")]);
}

#[test]
fn an_empty_journal_is_named_and_nothing_changes() {
    let computer = Computer::new();
    crashed_game(&computer, "Friday");
    let path = computer.journal().unwrap();
    fs::write(&path, "").unwrap();
    let before = computer.files();
    assert_says(&computer.refusal("resume --player bot", &[]), &[path.to_str().unwrap(), "holds no game"]);
    assert!(computer.files() == before);
}

#[test]
fn a_journal_that_a_full_disk_cut_short_hides_no_game() {
    for length in [0, 10, 100] {
        let computer = Computer::new();
        let table = crashed_game(&computer, "Friday");
        let real = computer.journal().unwrap();
        let dead = real.with_file_name(format!("{}.journal", "ab".repeat(32)));
        fs::copy(real.with_extension("toml"), dead.with_extension("toml")).unwrap();
        fs::write(&dead, &fs::read(&real).unwrap()[..length]).unwrap();
        let later = real.metadata().unwrap().modified().unwrap() + std::time::Duration::from_secs(60);
        fs::File::options().write(true).open(dead).unwrap().set_modified(later).unwrap();

        let mut player = [computer.bot("resume")];
        finish(&mut player);
        assert_eq!(player[0].event("started")["table"], table, "beside {length} bytes");
    }
}

#[test]
fn a_fair_record_outlasts_the_tail_of_its_journal() {
    let (computers, mut players, throttle) = paused_game("", "");
    let (path, link) = (computers[1].journal().unwrap(), computers[1].folder().join("link"));
    fs::hard_link(&path, &link).unwrap();
    throttle.open();
    let record = finish(&mut players);
    let journal = fs::read(link).unwrap();
    for lost in [1, 300, 1000] {
        fs::write(&path, &journal[..journal.len() - lost]).unwrap();
        let mut player = computers[1].bot("resume --takeover-after 0.5");
        assert!(player.record() == record, "without {lost} bytes");
        player.exit_code();
        assert!(player.record() == record, "without {lost} bytes");
    }
}

#[test]
fn sitting_down_after_a_crash_tells_of_the_unfinished_game() {
    let computer = Computer::new();
    let host = format!("host --game {CHEAPEST} --seats 2");
    let complaints = |words: &str| {
        let mut player = computer.bot(words);
        player.try_next(|event| event["event"] == "lobby");
        player.complaints()
    };
    assert_eq!(complaints(&host), "");
    let table = crashed_game(&computer, "Friday");
    let resume = format!("resume {}", &table.as_str().unwrap()[..8]);
    for words in [&host, "join --address 1.2.3"] {
        assert_says(&complaints(words), &["an unfinished game, “Friday”", &resume, REMINDER]);
    }
    let mut player = [computer.bot(&resume)];
    finish(&mut player);
    assert_eq!(player[0].complaints() + &complaints(&host), "");
}
