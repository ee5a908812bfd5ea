use super::{
    auth::{OfApp, Views},
    endpoints::EndpointPath,
    list::{List, Paging, message_query},
    messages::MessageOut,
};
use crate::http::{Json, NoContent, Path, Query, Refusal, Result, Routes, Time};
use axum::extract::State;
use base64::{Engine as _, engine::general_purpose::STANDARD};
use jiff::Timestamp;
use recado_core::{
    delivery::Attempt,
    failure::Failure,
    id::{AttemptId, EndpointId, MessageId},
    input::{self, Invalid},
    page::Page,
};
use recado_engine::{AttemptFilter, Engine};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub fn routes() -> Routes {
    Routes::of("Attempts")
        .get("/app/{app}/attempt/endpoint/{endpoint}", to_endpoint, "List an endpoint's attempts")
        .get("/app/{app}/attempt/msg/{msg}", of_message, "List a message's attempts")
        .get("/app/{app}/msg/{msg}/attempt", of_message, "List attempts under a message")
        .deprecated()
        .get("/app/{app}/msg/{msg}/endpoint/{endpoint}/attempt", of_message, "List a delivery's attempts")
        .deprecated()
        .get("/app/{app}/msg/{msg}/attempt/{attempt}", read, "Get an attempt")
        .delete("/app/{app}/msg/{msg}/attempt/{attempt}/content", expunge, "Expunge an attempt's response")
}

pub fn operational_routes() -> Routes {
    let path = "/operational-webhook/endpoint/{endpoint}/attempt";
    Routes::of("Operational webhooks").get(path, to_endpoint, "List an operational endpoint's attempts")
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(rename = "StatusIn")]
pub enum StatusCodeIn {
    #[serde(rename = "0")]
    Success,
    #[serde(rename = "1")]
    Pending,
    #[serde(rename = "2")]
    Fail,
    #[serde(rename = "3")]
    Sending,
    /// Nothing has it: only a transformation cancels an attempt.
    #[serde(rename = "4")]
    Canceled,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StatusOut {
    status: u8,
    status_text: &'static str,
}

impl StatusOut {
    pub const SUCCESS: Self = Self { status: 0, status_text: "success" };
    pub const PENDING: Self = Self { status: 1, status_text: "pending" };
    pub const FAIL: Self = Self { status: 2, status_text: "fail" };
    pub const SENDING: Self = Self { status: 3, status_text: "sending" };
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct AttemptOut {
    id: AttemptId,
    msg_id: MessageId,
    endpoint_id: EndpointId,
    url: String,
    #[serde(flatten)]
    status: StatusOut,
    /// 0 if it was scheduled, 1 if someone asked for it.
    trigger_type: u8,
    #[schemars(with = "Time")]
    timestamp: Timestamp,
    response_duration_ms: u32,
    /// 0 if no answer came.
    response_status_code: u16,
    /// The start of the answer, in base64 if it is not text; or why none came.
    response: String,
    failure: Option<Failure>,
    /// Only if `with_msg` asks for it. It never has its payload.
    #[serde(skip_serializing_if = "Option::is_none")]
    msg: Option<MessageOut>,
}

impl AttemptOut {
    fn new(attempt: Attempt, with_content: bool) -> Self {
        let response = match (&attempt.failure, attempt.response_status) {
            _ if !with_content => "{}".into(),
            (Some(failure), None) if attempt.response.is_empty() => failure.reason.clone(),
            _ => text_or_base64(&attempt.response),
        };
        Self {
            id: attempt.id,
            msg_id: attempt.delivery.message,
            endpoint_id: attempt.delivery.endpoint,
            url: attempt.url,
            status: if attempt.failure.is_some() { StatusOut::FAIL } else { StatusOut::SUCCESS },
            trigger_type: attempt.manual.into(),
            timestamp: attempt.id.time(),
            response_duration_ms: attempt.duration_ms,
            response_status_code: attempt.response_status.unwrap_or(0),
            response,
            failure: attempt.failure,
            msg: None,
        }
    }
}

fn text_or_base64(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_some() || bytes.len() < Attempt::STORED_RESPONSE => STANDARD.encode(bytes),
        // Text, whose last character the limit may have cut.
        _ => bytes.utf8_chunks().next().map(|chunk| chunk.valid().to_owned()).unwrap_or_default(),
    }
}

message_query!(AttemptsQuery {
    status: Option<StatusCodeIn>,
    status_code_class: Option<u16>,
    endpoint_id: Option<String>,
    with_msg: Option<bool>,
    /// Allows status 4, which nothing has.
    #[serde(rename = "expanded_statuses")]
    _expanded_statuses: Option<bool>,
});

impl AttemptsQuery {
    fn read(&self) -> Result<(Paging<AttemptId>, AttemptFilter)> {
        let (paging, messages) = self.filtered()?;
        let status_class = input::status_class("status_code_class", self.status_code_class).map_err(Refusal::Query)?;
        let succeeded = self.status.map(|status| status == StatusCodeIn::Success);
        Ok((paging, AttemptFilter { succeeded, status_class, messages }))
    }

    async fn list(
        &self,
        engine: &Engine,
        paging: &Paging<AttemptId>,
        mut page: Page<Attempt>,
    ) -> Result<Json<List<AttemptOut>>> {
        // An attempt is stored when it ends, so none has these.
        if matches!(self.status, Some(StatusCodeIn::Pending | StatusCodeIn::Sending | StatusCodeIn::Canceled)) {
            page = Page { items: Vec::new(), more: false };
        }
        let messages = if self.with_msg == Some(true) { engine.messages_of(&page.items).await? } else { Vec::new() };
        let mut messages = messages.into_iter();
        Ok(Json(paging.list(page.map(|attempt| {
            let msg = messages.next().flatten().map(|message| MessageOut::new(&message, false));
            (attempt.id, AttemptOut { msg, ..AttemptOut::new(attempt, self.with_content()) })
        }))))
    }
}

async fn to_endpoint(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
    Query(query): Query<AttemptsQuery>,
) -> Result<Json<List<AttemptOut>>> {
    let (paging, filter) = query.read()?;
    if query.endpoint_id.is_some() {
        return Err(Refusal::Query(Invalid::new("endpoint_id", "is given by the path")));
    }
    query.list(&engine, &paging, engine.attempts_to(&tenant, &path.endpoint, filter, paging.window()).await?).await
}

#[derive(Deserialize)]
struct OfMessagePath {
    msg: String,
    endpoint: Option<String>,
}

async fn of_message(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<OfMessagePath>,
    Query(query): Query<AttemptsQuery>,
) -> Result<Json<List<AttemptOut>>> {
    let (paging, filter) = query.read()?;
    let of = (&*path.msg, path.endpoint.as_deref().or(query.endpoint_id.as_deref()));
    query.list(&engine, &paging, engine.attempts_of(&tenant, of, filter, paging.window()).await?).await
}

#[derive(Deserialize)]
struct AttemptPath {
    msg: String,
    attempt: AttemptId,
}

async fn read(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<AttemptPath>,
) -> Result<Json<AttemptOut>> {
    Ok(Json(AttemptOut::new(engine.attempt(&tenant, &path.msg, path.attempt).await?, true)))
}

async fn expunge(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<AttemptPath>,
) -> Result<NoContent> {
    engine.expunge_response(&tenant, &path.msg, path.attempt).await?;
    Ok(NoContent)
}
