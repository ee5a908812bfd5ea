//! An upload that comes as a multipart form.

use crate::http::{self, Result};
use axum::{
    extract::Request,
    http::{HeaderMap, header},
};
use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use multer::{Constraints, Multipart, SizeLimit};
use recado_core::input::Invalid;
use recado_engine::{Error, MOST_FILE_BYTES, Upload};

/// A file of the greatest size, with room for the boundaries and part headers around it.
const MOST_FORM_BYTES: usize = MOST_FILE_BYTES + 64 * 1024;

pub fn is_form(headers: &HeaderMap) -> bool {
    let content_type = headers.get(header::CONTENT_TYPE);
    content_type.is_some_and(|value| value.as_bytes().to_ascii_lowercase().starts_with(b"multipart/form-data"))
}

/// The one part of a form. A second ends the stream in an error, so that nothing is stored.
pub async fn only_file(request: Request) -> Result<Upload<impl Stream<Item = Result<Bytes, Error>>>> {
    let form = http::raw_upload(request, MOST_FORM_BYTES)?;
    let boundary = multer::parse_boundary(&form.content_type).map_err(refusal)?;
    let limit = Constraints::new().size_limit(SizeLimit::new().whole_stream(MOST_FORM_BYTES as u64));
    let mut parts = Multipart::with_constraints(form.body, boundary, limit);

    let file = parts.next_field().await.map_err(refusal)?.ok_or_else(not_one_part)?;
    let content_type = file.content_type().map_or("application/octet-stream".into(), ToString::to_string);
    let file_name = file.file_name().map(Into::into);
    let end = stream::once(async move {
        parts.next_field().await.map_err(refusal)?.map_or(Ok(Bytes::new()), |_| Err(not_one_part()))
    });
    Ok(Upload { content_type, file_name, body: file.map_err(refusal).chain(end) })
}

fn refusal(error: multer::Error) -> Error {
    match error {
        multer::Error::StreamSizeExceeded { .. } => Error::TooLarge(MOST_FILE_BYTES),
        multer::Error::StreamReadFailed(cause) => cause.downcast().map_or(Error::Busy, |error| *error),
        error => Invalid::new("", format!("is not a valid multipart form: {error}")).into(),
    }
}

fn not_one_part() -> Error {
    Invalid::new("", "must be a form with exactly one part, the file").into()
}
