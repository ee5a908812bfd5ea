//! What a pending delivery is waiting behind.

use crate::{Db, Result, queue::IS_REPEAT, sql::params};
use jiff::Timestamp;
use recado_core::id::{AppId, DeliveryId, MessageId};

impl Db {
    /// The message at the head of the delivery's line, if its endpoint keeps order.
    pub async fn first_in_line(&self, id: DeliveryId) -> Result<Option<MessageId>> {
        let sql = "SELECT message FROM pending WHERE endpoint = $1 AND ordering_key IS NOT NULL
            AND ordering_key = (SELECT ordering_key FROM pending WHERE endpoint = $1 AND message = $2)
            ORDER BY place LIMIT 1";
        self.first(sql, &params![id.endpoint, id.message]).await
    }

    /// How many of the endpoint's deliveries fell due before this one, up to `most`. First attempts are counted apart
    /// from retries and replays, since neither waits for all of the others.
    pub async fn due_before(&self, app: AppId, id: DeliveryId, due: Timestamp, most: usize) -> Result<usize> {
        let sql = format!(
            "SELECT count(*) FROM (
                SELECT 1 FROM pending WHERE part = $1 AND endpoint = $2 AND NOT blocked AND (due, message) < ($3, $4)
                    AND {IS_REPEAT} = (SELECT {IS_REPEAT} FROM pending WHERE endpoint = $2 AND message = $4)
                ORDER BY due, message LIMIT $5
            ) AS ahead"
        );
        Ok(self.first(&sql, &params![app.partition(), id.endpoint, due, id.message, most]).await?.unwrap_or(0))
    }
}
