//! The rows that operators' own transactions add with `publish(…)`. The table exists on PostgreSQL alone.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Row, params},
};
use rustc_hash::FxHashSet;

/// As the operator wrote it, unchecked.
pub struct OutboxRow {
    pub id: i64,
    pub app: Option<String>,
    pub event_type: Option<String>,
    pub event_id: Option<String>,
    pub channels: Option<serde_json::Value>,
    pub ordering_key: Option<String>,
    /// As text, since PostgreSQL has times that nothing else does, such as `infinity`.
    pub deliver_at: Option<String>,
    /// Cut a little past the limit that was asked for.
    pub payload: Option<String>,
}

impl FromRow for OutboxRow {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, app, event_type, event_id) = row.take()?;
        let (channels, ordering_key, deliver_at, payload): (Option<Json<_>>, _, _, _) = row.take()?;
        Ok(Self { id, app, event_type, event_id, channels: channels.map(|it| it.0), ordering_key, deliver_at, payload })
    }
}

impl Db {
    /// The first rows that wait. There is no cursor, so a row whose transaction commits late is found like any other.
    pub async fn outbox(&self, most: usize, most_bytes: usize, longest_payload: usize) -> Result<Vec<OutboxRow>> {
        let sql = "SELECT id, app, event_type, event_id, CAST(to_json(channels) AS TEXT), ordering_key,
                to_json(deliver_at) #>> '{}', left(payload, CAST($3 AS INTEGER) + 1)
            FROM (
                SELECT *, sum(octet_length(payload)) OVER (ORDER BY id) - octet_length(payload) AS bytes_before
                FROM outbox WHERE problem IS NULL ORDER BY id LIMIT $1
            ) AS waiting WHERE coalesce(bytes_before, 0) < $2 ORDER BY id";
        self.all(sql, &params![most, most_bytes, longest_payload]).await
    }
}

impl Tx {
    /// Holds those of the rows that still wait, and returns their ids. `ids` must be in order.
    pub async fn lock_outbox_rows(&self, ids: Vec<i64>) -> Result<FxHashSet<i64>> {
        let sql = "SELECT id FROM outbox WHERE id = $1 AND problem IS NULL FOR UPDATE";
        let found = self.all_each::<i64>(sql, ids.iter().map(|&id| params![id]).collect()).await?;
        Ok(found.into_iter().map(|(_, id)| id).collect())
    }

    pub async fn remove_outbox_rows(&self, ids: Vec<i64>) -> Result<()> {
        self.run_each("DELETE FROM outbox WHERE id = $1", ids.iter().map(|&id| params![id]).collect()).await.map(drop)
    }

    pub async fn set_outbox_rows_aside(&self, problems: &[(i64, String)]) -> Result<()> {
        let sets = problems.iter().map(|(id, problem)| params![*id, &**problem]).collect();
        self.run_each("UPDATE outbox SET problem = $2 WHERE id = $1", sets).await.map(drop)
    }
}
