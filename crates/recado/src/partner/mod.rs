//! `/partner/v1`: the dialect of the e-invoicing partner contract.

mod accounts;
mod deliveries;
mod endpoints;

use crate::{
    http::{self, Json, Refusal, Result, Routes},
    openapi::Dialect,
};
use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    Router,
    extract::{FromRequestParts, State},
    http::{StatusCode, request::Parts},
    middleware::map_response_with_state,
    response::{IntoResponse, Response},
};
use recado_core::{access::Scope, profile::Profile};
use recado_engine::{Conflict, Engine, Error, Tenant};
use schemars::JsonSchema;
use serde::Serialize;

fn all() -> Routes {
    endpoints::routes().merge(deliveries::routes()).merge(accounts::routes())
}

pub fn dialect() -> Dialect {
    let refusals =
        |context: &mut _| http::json_answers::<ErrorOut>(context, &[&[422], &Refusal::STATUSES[..]].concat());
    Dialect { prefix: "/partner/v1", routes: all().descriptions, refusals, finish: |_, _| {} }
}

pub fn routes(engine: &Engine) -> Router<Engine> {
    let shape = async |State(engine), response| Refusal::render(&engine, response, error);
    http::refusing(all().router).layer(map_response_with_state(engine.clone(), shape))
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PartnerErrorOut")]
struct ErrorOut {
    error: FailureOut,
}

#[derive(Serialize, JsonSchema)]
struct FailureOut {
    code: String,
    message: String,
}

fn error(refusal: &Refusal) -> Response {
    let code = match (refusal, refusal.status()) {
        (Refusal::Engine(Error::Conflict(conflict)), _) => match conflict {
            Conflict::EndpointRetired => "WEBHOOK_ENDPOINT_RETIRED",
            Conflict::RotationInProgress(_) => "WEBHOOK_ROTATION_IN_PROGRESS",
            Conflict::ReplayNotAllowed(_) => "WEBHOOK_REPLAY_NOT_ALLOWED",
            Conflict::UrlInUse(_) => "WEBHOOK_URL_IN_USE",
            Conflict::PdfNotReady => "WEBHOOK_PDF_NOT_READY",
            _ => "WEBHOOK_CONFLICT",
        },
        (_, StatusCode::UNAUTHORIZED) => "WEBHOOK_UNAUTHORIZED",
        (_, StatusCode::FORBIDDEN) => "WEBHOOK_FORBIDDEN",
        (_, StatusCode::NOT_FOUND | StatusCode::GONE) => "WEBHOOK_NOT_FOUND",
        (_, StatusCode::METHOD_NOT_ALLOWED) => "WEBHOOK_METHOD_NOT_ALLOWED",
        (_, StatusCode::PAYLOAD_TOO_LARGE) => "WEBHOOK_PAYLOAD_TOO_LARGE",
        (_, StatusCode::UNPROCESSABLE_ENTITY) => "WEBHOOK_INVALID_INPUT",
        (_, StatusCode::REQUEST_TIMEOUT) => "WEBHOOK_REQUEST_TIMEOUT",
        (_, StatusCode::URI_TOO_LONG) => "WEBHOOK_URL_TOO_LONG",
        (_, StatusCode::TOO_MANY_REQUESTS) => "WEBHOOK_RATE_LIMITED",
        (_, StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE) => "WEBHOOK_HEADERS_TOO_LARGE",
        (_, StatusCode::SERVICE_UNAVAILABLE) => "WEBHOOK_UNAVAILABLE",
        _ => "WEBHOOK_INTERNAL_ERROR",
    };
    (refusal.status(), Json(ErrorOut { error: FailureOut { code: code.into(), message: refusal.message() } }))
        .into_response()
}

/// Defines extractors that each admit a partner whose key has one of some scopes.
macro_rules! partners {
    ($($name:ident => $scopes:expr),* $(,)?) => {$(
        struct $name(Tenant);

        impl FromRequestParts<Engine> for $name {
            type Rejection = Refusal;

            async fn from_request_parts(parts: &mut Parts, engine: &Engine) -> Result<Self> {
                let key = parts.headers.get("x-partner-key").and_then(|key| key.to_str().ok());
                Ok(Self(engine.authenticate_key(key.ok_or(Error::Unauthorized)?, &$scopes, Profile::Partner).await?))
            }
        }

        impl OperationInput for $name {
            fn operation_input(_: &mut GenContext, operation: &mut Operation) {
                let scope = <[Scope]>::first(&$scopes).map(Scope::to_string);
                http::admits(operation, "partnerKey", scope.as_deref().as_slice());
            }
        }
    )*};
}

partners! {
    AnyKey => [],
    ReadsWebhooks => [Scope::WebhooksRead],
    ManagesWebhooks => [Scope::WebhooksManage],
    ReadsDocuments => [Scope::DocumentsRead],
}
