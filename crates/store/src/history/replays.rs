//! What a replay of many deliveries does to each, in one statement for all.

use crate::{Db, Result, Tx, sql::params};
use jiff::Timestamp;
use recado_core::id::DeliveryId;

impl Db {
    /// The status of each delivery's last attempt, with its index in `ids`. Zero stands for no answer.
    pub async fn last_statuses(&self, ids: &[DeliveryId]) -> Result<Vec<(usize, u16)>> {
        // The sum keeps the planner off the endpoint's index, which holds far more than one message's attempts.
        let sql = "SELECT coalesce(response_status, 0) FROM attempt WHERE message = $1 AND endpoint + 0 = $2
            ORDER BY id DESC LIMIT 1";
        self.all_each(sql, ids.iter().map(|id| params![id.message, id.endpoint]).collect()).await
    }
}

impl Tx {
    /// Makes retries due now. Those that are due already are left alone, since an attempt may be open.
    pub async fn hasten_retries(&self, ids: &[DeliveryId], now: Timestamp) -> Result<()> {
        let sql = "UPDATE pending SET due = $3, manual = TRUE WHERE endpoint = $1 AND message = $2 AND due + 0 > $3";
        self.run_each(sql, ids.iter().map(|id| params![id.endpoint, id.message, now]).collect()).await.map(drop)
    }

    /// Takes deliveries that have ended out of the files. Their application must be locked.
    pub async fn unfile(&self, ids: &[DeliveryId]) -> Result<()> {
        let sets = ids.iter().map(|id| params![id.endpoint, id.message]).collect();
        self.run_each("DELETE FROM finished WHERE endpoint = $1 AND message = $2", sets).await.map(drop)
    }
}
