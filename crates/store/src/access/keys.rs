//! Application keys. Only a hash of each is stored.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use recado_core::{
    access::AppKey,
    id::{AppId, KeyId},
    page::{Page, Window},
};

const COLUMNS: &str = "id, app, name, scopes";

impl FromRow for AppKey {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, app, name, Json(scopes)) = row.take()?;
        Ok(Self { id, app, name, scopes })
    }
}

impl Db {
    pub async fn count_keys(&self, app: AppId) -> Result<usize> {
        Ok(self.first("SELECT count(*) FROM app_key WHERE app = $1", &params![app]).await?.unwrap_or(0))
    }

    pub async fn key_by_hash(&self, hash: &[u8]) -> Result<Option<AppKey>> {
        self.first(&format!("SELECT {COLUMNS} FROM app_key WHERE hash = $1"), &params![hash]).await
    }

    pub async fn keys(&self, app: AppId, window: &Window) -> Result<Page<AppKey>> {
        self.page(Query::new(format!("SELECT {COLUMNS} FROM app_key WHERE app = $1"), params![app]), "id", window).await
    }
}

impl Tx {
    pub async fn insert_key(&self, key: &AppKey, hash: &[u8]) -> Result<()> {
        let sql = format!("INSERT INTO app_key ({COLUMNS}, hash) VALUES ($1, $2, $3, $4, $5)");
        self.run(&sql, &params![key.id, key.app, &*key.name, json(&key.scopes), hash]).await.map(drop)
    }

    /// Deletes one of an application's keys, or all of them, and returns what it deleted.
    pub async fn delete_keys(&self, app: AppId, only: Option<KeyId>) -> Result<Vec<AppKey>> {
        let query = Query::new("DELETE FROM app_key WHERE app = $1", params![app]).filter("id = ?", only);
        self.all(&format!("{} RETURNING {COLUMNS}", query.sql), &query.params).await
    }
}
