use crate::http::Json;
use axum::{Router, extract::State, http::StatusCode, routing::get};
use recado_engine::Engine;
use serde::Serialize;

pub fn routes() -> Router<Engine> {
    Router::new().route("/health", get(health)).route("/health/ping", get(async || StatusCode::NO_CONTENT))
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Check {
    Ok,
    Error,
}

/// The database is also the queue. The cache is in this process, so it is up whenever anything answers.
#[derive(Serialize)]
struct Health {
    database: Check,
    queue: Check,
    cache: Check,
}

async fn health(State(engine): State<Engine>) -> (StatusCode, Json<Health>) {
    let (status, database) = match engine.check_health().await {
        Ok(()) => (StatusCode::OK, Check::Ok),
        Err(error) => {
            engine.report_trouble(&error);
            (StatusCode::SERVICE_UNAVAILABLE, Check::Error)
        }
    };
    (status, Json(Health { database, queue: database, cache: Check::Ok }))
}
