//! A small client for JSON APIs.

use crate::within_patience;
use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use serde_json::Value;

/// A base URL and the headers that go with each request. Clones share connections.
#[derive(Clone)]
pub struct Api {
    client: Client<HttpConnector, Full<Bytes>>,
    base: String,
    headers: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: http::HeaderMap,
    pub text: String,
    bytes: Bytes,
    /// The method and URL, for failure messages.
    asked: String,
}

impl Api {
    pub fn new(base: impl Into<String>) -> Self {
        let client = Client::builder(TokioExecutor::new()).build_http();
        Self { client, base: base.into(), headers: Vec::new() }.with("Content-Type", "application/json")
    }

    /// The same client, with `path` added to its base.
    pub fn at(&self, path: &str) -> Self {
        Self { base: format!("{}{path}", self.base), ..self.clone() }
    }

    /// The same client, with this header set.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut api = self.clone();
        api.headers.retain(|(set, _)| !set.eq_ignore_ascii_case(name));
        api.headers.push((name.into(), value.into()));
        api
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with("Authorization", &format!("Bearer {token}"))
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "").await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string()).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Answer {
        self.send("PUT", path, body.to_string()).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Answer {
        self.send("PATCH", path, body.to_string()).await
    }

    /// Sends exactly these bytes.
    pub async fn send(&self, method: &str, path: &str, body: impl Into<Bytes>) -> Answer {
        self.try_send(method, path, body).await.unwrap_or_else(|error| panic!("{method} {path} failed: {error:?}"))
    }

    /// For a server that may be gone.
    pub async fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl Into<Bytes>,
    ) -> Result<Answer, Box<dyn std::error::Error + Send + Sync>> {
        let url = format!("{}{path}", self.base);
        let asked = format!("{method} {url}");
        let request = http::Request::builder().method(method).uri(url);
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        let request = request.body(Full::new(body.into())).expect("a well-formed request");
        let (head, body) = within_patience(&asked, self.client.request(request)).await?.into_parts();
        let bytes = body.collect().await?.to_bytes();
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, text, bytes, asked })
    }
}

impl Answer {
    /// Asserts the status and returns the body, which is null if it is empty.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{} answered {}", self.asked, self.text);
        self.json()
    }

    /// Asserts that this is a file which no browser would show as a page, and returns its bytes.
    #[track_caller]
    pub fn expect_download(&self, content_type: &str) -> &[u8] {
        assert_eq!(self.status, 200, "{} answered {}", self.asked, self.text);
        assert_eq!(self.headers["content-type"], content_type);
        assert_eq!(self.headers["x-content-type-options"], "nosniff");
        assert!(self.headers["content-disposition"].as_bytes().starts_with(b"attachment"));
        &self.bytes
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        if self.text.is_empty() {
            return Value::Null;
        }
        serde_json::from_slice(&self.bytes).unwrap_or_else(|_| panic!("{} answered {}", self.asked, self.text))
    }
}
