//! Publishes one message to every application.

use super::Step;
use crate::{Engine, Error, IdempotencyKey, Publication, Result, write_tx};
use bytes::Bytes;
use futures_util::future::join_all;
use recado_core::{
    audit::{Action, Actor},
    input::Invalid,
    page::Window,
    task::{Broadcast, Task, Work},
};
use serde_json::json;

const STEP: usize = 128;
const STEP_BYTES: usize = 4 * 1024 * 1024;

impl Engine {
    /// The publication's `app` plays no part.
    pub async fn start_broadcast(&self, actor: Actor, publication: Publication) -> Result<Task> {
        publication.check()?;
        self.validate(std::slice::from_ref(&publication)).await?;
        let Publication { event_type, event_id, channels, extras, payload, .. } = publication;
        let payload = String::from_utf8(payload.into()).map_err(|_| Invalid::new("payload", "must be UTF-8"))?;
        let detail = json!({"eventType": event_type});
        let broadcast = Broadcast { event_type, event_id, channels, extras, payload };
        let task = self.new_task(Work::Broadcast(broadcast.into()), 0);
        let entry = self.installation_entry(actor, Action::MessageBroadcast, task.id, detail);
        self.start_task(task, entry).await
    }

    /// These publishes commit apart from the step, so each has an idempotency key for the case that it is repeated.
    pub(super) async fn broadcast_some(&self, task: &Task, broadcast: &Broadcast) -> Result<()> {
        let Broadcast { event_type, event_id, channels, extras, payload } = broadcast.clone();
        let limit = (STEP_BYTES / payload.len().max(1)).clamp(1, STEP);
        let mut page = self.applications(Window { after: Some(task.reached), descending: false, limit }).await?;
        page.items.retain(|app| app.id.0 < task.id.0);
        let reached = page.items.last().filter(|_| page.more).map(|app| app.id.0);

        let template =
            Publication { app: String::new(), event_type, event_id, channels, extras, payload: Bytes::from(payload) };
        let publish = async |app: String| {
            let key = IdempotencyKey::new(&format!("/broadcast/{}", task.id), app.as_bytes(), b"");
            self.publish(&[Publication { app, ..template.clone() }], Some(&key)).await
        };
        let mut step = Step { reached, done: 0, skipped: 0 };
        for result in join_all(page.items.iter().map(|app| app.id.to_string()).map(publish).collect::<Vec<_>>()).await {
            match result {
                Ok(_) => step.done += 1,
                // It was deleted meanwhile, has that event id already, or takes that type from facts alone.
                Err(Error::NotFound(_) | Error::Conflict(_) | Error::Invalid(_)) => step.skipped += 1,
                Err(error) => return Err(error),
            }
        }
        let (engine, task) = (self.clone(), task.clone());
        write_tx!(self, |tx| engine.save_step(&tx, task, step).await?)
    }
}
