//! Authorisation as extractors: a handler can't reach the engine's data without naming who may call it.

use crate::http::{self, Path, Refusal, Result};
use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    extract::FromRequestParts,
    http::{Method, request::Parts},
};
use recado_core::{access::OperatorScope, audit::Actor, portal::Capability};
use recado_engine::{Caller, Engine, Tenant};
use serde::Deserialize;

pub const OPERATIONAL: &str = "/operational-webhook/";

#[derive(Deserialize)]
pub struct AppPath {
    pub app: String,
}

/// Defines extractors, each from the credentials that the OpenAPI document names and an expression over the caller.
macro_rules! extractors {
    (|$caller:ident, $parts:ident, $engine:ident| $($(#[$doc:meta])* $name:ident($holds:ty): [$($scheme:ident $scopes:tt),*] => $admit:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name(pub $holds);

        impl FromRequestParts<Engine> for $name {
            type Rejection = Refusal;

            async fn from_request_parts($parts: &mut Parts, $engine: &Engine) -> Result<Self> {
                let $caller = $engine.authenticate(http::bearer(&$parts.headers)?).await?;
                Ok(Self($admit))
            }
        }

        impl OperationInput for $name {
            fn operation_input(_: &mut GenContext, operation: &mut Operation) {
                $(http::admits(operation, stringify!($scheme), &$scopes);)*
            }
        }
    )*};
}

extractors! { |caller, parts, engine|
    /// Whoever holds a valid credential. The handler asks what that allows.
    Anyone(Caller): [operator [], portal []] => caller;
    Publisher(Caller): [operator ["publish"]] => caller.require(OperatorScope::Publish).map(|()| caller)?;
    /// For a POST that changes nothing.
    Reader(()): [operator ["read"]] => caller.require(OperatorScope::Read)?;
    /// The operator, with the scope that the request's method calls for.
    Operator(Actor): [operator []] => caller.operator(scope_of(&parts.method))?;
    /// The same, acting on the application that the path names.
    OfApp(Tenant): [operator []]
        => engine.tenant(caller.operator(scope_of(&parts.method))?, &app_of(parts).await?).await?;

    // These admit a portal token of the path's application too.
    Views(Tenant): [operator ["read"], portal ["ViewBase"]]
        => admit(engine, &caller, parts, Capability::ViewBase).await?;
    ViewsSecrets(Tenant): [operator ["admin"], portal ["ViewEndpointSecret"]]
        => admit(engine, &caller, parts, Capability::ViewEndpointSecret).await?;
    ManagesSecrets(Tenant): [operator ["admin"], portal ["ManageEndpointSecret"]]
        => admit(engine, &caller, parts, Capability::ManageEndpointSecret).await?;
    ManagesEndpoints(Tenant): [operator ["admin"], portal ["ManageEndpoint"]]
        => admit(engine, &caller, parts, Capability::ManageEndpoint).await?;
    MakesAttempts(Tenant): [operator ["admin"], portal ["CreateAttempts"]]
        => admit(engine, &caller, parts, Capability::CreateAttempts).await?;
}

/// The routes of operational endpoints share these handlers. Their paths name no application.
async fn admit(engine: &Engine, caller: &Caller, parts: &mut Parts, capability: Capability) -> Result<Tenant> {
    if parts.uri.path().starts_with(OPERATIONAL) {
        return Ok(engine.admit_to_operations(caller, capability).await?);
    }
    Ok(engine.admit(caller, &app_of(parts).await?, capability).await?)
}

pub fn scope_of(method: &Method) -> OperatorScope {
    if method.is_safe() { OperatorScope::Read } else { OperatorScope::Admin }
}

async fn app_of(parts: &mut Parts) -> Result<String> {
    Path::from_request_parts(parts, &()).await.map(|Path(AppPath { app })| app)
}
