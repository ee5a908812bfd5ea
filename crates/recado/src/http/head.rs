//! The limits that a request's head is held to.

use super::{Refusal, room};
use axum::http::{Method, Request, Uri, header};
use recado_engine::Error;
use std::sync::Arc;

pub const MOST_URL_BYTES: usize = 16 * 1024;
pub const MOST_HEADER_BYTES: usize = 64 * 1024;
/// The pages read no more of a form.
const MOST_FORM_BYTES: usize = 1024 * 1024;

/// Sends a request that is past a limit to its dialect's fallback, with the refusal to give. That gets the refusal the
/// dialect's shape, with no layer for every other request to pass through.
pub fn divert_if_too_large<B>(request: &mut Request<B>) {
    let header_bytes: usize = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    let refusal = if request.uri().path_and_query().is_some_and(|url| url.as_str().len() > MOST_URL_BYTES) {
        Refusal::UrlTooLong
    } else if header_bytes > MOST_HEADER_BYTES {
        Refusal::HeadersTooLarge
    } else if let Err(error) = make_room_for_form(request) {
        error.into()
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

/// The pages read their own bodies, so a form takes its room by the length that it declares, for as long as its head lives.
fn make_room_for_form<B>(request: &mut Request<B>) -> Result<(), Error> {
    let is_page = ["/dashboard", "/portal"].iter().any(|start| request.uri().path().starts_with(start));
    if is_page && request.method() == Method::POST {
        let declared = request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
        let mut share = room::FORMS.share();
        share.grow_to(declared.unwrap_or(MOST_FORM_BYTES).min(MOST_FORM_BYTES))?;
        request.extensions_mut().insert(Arc::new(share));
    }
    Ok(())
}
