//! This dialect's two error shapes.

use crate::http::{Answers, Json, Refusal, json_answers};
use aide::generate::GenContext;
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use recado_core::input::Invalid;
use recado_engine::{Conflict, Error};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
struct ErrorOut {
    code: &'static str,
    detail: String,
}

#[derive(Serialize, JsonSchema)]
struct ValidationErrorOut<'a> {
    detail: Vec<Fault<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Fault<'a> {
    /// `body` or `query`, and then the path of the field.
    loc: Vec<&'a str>,
    msg: &'a str,
    r#type: &'static str,
}

pub fn describe(context: &mut GenContext) -> Answers {
    let coded = json_answers::<ErrorOut>(context, &[&[400], &Refusal::STATUSES[..]].concat());
    [coded, json_answers::<ValidationErrorOut>(context, &[422])].concat()
}

pub fn shape(refusal: &Refusal) -> Response {
    let (status, code) = match refusal {
        Refusal::Query(invalid) => return validation("query", "value_error", invalid),
        Refusal::UnreadableQuery(_) => (StatusCode::BAD_REQUEST, "generic_error"),
        Refusal::UnreadableBody(invalid) => return validation("body", "value_error.jsondecode", invalid),
        Refusal::Coded(StatusCode::UNPROCESSABLE_ENTITY, code, invalid) => return validation("body", code, invalid),
        Refusal::Coded(status, code, _) => (*status, *code),
        Refusal::Engine(Error::Invalid(invalid)) => return validation("body", "value_error", invalid),
        Refusal::Engine(Error::Conflict(Conflict::EventTypeExists)) => (refusal.status(), "event_type_exists"),
        Refusal::Engine(Error::Conflict(Conflict::TooManySecrets(_))) => (StatusCode::BAD_REQUEST, "limit_reached"),
        Refusal::Engine(Error::Conflict(Conflict::PayloadErased)) => (StatusCode::BAD_REQUEST, "missing_payload"),
        Refusal::Engine(Error::Conflict(Conflict::NoExample)) => (StatusCode::BAD_REQUEST, "invalid_scheme"),
        _ => (refusal.status(), code(refusal.status())),
    };
    (status, Json(ErrorOut { code, detail: refusal.message() })).into_response()
}

fn code(status: StatusCode) -> &'static str {
    match status {
        StatusCode::UNAUTHORIZED => "authentication_failed",
        StatusCode::FORBIDDEN => "insufficient access",
        StatusCode::NOT_FOUND => "not_found",
        StatusCode::METHOD_NOT_ALLOWED => "method_not_allowed",
        StatusCode::CONFLICT => "conflict",
        StatusCode::GONE => "gone",
        StatusCode::PAYLOAD_TOO_LARGE => "payload_too_large",
        StatusCode::REQUEST_TIMEOUT => "request_timeout",
        StatusCode::URI_TOO_LONG => "url_too_long",
        StatusCode::TOO_MANY_REQUESTS => "rate_limited",
        StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE => "headers_too_large",
        StatusCode::SERVICE_UNAVAILABLE => "unavailable",
        _ => "internal_error",
    }
}

fn validation(place: &str, r#type: &'static str, Invalid { field, problem }: &Invalid) -> Response {
    let path = field.split(['.', '[', ']']).filter(|step| !step.is_empty());
    let fault = Fault { loc: [place].into_iter().chain(path).collect(), msg: problem, r#type };
    (StatusCode::UNPROCESSABLE_ENTITY, Json(ValidationErrorOut { detail: vec![fault] })).into_response()
}
