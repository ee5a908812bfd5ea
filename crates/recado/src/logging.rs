//! Sets up the log, which goes to standard error.

use std::io::{IsTerminal, stderr};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    /// One object a line.
    Json,
}

impl LogFormat {
    /// Writes to standard output, since the log's level could hide it. A collector may read both streams as one.
    pub fn announce(self, message: &str) {
        match self {
            Self::Text => println!("{message}"),
            Self::Json => println!("{}", serde_json::json!({"message": message})),
        }
    }
}

pub fn start(level: Level, format: LogFormat) {
    // Libraries stay at `warn`: below it they log statements and their parameters. The pool would add a line for each
    // connection that an outage breaks, to the one that Recado writes.
    let filter =
        Targets::new().with_default(Level::WARN).with_target("deadpool", Level::ERROR).with_target("recado", level);
    // Complaining that a line can't be written, as on a full disk, would panic.
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).log_internal_errors(false).with_target(false);
    let log = tracing_subscriber::registry().with(filter);
    match format {
        LogFormat::Text => log.with(lines.with_ansi(stderr().is_terminal())).init(),
        LogFormat::Json => log.with(lines.json().flatten_event(true)).init(),
    }
}
