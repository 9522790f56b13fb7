//! A stranger's junk, connections and floods neither stop a game nor fill its memory.

use crate::process::{CHEAPEST, Process, Throttle, computers, finish, start_game};
use rand::{Rng, SeedableRng};
use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use waxseal_net::testing::Puppet;
use waxseal_node::limits;
use waxseal_node::testing::sample_frames;
use waxseal_protocol::TableId;

/// Returns the peak memory of a process in MiB, if the system reports it.
fn peak_memory(process: &Process) -> Option<usize> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.child.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    line.split_whitespace().nth(1)?.parse().ok().map(|kib: usize| kib >> 10)
}

fn flood(puppets: usize, sockets: usize) {
    let (computers, throttle) = (computers::<3>(), Throttle::new(5));
    let mut players = start_game(&computers, &format!("--game {CHEAPEST}"), "", &throttle);
    let address: SocketAddr = players[0].address().parse().unwrap();
    let table = players[0].event("started")["table"].as_str().unwrap().to_owned();
    let game = TableId::from_bytes(hex::FromHex::from_hex(table).unwrap());
    throttle.wait_until_used_up();
    let before = peak_memory(&players[0]);
    let mut junk = vec![0; limits::PLAYER.frame + 1];
    rand_chacha::ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut junk);

    let greedy = Puppet::dial(address).unwrap();
    greedy.send(&junk);
    assert!(greedy.is_disconnected());

    let flooders: Vec<_> = (0..puppets).map(|_| Puppet::dial(address).unwrap()).collect();
    assert!(puppets <= limits::STRANGERS || flooders[0].is_disconnected());
    let frames = sample_frames();
    for flooder in &flooders {
        for round in 0..200 {
            flooder.send(&frames[round % frames.len()]);
            flooder.send(&junk[round..2 * round + 1]);
            flooder.send_packet(game, &junk[round..round + 4000]);
        }
    }
    let open = |number: usize| {
        let mut socket = TcpStream::connect(address).unwrap();
        // It may be closed already, for being one too many.
        let _ = socket.write_all(&junk[number..][..number % 2 * 4000]);
        socket
    };
    let _held: Vec<_> = (0..sockets).map(open).collect();

    throttle.allow(10);
    throttle.wait_until_used_up();
    if let Some((before, after)) = before.zip(peak_memory(&players[0])) {
        println!("{before} MiB before, {after} MiB after");
        assert!(after < before + 64);
    }
    throttle.open();
    finish(&mut players);
}

#[test]
fn a_game_goes_on_under_junk_and_floods() {
    flood(3, 100);
}

#[test]
#[ignore = "long: it needs some 2,000 open files"]
fn long_a_game_goes_on_under_hundreds_of_strangers() {
    flood(200, 600);
}
