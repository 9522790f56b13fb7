//! Times a game from Start to the first prompt after the deal, over delayed connections. Bots answer any
//! earlier prompt at once.

mod floor;

use crate::clock::Samples;
use crate::nodes::{self, Player, table, wait_for};
use crate::relay::{self, Network};
use crate::row::{Row, Target};
use crate::{Outcome, audit};
use floor::Floor;
use std::time::{Duration, Instant};
use waxseal_engine::{GameStep, Listing, Request, Skill, games};
use waxseal_node::{Action, TableView};
use waxseal_protocol::testing::workload::{Chore, ChoreKind, set_up};

const ROUNDS: usize = 11;
/// The least time that people spend in a full lobby. The guests connect to each other meanwhile.
const LOBBY_WAIT: Duration = Duration::from_millis(700);

/// Runs in a network namespace.
pub fn rows() -> Outcome<Vec<Row>> {
    relay::block_direct_connections()?;
    games::all().iter().map(|&game| row(game)).collect()
}

fn row(game: Listing) -> Outcome<Row> {
    let (record, seats) = (audit::largest_game(game).play()?.record, *game.info().seats.end());
    let (steps, dealt) = (set_up(&record), steps_to_the_deal(game, &record)?);
    // The terms take one trip, and so does each step that depends on the one before.
    let is_needed = |step: &&Vec<Chore>| !matches!(step[0].kind, ChoreKind::Split | ChoreKind::Receipt);
    let trips = relay::DELAY * (1 + steps.iter().filter(is_needed).count() as u32);
    let (floor, mut ours, mut reference) = (Floor::new(seats), Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        ours.add(time_to_reach(game, dealt)?);
        reference.add(floor.time(&steps) + trips);
    }
    let name = format!("start: {}, {seats} machines", game.info().id);
    Ok(Row::new(name, ours.median(), Some(reference.median()), "ms", Target::Times(1.25)))
}

/// Counts the game's steps before the first decision that follows a shuffle.
fn steps_to_the_deal(game: Listing, record: &[u8]) -> Outcome<GameStep> {
    let replay = waxseal_protocol::audit(&[game], record)?.replay;
    let asks = |step, wanted: fn(&Request) -> bool| replay.at(step).requests().iter().any(wanted);
    let mut steps =
        (0..replay.steps()).skip_while(|&step| !asks(step, |it| matches!(it, Request::Shuffle { .. })));
    let step = steps.find(|&step| asks(step, |it| !it.deciders().is_empty()));
    Ok(GameStep(step.ok_or("the game deals no cards")?))
}

fn time_to_reach(game: Listing, step: GameStep) -> Outcome<Duration> {
    let players = nodes::full_lobby(game, Network::Delayed, Some(Skill::Random))?;
    std::thread::sleep(LOBBY_WAIT);

    let started = Instant::now();
    players[0].send(Action::Start.into());
    // Its bot may have answered before the prompt is seen, and then a later step shows that there was one.
    let is_asked = |table: &TableView| {
        let mut asked = table.play.requests().iter().flat_map(Request::deciders);
        table.play.steps() > step || (table.play.steps() == step && asked.any(|&it| Some(it) == table.seat))
    };
    let prompted = |it: &Player| Some(it.first_shown(|shown| table(shown).is_some_and(is_asked))?.0);
    let first = || players.iter().filter_map(prompted).min();
    Ok(wait_for("the first prompt", first)? - started)
}
