//! What the operator's document processor calls.

use super::auth::{OfApp, Operator};
use crate::http::{self, Body, Download, Expects, File, IfAny, Json, Path, Query, Result, Routes, Time};
use axum::extract::{Request, State};
use jiff::Timestamp;
use recado_core::{
    document::{Document, LeaseSeconds, Report, Summary},
    id::AppId,
};
use recado_engine::{Engine, MOST_FILE_BYTES};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub fn routes() -> Routes {
    Routes::of("Document processing")
        .post("/document/claim", claim, "Claim the next document")
        .get("/app/{app}/document/{id}", read, "Get a document")
        .put("/app/{app}/document/{id}", report, "Report a document's status")
        .get("/app/{app}/document/{id}/content", content, "Download a document")
        .put("/app/{app}/document/{id}/result", store_result, "Store a document's result")
}

#[derive(Deserialize)]
struct DocumentPath<Id = Uuid> {
    id: Id,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct DocumentOut {
    app_id: AppId,
    #[serde(flatten)]
    summary: Summary,
    content_type: Option<String>,
    file_name: Option<String>,
    size: Option<u64>,
    #[schemars(with = "Option<Time>")]
    lease_expires_at: Option<Timestamp>,
    /// Only in the answer to a claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    lease_id: Option<String>,
}

impl DocumentOut {
    fn new(app_id: AppId, document: &Document) -> Self {
        let content = document.content.as_ref();
        Self {
            app_id,
            summary: document.summary(),
            content_type: content.map(|file| file.content_type.clone()),
            file_name: content.and_then(|file| file.file_name.clone()),
            size: content.map(|file| file.size),
            lease_expires_at: document.held_by().map(|lease| lease.expires_at),
            lease_id: None,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ClaimIn {
    lease_seconds: Option<u32>,
    wait_seconds: Option<u32>,
}

async fn claim(State(engine): State<Engine>, _: Operator, Json(body): Json<ClaimIn>) -> Result<IfAny<DocumentOut>> {
    let claimed = engine.claim_document(LeaseSeconds::new(body.lease_seconds)?, body.wait_seconds.unwrap_or(0)).await?;
    let Some((app, document)) = claimed else { return Ok(IfAny(None)) };
    let lease_id = document.held_by().and_then(|lease| lease.id.clone());
    Ok(IfAny(Some(DocumentOut { lease_id, ..DocumentOut::new(app, &document) })))
}

async fn read(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<DocumentPath>,
) -> Result<Json<DocumentOut>> {
    Ok(Json(DocumentOut::new(tenant.app, &engine.document(&tenant, path.id).await?)))
}

async fn report(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<DocumentPath<String>>,
    _: Expects<Report>,
    Body(body): Body,
) -> Result<Json<DocumentOut>> {
    let document = engine.report_document(&tenant, http::uuid_of("id", &path.id)?, Report::parse(&body)?).await?;
    Ok(Json(DocumentOut::new(tenant.app, &document)))
}

async fn content(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<DocumentPath>,
) -> Result<Download> {
    let file = engine.document_content(&tenant, path.id).await?;
    http::download(&engine, file.blob, &file.content_type, &file.file_name.unwrap_or(path.id.to_string())).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ResultQuery {
    lease_id: Option<String>,
}

async fn store_result(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<DocumentPath>,
    Query(query): Query<ResultQuery>,
    _: Expects<File>,
    request: Request,
) -> Result<Json<DocumentOut>> {
    let upload = http::raw_upload(request, MOST_FILE_BYTES)?;
    Ok(Json(DocumentOut::new(tenant.app, &engine.store_result(&tenant, path.id, query.lease_id, upload).await?)))
}
