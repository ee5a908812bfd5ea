//! An application's keys, with which its owner calls the customer-facing dialects.

use super::{
    auth::OfApp,
    list::{List, ListQuery, Order},
};
use crate::http::{Created, Json, NoContent, Path, Query, Result, Routes, Time};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{access::Scope, id::KeyId};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub fn routes() -> Routes {
    Routes::of("Access")
        .get("/app/{app}/key", list, "List application keys")
        .post("/app/{app}/key", create, "Create an application key")
        .delete("/app/{app}/key/{key}", revoke, "Revoke an application key")
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "{S}KeyIn")]
pub struct KeyIn<S> {
    pub name: String,
    pub scopes: Vec<S>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "{S}KeyOut")]
pub struct KeyOut<S> {
    id: KeyId,
    name: String,
    scopes: Vec<S>,
    #[schemars(with = "Time")]
    created_at: Timestamp,
    /// Only at creation.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
}

impl<S> KeyOut<S> {
    pub fn new(id: KeyId, name: String, scopes: Vec<S>) -> Self {
        Self { id, name, scopes, created_at: id.time(), key: None }
    }

    pub fn with_text(self, text: String) -> Self {
        Self { key: Some(text), ..self }
    }
}

async fn create(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Json(body): Json<KeyIn<Scope>>,
) -> Result<Created<KeyOut<Scope>>> {
    let (key, text) = engine.create_key(&tenant, body.name, body.scopes).await?;
    Ok(Created(KeyOut::new(key.id, key.name, key.scopes).with_text(text)))
}

async fn list(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<KeyOut<Scope>>>> {
    let paging = query.paging_or::<KeyId>(Order::Descending)?;
    let page = engine.keys(&tenant, paging.window()).await?;
    Ok(Json(paging.list(page.map(|key| (key.id, KeyOut::new(key.id, key.name, key.scopes))))))
}

#[derive(Deserialize)]
pub struct KeyPath {
    pub key: KeyId,
}

async fn revoke(State(engine): State<Engine>, OfApp(tenant): OfApp, Path(path): Path<KeyPath>) -> Result<NoContent> {
    engine.revoke_key(&tenant, path.key).await?;
    Ok(NoContent)
}
