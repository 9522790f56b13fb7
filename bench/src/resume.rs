//! Times resuming the longest game at its last step, beside its audit.

use crate::clock::Samples;
use crate::nodes::{folder_on_disk, table};
use crate::row::{Row, Target};
use crate::{Outcome, audit};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use waxseal_engine::games;
use waxseal_net::{Config, NetworkConfig, Runtime};
use waxseal_node::NodeHandle;
use waxseal_protocol::testing::crash::{Crashed, at_the_last_step};

const ROUNDS: usize = 15;

pub fn rows() -> Outcome<Vec<Row>> {
    let demo = audit::largest_game(games::find("portal")?);
    let record = demo.play()?.record;
    let crashed = at_the_last_step(&demo, &record);
    let (mut ours, mut reference) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        ours.add(time_to_resume(&crashed)?);
        reference.time(|| audit::check(&record));
    }
    let name = "resume: the longest game, at its last step";
    Ok(vec![Row::new(name, ours.median(), Some(reference.median()), "ms", Target::Times(1.0))])
}

/// Makes the data folder that the machine's crash would leave.
pub fn store(crashed: &Crashed, folder: &Path) -> Outcome<()> {
    fs::create_dir_all(folder.join("games"))?;
    fs::write(folder.join("key"), format!("waxseal-key-1 {}\n", hex::encode(crashed.seed)))?;
    let mut journal = File::create(folder.join(format!("games/{}.journal", crashed.table)))?;
    journal.write_all(&crashed.journal)?;
    Ok(journal.sync_all()?)
}

/// From opening the data folder until the node shows the table.
fn time_to_resume(crashed: &Crashed) -> Outcome<Duration> {
    let folder = folder_on_disk()?;
    store(crashed, folder.path())?;
    let config = Config::new(Some(folder.path().to_owned()), Some(NetworkConfig::loopback()));

    let began = Instant::now();
    let node = Runtime::start(Config { resume: Some(String::new()), ..config }, || ())?;
    let (snapshot, took) = (node.snapshot(), began.elapsed());
    let is_back = table(&snapshot).is_some_and(|table| table.play.steps() == crashed.step);
    if is_back { Ok(took) } else { Err("the game was not resumed at its last step".into()) }
}
