mod shapes;

pub use shapes::EndpointOut;

use super::{
    auth::{ManagesEndpoints, ManagesSecrets, Views, ViewsSecrets},
    list::{List, ListQuery, Order},
};
use crate::http::{Json, Path, Query, Result, Write};
use axum::{
    Router,
    extract::State,
    http::StatusCode,
    routing::{get, post},
};
use recado_core::id::EndpointId;
use recado_engine::{Engine, Error};
use serde::{Deserialize, Serialize};
use shapes::EndpointIn;

pub fn routes() -> Router<Engine> {
    Router::new()
        .route("/app/{app}/endpoint", get(list).post(create))
        .route("/app/{app}/endpoint/{endpoint}", get(read).put(put).patch(patch).delete(delete))
        .route("/app/{app}/endpoint/{endpoint}/secret", get(secret))
        .route("/app/{app}/endpoint/{endpoint}/secret/rotate", post(rotate))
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
) -> Result<(StatusCode, Json<EndpointOut>)> {
    let endpoint = engine.create_endpoint(&tenant, body.into_new()?).await?;
    Ok((StatusCode::CREATED, Json(EndpointOut::created(endpoint))))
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
) -> Result<(StatusCode, Json<EndpointOut>)> {
    let replacement = body.clone();
    match engine.update_endpoint(&tenant, &path.endpoint, |it| Ok(replacement.apply(Write::Whole, it)?)).await {
        Err(Error::NotFound(_)) => create(State(engine), ManagesEndpoints(tenant), Json(body)).await,
        replaced => Ok((StatusCode::OK, Json(replaced?.into()))),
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
) -> Result<StatusCode> {
    engine.retire_endpoint(&tenant, &path.endpoint).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize)]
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

#[derive(Deserialize)]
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
