//! What this test binary does when [`Lan::stand_in`] runs it on another computer.

use super::lan::Lan;
use crate::process::{TIMEOUT, wait_for};
use std::net::{Ipv4Addr, UdpSocket};
use std::time::Duration;
use waxseal_engine::{Skill, games};
use waxseal_net::{Config, NetworkConfig, Runtime, testing};
use waxseal_node::{Command, Discovery, Hosting, Joining, Location, NodeHandle, Target};

pub fn play(role: &str) {
    let network = NetworkConfig::new(None, true);
    let folder = std::env::var_os("STAND_IN_FOLDER").unwrap();
    let config = Config::new(Some(folder.into()), Some(network.clone()));
    // The test harness has left its line open.
    println!();
    match role {
        "release" => testing::other_release(&network, true, TIMEOUT, drop).unwrap(),
        "program" => testing::other_program(TIMEOUT, false, || println!("dialled")).unwrap(),
        "program with QUIC" => testing::other_program(TIMEOUT, true, || println!("dialled")).unwrap(),
        "port" => hold_the_mdns_port(),
        "survey" => {
            let found = waxseal_net::survey(&network, games::all(), Duration::from_secs(2)).unwrap();
            println!("found {} table, and cannot reach {:?}", found.tables.len(), found.unreachable);
        }
        "window" => watch_by_address(&Runtime::start(config, || ()).unwrap()),
        "bots" => play_bots(&Runtime::start(config, || ()).unwrap()),
        "home" => show_the_home_screen(config),
        _ => panic!("no such role: {role}"),
    }
}

fn hold_the_mdns_port() {
    let _socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 5353)).unwrap();
    println!("held");
    std::thread::sleep(TIMEOUT);
}

fn watch_by_address(node: &Runtime) {
    let mut joining = Joining::new(Target::Address(Lan::ip(0)));
    joining.watch = true;
    node.send(Command::Join(joining));
    wait_for("the diagnosis", || node.snapshot().network.discovery == Discovery::Blocked);
    println!("the window is told that multicast is blocked");
}

fn play_bots(node: &Runtime) {
    let game = games::all()[0];
    node.send(Command::PlayAlone(Hosting::new(game, *game.info().seats.start()), Skill::Hard));
    wait_for("the game", || matches!(node.snapshot().owner.location, Location::Table(_)));
    println!("playing");
    std::thread::sleep(TIMEOUT);
}

fn show_the_home_screen(config: Config) {
    let (wake, wakes) = std::sync::mpsc::channel();
    let node = Runtime::start(config, move || wake.send(()).unwrap()).unwrap();
    while wakes.recv_timeout(TIMEOUT).is_ok() {
        let snapshot = node.snapshot();
        println!("{} tables, unreachable {:?}", snapshot.nearby.len(), snapshot.network.unreachable);
    }
}
