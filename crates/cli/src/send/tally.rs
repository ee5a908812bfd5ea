//! Counts how often each line has been seen. The counts are in a temporary file, so memory does not grow with the input.

use anyhow::{Context, Result};
use rusqlite::Connection;

pub struct Tally(Connection);

impl Tally {
    pub fn new() -> Result<Self> {
        // With no name, SQLite makes the file only once its cache is full, and the file goes with the process.
        let db = Connection::open("")?;
        db.execute_batch(
            "PRAGMA journal_mode = OFF; PRAGMA cache_size = -8000; BEGIN;
             CREATE TABLE seen (hash BLOB PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID",
        )?;
        Ok(Self(db))
    }

    /// Counts one more, and returns how many there now are.
    pub fn add(&self, hash: &[u8]) -> Result<i64> {
        let count = || {
            if self.0.prepare_cached("INSERT OR IGNORE INTO seen VALUES (?, 1)")?.execute([hash])? == 1 {
                return Ok(1);
            }
            let raise = "UPDATE seen SET count = count + 1 WHERE hash = ? RETURNING count";
            self.0.prepare_cached(raise)?.query_row([hash], |row| row.get(0))
        };
        count().context("can't write a temporary file. Make room, or set TMPDIR")
    }
}
