//! Sending an endpoint many messages again. Each route starts a background task.

use super::{auth::MakesAttempts, endpoints::EndpointPath, tasks::TaskOut};
use crate::http::{Accepted, Json, Path, Result, Routes, Time};
use axum::extract::State;
use recado_core::{
    delivery::Status,
    input::{self, Invalid},
    task::{Criteria, Replay, Selection},
};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Deserialize;

pub fn routes() -> Routes {
    Routes::of("Background tasks")
        .post("/app/{app}/endpoint/{endpoint}/recover", recover, "Send an endpoint what has failed")
        .post("/app/{app}/endpoint/{endpoint}/replay-missing", replay_missing, "Send an endpoint what it never got")
        .post("/app/{app}/endpoint/{endpoint}/bulk-replay", bulk_replay, "Send an endpoint its messages again")
}

pub fn operational_routes() -> Routes {
    let path = "/operational-webhook/endpoint/{endpoint}/recover";
    Routes::of("Operational webhooks").post(path, recover, "Send an operational endpoint what has failed")
}

/// The messages that were published in this span.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SpanIn {
    since: Time,
    until: Option<Time>,
}

impl SpanIn {
    fn of(self, of: Selection) -> Replay {
        Replay { of, since: self.since.0, until: self.until.map(|time| time.0) }
    }
}

async fn recover(
    State(engine): State<Engine>,
    MakesAttempts(tenant): MakesAttempts,
    Path(path): Path<EndpointPath>,
    Json(span): Json<SpanIn>,
) -> Result<Accepted<TaskOut>> {
    Ok(Accepted(engine.start_replay(&tenant, &path.endpoint, span.of(Selection::Failed)).await?.into()))
}

async fn replay_missing(
    State(engine): State<Engine>,
    MakesAttempts(tenant): MakesAttempts,
    Path(path): Path<EndpointPath>,
    Json(span): Json<SpanIn>,
) -> Result<Accepted<TaskOut>> {
    Ok(Accepted(engine.start_replay(&tenant, &path.endpoint, span.of(Selection::Missing)).await?.into()))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct BulkReplayIn {
    since: Time,
    until: Option<Time>,
    event_types: Option<Vec<String>>,
    channel: Option<String>,
    tag: Option<String>,
    /// 0 for those that succeeded, 2 for those that failed, or 3 for those that wait for a retry.
    status: Option<u8>,
    /// Of the last attempt: 0 for no answer, or 100, 200, 300, 400 or 500.
    status_code_class: Option<u16>,
}

impl BulkReplayIn {
    fn into_replay(self) -> Result<Replay, Invalid> {
        let status = self.status.map(|status| match status {
            0 => Ok(Status::Succeeded),
            2 => Ok(Status::Failed),
            3 => Ok(Status::Pending),
            _ => Err(Invalid::new("status", "must be 0, 2 or 3: no other has an attempt to repeat")),
        });
        let status_class = input::status_class("statusCodeClass", self.status_code_class)?;
        if self.event_types.as_ref().is_some_and(Vec::is_empty) {
            return Err(Invalid::new("eventTypes", "must name 1 to 100 types, or be left out"));
        }
        let event_types = self.event_types.unwrap_or_default();
        input::message_filter("eventTypes", &event_types, self.channel.as_deref(), &self.tag)?;
        let criteria =
            Criteria { event_types, channel: self.channel, tag: self.tag, status: status.transpose()?, status_class };
        Ok(SpanIn { since: self.since, until: self.until }.of(Selection::Matching(criteria)))
    }
}

async fn bulk_replay(
    State(engine): State<Engine>,
    MakesAttempts(tenant): MakesAttempts,
    Path(path): Path<EndpointPath>,
    Json(body): Json<BulkReplayIn>,
) -> Result<Accepted<TaskOut>> {
    Ok(Accepted(engine.start_replay(&tenant, &path.endpoint, body.into_replay()?).await?.into()))
}
