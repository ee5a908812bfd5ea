//! An endpoint's custom headers.

use std::cell::Cell;
use std::convert::Infallible;
use std::future::pending;
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use futures_util::FutureExt;
use http::{Extensions, HeaderMap, HeaderName, HeaderValue, Response};
use http_body_util::Empty;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use recado_core::input::Invalid;

const MOST_HEADERS: usize = 64;
const MOST_NAME_BYTES: usize = 256;
const MOST_VALUE_BYTES: usize = 4096;

/// Names that frame the request or describe its body, beside those that begin with `proxy-`.
const RESERVED: [&str; 13] = [
    "connection",
    "content-encoding",
    "content-length",
    "content-type",
    "expect",
    "host",
    "keep-alive",
    "te",
    "trailer",
    "trailers",
    "transfer-encoding",
    "upgrade",
    "user-agent",
];

/// Standard Webhooks and Svix spell these so, and some receivers look them up in a plain dictionary. Recado's other
/// headers are capitalised.
const LOWER_CASE: [&str; 6] =
    ["webhook-id", "webhook-timestamp", "webhook-signature", "svix-id", "svix-timestamp", "svix-signature"];

/// Headers that are checked once and then sent as they were spelled. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Headers(Arc<Prepared>);

impl Default for Headers {
    fn default() -> Self {
        static NONE: LazyLock<Headers> = LazyLock::new(|| Headers::prepare(HeaderMap::new(), Vec::new()));
        NONE.clone()
    }
}

#[derive(Debug)]
struct Prepared {
    values: HeaderMap,
    spellings: Extensions,
}

impl Headers {
    pub fn new<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, Invalid> {
        let mut values = HeaderMap::new();
        let mut names = Vec::new();
        for (name, value) in pairs {
            if names.len() == MOST_HEADERS {
                return Err(Invalid::new("headers", format!("must be at most {MOST_HEADERS}")));
            }
            let refuse = |problem: String| Invalid::new(format!("headers.{name}"), problem);
            if values.insert(parse_name(name).map_err(refuse)?, parse_value(value).map_err(refuse)?).is_some() {
                return Err(refuse("is given twice; header names ignore case".to_owned()));
            }
            names.push(name);
        }
        Ok(if names.is_empty() { Self::default() } else { Self::prepare(values, names) })
    }

    fn prepare(values: HeaderMap, mut names: Vec<&str>) -> Self {
        names.extend(LOWER_CASE);
        Self(Arc::new(Prepared { values, spellings: spellings(&names) }))
    }

    /// Sets the headers on `request`, replacing any of the same name.
    pub(crate) fn apply<B>(&self, request: &mut http::Request<B>) {
        let Self(prepared) = self;
        for (name, value) in &prepared.values {
            request.headers_mut().insert(name, value.clone());
        }
        *request.extensions_mut() = prepared.spellings.clone();
    }
}

fn parse_name(name: &str) -> Result<HeaderName, String> {
    let Some(name) = HeaderName::try_from(name).ok().filter(|_| name.len() <= MOST_NAME_BYTES) else {
        return Err(format!(
            "the name must be 1 to {MOST_NAME_BYTES} letters, digits or hyphens, with no space or colon"
        ));
    };
    if RESERVED.contains(&name.as_str()) || name.as_str().starts_with("proxy-") {
        return Err("belongs to the transport and cannot be set".to_owned());
    }
    Ok(name)
}

fn parse_value(value: &str) -> Result<HeaderValue, String> {
    // HTTP gives no meaning to space around a value, and a pasted key often ends in a line break.
    let value = value.trim();
    if value.len() > MOST_VALUE_BYTES {
        return Err(format!("must be at most {MOST_VALUE_BYTES} bytes"));
    }
    let mut value = HeaderValue::try_from(value).map_err(|_| "must not contain line breaks or control characters")?;
    value.set_sensitive(true);
    Ok(value)
}

/// hyper writes names as spelled only for a request that carries its private record of spellings, which it makes
/// only when parsing. So it is given a request with these names to parse, in memory.
fn spellings(names: &[&str]) -> Extensions {
    let head = format!("GET / HTTP/1.1\r\n{}:\r\n\r\n", names.join(":\r\n"));
    let recorded = Cell::new(Extensions::new());
    let record = service_fn(|request| {
        recorded.set(request.into_parts().0.extensions);
        pending::<Result<Response<Empty<Bytes>>, Infallible>>()
    });
    let io = TokioIo::new(tokio::io::join(Cursor::new(head), Vec::new()));
    let mut server = http1::Builder::new();
    tokio::task::unconstrained(server.preserve_header_case(true).serve_connection(io, record)).now_or_never();
    recorded.take()
}
