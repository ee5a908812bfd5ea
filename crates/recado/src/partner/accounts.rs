//! The queries that a partner takes as the truth, where webhooks only bring the news sooner.

use super::{AnyKey, ReadsDocuments};
use crate::http::{self, CursorPage, CursorQuery, Json, Path, Query, Result};
use axum::{
    Router,
    extract::State,
    response::Response,
    routing::{get, post},
};
use recado_core::{
    fiscal::{Account, DocumentStatus, Environment, Production},
    id::Position,
};
use recado_engine::Engine;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub fn routes() -> Router<Engine> {
    Router::new()
        .route("/fiscal-accounts", get(list))
        .route("/fiscal-accounts/{account}/production", get(production))
        .route("/fiscal-accounts/{account}/documents/status/batch", post(statuses))
        .route("/fiscal-accounts/{account}/documents/{id}/pdf", get(pdf))
}

async fn list(
    State(engine): State<Engine>,
    AnyKey(tenant): AnyKey,
    Query(query): Query<CursorQuery>,
) -> Result<Json<CursorPage<Account>>> {
    Ok(Json(CursorPage::new(engine.accounts(&tenant, query.window::<Position>()?.map(|at| at.0)).await?)))
}

async fn production(
    State(engine): State<Engine>,
    ReadsDocuments(tenant): ReadsDocuments,
    Path(account): Path<Uuid>,
) -> Result<Json<Production>> {
    Ok(Json(engine.production(&tenant, account).await?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StatusesIn {
    environment: Environment,
    ids: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StatusesOut {
    items: Vec<DocumentStatus>,
    not_found: Vec<String>,
}

async fn statuses(
    State(engine): State<Engine>,
    ReadsDocuments(tenant): ReadsDocuments,
    Path(account): Path<Uuid>,
    Json(body): Json<StatusesIn>,
) -> Result<Json<StatusesOut>> {
    let (items, not_found) = engine.document_statuses(&tenant, (account, body.environment), body.ids).await?;
    Ok(Json(StatusesOut { items, not_found }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PdfQuery {
    environment: Environment,
}

async fn pdf(
    State(engine): State<Engine>,
    ReadsDocuments(tenant): ReadsDocuments,
    Path((account, id)): Path<(Uuid, String)>,
    Query(query): Query<PdfQuery>,
) -> Result<Response> {
    let blob = engine.pdf(&tenant, (account, query.environment), &id).await?;
    http::download(&engine, blob, "application/pdf", &format!("{id}.pdf")).await
}
