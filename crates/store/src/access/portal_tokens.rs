//! Portal tokens. Only a hash of each is stored.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use jiff::Timestamp;
use recado_core::{
    id::{AppId, TokenId},
    portal::PortalToken,
};

const COLUMNS: &str = "id, app, capabilities, feature_flags, session_id, expires_at";

impl FromRow for PortalToken {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, app, Json(capabilities), Json(feature_flags)) = row.take()?;
        Ok(Self { id: TokenId(id), app, capabilities, feature_flags, session_id: row.take()?, expires_at: row.take()? })
    }
}

impl Db {
    /// Finds it only while it is valid and its application is live.
    pub async fn portal_token_by_hash(&self, hash: &[u8], now: Timestamp) -> Result<Option<PortalToken>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM portal_token WHERE hash = $1 AND expires_at > $2
             AND NOT (SELECT deleted FROM application WHERE application.id = portal_token.app)"
        );
        self.first(&sql, &params![hash, now]).await
    }
}

impl Tx {
    /// Also deletes some of the application's expired tokens, more than it adds, so that they never pile up.
    pub async fn insert_portal_token(&self, token: &PortalToken, hash: &[u8], now: Timestamp) -> Result<()> {
        let PortalToken { id, app, capabilities, feature_flags, session_id, expires_at } = token;
        let sweep = "DELETE FROM portal_token WHERE id IN
            (SELECT id FROM portal_token WHERE app = $1 AND expires_at <= $2 LIMIT 16)";
        self.run(sweep, &params![*app, now]).await?;
        let sql = format!("INSERT INTO portal_token ({COLUMNS}, hash) VALUES ($1, $2, $3, $4, $5, $6, $7)");
        let values =
            params![id.0, *app, json(capabilities), json(feature_flags), session_id.as_deref(), *expires_at, hash];
        self.run(&sql, &values).await.map(drop)
    }

    pub async fn delete_portal_token(&self, id: TokenId) -> Result<()> {
        self.run("DELETE FROM portal_token WHERE id = $1", &params![id.0]).await.map(drop)
    }

    /// Ends an application's tokens by `at`, or at once: those of `sessions`, or all if that is empty.
    pub async fn expire_portal_tokens(&self, app: AppId, sessions: &[String], at: Option<Timestamp>) -> Result<()> {
        // The start of time, so that no node's clock can take it for the future.
        let at = at.unwrap_or(Timestamp::UNIX_EPOCH);
        let sql = "UPDATE portal_token SET expires_at = $2 WHERE app = $1 AND expires_at > $2";
        let query = Query::new(sql, params![app, at]).filter_in("session_id", sessions);
        self.run(&query.sql, &query.params).await.map(drop)
    }
}
