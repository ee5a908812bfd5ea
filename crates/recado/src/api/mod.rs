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
mod operator_keys;
mod portal_tokens;
mod publish;
mod resources;

use crate::http::{self, Refusal};
use axum::{
    Extension, Router,
    extract::State,
    middleware::{from_fn_with_state, map_response_with_state},
    response::Response,
};
use recado_engine::Engine;
use tower_http::cors::{AllowHeaders, CorsLayer};

/// `link_base` is what the links to the portal begin with.
pub fn routes(engine: &Engine, link_base: &str) -> Router<Engine> {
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
        .merge(operator_keys::routes())
        .merge(portal_tokens::routes().layer(Extension(portal_tokens::LinkBase(link_base.into()))))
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
