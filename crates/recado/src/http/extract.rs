//! Reads the parts of a request, refusing by name what can't be read.

use super::{Refusal, Result};
use axum::{
    extract::{FromRequest, FromRequestParts, Request},
    http::{HeaderMap, HeaderValue, header, request::Parts},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use futures_util::{Stream, TryFutureExt, TryStreamExt};
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use recado_core::input::{self, Invalid};
use recado_engine::{Error, Room};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{io, pin::pin};
use uuid::Uuid;

/// What the operator publishes, reports and imports.
static PUBLISHED: Room = Room::of_mib(256);
/// The other bodies of the dialects, and files.
pub(super) static SUBMITTED: Room = Room::of_mib(256);

/// A request's body as it arrives. One that declares more than `most` bytes is refused unread.
pub(super) fn body_stream(request: Request, most: usize) -> Result<impl Stream<Item = Result<Bytes, Error>> + Send> {
    if hyper::body::Body::size_hint(request.body()).lower() > most as u64 {
        return Err(Error::TooLarge(most).into());
    }
    let refuse = |error: axum::Error| match error.into_inner().downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::TimedOut) => Error::TooSlow,
        _ => Invalid::new("", "did not arrive whole").into(),
    };
    Ok(request.into_body().into_data_stream().map_err(refuse))
}

async fn whole_body(request: Request, most: usize, room: &'static Room) -> Result<Bytes> {
    let declared = hyper::body::Body::size_hint(request.body()).lower() as usize;
    let (mut pieces, mut share) = (pin!(body_stream(request, most)?), room.share());
    // A copy, so that a payload which is kept does not keep the connection's whole buffer.
    let mut body = Vec::with_capacity(declared.min(256 * 1024));
    while let Some(piece) = pieces.try_next().await? {
        if body.len() + piece.len() > most {
            return Err(Error::TooLarge(most).into());
        }
        share.grow_to(body.len() + piece.len())?;
        body.extend_from_slice(&piece);
    }
    Ok(body.into())
}

/// A whole body that may be a customer's.
pub async fn submitted_body(request: Request) -> Result<Bytes> {
    whole_body(request, 2 << 20, &SUBMITTED).await
}

/// A whole body of the operator's, of at most `MIB` mebibytes.
pub struct Body<const MIB: usize = 2>(pub Bytes);

impl<S: Sync, const MIB: usize> FromRequest<S> for Body<MIB> {
    type Rejection = Refusal;

    fn from_request(request: Request, _: &S) -> impl Future<Output = Result<Self>> + Send {
        whole_body(request, MIB << 20, &PUBLISHED).map_ok(Self)
    }
}

/// JSON in or out, whatever the request's `Content-Type` says. An empty body reads as `{}`.
pub struct Json<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Json<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = submitted_body(request).await?;
        input::json(if body.trim_ascii().is_empty() { b"{}" } else { &body }).map(Self).map_err(Refusal::UnreadableBody)
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        let mut body = Vec::with_capacity(2048);
        serde_json::to_writer(&mut body, &self.0).expect("an answer has only string keys");
        ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
    }
}

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = serde_html_form::Deserializer::from_bytes(parts.uri.query().unwrap_or_default().as_bytes());
        serde_path_to_error::deserialize(query).map(Self).map_err(|error| match input::at_path(&error) {
            invalid if invalid.problem.starts_with("unknown") => Refusal::Query(invalid),
            invalid => Refusal::UnreadableQuery(invalid),
        })
    }
}

/// A path that can't be read names nothing.
pub struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Refusal::NoRoute("Nothing has that id."))
    }
}

/// For a path that creates what it names, where "not found" would not tell the caller what is wrong.
pub fn uuid_of(field: &str, text: &str) -> Result<Uuid> {
    Ok(text.trim().parse().map_err(|_| Invalid::new(field, "must be a UUID"))?)
}

pub fn bearer(headers: &HeaderMap) -> Result<&str> {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let (_, token) = value.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Error::Unauthorized)?;
    Ok(token.trim())
}

/// An RFC 3339 time. One with no offset is in UTC, which is how Python clients send theirs.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline, extend("format" = "date-time"))]
pub struct Time(#[schemars(with = "String")] pub Timestamp);

impl TryFrom<String> for Time {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        // In a query string, an offset's unescaped `+` arrives as a space.
        let text = if text.contains('T') { text.trim().replace(' ', "+") } else { text.trim().to_owned() };
        let time = text.parse().or_else(|_| TimeZone::UTC.to_timestamp(text.parse::<DateTime>()?));
        time.map(Self).map_err(|_| "must be a time such as 2026-03-01T12:00:00Z")
    }
}
