//! Deletes what is older than the retention period, in steps too short for a publisher to notice.
//!
//! Each kind of row is walked with a cursor. It moves past what must stay, such as a message with a pending delivery,
//! and only the next pass looks at that again.

use crate::{Engine, Result, clock::Alarm, read, write_tx};
use jiff::{SignedDuration, Timestamp};
use recado_core::id::{AppId, AttemptId, EndpointId, MessageId, Position, TaskId};
use recado_store::FeedEntry;
use std::time::Instant;

const HOUR: SignedDuration = SignedDuration::from_hours(1);
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// The longest wait before a walk that has caught up looks for more.
const LONGEST_NAP: SignedDuration = SignedDuration::from_secs(5);

impl Engine {
    /// Starts deleting what is older than `retention`.
    pub fn expire_after(&self, retention: SignedDuration) {
        self.crew.spawn(self.clone().walk(retention, HOUR, MessageId(0), Self::expire_messages));
        self.crew.spawn(self.clone().walk(retention, HOUR, AppId(0), Self::expire_documents));
        self.crew.spawn(self.clone().walk(retention, HOUR, (EndpointId(0), 0), Self::expire_feed_entries));
        self.crew.spawn(self.clone().walk(retention, DAY, TaskId(0), Self::expire_tasks));
        self.crew.spawn(self.clone().walk(retention, HOUR, Timestamp::UNIX_EPOCH, Self::expire_payloads));
        // Keys are in random order, so a pass reads them all. An index by age would cost every publish a page.
        self.crew.spawn(self.clone().walk(retention, DAY, Vec::new(), Self::expire_idempotency_keys));
    }

    /// `step` takes the cursor and the time before which rows are old. It returns the next cursor, or `None` at the
    /// end. A new pass begins from `start` at least `every` so often.
    async fn walk<C: Clone, F: Future<Output = Result<Option<C>>>>(
        self,
        retention: SignedDuration,
        every: SignedDuration,
        start: C,
        step: impl Fn(Self, C, Timestamp) -> F,
    ) {
        let (every, nap, alarm) = (every.min(retention / 4), LONGEST_NAP.min(retention / 100), Alarm::default());
        let (mut cursor, mut began) = (start.clone(), self.now());
        // The limit stands still between naps. One that moved with each step would never be reached under load.
        let mut woke = began;
        loop {
            let clocked = Instant::now();
            let next = if self.leads() { step(self.clone(), cursor.clone(), woke - retention).await } else { Ok(None) };
            let is_pass_over = woke.duration_since(began).abs() >= every;
            match next {
                Ok(Some(next)) => {
                    cursor = next;
                    // Leaves the database to others for at least half of the time.
                    tokio::time::sleep(clocked.elapsed()).await;
                    continue;
                }
                Ok(None) if is_pass_over => {
                    (cursor, began) = (start.clone(), woke);
                    continue;
                }
                Ok(None) => {}
                Err(error) => self.report_trouble(&error),
            }
            alarm.ring_by(woke + nap);
            // A clock that is set back must not put the next look off.
            _ = tokio::time::timeout(nap.unsigned_abs(), alarm.rings(&self.clock)).await;
            woke = self.now();
        }
    }

    async fn expire_messages(self, after: MessageId, before: Timestamp) -> Result<Option<MessageId>> {
        let (last, expirable) = read!(self, |db| {
            let old = db.old_messages(after, MessageId::first_at(before)).await?;
            (old.last().map(|message| message.id), db.expirable(old, AttemptId::first_at(before)).await?)
        })?;
        if !expirable.is_empty() {
            let expired = write_tx!(self, |tx| tx.expire_messages(expirable).await?)?;
            self.monitor.metrics.expired.inc_by(expired as u64);
        }
        Ok(last)
    }

    async fn expire_idempotency_keys(self, after: Vec<u8>, before: Timestamp) -> Result<Option<Vec<u8>>> {
        let (last, old) = read!(self, |db| db.old_claims(&after, MessageId::first_at(before).0).await?)?;
        if !old.is_empty() {
            write_tx!(self, |tx| tx.release(&old.iter().collect::<Vec<_>>()).await?)?;
        }
        Ok(last)
    }

    async fn expire_feed_entries(self, after: FeedEntry, before: Timestamp) -> Result<Option<FeedEntry>> {
        let (next, old) = read!(self, |db| db.old_feed_entries(after, MessageId::first_at(before)).await?)?;
        if !old.is_empty() {
            write_tx!(self, |tx| tx.expire_feed_entries(&old).await?)?;
        }
        Ok(next)
    }

    async fn expire_tasks(self, after: TaskId, before: Timestamp) -> Result<Option<TaskId>> {
        let old = read!(self, |db| db.old_tasks(after, TaskId::first_at(before)).await?)?;
        let Some(&last) = old.last() else { return Ok(None) };
        write_tx!(self, |tx| tx.expire_tasks(&old).await?).map(|()| Some(last))
    }

    /// These have periods of their own.
    async fn expire_payloads(self, from: Timestamp, _: Timestamp) -> Result<Option<Timestamp>> {
        let now = self.now();
        let old = read!(self, |db| db.old_payloads(from, now).await?)?;
        let Some(&(last, _)) = old.last() else { return Ok(None) };
        write_tx!(self, |tx| tx.expire_payloads(&old).await?).map(|()| Some(last))
    }

    async fn expire_documents(self, after: AppId, before: Timestamp) -> Result<Option<AppId>> {
        let (last, old) = read!(self, |db| db.old_documents(after, Position::first_at(before)).await?)?;
        if old.is_empty() {
            return Ok(last);
        }
        write_tx!(self, |tx| tx.expire_documents(&old).await?)?;
        Ok(Some(after))
    }
}
