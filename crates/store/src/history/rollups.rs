use crate::{
    Db, Result, Tx,
    sql::{Json, json, params},
};
use jiff::Timestamp;
use recado_core::activity::{Range, Rollup};

impl Db {
    /// Those of every node, oldest first.
    pub async fn rollups(&self, range: Range, since: Timestamp) -> Result<Vec<(Timestamp, Rollup)>> {
        let sql = "SELECT starts_at, body FROM rollup WHERE range_name = $1 AND starts_at >= $2 ORDER BY starts_at";
        let rows = self.all(sql, &params![<&str>::from(range), since]).await?;
        Ok(rows.into_iter().map(|(start, Json(rollup))| (start, rollup)).collect())
    }
}

impl Tx {
    /// Replaces what `writer` stored for that step, and forgets the steps that have left the range.
    pub async fn save_rollup(&self, range: Range, start: Timestamp, writer: i64, rollup: &Rollup) -> Result<()> {
        let (name, oldest) = (<&str>::from(range), range.starts(start)[0]);
        self.run("DELETE FROM rollup WHERE range_name = $1 AND starts_at < $2", &params![name, oldest]).await?;
        let sql = "INSERT INTO rollup (range_name, starts_at, writer, body) VALUES ($1, $2, $3, $4)
            ON CONFLICT (range_name, starts_at, writer) DO UPDATE SET body = $4";
        self.run(sql, &params![name, start, writer, json(rollup)]).await.map(drop)
    }
}
