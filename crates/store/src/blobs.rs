//! Files, stored in chunks. One is erased at its `erase_at` unless a resource has come to refer to it.

use crate::{Db, Result, Tx, sql::params};
use jiff::Timestamp;
use recado_core::id::BlobId;

impl Db {
    pub async fn chunk(&self, blob: BlobId, number: u32) -> Result<Option<Vec<u8>>> {
        self.first("SELECT bytes FROM chunk WHERE blob = $1 AND number = $2", &params![blob, number]).await
    }

    pub async fn count_chunks(&self, blob: BlobId) -> Result<u32> {
        Ok(self.first("SELECT count(*) FROM chunk WHERE blob = $1", &params![blob]).await?.unwrap_or(0))
    }

    pub async fn blob_to_erase(&self, now: Timestamp) -> Result<Option<BlobId>> {
        self.first("SELECT id FROM blob WHERE erase_at <= $1 ORDER BY erase_at LIMIT 1", &params![now]).await
    }
}

impl Tx {
    pub async fn append_chunk(&self, blob: BlobId, number: u32, bytes: &[u8], erase_at: Timestamp) -> Result<()> {
        if number == 0 {
            self.run("INSERT INTO blob (id, erase_at) VALUES ($1, $2)", &params![blob, erase_at]).await?;
        }
        self.run("INSERT INTO chunk (blob, number, bytes) VALUES ($1, $2, $3)", &params![blob, number, bytes])
            .await
            .map(drop)
    }

    /// `None` keeps them.
    pub async fn erase_blobs_at(&self, blobs: &[BlobId], at: Option<Timestamp>) -> Result<()> {
        let sets = blobs.iter().map(|&blob| params![blob, at]).collect();
        self.run_each("UPDATE blob SET erase_at = $2 WHERE id = $1", sets).await.map(drop)
    }

    /// Erases a few of a blob's chunks, so that the transaction is short, or the blob itself once it has none.
    pub async fn erase_some_of(&self, blob: BlobId) -> Result<()> {
        let sql = "DELETE FROM chunk WHERE blob = $1 AND number < (SELECT min(number) + 8 FROM chunk WHERE blob = $1)";
        if !self.run(sql, &params![blob]).await? {
            self.run("DELETE FROM blob WHERE id = $1", &params![blob]).await?;
        }
        Ok(())
    }
}
