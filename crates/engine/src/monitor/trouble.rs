//! Logs faults of Recado's own, without letting an outage flood the log.

use crate::{Engine, Error};
use parking_lot::Mutex;
use std::{
    fmt::Display,
    time::{Duration, Instant},
};

const QUIET: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Trouble {
    last_logged: Mutex<Option<Instant>>,
}

impl Engine {
    pub fn report_trouble(&self, error: &Error) {
        if !error.is_passing() {
            self.monitor.metrics.internal_errors.inc();
            return tracing::error!("{error}");
        }
        self.report_passing(error);
    }

    pub(super) fn report_passing(&self, error: &dyn Display) {
        self.monitor.metrics.passing_errors.inc();
        let mut last_logged = self.monitor.trouble.last_logged.lock();
        if last_logged.is_none_or(|at| at.elapsed() > QUIET) {
            *last_logged = Some(Instant::now());
            tracing::warn!("{error}");
        }
    }
}
