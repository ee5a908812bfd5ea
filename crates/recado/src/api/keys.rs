//! An application's keys, with which its owner calls the customer-facing dialects.

use super::{
    auth::OfApp,
    list::{List, ListQuery, Order},
};
use crate::http::{Json, Path, Query, Result};
use axum::{
    Router,
    extract::State,
    http::StatusCode,
    routing::{delete, get},
};
use jiff::Timestamp;
use recado_core::{
    access::{AppKey, Scope},
    id::KeyId,
};
use recado_engine::Engine;
use serde::{Deserialize, Serialize};

pub fn routes() -> Router<Engine> {
    Router::new().route("/app/{app}/key", get(list).post(create)).route("/app/{app}/key/{key}", delete(revoke))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyIn {
    name: String,
    scopes: Vec<Scope>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct KeyOut {
    id: KeyId,
    name: String,
    scopes: Vec<Scope>,
    created_at: Timestamp,
    /// Only at creation.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
}

impl KeyOut {
    fn new(AppKey { id, name, scopes, .. }: AppKey, key: Option<String>) -> Self {
        Self { id, name, scopes, created_at: id.time(), key }
    }
}

async fn create(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Json(body): Json<KeyIn>,
) -> Result<(StatusCode, Json<KeyOut>)> {
    let (key, text) = engine.create_key(&tenant, body.name, body.scopes).await?;
    Ok((StatusCode::CREATED, Json(KeyOut::new(key, Some(text)))))
}

async fn list(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<KeyOut>>> {
    let paging = query.paging_or::<KeyId>(Order::Descending)?;
    Ok(Json(paging.list(engine.keys(&tenant, paging.window()).await?.map(|key| (key.id, KeyOut::new(key, None))))))
}

#[derive(Deserialize)]
struct KeyPath {
    key: KeyId,
}

async fn revoke(State(engine): State<Engine>, OfApp(tenant): OfApp, Path(path): Path<KeyPath>) -> Result<StatusCode> {
    engine.revoke_key(&tenant, path.key).await?;
    Ok(StatusCode::NO_CONTENT)
}
