//! How much mDNS sends, and what it recovers from.

use super::discovery::host;
use super::lan::Lan;
use crate::process::{CHEAPEST, Throttle, finish, start_game};
use std::thread::sleep;
use std::time::Duration;

#[test]
#[ignore = "needs root"]
fn a_table_of_four_settles_to_few_packets_and_is_still_found() {
    let (lan, throttle) = (Lan::new(5), Throttle::new(10));
    let _players = start_game(&lan.computers[..4], &format!("--game {CHEAPEST}"), "", &throttle);
    sleep(Duration::from_secs(20));
    lan.drop_at(4, "udp dport 5353");
    sleep(Duration::from_secs(60));
    let packets = lan.dropped(4);
    println!("{packets} packets in a minute");
    assert!((1..=30).contains(&packets), "{packets}");
    lan.heal();
    lan.stand_in(4, "home").next(|line| line == "1 tables, unreachable []");
}

#[test]
#[ignore = "needs root"]
fn a_game_with_bots_neither_asks_nor_answers() {
    let lan = Lan::new(2);
    let mut player = lan.stand_in(0, "bots");
    player.next(|line| line == "playing");
    sleep(Duration::from_secs(1));
    lan.drop_at(1, &format!("ip saddr {} udp dport 5353", Lan::ip(0)));
    lan.computers[1].output("tables --wait 10", &[]);
    assert_eq!(lan.dropped(1), 0);
}

#[test]
#[ignore = "needs root"]
fn a_table_is_announced_to_a_computer_that_cannot_ask() {
    let lan = Lan::new(2);
    lan.drop_at(0, "udp dport 5353");
    let guest = lan.computers[1].bot("join");
    finish(&mut [host(&lan.computers[0], 2), guest]);
}

#[test]
#[ignore = "needs root"]
fn discovery_starts_once_another_program_lets_go_of_its_port() {
    let lan = Lan::new(2);
    let mut holder = lan.stand_in(0, "port");
    holder.next(|line| line == "held");
    let mut host = host(&lan.computers[0], 2);
    host.address();
    assert_eq!(lan.computers[1].output("tables --json", &[]).trim(), "[]");
    holder.kill();
    finish(&mut [host, lan.computers[1].bot("join")]);
}

#[test]
#[ignore = "needs root"]
fn another_program_is_not_dialled_on_every_answer() {
    let lan = Lan::new(3);
    let (mut lookalike, mut with_quic) = (lan.stand_in(1, "program"), lan.stand_in(2, "program with QUIC"));
    let _host = host(&lan.computers[0], 2);
    lookalike.next(|line| line == "dialled");
    sleep(Duration::from_secs(10));
    for program in [&mut lookalike, &mut with_quic] {
        program.child.kill().unwrap();
        assert_eq!(program.try_next(|line| line == "dialled"), None);
    }
}
