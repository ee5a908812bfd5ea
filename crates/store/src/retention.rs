//! Deletes what is past retention, a bounded step at a time. Ids sort by time, so no table needs an index for this.

use crate::{
    Claim, Db, Result, Tx,
    sql::{Param, params},
};
use recado_core::{
    document,
    id::{AppId, EndpointId, MessageId, Position},
    resource::Domain,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// The rows that one step reads of the table that it walks.
const STEP: usize = 500;
/// A step of messages ends early at this weight, where one delivery or 4 KiB of payload weighs one.
const STEP_WEIGHT: usize = 2000;

/// A message, and every endpoint that it may have a delivery to.
pub struct OldMessage {
    pub id: MessageId,
    app: AppId,
    endpoints: Vec<EndpointId>,
}

impl Db {
    /// The next few messages with ids between these two.
    pub async fn old_messages(&self, after: MessageId, before: MessageId) -> Result<Vec<OldMessage>> {
        let sql = "SELECT id, app, CAST(coalesce(length(payload), 0) AS BIGINT) FROM message
            WHERE id > $1 AND id < $2 ORDER BY id LIMIT $3";
        let found: Vec<(MessageId, AppId, usize)> = self.all(sql, &params![after, before, STEP]).await?;
        let apps = Vec::from_iter(found.iter().map(|&(_, app, _)| app).collect::<FxHashSet<_>>());
        let mut endpoints = FxHashMap::<_, Vec<_>>::default();
        let sets = apps.iter().map(|&app| params![app]).collect();
        for (index, endpoint) in self.all_each("SELECT id FROM endpoint WHERE app = $1", sets).await? {
            endpoints.entry(apps[index]).or_default().push(endpoint);
        }

        let (mut step, mut weight) = (Vec::new(), 0);
        for (id, app, size) in found {
            let endpoints = endpoints.get(&app).cloned().unwrap_or_default();
            weight += endpoints.len() + size / 4096;
            step.push(OldMessage { id, app, endpoints });
            if weight >= STEP_WEIGHT {
                break;
            }
        }
        Ok(step)
    }

    /// Those of `messages` that have no pending delivery.
    pub async fn settled(&self, mut messages: Vec<OldMessage>) -> Result<Vec<OldMessage>> {
        let sql = "SELECT message FROM pending WHERE endpoint = $1 AND message = $2";
        let pending = self.all_each::<MessageId>(sql, deliveries(&messages)).await?;
        let pending: FxHashSet<_> = pending.into_iter().map(|(_, message)| message).collect();
        messages.retain(|message| !pending.contains(&message.id));
        Ok(messages)
    }

    /// Looks at the idempotency keys that follow `after`. Returns the last, and those claimed before `before`.
    pub async fn old_claims(&self, after: &[u8], before: i64) -> Result<(Option<Vec<u8>>, Vec<Claim>)> {
        let sql = "SELECT key, claim, fingerprint, NULL FROM idempotency WHERE key > $1 ORDER BY key LIMIT $2";
        let mut claims: Vec<Claim> = self.all(sql, &params![after, 4 * STEP]).await?;
        let last = claims.last().map(|claim| claim.key.clone());
        claims.retain(|claim| claim.id < before);
        Ok((last, claims))
    }

    /// Looks at the applications that follow `after`. Returns the last, and a few of each one's documents that were
    /// made before `before` and have been deleted, which is when a document has no timer.
    pub async fn old_documents(&self, after: AppId, before: Position) -> Result<(Option<AppId>, Vec<(AppId, String)>)> {
        let apps: Vec<AppId> =
            self.all("SELECT id FROM application WHERE id > $1 ORDER BY id LIMIT 20", &params![after]).await?;
        let sql = "SELECT id FROM resource WHERE app = $1 AND domain = $2 AND kind = $3
            AND place IS NOT NULL AND place < $4 AND wake_at IS NULL ORDER BY place LIMIT 50";
        let sets = apps.iter().map(|&app| params![app, <&str>::from(Domain::Document), document::KIND, before.0]);
        let found = self.all_each(sql, sets.collect()).await?;
        Ok((apps.last().copied(), found.into_iter().map(|(index, id)| (apps[index], id)).collect()))
    }
}

impl Tx {
    /// Deletes those of `messages` that have no pending delivery, with their deliveries and attempts. Returns how many.
    pub async fn expire_messages(&self, messages: Vec<OldMessage>) -> Result<usize> {
        // A replay takes the same lock, so none can make a delivery pending between the look and the deletion.
        self.lock_applications(messages.iter().map(|message| message.app).collect::<Vec<_>>()).await?;
        let messages = self.settled(messages).await?;
        let ids: Vec<_> = messages.iter().map(|message| message.id).collect();
        self.run_each("DELETE FROM finished WHERE endpoint = $1 AND message = $2", deliveries(&messages)).await?;
        self.run_each("DELETE FROM attempt WHERE message = $1", ids.iter().map(|&id| params![id]).collect()).await?;
        self.delete_messages(&ids).await.map(|()| ids.len())
    }

    pub async fn expire_documents(&self, documents: &[(AppId, String)]) -> Result<()> {
        self.lock_applications(documents.iter().map(|&(app, _)| app).collect::<Vec<_>>()).await?;
        let sql = "DELETE FROM resource WHERE app = $1 AND domain = $2 AND scope = $3 AND kind = $4 AND id = $5";
        let sets =
            documents.iter().map(|(app, id)| params![*app, <&str>::from(Domain::Document), "", document::KIND, &**id]);
        self.run_each(sql, sets.collect()).await.map(drop)
    }
}

fn deliveries(messages: &[OldMessage]) -> Vec<[Param<'static>; 2]> {
    let of = |message: &OldMessage| Vec::from_iter(message.endpoints.iter().map(|&it| params![it, message.id]));
    messages.iter().flat_map(of).collect()
}
