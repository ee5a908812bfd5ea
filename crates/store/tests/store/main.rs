//! One suite for both databases. It dwells on statements that run for many rows at once, which reach PostgreSQL
//! rewritten and SQLite as they are.

mod bulk;
mod lines;
mod opening;
mod outcomes;
mod queue;
mod rig;
