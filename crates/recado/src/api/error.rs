//! This dialect's two error shapes.

use crate::http::{Json, Refusal};
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use recado_core::input::Invalid;
use recado_engine::{Conflict, Error};
use serde_json::{Value, json};

pub fn shape(refusal: &Refusal) -> Response {
    let coded = |code| json!({"code": code, "detail": refusal.message()});
    let (status, body) = match refusal {
        Refusal::Query(invalid) => (refusal.status(), validation("query", invalid)),
        Refusal::Engine(Error::Invalid(invalid)) => (refusal.status(), validation("body", invalid)),
        Refusal::Engine(Error::Conflict(Conflict::EventTypeExists)) => (refusal.status(), coded("event_type_exists")),
        Refusal::Engine(Error::Conflict(Conflict::TooManySecrets(_))) => {
            (StatusCode::BAD_REQUEST, coded("limit_reached"))
        }
        _ => (refusal.status(), coded(code(refusal.status()))),
    };
    (status, Json(body)).into_response()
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
        StatusCode::SERVICE_UNAVAILABLE => "unavailable",
        _ => "internal_error",
    }
}

fn validation(place: &str, Invalid { field, problem }: &Invalid) -> Value {
    let path = field.split(['.', '[', ']']).filter(|step| !step.is_empty());
    let location: Vec<_> = [place].into_iter().chain(path).collect();
    json!({"detail": [{"loc": location, "msg": problem, "type": "value_error"}]})
}
