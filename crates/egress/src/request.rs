//! What one attempt sends.

use std::time::Duration;

use bytes::Bytes;
use http::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HOST, USER_AGENT};
use http::{HeaderMap, HeaderName, HeaderValue, Method};
use http_body_util::Full;
use recado_core::failure::{Cause, Failure};

use crate::{Headers, Target};

const AGENT: HeaderValue = HeaderValue::from_static(concat!("Recado/", env!("CARGO_PKG_VERSION")));
const JSON: HeaderValue = HeaderValue::from_static("application/json");

pub(crate) type Post = http::Request<Full<Bytes>>;

#[derive(Clone)]
pub struct Request<'a> {
    pub target: &'a Target,
    pub custom: &'a Headers,
    /// The profile's headers. They replace any other of the same name, the default `Content-Type` included.
    pub signed: Vec<(HeaderName, String)>,
    pub body: Bytes,
    /// For the whole attempt, from the look-up to the reply's last byte.
    pub timeout: Duration,
    /// How many bytes of the reply's body are read.
    pub reply_cap: usize,
}

impl Request<'_> {
    pub(crate) fn to_post(&self) -> Result<Post, Failure> {
        // Headers go out in the order of their first insertion, and some receivers insist on `Host` first.
        let mut headers = HeaderMap::with_capacity(5 + self.signed.len());
        headers.insert(HOST, self.target.host_header().clone());
        headers.insert(USER_AGENT, AGENT);
        headers.insert(CONTENT_TYPE, JSON);
        headers.insert(CONTENT_LENGTH, self.body.len().into());
        if let Some(credentials) = self.target.authorization() {
            headers.insert(AUTHORIZATION, credentials.clone());
        }

        let mut post = Post::new(Full::new(self.body.clone()));
        *post.method_mut() = Method::POST;
        *post.uri_mut() = self.target.path().clone();
        *post.headers_mut() = headers;
        self.custom.apply(&mut post);
        for (name, value) in &self.signed {
            let value = HeaderValue::try_from(value).map_err(|_| {
                Failure::new(Cause::ConnectionFailed, format!("nothing was sent: {name} has a control character"))
            })?;
            post.headers_mut().insert(name, value);
        }
        Ok(post)
    }
}
