//! An endpoint's custom headers.

use super::{
    auth::{ManagesEndpoints, Views},
    endpoints::EndpointPath,
};
use crate::http::{Json, NoContent, Path, Result, Routes};
use axum::extract::State;
use recado_core::endpoint::is_sensitive_header;
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub fn routes() -> Routes {
    Routes::of("Endpoints")
        .get("/app/{app}/endpoint/{endpoint}/headers", read, "Get an endpoint's headers")
        .put("/app/{app}/endpoint/{endpoint}/headers", put, "Replace an endpoint's headers")
        .patch("/app/{app}/endpoint/{endpoint}/headers", patch, "Change an endpoint's headers")
}

pub fn operational_routes() -> Routes {
    Routes::of("Operational webhooks")
        .get("/operational-webhook/endpoint/{endpoint}/headers", read, "Get an operational endpoint's headers")
        .put("/operational-webhook/endpoint/{endpoint}/headers", put, "Replace an operational endpoint's headers")
}

#[derive(Serialize, JsonSchema)]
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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HeadersIn {
    headers: BTreeMap<String, String>,
}

async fn put(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<HeadersIn>,
) -> Result<NoContent> {
    let replace = engine.update_endpoint(&tenant, &path.endpoint, |endpoint| {
        endpoint.confidential.headers = body.headers;
        Ok(())
    });
    Ok(replace.await.map(|_| NoContent)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct HeadersPatch {
    /// A null value deletes the header.
    #[serde(default)]
    headers: BTreeMap<String, Option<String>>,
    delete_headers: Option<Vec<String>>,
}

async fn patch(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<HeadersPatch>,
) -> Result<NoContent> {
    let merge = engine.update_endpoint(&tenant, &path.endpoint, move |endpoint| {
        let headers = &mut endpoint.confidential.headers;
        for named in body.headers.keys().chain(body.delete_headers.iter().flatten()) {
            headers.retain(|name, _| !name.eq_ignore_ascii_case(named.trim()));
        }
        headers.extend(body.headers.into_iter().filter_map(|(name, value)| Some((name, value?))));
        Ok(())
    });
    Ok(merge.await.map(|_| NoContent)?)
}
