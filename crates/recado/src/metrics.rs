//! `/metrics`, for Prometheus.

use crate::{
    api,
    http::{self, Result},
};
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
    routing::get,
};
use recado_core::access::OperatorScope;
use recado_engine::Engine;

pub fn routes(engine: &Engine) -> Router<Engine> {
    api::with_error_shape(engine, Router::new().route("/metrics", get(scrape)))
}

async fn scrape(State(engine): State<Engine>, headers: HeaderMap) -> Result<impl IntoResponse> {
    engine.authenticate(http::bearer(&headers)?).await?.require(OperatorScope::Metrics)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], engine.metrics().await))
}
