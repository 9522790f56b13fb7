//! The evening that a fuzzer's input is put into.

use super::actor::{Actor, End, Input};
use crate::testing::MemoryStorage;
use crate::{Action, Colour, Command, Hosting, Joining, Lend, Screen, Settings, Target, Token};
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Seat, Skill};

const PHONE: Token = Token([1; 32]);

/// A host and a guest gather, play a game, and begin another. A guest who plays has a password to prove and a phone.
pub fn play(game: Listing, watch: bool, now: Instant) -> [Actor; 2] {
    let start = |end| Actor::start(end, MemoryStorage::default(), now).expect("an empty folder opens");
    let mut pair = [End::Host, End::Guest].map(start);
    for actor in &mut pair {
        actor.command(Command::Configure(Settings { bot_pause: 0, ..Settings::default() }));
        actor.take(Input::Linked);
    }
    let password = (!watch).then(|| "barn owls".to_owned());
    let hosting = Hosting { bots: vec![Skill::Random], password: password.clone(), ..Hosting::new(game, 4) };
    run(&mut pair, End::Host, Command::Host(hosting));
    let joining = Joining { watch, password, ..Joining::new(Target::Nearby(End::Host.link())) };
    run(&mut pair, End::Guest, Command::Join(joining));

    // The game waits for the phone, until that lets a bot play for it.
    let lender = if watch { End::Host } else { End::Guest };
    run(
        &mut pair,
        lender,
        Command::Lend(Lend::Arrive { token: PHONE, name: "Cy".into(), screen: Screen::Phone }),
    );
    let phone = pair[lender as usize].snapshot.guest_with(&PHONE).expect("the phone is known").view.id;
    let begin = [
        (End::Guest, Action::Chat("Good evening".into()).into()),
        (lender, Command::Act(phone, Action::Colour(Colour::default()))),
        (lender, Command::Act(phone, Action::Ready(true))),
        (End::Guest, Action::Ready(true).into()),
        (End::Host, Action::Start.into()),
        (End::Host, Action::Nudge(Seat(2)).into()),
        (End::Host, Action::StandIn(Seat(2)).into()),
        (lender, Command::Act(phone, Action::Notes("{}".into()))),
    ];
    let finish = [
        (lender, Command::Act(phone, Action::PlayForMe(true))),
        (End::Guest, Action::Again(None).into()),
        (End::Host, Action::Again(None).into()),
        (lender, Command::Act(phone, Action::Again(None))),
    ];
    let commands = if watch { begin.to_vec() } else { [&begin[..], &finish, &begin[2..]].concat() };
    for (end, command) in commands {
        run(&mut pair, end, command);
    }
    run(&mut pair, End::Guest, Command::Leave);
    pair
}

/// Gives one of them a command, and lets them talk for a moment.
fn run(pair: &mut [Actor; 2], end: End, command: Command) {
    pair[end as usize].command(command);
    let [host, guest] = pair;
    for actor in [&mut *host, guest] {
        actor.take(Input::Wait(Duration::from_millis(300)));
    }
    while !host.outbox.is_empty() || !guest.outbox.is_empty() {
        for input in std::mem::take(&mut host.outbox) {
            guest.take(input);
        }
        for input in std::mem::take(&mut guest.outbox) {
            host.take(input);
        }
    }
}
