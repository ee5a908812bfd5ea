//! Files in and out.

use super::{
    Result,
    extract::{SUBMITTED, body_stream},
};
use axum::{
    extract::Request,
    http::{HeaderValue, header},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use recado_core::id::BlobId;
use recado_engine::{CHUNK_BYTES, Engine, Error, Upload};

const ANY_BYTES: &str = "application/octet-stream";

/// The request's body as a file, refused unread if it declares more than `most` bytes.
pub fn raw_upload(request: Request, most: usize) -> Result<Upload<impl Stream<Item = Result<Bytes, Error>> + Send>> {
    let content_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let content_type = content_type.unwrap_or(ANY_BYTES).to_owned();
    let (mut share, mut arrived) = (SUBMITTED.share(), 0);
    let within_room = move |piece: Result<Bytes, Error>| {
        arrived += piece.as_ref().map_or(0, Bytes::len);
        share.grow_to(arrived.min(CHUNK_BYTES)).and(piece)
    };
    Ok(Upload { content_type, file_name: None, body: body_stream(request, most)?.map(within_room) })
}

pub struct Download(Response);

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        self.0
    }
}

/// Serves a stored file so that no browser shows it as a page, whatever it claims to be.
pub async fn download(engine: &Engine, blob: BlobId, content_type: &str, file_name: &str) -> Result<Download> {
    const UNSAFE: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    let is_markup = ["html", "xml", "script"].iter().any(|word| content_type.to_ascii_lowercase().contains(word));
    let content_type = HeaderValue::from_str(content_type).ok().filter(|_| !is_markup);
    let name = utf8_percent_encode(file_name, UNSAFE);
    let headers = [
        (header::CONTENT_DISPOSITION, &*format!("attachment; filename=\"{name}\"; filename*=UTF-8''{name}")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let content_type = [(header::CONTENT_TYPE, content_type.unwrap_or(HeaderValue::from_static(ANY_BYTES)))];
    let body = axum::body::Body::from_stream(engine.read_file(blob).await?);
    Ok(Download((headers, content_type, body).into_response()))
}
