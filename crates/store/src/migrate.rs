//! Brings the schema up to date at start.
//!
//! One schema serves both databases. A line that begins `--sqlite` or `--postgres` applies to that one alone. Ids are
//! those of `recado_core::id`, times are microseconds since 1970, and `part` is the application's partition.

use crate::{Db, Error, Result, Tx, sql::params};

/// In order. A released migration never changes: add another.
const MIGRATIONS: &[&str] = &[concat!(
    include_str!("../migrations/0001/applications.sql"),
    include_str!("../migrations/0001/messages.sql"),
    include_str!("../migrations/0001/access.sql"),
    include_str!("../migrations/0001/accounts.sql"),
    include_str!("../migrations/0001/resources.sql"),
    include_str!("../migrations/0001/feeds.sql"),
    include_str!("../migrations/0001/tasks.sql"),
)];

/// What each migration adds on one database alone.
const SQLITE_ONLY: [&str; MIGRATIONS.len()] = [include_str!("../migrations/0001/sqlite.sql")];
const POSTGRES_ONLY: [&str; MIGRATIONS.len()] =
    [concat!(include_str!("../migrations/0001/cluster.sql"), include_str!("../migrations/0001/outbox.sql"))];

impl Db {
    /// How many migrations the data has had. It fails on data from a newer release.
    pub(crate) async fn format(&self) -> Result<usize> {
        let found = self.first("SELECT count(*) FROM migration", &[]).await?.unwrap_or(0);
        if found > MIGRATIONS.len() { Err(Error::Newer { found, known: MIGRATIONS.len() }) } else { Ok(found) }
    }

    pub(crate) async fn check_format_is_current(&self) -> Result<()> {
        if self.format().await? < MIGRATIONS.len() { Err(Error::Older) } else { Ok(()) }
    }
}

impl Tx {
    /// One transaction, so that a start which fails or is refused leaves the data as it was.
    pub(crate) async fn migrate(&self) -> Result<()> {
        if self.is_postgres() {
            self.take_turn_to_migrate().await?;
        }
        self.run_script(&self.in_dialect(
            "CREATE TABLE IF NOT EXISTS migration (number BIGINT PRIMARY KEY);
                 CREATE TABLE IF NOT EXISTS meta (name TEXT PRIMARY KEY, value BYTEA NOT NULL);",
        ))
        .await?;
        let found = self.format().await?;
        self.check_key().await?;
        for (index, migration) in MIGRATIONS.iter().enumerate().skip(found) {
            self.run_script(&self.in_dialect(migration)).await?;
            self.run_script(if self.is_postgres() { POSTGRES_ONLY[index] } else { SQLITE_ONLY[index] }).await?;
            self.run("INSERT INTO migration (number) VALUES ($1)", &params![index + 1]).await?;
        }
        Ok(())
    }

    /// Nodes that start together take turns, however long each takes.
    pub(crate) async fn take_turn_to_migrate(&self) -> Result<()> {
        self.run_script("SET LOCAL statement_timeout = 0").await?;
        self.run_script("SELECT pg_advisory_xact_lock(hashtext('recado ' || current_schema()))").await
    }

    fn in_dialect(&self, schema: &str) -> String {
        if self.is_postgres() {
            // Text sorts by its bytes, as in SQLite, whatever the database's locale.
            schema.replace("--postgres", "").replace(" TEXT", r#" TEXT COLLATE "C""#)
        } else {
            // Only a key of type INTEGER is the table's own row number.
            schema.replace("--sqlite", "").replace("BIGINT", "INTEGER").replace("BYTEA", "BLOB")
        }
    }
}
