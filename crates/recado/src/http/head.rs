//! The limits that a request's head is held to.

use super::Refusal;
use axum::http::{Request, Uri};

pub const MOST_URL_BYTES: usize = 16 * 1024;
pub const MOST_HEADER_BYTES: usize = 64 * 1024;

/// Sends a request that is past a limit to its dialect's fallback, with the refusal to give. That gets the refusal the
/// dialect's shape, with no layer for every other request to pass through.
pub fn divert_if_too_large<B>(request: &mut Request<B>) {
    let header_bytes: usize = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    let refusal = if request.uri().path_and_query().is_some_and(|url| url.as_str().len() > MOST_URL_BYTES) {
        Refusal::UrlTooLong
    } else if header_bytes > MOST_HEADER_BYTES {
        Refusal::HeadersTooLarge
    } else {
        return;
    };
    *request.uri_mut() = Uri::from_static(match request.uri().path().split('/').nth(1) {
        Some("partner") => "/partner/v1/-",
        Some("documents") => "/documents/v1/-",
        _ => "/api/v1/-",
    });
    request.extensions_mut().insert(refusal);
}
