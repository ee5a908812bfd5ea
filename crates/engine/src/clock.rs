//! The one source of wall time.

use jiff::{SignedDuration, Timestamp};
use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::Duration,
};
use tokio::sync::Notify;

/// The system's time, plus an offset that corrects it in a cluster, and lets a test pass days in an instant.
#[derive(Clone, Default)]
pub struct Clock(Arc<Offset>);

#[derive(Default)]
struct Offset {
    microseconds: AtomicI64,
    /// The part of that which is a correction.
    correction: AtomicI64,
    moved: Notify,
}

impl Clock {
    /// To the microsecond, as it is stored.
    pub fn now(&self) -> Timestamp {
        let microseconds = Timestamp::now().as_microsecond() + self.0.microseconds.load(SeqCst);
        Timestamp::from_microsecond(microseconds).expect("the clock is within the years that jiff knows")
    }

    pub fn advance(&self, by: SignedDuration) {
        self.0.microseconds.fetch_add(by.as_micros() as i64, SeqCst);
        self.0.moved.notify_waiters();
    }

    /// Replaces the last correction.
    pub(crate) fn correct(&self, by: SignedDuration) {
        let before = self.0.correction.swap(by.as_micros() as i64, SeqCst);
        self.advance(by - SignedDuration::from_micros(before));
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
