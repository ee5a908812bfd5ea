//! `/documents/v1`: the dialect of a document processor's clients. Every JSON answer is one envelope.

mod form;

use crate::http::{self, CursorPage, CursorQuery, Json, Path, Query, Refusal, Result};
use axum::{
    Extension, Router,
    extract::{FromRequestParts, OriginalUri, Request, State},
    http::{StatusCode, request::Parts},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::get,
};
use recado_core::{access::Scope, endpoint::Endpoint, id::Position, profile::Profile};
use recado_engine::{Engine, MOST_FILE_BYTES, Tenant};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

pub fn routes(engine: &Engine) -> Router<Engine> {
    let routes = Router::new()
        .route("/documents", get(list).post(submit))
        .route("/documents/{id}", get(read).delete(delete))
        .route("/documents/{id}/result", get(result))
        .route("/webhook", get(read_callback).put(set_callback).delete(delete_callback));
    http::refusing(routes).layer(from_fn_with_state(engine.clone(), envelope))
}

/// What goes into the envelope's `response`.
#[derive(Clone)]
struct Answer(Value);

impl Answer {
    fn of(response: impl Serialize) -> Result<Self> {
        Ok(Self(json!(response)))
    }
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

async fn envelope(
    State(engine): State<Engine>,
    OriginalUri(uri): OriginalUri,
    request: Request,
    next: Next,
) -> Response {
    let (method, tracking_id) = (request.method().clone(), Uuid::new_v4());
    let mut response = next.run(request).await;
    let wrap = |status: StatusCode, answer: Value, message: Option<String>| {
        let detail = message.map(|message| json!({"code": status.as_u16(), "message": message, "stackTrace": null}));
        let envelope = json!({
            "response": answer,
            "apiVersion": "1.0",
            "trackingId": tracking_id,
            "timeStamp": format!("{:.0}", engine.now()),
            "error": detail.is_some(),
            "errorDetail": detail,
        });
        (status, Json(envelope)).into_response()
    };
    let response = match response.extensions_mut().remove() {
        Some(Answer(answer)) => wrap(response.status(), answer, None),
        None => Refusal::render(&engine, response, |refusal| {
            let invalid = refusal.status() == StatusCode::UNPROCESSABLE_ENTITY;
            wrap(if invalid { StatusCode::BAD_REQUEST } else { refusal.status() }, Value::Null, Some(refusal.message()))
        }),
    };
    tracing::info!(%tracking_id, "{method} {} answered {}", uri.path(), response.status().as_u16());
    response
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

async fn submit(
    State(engine): State<Engine>,
    Client(tenant): Client,
    request: Request,
) -> Result<(StatusCode, Answer)> {
    let document = if form::is_form(request.headers()) {
        engine.submit_document(&tenant, form::only_file(request).await?).await?
    } else {
        engine.submit_document(&tenant, http::raw_upload(request, MOST_FILE_BYTES)?).await?
    };
    Ok((StatusCode::ACCEPTED, Answer::of(document.summary())?))
}

async fn list(
    State(engine): State<Engine>,
    Client(tenant): Client,
    Query(query): Query<CursorQuery>,
) -> Result<Answer> {
    let page = engine.documents(&tenant, query.window::<Position>()?.map(|at| at.0)).await?;
    Answer::of(CursorPage::new(page.map(|(position, document)| (position, document.summary()))))
}

async fn read(State(engine): State<Engine>, Client(tenant): Client, Path(id): Path<Uuid>) -> Result<Answer> {
    Answer::of(engine.document(&tenant, id).await?.summary())
}

async fn delete(State(engine): State<Engine>, Client(tenant): Client, Path(id): Path<Uuid>) -> Result<Answer> {
    Answer::of(engine.delete_document(&tenant, id).await?.summary())
}

async fn result(State(engine): State<Engine>, Client(tenant): Client, Path(id): Path<Uuid>) -> Result<Response> {
    let file = engine.document_result(&tenant, id).await?;
    http::download(&engine, file.blob, &file.content_type, &id.to_string()).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CallbackIn {
    url: String,
    master_key: String,
}

fn callback(endpoint: &Endpoint) -> Result<Answer> {
    Answer::of(json!({"id": endpoint.id, "url": endpoint.confidential.masked_url, "updatedAt": endpoint.updated_at}))
}

async fn set_callback(
    State(engine): State<Engine>,
    Client(tenant): Client,
    Json(body): Json<CallbackIn>,
) -> Result<Answer> {
    callback(&engine.set_callback(&tenant, body.url, &body.master_key).await?)
}

async fn read_callback(State(engine): State<Engine>, Client(tenant): Client) -> Result<Answer> {
    callback(&engine.callback(&tenant).await?)
}

async fn delete_callback(State(engine): State<Engine>, Client(tenant): Client) -> Result<Answer> {
    let endpoint = engine.callback(&tenant).await?;
    engine.retire_endpoint(&tenant, &endpoint.id.to_string()).await?;
    callback(&endpoint)
}
