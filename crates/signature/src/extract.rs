//! The axum extractor.

use crate::Verifier;
use axum_core::{
    extract::{FromRef, FromRequest, Request},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use http::StatusCode;

/// A request that the router's [`Verifier`] accepted. Any other is answered with 401 and the reason.
#[derive(Clone, Debug)]
pub struct Webhook {
    /// See [`Verified::id`](crate::Verified::id).
    pub id: String,
    pub body: Bytes,
}

impl<S: Send + Sync> FromRequest<S> for Webhook
where
    Verifier: FromRef<S>,
{
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let headers = request.headers().clone();
        let body = Bytes::from_request(request, state).await.map_err(IntoResponse::into_response)?;
        match Verifier::from_ref(state).verify(&headers, &body) {
            Ok(verified) => Ok(Self { id: verified.id, body }),
            Err(refusal) => Err((StatusCode::UNAUTHORIZED, refusal.to_string()).into_response()),
        }
    }
}
