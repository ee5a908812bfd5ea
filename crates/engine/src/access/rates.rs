//! Holds each customer's credential to a rate of requests, so that none can crowd out the others.

use crate::{Engine, Error, Result};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::num::NonZeroU32;

/// Past this many credentials, those that have been idle for a second are forgotten.
const MOST_REMEMBERED: usize = 100_000;

pub(crate) struct Rates {
    per_second: NonZeroU32,
    credentials: DefaultKeyedRateLimiter<i64>,
}

impl Rates {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self { per_second, credentials: RateLimiter::keyed(Quota::per_second(per_second)) }
    }
}

impl Engine {
    /// Counts a request made with the key or token that has this id.
    pub(crate) fn count_request(&self, credential: i64) -> Result<()> {
        let Rates { per_second, credentials } = &self.rates;
        if credentials.len() > MOST_REMEMBERED {
            credentials.retain_recent();
        }
        credentials.check_key(&credential).map_err(|_| Error::TooFast(per_second.get()))
    }
}
