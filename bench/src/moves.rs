//! A move, from confirming it until the last of seven machines shows it.

use crate::bare::Bare;
use crate::clock::Samples;
use crate::party::{self, Player, table, wait_for};
use crate::row::{Row, Target};
use crate::{Outcome, audit};
use std::sync::Arc;
use std::time::Instant;
use waxseal_engine::{Listing, Request, Skill, games};
use waxseal_net::{Command, NetworkConfig, Snapshot};
use waxseal_protocol::testing::workload::packet_of_a_move;

const MOVES: usize = 500;

#[derive(Default)]
struct Times {
    /// Moves after which the game waits for a player again.
    alone: Samples,
    /// The others. Machines that have shown one start on the next step, and take the cores from those that have not.
    followed: Samples,
    plain: Samples,
    libp2p: Samples,
}

pub fn rows() -> Outcome<Vec<Row>> {
    let game = games::find("portal")?;
    let size = packet_of_a_move(&audit::usual(game).play()?.record).len();
    let (others, mut times) = (*game.info().seats.end() as u8 - 1, Times::default());
    let mut bare = [Bare::over_tcp(size, others)?, Bare::over_libp2p(size, others)?];
    while times.alone.count() < MOVES {
        play(game, &mut bare, &mut times)?;
    }
    let row = |name, ours: &Samples, percent, target| {
        Row::new(name, ours.percentile(percent), Some(times.plain.percentile(percent)), "ms", target)
    };
    Ok(vec![
        row("move: median", &times.alone, 50, Target::Times(1.5)),
        row("move: 99%", &times.alone, 99, Target::None),
        row("move that sets off dice or cards: median", &times.followed, 50, Target::None),
        row("move: the reference over libp2p, median", &times.libp2p, 50, Target::None),
    ])
}

/// Plays a game. Each open move is timed, in turn with the bare ones.
fn play(game: Listing, [plain, libp2p]: &mut [Bare; 2], times: &mut Times) -> Outcome<()> {
    let players = party::players(game, NetworkConfig::loopback, None)?;
    party::gather(&players, game, players[0].address()?)?;
    players[0].send(Command::Start);
    let mut decided = vec![None; players.len()];
    while times.alone.count() < MOVES {
        let Some((at, snapshot)) = wait_for("a prompt", || next_prompt(&players, &decided))? else { break };
        let table = table(&snapshot).ok_or("no table")?;
        let (seat, step) = table.seat.zip(table.prompt).ok_or("no prompt")?;
        let picks = table.play.agent(seat, Skill::Hard, [step as u8; 32]).decide(&*table.play);
        decided[at] = Some(step);
        players.iter().for_each(Player::forget);

        let confirmed = Instant::now();
        players[at].send(Command::Decide { step, picks });
        if let [Request::Choose { .. }] = table.play.requests() {
            let has_moved =
                |snapshot: &Snapshot| party::table(snapshot).is_some_and(|it| it.play.steps() > step);
            let all =
                || players.iter().map(|player| player.first_showed(has_moved)).collect::<Option<Vec<_>>>();
            let took = wait_for("a move", || all()?.into_iter().max())? - confirmed;
            let next = wait_for("quiet", || next_prompt(&players, &decided))?;
            if next.is_some_and(|(_, next)| party::table(&next).is_some_and(|it| it.prompt == Some(step + 1)))
            {
                times.alone.add(took);
                times.plain.add(plain.time_a_move()?);
                times.libp2p.add(libp2p.time_a_move()?);
            } else {
                times.followed.add(took);
            }
        }
    }
    Ok(())
}

/// Once all stand at one step: a player who is yet to decide there, or none if the game is over.
fn next_prompt(players: &[Player], decided: &[Option<u32>]) -> Option<Option<(usize, Arc<Snapshot>)>> {
    let snapshots: Vec<_> = players.iter().map(Player::snapshot).collect();
    let tables: Vec<_> = snapshots.iter().map(|snapshot| table(snapshot)).collect::<Option<_>>()?;
    if tables.iter().any(|table| table.play.steps() != tables[0].play.steps()) {
        return None;
    } else if tables[0].play.ending().is_some() {
        return Some(None);
    }
    let at = (0..tables.len()).find(|&at| tables[at].prompt.is_some_and(|step| decided[at] != Some(step)))?;
    Some(Some((at, snapshots[at].clone())))
}
