//! What expires: sessions, links and tallies of tries. Only a hash of each token is stored.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use jiff::Timestamp;
use recado_core::{
    account::{Link, Session},
    id::{PersonId, SessionId},
};

impl FromRow for Session {
    fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self { id: row.take()?, person: row.take()?, browser: row.take()? })
    }
}

impl Db {
    pub async fn session(&self, hash: &[u8], now: Timestamp) -> Result<Option<Session>> {
        let sql = "SELECT id, person, browser FROM session WHERE hash = $1 AND expires_at > $2";
        self.first(sql, &params![hash, now]).await
    }

    /// The newest hundred.
    pub async fn sessions(&self, person: PersonId, now: Timestamp) -> Result<Vec<Session>> {
        let sql = "SELECT id, person, browser FROM session WHERE person = $1 AND expires_at > $2
            ORDER BY id DESC LIMIT 100";
        self.all(sql, &params![person, now]).await
    }

    pub async fn link(&self, hash: &[u8], now: Timestamp) -> Result<Option<Link>> {
        let sql = "SELECT body FROM link WHERE hash = $1 AND expires_at > $2";
        Ok(self.first(sql, &params![hash, now]).await?.map(|Json(link)| link))
    }

    /// In order of address.
    pub async fn links(&self, family: &str, now: Timestamp) -> Result<Vec<Link>> {
        let sql = "SELECT body FROM link WHERE family = $1 AND expires_at > $2 ORDER BY email";
        Ok(self.all(sql, &params![family, now]).await?.into_iter().map(|Json(link)| link).collect())
    }
}

impl Tx {
    pub async fn insert_session(&self, session: &Session, hash: &[u8]) -> Result<()> {
        self.forget_expired("session", session.id.time()).await?;
        let sql = "INSERT INTO session (id, person, browser, hash, expires_at) VALUES ($1, $2, $3, $4, $5)";
        self.run(sql, &params![session.id, session.person, &*session.browser, hash, session.expires_at()])
            .await
            .map(drop)
    }

    /// Deletes one of a person's sessions, or all of them.
    pub async fn delete_sessions(&self, person: PersonId, only: Option<SessionId>) -> Result<()> {
        let query = Query::new("DELETE FROM session WHERE person = $1", params![person]).filter("id = ?", only);
        self.run(&query.sql, &query.params).await.map(drop)
    }

    pub async fn insert_link(&self, link: &Link, hash: &[u8]) -> Result<()> {
        self.forget_expired("link", link.id.time()).await?;
        let sql = "INSERT INTO link (id, hash, family, email, body, expires_at) VALUES ($1, $2, $3, $4, $5, $6)";
        let params = params![link.id, hash, link.purpose.family(), &*link.email, json(link), link.expires_at()];
        self.run(sql, &params).await.map(drop)
    }

    /// Returns those that it deleted. Of two transactions that race, only one gets each.
    pub async fn delete_links(&self, family: &str, email: &str) -> Result<Vec<Link>> {
        let sql = "DELETE FROM link WHERE family = $1 AND email = $2 RETURNING body";
        Ok(self.all(sql, &params![family, email]).await?.into_iter().map(|Json(link)| link).collect())
    }

    /// Counts a try, and returns how many there have been. A count that begins now lasts until `until`.
    pub async fn tally(&self, id: &[u8], now: Timestamp, until: Timestamp) -> Result<u32> {
        let sql = "INSERT INTO tally (id, tries, expires_at) VALUES ($1, 1, $3) ON CONFLICT (id) DO UPDATE SET
                tries = CASE WHEN tally.expires_at > $2 THEN tally.tries + 1 ELSE 1 END,
                expires_at = CASE WHEN tally.expires_at > $2 THEN tally.expires_at ELSE $3 END
            RETURNING tries";
        let tries = self.first(sql, &params![id, now, until]).await?.unwrap_or(1);
        self.forget_expired("tally", now).await.map(|()| tries)
    }

    pub async fn clear_tally(&self, id: &[u8]) -> Result<()> {
        self.run("DELETE FROM tally WHERE id = $1", &params![id]).await.map(drop)
    }

    /// Each new row takes a few expired ones with it, so these tables stay small with no chore to tend them.
    async fn forget_expired(&self, table: &str, now: Timestamp) -> Result<()> {
        let lock = self.locking("FOR UPDATE SKIP LOCKED");
        let expired = format!("SELECT id FROM {table} WHERE expires_at <= $1 LIMIT 16 {lock}");
        self.run(&format!("DELETE FROM {table} WHERE id IN ({expired})"), &params![now]).await.map(drop)
    }
}
