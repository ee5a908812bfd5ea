//! The queries that a partner takes as the truth, where webhooks only bring the news sooner.

use super::{AnyKey, ReadsDocuments};
use crate::http::{self, CursorPage, CursorQuery, Download, Json, Path, Query, Result, Routes};
use axum::extract::State;
use recado_core::{
    fiscal::{Account, DocumentStatus, Environment, Production},
    id::Position,
};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub fn routes() -> Routes {
    Routes::of("Partner: fiscal accounts")
        .get("/fiscal-accounts", list, "List fiscal accounts")
        .get("/fiscal-accounts/{account}/production", production, "Get an account's production state")
        .post("/fiscal-accounts/{account}/documents/status/batch", statuses, "Get the status of documents")
        .get("/fiscal-accounts/{account}/documents/{id}/pdf", pdf, "Download a document's PDF")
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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct StatusesIn {
    environment: Environment,
    ids: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PdfQuery {
    environment: Environment,
}

async fn pdf(
    State(engine): State<Engine>,
    ReadsDocuments(tenant): ReadsDocuments,
    Path((account, id)): Path<(Uuid, String)>,
    Query(query): Query<PdfQuery>,
) -> Result<Download> {
    let blob = engine.pdf(&tenant, (account, query.environment), &id).await?;
    http::download(&engine, blob, "application/pdf", &format!("{id}.pdf")).await
}
