use super::{FailureOut, ManagesWebhooks, ReadsWebhooks, endpoints::Queued};
use crate::http::{Accepted, CursorPage, CursorQuery, Json, Path, Query, Refusal, Result, Routes, Time};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{
    delivery::{Attempt, Delivery, Status},
    failure::Failure,
    id::{DeliveryId, EndpointId, MessageId},
    input,
    message::Message,
};
use recado_engine::{DeliveryFilter, Engine, MessageFilter};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub fn routes() -> Routes {
    Routes::of("Partner: deliveries")
        .get("/webhook-deliveries", list, "List deliveries")
        .get("/webhook-deliveries/{id}", read, "Get a delivery")
        .post("/webhook-deliveries/{id}/replay", replay, "Replay a failed delivery")
}

impl From<Failure> for FailureOut {
    fn from(Failure { cause, reason, .. }: Failure) -> Self {
        Self { code: format!("WEBHOOK_{}", <&str>::from(cause)), message: reason }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct DeliveryOut {
    id: DeliveryId,
    endpoint_id: EndpointId,
    event_id: MessageId,
    event_type: String,
    status: Status,
    attempts: u32,
    #[schemars(with = "Option<Time>")]
    next_attempt_at: Option<Timestamp>,
    last_error: Option<FailureOut>,
    #[schemars(with = "Time")]
    created_at: Timestamp,
}

impl DeliveryOut {
    fn new(Delivery { id, status, attempts, due, last_failure }: Delivery, message: &Message) -> Self {
        Self {
            id,
            endpoint_id: id.endpoint,
            event_id: id.message,
            event_type: message.event_type.clone(),
            status,
            attempts,
            next_attempt_at: due,
            last_error: last_failure.map(Into::into),
            created_at: id.message.time(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PartnerAttemptOut")]
struct AttemptOut {
    number: u32,
    #[schemars(with = "Time")]
    started_at: Timestamp,
    duration_ms: u32,
    response_status: Option<u16>,
    response_body: String,
    error: Option<FailureOut>,
    url: String,
}

impl From<Attempt> for AttemptOut {
    fn from(Attempt { id, number, url, duration_ms, response_status, response, failure, .. }: Attempt) -> Self {
        let (response_body, error) = (String::from_utf8_lossy(&response).into_owned(), failure.map(Into::into));
        Self { number, started_at: id.time(), duration_ms, response_status, response_body, error, url }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct DeliveryInFull {
    #[serde(flatten)]
    delivery: DeliveryOut,
    payload: Option<Box<RawValue>>,
    attempt_log: Vec<AttemptOut>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ListQuery {
    limit: Option<usize>,
    cursor: Option<String>,
    status: Option<Status>,
    endpoint_id: Option<String>,
    event_type: Option<String>,
}

async fn list(
    State(engine): State<Engine>,
    ReadsWebhooks(tenant): ReadsWebhooks,
    Query(ListQuery { limit, cursor, status, endpoint_id, event_type }): Query<ListQuery>,
) -> Result<Json<CursorPage<DeliveryOut>>> {
    event_type.iter().try_for_each(|name| input::name("eventType", name)).map_err(Refusal::Query)?;
    let messages = MessageFilter { event_types: Vec::from_iter(event_type), ..Default::default() };
    let (filter, window) =
        (DeliveryFilter { statuses: Vec::from_iter(status), attempted: None, messages }, CursorQuery { limit, cursor });
    let page = engine.deliveries(&tenant, endpoint_id.as_deref(), filter, window.window()?, false).await?;
    Ok(Json(CursorPage::new(page.map(|(delivery, message)| (delivery.id, DeliveryOut::new(delivery, &message))))))
}

async fn read(
    State(engine): State<Engine>,
    ReadsWebhooks(tenant): ReadsWebhooks,
    Path(id): Path<DeliveryId>,
) -> Result<Json<DeliveryInFull>> {
    let (delivery, message, attempts) = engine.delivery(&tenant, id).await?;
    Ok(Json(DeliveryInFull {
        delivery: DeliveryOut::new(delivery, &message),
        payload: message.payload.and_then(|payload| serde_json::from_slice(&payload).ok()),
        attempt_log: attempts.into_iter().map(Into::into).collect(),
    }))
}

async fn replay(
    State(engine): State<Engine>,
    ManagesWebhooks(tenant): ManagesWebhooks,
    Path(delivery_id): Path<DeliveryId>,
) -> Result<Accepted<Queued>> {
    engine.replay(&tenant, delivery_id).await?;
    Ok(Accepted(Queued { delivery_id }))
}
