//! Junk and floods, during a game.

use super::*;
use crate::process::TIMEOUT;
use rand::Rng;
use serde_json::json;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use waxseal_web::limits::{BODY_BYTES, HEAD_BYTES, SOCKETS};
use waxseal_web::testing::Socket;

/// One round of everything that needs no link. It offers the lender about 10 MB.
fn send_junk(address: SocketAddr, random: &mut ChaCha8Rng) {
    let mut junk = vec![0; 4 * HEAD_BYTES];
    let mut held = Vec::new();
    for number in 0..2 * SOCKETS {
        random.fill_bytes(&mut junk[..64]);
        let Ok(socket) = Socket::connect(address) else { continue };
        // The lender may have closed the socket already.
        let _ = match number % 5 {
            0 => socket.write(&junk),
            1 => socket.start_post("/link", &junk),
            2 => socket.start_post("/link", &junk[..BODY_BYTES]),
            3 => socket.write(format!("GET / HTTP/1.1\r\nCookie: {}", "x".repeat(HEAD_BYTES / 2)).as_bytes()),
            _ => socket
                .write(b"GET /fonts/plain.ttf HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".repeat(50).as_slice()),
        };
        held.push(socket);
    }
}

/// The peak of a process's resident memory, in megabytes.
#[cfg(target_os = "linux")]
fn peak_memory(process: &Process) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.child.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<usize>().unwrap() >> 10
}

#[test]
fn a_game_goes_on_to_its_end_under_junk_and_floods() {
    let computer = Computer::new();
    let (mut lender, link) =
        lender(&computer, &format!("host --game {CHEAPEST} --seats 2 --bots 1 --phones 1"));
    let (mut ann, mut flooder, is_over) = (ready(&link, "Ann"), Phone::new(&link), AtomicBool::new(false));
    lender.event("started");
    flooder.arrive("Flooder");
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let (mut random, start) = (ChaCha8Rng::seed_from_u64(2), Instant::now());
            while !is_over.load(Ordering::Relaxed) && start.elapsed() < TIMEOUT {
                send_junk(address_in(&link), &mut random);
                let mut inputs = Vec::from_iter(flooder.page.enter("chat", &"spam ".repeat(30)));
                inputs.extend(flooder.page.controls().into_iter().take(3).map(|it| flooder.page.press(it)));
                inputs.push(json!({ "type": "point", "at": [1e30, -1e30] }));
                let _ = flooder.connect();
                while flooder.send(inputs.iter().cycle().take(60).cloned().collect()).is_ok() {}
                std::thread::sleep(Duration::from_secs(1));
            }
        });
        play_to_the_end(&mut ann);
        is_over.store(true, Ordering::Relaxed);
    });
    lender.record();
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_bounded_however_much_junk_comes() {
    let computer = Computer::new();
    let (lender, link) = lender(&computer, &format!("host --game {CHEAPEST} --seats 2 --phones 2"));
    let (mut ann, mut random) = (ready(&link, "Ann"), ChaCha8Rng::seed_from_u64(3));
    let before = peak_memory(&lender);
    for _ in 0..20 {
        send_junk(address_in(&link), &mut random);
    }
    let mut socket = Socket::connect(address_in(&link)).unwrap();
    let statuses: Vec<_> = (0..500).map(|_| socket.post("/hello/seat", &[9; 48]).unwrap().status).collect();
    assert!(statuses.contains(&401) && statuses.contains(&429));
    ann.chat("Still here");
    ann.wait_for("Still here");
    assert!(peak_memory(&lender) < before + 40, "from {before} to {} MB", peak_memory(&lender));
}
