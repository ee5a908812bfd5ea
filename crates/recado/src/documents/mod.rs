//! `/documents/v1`: the dialect of a document processor's clients. Every JSON answer is one envelope.

mod envelope;
mod form;

use crate::{
    http::{self, CursorPage, CursorQuery, Download, Expects, File, Json, Path, Query, Refusal, Result, Routes, Time},
    openapi::Dialect,
};
use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    Router,
    extract::{FromRequestParts, Request, State},
    http::request::Parts,
    middleware::from_fn_with_state,
};
use envelope::{Answer, Envelope};
use jiff::Timestamp;
use recado_core::{
    access::Scope,
    document::Summary,
    endpoint::Endpoint,
    id::{EndpointId, Position},
    profile::Profile,
};
use recado_engine::{Engine, MOST_FILE_BYTES, Tenant};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

fn all() -> Routes {
    Routes::of("Documents")
        .get("/documents", list, "List documents")
        .post("/documents", submit, "Submit a document")
        .get("/documents/{id}", read, "Get a document's status")
        .delete("/documents/{id}", delete, "Delete a document")
        .get("/documents/{id}/result", result, "Download a document's result")
        .get("/webhook", read_callback, "Get the callback")
        .put("/webhook", set_callback, "Set the callback")
        .delete("/webhook", delete_callback, "Delete the callback")
}

pub fn dialect() -> Dialect {
    let refusals =
        |context: &mut _| http::json_answers::<Envelope<()>>(context, &[&[400], &Refusal::STATUSES[..]].concat());
    Dialect { prefix: "/documents/v1", routes: all().descriptions, refusals, finish: |_, _| {} }
}

pub fn routes(engine: &Engine) -> Router<Engine> {
    http::refusing(all().router).layer(from_fn_with_state(engine.clone(), envelope::wrap_answers))
}

/// The holder of a key that may do what the request's method and path ask.
struct Client(Tenant);

impl FromRequestParts<Engine> for Client {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, engine: &Engine) -> Result<Self> {
        let scopes: &[_] = match (parts.uri.path() == "/webhook", parts.method.is_safe()) {
            (true, true) => &[Scope::WebhooksRead, Scope::DocumentsRead, Scope::DocumentsWrite],
            (true, false) => &[Scope::WebhooksManage, Scope::DocumentsWrite],
            (false, true) => &[Scope::DocumentsRead],
            (false, false) => &[Scope::DocumentsWrite],
        };
        Ok(Self(engine.authenticate_key(http::bearer(&parts.headers)?, scopes, Profile::Document).await?))
    }
}

impl OperationInput for Client {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        http::admits(operation, "applicationKey", &[]);
    }
}

async fn submit(
    State(engine): State<Engine>,
    Client(tenant): Client,
    _: Expects<File>,
    request: Request,
) -> Result<Answer<Summary, 202>> {
    let document = if form::is_form(request.headers()) {
        engine.submit_document(&tenant, form::only_file(request).await?).await?
    } else {
        engine.submit_document(&tenant, http::raw_upload(request, MOST_FILE_BYTES)?).await?
    };
    Ok(Answer(document.summary()))
}

async fn list(
    State(engine): State<Engine>,
    Client(tenant): Client,
    Query(query): Query<CursorQuery>,
) -> Result<Answer<CursorPage<Summary>>> {
    let page = engine.documents(&tenant, query.window::<Position>()?.map(|at| at.0)).await?;
    Ok(Answer(CursorPage::new(page.map(|(position, document)| (position, document.summary())))))
}

async fn read(State(engine): State<Engine>, Client(tenant): Client, Path(id): Path<Uuid>) -> Result<Answer<Summary>> {
    Ok(Answer(engine.document(&tenant, id).await?.summary()))
}

async fn delete(State(engine): State<Engine>, Client(tenant): Client, Path(id): Path<Uuid>) -> Result<Answer<Summary>> {
    Ok(Answer(engine.delete_document(&tenant, id).await?.summary()))
}

async fn result(State(engine): State<Engine>, Client(tenant): Client, Path(id): Path<Uuid>) -> Result<Download> {
    let file = engine.document_result(&tenant, id).await?;
    http::download(&engine, file.blob, &file.content_type, &id.to_string()).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CallbackIn {
    url: String,
    master_key: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct CallbackOut {
    id: EndpointId,
    url: String,
    #[schemars(with = "Time")]
    updated_at: Timestamp,
}

fn callback(Endpoint { id, confidential, updated_at, .. }: Endpoint) -> Answer<CallbackOut> {
    Answer(CallbackOut { id, url: confidential.masked_url, updated_at })
}

async fn set_callback(
    State(engine): State<Engine>,
    Client(tenant): Client,
    Json(body): Json<CallbackIn>,
) -> Result<Answer<CallbackOut>> {
    Ok(callback(engine.set_callback(&tenant, body.url, &body.master_key).await?))
}

async fn read_callback(State(engine): State<Engine>, Client(tenant): Client) -> Result<Answer<CallbackOut>> {
    Ok(callback(engine.callback(&tenant).await?))
}

async fn delete_callback(State(engine): State<Engine>, Client(tenant): Client) -> Result<Answer<CallbackOut>> {
    let endpoint = engine.callback(&tenant).await?;
    engine.retire_endpoint(&tenant, &endpoint.id.to_string()).await?;
    Ok(callback(endpoint))
}
