//! `/api/v1`: the operator's dialect, which Svix's SDKs also speak.

mod applications;
mod attempts;
mod audit;
mod auth;
mod documents;
mod endpoints;
mod error;
mod event_types;
mod fiscal;
mod headers;
mod health;
mod idempotency;
mod keys;
mod list;
mod messages;
mod publish;
mod resources;

use crate::http::{self, Refusal};
use axum::{
    Router,
    extract::State,
    middleware::{from_fn_with_state, map_response_with_state},
    response::Response,
};
use recado_engine::Engine;
use tower_http::cors::{AllowHeaders, CorsLayer};

pub fn routes(engine: &Engine) -> Router<Engine> {
    let routes = applications::routes()
        .merge(attempts::routes())
        .merge(audit::routes())
        .merge(documents::routes())
        .merge(endpoints::routes())
        .merge(event_types::routes())
        .merge(fiscal::routes())
        .merge(headers::routes())
        .merge(health::routes())
        .merge(keys::routes())
        .merge(messages::routes())
        .merge(resources::routes())
        .route_layer(from_fn_with_state(engine.clone(), idempotency::once))
        // A publish commits its idempotency key together with its messages.
        .merge(publish::routes());
    let shape = async |State(engine), response| Refusal::render(&engine, response, error::shape);
    // Any origin is safe here: the only credential is a header, which a browser never adds by itself.
    let cors = CorsLayer::permissive().allow_headers(AllowHeaders::mirror_request());
    http::refusing(routes).layer((cors, map_response_with_state(engine.clone(), shape)))
}

/// The answer for a path outside every dialect.
pub async fn no_route() -> Response {
    error::shape(&Refusal::NO_ROUTE)
}
