mod shapes;

pub use shapes::EndpointOut;

use super::{
    auth::{ManagesEndpoints, ManagesSecrets, Views, ViewsSecrets},
    list::{List, ListQuery, Order},
};
use crate::http::{Created, Json, NoContent, Path, Query, Result, Routes, Saved, Write};
use axum::extract::State;
use recado_core::id::EndpointId;
use recado_engine::{Engine, Error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shapes::EndpointIn;

pub fn routes() -> Routes {
    Routes::of("Endpoints")
        .get("/app/{app}/endpoint", list, "List endpoints")
        .post("/app/{app}/endpoint", create, "Create an endpoint")
        .get("/app/{app}/endpoint/{endpoint}", read, "Get an endpoint")
        .put("/app/{app}/endpoint/{endpoint}", put, "Replace or create an endpoint")
        .patch("/app/{app}/endpoint/{endpoint}", patch, "Change an endpoint")
        .delete("/app/{app}/endpoint/{endpoint}", delete, "Delete an endpoint")
        .get("/app/{app}/endpoint/{endpoint}/secret", secret, "Get an endpoint's secret")
        .post("/app/{app}/endpoint/{endpoint}/secret/rotate", rotate, "Rotate an endpoint's secret")
}

pub fn operational_routes() -> Routes {
    Routes::of("Operational webhooks")
        .get("/operational-webhook/endpoint", list, "List operational endpoints")
        .post("/operational-webhook/endpoint", create, "Create an operational endpoint")
        .get("/operational-webhook/endpoint/{endpoint}", read, "Get an operational endpoint")
        .put("/operational-webhook/endpoint/{endpoint}", put, "Replace or create an operational endpoint")
        .patch("/operational-webhook/endpoint/{endpoint}", patch, "Change an operational endpoint")
        .delete("/operational-webhook/endpoint/{endpoint}", delete, "Delete an operational endpoint")
        .get("/operational-webhook/endpoint/{endpoint}/secret", secret, "Get an operational secret")
        .post("/operational-webhook/endpoint/{endpoint}/secret/rotate", rotate, "Rotate an operational secret")
}

#[derive(Deserialize)]
pub struct EndpointPath {
    pub endpoint: String,
}

async fn list(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<EndpointOut>>> {
    let paging = query.paging_or::<EndpointId>(Order::Descending)?;
    let page = engine.endpoints(&tenant, &paging.window()).await?;
    Ok(Json(paging.list(page.map(|endpoint| (endpoint.id, endpoint.into())))))
}

async fn create(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Json(body): Json<EndpointIn>,
) -> Result<Created<EndpointOut>> {
    let endpoint = engine.create_endpoint(&tenant, body.into_new()?).await?;
    Ok(Created(EndpointOut::created(endpoint)))
}

async fn read(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
) -> Result<Json<EndpointOut>> {
    Ok(Json(engine.endpoint(&tenant, &path.endpoint).await?.into()))
}

async fn put(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<EndpointIn>,
) -> Result<Saved<EndpointOut>> {
    let replacement = body.clone();
    match engine.update_endpoint(&tenant, &path.endpoint, |it| Ok(replacement.apply(Write::Whole, it)?)).await {
        Err(Error::NotFound(_)) => {
            Ok(Saved::new(true, EndpointOut::created(engine.create_endpoint(&tenant, body.into_new()?).await?)))
        }
        replaced => Ok(Saved::new(false, replaced?.into())),
    }
}

async fn patch(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<EndpointIn>,
) -> Result<Json<EndpointOut>> {
    Ok(Json(engine.update_endpoint(&tenant, &path.endpoint, |it| Ok(body.apply(Write::Patch, it)?)).await?.into()))
}

async fn delete(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
) -> Result<NoContent> {
    engine.retire_endpoint(&tenant, &path.endpoint).await?;
    Ok(NoContent)
}

#[derive(Serialize, JsonSchema)]
struct SecretOut {
    key: String,
}

async fn secret(
    State(engine): State<Engine>,
    ViewsSecrets(tenant): ViewsSecrets,
    Path(path): Path<EndpointPath>,
) -> Result<Json<SecretOut>> {
    Ok(Json(SecretOut { key: engine.endpoint_secret(&tenant, &path.endpoint).await? }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct RotationIn {
    key: Option<String>,
    grace_period_seconds: Option<u32>,
}

async fn rotate(
    State(engine): State<Engine>,
    ManagesSecrets(tenant): ManagesSecrets,
    Path(path): Path<EndpointPath>,
    Json(body): Json<RotationIn>,
) -> Result<Json<SecretOut>> {
    let overlap = ("gracePeriodSeconds", body.grace_period_seconds);
    Ok(Json(SecretOut { key: engine.rotate_secret(&tenant, &path.endpoint, body.key, overlap).await?.0 }))
}
