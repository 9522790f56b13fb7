//! No table waits for ever, and nobody gives up too soon.

use crate::process::{CHEAPEST, Computer, Throttle, computers, finish, start_game};
use serde_json::{Value, json};
use waxseal_engine::{Skill, games};
use waxseal_net::testing::Puppet;

fn lose_the_only_guest_at_the_reveal(flags: &str) {
    let computer = Computer::new();
    let mut host = computer.bot(&format!("host --game {CHEAPEST} --seats 2 {flags}"));
    let guest = Puppet::dial(host.address().parse().unwrap()).unwrap();
    guest.attend(guest.sit(games::all()).unwrap(), |machine, _| {
        // The guest falls silent at the end, and goes once the host has got there too.
        let has_ended = machine.play().ending().is_some();
        if has_ended && host.next_within("revealing", std::time::Duration::ZERO).is_some() {
            return None;
        }
        for prompt in machine.prompts() {
            let picks = machine.bot_picks(prompt.seat, Skill::Random);
            machine.decide(&prompt, &picks).unwrap();
        }
        if has_ended { Some(Vec::new()) } else { machine.flush(&mut Vec::new()).ok() }
    });
    drop(guest);

    let finished = host.event("finished");
    assert_eq!((&finished["verdict"], host.exit_code()), (&json!("incomplete"), Some(3)));
    let verified = computer.command("verify --json", &[finished["record"].as_str().unwrap()]).output();
    let verified: Value = serde_json::from_slice(&verified.unwrap().stdout).unwrap();
    assert_eq!(json!([verified["ended"], verified["unopened"]]), json!([true, [1]]));
    assert!(!finished["winners"].as_array().unwrap().contains(&json!(1)));
}

#[test]
fn a_host_whose_only_guest_dies_at_the_reveal_writes_its_record() {
    lose_the_only_guest_at_the_reveal("--takeover-after 0.5");
}

#[test]
#[ignore = "long: it waits for the default time"]
fn long_a_host_whose_only_guest_dies_at_the_reveal_needs_no_flag_to_write_its_record() {
    lose_the_only_guest_at_the_reveal("");
}

#[test]
fn a_replaced_player_gets_the_record_from_a_friend_who_has_moved_on() {
    let (computers, throttle) = (computers::<3>(), Throttle::new(10));
    let mut players =
        start_game(&computers, &format!("--game {CHEAPEST}"), "--takeover-after 0.5", &throttle);
    throttle.wait_until_used_up();
    players.pop();
    throttle.open();
    let record = finish(&mut players);

    let mut friend = computers[1].bot(&format!("host --game {CHEAPEST} --seats 4"));
    let resume = format!("resume --takeover-after 5 --address {}", friend.address());
    assert!(finish(&mut [computers[2].bot(&resume)]) == record);
}

#[cfg(unix)]
#[test]
#[ignore = "long: it sleeps for over a minute"]
fn long_a_spectator_watches_on_after_a_sleep() {
    let ((_computers, mut players, throttle), visitor) =
        (crate::process::paused_game("", ""), Computer::new());
    let mut spectator = visitor.bot(&format!("{} --watch", players[0].join()));
    spectator.event("started");
    spectator.set_asleep(true);
    std::thread::sleep(std::time::Duration::from_secs(65));
    spectator.set_asleep(false);
    spectator.next(|event| event["away"] != json!([]));
    spectator.next(|event| event["away"] == json!([]));
    players.push(spectator);
    throttle.open();
    finish(&mut players);
}
