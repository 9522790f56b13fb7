//! Times a move, from confirming it until the last of seven machines shows it.

mod bare;

use crate::clock::Samples;
use crate::nodes::{self, Player, table, wait_for};
use crate::row::{Row, Target};
use crate::{Outcome, audit};
use bare::Bare;
use std::sync::Arc;
use std::time::Instant;
use waxseal_engine::{GameStep, Listing, Request, Skill, games};
use waxseal_net::NetworkConfig;
use waxseal_node::{Action, Snapshot};
use waxseal_protocol::testing::workload::packet_of_a_move;

const MOVES: usize = 500;

#[derive(Default)]
struct Times {
    /// Moves after which the game waits for a player again.
    alone: Samples,
    /// Moves that set off dice or cards. A machine that has shown one starts on the next step, and so slows the rest.
    followed: Samples,
    plain: Samples,
    libp2p: Samples,
}

pub fn rows() -> Outcome<Vec<Row>> {
    let game = games::find("portal")?;
    let size = packet_of_a_move(&audit::largest_game(game).play()?.record).len();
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
    let players = nodes::players(game, NetworkConfig::loopback, None)?;
    nodes::gather(&players, game, players[0].address()?)?;
    players[0].send(Action::Start.into());
    let mut decided = vec![None; players.len()];
    while times.alone.count() < MOVES {
        let Next::Prompt(at, snapshot) = wait_for("a prompt", || next(&players, &decided))? else { break };
        let table = table(&snapshot).ok_or("no table")?;
        let (seat, step) = table.seat.zip(table.prompt).ok_or("no prompt")?;
        let picks = table.play.agent(seat, Skill::Hard, [step.0 as u8; 32]).decide(&*table.play);
        decided[at] = Some(step);
        for player in &players {
            player.clear_history();
        }

        let confirmed = Instant::now();
        players[at].send(Action::Decide { step, picks }.into());
        if let [Request::Choose { .. }] = table.play.requests() {
            let has_moved =
                |snapshot: &Snapshot| nodes::table(snapshot).is_some_and(|it| it.play.steps() > step);
            let all =
                || players.iter().map(|player| player.first_showed(has_moved)).collect::<Option<Vec<_>>>();
            let took = wait_for("a move", || all()?.into_iter().max())? - confirmed;
            if let Next::Prompt(_, next) = wait_for("quiet", || next(&players, &decided))?
                && nodes::table(&next).is_some_and(|it| it.prompt == Some(step.next()))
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
