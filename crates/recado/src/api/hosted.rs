//! Tells a caller who asks for a feature of Svix's hosted service that it is left out, where "no such route" would send
//! them looking for a typo.

use crate::http::Refusal;
use axum::{Extension, extract::OriginalUri};

/// The starts of their paths, in which `*` is any one step.
const PATHS: &[&str] = &[
    "/api/v1/app/*/autoconfig",
    "/api/v1/app/*/destination",
    "/api/v1/app/*/endpoint/*/auto-config",
    "/api/v1/app/*/endpoint/*/transformation",
    "/api/v1/app/*/events",
    "/api/v1/app/*/integration",
    "/api/v1/app/*/msg/precheck",
    "/api/v1/app/*/poller",
    "/api/v1/app/*/stats",
    "/api/v1/auth/stream",
    "/api/v1/auth/stream-logout",
    "/api/v1/auth/stream-portal-access",
    "/api/v1/connector",
    "/api/v1/environment/settings",
    "/api/v1/events",
    "/api/v1/management",
    "/api/v1/stats",
    "/api/v1/stream",
    "/api/v1/transformation-template",
    "/ingest/api/v1",
];

pub async fn no_route(OriginalUri(uri): OriginalUri, diverted: Option<Extension<Refusal>>) -> Refusal {
    if let Some(Extension(refusal)) = diverted {
        return refusal;
    }
    let begins_with = |start: &&str| {
        let mut steps = uri.path().split('/');
        start.split('/').all(|expected| steps.next().is_some_and(|step| expected == "*" || expected == step))
    };
    if PATHS.iter().any(begins_with) {
        Refusal::NoRoute(
            "This route belongs to Svix's hosted service, and Recado does not support it. See docs/svix.md.",
        )
    } else {
        Refusal::NO_ROUTE
    }
}
