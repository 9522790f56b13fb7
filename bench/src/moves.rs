//! Times a move at a table of seven machines, from confirming it until the last of them shows what came of it.

mod bare;

use crate::clock::Samples;
use crate::nodes::{self, Player, table, wait_for};
use crate::relay::{self, Network};
use crate::row::{Row, Target};
use crate::{Outcome, audit};
use bare::Bare;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};
use waxseal_engine::{GameStep, Listing, Request, Seat, Skill, games};
use waxseal_node::{Action, Snapshot};
use waxseal_protocol::testing::workload::packet_of_a_move;

/// How many open moves are timed on loopback.
const MOVES: usize = 500;
/// How many moves of each kind are timed with a delay.
const DELAYED_MOVES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// An open move, after which the game waits for a player again.
    Open,
    /// An open move, and the roll that it sets off.
    Dice,
    /// An open move, and the cards that are then looked at or turned up.
    Cards,
    /// The last move of a sealed step, and the opening of the seals.
    Sealed,
}

/// A move that was timed.
struct Move {
    kind: Kind,
    took: Duration,
    /// The machines that had to answer it with a message of their own, counted from the mover's.
    answerers: Vec<usize>,
}

/// Runs in a network namespace.
pub fn rows() -> Outcome<Vec<Row>> {
    let game = games::find("portal")?;
    let size = packet_of_a_move(&audit::largest_game(game).play()?.record).len();
    let mut rows = on_loopback(game, size)?;
    relay::block_direct_connections()?;
    rows.extend(delayed(game, size)?);
    Ok(rows)
}

fn on_loopback(game: Listing, size: usize) -> Outcome<Vec<Row>> {
    let seats = *game.info().seats.end();
    let (tcp, star) = (Bare::over_tcp(size, seats, Network::Loopback)?, Bare::over_libp2p(size, seats)?);
    let [mut ours, mut plain, mut libp2p] = <[Samples; 3]>::default();
    play_until(game, Network::Loopback, |timed| {
        if timed.kind == Kind::Open {
            ours.add(timed.took);
            plain.add(tcp.time_a_move(&[])?);
            libp2p.add(star.time_a_move(&[])?);
        }
        Ok(ours.count() == MOVES)
    })?;
    let row = |name, ours: &Samples, percent, target| {
        Row::new(name, ours.percentile(percent), Some(plain.percentile(percent)), "ms", target)
    };
    Ok(vec![
        row("move: median", &ours, 50, Target::Times(1.5)),
        row("move: 99%", &ours, 99, Target::None),
        row("move: the reference over libp2p, median", &libp2p, 50, Target::None),
    ])
}

fn delayed(game: Listing, size: usize) -> Outcome<Vec<Row>> {
    let tcp = Bare::over_tcp(size, *game.info().seats.end(), Network::Delayed)?;
    let kinds = [Kind::Open, Kind::Dice, Kind::Cards, Kind::Sealed];
    let mut times = BTreeMap::from(kinds.map(|kind| (kind, <[Samples; 2]>::default())));
    play_until(game, Network::Delayed, |timed| {
        let [ours, plain] = times.entry(timed.kind).or_default();
        ours.add(timed.took);
        plain.add(tcp.time_a_move(&timed.answerers)?);
        Ok(times.values().all(|[ours, _]| ours.count() >= DELAYED_MOVES))
    })?;
    let row = |(kind, [ours, plain]): (Kind, [Samples; 2])| {
        let name = match kind {
            Kind::Open => "delayed move: open",
            Kind::Dice => "delayed move: with the dice that it sets off",
            Kind::Cards => "delayed move: with the cards that it sets off",
            Kind::Sealed => "delayed move: the last seal, with the opening",
        };
        Row::new(name, ours.median(), Some(plain.median()), "ms", Target::Times(1.15))
    };
    Ok(times.into_iter().map(row).collect())
}

/// Plays game after game, and gives `is_enough` each move that was timed while the table is quiet.
fn play_until(
    game: Listing,
    network: Network,
    mut is_enough: impl FnMut(Move) -> Outcome<bool>,
) -> Outcome<()> {
    loop {
        let players = nodes::full_lobby(game, network, None)?;
        players[0].send(Action::Start.into());
        let (mut decided, mut timed) = (vec![None; players.len()], None);
        while let Next::Prompt(at, snapshot) = wait_for("a prompt", || next(&players, &decided))? {
            if let Some(timed) = timed.take()
                && is_enough(timed)?
            {
                return Ok(());
            }
            let table = table(&snapshot).ok_or("no table")?;
            let (seat, step) = table.seat.zip(table.prompt).ok_or("no prompt")?;
            let picks = table.play.agent(seat, Skill::Hard, [step.0 as u8; 32]).decide(&*table.play);
            decided[at] = Some(step);
            let is_last = next(&players, &decided).is_none();
            let requests = table.play.requests().to_vec();
            drop(snapshot);
            for player in &players {
                player.clear_history();
            }

            let confirmed = Instant::now();
            players[at].send(Action::Decide { step, picks }.into());
            if let ([request], true) = (&requests[..], is_last) {
                timed = follow(&players, &players[at], request, step, confirmed)?;
            }
        }
    }
}

/// Waits for what comes of the move that ends a step. Returns `None` if it is of no kind that is timed.
fn follow(
    players: &[Player],
    mover: &Player,
    request: &Request,
    step: GameStep,
    confirmed: Instant,
) -> Outcome<Option<Move>> {
    let past = |step| move |snapshot: &Snapshot| table(snapshot).is_some_and(|it| it.play.steps() > step);
    let (_, after) = wait_for("a move", || mover.first_shown(past(step)))?;
    let after = table(&after).ok_or("no table")?;
    let (following, seats) = (after.play.requests(), players.len());
    let (kind, last_step) = match (request, following.first()) {
        _ if after.play.steps() != step.next() => return Ok(None),
        (Request::Choose { .. }, Some(next)) if !next.deciders().is_empty() => (Kind::Open, step),
        (Request::Choose { .. }, Some(Request::Roll { .. })) => (Kind::Dice, step.next()),
        (Request::Choose { .. }, Some(Request::Look { .. } | Request::TurnUp { .. })) => {
            (Kind::Cards, step.next())
        }
        (Request::Seal { .. }, Some(Request::Open { .. })) => (Kind::Sealed, step.next()),
        _ => return Ok(None),
    };
    let all =
        || players.iter().map(|it| Some(it.first_shown(past(last_step))?.0)).collect::<Option<Vec<_>>>();
    let took = wait_for("a step", || all()?.into_iter().max())? - confirmed;
    let first = after.seat.ok_or("no seat")?.index();
    let answerers = Seat::all(seats).filter(|&seat| following.iter().any(|request| answers(seat, request)));
    Ok(Some(Move {
        kind,
        took,
        answerers: answerers.map(|it| (it.index() + seats - first) % seats).collect(),
    }))
}

/// Whether the seat's machine must send something for a roll, a card or an opening.
fn answers(seat: Seat, request: &Request) -> bool {
    match request {
        Request::Roll { .. } | Request::TurnUp { .. } => true,
        Request::Look { seat: viewer, .. } => seat != *viewer,
        Request::Open { seats, .. } => seats.contains(&seat),
        _ => false,
    }
}

enum Next {
    /// The player with this index has yet to decide.
    Prompt(usize, Arc<Snapshot>),
    GameOver,
}

/// Says what comes next, once all players are at the same step.
fn next(players: &[Player], decided: &[Option<GameStep>]) -> Option<Next> {
    let snapshots: Vec<_> = players.iter().map(Player::snapshot).collect();
    let tables: Vec<_> = snapshots.iter().map(|snapshot| table(snapshot)).collect::<Option<_>>()?;
    if tables.iter().any(|table| table.play.steps() != tables[0].play.steps()) {
        return None;
    } else if tables[0].play.ending().is_some() {
        return Some(Next::GameOver);
    }
    let at = (0..tables.len()).find(|&at| tables[at].prompt.is_some_and(|step| decided[at] != Some(step)))?;
    Some(Next::Prompt(at, snapshots[at].clone()))
}
