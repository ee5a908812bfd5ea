//! Single values that belong to the installation as a whole.

use crate::{Db, Result, Tx, sql::params};

pub(crate) const KEY_CHECK: &str = "key_check";
const ADMIN_TOKEN: &str = "admin_token_hash";

impl Db {
    /// Empty if there is none.
    async fn meta(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.first("SELECT value FROM meta WHERE name = $1", &params![name]).await?.unwrap_or_default())
    }

    /// The greatest id in use among those that are made fastest. New ids start above it, whatever the clock says.
    pub async fn greatest_id(&self) -> Result<i64> {
        Ok(self.first("SELECT coalesce(max(id), 0) FROM message", &[]).await?.unwrap_or(0))
    }

    /// Fails unless the vault holds the key that the secrets were stored with.
    pub(crate) async fn verify_key(&self) -> Result<()> {
        self.vault.open(KEY_CHECK.as_bytes(), &self.meta(KEY_CHECK).await?).map(drop)
    }

    pub async fn ping(&self) -> Result<()> {
        self.all::<i64>("SELECT number FROM migration", &[]).await.map(drop)
    }
}

impl Tx {
    /// Stores `value` unless there is one already. Returns the one that stands.
    async fn meta_or(&self, name: &str, value: &[u8]) -> Result<Vec<u8>> {
        self.run("INSERT INTO meta (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING", &params![name, value])
            .await?;
        self.meta(name).await
    }

    pub(crate) async fn set_meta(&self, name: &str, value: &[u8]) -> Result<()> {
        let sql = "INSERT INTO meta (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        self.run(sql, &params![name, value]).await.map(drop)
    }

    pub async fn set_admin_token_hash(&self, hash: &[u8]) -> Result<()> {
        self.set_meta(ADMIN_TOKEN, hash).await
    }

    pub(crate) async fn check_key(&self) -> Result<()> {
        self.meta_or(KEY_CHECK, &self.vault.seal(KEY_CHECK.as_bytes(), b"")).await?;
        self.verify_key().await
    }

    /// The hash of the generated admin token: `candidate`, if there was none yet.
    pub async fn admin_token_hash_or(&self, candidate: &[u8]) -> Result<Vec<u8>> {
        self.meta_or(ADMIN_TOKEN, candidate).await
    }
}
