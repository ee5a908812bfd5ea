//! Messages, and their deliveries as seen from a message or from an endpoint.

use super::{
    attempts::{StatusCodeIn, StatusOut},
    auth::{MakesAttempts, OfApp, Views},
    endpoints::{EndpointOut, EndpointPath},
    list::{List, ListQuery, Order, message_query},
};
use crate::http::{Accepted, Json, NoContent, Path, Query, Result, Routes, Time};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{
    delivery::{Delivery, Status},
    failure::Failure,
    id::{DeliveryId, EndpointId, MessageId},
    message::Message,
    page::Page,
};
use recado_engine::{DeliveryFilter, Engine};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub fn routes() -> Routes {
    Routes::of("Messages")
        .get("/app/{app}/msg", list, "List messages")
        .get("/app/{app}/msg/{msg}", read, "Get a message")
        .delete("/app/{app}/msg/{msg}/content", expunge, "Expunge a message's payload")
        .get("/app/{app}/msg/{msg}/endpoint", endpoints, "List a message's deliveries")
        .post("/app/{app}/msg/{msg}/endpoint/{endpoint}/resend", resend, "Resend a message")
        .get("/app/{app}/endpoint/{endpoint}/msg", of_endpoint, "List an endpoint's deliveries")
}

#[derive(Deserialize)]
pub struct MessagePath {
    pub msg: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ContentQuery {
    with_content: Option<bool>,
}

impl ContentQuery {
    pub fn with_content(&self) -> bool {
        self.with_content != Some(false)
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MessageOut {
    id: MessageId,
    event_type: String,
    event_id: Option<String>,
    channels: Option<Vec<String>>,
    #[schemars(with = "Time")]
    timestamp: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Time>")]
    deliver_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ordering_key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<Vec<String>>,
    /// `{}` without content or beside `rawPayload`, and `{"expired":true}` once it is erased.
    #[schemars(extend("type" = "object"))]
    payload: Box<RawValue>,
    /// A payload that is not a JSON object.
    #[serde(skip_serializing_if = "Option::is_none")]
    raw_payload: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content_type: Option<String>,
}

impl MessageOut {
    pub fn new(message: &Message, with_content: bool) -> Self {
        let object = |json| serde_json::from_slice::<Box<RawValue>>(json).ok().filter(|it| it.get().starts_with('{'));
        let shown: &[u8] =
            if with_content { message.payload.as_deref().unwrap_or(br#"{"expired":true}"#) } else { b"{}" };
        let (payload, raw_payload) = match object(shown) {
            Some(payload) => (payload, None),
            None => (object(b"{}").expect("that is an object"), Some(String::from_utf8_lossy(shown).into_owned())),
        };
        Self { raw_payload, ..Self::showing(message, payload) }
    }

    /// For a caller that has the payload as JSON already, which spares parsing it again.
    pub fn showing(message: &Message, payload: Box<RawValue>) -> Self {
        Self {
            id: message.id,
            event_type: message.event_type.clone(),
            event_id: message.event_id.clone(),
            channels: Some(message.channels.clone()).filter(|channels| !channels.is_empty()),
            timestamp: message.id.time(),
            deliver_at: message.extras.deliver_at,
            ordering_key: message.extras.ordering_key.clone(),
            tags: Some(message.extras.tags.clone()).filter(|tags| !tags.is_empty()),
            payload,
            raw_payload: None,
            content_type: message.extras.content_type.clone(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
struct Empty {}

/// A message or an endpoint, with how its delivery stands.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "{T}WithDelivery")]
struct WithDelivery<T> {
    #[serde(flatten)]
    subject: T,
    #[serde(flatten)]
    status: StatusOut,
    #[schemars(with = "Option<Time>")]
    next_attempt: Option<Timestamp>,
    attempts: u32,
    last_failure: Option<Failure>,
}

impl<T> WithDelivery<T> {
    fn new(Delivery { status, attempts, due, last_failure, .. }: Delivery, subject: T) -> Self {
        let status = match status {
            Status::Succeeded => StatusOut::SUCCESS,
            Status::Failed => StatusOut::FAIL,
            Status::Pending if attempts == 0 => StatusOut::PENDING,
            Status::Pending | Status::Running => StatusOut::SENDING,
        };
        Self { subject, status, next_attempt: due, attempts, last_failure }
    }
}

message_query!(MessagesQuery {});

async fn list(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Query(query): Query<MessagesQuery>,
) -> Result<Json<List<MessageOut>>> {
    let (paging, filter) = query.filtered::<MessageId>()?;
    let page = engine.messages(&tenant, filter, paging.window(), query.with_content()).await?;
    Ok(Json(paging.list(page.map(|message| (message.id, MessageOut::new(&message, query.with_content()))))))
}

async fn read(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<MessagePath>,
    Query(query): Query<ContentQuery>,
) -> Result<Json<MessageOut>> {
    let message = engine.message(&tenant, &path.msg, query.with_content()).await?;
    Ok(Json(MessageOut::new(&message, query.with_content())))
}

async fn expunge(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<MessagePath>,
) -> Result<NoContent> {
    engine.expunge_payload(&tenant, &path.msg).await?;
    Ok(NoContent)
}

async fn endpoints(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<MessagePath>,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<WithDelivery<EndpointOut>>>> {
    let paging = query.paging_or::<EndpointId>(Order::Ascending)?;
    let page = engine.deliveries_of(&tenant, &path.msg, &paging.window()).await?;
    Ok(Json(paging.list(page.map(|(delivery, endpoint)| (endpoint.id, WithDelivery::new(delivery, endpoint.into()))))))
}

message_query!(DeliveriesQuery {
    status: Option<StatusCodeIn>,
    /// Allows status 4, which nothing has.
    #[serde(rename = "expanded_statuses")]
    _expanded_statuses: Option<bool>,
});

async fn of_endpoint(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
    Query(query): Query<DeliveriesQuery>,
) -> Result<Json<List<WithDelivery<MessageOut>>>> {
    let (paging, messages) = query.filtered::<MessageId>()?;
    let endpoint = engine.endpoint(&tenant, &path.endpoint).await?.id;
    let (statuses, attempted) = match query.status {
        Some(StatusCodeIn::Canceled) => return Ok(Json(paging.list(Page { items: Vec::new(), more: false }))),
        None => (vec![], None),
        Some(StatusCodeIn::Success) => (vec![Status::Succeeded], None),
        Some(StatusCodeIn::Fail) => (vec![Status::Failed], None),
        Some(StatusCodeIn::Pending) => (vec![Status::Pending], Some(false)),
        Some(StatusCodeIn::Sending) => (vec![Status::Pending, Status::Running], Some(true)),
    };
    let window = paging.window().map(|message| DeliveryId { message, endpoint });
    let (filter, content) = (DeliveryFilter { statuses, attempted, messages }, query.with_content());
    let page = engine.deliveries(&tenant, Some(&path.endpoint), filter, window, content).await?;
    Ok(Json(
        paging.list(page.map(|(delivery, it)| (it.id, WithDelivery::new(delivery, MessageOut::new(&it, content))))),
    ))
}

#[derive(Deserialize)]
struct DeliveryPath {
    msg: String,
    endpoint: String,
}

async fn resend(
    State(engine): State<Engine>,
    MakesAttempts(tenant): MakesAttempts,
    Path(path): Path<DeliveryPath>,
) -> Result<Accepted<Empty>> {
    let message = engine.message(&tenant, &path.msg, false).await?.id;
    let endpoint = engine.endpoint(&tenant, &path.endpoint).await?.id;
    engine.replay(&tenant, DeliveryId { message, endpoint }).await?;
    Ok(Accepted(Empty {}))
}
