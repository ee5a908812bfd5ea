//! Counts an endpoint's attempts and waiting deliveries, a bounded step at a time.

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
pub struct Tally {
    pub marked: usize,
    pub unmarked: usize,
}

impl Db {
    /// Adds the first few rows with these ids to `tally`. Also returns the ids that are left, if any are.
    pub async fn count_some(
        &self,
        (counted, endpoint): (Counted, EndpointId),
        ids: Range<i64>,
        tally: Tally,
    ) -> Result<(Tally, Option<Range<i64>>)> {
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
        let tally = Tally { marked: tally.marked + marked, unmarked: tally.unmarked + all - marked };
        Ok((tally, (all == STEP).then_some(last + 1..ids.end)))
    }
}
