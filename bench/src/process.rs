//! A running program, and what Linux says that it uses.

use crate::Outcome;
use std::fs;
use std::process::{Child, Command};
use std::time::Duration;

/// Dropping this kills the process.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Outcome<Self> {
        Ok(Self(command.spawn().map_err(|error| format!("{:?}: {error}", command.get_program()))?))
    }

    /// Returns the CPU time of all its threads.
    pub fn cpu(&self) -> Outcome<Duration> {
        let mut total = Duration::ZERO;
        for thread in fs::read_dir(format!("/proc/{}/task", self.0.id()))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            total += Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Returns the peak resident memory of a process in megabytes, or `None` once it has ended.
pub fn peak_memory(id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f64>().ok()? * 1024.0 / 1e6)
}
