//! What a process has used, as Linux tells it.

use std::fmt::Display;
use std::fs;

use anyhow::{Context, Result};

/// `/proc` counts time in hundredths of a second, whatever the kernel's own tick.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_mb: f64,
    pub peak_mb: f64,
}

impl Usage {
    pub fn of(process: u32) -> Result<Self> {
        let read = |file| fs::read_to_string(format!("/proc/{process}/{file}"));
        Self::parse(&read("stat")?, &read("status")?, threads_seconds(process))
            .context("cannot read the process's usage; has it died?")
    }

    fn parse(stat: &str, status: &str, threads_seconds: f64) -> Option<Self> {
        let megabytes = |label| {
            let kibibytes = status.split_once(label)?.1.split_whitespace().next()?;
            Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
        };
        Some(Self {
            cpu_seconds: cpu_seconds(stat, threads_seconds)?,
            resident_mb: megabytes("VmRSS:")?,
            peak_mb: megabytes("VmHWM:")?,
        })
    }
}

/// The fields after the name, which may itself hold spaces.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

/// User and system time, of the process and of its children that have ended. Ticks are too coarse for a single read, and
/// the threads' exact times leave out threads that have ended, so the greater of the two is the nearer.
fn cpu_seconds(stat: &str, threads_seconds: f64) -> Option<f64> {
    let seconds = |from| {
        fields(stat)
            .skip(from)
            .take(2)
            .map(|it| it.parse::<f64>().ok())
            .sum::<Option<f64>>()
            .map(|ticks| ticks / TICKS_PER_SECOND)
    };
    Some(seconds(11)?.max(threads_seconds) + seconds(13)?)
}

fn threads_seconds(process: impl Display) -> f64 {
    let nanoseconds = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
    };
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().filter_map(nanoseconds).sum::<f64>()
        / 1e9
}

/// Over all the processes of the server that `backend` belongs to. `None` if that is on another machine.
pub fn postgres_cpu_seconds(backend: i32) -> Option<f64> {
    let stat = |id: &str| fs::read_to_string(format!("/proc/{id}/stat")).ok().filter(|it| it.contains("(postgres)"));
    let parent = fields(&stat(&backend.to_string())?).nth(1)?.to_owned();
    let children = fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).ok()?;
    Some(
        children
            .split_whitespace()
            .chain([&*parent])
            .filter_map(|id| cpu_seconds(&stat(id)?, threads_seconds(id)))
            .sum(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn user_and_system_time_add_up() {
        let stat = "7 (a b) c) S 1 7 7 0 -1 4194304 90 0 0 0 150 30 11 9 20 0 3";
        let usage = Usage::parse(stat, "VmHWM:\t  250000 kB\nVmRSS:\t  125000 kB\n", 0.0).unwrap();
        assert_eq!((usage.cpu_seconds, usage.resident_mb, usage.peak_mb), (2.0, 128.0, 256.0));
        assert_eq!(cpu_seconds(stat, 1.875), Some(2.075));
    }
}
