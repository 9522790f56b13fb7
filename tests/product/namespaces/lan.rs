//! A virtual switch with computers on it. No packet leaves it.

use crate::process::{Computer, Process, wait_for};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Runs a command that must succeed.
pub fn run(words: &str) {
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    let output = command.args(words).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

pub struct Lan {
    switch: String,
    pub computers: Vec<Computer>,
    daemons: Vec<Child>,
}

impl Lan {
    /// Computer `n` is on `eth0`, at [`Lan::ip`] of `n`.
    pub fn new(count: usize) -> Self {
        let lan = Self::unplugged(count);
        for n in 0..count {
            lan.plug_in(n);
        }
        lan
    }

    /// No computer has an address yet.
    pub fn unplugged(count: usize) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let switch = format!("waxseal-{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        run(&format!("ip netns add {switch}"));
        let mut lan = Self { switch: switch.clone(), computers: Vec::new(), daemons: Vec::new() };
        lan.on_switch("ip link add lan up type bridge mcast_snooping 0");
        for n in 0..count {
            let (mut computer, namespace) = (Computer::new(), format!("{switch}-{n}"));
            run(&format!("ip netns add {namespace}"));
            lan.on_switch(&format!(
                "ip link add port{n} master lan up type veth peer name eth0 netns {namespace}"
            ));
            computer.namespace = Some(namespace);
            lan.computers.push(computer);
            lan.on(n, "ip link set lo up");
        }
        lan
    }

    pub fn ip(n: usize) -> String {
        format!("10.77.0.{}", n + 1)
    }

    pub fn plug_in(&self, n: usize) {
        self.on(n, "ip link set eth0 up");
        self.on(n, &format!("ip address add {}/24 dev eth0", Self::ip(n)));
    }

    pub fn on(&self, n: usize, words: &str) {
        run(&format!("ip netns exec {}-{n} {words}", self.switch));
    }

    fn on_switch(&self, words: &str) {
        run(&format!("ip netns exec {} {words}", self.switch));
    }

    /// Drops the packets that fit an nftables match, as they reach computer `n`.
    pub fn drop_at(&self, n: usize, packets: &str) {
        self.on(n, "nft add table inet faults");
        self.on(n, "nft add chain inet faults in { type filter hook prerouting priority 0 ; }");
        self.on(n, &format!("nft add rule inet faults in {packets} counter drop"));
    }

    /// How many packets computer `n` has dropped.
    pub fn dropped(&self, n: usize) -> usize {
        let rules = self.computers[n].program("nft").args(["list", "ruleset"]).output().unwrap().stdout;
        let count = |rest: &str| rest.split(' ').next().unwrap().parse::<usize>().unwrap();
        String::from_utf8(rules).unwrap().split("counter packets ").skip(1).map(count).sum()
    }

    /// Whether computer `n` has dropped anything, which shows that a fault was real.
    pub fn has_dropped(&self, n: usize) -> bool {
        self.dropped(n) > 0
    }

    pub fn cut(&self, one: usize, other: usize) {
        self.drop_at(one, &format!("ip saddr {}", Self::ip(other)));
        self.drop_at(other, &format!("ip saddr {}", Self::ip(one)));
    }

    pub fn heal(&self) {
        for n in 0..self.computers.len() {
            self.on(n, "nft flush ruleset");
        }
    }

    /// Delays each packet on computer `n`'s cable, both ways, by `MS+JITTER` milliseconds.
    pub fn delay(&mut self, n: usize, delay: &str) {
        let socket = self.computers[n].folder().join("vde");
        self.on_switch(&format!("ip link add cable{n} up type bridge mcast_snooping 0"));
        self.on_switch(&format!("ip link set port{n} master cable{n}"));
        for (tap, bridge) in
            [(format!("near{n}"), format!("cable{n}")), (format!("far{n}"), "lan".to_owned())]
        {
            self.on_switch(&format!("ip tuntap add {tap} mode tap"));
            self.on_switch(&format!("ip link set {tap} master {bridge} up"));
        }
        self.start_daemon(&format!("vde_switch --hub --tap near{n} --sock {}", socket.display()));
        wait_for("the hub's socket", || socket.join("ctl").exists());
        self.start_daemon(&format!("wirefilter -v {}:tap://far{n} -d {delay}", socket.display()));
    }

    /// Starts a program that runs for as long as its standard input is open.
    fn start_daemon(&mut self, words: &str) {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &self.switch]).args(words.split_whitespace());
        self.daemons
            .push(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    }

    /// Runs one of this test binary's stand-ins on computer `n`.
    pub fn stand_in(&self, n: usize, role: &str) -> Process {
        let mut command = self.computers[n].program(std::env::current_exe().unwrap());
        command
            .args(["another_version_and_another_program", "--ignored", "--nocapture"])
            .env("STAND_IN", role)
            .env("STAND_IN_FOLDER", self.computers[n].folder());
        Process::start(command, None)
    }
}

impl Drop for Lan {
    fn drop(&mut self) {
        for daemon in &mut self.daemons {
            let _ = daemon.kill().and_then(|()| daemon.wait());
        }
        for namespace in self.computers.iter().filter_map(|it| it.namespace.as_ref()).chain([&self.switch]) {
            let _ = Command::new("ip").args(["netns", "delete", namespace]).status();
        }
    }
}
