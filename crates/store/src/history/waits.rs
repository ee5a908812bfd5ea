//! What a pending delivery is waiting behind.

use crate::{Db, Result, sql::params};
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

    /// How many of the endpoint's deliveries fell due before this one, up to `most`.
    pub async fn due_before(&self, app: AppId, id: DeliveryId, due: Timestamp, most: usize) -> Result<usize> {
        let sql = "SELECT count(*) FROM (
                SELECT 1 FROM pending WHERE part = $1 AND endpoint = $2 AND NOT blocked AND (due, message) < ($3, $4)
                ORDER BY due, message LIMIT $5
            ) AS ahead";
        Ok(self.first(sql, &params![app.partition(), id.endpoint, due, id.message, most]).await?.unwrap_or(0))
    }
}
