//! Idempotency keys, and the answers that they stand for.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Row, params},
};

/// One request's hold on a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub key: Vec<u8>,
    /// A fresh id, which tells the holder from others and dates the claim.
    pub id: i64,
    /// A hash of the request, to tell a repeat from another request under the same key.
    pub fingerprint: Vec<u8>,
    /// `None` while the request is still being served.
    pub answer: Option<Vec<u8>>,
}

impl FromRow for Claim {
    fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self { key: row.take()?, id: row.take()?, fingerprint: row.take()?, answer: row.take()? })
    }
}

impl Db {
    /// The claim that stands on each key that has one, with the key's index.
    pub async fn claims(&self, keys: &[&[u8]]) -> Result<Vec<(usize, Claim)>> {
        let sql = "SELECT key, claim, fingerprint, answer FROM idempotency WHERE key = $1";
        self.all_each(sql, keys.iter().map(|&key| params![key]).collect()).await
    }
}

impl Tx {
    /// Returns the ids of the claims that lost, because their key was taken.
    pub async fn claim(&self, mut claims: Vec<&Claim>) -> Result<Vec<i64>> {
        // Two nodes that take keys in one order can't deadlock.
        claims.sort_by_key(|claim| &claim.key);
        let rows =
            claims.iter().map(|claim| params![claim.id, &*claim.key, &*claim.fingerprint, claim.answer.as_deref()]);
        let sql =
            "INSERT INTO idempotency (claim, key, fingerprint, answer) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let won = self.run_each(sql, rows.collect()).await?;
        Ok(claims.iter().zip(won).filter(|(_, won)| !won).map(|(claim, _)| claim.id).collect())
    }

    pub async fn save_answer(&self, claim: &Claim) -> Result<()> {
        let sql = "UPDATE idempotency SET answer = $3 WHERE key = $1 AND claim = $2";
        self.run(sql, &params![&*claim.key, claim.id, claim.answer.as_deref()]).await.map(drop)
    }

    pub async fn release(&self, claims: &[&Claim]) -> Result<()> {
        let sets = claims.iter().map(|claim| params![&*claim.key, claim.id]).collect();
        self.run_each("DELETE FROM idempotency WHERE key = $1 AND claim = $2", sets).await.map(drop)
    }
}
