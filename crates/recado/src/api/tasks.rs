//! Background tasks, and erasing payloads in bulk.

use super::{
    auth::{OfApp, Operator},
    list::{List, Order, list_query},
};
use crate::http::{Accepted, Json, Path, Query, Result, Routes, Time};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{
    id::{AppId, EndpointId, TaskId},
    task::{Kind, Status, Task, Work},
};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub fn routes() -> Routes {
    Routes::of("Background tasks")
        .get("/background-task", list, "List background tasks")
        .get("/background-task/{task}", read, "Get a background task")
        .post("/app/{app}/msg/expunge-all-contents", expunge_all, "Erase all of an application's payloads")
        .post("/app/{app}/msg/bulk-expunge", expunge_named, "Erase several payloads")
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskOut {
    id: TaskId,
    status: Status,
    task: Kind,
    data: TaskData,
    #[schemars(with = "Time")]
    updated_at: Timestamp,
}

/// What a task works on, and its counts so far.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct TaskData {
    app_id: Option<AppId>,
    endpoint_id: Option<EndpointId>,
    /// Queued or published. Their attempts follow.
    messages_sent: Option<usize>,
    messages_purged: Option<usize>,
    /// Messages with no payload left to replay, or applications that refused the broadcast.
    skipped: usize,
    error: Option<String>,
}

impl From<Task> for TaskOut {
    fn from(Task { id, work, status, error, done, skipped, updated_at, .. }: Task) -> Self {
        let (endpoint_id, messages_sent, messages_purged) = match work {
            Work::Replay(_, endpoint, _) => (Some(endpoint), Some(done), None),
            Work::Broadcast(_) => (None, Some(done), None),
            Work::Expunge(_) => (None, None, Some(done)),
        };
        let data = TaskData { app_id: work.app(), endpoint_id, messages_sent, messages_purged, skipped, error };
        Self { id, status, task: work.kind(), data, updated_at }
    }
}

list_query!(TasksQuery { status: Option<Status>, task: Option<Kind>, order: Option<Order> });

async fn list(
    State(engine): State<Engine>,
    _: Operator,
    Query(query): Query<TasksQuery>,
) -> Result<Json<List<TaskOut>>> {
    let paging = query.paging::<TaskId>(query.order.unwrap_or(Order::Descending))?;
    let page = engine.tasks(query.status, query.task, paging.window()).await?;
    Ok(Json(paging.list(page.map(|task| (task.id, task.into())))))
}

#[derive(Deserialize)]
struct TaskPath {
    task: TaskId,
}

async fn read(State(engine): State<Engine>, _: Operator, Path(path): Path<TaskPath>) -> Result<Json<TaskOut>> {
    Ok(Json(engine.task(path.task).await?.into()))
}

async fn expunge_all(State(engine): State<Engine>, OfApp(tenant): OfApp) -> Result<Accepted<TaskOut>> {
    Ok(Accepted(engine.start_expunge(&tenant).await?.into()))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BulkExpungeIn {
    /// Up to 1000 ids or event ids.
    ids: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct BulkExpungeOut {
    results: BTreeMap<String, ExpungeResult>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum ExpungeResult {
    Expunged,
    NotFound,
}

async fn expunge_named(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Json(BulkExpungeIn { ids }): Json<BulkExpungeIn>,
) -> Result<Json<BulkExpungeOut>> {
    let found = engine.expunge_named(&tenant, &ids).await?.into_iter();
    let results = found.map(|found| if found { ExpungeResult::Expunged } else { ExpungeResult::NotFound });
    Ok(Json(BulkExpungeOut { results: ids.into_iter().zip(results).collect() }))
}
