//! Measures the load on a player's computer: a frame, and an idle window.

pub mod launch;
pub mod memory;

use crate::Outcome;
use crate::clock::Samples;
use crate::nodes::{folder_on_disk, wait_for};
use crate::process::Process;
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
    Ok(rows)
}

/// Builds a `waxseal` command with a data folder under `root`.
fn waxseal(root: &Path, name: &str) -> Outcome<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("waxseal"));
    command.arg("--data-dir").arg(root.join(name)).args(["--no-mdns", "--listen", "127.0.0.1:0"]);
    on_no_desktop(&mut command, root);
    Ok(command)
}

/// Keeps a program from this computer's own desktop and its bus.
fn on_no_desktop(command: &mut Command, root: &Path) {
    let no_bus = format!("unix:path={}", root.join("no-bus").display());
    command.env("DBUS_SESSION_BUS_ADDRESS", &no_bus).env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
    command.env_remove("WAYLAND_DISPLAY").stdin(Stdio::piped()).stdout(Stdio::null());
}

/// Starts an X server with a screen of that size. Also returns the name of its display.
fn x_server([width, height]: [usize; 2], more: &[&str]) -> Outcome<(Process, String)> {
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &format!("{width}x{height}x24")]);
    let mut server = Process::start(command.args(more).stdout(Stdio::piped()).stderr(Stdio::null()))?;
    let display = format!(":{}", first_line(&mut server)?);
    Ok((server, display))
}

/// Returns the first line that a process prints, and discards the rest.
fn first_line(process: &mut Process) -> Outcome<String> {
    let mut lines = BufReader::new(process.0.stdout.take().ok_or("no output")?).lines();
    let first = lines.next().ok_or("no line")??;
    std::thread::spawn(move || lines.map_while(Result::ok).count());
    Ok(first)
}

/// Starts a seat with no window. Also returns the address that it listens at.
fn listening(command: &mut Command) -> Outcome<(Process, String)> {
    let mut seat = Process::start(command.stdout(Stdio::piped()))?;
    let event: serde_json::Value = serde_json::from_str(&first_line(&mut seat)?)?;
    Ok((seat, event["address"].as_str().ok_or("a seat gave no address")?.to_owned()))
}

/// Fills all but one seat of the largest table with players who never move. Also returns the table's address.
fn all_but_one(root: &Path) -> Outcome<(Vec<Process>, String)> {
    let player = ["--player", "stdio"];
    let (host, address) = listening(waxseal(root, "host")?.args(TABLE).args(player))?;
    let mut all = vec![host];
    for guest in 1..GUESTS {
        all.push(Process::start(guest_at(root, &format!("Guest {guest}"), &address)?.args(player))?);
    }
    Ok((all, address))
}

fn guest_at(root: &Path, name: &str, address: &str) -> Outcome<Command> {
    let mut command = waxseal(root, name)?;
    command.args(["join", "--name", name, "--address", address]);
    Ok(command)
}

/// Measures the CPU use of the real window, at a table where nobody moves.
fn idle() -> Outcome<f64> {
    let root = folder_on_disk()?;
    let (_server, display) = x_server([1280, 720], &[])?;
    let (_others, address) = all_but_one(root.path())?;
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
