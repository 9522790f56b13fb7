//! Games that survive `kill -9`, a torn journal, and a player who never comes back.

use crate::process::{
    CHEAPEST, Computer, Process, Throttle, agreed_record, computers, finish, join_all, start_game, wait_for,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use std::time::Duration;
use waxseal_engine::{Skill, games};
use waxseal_net::testing::Puppet;
use waxseal_protocol::demo::Liar;

/// A game of three asks about this many questions.
const QUESTIONS: usize = 45;

fn table(all: &str, answers: usize) -> ([Computer; 3], Vec<Process>, Throttle) {
    let (computers, throttle) = (computers(), Throttle::new(answers));
    let players = start_game(&computers, &format!("--game {CHEAPEST}"), all, &throttle);
    (computers, players, throttle)
}

/// Kills one machine of three, or all, at a moment that the seed picks, and resumes them. Says
/// whether that moment came before they had finished.
fn kill_and_resume(seed: u64, all: bool) -> bool {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (computers, throttle) = (computers::<3>(), Throttle::new(rng.random_range(0..QUESTIONS)));
    let mut players = join_all(&computers, &format!("--game {CHEAPEST}"), "", &throttle);
    let mut victims = if all { vec![0, 1, 2] } else { vec![seed as usize % 3] };
    wait_for("the journals", || victims.iter().all(|&victim| computers[victim].journal().is_some()));
    // Set-up and the reveal are over in a moment, so each gets a fifth of the kills.
    let within = match seed % 5 {
        1 => 3_000,
        2 => {
            throttle.open();
            players[victims[0]].try_next(|event| event["event"] == "revealing");
            3_000
        }
        _ => {
            while !throttle.is_used_up_within(Duration::from_millis(100)) {
                if players[0].child.try_wait().unwrap().is_some() {
                    return false;
                }
            }
            20_000
        }
    };
    throttle.open();
    std::thread::sleep(Duration::from_micros(rng.random_range(0..within)));
    // All get the signal before any is waited for, so that they die together.
    for &victim in &victims {
        players[victim].child.kill().unwrap();
    }
    for &victim in &victims {
        players[victim].kill();
    }
    let in_time = victims.iter().any(|&victim| players[victim].seen_event("finished").is_none());
    victims.retain(|&victim| computers[victim].journal().is_some());
    for &victim in &victims {
        players[victim] = computers[victim].bot("resume");
    }
    for &victim in &victims {
        assert_eq!(players[victim].event("started")["seat"], victim, "seed {seed}");
    }
    agreed_record(&mut players);
    in_time
}

fn kills(count: usize, all: bool) {
    let landed = (0..10 * count as u64).filter(|&seed| kill_and_resume(seed, all)).take(count).count();
    assert_eq!(landed, count, "too few games lasted until their kill");
}

#[test]
fn any_machine_is_killed_and_resumes() {
    kills(3, false);
}

#[test]
fn all_machines_are_killed_at_once_and_resume() {
    kills(1, true);
}

#[test]
#[ignore = "long: a hundred games"]
fn long_fifty_kills_of_one_machine_and_fifty_of_all() {
    kills(50, false);
    kills(50, true);
}

#[test]
fn two_finish_without_a_host_who_is_lost_for_good() {
    let (computers, mut players, throttle) = table("--takeover-after 0.5", 10);
    throttle.wait_until_used_up();
    players.remove(0);
    throttle.open();
    players[0].next(|event| event["replaced"] == json!([0]));
    finish(&mut players);
    let verified =
        computers[0].output("verify --json", &[players[0].event("finished")["record"].as_str().unwrap()]);
    let verified: Value = serde_json::from_str(&verified).unwrap();
    let held = verified["tenures"].as_array().unwrap().iter().filter(|tenure| tenure["seat"] == 0);
    let held: Vec<_> = held.map(|tenure| (&tenure["key"], tenure["step"] != 0)).collect();
    assert_eq!(held, [(&verified["players"][0]["key"], false), (&verified["players"][1]["key"], true)]);
}

#[test]
fn a_replaced_player_returns_and_plays_on() {
    let (computers, mut players, throttle) = table("--takeover-after 0.5", 10);
    throttle.wait_until_used_up();
    players[2].kill();
    players[0].next(|event| event["replaced"] == json!([2]));
    let own = Throttle::new(1);
    // Joining again finds the old seat, as resuming does.
    players[2] = computers[2].throttled(&players[1].join(), &own);
    assert_eq!(players[2].event("started")["seat"], 2);
    players[0].next(|event| event["replaced"] == json!([]));
    throttle.open();
    own.wait_until_used_up();
    own.open();
    finish(&mut players);
}

#[test]
fn a_cheat_who_walks_out_before_the_reveal_is_named() {
    let [ann, bo] = computers();
    let mut host = ann.bot("host --game judgement --seats 3 --takeover-after 0.5");
    let mut guest = bo.bot(&format!("{} --takeover-after 0.5", host.join()));
    guest.event("lobby");
    let cheat = Puppet::dial(host.address().parse().unwrap()).unwrap();
    let mut liar = Liar::new(Some("false-colour".to_owned()), None);
    cheat.attend(cheat.sit(games::all()).unwrap(), |machine, _| {
        if machine.play().ending().is_some() {
            return None;
        }
        for prompt in machine.prompts() {
            let picks = machine.bot_picks(prompt.seat, Skill::Hard);
            machine.decide(&prompt, &picks).unwrap();
        }
        liar.flush(machine, &cheat.identity, &mut Vec::new()).ok()
    });
    drop(cheat);

    for (computer, mut player) in [(ann, host), (bo, guest)] {
        let finished = player.event("finished");
        assert_eq!((&finished["verdict"], player.exit_code()), (&json!("cheated"), Some(1)));
        let verified = computer.command("verify --json", &[finished["record"].as_str().unwrap()]).output();
        let verified: Value = serde_json::from_slice(&verified.unwrap().stdout).unwrap();
        let faults = verified["faults"].as_array().unwrap().iter();
        let faults: Vec<_> = faults.map(|it| json!([it["seat"], it["kind"]])).collect();
        assert_eq!(faults, [json!([2, "false-claim"])]);
    }
}

#[test]
fn a_torn_journal_is_told_of_and_played_on_from() {
    let (computers, mut players, throttle) = table("", 10);
    throttle.wait_until_used_up();
    assert!(computers[1].refusal("resume --player bot", &[]).contains("already playing that game"));
    players[1].kill();
    let path = computers[1].journal().unwrap();
    let mut journal = std::fs::read(&path).unwrap();

    #[cfg(unix)]
    for secret in [path.clone(), computers[1].folder().join("key"), computers[1].folder().join("games")] {
        let mode = std::os::unix::fs::MetadataExt::mode(&secret.metadata().unwrap());
        assert_eq!(mode & 0o077, 0, "{}", secret.display());
    }

    std::fs::write(&path, b"no journal at all").unwrap();
    assert!(computers[1].refusal("resume --player bot", &[]).contains("cannot be resumed"));
    assert_eq!(std::fs::read(&path).unwrap(), b"no journal at all");

    journal.extend([9, 0, 0]);
    std::fs::write(&path, journal).unwrap();
    players[1] = computers[1].bot("resume");
    throttle.open();
    finish(&mut players);
    assert!(players[1].complaints().contains("cut short"));
}
