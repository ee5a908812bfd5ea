//! A rate limit that allows at most one second's burst.

use jiff::{SignedDuration, Timestamp};
use std::num::NonZeroU16;

const SECOND: SignedDuration = SignedDuration::from_secs(1);

#[derive(Default)]
pub(super) struct Throttle {
    /// When the requests made so far are paid for.
    paid_until: Timestamp,
}

impl Throttle {
    /// When the next request may start, if not yet.
    pub fn closed_until(&mut self, rate: Option<NonZeroU16>, now: Timestamp) -> Option<Timestamp> {
        let interval = interval(rate?);
        // Capped, so that a clock that steps back can't close it for long.
        self.paid_until = self.paid_until.min(now + SECOND);
        let opens = self.paid_until + interval - SECOND;
        (opens > now).then_some(opens)
    }

    pub fn spend(&mut self, rate: Option<NonZeroU16>, now: Timestamp) {
        if let Some(rate) = rate {
            self.paid_until = self.paid_until.clamp(now, now + SECOND) + interval(rate);
        }
    }
}

fn interval(rate: NonZeroU16) -> SignedDuration {
    SECOND / i32::from(rate.get())
}
