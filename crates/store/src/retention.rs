//! Deletes what is past retention, a bounded step at a time. Ids sort by time, so no table needs an index for this.

use crate::{Claim, Db, Result, Tx, sql::params};
use jiff::Timestamp;
use recado_core::{
    document,
    id::{AppId, AttemptId, DeliveryId, EndpointId, MessageId, Position, TaskId},
    resource::Domain,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// The rows that one step reads of the table that it walks.
const STEP: usize = 500;
/// A step ends early at this weight. A delivery weighs one unit, and a payload by its size.
const STEP_WEIGHT: usize = 2000;
const BYTES_A_UNIT: usize = 4096;

/// A feed, and a place in it.
pub type FeedEntry = (EndpointId, i64);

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
        let (mut step, mut weight, mut endpoints) = (Vec::new(), 0, FxHashMap::<_, Vec<_>>::default());
        // In chunks, so that few endpoints are read for messages that the step has no room for.
        for chunk in found.chunks(STEP / 10) {
            let apps = chunk.iter().map(|&(_, app, _)| app).filter(|app| !endpoints.contains_key(app));
            let apps = Vec::from_iter(apps.collect::<FxHashSet<_>>());
            let sets = apps.iter().map(|&app| params![app]).collect();
            for (index, endpoint) in self.all_each("SELECT id FROM endpoint WHERE app = $1", sets).await? {
                endpoints.entry(apps[index]).or_default().push(endpoint);
            }
            for &(id, app, size) in chunk {
                let endpoints = endpoints.get(&app).cloned().unwrap_or_default();
                weight += endpoints.len() + size / BYTES_A_UNIT;
                step.push(OldMessage { id, app, endpoints });
                if weight >= STEP_WEIGHT {
                    return Ok(step);
                }
            }
        }
        Ok(step)
    }

    /// Those of `messages` that may go. One that waited long has the whole period from when it failed or entered a feed,
    /// which is an attempt with no URL, since its customer has yet to act on it.
    pub async fn expirable(&self, messages: Vec<OldMessage>, before: AttemptId) -> Result<Vec<OldMessage>> {
        let mut messages = self.settled(messages).await?;
        let sql = "SELECT message FROM attempt WHERE message = $1 AND id >= $2
            AND NOT manual AND (failure IS NOT NULL OR url = '') LIMIT 1";
        let late = self.all_each::<MessageId>(sql, messages.iter().map(|it| params![it.id, before]).collect()).await?;
        let late: FxHashSet<_> = late.into_iter().map(|(_, message)| message).collect();
        messages.retain(|message| !late.contains(&message.id));
        Ok(messages)
    }

    /// Those of `messages` that have no pending delivery.
    async fn settled(&self, mut messages: Vec<OldMessage>) -> Result<Vec<OldMessage>> {
        let sql = "SELECT message FROM pending WHERE endpoint = $1 AND message = $2";
        let sets = deliveries(&messages).map(|id| params![id.endpoint, id.message]).collect();
        let pending = self.all_each::<MessageId>(sql, sets).await?;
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

    /// Looks at the feeds' entries that follow `after`. Returns where to go on from, and those whose message has gone.
    pub async fn old_feed_entries(
        &self,
        after: FeedEntry,
        before: MessageId,
    ) -> Result<(Option<FeedEntry>, Vec<FeedEntry>)> {
        let sql = "SELECT endpoint, place, message, (SELECT id FROM message m WHERE m.id = feed_entry.message)
            FROM feed_entry WHERE (endpoint, place) > ($1, $2) ORDER BY endpoint, place LIMIT $3";
        let found: Vec<(FeedEntry, MessageId, Option<MessageId>)> =
            self.all(sql, &params![after.0, after.1, STEP]).await?;
        // The rest of a feed came after a young entry, and is not read.
        let next =
            found.last().map(|&((feed, place), message, _)| (feed, if message < before { place } else { i64::MAX }));
        Ok((next, found.into_iter().filter(|(.., stored)| stored.is_none()).map(|(entry, ..)| entry).collect()))
    }

    /// The next few tasks that have ended, with ids between these two.
    pub async fn old_tasks(&self, after: TaskId, before: TaskId) -> Result<Vec<TaskId>> {
        let sql = "SELECT id FROM task WHERE id > $1 AND id < $2 AND NOT running ORDER BY id LIMIT $3";
        self.all(sql, &params![after, before, STEP]).await
    }

    /// The next few payloads whose own period ended between these two times.
    pub async fn old_payloads(&self, from: Timestamp, until: Timestamp) -> Result<Vec<(Timestamp, MessageId)>> {
        let sql = "SELECT erase_at, message,
                (SELECT CAST(length(payload) AS BIGINT) FROM message m WHERE m.id = payload_expiry.message)
            FROM payload_expiry WHERE erase_at >= $1 AND erase_at <= $2 ORDER BY erase_at LIMIT $3";
        let found: Vec<(_, Option<usize>)> = self.all(sql, &params![from, until, STEP]).await?;
        let mut weight = 0;
        let has_room = |(_, size): &(_, Option<usize>)| {
            weight += size.unwrap_or(0) / BYTES_A_UNIT;
            weight < STEP_WEIGHT
        };
        Ok(found.into_iter().take_while(has_room).map(|(payload, _)| payload).collect())
    }
}

impl Tx {
    pub async fn expire_payloads(&self, payloads: &[(Timestamp, MessageId)]) -> Result<()> {
        self.erase_payloads(&payloads.iter().map(|&(_, message)| message).collect::<Vec<_>>()).await?;
        let sets = payloads.iter().map(|&(erase_at, message)| params![erase_at, message]).collect();
        self.run_each("DELETE FROM payload_expiry WHERE erase_at = $1 AND message = $2", sets).await.map(drop)
    }

    pub async fn expire_feed_entries(&self, entries: &[FeedEntry]) -> Result<()> {
        let sets = entries.iter().map(|&(feed, place)| params![feed, place]).collect();
        self.run_each("DELETE FROM feed_entry WHERE endpoint = $1 AND place = $2", sets).await.map(drop)
    }

    pub async fn expire_tasks(&self, tasks: &[TaskId]) -> Result<()> {
        self.run_each("DELETE FROM task WHERE id = $1", tasks.iter().map(|&id| params![id]).collect()).await.map(drop)
    }

    /// Deletes those of `messages` that have no pending delivery, with their deliveries and attempts. Returns how many.
    pub async fn expire_messages(&self, messages: Vec<OldMessage>) -> Result<usize> {
        // A replay takes the same lock, so none can make a delivery pending between the look and the deletion.
        self.lock_applications(messages.iter().map(|message| message.app).collect::<Vec<_>>()).await?;
        let messages = self.settled(messages).await?;
        let ids: Vec<_> = messages.iter().map(|message| message.id).collect();
        self.unfile(&deliveries(&messages).collect::<Vec<_>>()).await?;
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

fn deliveries(messages: &[OldMessage]) -> impl Iterator<Item = DeliveryId> {
    messages.iter().flat_map(|it| it.endpoints.iter().map(|&endpoint| DeliveryId { message: it.id, endpoint }))
}
