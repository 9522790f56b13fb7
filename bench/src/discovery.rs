//! Times how soon a waiting guest lists the table of a host that has just started.

use crate::clock::Samples;
use crate::namespace::{Subprocess, run};
use crate::nodes::{Player, wait_for};
use crate::row::{Row, Target};
use crate::{Outcome, Task};
use futures::StreamExt;
use libp2p::swarm::SwarmEvent;
use libp2p::{Swarm, mdns};
use serde::{Deserialize, Serialize};
use std::time::{Duration, Instant};
use waxseal_engine::games;
use waxseal_net::NetworkConfig;
use waxseal_net::testing::plain_swarm;
use waxseal_node::{Command, Hosting};

const TRIALS: u32 = 20;
const HEAD_START: Duration = Duration::from_secs(30);
/// Each trial has a network of its own, so they overlap. This keeps their busy moments apart.
const STAGGER: Duration = Duration::from_millis(600);
/// If the reference finds nothing within this time, this counts as its result.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Trial {
    is_reference: bool,
    /// This grows a little with each trial, so that the host starts at every phase of a timer.
    head_start: Duration,
}

pub fn rows() -> Outcome<Vec<Row>> {
    let (mut ours, mut reference) = (Vec::new(), Vec::new());
    for number in 0..TRIALS {
        let head_start = HEAD_START + Duration::from_secs(1) * number / TRIALS;
        for (is_reference, trials) in [(false, &mut ours), (true, &mut reference)] {
            trials.push(Subprocess::start(&Task::Discovery(Trial { is_reference, head_start }))?);
            std::thread::sleep(STAGGER / 2);
        }
    }
    let results =
        |trials: Vec<Subprocess>| trials.into_iter().map(Subprocess::result).collect::<Outcome<Samples>>();
    let (ours, reference) = (results(ours)?, results(reference)?);
    let row = |name, percent, limit| {
        Row::new(
            name,
            ours.percentile(percent),
            Some(reference.percentile(percent)),
            "ms",
            Target::Under(limit),
        )
    };
    Ok(vec![
        row("a new table is listed: median", 50, 1000.0),
        row("a new table is listed: slowest", 100, 3000.0),
    ])
}

impl Trial {
    /// Runs in a network namespace.
    pub fn run(self) -> Outcome<Duration> {
        run("ip link add name near type veth peer name far")?;
        run("ip address add 10.77.0.1/24 dev near")?;
        run("ip link set near up")?;
        run("ip link set far up")?;
        if self.is_reference {
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(self.reference())
        } else {
            self.ours()
        }
    }

    fn ours(self) -> Outcome<Duration> {
        let start = |name: &str| Player::start(name.to_owned(), NetworkConfig::new(None, true), None);
        let (guest, game) = (start("Guest")?, games::all()[0]);
        std::thread::sleep(self.head_start);
        let started = Instant::now();
        let host = start("Host")?;
        host.send(Command::Host(Hosting::new(game, *game.info().seats.end())));
        Ok(wait_for("the table", || guest.first_shown(|snapshot| !snapshot.nearby.is_empty()))?.0 - started)
    }

    /// Times plain libp2p mDNS, only until the guest hears an address. It does not connect or learn of a table.
    async fn reference(self) -> Outcome<Duration> {
        let mut guest = plain_swarm()?;
        let _ = tokio::time::timeout(self.head_start, next_discovery(&mut guest)).await;
        let started = Instant::now();
        let host = plain_swarm()?;
        tokio::select! {
            () = next_discovery(&mut guest) => {}
            _ = host.count() => {}
            () = tokio::time::sleep(TIMEOUT) => {}
        }
        Ok(started.elapsed())
    }
}

async fn next_discovery(swarm: &mut Swarm<mdns::tokio::Behaviour>) {
    while !matches!(swarm.select_next_some().await, SwarmEvent::Behaviour(mdns::Event::Discovered(_))) {}
}
