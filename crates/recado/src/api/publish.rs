//! Publishing one message or many.

use super::{
    applications::AppIn,
    auth::Publisher,
    idempotency,
    messages::{ContentQuery, MessageOut},
    payload::TransformationsParams,
    tasks::TaskOut,
};
use crate::http::{Accepted, Body, Expects, Path, Query, Refusal, Result, Routes, Time};
use axum::{extract::State, http::HeaderMap};
use bytes::Bytes;
use jiff::SignedDuration;
use recado_core::{
    access::OperatorScope,
    input::{self, Invalid},
    message::Extras,
};
use recado_engine::{Engine, Publication};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const MOST_IN_BATCH: usize = 1000;

pub fn route() -> Routes {
    Routes::of("Messages").post("/app/{app}/msg", publish, "Publish a message")
}

pub fn batch_route() -> Routes {
    Routes::of("Messages").post("/msg/batch", publish_batch, "Publish a batch")
}

/// Apart from the others, since it keeps its idempotency key as any other request does.
pub fn broadcast_route() -> Routes {
    Routes::of("Messages").post("/msg/broadcast", broadcast, "Publish a message to every application")
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct MessageIn<'a> {
    /// Only in a batch: the application's id or uid.
    app: Option<String>,
    event_type: String,
    #[serde(borrow, alias = "data")]
    #[schemars(extend("type" = "object"))]
    payload: &'a RawValue,
    event_id: Option<String>,
    channels: Option<Vec<String>>,
    deliver_at: Option<Time>,
    ordering_key: Option<String>,
    tags: Option<Vec<String>>,
    /// Days after which the payload is erased, from 1 to 90.
    payload_retention_period: Option<i64>,
    /// The same in hours.
    payload_retention_hours: Option<i64>,
    transformations_params: Option<Box<TransformationsParams>>,
    /// Creates the application if there is none by that uid.
    application: Option<Box<AppIn>>,
}

impl MessageIn<'_> {
    /// `keep` makes the payload's bytes from its place in the request.
    fn into_publication(
        self,
        engine: &Engine,
        app: String,
        keep: impl Fn(&[u8]) -> Bytes,
    ) -> Result<Publication, Invalid> {
        let (json, retention) = (input::payload(self.payload)?.as_bytes(), self.retention()?);
        let (raw, content_type) = self.transformations_params.map(|it| it.read(json)).transpose()?.unwrap_or_default();
        self.channels.iter().try_for_each(|channels| input::channels("channels", channels))?;
        Ok(Publication {
            app,
            event_type: self.event_type,
            event_id: self.event_id,
            channels: self.channels.unwrap_or_default(),
            extras: Extras {
                deliver_at: self.deliver_at.map(|at| at.0),
                ordering_key: self.ordering_key,
                tags: self.tags.unwrap_or_default(),
                content_type,
                payload_expires_at: retention.map(|retention| engine.now() + retention),
                ..<_>::default()
            },
            payload: raw.map_or_else(|| keep(json), Bytes::from),
        })
    }

    fn retention(&self) -> Result<Option<SignedDuration>, Invalid> {
        match (self.payload_retention_period, self.payload_retention_hours) {
            (None, None) => Ok(None),
            (Some(days @ 1..=90), None) => Ok(Some(SignedDuration::from_hours(24 * days))),
            (None, Some(hours @ 1..=2160)) => Ok(Some(SignedDuration::from_hours(hours))),
            (Some(_), None) => Err(Invalid::new("payloadRetentionPeriod", "must be from 1 to 90 days")),
            (None, Some(_)) => Err(Invalid::new("payloadRetentionHours", "must be from 1 to 2160")),
            (Some(_), Some(_)) => Err(Invalid::new("payloadRetentionHours", "can't go with payloadRetentionPeriod")),
        }
    }
}

pub async fn publish(
    State(engine): State<Engine>,
    Publisher(caller): Publisher,
    Path(app): Path<String>,
    Query(query): Query<ContentQuery>,
    headers: HeaderMap,
    _: Expects<MessageIn<'static>>,
    Body(body): Body,
) -> Result<Accepted<MessageOut>> {
    let mut message: MessageIn = input::json(&body).map_err(Refusal::UnreadableBody)?;
    if message.app.is_some() {
        return Err(Invalid::new("app", "belongs in a batch. Here the path names the application").into());
    }
    let (application, key) = (message.application.take(), idempotency::key(&headers, &caller, &app, &body));
    let echoed = Some(message.payload).filter(|_| query.with_content() && message.transformations_params.is_none());
    let publication = [message.into_publication(&engine, app, |payload| body.slice_ref(payload))?];
    if let Some(application) = application {
        publication[0].check()?;
        Box::pin(application.ensure(&engine, &publication[0].app)).await?;
    }
    let published = engine.publish(&publication, key.as_ref()).await?;
    Ok(Accepted(match echoed {
        Some(payload) => MessageOut::showing(&published[0], payload.to_owned()),
        None => MessageOut::new(&published[0], query.with_content()),
    }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BatchIn<'a> {
    #[serde(borrow)]
    messages: Vec<MessageIn<'a>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BatchQuery {
    with_content: Option<bool>,
    /// Leaves out each message whose `eventId` is taken, in place of refusing the batch. The answer lists the others.
    #[serde(default)]
    skip_existing: bool,
}

#[derive(Serialize, JsonSchema)]
struct BatchOut {
    data: Vec<MessageOut>,
}

async fn publish_batch(
    State(engine): State<Engine>,
    Publisher(caller): Publisher,
    Query(query): Query<BatchQuery>,
    headers: HeaderMap,
    _: Expects<BatchIn<'static>>,
    Body(body): Body<16>,
) -> Result<Accepted<BatchOut>> {
    let BatchIn { messages } = input::json(&body).map_err(Refusal::UnreadableBody)?;
    if !(1..=MOST_IN_BATCH).contains(&messages.len()) {
        return Err(Invalid::new("messages", format!("must have 1 to {MOST_IN_BATCH} entries")).into());
    }
    let publication = |(index, mut message): (usize, MessageIn)| {
        let read = match (message.app.take(), &message.application) {
            (None, _) => Err(Invalid::new("app", "is required")),
            (_, Some(_)) => Err(Invalid::new("application", "can't be created in a batch, which is all or none")),
            // A copy, so that one slow delivery does not keep the whole batch in memory.
            (Some(app), None) => message.into_publication(&engine, app, Bytes::copy_from_slice),
        };
        read.map_err(|invalid| invalid.within(&format!("messages[{index}]")))
    };
    let publications = messages.into_iter().enumerate().map(publication).collect::<Result<Vec<_>, _>>()?;
    // No application can have this name, so the scope is the batches' own.
    let published = match (query.skip_existing, idempotency::key(&headers, &caller, "/batch", &body)) {
        (false, key) => engine.publish(&publications, key.as_ref()).await?,
        (true, None) => engine.publish_new(publications).await?,
        (true, Some(_)) => {
            let problem = "goes by event ids, and can't be used with an Idempotency-Key";
            return Err(Refusal::Query(Invalid::new("skip_existing", problem)));
        }
    };
    let data = published.iter().map(|message| MessageOut::new(message, query.with_content != Some(false))).collect();
    Ok(Accepted(BatchOut { data }))
}

async fn broadcast(
    State(engine): State<Engine>,
    Publisher(caller): Publisher,
    _: Expects<MessageIn<'static>>,
    Body(body): Body,
) -> Result<Accepted<TaskOut>> {
    let message: MessageIn = input::json(&body).map_err(Refusal::UnreadableBody)?;
    if message.app.is_some() || message.application.is_some() {
        return Err(Invalid::new("", "must name no app or application: a broadcast goes to all").into());
    }
    let publication = message.into_publication(&engine, String::new(), Bytes::copy_from_slice)?;
    Ok(Accepted(engine.start_broadcast(caller.operator(OperatorScope::Publish)?, publication).await?.into()))
}
