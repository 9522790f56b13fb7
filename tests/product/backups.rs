//! A player who resumes from an old copy of their folder is not made a cheat by it.

use crate::process::{CHEAPEST, Process, computers, finish};
use serde_json::Value;
use std::time::Duration;

/// How long the restored guest is left alone. Release 0.1.0 signed after 4 s.
const ALONE: Duration = Duration::from_secs(6);

fn is_question(event: &Value) -> bool {
    event["event"] == "choose"
}

fn resume_from_a_backup_that_lacks(moves: usize) {
    let [ann, bo] = computers();
    let mut host = ann.bot(&format!("host --game {CHEAPEST} --seats 2"));
    let mut guest = Process::start(bo.command(&host.join(), &["--player", "stdio"]), None);
    let make_move = |guest: &mut Process, asked: &Value| loop {
        guest.say(b"0\n");
        let next = guest.next(is_question);
        if next["step"] != asked["step"] {
            break next;
        }
    };
    let mut asked = guest.next(is_question);
    for _ in 0..3 {
        asked = make_move(&mut guest, &asked);
    }
    let backup = bo.backup();
    for _ in 0..moves {
        asked = make_move(&mut guest, &asked);
    }
    guest.kill();

    host.set_asleep(true);
    let resume = format!("resume --player stdio --address {}", host.address());
    let mut guest = Process::start(backup.command(&resume, &[]), None);
    guest.event("started");
    assert_eq!(guest.next_within("choose", ALONE), None, "it is asked to make a move that it has made");
    host.set_asleep(false);
    // Each question is answered with the last option, where the lost moves took the first.
    loop {
        let event = guest.next(|event| is_question(event) || event["event"] == "finished");
        let Some(options) = event["options"].as_array() else { break };
        guest.say(format!("{}\n", options.len() - 1).as_bytes());
    }
    finish(&mut [host, guest]);
}

#[test]
fn a_backup_that_is_one_move_old_ends_fair() {
    resume_from_a_backup_that_lacks(1);
}

#[test]
fn a_backup_that_is_five_moves_old_ends_fair() {
    resume_from_a_backup_that_lacks(5);
}
