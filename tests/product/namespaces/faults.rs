//! Games that finish on a bad network.

use super::lan::{Lan, run};
use crate::process::{CHEAPEST, Process, Throttle, agreed_record, finish, start_game};
use serde_json::json;
use std::time::Duration;

/// Three players, a few moves into their game.
fn game_in_progress(lan: &Lan, all: &str) -> (Vec<Process>, Throttle) {
    let throttle = Throttle::new(10);
    let players = start_game(&lan.computers, &format!("--game {CHEAPEST}"), all, &throttle);
    throttle.wait_until_used_up();
    (players, throttle)
}

#[test]
#[ignore = "needs root"]
fn a_tenth_is_lost_and_the_rest_is_100_ms_late() {
    let mut lan = Lan::new(3);
    for n in 0..3 {
        // A packet crosses two cables.
        lan.delay(n, "50+20");
        lan.drop_at(n, "numgen random mod 10 0");
    }
    let host = lan.computers[0].bot(&format!("host --game {CHEAPEST} --seats 3"));
    agreed_record(&mut [host, lan.computers[1].bot("join"), lan.computers[2].bot("join")]);
    assert!((0..3).all(|n| lan.has_dropped(n)));
}

#[test]
#[ignore = "needs root"]
fn the_network_is_split_for_a_minute() {
    let lan = Lan::new(3);
    let (mut players, throttle) = game_in_progress(&lan, "");
    lan.cut(0, 1);
    lan.cut(0, 2);
    throttle.open();
    std::thread::sleep(Duration::from_secs(60));
    players[0].next(|event| event["away"] == json!([1, 2]));
    players[1].next(|event| event["away"] == json!([0]));
    lan.heal();
    finish(&mut players);
}

#[test]
#[ignore = "needs root"]
fn one_pair_is_cut_off_from_each_other() {
    let lan = Lan::new(3);
    let (mut players, throttle) = game_in_progress(&lan, "");
    lan.cut(0, 2);
    throttle.open();
    agreed_record(&mut players);
    assert!(lan.has_dropped(0) && lan.has_dropped(2));
}

#[test]
#[ignore = "needs root"]
fn two_guests_never_reach_each_other() {
    let lan = Lan::new(3);
    lan.cut(1, 2);
    let (mut players, throttle) = game_in_progress(&lan, "");
    throttle.open();
    agreed_record(&mut players);
    assert!(lan.has_dropped(1) && lan.has_dropped(2));
}

#[test]
#[ignore = "needs root"]
fn a_computer_sleeps_until_its_links_are_given_up() {
    let lan = Lan::new(3);
    let (mut players, throttle) = game_in_progress(&lan, "");
    let sleeper = players[1].child.id();
    run(&format!("kill -STOP {sleeper}"));
    throttle.open();
    std::thread::sleep(2 * waxseal_node::limits::SILENCE);
    players[0].next(|event| event["away"] == json!([1]));
    run(&format!("kill -CONT {sleeper}"));
    finish(&mut players);
}

fn change_addresses(movers: &[usize], all: &str) {
    let lan = Lan::new(3);
    let (mut players, throttle) = game_in_progress(&lan, all);
    for &n in movers {
        lan.on(n, "ip address flush dev eth0");
        lan.on(n, &format!("ip address add {}/24 dev eth0", Lan::ip(n + 100)));
    }
    throttle.open();
    finish(&mut players);
}

#[test]
#[ignore = "needs root"]
fn the_hosts_address_changes_without_mdns() {
    change_addresses(&[0], "--no-mdns");
}

#[test]
#[ignore = "needs root"]
fn every_address_changes_at_once() {
    change_addresses(&[0, 1, 2], "");
}
