//! The scheduler in virtual time, between a simulated store and simulated receivers.

mod fairness;
mod flow;
mod handover;
mod memory;
mod safety;
mod world;

use super::*;
use world::{Answer, World};

/// As a server sets them.
const LIMITS: Limits = Limits { slots: 6144, queue_bytes: 32 << 20, loads: 4 };

const QUICK: Answer = Answer { after: ms(10), pace: Pace::Success };
const HUNG: Answer = Answer { after: seconds(30), pace: Pace::TimedOut };

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}
