//! Plays a seat with no window, from the lobby to the record.

use super::departure::{Departure, has_a_seat};
use super::events::{Changes, Event};
use super::logs::Logs;
use super::stdio::Program;
use super::stopwatch::Stopwatch;
use super::{Launch, phones};
use crate::exit::Outcome;
use crate::output::terminal;
use std::io;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use waxseal_engine::Seat;
use waxseal_gui::{Phones, PhonesStatus};
use waxseal_net::Runtime;
use waxseal_node::{
    Action, Command, LobbySeat, LobbyView, Location, NodeHandle, Notice, PostedNotice, SeatStatus, Snapshot,
    TablePhase, TableView,
};
use waxseal_protocol::Verdict;
use waxseal_web::Server;

/// How long a spectator waits at a table whose players are all away.
const DESERTED_WAIT: Duration = Duration::from_secs(60);

/// How long to wait for a first address. A computer with no network never gets one.
const ADDRESS_WAIT: Duration = Duration::from_secs(2);

/// Why the loop wakes.
enum Wake {
    /// The node has a new snapshot.
    Changed,
    /// A line from standard input, or its end.
    Line(Option<String>),
}

/// `program` has what an outside program is given of the logs, if one makes this computer's own decisions.
pub fn play(launch: Launch, first: Option<Command>, program: Option<Logs>) -> Outcome {
    let (wakes, inbox) = mpsc::sync_channel(1);
    // Sending fails only when a wake is already queued, or the loop has ended.
    let lines = wakes.clone();
    let on_line = move |line| _ = lines.send(Wake::Line(line));
    let on_change = move || _ = wakes.try_send(Wake::Changed);
    let mut program = program.map(|logs| Program::new(logs, on_line));
    // Addresses arrive one by one. Loopback is printed only if no other is expected.
    let loopback_only =
        launch.listen().is_some_and(|listen| listen.ip().is_loopback()) || waxseal_net::adapters().is_empty();
    let mut departure = Departure::new(launch.config.node.takeover_after);
    let (node, server) = launch.start(first.is_some(), Arc::new(on_change))?;
    let own_address = |snapshot: &Snapshot| {
        snapshot.network.addresses.first().copied().filter(|it| loopback_only || !it.ip().is_loopback())
    };
    // Scripts take the address from the first line, so it must be known before there is a table.
    while own_address(&node.snapshot()).is_none() && inbox.recv_timeout(ADDRESS_WAIT).is_ok() {}
    if let Some(command) = first {
        node.send(command);
    }

    let (mut changes, mut notices) = (Changes::default(), Notices::default());
    let mut deserted = Stopwatch::default();
    loop {
        let snapshot = node.snapshot();
        let owner = &snapshot.owner;
        let reported = notices.report(&owner.notices);
        match (departure.between_games(&snapshot), reported) {
            (None, reported) => reported?,
            // The next lobby has closed, which takes nothing from the game that was played.
            (Some(verdict), Err(notice)) => {
                terminal::warn(&format!("waxseal: {notice}"));
                return notices.exit(verdict);
            }
            // Only a computer that lends seats plays again.
            (Some(verdict), Ok(())) if snapshot.guests.is_empty() => return notices.exit(verdict),
            (Some(_), Ok(())) => changes.forget_game(),
        }
        if owner.location != Location::Home {
            if let Some(address) = own_address(&snapshot) {
                changes.print(Event::Listening { address })?;
            }
            announce(&server, &mut changes)?;
        }
        match &owner.location {
            Location::Lobby(lobby) => handle_lobby(lobby, &node, &mut changes)?,
            Location::Table(table) => handle_table(table, &node, &mut changes, program.as_mut())?,
            Location::Home | Location::Joining(_) => {}
        }
        if let Some(verdict) = departure.check(&snapshot) {
            return notices.exit(verdict);
        }
        if !is_deserted(&snapshot) {
            deserted = Stopwatch::default();
        } else if deserted.read(Instant::now()) > DESERTED_WAIT {
            return Err("every player has left: watch again once they resume".into());
        }
        if let Ok(Wake::Line(line)) = inbox.recv_timeout(Duration::from_secs(1))
            && let Some(program) = &mut program
        {
            program.handle_line(line)?;
        }
    }
}

fn announce(server: &Server, changes: &mut Changes) -> io::Result<()> {
    let PhonesStatus::Open { join, tv, .. } = server.status() else { return Ok(()) };
    let event = Event::Phones { join: join.clone(), tv: tv.clone() };
    if changes.is_new(&event) {
        phones::show_links(&join, &tv);
    }
    changes.print(event)
}

/// The node's notices, as far as they have been reported.
#[derive(Default)]
struct Notices {
    last: u64,
    /// Why `--out` was not written. This waits until the others have their records.
    failed_copy: Option<Notice>,
}

impl Notices {
    /// Prints each new warning, and fails on any other new notice.
    fn report(&mut self, notices: &[PostedNotice]) -> Result<(), Notice> {
        for PostedNotice { id, notice } in notices {
            if *id > self.last {
                self.last = *id;
                match notice {
                    Notice::NoCopy { .. } => self.failed_copy = Some(notice.clone()),
                    _ if notice.is_warning() => terminal::warn(&format!("waxseal: {notice}")),
                    _ => return Err(notice.clone()),
                }
            }
        }
        Ok(())
    }

    fn exit(self, verdict: Verdict) -> Outcome {
        match self.failed_copy {
            Some(notice) => Err(notice.into()),
            None => Ok(verdict.into()),
        }
    }
}

/// Whether this is a spectator at a game whose players are all away.
fn is_deserted(snapshot: &Snapshot) -> bool {
    let Some(table) = snapshot.owner.table() else { return false };
    !has_a_seat(snapshot) && table.seats.iter().all(|status| status.away.is_some())
}

fn handle_lobby(lobby: &LobbyView, node: &Runtime, changes: &mut Changes) -> io::Result<()> {
    let free = lobby.free();
    let own = lobby.seat.and_then(|seat| lobby.seats.get(seat.index()));
    if lobby.is_host && lobby.can_start && free == 0 {
        node.send(Action::Start.into());
    } else if matches!(own, Some(LobbySeat::Person { ready: false, .. })) {
        node.send(Action::Ready(true).into());
    }
    let (title, game) = (lobby.title.clone(), lobby.game.clone());
    changes.print(Event::Lobby { title, game, seats: lobby.seats.len(), free })
}

fn handle_table(
    table: &TableView,
    node: &Runtime,
    changes: &mut Changes,
    program: Option<&mut Program>,
) -> io::Result<()> {
    if table.phase != TablePhase::SettingUp {
        let players = table.seats.iter().map(|status| status.person.name.clone()).collect();
        changes.print(Event::Started {
            table: table.id.to_string(),
            seat: table.seat,
            game: table.game.clone(),
            players,
        })?;
    }
    if let Some(finish) = &table.finish {
        let (audit, record) = (&finish.audit, finish.path.display().to_string());
        let (head, winners) = (audit.head.to_string(), audit.winners().to_vec());
        return changes.print(Event::Finished { verdict: audit.verdict, head, winners, record });
    }
    if table.phase == TablePhase::Revealing {
        changes.print(Event::Revealing)?;
    }
    let seats_where = |test: fn(&SeatStatus) -> bool| -> Vec<_> {
        Seat::all(Seat::MOST)
            .zip(&table.seats)
            .filter(|(_, status)| test(status))
            .map(|(seat, _)| seat)
            .collect()
    };
    let (seats, away) =
        (seats_where(|status| status.awaited.is_some()), seats_where(|status| status.away.is_some()));
    if seats.iter().any(|&seat| Some(seat) != table.seat) || !away.is_empty() {
        changes.print(Event::Waiting {
            seats,
            away,
            replaced: seats_where(|status| status.held_by.is_some()),
        })?;
    }
    if let Some(program) = program {
        program.play(table, node)?;
    }
    Ok(())
}
