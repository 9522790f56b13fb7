//! Plays a seat with no window, from the lobby to the record.

use super::events::{Changes, Event};
use super::stdio::Program;
use crate::exit::Outcome;
use crate::output::terminal;
use std::error::Error;
use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use waxseal_engine::Seat;
use waxseal_net::{Chair, Command, Config, Lobby, Node, Phase, Place, Sitter, Snapshot, Table};

/// How long to stay after the end for a player who still lacks some of the record.
const LINGER: Duration = Duration::from_secs(30);

/// How long to stay for spectators, who never say whether they have it.
const SPECTATOR_LINGER: Duration = Duration::from_secs(2);

/// Why the loop wakes.
enum Wake {
    /// The node has a new snapshot.
    Changed,
    /// A line from standard input, or its end.
    Line(Option<String>),
}

pub fn play(config: Config, first: Option<Command>) -> Outcome {
    let (wakes, inbox) = mpsc::sync_channel(1);
    // Sending fails only when a wake is already queued, or the loop has ended.
    let lines = wakes.clone();
    let on_line = move |line| _ = lines.send(Wake::Line(line));
    let on_change = move || _ = wakes.try_send(Wake::Changed);
    let mut program = if config.autoplay.is_none() { Some(Program::new(on_line)) } else { None };
    let listen = config.network.as_ref().and_then(|network| network.listen);
    // Addresses arrive one by one. Loopback is printed only if no other is expected.
    let loopback_only =
        listen.is_some_and(|listen| listen.ip().is_loopback()) || waxseal_net::adapters().is_empty();
    let linger = config.takeover_after.map_or(LINGER, |delay| delay.min(LINGER));
    let node = Node::start(config, on_change)?;
    if let Some(command) = first {
        node.send(command);
    }

    let (mut changes, mut last_notice, mut ended) = (Changes::default(), 0, None);
    loop {
        let snapshot = node.snapshot();
        report_notices(&snapshot, &mut last_notice)?;
        if let Some(&address) =
            snapshot.network.addresses.first().filter(|it| loopback_only || !it.ip().is_loopback())
            && snapshot.place != Place::Home
        {
            changes.print(Event::Listening { address })?;
        }
        match &snapshot.place {
            Place::Lobby(lobby) => handle_lobby(lobby, &node, &mut changes)?,
            Place::Table(table) => handle_table(table, &node, &mut changes, program.as_mut())?,
            Place::Home | Place::Joining(_) => {}
        }
        if let Place::Table(table) = &snapshot.place
            && let Some(finish) = &table.finish
        {
            let watched = table.seat.is_some() && !snapshot.company.spectators.is_empty();
            let stay = if !finish.settled {
                linger
            } else if watched {
                SPECTATOR_LINGER
            } else {
                Duration::ZERO
            };
            if ended.get_or_insert_with(Instant::now).elapsed() >= stay {
                return Ok(finish.audit.verdict.into());
            }
        }
        if let Ok(Wake::Line(line)) = inbox.recv_timeout(Duration::from_secs(1))
            && let Some(program) = &mut program
        {
            program.handle_line(line)?;
        }
    }
}

/// Prints each new warning, and fails on any other new notice.
fn report_notices(snapshot: &Snapshot, last_notice: &mut u64) -> Result<(), Box<dyn Error>> {
    for notice in &snapshot.notices {
        if notice.id > *last_notice {
            *last_notice = notice.id;
            if !notice.trouble.is_warning() {
                return Err(notice.trouble.clone().into());
            }
            terminal::warn(&format!("waxseal: {}", notice.trouble));
        }
    }
    Ok(())
}

fn handle_lobby(lobby: &Lobby, node: &Node, changes: &mut Changes) -> io::Result<()> {
    let free = lobby.chairs.iter().filter(|chair| **chair == Chair::Empty).count();
    let own = lobby.seat.and_then(|seat| lobby.chairs.get(seat.index()));
    if lobby.hosting() && lobby.can_start && free == 0 {
        node.send(Command::Start);
    } else if matches!(own, Some(Chair::Person { ready: false, .. })) {
        node.send(Command::Ready(true));
    }
    let (title, game) = (lobby.title.clone(), lobby.game.clone());
    changes.print(Event::Lobby { title, game, seats: lobby.chairs.len(), free })
}

fn handle_table(
    table: &Table,
    node: &Node,
    changes: &mut Changes,
    program: Option<&mut Program>,
) -> io::Result<()> {
    if table.phase != Phase::SettingUp {
        let players = table.seats.iter().map(|sitter| sitter.person.name.clone()).collect();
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
    if table.phase == Phase::Revealing {
        changes.print(Event::Revealing)?;
    }
    let seats_where = |test: fn(&Sitter) -> bool| -> Vec<_> {
        Seat::all(Seat::MOST)
            .zip(&table.seats)
            .filter(|(_, sitter)| test(sitter))
            .map(|(seat, _)| seat)
            .collect()
    };
    let (seats, away) =
        (seats_where(|sitter| sitter.awaited.is_some()), seats_where(|sitter| sitter.away.is_some()));
    let is_gone = |sitter: &Sitter| sitter.away.is_some_and(|since| since.elapsed() > 2 * LINGER);
    if table.seat.is_none() && table.seats.iter().all(is_gone) {
        return Err(io::Error::other("every player has left: watch again once they resume"));
    }
    if seats.iter().any(|&seat| Some(seat) != table.seat) || !away.is_empty() {
        changes.print(Event::Waiting {
            seats,
            away,
            replaced: seats_where(|sitter| sitter.held_by.is_some()),
        })?;
    }
    if let Some(program) = program {
        program.play(table, node)?;
    }
    Ok(())
}
