//! Operator keys. Only a hash of each is stored.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use recado_core::{
    access::OperatorKey,
    id::KeyId,
    page::{Page, Window},
};

const COLUMNS: &str = "id, name, scopes";

impl FromRow for OperatorKey {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, name, Json(scopes)) = row.take()?;
        Ok(Self { id, name, scopes })
    }
}

impl Db {
    pub async fn operator_key_by_hash(&self, hash: &[u8]) -> Result<Option<OperatorKey>> {
        self.first(&format!("SELECT {COLUMNS} FROM operator_key WHERE hash = $1"), &params![hash]).await
    }

    pub async fn operator_keys(&self, window: &Window) -> Result<Page<OperatorKey>> {
        self.page(Query::new(format!("SELECT {COLUMNS} FROM operator_key WHERE TRUE"), []), "id", window).await
    }
}

impl Tx {
    pub async fn insert_operator_key(&self, key: &OperatorKey, hash: &[u8]) -> Result<()> {
        let sql = format!("INSERT INTO operator_key ({COLUMNS}, hash) VALUES ($1, $2, $3, $4)");
        self.run(&sql, &params![key.id, &*key.name, json(&key.scopes), hash]).await.map(drop)
    }

    pub async fn delete_operator_key(&self, id: KeyId) -> Result<Option<OperatorKey>> {
        self.first(&format!("DELETE FROM operator_key WHERE id = $1 RETURNING {COLUMNS}"), &params![id]).await
    }
}
