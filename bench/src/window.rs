//! Measures the load on a player's computer: a frame, an idle window, and a seat with no window.

use crate::Outcome;
use crate::clock::Samples;
use crate::nodes::{folder_on_disk, wait_for};
use crate::process::{Process, peak_memory};
use crate::row::{Row, Target};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use waxseal_engine::games;

const FRAMES: usize = 300;
const FRAME_AT_60_HZ: f64 = 1000.0 / 60.0;
/// The largest table.
const TABLE: [&str; 5] = ["host", "--game", "portal", "--seats", "7"];
const GUESTS: usize = 6;
const WARM_UP: Duration = Duration::from_secs(12);
const IDLE_TIME: Duration = Duration::from_secs(15);

pub fn rows() -> Outcome<Vec<Row>> {
    let frames = games::all().iter().map(|game| {
        let times: Samples = waxseal_gui::testing::frame_times(game.info().id, FRAMES).into_iter().collect();
        let name = format!("window: a frame of {}", game.info().id);
        Row::new(name, times.median(), Some(FRAME_AT_60_HZ), "ms", Target::Times(0.25))
    });
    let mut rows: Vec<_> = frames.collect();
    rows.push(Row::new("window: idle at a table", idle()?, None, "% of a core", Target::Under(1.0)));
    rows.push(Row::new("a seat with no window: memory", headless()?, None, "MB", Target::Under(40.0)));
    Ok(rows)
}

/// Builds a `waxseal` command with a data folder under `root`, and no desktop bus.
fn waxseal(root: &Path, name: &str) -> Outcome<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("waxseal"));
    command.arg("--data-dir").arg(root.join(name)).args(["--no-mdns", "--listen", "127.0.0.1:0"]);
    let no_bus = format!("unix:path={}", root.join("no-bus").display());
    command.env("DBUS_SESSION_BUS_ADDRESS", &no_bus).env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
    command.env_remove("WAYLAND_DISPLAY").stdin(Stdio::piped()).stdout(Stdio::null());
    Ok(command)
}

/// Returns the first line that a process prints, and discards the rest.
fn first_line(process: &mut Process) -> Outcome<String> {
    let mut lines = BufReader::new(process.0.stdout.take().ok_or("no output")?).lines();
    let first = lines.next().ok_or("no line")??;
    std::thread::spawn(move || lines.map_while(Result::ok).count());
    Ok(first)
}

/// Fills all but one seat of the largest table with players of one kind. Returns them and the table's address.
fn all_but_one(root: &Path, player: &str) -> Outcome<(Vec<Process>, String)> {
    let player = ["--player", player];
    let mut host = Process::start(waxseal(root, "host")?.args(TABLE).args(player).stdout(Stdio::piped()))?;
    let listening: serde_json::Value = serde_json::from_str(&first_line(&mut host)?)?;
    let address = listening["address"].as_str().ok_or("the host gave no address")?;
    let mut all = vec![host];
    for guest in 1..GUESTS {
        all.push(Process::start(guest_at(root, &format!("Guest {guest}"), address)?.args(player))?);
    }
    Ok((all, address.to_owned()))
}

fn guest_at(root: &Path, name: &str, address: &str) -> Outcome<Command> {
    let mut command = waxseal(root, name)?;
    command.args(["join", "--name", name, "--address", address]);
    Ok(command)
}

/// Measures the CPU use of the real window, at a table where nobody moves.
fn idle() -> Outcome<f64> {
    let root = folder_on_disk()?;
    let screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"];
    let mut server =
        Process::start(Command::new("Xvfb").args(screen).stdout(Stdio::piped()).stderr(Stdio::null()))?;
    let display = format!(":{}", first_line(&mut server)?);
    let (_others, address) = all_but_one(root.path(), "stdio")?;
    let window = Process::start(guest_at(root.path(), "Window", &address)?.env("DISPLAY", &display))?;
    let games = root.path().join("Window/games");
    let xdotool = |words: &str| {
        Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &display).stderr(Stdio::null()).status()
    };
    // Enter says that the guest is ready.
    wait_for("the window to sit down at the game", || {
        xdotool("search --onlyvisible --name Waxseal windowfocus")
            .and_then(|_| xdotool("key Return"))
            .ok()?;
        sleep(Duration::from_secs(2));
        games.read_dir().ok()?.next()?.ok()
    })?;
    sleep(WARM_UP);
    let (began, before) = (Instant::now(), window.cpu()?);
    sleep(IDLE_TIME);
    Ok(100.0 * (window.cpu()? - before).div_duration_f64(began.elapsed()))
}

/// Measures the peak memory of a bot's process, from the lobby to the end of its audit.
fn headless() -> Outcome<f64> {
    let root = folder_on_disk()?;
    let (_others, address) = all_but_one(root.path(), "bot")?;
    let mut seat = Process::start(guest_at(root.path(), "Seat", &address)?.args(["--player", "bot"]))?;
    let mut peak = 0.0;
    while let Some(so_far) = peak_memory(seat.0.id()) {
        peak = so_far;
        sleep(Duration::from_millis(2));
    }
    if seat.0.wait()?.success() { Ok(peak) } else { Err("the bots' game failed".into()) }
}
