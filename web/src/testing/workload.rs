//! A phone's game, for a benchmark to measure what its lender builds and sends.

use super::phone::Wire;
use super::rig::Rig;
use crate::link::Role;
use crate::link::envelope::{Lane, Request};
use std::time::{Duration, Instant};
use waxseal_engine::{OptionKind, Skill};
use waxseal_node::{Action, Command, Hosting, NodeHandle, Settings};

/// What it took to bring a phone's page up to date.
#[derive(Clone, Copy, Debug)]
pub struct FrameCost {
    /// How long the lender took to build, compare, compress and encrypt the frame.
    pub time: Duration,
    /// The length of its reply.
    pub bytes: usize,
}

/// Plays a game between a lender's owner, one phone and bots in the other seats, all as `hard` bots would. The
/// phone asks for every part, and gets a frame before each decision of its own or of the owner.
///
/// # Panics
/// If the game cannot be hosted, or stops before its end.
pub fn phone_game(hosting: Hosting, seed: u8, mut watch: impl FnMut(FrameCost)) {
    let options = hosting.game.info().options;
    let rig = Rig::hosting(Hosting { bots: vec![Skill::Hard; hosting.seats - 2], ..hosting });
    // Bots pause at a table with a phone, and this node's clock stands still.
    rig.node.send(Command::Configure(Settings { bot_pause: 0, ..Settings::default() }));
    let mut phone = rig.phone(Role::Seat);
    phone.arrive("Ann");
    let guest = rig.node.snapshot().guests[0].view.id;
    for part in options.iter().filter(|option| option.kind == OptionKind::Volunteers) {
        rig.node.send(Command::Act(guest, Action::Volunteer(part.key.to_owned(), true)));
    }
    rig.node.send(Command::Act(guest, Action::Ready(true)));
    rig.node.send(Action::Start.into());

    while let Some(decision) = rig.node.bot_decision(Skill::Hard, seed) {
        // This keeps the phone within its rate of requests.
        rig.pass(Duration::from_secs(1));
        let request =
            phone.client.as_mut().expect("it has arrived").request(Lane::Input, &Request::default());
        let began = Instant::now();
        let reply = phone.wire.post("/link", &request).expect("the lender answers");
        watch(FrameCost { time: began.elapsed(), bytes: reply.len() });
        rig.node.send(decision);
    }
    assert!(rig.node.snapshot().owner.table().is_some_and(|table| table.play.ending().is_some()));
}
