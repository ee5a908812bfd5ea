//! The database as a whole: its own values, its condition, its key, and copies of it.

mod meta;
mod reseal;
mod transfer;
mod upkeep;

pub use transfer::Source;
pub use upkeep::{Condition, copy_sqlite, examine, verify_sqlite};
