//! Publishes what operators' own transactions left in the outbox. A row goes in the commit that stores its message, so it
//! is published once.

use super::{Done, Routed, Work};
use crate::{Engine, Error, Publication, Result, read, write_tx};
use recado_core::{
    application::Application,
    input::{self, Invalid},
    message::Extras,
};
use recado_store::OutboxRow;
use rustc_hash::FxHashMap;
use std::{sync::Arc, time::Duration};

/// The outbox is polled, because a `NOTIFY` would make the operator's commits queue behind one lock.
const POLL: Duration = Duration::from_millis(100);
const STEP: usize = 500;
const STEP_BYTES: usize = 8 * 1024 * 1024;

impl Engine {
    pub(crate) async fn relay_outbox(self) {
        // After the database refuses a step, its rows go one by one, to find the one at fault.
        let mut singly = 0;
        loop {
            let most = if singly > 0 { 1 } else { STEP };
            match if self.leads() { self.relay_some(most).await } else { Ok(0) } {
                Ok(0) => singly = 0,
                Ok(rows) => {
                    singly -= rows.min(singly);
                    continue;
                }
                Err(error) => {
                    self.report_trouble(&error);
                    singly = if error.is_passing() { singly } else { STEP };
                }
            }
            tokio::time::sleep(POLL).await;
        }
    }

    /// Returns how many rows it looked at.
    async fn relay_some(&self, most: usize) -> Result<usize> {
        let rows = read!(self, |db| db.outbox(most, STEP_BYTES, input::MOST_PAYLOAD_BYTES).await?)?;
        let (count, mut works, mut problems) = (rows.len(), Vec::new(), Vec::new());
        let mut versions = FxHashMap::default();
        let mut has_changed = |app: &Application| *versions.entry(app.id).or_insert(app.version) != app.version;
        for row in rows {
            let id = row.id;
            let routed = async {
                let publication = [publication(row)?];
                self.validate(&publication).await?;
                self.route(&publication[0]).await
            };
            match routed.await {
                // If the earlier rows are stale and stay, this one must not overtake them.
                Ok(routed) if has_changed(&routed.routes.app) => break,
                Ok(routed) => works.push((id, routed)),
                Err(error) if error.is_passing() => return Err(error),
                Err(error) => problems.push((id, error)),
            }
        }
        let ids: Vec<_> = works.iter().map(|&(id, _)| id).collect();
        match self.publish_rows(works).await {
            Ok(refused) => problems.extend(refused),
            Err(error) if error.is_passing() || most > 1 => return Err(error),
            Err(error) => problems.extend(ids.first().map(|&id| (id, error))),
        }
        let problems: Vec<_> =
            problems.into_iter().map(|(id, error)| (id, error.to_string().replace('\0', "\\0"))).collect();
        if let Some((row, problem)) = problems.first() {
            tracing::warn!(rows = problems.len(), first = row, "outbox rows were set aside. {problem}");
            self.monitor.metrics.set_aside.inc_by(problems.len() as u64);
            write_tx!(self, |tx| tx.set_outbox_rows_aside(&problems).await?)?;
        }
        Ok(count)
    }

    /// Returns the rows that were refused. Those that were routed by a stale copy stay, for the next step.
    async fn publish_rows(&self, rows: Vec<(i64, Routed)>) -> Result<Vec<(i64, Error)>> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        let engine = self.clone();
        let (ids, committed) = write_tx!(self, |tx| {
            let waiting = tx.lock_outbox_rows(rows.iter().map(|&(id, _)| id).collect()).await?;
            let work = |(id, routed)| (id, Arc::new(Work::Publish { routed: vec![routed], claim: None }));
            let (ids, works): (Vec<_>, Vec<_>) =
                rows.into_iter().filter(|(id, _)| waiting.contains(id)).map(work).unzip();
            let committed = engine.store_batch(&tx, works).await?;
            let published = ids.iter().zip(&committed.results).filter(|(_, done)| matches!(done, Ok(Done::Published)));
            tx.remove_outbox_rows(published.map(|(&id, _)| id).collect()).await?;
            (ids, committed)
        })?;
        // Only the committer's task may hand jobs over in memory.
        self.drive(|scheduler, now| {
            for queued in &committed.queued {
                scheduler.wake(queued.route.endpoint.app, queued.route.endpoint.id, queued.due, now);
            }
        });
        let (mut refused, mut stale) = (Vec::new(), Vec::new());
        for (id, result) in ids.into_iter().zip(committed.results) {
            match result {
                Ok(Done::Stale(apps)) => stale.extend(apps),
                Ok(_) => _ = self.monitor.metrics.published.inc(),
                Err(error) => refused.push((id, error)),
            }
        }
        self.refresh(stale).await.map(|()| refused)
    }
}

fn publication(row: OutboxRow) -> Result<Publication, Invalid> {
    let required = |field, value: Option<String>| value.ok_or_else(|| Invalid::new(field, "is required"));
    let text = required("payload", row.payload)?;
    input::payload_size("payload", text.len())?;
    let payload = input::payload(input::json(text.as_bytes()).map_err(|invalid| invalid.within("payload"))?)?;
    let channels = row.channels.map(serde_json::from_value).transpose();
    let deliver_at = row.deliver_at.map(|text| text.parse()).transpose();
    Ok(Publication {
        app: required("app", row.app)?,
        event_type: required("event_type", row.event_type)?,
        event_id: row.event_id,
        channels: channels.map_err(|_| Invalid::new("channels", "must be a list of names"))?.unwrap_or_default(),
        extras: Extras {
            deliver_at: deliver_at.map_err(|_| Invalid::new("deliver_at", "must be a time before the year 10000"))?,
            ordering_key: row.ordering_key,
            ..Extras::default()
        },
        payload: payload.to_owned().into(),
    })
}
