//! `/api/v1`: the operator's dialect, which Svix's SDKs also speak.

mod applications;
mod attempts;
mod audit;
mod auth;
mod catalogue;
mod credentials;
mod documents;
mod endpoints;
mod error;
mod event_types;
mod examples;
mod feeds;
mod fiscal;
mod headers;
mod health;
mod hosted;
mod idempotency;
mod keys;
mod list;
mod messages;
mod nodes;
mod operator_keys;
mod payload;
mod portal_tokens;
mod publish;
mod replays;
mod resources;
mod stats;
mod tasks;
mod verdicts;

use crate::{
    http::{self, Description, Refusal, Routes},
    openapi::Dialect,
};
use axum::{
    Extension, Router,
    extract::{OriginalUri, State},
    handler::Handler,
    http::Method,
    middleware::{from_fn_with_state, map_response_with_state},
    response::Response,
    routing::{get_service, post_service},
};
use recado_engine::Engine;
use serde_json::{Value, json};
use tower::{Layer, util::MapResponseLayer};
use tower_http::cors::{AllowHeaders, CorsLayer};

/// Every route but those that publish, which commit their idempotency key together with their messages.
fn managing() -> Routes {
    applications::routes()
        .merge(endpoints::routes())
        .merge(headers::routes())
        .merge(credentials::routes())
        .merge(stats::routes())
        .merge(examples::routes())
        .merge(messages::routes())
        .merge(publish::broadcast_route())
        .merge(verdicts::routes())
        .merge(feeds::routes())
        .merge(replays::routes())
        .merge(tasks::routes())
        .merge(attempts::routes())
        .merge(event_types::routes())
        .merge(endpoints::operational_routes())
        .merge(headers::operational_routes())
        .merge(attempts::operational_routes())
        .merge(replays::operational_routes())
        .merge(catalogue::routes())
        .merge(operator_keys::routes())
        .merge(portal_tokens::routes())
        .merge(keys::routes())
        .merge(nodes::routes())
        .merge(audit::routes())
        .merge(resources::routes())
        .merge(fiscal::routes())
        .merge(documents::routes())
        .merge(health::routes())
}

pub fn dialect() -> Dialect {
    let routes = publish::route().merge(publish::batch_route()).merge(managing()).descriptions;
    Dialect { prefix: "/api/v1", routes, refusals: error::describe, finish }
}

fn finish(route: &Description, entry: &mut Value) {
    if let Some(scopes) = entry.pointer_mut("/security/0/operator").filter(|scopes| **scopes == json!([])) {
        *scopes = json!([auth::scope_of(&route.method)]);
    }
    if route.path.starts_with(auth::OPERATIONAL)
        && let Some(Value::Array(admitted)) = entry.get_mut("security")
    {
        admitted.retain(|credential| credential.get("portal").is_none());
    }
    if let (&Method::POST, Value::Array(parameters)) = (&route.method, &mut entry["parameters"]) {
        let description = "A repeat with the same key and body gets the first answer.";
        let schema = json!({"type": "string"});
        parameters
            .push(json!({"name": "Idempotency-Key", "in": "header", "description": description, "schema": schema}));
    }
}

/// `link_base` is what the links to the portal begin with.
pub fn routes(engine: &Engine, link_base: &str) -> Router<Engine> {
    let link_base = Extension(portal_tokens::LinkBase(link_base.into()));
    let once = from_fn_with_state(engine.clone(), idempotency::once);
    let routes =
        managing().router.route_layer((link_base, once)).merge(publish::route().merge(publish::batch_route()).router);
    // Any origin is safe here: the only credential is a header, which a browser never adds by itself.
    let cors = CorsLayer::permissive().allow_headers(AllowHeaders::mirror_request());
    http::refusing(routes).fallback(hosted::no_route).layer((cors, map_response_with_state(engine.clone(), shape)))
}

/// Publishing and the health check, as [`routes`] serves them but with less in their way.
pub fn frequent(engine: &Engine) -> Router {
    let for_errors = engine.clone();
    let shape = MapResponseLayer::new(move |response| Refusal::render(&for_errors, response, error::shape));
    let publish = post_service(shape.layer(publish::publish.with_state(engine.clone())));
    let health = get_service(health::health.with_state(engine.clone()));
    publish::route().served_by("/api/v1", publish).merge(health::route().served_by("/api/v1", health))
}

pub fn is_frequent(method: &Method, path: &str) -> bool {
    let app = path.strip_prefix("/api/v1/app/").and_then(|rest| rest.strip_suffix("/msg"));
    match *method {
        Method::POST => app.is_some_and(|app| !app.is_empty() && !app.contains('/')),
        Method::GET => path == "/api/v1/health",
        _ => false,
    }
}

/// Gives the refusals of routes outside this dialect its shape.
pub fn with_error_shape(engine: &Engine, routes: Router<Engine>) -> Router<Engine> {
    routes.layer(map_response_with_state(engine.clone(), shape))
}

async fn shape(State(engine): State<Engine>, response: Response) -> Response {
    Refusal::render(&engine, response, error::shape)
}

/// The answer for a path outside every dialect.
pub async fn no_route(uri: OriginalUri) -> Response {
    error::shape(&hosted::no_route(uri, None).await)
}
