//! The one source of wall time.

use jiff::{SignedDuration, Timestamp};
use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};
use tokio::sync::Notify;

/// The system's time, or in a cluster the database's, plus an offset that lets a test pass days in an instant.
#[derive(Clone, Default)]
pub struct Clock(Arc<Offset>);

static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);

#[derive(Default)]
struct Offset {
    microseconds: AtomicI64,
    /// Once the clock is set, the microsecond that it had at `ORIGIN`. Until then, zero.
    at_origin: AtomicI64,
    moved: Notify,
}

impl Clock {
    /// To the microsecond, as it is stored.
    pub fn now(&self) -> Timestamp {
        let microseconds =
            self.steady().unwrap_or_else(|| Timestamp::now().as_microsecond()) + self.0.microseconds.load(SeqCst);
        Timestamp::from_microsecond(microseconds).expect("the clock is within the years that jiff knows")
    }

    pub fn advance(&self, by: SignedDuration) {
        self.0.microseconds.fetch_add(by.as_micros() as i64, SeqCst);
        self.0.moved.notify_waiters();
    }

    /// The microsecond by the last setting, if there was one.
    fn steady(&self) -> Option<i64> {
        let at_origin = self.0.at_origin.load(SeqCst);
        (at_origin != 0).then(|| at_origin + ORIGIN.elapsed().as_micros() as i64)
    }

    /// Sets the clock, unless it was set before and is within `tolerance`. From there it runs by the monotonic clock: a
    /// step of the system's would date deliveries wrongly until the next setting, and they would wait for that date.
    pub(crate) fn set(&self, time: Timestamp, tolerance: Duration) {
        let time = time.as_microsecond();
        if self.steady().is_none_or(|steady| Duration::from_micros(steady.abs_diff(time)) > tolerance) {
            self.0.at_origin.store(time - ORIGIN.elapsed().as_micros() as i64, SeqCst);
            self.0.moved.notify_waiters();
        }
    }

    /// Returns at `time` or within a second, whichever is sooner, since the system's clock may be set meanwhile.
    async fn nap_until(&self, time: Timestamp) {
        let moved = self.0.moved.notified();
        let left = self.now().duration_until(time).try_into().unwrap_or_default();
        _ = tokio::time::timeout(Duration::from_secs(1).min(left), moved).await;
    }
}

/// Lets one task sleep until a time that others may bring forward.
pub(crate) struct Alarm {
    microsecond: AtomicI64,
    brought_forward: Notify,
}

impl Default for Alarm {
    fn default() -> Self {
        Self { microsecond: AtomicI64::new(i64::MAX), brought_forward: Notify::new() }
    }
}

impl Alarm {
    pub fn ring_by(&self, time: Timestamp) {
        if self.microsecond.fetch_min(time.as_microsecond(), SeqCst) > time.as_microsecond() {
            self.brought_forward.notify_one();
        }
    }

    /// Waits for the earliest time asked for since it last rang.
    pub async fn rings(&self, clock: &Clock) {
        loop {
            let time = Timestamp::from_microsecond(self.microsecond.load(SeqCst)).unwrap_or(Timestamp::MAX);
            if time <= clock.now() {
                return self.microsecond.store(i64::MAX, SeqCst);
            }
            tokio::select! {
                () = clock.nap_until(time) => {}
                () = self.brought_forward.notified() => {}
            }
        }
    }
}
