//! Runs real processes at a table, and answers their questions.

use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The listed game that takes the least work to play.
pub const CHEAPEST: &str = "judgement";
pub const BINARY: &str = env!("CARGO_BIN_EXE_waxseal");
/// Only a hang takes this long.
pub const TIMEOUT: Duration = Duration::from_secs(180);

/// What `host` and `join` say first if there is an unfinished game.
pub const REMINDER: &str = "brings it back";

/// Limits how many more questions the players of a table may answer, so that a test can pause a game.
#[derive(Clone)]
pub struct Throttle(Arc<(Mutex<usize>, Condvar)>);

impl Throttle {
    pub fn new(answers: usize) -> Self {
        Self(Arc::new((Mutex::new(answers), Condvar::new())))
    }

    pub fn allow(&self, answers: usize) {
        *self.0.0.lock().unwrap() = answers;
        self.0.1.notify_all();
    }

    pub fn open(&self) {
        self.allow(usize::MAX);
    }

    /// Waits until every answer has been given, or `time` is over, and says which.
    pub fn is_used_up_within(&self, time: Duration) -> bool {
        *self.0.1.wait_timeout_while(self.0.0.lock().unwrap(), time, |left| *left > 0).unwrap().0 == 0
    }

    pub fn wait_until_used_up(&self) {
        assert!(self.is_used_up_within(TIMEOUT), "the game did not get that far");
    }

    fn take(&self) {
        *self.0.1.wait_while(self.0.0.lock().unwrap(), |left| *left == 0).unwrap() -= 1;
        self.0.1.notify_all();
    }
}

/// A data folder, and the network that its processes see.
pub struct Computer {
    folder: TempDir,
    /// Without a network namespace, the computer has only loopback, and no mDNS.
    pub namespace: Option<String>,
}

impl Computer {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), namespace: None }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Builds a `waxseal` command. `words` is split at spaces, and `more` is passed as it is.
    pub fn command(&self, words: &str, more: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(words.split_whitespace()).args(more).arg("--data-dir").arg(self.folder());
        if self.namespace.is_none() && !words.contains("--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        command
    }

    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command;
        if let Some(namespace) = &self.namespace {
            command = Command::new("ip");
            command.args(["netns", "exec", namespace]).arg(program).env_remove("WAXSEAL_NO_MDNS");
        } else {
            command = Command::new(program);
            command.env("WAXSEAL_NO_MDNS", "1");
        }
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAXSEAL_PASSWORD");
        command
    }

    /// Starts a seat that the built-in bot plays.
    pub fn bot(&self, words: &str) -> Process {
        Process::start(self.command(words, &["--player", "bot"]), None)
    }

    /// Starts a seat whose program answers `auto`, as far as the throttle lets it.
    pub fn throttled(&self, words: &str, throttle: &Throttle) -> Process {
        Process::start(self.command(words, &["--player", "stdio"]), Some(throttle.clone()))
    }

    /// Runs a command that must succeed, and returns what it printed.
    pub fn output(&self, words: &str, more: &[&str]) -> String {
        let output = self.command(words, more).output().unwrap();
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a command that must exit with 2, and returns the one line that says why.
    pub fn refusal(&self, words: &str, more: &[&str]) -> String {
        Process::start(self.command(words, more), None).refusal()
    }

    /// Another computer, with a copy of this one's data folder as it is now.
    pub fn backup(&self) -> Self {
        let backup = Self::new();
        for (path, bytes) in self.files() {
            let copy = backup.folder().join(path);
            std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
            std::fs::write(copy, bytes).unwrap();
        }
        backup
    }

    /// What each file in its data folder holds.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in walkdir::WalkDir::new(self.folder()).into_iter().flatten() {
            // Folders cannot be read, and a temporary file may have gone.
            if let Ok(bytes) = std::fs::read(entry.path()) {
                files.insert(entry.path().strip_prefix(self.folder()).unwrap().to_owned(), bytes);
            }
        }
        files
    }

    /// Returns the path of its journal, once that is not empty.
    pub fn journal(&self) -> Option<PathBuf> {
        let files = std::fs::read_dir(self.folder().join("games")).ok()?.flatten();
        let mut written =
            files.filter(|file| file.metadata().is_ok_and(|it| it.len() > 0)).map(|file| file.path());
        written.find(|path| path.extension().is_some_and(|extension| extension == "journal"))
    }
}

/// A running `waxseal`. Dropping this kills it.
pub struct Process {
    pub child: Child,
    events: mpsc::Receiver<Value>,
    seen: Vec<Value>,
}

impl Process {
    pub fn start(mut command: Command, throttle: Option<Throttle>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (sender, events) = mpsc::channel();
        let (questions, asked) = mpsc::channel();
        if let Some(throttle) = throttle {
            let mut input = child.stdin.take().unwrap();
            std::thread::spawn(move || {
                for () in asked {
                    throttle.take();
                    if input.write_all(b"auto\n").is_err() {
                        break;
                    }
                }
            });
        }
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            for line in lines {
                // Questions are long, so those that the throttled thread answers are not parsed.
                if !(line.starts_with(r#"{"event":"choose""#) && questions.send(()).is_ok()) {
                    let _ = sender.send(serde_json::from_str(&line).unwrap_or(Value::String(line)));
                }
            }
        });
        Self { child, events, seen: Vec::new() }
    }

    /// Returns the next event for which `wanted` is true, or `None` if the process ends first.
    pub fn try_next(&mut self, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let start = Instant::now();
        loop {
            match self.events.recv_timeout(TIMEOUT.saturating_sub(start.elapsed())) {
                Ok(event) => self.seen.push(event),
                Err(mpsc::RecvTimeoutError::Disconnected) => return None,
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("it hangs: {}", self.last_output()),
            }
            if let Some(event) = self.seen.last().filter(|event| wanted(event)) {
                return Some(event.clone());
            }
        }
    }

    /// Returns the next event of a kind, if one comes within `time`.
    pub fn next_within(&mut self, kind: &str, time: Duration) -> Option<Value> {
        let start = Instant::now();
        loop {
            let event = self.events.recv_timeout(time.saturating_sub(start.elapsed())).ok()?;
            self.seen.push(event.clone());
            if event["event"] == kind {
                return Some(event);
            }
        }
    }

    pub fn next(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.try_next(wanted).unwrap_or_else(|| panic!("it ended early: {}", self.last_output()))
    }

    /// Returns the first event of a kind, and waits for it if none has been seen.
    pub fn event(&mut self, kind: &str) -> Value {
        self.seen_event(kind).unwrap_or_else(|| self.next(|event| event["event"] == kind))
    }

    pub fn seen_event(&self, kind: &str) -> Option<Value> {
        self.seen.iter().find(|event| event["event"] == kind).cloned()
    }

    pub fn address(&mut self) -> String {
        self.event("listening")["address"].as_str().unwrap().to_owned()
    }

    /// Returns the arguments that join its table.
    pub fn join(&mut self) -> String {
        format!("join --address {}", self.address())
    }

    pub fn say(&mut self, line: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(line).unwrap();
    }

    /// Stops the process, as if its computer slept, or lets it run again.
    #[cfg(unix)]
    pub fn set_asleep(&self, asleep: bool) {
        let script = format!("kill -s {} {}", if asleep { "STOP" } else { "CONT" }, self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Kills the process, and reads all that it had printed.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.seen.extend(self.events.iter());
    }

    /// Kills the process if it is still running, and returns its standard error.
    pub fn complaints(&mut self) -> String {
        self.kill();
        let mut text = String::new();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut text).unwrap();
        text
    }

    fn last_output(&mut self) -> String {
        let stderr = self.complaints();
        format!("{}\n{stderr}", Value::from(&self.seen[self.seen.len().saturating_sub(4)..]))
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.try_next(|_| false);
        self.child.wait().unwrap().code()
    }

    /// Checks that it exits with 2, and returns the one line that says why.
    pub fn refusal(&mut self) -> String {
        let (code, text) = (self.exit_code(), self.complaints());
        let errors: Vec<_> = text.lines().filter(|line| !line.contains(REMINDER)).collect();
        assert_eq!((code, errors.len()), (Some(2), 1), "{text}");
        errors[0].to_owned()
    }

    /// Waits for the game to end fair, and returns its record.
    pub fn record(&mut self) -> Vec<u8> {
        let finished = self.event("finished");
        assert_eq!(finished["verdict"], "fair", "{finished}");
        std::fs::read(finished["record"].as_str().unwrap()).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Seats `computers` at one table, by address and in their order, to play as the throttle lets them.
pub fn join_all(computers: &[Computer], host: &str, all: &str, throttle: &Throttle) -> Vec<Process> {
    let seats = computers.len();
    let mut players =
        vec![computers[0].throttled(&format!("host --seats {seats} --name P0 {host} {all}"), throttle)];
    for (n, computer) in computers.iter().enumerate().skip(1) {
        let mut guest = computer.throttled(&format!("{} --name P{n} {all}", players[0].join()), throttle);
        if n + 1 < seats {
            guest.event("lobby");
        }
        players.push(guest);
    }
    players
}

/// Calls [`join_all`], and waits until the game has started.
pub fn start_game(computers: &[Computer], host: &str, all: &str, throttle: &Throttle) -> Vec<Process> {
    let mut players = join_all(computers, host, all, throttle);
    for player in &mut players {
        player.event("started");
    }
    players
}

/// Starts a game of two, and holds it in mid-game until the throttle is opened.
pub fn paused_game(host: &str, all: &str) -> ([Computer; 2], Vec<Process>, Throttle) {
    let (computers, throttle) = (computers(), Throttle::new(5));
    let players = start_game(&computers, &format!("--game {CHEAPEST} {host}"), all, &throttle);
    throttle.wait_until_used_up();
    (computers, players, throttle)
}

/// Starts a game against a bot, and kills it at the first question. Returns its table's id.
pub fn crashed_game(computer: &Computer, title: &str) -> Value {
    let words = format!("host --game {CHEAPEST} --seats 2 --bots 1 --player stdio --table");
    let mut player = Process::start(computer.command(&words, &[title]), None);
    player.event("choose");
    player.event("started")["table"].clone()
}

/// Checks that all players end with the same fair record, and returns it.
pub fn agreed_record(players: &mut [Process]) -> Vec<u8> {
    let records: Vec<_> = players.iter_mut().map(Process::record).collect();
    assert!(records.iter().all(|record| *record == records[0]), "the records differ");
    records[0].clone()
}

/// Calls [`agreed_record`], and checks that every player exits with 0.
pub fn finish(players: &mut [Process]) -> Vec<u8> {
    let record = agreed_record(players);
    for player in players {
        assert_eq!(player.exit_code(), Some(0), "{}", player.last_output());
    }
    record
}

pub fn wait_for(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < TIMEOUT, "never came: {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}

pub fn computers<const N: usize>() -> [Computer; N] {
    std::array::from_fn(|_| Computer::new())
}
