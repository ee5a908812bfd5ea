//! Mail that waits to be sent.

use crate::{Db, Result, Tx, sql::params};
use jiff::Timestamp;
use recado_core::{id::MailId, mail::Mail};

impl Db {
    pub async fn mail_due(&self, now: Timestamp) -> Result<Option<MailId>> {
        self.first("SELECT id FROM mail WHERE due <= $1 ORDER BY due LIMIT 1", &params![now]).await
    }
}

impl Tx {
    pub async fn queue_mail(&self, id: MailId, mail: &Mail) -> Result<()> {
        let sealed = self.vault.seal_json(id.0, mail);
        self.run("INSERT INTO mail (id, due, sealed) VALUES ($1, $2, $3)", &params![id, id.time(), sealed])
            .await
            .map(drop)
    }

    /// Puts off a mail that is due until `again`, and returns it. Of two nodes that try, one gets it.
    pub async fn claim_mail(&self, id: MailId, now: Timestamp, again: Timestamp) -> Result<Option<Mail>> {
        let sql = "UPDATE mail SET due = $3 WHERE id = $1 AND due <= $2 RETURNING sealed";
        let Some(sealed) = self.first::<Vec<u8>>(sql, &params![id, now, again]).await? else { return Ok(None) };
        self.vault.open_json(id, &sealed)
    }

    pub async fn delete_mail(&self, id: MailId) -> Result<()> {
        self.run("DELETE FROM mail WHERE id = $1", &params![id]).await.map(drop)
    }
}
