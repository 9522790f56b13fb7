//! Work that needs a process of its own: for its memory, or for a network that no packet leaves.

use crate::{Outcome, audit, discovery, start};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

#[derive(Clone, Serialize, Deserialize)]
pub enum Errand {
    Start,
    Discovery(discovery::Trial),
    AuditMemory(PathBuf),
}

/// An errand under way.
pub struct Sent(Child);

impl Errand {
    /// Starts it, in a new network namespace.
    pub fn send(&self) -> Outcome<Sent> {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--net"]).arg(std::env::current_exe()?);
        command.args(["--errand", &serde_json::to_string(self)?]).stdout(Stdio::piped());
        Ok(Sent(command.spawn().map_err(|error| format!("unshare: {error}"))?))
    }

    /// Does it here, and prints the answer.
    pub fn run(self) -> Outcome<()> {
        if !run("ip -brief address show up")?.is_empty() {
            return Err("an errand runs only in a new network namespace".into());
        }
        run("ip link set lo up")?;
        let answer = match self {
            Self::Start => serde_json::to_string(&start::rows()?),
            Self::Discovery(trial) => serde_json::to_string(&trial.run()?),
            Self::AuditMemory(record) => serde_json::to_string(&audit::memory(&record)?),
        };
        println!("{}", answer?);
        Ok(())
    }
}

impl Sent {
    pub fn answer<T: DeserializeOwned>(self) -> Outcome<T> {
        let output = self.0.wait_with_output()?;
        if !output.status.success() {
            return Err("a measurement in a network namespace failed".into());
        }
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

/// Runs a command that must succeed, and gives what it printed.
pub fn run(line: &str) -> Outcome<Vec<u8>> {
    let words: Vec<_> = line.split_whitespace().collect();
    let output =
        Command::new(words[0]).args(&words[1..]).output().map_err(|error| format!("{line}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{line}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}
