//! Counts attempts and waiting deliveries, a bounded step at a time.

use crate::{Db, Result, sql::params};
use recado_core::id::EndpointId;
use std::ops::Range;

const STEP: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum Counted {
    /// Those that failed are marked.
    Attempts,
    /// Pending deliveries, by the id of their message. Those whose first attempt has begun are marked.
    Pending,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub marked: usize,
    pub unmarked: usize,
}

impl Db {
    /// Of all endpoints, up to `most`.
    pub async fn count_pending(&self, most: usize) -> Result<usize> {
        let sql = "SELECT count(*) FROM (SELECT 1 FROM pending LIMIT $1) AS some_pending";
        Ok(self.first(sql, &params![most]).await?.unwrap_or(0))
    }

    /// Adds the first few rows with these ids to `count`. Also returns the ids that are left, if any are.
    pub async fn count_some(
        &self,
        (counted, endpoint): (Counted, EndpointId),
        ids: Range<i64>,
        count: Count,
    ) -> Result<(Count, Option<Range<i64>>)> {
        let (table, id, mark) = match counted {
            Counted::Attempts => ("attempt", "id", "failure IS NOT NULL"),
            Counted::Pending => ("pending", "message", "attempts > 0 OR running"),
        };
        let sql = format!(
            "SELECT count(*), count(*) FILTER (WHERE mark), coalesce(max(id), 0) FROM (
                SELECT {id} AS id, {mark} AS mark FROM {table} WHERE endpoint = $1 AND {id} >= $2 AND {id} < $3
                ORDER BY {id} LIMIT $4
            ) AS step"
        );
        let found = self.first(&sql, &params![endpoint, ids.start, ids.end, STEP]).await?;
        let (all, marked, last): (usize, usize, i64) = found.unwrap_or_default();
        let count = Count { marked: count.marked + marked, unmarked: count.unmarked + all - marked };
        Ok((count, (all == STEP).then_some(last + 1..ids.end)))
    }
}
