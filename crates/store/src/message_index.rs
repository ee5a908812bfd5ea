//! Keeps SQLite's index of messages by application, which `migrations/0001/sqlite.sql` explains. PostgreSQL keeps its own.

use crate::{Db, Result, Tx, sql::params};
use recado_core::id::{AppId, MessageId};

/// Every list reads the unsorted rows through, which at this many takes a tenth of a millisecond.
const MOST_UNSORTED: usize = 2048;

impl Db {
    /// The table to read an application's messages from.
    pub(crate) fn messages_by_app(&self) -> &'static str {
        if self.is_postgres() { "message" } else { "message_by_app" }
    }
}

impl Tx {
    pub(crate) async fn index_messages(&self, messages: impl Iterator<Item = (AppId, MessageId)>) -> Result<()> {
        if self.is_postgres() {
            return Ok(());
        }
        let rows = messages.map(|(app, id)| params![id, app]).collect();
        let added = self.run_each("INSERT INTO index_unsorted (id, app) VALUES ($1, $2)", rows).await?;
        if added.is_empty() || self.first("SELECT count(*) FROM index_unsorted", &[]).await? < Some(MOST_UNSORTED) {
            return Ok(());
        }
        self.run("INSERT INTO index_sorted (app, id) SELECT app, id FROM index_unsorted ORDER BY app, id", &[]).await?;
        self.run("DELETE FROM index_unsorted", &[]).await.map(drop)
    }

    /// The messages must still be stored.
    pub(crate) async fn unindex_messages(&self, ids: &[MessageId]) -> Result<()> {
        if self.is_postgres() {
            return Ok(());
        }
        let sets = || ids.iter().map(|&id| params![id]).collect();
        let sorted = "DELETE FROM index_sorted WHERE app = (SELECT app FROM message WHERE id = $1) AND id = $1";
        self.run_each(sorted, sets()).await?;
        self.run_each("DELETE FROM index_unsorted WHERE id = $1", sets()).await.map(drop)
    }
}
