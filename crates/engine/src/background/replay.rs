//! Sends an endpoint many messages again.

use super::Step;
use crate::{Conflict, Engine, Result, Tenant, history::check_replay, manage::change, read, write_tx};
use jiff::Timestamp;
use recado_core::{
    audit::Action,
    delivery::{Delivery, Progress, Status},
    endpoint::Endpoint,
    filter::Subject,
    id::{AppId, DeliveryId, EndpointId, MessageId},
    input::Invalid,
    message::{Message, how_many_fit},
    page::{Page, Window},
    task::{Criteria, Replay, Selection, Task, Work},
};
use recado_store::{Db, DeliveryFilter, Enqueue, MessageFilter, Tx};
use rustc_hash::FxHashMap;
use serde_json::json;

/// Messages in one step: few enough that a publish which waits for it barely notices.
const STEP: usize = 400;

impl Engine {
    /// The endpoint's profile has its say, as it does when one delivery is replayed.
    pub async fn start_replay(&self, tenant: &Tenant, name: &str, replay: Replay) -> Result<Task> {
        if replay.until.is_some_and(|until| until < replay.since) {
            return Err(Invalid::new("until", "must not be before since").into());
        }
        let endpoint = self.endpoint(tenant, name).await?;
        check(&endpoint, &replay.of)?;
        let (since, until, before_first) = (replay.since, replay.until, MessageId::first_at(replay.since).0 - 1);
        let task = self.new_task(Work::Replay(tenant.app, endpoint.id, replay), before_first);
        let detail = json!({"taskId": task.id, "task": task.work.kind(), "since": since, "until": until});
        let task =
            self.start_task(task, self.audit_entry(tenant, Action::EndpointReplayed, endpoint.id, detail)).await?;
        self.probe_now(tenant, &endpoint).await.map(|()| task)
    }

    pub(super) async fn replay_some(
        &self,
        task: &Task,
        app: AppId,
        endpoint: EndpointId,
        replay: &Replay,
    ) -> Result<()> {
        let route = self.routes(app).await?.get(endpoint).cloned().ok_or(Conflict::EndpointRetired)?;
        let until = replay.until.unwrap_or(Timestamp::MAX).min(task.id.time());
        // Choosing is done outside the transaction, which holds up others.
        let (of, after, to_read) = (replay.of.clone(), task.reached, route.clone());
        let (found, reached) = read!(self, |db| candidates(&db, &to_read.endpoint, &of, after, until).await?)?;
        let mut chosen = Vec::new();
        for message in found {
            if replay.of != Selection::Missing || route.miss(&Subject::new(&message)).is_none() {
                chosen.push(message);
            }
            // A filter may take milliseconds.
            if route.endpoint.settings.filter.is_some() {
                tokio::task::yield_now().await;
            }
        }

        let (engine, task, of) = (self.clone(), task.clone(), replay.of.clone());
        write_tx!(self, |tx| {
            change::lock_live(&tx, app).await?;
            let routes = engine.routes.refresh(&tx, app).await?;
            let endpoint = &routes.get(endpoint).ok_or(Conflict::EndpointRetired)?.endpoint;
            check(endpoint, &of)?;
            let step = requeue(&tx, endpoint, &of, chosen, engine.now()).await?;
            engine.save_step(&tx, task, Step { reached, ..step }).await?
        })?;
        self.drive(|scheduler, now| scheduler.wake(app, endpoint, now, now));
        Ok(())
    }
}

fn check(endpoint: &Endpoint, of: &Selection) -> Result<(), Conflict> {
    let of_failures =
        matches!(of, Selection::Failed | Selection::Matching(Criteria { status: None | Some(Status::Failed), .. }));
    if endpoint.retired { Err(Conflict::EndpointRetired) } else { check_replay(endpoint, of_failures) }
}

/// The next messages that the replay may take, and the last id that was looked at if more follow.
async fn candidates(
    db: &Db,
    endpoint: &Endpoint,
    of: &Selection,
    after: i64,
    until: Timestamp,
) -> Result<(Vec<Message>, Option<i64>)> {
    let id = |message| DeliveryId { message, endpoint: endpoint.id };
    let messages = MessageFilter { before: Some(until), ..MessageFilter::default() };
    let window = Window { after: Some(after), descending: false, limit: STEP };
    let Page { mut items, mut more } = if *of == Selection::Missing {
        db.messages(endpoint.app, &messages, &window, false).await?
    } else {
        // Failures have an index of their own. Any other condition is left out, so that a step's reading is bounded.
        let failed =
            matches!(of, Selection::Failed | Selection::Matching(Criteria { status: Some(Status::Failed), .. }));
        let statuses = if failed { vec![Status::Failed, Status::Pending] } else { Vec::new() };
        let filter = DeliveryFilter { statuses, messages, ..DeliveryFilter::default() };
        let window = window.map(|after| id(after.into()));
        db.deliveries(&[endpoint.id], &filter, &window, false).await?.map(|(_, message)| message)
    };
    let mut ids: Vec<_> = items.iter().map(|message| message.id).collect();
    if *of == Selection::Missing && endpoint.settings.filter.is_some() {
        ids.truncate(how_many_fit(&db.payload_sizes(&ids).await?));
        more |= ids.len() < items.len();
        items = db.messages_by_id(ids.clone(), true).await?.into_iter().map(|(_, message)| message).collect();
    }
    if let Selection::Matching(criteria) = of {
        items.retain(|message| criteria.admit(message));
        if let Some(class) = criteria.status_class {
            let statuses = db.last_statuses(&items.iter().map(|message| id(message.id)).collect::<Vec<_>>()).await?;
            let in_class = statuses.into_iter().filter(|(_, status)| status / 100 == class);
            items = in_class.map(|(index, _)| items[index].clone()).collect();
        }
    }
    Ok((items, ids.last().filter(|_| more).map(|id| id.0)))
}

/// Queues those of the messages that the replay takes, going by their deliveries as they stand under the lock.
async fn requeue(tx: &Tx, endpoint: &Endpoint, of: &Selection, messages: Vec<Message>, now: Timestamp) -> Result<Step> {
    let id = |message: &Message| DeliveryId { message: message.id, endpoint: endpoint.id };
    let deliveries = tx.deliveries_by_id(messages.iter().map(id).collect()).await?;
    let sizes = tx.payload_sizes(&messages.iter().map(|message| message.id).collect::<Vec<_>>()).await?;
    let mut deliveries: FxHashMap<_, _> = deliveries.into_iter().map(|delivery| (delivery.id, delivery)).collect();
    let strict = endpoint.profile.contract().replays_failures_only();

    let (mut retries, mut ended, mut rows, mut skipped) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for (message, size) in messages.into_iter().zip(sizes) {
        let (id, delivery) = (id(&message), deliveries.remove(&id(&message)));
        let failed = delivery.as_ref().is_some_and(|delivery| delivery.status == Status::Failed);
        if !of.takes(delivery.as_ref()) || (strict && !failed) {
            continue;
        }
        let Some(size) = size else {
            skipped += 1;
            continue;
        };
        let (attempts, failure) = match delivery {
            Some(Delivery { status: Status::Pending, attempts: 1.., .. }) => {
                retries.push(id);
                continue;
            }
            Some(Delivery { status: Status::Pending | Status::Running, .. }) => continue,
            Some(Delivery { attempts, last_failure, .. }) => {
                ended.push(id);
                (attempts, last_failure.filter(|_| attempts > 0))
            }
            None => (0, None),
        };
        // One that was never attempted gets its whole schedule, and does not go before its time.
        let had_succeeded = (attempts > 0).then_some(!failed);
        let due = message.extras.deliver_at.filter(|_| attempts == 0).map_or(now, |at| at.max(now));
        let ordering_key = endpoint.ordering_key(&message);
        let progress = Progress { attempts, manual: true, had_succeeded, ordering_key, ..Progress::default() };
        rows.push(Enqueue { app: endpoint.app, id, due, size, progress, failure });
    }
    tx.hasten_retries(&retries, now).await?;
    tx.unfile(&ended).await?;
    tx.enqueue(&rows).await?;
    Ok(Step { reached: None, done: retries.len() + rows.len(), skipped })
}
