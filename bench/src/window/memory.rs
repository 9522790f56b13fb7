//! Measures the peak memory of a seat with no window, through the longest game and its audit.
//!
//! A table on a network has no seed. So seven processes resume journals that hold only their first entries, whose
//! secrets decide every shuffle, roll and bot.

use super::{listening, waxseal};
use crate::nodes::folder_on_disk;
use crate::process::peak_memory;
use crate::row::{Row, Target};
use crate::{Outcome, audit, resume};
use std::time::Duration;
use waxseal_engine::games;
use waxseal_protocol::testing::crash::at_the_start;

pub fn rows() -> Outcome<Vec<Row>> {
    let (root, demo) = (folder_on_disk()?, audit::largest_game(games::find("portal")?));
    let expected = game_steps(&demo.play()?.record)?;
    let (mut seats, mut addresses) = (Vec::new(), Vec::new());
    for (at, crashed) in at_the_start(&demo).iter().enumerate() {
        resume::store(crashed, &root.path().join(at.to_string()))?;
        let mut command = waxseal(root.path(), &at.to_string())?;
        let (seat, address) = listening(command.args(["resume", "--player", "bot"]).args(&addresses))?;
        seats.push(seat);
        addresses.push(format!("--address={address}"));
    }

    let mut peak = 0.0;
    while let Some(so_far) = seats.iter().filter_map(|seat| peak_memory(seat.0.id())).reduce(f64::max) {
        peak = so_far.max(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    for seat in &mut seats {
        if !seat.0.wait()?.success() {
            return Err("the bots' game failed".into());
        }
    }
    let record = root.path().join("0/records").read_dir()?.next().ok_or("no record was stored")??;
    if game_steps(&std::fs::read(record.path())?)? != expected {
        return Err("the bots played another game than the longest".into());
    }
    Ok(vec![Row::new("memory: a seat with no window", peak, None, "MB", Target::Under(40.0))])
}

fn game_steps(record: &[u8]) -> Outcome<u32> {
    Ok(waxseal_protocol::audit(games::all(), record)?.replay.steps())
}
