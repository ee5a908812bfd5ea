//! The one shape of this dialect's JSON answers, refusals included.

use crate::http::{self, Answers, Json, Refusal};
use aide::{OperationOutput, generate::GenContext, openapi::Operation};
use axum::{
    Extension,
    extract::{OriginalUri, Request, State},
    http::StatusCode,
    middleware::Next,
    response::{IntoResponse, Response},
};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "{T}Envelope")]
pub struct Envelope<T> {
    response: T,
    api_version: &'static str,
    tracking_id: Uuid,
    time_stamp: String,
    error: bool,
    error_detail: Option<ErrorDetail>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ErrorDetail {
    code: u16,
    message: String,
    stack_trace: (),
}

/// What goes into the envelope's `response`.
#[derive(Clone)]
pub struct Answer<T, const STATUS: u16 = 200>(pub T);

impl<T: Serialize, const STATUS: u16> IntoResponse for Answer<T, STATUS> {
    fn into_response(self) -> Response {
        (StatusCode::from_u16(STATUS).unwrap_or_default(), Extension(Answer::<_>(json!(self.0)))).into_response()
    }
}

impl<T: JsonSchema, const STATUS: u16> OperationOutput for Answer<T, STATUS> {
    type Inner = T;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Answers {
        http::json_answers::<Envelope<T>>(context, &[STATUS])
    }
}

pub async fn wrap_answers(
    State(engine): State<Engine>,
    OriginalUri(uri): OriginalUri,
    request: Request,
    next: Next,
) -> Response {
    let (method, tracking_id) = (request.method().clone(), Uuid::new_v4());
    let mut response = next.run(request).await;
    let wrap = |status: StatusCode, answer: Value, message: Option<String>| {
        let error_detail = message.map(|message| ErrorDetail { code: status.as_u16(), message, stack_trace: () });
        let (time_stamp, error) = (format!("{:.0}", engine.now()), error_detail.is_some());
        let envelope = Envelope { response: answer, api_version: "1.0", tracking_id, time_stamp, error, error_detail };
        (status, Json(envelope)).into_response()
    };
    let response = match response.extensions_mut().remove::<Answer<Value>>() {
        Some(Answer(answer)) => wrap(response.status(), answer, None),
        None => Refusal::render(&engine, response, |refusal| {
            let invalid = refusal.status() == StatusCode::UNPROCESSABLE_ENTITY;
            wrap(if invalid { StatusCode::BAD_REQUEST } else { refusal.status() }, Value::Null, Some(refusal.message()))
        }),
    };
    tracing::info!(%tracking_id, "{method} {} answered {}", uri.path(), response.status().as_u16());
    response
}
