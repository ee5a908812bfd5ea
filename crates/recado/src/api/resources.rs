//! Reported state of the operator's own kinds.

use super::auth::{OfApp, Publisher};
use crate::http::{Body, Json, Path, Query, Refusal, Result};
use axum::{Router, extract::State, routing::get};
use recado_core::custom::{self, Report, Reported, View};
use recado_engine::Engine;
use serde::Deserialize;

pub fn routes() -> Router<Engine> {
    Router::new().route("/app/{app}/resource/{kind}/{id}", get(read).put(report))
}

#[derive(Deserialize)]
struct ResourcePath {
    app: String,
    kind: String,
    id: String,
}

/// An environment in the query of a report would be taken for none, so no key is allowed there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoQuery {}

async fn report(
    State(engine): State<Engine>,
    _: Publisher,
    Path(path): Path<ResourcePath>,
    _: Query<NoQuery>,
    Body(body): Body,
) -> Result<Json<Reported>> {
    Ok(Json(engine.report_state(&path.app, Report::parse(&path.kind, &path.id, &body)?).await?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReadQuery {
    environment: Option<String>,
}

async fn read(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<ResourcePath>,
    Query(query): Query<ReadQuery>,
) -> Result<Json<View>> {
    let key = custom::key(&path.kind, &path.id, query.environment.as_deref()).map_err(Refusal::Query)?;
    Ok(Json(engine.reported_state(&tenant, key).await?))
}
