//! Sets up the log, which goes to standard error.

use std::io::{IsTerminal, stderr};
use tracing::Level;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    /// One object a line.
    Json,
}

pub fn start(level: Level, format: LogFormat) {
    // Libraries stay at `warn`: below it they log statements and their parameters. The pool would add a line for each
    // connection that an outage breaks, to the one that Recado writes.
    let filter = EnvFilter::new(format!("warn,deadpool=error,recado={level}"));
    // Complaining that a line can't be written, as on a full disk, would panic.
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).log_internal_errors(false);
    match format {
        LogFormat::Text => log.with_ansi(stderr().is_terminal()).with_target(false).init(),
        LogFormat::Json => log.with_target(false).json().flatten_event(true).init(),
    }
}
