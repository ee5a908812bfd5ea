//! The server itself.

use super::auth::Operator;
use crate::{
    http::{Answers, Json, NoContent, Routes, json_answers},
    openapi,
};
use aide::{generate::GenContext, openapi::Operation};
use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use std::sync::LazyLock;

pub fn route() -> Routes {
    Routes::of("Server").get("/health", health, "Check that the node is ready")
}

pub fn routes() -> Routes {
    route()
        .get("/health/ping", async || NoContent, "Check that the node is running")
        .get("/openapi.json", document, "Get this document")
        // Svix parks there what its queue could not process. Here that stays pending, so the work is always done.
        .post("/admin/redrive-dlq", async |_: Operator| NoContent, "Redrive dead letters, of which there are none")
        .deprecated()
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Check {
    Ok,
    Error,
}

/// The queue is down when the database is, and when deliveries have stopped. The cache is in this process, so it is
/// up whenever anything answers.
#[derive(Serialize, JsonSchema)]
pub struct Health {
    database: Check,
    queue: Check,
    cache: Check,
}

impl IntoResponse for Health {
    fn into_response(self) -> Response {
        let ready = matches!(self.queue, Check::Ok);
        (if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(self)).into_response()
    }
}

impl aide::OperationOutput for Health {
    type Inner = Self;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Answers {
        json_answers::<Self>(context, &[200, 503])
    }
}

pub async fn health(State(engine): State<Engine>) -> Health {
    let (health, check) = (engine.health().await, |is_up| if is_up { Check::Ok } else { Check::Error });
    Health { database: check(health.database), queue: check(health.delivering), cache: Check::Ok }
}

/// Made at the first request, and kept as text: anyone may ask, so asking again must cost nothing.
async fn document() -> Json<&'static RawValue> {
    static TEXT: LazyLock<Box<RawValue>> = LazyLock::new(|| to_raw_value(&openapi::document()).expect("it is JSON"));
    Json(&TEXT)
}
