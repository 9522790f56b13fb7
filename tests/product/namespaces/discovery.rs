//! Finding a table by mDNS, on the networks that parties have.

use super::lan::Lan;
use super::stand_ins;
use crate::process::{CHEAPEST, Computer, Process, finish};
use serde_json::Value;
use std::time::Duration;

pub fn host(computer: &Computer, seats: usize) -> Process {
    computer.bot(&format!("host --game {CHEAPEST} --seats {seats} --table Friday"))
}

fn tables(computer: &Computer) -> Vec<Value> {
    serde_json::from_str(&computer.output("tables --json --wait 4", &[])).unwrap()
}

#[test]
#[ignore = "needs root"]
fn three_find_each_other_by_mdns_alone() {
    let lan = Lan::new(3);
    let mut host = host(&lan.computers[0], 3);
    assert_eq!(host.address(), "10.77.0.1:7529");
    let listed = tables(&lan.computers[1]);
    assert_eq!(
        (listed.len(), &listed[0]["address"], &listed[0]["free"]),
        (1, &host.address().into(), &2.into())
    );
    let findings = lan.computers[1].output("doctor", &[]);
    assert!(findings.contains("ok      mDNS") && findings.contains("Friday"), "{findings}");
    finish(&mut [host, lan.computers[1].bot("join"), lan.computers[2].bot("join fRIDAY")]);
}

#[test]
#[ignore = "needs root"]
fn the_link_for_phones_has_the_address_that_the_network_reaches() {
    let lan = Lan::new(2);
    lan.on(0, "ip link add tun0 up type veth peer name tun0-end");
    lan.on(0, "ip address add 10.2.0.1/24 dev tun0");
    let findings = lan.computers[0].output("doctor --no-mdns", &[]);
    assert!(findings.contains("ok      Phones       TCP port 7530"), "{findings}");

    let mut host = lan.computers[0].bot(&format!("host --game {CHEAPEST} --seats 2 --phones 1"));
    let link = host.event("phones")["join"].clone();
    assert!(link.as_str().unwrap().starts_with("http://10.77.0.1:7530/#"), "{link}");
    let fetch = r"exec 3<>/dev/tcp/10.77.0.1/7530; printf 'GET / HTTP/1.0\r\nHost: 10.77.0.1:7530\r\n\r\n' >&3; cat <&3";
    let page = lan.computers[1].program("bash").args(["-c", fetch]).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&page).contains("<!doctype html>"));
    let findings = lan.computers[0].output("doctor --no-mdns", &[]);
    assert!(findings.contains("note    Phones       TCP port 7530 is in use"), "{findings}");
}

#[test]
#[ignore = "needs root"]
fn a_host_has_dead_adapters_besides() {
    let lan = Lan::new(3);
    for (n, (name, address)) in
        [("a0", "10.1.0.1/24"), ("tun0", "10.2.0.1/24")].into_iter().cycle().take(4).enumerate()
    {
        lan.on(n / 2, &format!("ip link add {name} up type veth peer name {name}-end"));
        lan.on(n / 2, &format!("ip address add {address} dev {name}"));
    }
    lan.on(0, "ip link set tun0-end up");
    lan.on(0, "ip route add default dev tun0");
    // From here on, packets to the dead addresses are dropped silently.
    lan.on(2, "ip route add default via 10.77.0.1");
    lan.drop_at(0, "iifname eth0 ip daddr { 10.1.0.1, 10.2.0.1 }");
    let mut host = host(&lan.computers[0], 3);
    host.next(|event| event["address"] == "10.77.0.1:7529");
    finish(&mut [host, lan.computers[1].bot("join"), lan.computers[2].bot("join")]);
}

#[test]
#[ignore = "needs root"]
fn the_address_of_the_default_route_is_shown_first() {
    let lan = Lan::new(1);
    lan.on(0, "ip link add eth1 up type veth peer name eth1-end");
    lan.on(0, "ip link set eth1-end up");
    lan.on(0, "ip address add 10.78.0.1/24 dev eth1");
    for (interface, address) in [("eth1", "10.78.0.1:7529"), ("eth0", "10.77.0.1:7529")] {
        lan.on(0, &format!("ip route replace default dev {interface}"));
        assert_eq!(host(&lan.computers[0], 2).address(), address);
    }
}

#[test]
#[ignore = "needs root"]
fn a_host_starts_long_after_the_guests() {
    let lan = Lan::new(3);
    let (one, other) = (lan.computers[1].bot("join --wait 200"), lan.computers[2].bot("join --wait 200"));
    std::thread::sleep(Duration::from_secs(30));
    finish(&mut [host(&lan.computers[0], 3), one, other]);
}

#[test]
#[ignore = "needs root"]
fn interfaces_come_up_late() {
    let lan = Lan::unplugged(2);
    assert!(lan.computers[0].output("doctor", &[]).contains("on no network"));
    let mut players = [host(&lan.computers[0], 2), lan.computers[1].bot("join")];
    for (n, player) in players.iter_mut().enumerate() {
        assert_eq!(player.event("listening")["address"], "127.0.0.1:7529");
        lan.plug_in(n);
        std::thread::sleep(Duration::from_secs(2));
    }
    finish(&mut players);
}

#[test]
#[ignore = "needs root"]
fn two_tables_have_one_title() {
    let lan = Lan::new(3);
    let mut hosts = [host(&lan.computers[0], 2), host(&lan.computers[1], 2)];
    let addresses = hosts.each_mut().map(Process::address);
    let refusal = lan.computers[2].bot("join friday").refusal();
    assert!(addresses.iter().all(|address| refusal.contains(address)), "{refusal}");
    let [_other, chosen] = hosts;
    finish(&mut [chosen, lan.computers[2].bot("join --address 10.77.0.2")]);
}

#[test]
#[ignore = "needs root"]
fn two_copies_share_a_computer_and_its_data_folder() {
    let lan = Lan::new(2);
    let mut host = host(&lan.computers[0], 3);
    host.address();
    finish(&mut [host, lan.computers[0].bot("join"), lan.computers[1].bot("join")]);
    assert!(lan.computers[0].folder().join("copy-2/key").exists());
}

#[test]
#[ignore = "needs root"]
fn a_table_is_joined_over_ipv6_without_its_port() {
    let lan = Lan::unplugged(2);
    for n in 0..2 {
        lan.on(n, "ip link set eth0 up");
        lan.on(n, &format!("ip address add fd77::{}/64 dev eth0 nodad", n + 1));
    }
    finish(&mut [host(&lan.computers[0], 2), lan.computers[1].bot("join --address fd77::1")]);
}

#[test]
#[ignore = "needs root"]
fn multicast_is_blocked_and_an_address_works() {
    let lan = Lan::new(3);
    for n in 0..3 {
        lan.drop_at(n, "udp dport 5353");
    }
    let mut host = host(&lan.computers[0], 3);
    assert!(lan.computers[1].bot("join --wait 4").refusal().contains("or join by address"));
    let findings = lan.computers[1].output("doctor --address 10.77.0.1", &[]);
    assert!(findings.contains("Multicast is blocked") && findings.contains("ok      Address"), "{findings}");
    lan.stand_in(1, "window").next(|line| line == "the window is told that multicast is blocked");
    host.next(|event| event["event"] == "lobby");
    finish(&mut [lan.computers[1].bot(&host.join()), lan.computers[2].bot(&host.join()), host]);
}

#[test]
#[ignore = "needs root"]
fn a_host_whose_firewall_drops_connections_is_named_by_a_survey() {
    let lan = Lan::new(4);
    lan.drop_at(0, "tcp dport 7529");
    lan.drop_at(2, "meta l4proto tcp");
    let mut hosts = [host(&lan.computers[0], 2), host(&lan.computers[3], 2)];
    let _program = lan.stand_in(2, "program with QUIC");
    for host in &mut hosts {
        host.address();
    }
    let found =
        lan.stand_in(1, "survey").next(|line| line.as_str().is_some_and(|line| line.starts_with("found")));
    assert_eq!(found, "found 1 table, and cannot reach [10.77.0.1:7529]");
}

/// This is what one Cancel in the Windows firewall's question leads to.
#[test]
#[ignore = "needs root"]
fn a_host_whose_firewall_drops_everything_is_shown_until_that_is_mended() {
    let lan = Lan::new(2);
    lan.drop_at(0, "meta l4proto { tcp, udp }");
    let mut host = host(&lan.computers[0], 2);
    host.address();
    // Its announcements are over by then.
    std::thread::sleep(Duration::from_secs(12));
    let mut home = lan.stand_in(1, "home");
    home.next(|line| line == "0 tables, unreachable [10.77.0.1:7529]");
    lan.heal();
    home.next(|line| line == "1 tables, unreachable []");
}

/// Given a role, this is also the program that a test runs on another computer.
#[test]
#[ignore = "needs root"]
fn another_version_and_another_program() {
    if let Ok(role) = std::env::var("STAND_IN") {
        return stand_ins::play(&role);
    }
    let lan = Lan::new(4);
    let (_release, mut program) = (lan.stand_in(2, "release"), lan.stand_in(3, "program"));
    let refusal = lan.computers[1].bot("join").refusal();
    assert!(refusal.contains("99.0.0") && refusal.contains("you must update"), "{refusal}");

    let host = host(&lan.computers[0], 2);
    program.next(|line| line == "dialled");
    let listed: Vec<_> =
        tables(&lan.computers[1]).iter().map(|it| format!("{} {}", it["title"], it["must_update"])).collect();
    assert_eq!(listed, [r#""Friday" null"#, r#""Newer" "you""#]);
    finish(&mut [host, lan.computers[1].bot("join")]);
}
