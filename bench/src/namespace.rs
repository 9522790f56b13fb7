//! Runs a [`Task`] in a process of its own, inside a network namespace that no packet leaves.

use crate::{Outcome, Task};
use serde::de::DeserializeOwned;
use std::process::{Child, Command, Stdio};

/// A task that is running.
pub struct Subprocess(Child);

impl Subprocess {
    pub fn start(task: &Task) -> Outcome<Self> {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--net"]).arg(std::env::current_exe()?);
        command.args(["--task", &serde_json::to_string(task)?]).stdout(Stdio::piped());
        Ok(Self(command.spawn().map_err(|error| format!("unshare: {error}"))?))
    }

    pub fn result<T: DeserializeOwned>(self) -> Outcome<T> {
        let output = self.0.wait_with_output()?;
        if !output.status.success() {
            return Err("a measurement in a network namespace failed".into());
        }
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

/// Checks that this process is in a new namespace, and brings its loopback up.
pub fn set_up() -> Outcome<()> {
    if !run("ip -brief address show up")?.is_empty() {
        return Err("a task runs only in a new network namespace".into());
    }
    run("ip link set lo up")?;
    Ok(())
}

/// Runs a command that must succeed, and returns what it printed.
pub fn run(line: &str) -> Outcome<Vec<u8>> {
    let words: Vec<_> = line.split_whitespace().collect();
    let output =
        Command::new(words[0]).args(&words[1..]).output().map_err(|error| format!("{line}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{line}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}
