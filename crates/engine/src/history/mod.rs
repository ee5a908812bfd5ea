//! Messages once they are published: what became of them, sending them again, and erasing them.

mod deliveries;
mod explanations;
mod expunge;
mod replay;
mod retention;
mod search;
mod stats;

pub(crate) use deliveries::Searches;
pub(crate) use replay::check_replay;
pub use stats::Stats;
