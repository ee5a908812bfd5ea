//! The health check: whether the database answers, and whether deliveries are moving.

use crate::{Engine, Error, Result, read};
use jiff::{SignedDuration, Timestamp};
use std::time::{Duration, Instant};
use tokio::sync::Mutex;

/// Longer than any attempt may last, so that one must have ended in this time if any is being made.
const STANDSTILL: SignedDuration = SignedDuration::from_secs(150);
/// What takes longer than this to answer counts as down.
const PATIENCE: Duration = Duration::from_secs(5);
/// Anyone may ask, so the costlier half of the check is made at most this often.
const FRESH_FOR: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Health {
    pub database: bool,
    pub delivering: bool,
}

pub(super) struct Pulse(Mutex<Reading>);

struct Reading {
    taken: Option<(Instant, bool)>,
    /// How many attempts had ended, and when that number was first seen.
    attempts: (u64, Timestamp),
}

impl Pulse {
    pub fn new(now: Timestamp) -> Self {
        Self(Mutex::new(Reading { taken: None, attempts: (0, now) }))
    }
}

impl Engine {
    pub async fn health(&self) -> Health {
        let database = self.in_time(async { read!(self, |db| db.ping().await?) }).await.is_some();
        Health { database, delivering: database && self.is_delivering().await }
    }

    async fn is_delivering(&self) -> bool {
        let mut reading = self.monitor.pulse.0.lock().await;
        if let Some((_, verdict)) = reading.taken.filter(|(at, _)| at.elapsed() < FRESH_FOR) {
            return verdict;
        }
        let (ended, now) = (self.monitor.metrics.attempts_ended(), self.now());
        if ended != reading.attempts.0 {
            reading.attempts = (ended, now);
        }
        let is_still = now.duration_since(reading.attempts.1) > STANDSTILL;
        let probe = async {
            // Shows that the committer is alive, and that outcomes can be stored.
            self.sync(None).await?;
            Ok(is_still && self.backlog().await?.server > STANDSTILL)
        };
        let is_stuck = self.in_time(probe).await;
        if is_stuck == Some(true) && reading.taken.is_none_or(|(_, was_delivering)| was_delivering) {
            tracing::error!("deliveries are overdue, and no attempt has ended for {STANDSTILL:#}");
        }
        reading.taken = Some((Instant::now(), is_stuck == Some(false)));
        is_stuck == Some(false)
    }

    /// Reports what fails or takes too long.
    pub(super) async fn in_time<T>(&self, work: impl Future<Output = Result<T>>) -> Option<T> {
        let late = || Error::from(recado_store::Error::Unavailable(format!("no answer in {PATIENCE:?}")));
        let done = tokio::time::timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(late()));
        done.inspect_err(|error| self.report_trouble(error)).ok()
    }
}
