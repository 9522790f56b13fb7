//! A seat with no window, from the lobby to the record.

use super::events::{Changes, Event};
use super::stdio::Program;
use crate::exit::Outcome;
use crate::terminal;
use std::error::Error;
use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use waxseal_engine::Seat;
use waxseal_net::{Chair, Command, Config, Lobby, Node, Phase, Place, Sitter, Snapshot, Table};

/// How long to stay after the end for a player who still lacks some of the record.
const LINGER: Duration = Duration::from_secs(30);

/// How long to stay for spectators, who never say whether they have it.
const LAST_LOOK: Duration = Duration::from_secs(2);

/// Why the loop wakes.
pub enum Wake {
    Changed,
    /// A line from standard input, or its end.
    Line(Option<String>),
}

pub fn play(config: Config, first: Option<Command>) -> Outcome {
    let (wakes, inbox) = mpsc::sync_channel(1);
    let mut program = config.autoplay.is_none().then(|| Program::new(wakes.clone()));
    let listen = config.network.as_ref().and_then(|network| network.listen);
    // The addresses come one by one, and loopback is worth telling only if no other is to come.
    let local = listen.is_some_and(|listen| listen.ip().is_loopback()) || waxseal_net::adapters().is_empty();
    let linger = config.takeover_after.map_or(LINGER, |patience| patience.min(LINGER));
    let node = Node::start(config, move || drop(wakes.try_send(Wake::Changed)))?;
    first.into_iter().for_each(|command| node.send(command));

    let (mut changes, mut told, mut ended) = (Changes::default(), 0, None);
    loop {
        let snapshot = node.snapshot();
        pass_on_notices(&snapshot, &mut told)?;
        if let Some(&address) =
            snapshot.network.addresses.first().filter(|it| local || !it.ip().is_loopback())
            && snapshot.place != Place::Home
        {
            changes.print(Event::Listening { address })?;
        }
        match &snapshot.place {
            Place::Lobby(lobby) => wait_in(lobby, &node, &mut changes)?,
            Place::Table(table) => sit_at(table, &node, &mut changes, program.as_mut())?,
            Place::Home | Place::Joining(_) => {}
        }
        if let Place::Table(table) = &snapshot.place
            && let Some(finish) = &table.finish
        {
            let watched = table.seat.is_some() && !snapshot.company.spectators.is_empty();
            let stay = if !finish.settled {
                linger
            } else if watched {
                LAST_LOOK
            } else {
                Duration::ZERO
            };
            if ended.get_or_insert_with(Instant::now).elapsed() >= stay {
                return Ok(finish.audit.verdict.into());
            }
        }
        if let (Ok(Wake::Line(line)), Some(program)) =
            (inbox.recv_timeout(Duration::from_secs(1)), &mut program)
        {
            program.hear(line)?;
        }
    }
}

/// Prints what leaves the game going, and fails on the rest.
fn pass_on_notices(snapshot: &Snapshot, told: &mut u64) -> Result<(), Box<dyn Error>> {
    for notice in &snapshot.notices {
        if notice.id > *told {
            *told = notice.id;
            if !notice.trouble.is_warning() {
                return Err(notice.trouble.clone().into());
            }
            terminal::warn(&format!("waxseal: {}", notice.trouble));
        }
    }
    Ok(())
}

fn wait_in(lobby: &Lobby, node: &Node, changes: &mut Changes) -> io::Result<()> {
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

fn sit_at(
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
    let those = |test: fn(&Sitter) -> bool| -> Vec<_> {
        Seat::all(Seat::MOST)
            .zip(&table.seats)
            .filter(|(_, sitter)| test(sitter))
            .map(|(seat, _)| seat)
            .collect()
    };
    let (seats, away) = (those(|sitter| sitter.awaited.is_some()), those(|sitter| sitter.away.is_some()));
    let is_gone = |sitter: &Sitter| sitter.away.is_some_and(|since| since.elapsed() > 2 * LINGER);
    if table.seat.is_none() && table.seats.iter().all(is_gone) {
        return Err(io::Error::other("every player has left: watch again once they resume"));
    }
    if seats.iter().any(|&seat| Some(seat) != table.seat) || !away.is_empty() {
        changes.print(Event::Waiting { seats, away, replaced: those(|sitter| sitter.held_by.is_some()) })?;
    }
    program.map_or(Ok(()), |program| program.play(table, node))
}
