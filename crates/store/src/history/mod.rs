//! Questions about messages and deliveries that are off their way out, and the tasks that replay or erase them.

mod counts;
mod replays;
mod rollups;
mod search;
mod tasks;
mod waits;

pub use counts::{Count, Counted};
