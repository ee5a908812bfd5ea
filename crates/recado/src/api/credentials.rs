//! What an endpoint shows its receiver: an OAuth token or a client certificate. Their secret parts are never read back.

use super::{
    auth::{ManagesEndpoints, Views},
    endpoints::EndpointPath,
};
use crate::http::{Json, NoContent, Path, Result, Routes};
use axum::extract::State;
use recado_core::{
    credentials::{AuthMethod, Certificate, OAuth},
    endpoint::Confidential,
};
use recado_engine::{Engine, Error, Tenant};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const OAUTH: &str = "/app/{app}/endpoint/{endpoint}/oauth";
const CERTIFICATE: &str = "/app/{app}/endpoint/{endpoint}/client-certificate";

pub fn routes() -> Routes {
    Routes::of("Endpoints")
        .get(OAUTH, read_oauth, "Get an endpoint's OAuth client")
        .put(OAUTH, put_oauth, "Set an endpoint's OAuth client")
        .delete(OAUTH, delete_oauth, "Remove an endpoint's OAuth client")
        .get(CERTIFICATE, read_certificate, "Get an endpoint's client certificate")
        .put(CERTIFICATE, put_certificate, "Set an endpoint's client certificate")
        .delete(CERTIFICATE, delete_certificate, "Remove an endpoint's client certificate")
}

async fn change(
    engine: &Engine,
    tenant: &Tenant,
    path: &EndpointPath,
    edit: impl FnOnce(&mut Confidential) + Send + 'static,
) -> Result<NoContent> {
    let update = engine.update_endpoint(tenant, &path.endpoint, |endpoint| {
        edit(&mut endpoint.confidential);
        Ok(())
    });
    Ok(update.await.map(|_| NoContent)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct OAuthIn {
    token_url: String,
    client_id: String,
    client_secret: String,
    auth_method: Option<AuthMethod>,
    scopes: Option<Vec<String>>,
    /// Further fields of the token request, such as `audience`.
    extra_params: Option<BTreeMap<String, String>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct OAuthOut {
    token_url: String,
    client_id: String,
    auth_method: AuthMethod,
    scopes: Vec<String>,
    /// Their names alone, since a value may be a secret.
    extra_params: Vec<String>,
}

async fn read_oauth(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
) -> Result<Json<OAuthOut>> {
    let oauth = engine.endpoint(&tenant, &path.endpoint).await?.confidential.oauth;
    let OAuth { token_url, client_id, method, scopes, parameters, .. } =
        oauth.ok_or(Error::NotFound("OAuth client"))?;
    Ok(Json(OAuthOut {
        token_url,
        client_id,
        auth_method: method,
        scopes,
        extra_params: parameters.into_keys().collect(),
    }))
}

async fn put_oauth(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(body): Json<OAuthIn>,
) -> Result<NoContent> {
    let oauth = OAuth {
        token_url: body.token_url.trim().into(),
        client_id: body.client_id,
        client_secret: body.client_secret,
        method: body.auth_method.unwrap_or_default(),
        scopes: body.scopes.unwrap_or_default(),
        parameters: body.extra_params.unwrap_or_default(),
    };
    change(&engine, &tenant, &path, |it| it.oauth = Some(oauth)).await
}

async fn delete_oauth(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
) -> Result<NoContent> {
    change(&engine, &tenant, &path, |it| it.oauth = None).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CertificateIn {
    /// PEM: the client's certificate, and then any intermediates.
    certificate: String,
    /// PEM, with no passphrase.
    private_key: String,
}

#[derive(Serialize, JsonSchema)]
struct CertificateOut {
    /// The SHA-256 of the client's certificate, in hexadecimal.
    fingerprint: String,
}

async fn read_certificate(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
) -> Result<Json<CertificateOut>> {
    // The stored text is not shown: people paste one file, key and all, into both fields.
    Ok(Json(CertificateOut { fingerprint: engine.certificate_fingerprint(&tenant, &path.endpoint).await? }))
}

async fn put_certificate(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
    Json(CertificateIn { certificate: chain, private_key }): Json<CertificateIn>,
) -> Result<NoContent> {
    change(&engine, &tenant, &path, |it| it.certificate = Some(Certificate { chain, private_key })).await
}

async fn delete_certificate(
    State(engine): State<Engine>,
    ManagesEndpoints(tenant): ManagesEndpoints,
    Path(path): Path<EndpointPath>,
) -> Result<NoContent> {
    change(&engine, &tenant, &path, |it| it.certificate = None).await
}
