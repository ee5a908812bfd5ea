//! Authorisation as extractors: a handler can't reach the engine's data without naming who may call it.

use crate::http::{self, Path, Refusal, Result};
use axum::{extract::FromRequestParts, http::request::Parts};
use recado_core::audit::Actor;
use recado_engine::{Engine, Tenant};
use serde::Deserialize;

pub struct Operator(pub Actor);

impl FromRequestParts<Engine> for Operator {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, engine: &Engine) -> Result<Self> {
        Ok(Self(engine.authenticate_operator(http::bearer(&parts.headers)?)?))
    }
}

/// The operator, acting on the application that the path names.
pub struct OfApp(pub Tenant);

#[derive(Deserialize)]
pub struct AppPath {
    pub app: String,
}

impl FromRequestParts<Engine> for OfApp {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, engine: &Engine) -> Result<Self> {
        let Operator(actor) = Operator::from_request_parts(parts, engine).await?;
        let Path(AppPath { app }) = Path::from_request_parts(parts, engine).await?;
        Ok(Self(engine.tenant(actor, &app).await?))
    }
}
