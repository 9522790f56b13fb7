//! Whole nodes on a simulated network, driven as the window drives them.

mod absence;
mod bets;
mod copies;
mod door;
mod evening;
mod flow;
mod guests;
mod lan;
mod lending;
mod lobby;
mod simulation;
mod spectators;
mod store;
mod tokens;
mod versions;
mod voting;

use crate::testing::{GAMBLE, POCKET};
use crate::wire::{Frame, JoinRequest};
use crate::*;
use guests::token;
use lan::{Lan, Pc, ROOT};
use rand::RngExt;
use std::time::Duration;
use waxseal_engine::{Seat, Skill};
use waxseal_protocol::{Member, Verdict};

/// The simulated time after which a test has hung.
const HANG: Duration = Duration::from_secs(300);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A network with a running Waxseal for each name.
fn friends<const N: usize>(names: [&str; N]) -> (Lan, [Pc; N]) {
    let mut lan = Lan::new(1);
    let pcs = names.map(|name| lan.add(name));
    (lan, pcs)
}

fn join_request(name: &str, member: Option<Member>) -> JoinRequest {
    JoinRequest::new(names::name(name).unwrap(), member)
}

fn path(name: &str) -> std::path::PathBuf {
    std::path::Path::new(ROOT).join(name)
}

fn spectators(snapshot: &Snapshot) -> Vec<&str> {
    snapshot.owner.group.spectators.iter().map(|spectator| &*spectator.name).collect()
}

fn seat_names(lobby: &LobbyView) -> Vec<&str> {
    let names = lobby.seats.iter().map(|seat| match seat {
        LobbySeat::Empty | LobbySeat::Kept { .. } => "",
        LobbySeat::Bot { name, .. } | LobbySeat::Person { person: Person { name, .. }, .. } => name,
    });
    names.collect()
}

fn people(lobby: &LobbyView) -> usize {
    lobby.seats.iter().filter(|seat| matches!(seat, LobbySeat::Person { present: true, .. })).count()
}

impl Snapshot {
    fn lobby(&self) -> Option<&LobbyView> {
        self.owner.lobby()
    }

    fn table(&self) -> Option<&TableView> {
        self.owner.table()
    }
}

impl Lan {
    /// Runs until a computer shows what `found` looks for.
    #[track_caller]
    fn until<T>(&mut self, pc: Pc, found: impl Fn(&Snapshot) -> Option<T>) -> T {
        let end = self.now + HANG;
        loop {
            if let Some(found) = found(&self[pc].snapshot) {
                return found;
            }
            assert!(self.step(end).is_some(), "{pc:?} hangs at {:#?}", *self[pc].snapshot.owner);
        }
    }

    #[track_caller]
    fn sees(&mut self, pc: Pc, holds: impl Fn(&Snapshot) -> bool) {
        self.until(pc, |snapshot| holds(snapshot).then_some(()));
    }

    #[track_caller]
    fn lobby(&mut self, pc: Pc, holds: impl Fn(&LobbyView) -> bool) -> LobbyView {
        self.until(pc, |snapshot| snapshot.lobby().filter(|lobby| holds(lobby)).cloned())
    }

    #[track_caller]
    fn table(&mut self, pc: Pc, holds: impl Fn(&TableView) -> bool) -> TableView {
        self.until(pc, |snapshot| snapshot.table().filter(|table| holds(table)).cloned())
    }

    /// Waits for the next notice, and dismisses it.
    #[track_caller]
    fn notice(&mut self, pc: Pc) -> Notice {
        let posted = self.until(pc, |snapshot| snapshot.owner.notices.first().cloned());
        self.send(pc, Action::Dismiss(posted.id).into());
        assert!(!self[pc].snapshot.owner.notices.contains(&posted));
        posted.notice
    }

    /// The way to join a computer by its address.
    fn joining(&self, host: Pc) -> Joining {
        Joining::new(Target::Address(self[host].address.to_string()))
    }

    #[track_caller]
    fn join(&mut self, guest: Pc, host: Pc) -> LobbyView {
        self.send(guest, Command::Join(self.joining(host)));
        self.lobby(guest, |_| true)
    }

    /// Waits a second, and takes the frames other than hellos, companies and reports that a scripted peer has received.
    fn answers(&mut self, pc: Pc) -> Vec<Frame> {
        self.run_for(seconds(1));
        let frames = self.take_frames(pc).into_iter().map(|(_, bytes)| Frame::decode(&bytes).unwrap().0);
        frames
            .filter(|frame| !matches!(frame, Frame::Hello(_) | Frame::Company(_) | Frame::Report(_)))
            .collect()
    }

    /// Adds a scripted table, which `guest` asks to join. Also returns the guest's entry for the terms.
    fn look_alike(&mut self, guest: Pc, password: Option<&str>) -> (Pc, Member) {
        let table = self.add_scripted(guest);
        let advert = Some(testing::sample_advert("Owls"));
        self.say_hello(table, guest, &wire::Hello { advert, ..wire::Hello::new(Endpoint::default()) });
        let target = Target::Nearby(self[table].link);
        self.send(
            guest,
            Command::Join(Joining { password: password.map(str::to_owned), ..Joining::new(target) }),
        );
        let [Frame::Join(request)] = &self.answers(table)[..] else { panic!("the guest asks to join") };
        (table, request.member.clone().unwrap())
    }

    /// Turns a running player into a scripted peer with the same key, which is linked to `target`.
    fn turn_dishonest(&mut self, pc: Pc, target: Pc) {
        let attending = vec![self.table(pc, |_| true).id];
        self.kill(pc);
        self.run_for(seconds(1));
        self.script(pc);
        self.greet(pc, target);
        self.say_hello(pc, target, &wire::Hello { attending, ..wire::Hello::new(Endpoint::default()) });
    }

    /// Gets everybody in the first one's lobby ready, and starts its game.
    #[track_caller]
    fn start(&mut self, players: &[Pc]) {
        self.lobby(players[0], |lobby| people(lobby) == players.len());
        for &guest in &players[1..] {
            self.lobby(guest, |lobby| people(lobby) == players.len());
            self.send(guest, Action::Ready(true).into());
        }
        self.lobby(players[0], |lobby| lobby.can_start && people(lobby) == players.len());
        self.send(players[0], Action::Start.into());
        for &player in players {
            self.table(player, |table| table.phase != TablePhase::SettingUp);
        }
    }

    /// Seats them at a new table of the first one's, and starts its game.
    #[track_caller]
    fn sit_down(&mut self, players: &[Pc]) {
        self.send(players[0], Command::Host(Hosting::new(POCKET, players.len())));
        for &guest in &players[1..] {
            self.join(guest, players[0]);
        }
        self.start(players);
    }

    /// Makes a random decision for each of a computer's people of whom one is wanted, unless they are away.
    fn decide(&mut self, pc: Pc) {
        let snapshot = self[pc].snapshot.clone();
        let guests = snapshot.guests.iter().filter(|guest| guest.away.is_none());
        for view in [&snapshot.owner].into_iter().chain(guests.map(|guest| &guest.view)) {
            self.decide_for(pc, view);
        }
    }

    fn decide_for(&mut self, pc: Pc, view: &PersonView) {
        if let Some(table @ TableView { seat: Some(seat), prompt: Some(step), .. }) = view.table() {
            let picks = table.play.agent(*seat, Skill::Random, self.rng.random()).decide(&*table.play);
            self.act(pc, view.id, Action::Decide { step: *step, picks });
        }
    }

    /// Makes everybody's decisions until `enough` holds for all their tables.
    #[track_caller]
    fn play_until(&mut self, players: &[Pc], enough: impl Fn(&TableView) -> bool) -> Vec<TableView> {
        let end = self.now + HANG;
        while !players.iter().all(|&pc| self[pc].snapshot.table().is_some_and(&enough)) {
            for &pc in players {
                self.decide(pc);
            }
            assert!(self.step(end).is_some(), "it hangs at {:#?}", *self[players[0]].snapshot.owner);
        }
        players.iter().map(|&pc| self.table(pc, |_| true)).collect()
    }

    /// Plays to the end, where all must have one record.
    #[track_caller]
    fn play_out(&mut self, players: &[Pc]) -> Finish {
        let tables = self.play_until(players, |table| table.finish.is_some());
        let finishes: Vec<_> = tables.into_iter().filter_map(|table| table.finish).collect();
        assert!(finishes.iter().all(|finish| *finish.record == *finishes[0].record), "the records differ");
        finishes[0].clone()
    }
}
