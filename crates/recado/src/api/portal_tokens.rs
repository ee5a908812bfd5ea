//! Tokens with which a customer uses the portal, and this dialect's routes for its own application.

use super::{
    applications::AppIn,
    auth::{Anyone, AppPath, OfApp, Operator},
};
use crate::http::{self, Json, NoContent, Path, Result, Routes};
use axum::{Extension, extract::State, http::HeaderMap};
use recado_core::portal::{Capability, PortalGrant};
use recado_engine::{Caller, Engine, Error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub fn routes() -> Routes {
    Routes::of("Access")
        .post("/auth/app-portal-access/{app}", create, "Create a portal token")
        .post("/auth/dashboard-access/{app}", create, "Create a dashboard token")
        .deprecated()
        .post("/auth/app/{app}/expire-all", expire_all, "Expire portal tokens")
        .post("/auth/logout", logout, "Log out")
}

/// What the portal's links begin with.
#[derive(Clone)]
pub struct LinkBase(pub Arc<str>);

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct AccessIn {
    /// Creates the application if there is none by that uid.
    application: Option<AppIn>,
    read_only: Option<bool>,
    /// All of them if left out.
    capabilities: Option<Vec<Capability>>,
    feature_flags: Option<Vec<String>>,
    /// The token's life in seconds: 7 days if left out, and at most 28.
    expiry: Option<u32>,
    session_id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct AccessOut {
    url: String,
    token: String,
}

async fn create(
    State(engine): State<Engine>,
    Extension(LinkBase(base)): Extension<LinkBase>,
    Operator(actor): Operator,
    Path(AppPath { app }): Path<AppPath>,
    Json(body): Json<AccessIn>,
) -> Result<Json<AccessOut>> {
    let AccessIn { application, read_only, capabilities, feature_flags, expiry, session_id } = body;
    if let Some(application) = application {
        application.ensure(&engine, &app).await?;
    }
    let (read_only, feature_flags) = (read_only.unwrap_or_default(), feature_flags.unwrap_or_default());
    let grant = PortalGrant { read_only, capabilities, feature_flags, expiry, session_id };
    let token = engine.create_portal_token(&engine.tenant(actor, &app).await?, grant).await?;
    Ok(Json(AccessOut { url: format!("{base}/portal/enter?token={token}"), token }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ExpiryIn {
    /// Seconds until they expire. At once if left out.
    expiry: Option<u32>,
    /// Only the tokens of these sessions. All tokens if left out.
    session_ids: Option<Vec<String>>,
}

async fn expire_all(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Json(body): Json<ExpiryIn>,
) -> Result<NoContent> {
    engine.expire_portal_tokens(&tenant, body.session_ids.unwrap_or_default(), body.expiry.unwrap_or(0)).await?;
    Ok(NoContent)
}

async fn logout(State(engine): State<Engine>, Anyone(caller): Anyone, headers: HeaderMap) -> Result<NoContent> {
    if !matches!(caller, Caller::Portal(_)) {
        return Err(
            Error::Forbidden("Only a portal token can log out. To end an operator key, revoke it.".into()).into()
        );
    }
    engine.logout_portal(http::bearer(&headers)?).await?;
    Ok(NoContent)
}
