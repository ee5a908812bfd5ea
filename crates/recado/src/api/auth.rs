//! Authorisation as extractors: a handler can't reach the engine's data without naming who may call it.

use crate::http::{self, Path, Refusal, Result};
use axum::{extract::FromRequestParts, http::request::Parts};
use recado_core::{access::OperatorScope, audit::Actor, portal::Capability};
use recado_engine::{Caller, Engine, Tenant};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct AppPath {
    pub app: String,
}

/// Defines extractors, each from an expression over the request's caller.
macro_rules! extractors {
    (|$caller:ident, $parts:ident, $engine:ident| $($(#[$doc:meta])* $name:ident($holds:ty) => $admit:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name(pub $holds);

        impl FromRequestParts<Engine> for $name {
            type Rejection = Refusal;

            async fn from_request_parts($parts: &mut Parts, $engine: &Engine) -> Result<Self> {
                let $caller = $engine.authenticate(http::bearer(&$parts.headers)?).await?;
                Ok(Self($admit))
            }
        }
    )*};
}

extractors! { |caller, parts, engine|
    /// Whoever holds a valid credential. The handler asks what that allows.
    Anyone(Caller) => caller;
    Publisher(Caller) => caller.require(OperatorScope::Publish).map(|()| caller)?;
    /// The operator, with the scope that the request's method calls for.
    Operator(Actor) => caller.operator(scope_of(parts))?;
    /// The same, acting on the application that the path names.
    OfApp(Tenant) => engine.tenant(caller.operator(scope_of(parts))?, &app_of(parts).await?).await?;

    // These admit a portal token of the path's application too.
    Views(Tenant) => engine.admit(&caller, &app_of(parts).await?, Capability::ViewBase).await?;
    ViewsSecrets(Tenant) => engine.admit(&caller, &app_of(parts).await?, Capability::ViewEndpointSecret).await?;
    ManagesSecrets(Tenant) => engine.admit(&caller, &app_of(parts).await?, Capability::ManageEndpointSecret).await?;
    ManagesEndpoints(Tenant) => engine.admit(&caller, &app_of(parts).await?, Capability::ManageEndpoint).await?;
    MakesAttempts(Tenant) => engine.admit(&caller, &app_of(parts).await?, Capability::CreateAttempts).await?;
}

fn scope_of(parts: &Parts) -> OperatorScope {
    if parts.method.is_safe() { OperatorScope::Read } else { OperatorScope::Admin }
}

async fn app_of(parts: &mut Parts) -> Result<String> {
    Path::from_request_parts(parts, &()).await.map(|Path(AppPath { app })| app)
}
