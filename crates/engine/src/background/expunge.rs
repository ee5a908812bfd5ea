//! Erases all of an application's payloads.

use super::Step;
use crate::{Engine, Error, Result, Tenant, read, write_tx};
use recado_core::{
    audit::{Action, Actor},
    id::AppId,
    message::how_many_fit,
    page::Window,
    task::{Task, Work},
};
use recado_store::MessageFilter;
use serde_json::json;

const STEP: usize = 400;

impl Engine {
    /// Erases the payloads of all the messages that the application has now.
    pub async fn start_expunge(&self, tenant: &Tenant) -> Result<Task> {
        let task = self.new_task(Work::Expunge(tenant.app), 0);
        let entry = self.audit_entry(tenant, Action::PayloadsExpunged, tenant.app, json!({"taskId": task.id}));
        self.start_task(task, entry).await
    }

    pub(super) async fn expunge_some(&self, task: &Task, app: AppId) -> Result<()> {
        let filter = MessageFilter { before: Some(task.id.time()), ..MessageFilter::default() };
        let window = Window { after: Some(task.reached), descending: false, limit: STEP };
        let (ids, reached) = read!(self, |db| {
            let page = db.messages(app, &filter, &window, false).await?.map(|message| message.id);
            let sizes = db.payload_sizes(&page.items).await?;
            let ids = &page.items[..how_many_fit(&sizes)];
            let reached = ids.last().map(|id| id.0);
            (ids.iter().zip(sizes).filter_map(|(&id, size)| size.and(Some(id))).collect::<Vec<_>>(), reached)
        })?;
        // The last step finds none left. No lane may hold a payload once the task shows as finished.
        if reached.is_none() {
            match self.refresh_lanes(&Tenant::new(app, Actor::System)).await {
                Err(Error::NotFound(_)) => {}
                refreshed => refreshed?,
            }
        }
        let (engine, task) = (self.clone(), task.clone());
        write_tx!(self, |tx| {
            tx.erase_payloads(&ids).await?;
            engine.save_step(&tx, task, Step { reached, done: ids.len(), skipped: 0 }).await?
        })
    }
}
