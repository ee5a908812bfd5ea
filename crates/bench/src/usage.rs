//! What a process has used, as Linux tells it.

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
        Self::parse(&read("stat")?, &read("status")?).context("cannot read the process's usage; has it died?")
    }

    fn parse(stat: &str, status: &str) -> Option<Self> {
        let megabytes = |label| {
            let kibibytes = status.split_once(label)?.1.split_whitespace().next()?;
            Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
        };
        // User and system time are the 12th and 13th fields after the name, which may itself hold spaces.
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks: f64 = times.map(|field| field.parse::<f64>().ok()).sum::<Option<_>>()?;
        Some(Self {
            cpu_seconds: ticks / TICKS_PER_SECOND,
            resident_mb: megabytes("VmRSS:")?,
            peak_mb: megabytes("VmHWM:")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn user_and_system_time_add_up() {
        let stat = "7 (a b) c) S 1 7 7 0 -1 4194304 90 0 0 0 150 50 9 9 20 0 3";
        let usage = Usage::parse(stat, "VmHWM:\t  250000 kB\nVmRSS:\t  125000 kB\n").unwrap();
        assert_eq!((usage.cpu_seconds, usage.resident_mb, usage.peak_mb), (2.0, 128.0, 256.0));
    }
}
