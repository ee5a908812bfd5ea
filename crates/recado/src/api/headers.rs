//! An endpoint's custom headers.

use super::{
    auth::{ManagesEndpoints, Views},
    endpoints::EndpointPath,
};
use crate::http::{Json, Path, Result};
use axum::{Router, extract::State, http::StatusCode, routing::get};
use recado_core::endpoint::is_sensitive_header;
use recado_engine::Engine;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub fn routes() -> Router<Engine> {
    Router::new().route("/app/{app}/endpoint/{endpoint}/headers", get(read).put(put).patch(patch))
}

#[derive(Serialize)]
struct HeadersOut {
    headers: BTreeMap<String, String>,
    /// The names of those whose values are never read back.
    sensitive: Vec<String>,
}

async fn read(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
) -> Result<Json<HeadersOut>> {
    let mut headers = engine.endpoint(&tenant, &path.endpoint).await?.confidential.headers;
    let sensitive = headers.extract_if(.., |name, _| is_sensitive_header(name)).map(|(name, _)| name).collect();
    Ok(Json(HeadersOut { headers, sensitive }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HeadersIn {
    headers: BTreeMap<String, String>,
}

async fn put(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<HeadersIn>,
) -> Result<StatusCode> {
    let replace = engine.update_endpoint(&tenant, &path.endpoint, |endpoint| {
        endpoint.confidential.headers = body.headers;
        Ok(())
    });
    Ok(replace.await.map(|_| StatusCode::NO_CONTENT)?)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct HeadersPatch {
    /// A null value deletes the header.
    headers: BTreeMap<String, Option<String>>,
    delete_headers: Option<Vec<String>>,
}

async fn patch(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<HeadersPatch>,
) -> Result<StatusCode> {
    let merge = engine.update_endpoint(&tenant, &path.endpoint, move |endpoint| {
        let headers = &mut endpoint.confidential.headers;
        for named in body.headers.keys().chain(body.delete_headers.iter().flatten()) {
            headers.retain(|name, _| !name.eq_ignore_ascii_case(named.trim()));
        }
        headers.extend(body.headers.into_iter().filter_map(|(name, value)| Some((name, value?))));
        Ok(())
    });
    Ok(merge.await.map(|_| StatusCode::NO_CONTENT)?)
}
