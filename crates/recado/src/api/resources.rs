//! Reported state of the operator's own kinds.

use super::auth::{OfApp, Publisher};
use crate::http::{Body, Expects, Json, Path, Query, Refusal, Result, Routes};
use axum::extract::State;
use recado_core::custom::{self, Report, Reported, View};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Deserialize;

pub fn routes() -> Routes {
    Routes::of("Resources").get("/app/{app}/resource/{kind}/{id}", read, "Get a resource's state").put(
        "/app/{app}/resource/{kind}/{id}",
        report,
        "Report a resource's state",
    )
}

#[derive(Deserialize)]
struct ResourcePath {
    app: String,
    kind: String,
    id: String,
}

/// An environment in the query of a report would be taken for none, so no key is allowed there.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NoQuery {}

async fn report(
    State(engine): State<Engine>,
    _: Publisher,
    Path(path): Path<ResourcePath>,
    _: Query<NoQuery>,
    _: Expects<Report>,
    Body(body): Body,
) -> Result<Json<Reported>> {
    Ok(Json(engine.report_state(&path.app, Report::parse(&path.kind, &path.id, &body)?).await?))
}

#[derive(Deserialize, JsonSchema)]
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
