//! Small rollups of what the nodes have done, from which charts are drawn without reading a single delivery.

use crate::{
    delivery::{Next, Outcome},
    failure::Cause,
    id::{AppId, EndpointId},
};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A rollup names this many of the endpoints that failed most.
const MOST_TROUBLED: usize = 20;
/// The backlog is counted this far and no further, so that counting it never costs much.
pub const MOST_BACKLOG: u64 = 100_000;

/// How far back a chart goes. Each range has rollups of its own, so that none needs over a hundred from a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Range {
    #[default]
    Hour,
    Day,
    Week,
}

impl Range {
    /// The time that one rollup covers.
    pub fn step(self) -> SignedDuration {
        SignedDuration::from_mins(self.shape().0)
    }

    /// When each of its steps begins. The last holds `now`.
    pub fn starts(self, now: Timestamp) -> Vec<Timestamp> {
        (0..self.shape().1).rev().map(|back| self.start_of(now) - self.step() * back).collect()
    }

    pub fn start_of(self, time: Timestamp) -> Timestamp {
        time - SignedDuration::from_micros(time.as_microsecond() % self.step().as_micros() as i64)
    }

    fn shape(self) -> (i64, i32) {
        match self {
            Self::Hour => (1, 60),
            Self::Day => (15, 96),
            Self::Week => (120, 84),
        }
    }
}

/// The attempts that ended in one step. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rollup {
    pub succeeded: u64,
    pub failed: u64,
    /// The most deliveries that were seen pending.
    pub backlog: u64,
    /// How many attempts took how long, in four buckets for each doubling.
    durations: Vec<u64>,
    troubled: BTreeMap<EndpointId, Troubled>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Troubled {
    pub app: AppId,
    pub failed: u64,
    /// Of the latest failure.
    pub cause: Cause,
    pub status: Option<u16>,
}

impl Rollup {
    pub fn note(&mut self, Outcome { app, attempt, next, .. }: &Outcome) {
        if let Next::Postponed(_) = next {
            return;
        }
        self.count(bucket(attempt.duration_ms), 1);
        let Some(failure) = &attempt.failure else { return self.succeeded += 1 };
        self.failed += 1;
        let troubled = Troubled { app: *app, failed: 1, cause: failure.cause, status: attempt.response_status };
        self.blame(attempt.delivery.endpoint, troubled);
    }

    /// Adds a rollup of the same time or a later one.
    pub fn add(&mut self, later: &Self) {
        self.succeeded += later.succeeded;
        self.failed += later.failed;
        self.backlog = self.backlog.max(later.backlog);
        later.durations.iter().enumerate().for_each(|(bucket, &count)| self.count(bucket, count));
        later.troubled.iter().for_each(|(&endpoint, troubled)| self.blame(endpoint, troubled.clone()));
    }

    /// Forgets all but the endpoints that failed most.
    pub fn trim(&mut self) {
        self.troubled = self.troubled().into_iter().take(MOST_TROUBLED).collect();
    }

    /// The worst first.
    pub fn troubled(&self) -> Vec<(EndpointId, Troubled)> {
        let mut all: Vec<_> = self.troubled.clone().into_iter().collect();
        all.sort_by_key(|(_, troubled)| Reverse(troubled.failed));
        all
    }

    pub fn attempts(&self) -> u64 {
        self.succeeded + self.failed
    }

    /// The milliseconds within which this percentage of the attempts ended. It errs high, by a quarter at most.
    pub fn percentile(&self, percent: u64) -> Option<u64> {
        let mut so_far = 0;
        let bucket = self.durations.iter().position(|count| {
            so_far += count;
            so_far * 100 >= self.attempts() * percent
        });
        bucket.map(|bucket| least_in(bucket + 1) - 1)
    }

    fn count(&mut self, bucket: usize, attempts: u64) {
        if self.durations.len() <= bucket {
            self.durations.resize(bucket + 1, 0);
        }
        self.durations[bucket] += attempts;
    }

    fn blame(&mut self, endpoint: EndpointId, latest: Troubled) {
        let before = self.troubled.get(&endpoint).map_or(0, |troubled| troubled.failed);
        self.troubled.insert(endpoint, Troubled { failed: before + latest.failed, ..latest });
    }
}

/// Like a float with two bits of mantissa: below eight, each number has a bucket of its own.
fn bucket(milliseconds: u32) -> usize {
    let shift = milliseconds.max(4).ilog2() - 2;
    (4 * shift + (milliseconds >> shift)) as usize
}

fn least_in(bucket: usize) -> u64 {
    let shift = (bucket / 4).saturating_sub(1);
    ((bucket - 4 * shift) as u64) << shift
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taking(milliseconds: impl IntoIterator<Item = u32>) -> Rollup {
        let mut rollup = Rollup::default();
        for milliseconds in milliseconds {
            rollup.succeeded += 1;
            rollup.count(bucket(milliseconds), 1);
        }
        rollup
    }

    #[test]
    fn a_percentile_errs_high_by_a_quarter_at_most() {
        for exact in (0..300).chain((300..120_000).step_by(97)) {
            let shown = taking([exact]).percentile(50).unwrap() as u32;
            assert!((exact..=exact + exact / 4).contains(&shown), "{exact} shows as {shown}");
        }
    }

    #[test]
    fn rollups_add_up_to_that_of_all_their_attempts() {
        let mut sum = taking([2; 90]);
        sum.add(&taking([1000; 10]));
        assert_eq!((sum.attempts(), sum.percentile(90), sum.percentile(95)), (100, Some(2), Some(1023)));
        assert_eq!(Rollup::default().percentile(50), None);
    }
}
