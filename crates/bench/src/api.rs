//! Calls to the subject, and those that set a case up.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use http::{Method, Request};
use http_body_util::Full;
use serde_json::{Value, json};

use crate::load::EVENT_TYPE;
use crate::signing::{KEY, Profile};
use crate::wire;

/// Calls at once while a case is set up.
const SET_UP_CONNECTIONS: usize = 32;

#[derive(Clone)]
pub struct Api {
    client: wire::Client,
    address: SocketAddr,
    authorization: Arc<str>,
}

pub struct Call {
    method: Method,
    path: String,
    /// They replace the defaults: the admin token, and a JSON content type.
    headers: Vec<(&'static str, String)>,
    body: Bytes,
}

/// The endpoints that each application of a case gets.
pub struct Endpoints<'a> {
    pub urls: &'a [String],
    pub profile: Profile,
    pub event_type: &'a str,
    /// An object of fields to add or replace.
    pub fields: Value,
}

impl<'a> Endpoints<'a> {
    pub fn at(urls: &'a [String]) -> Self {
        Self { urls, profile: Profile::Standard, event_type: EVENT_TYPE, fields: json!({}) }
    }
}

/// Does `work` for each number below `count`, several at once, and keeps the results in order.
pub async fn each<T>(count: usize, work: impl AsyncFn(usize) -> Result<T>) -> Result<Vec<T>> {
    stream::iter(0..count).map(|n| work(n)).buffered(SET_UP_CONNECTIONS).try_collect().await
}

impl Call {
    pub fn new(method: Method, path: impl Into<String>, body: impl Into<Bytes>) -> Self {
        Self { method, path: path.into(), headers: Vec::new(), body: body.into() }
    }

    pub fn get(path: &str) -> Self {
        Self::new(Method::GET, path, "")
    }

    pub fn post(path: impl Into<String>, body: impl Into<Bytes>) -> Self {
        Self::new(Method::POST, path, body)
    }

    pub fn json(method: Method, path: impl Into<String>, body: Value) -> Self {
        Self::new(method, path, body.to_string())
    }

    pub fn bearer(self, key: &str) -> Self {
        self.header("authorization", format!("Bearer {key}"))
    }

    pub fn header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }
}

impl Api {
    pub fn new(address: SocketAddr, token: &str) -> Self {
        Self { client: wire::client(), address, authorization: format!("Bearer {token}").into() }
    }

    /// The variables that point a `recado` command at this server.
    pub fn environment(&self) -> [(&'static str, String); 2] {
        let token = self.authorization.trim_start_matches("Bearer ").to_owned();
        [("RECADO_URL", format!("http://{}", self.address)), ("RECADO_TOKEN", token)]
    }

    /// The answer's body. Any status but 2xx is an error.
    pub async fn send(&self, Call { method, path, headers, body }: Call) -> Result<Bytes> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address))
            .header("authorization", &*self.authorization)
            .header("content-type", "application/json")
            .body(Full::new(body))?;
        for (name, value) in headers {
            request.headers_mut().insert(name, value.try_into()?);
        }
        let (status, body) = wire::send(&self.client, request).await?;
        ensure!(status.is_success(), "{path} answered {status}: {}", String::from_utf8_lossy(&body));
        Ok(body)
    }

    pub async fn read(&self, call: Call) -> Result<Value> {
        Ok(serde_json::from_slice(&self.send(call).await?)?)
    }

    /// With PUT, since a peer may have it from an earlier case.
    pub async fn create_event_type(&self, name: &str) -> Result<()> {
        let event_type = json!({"description": "Published by the benchmark"});
        self.send(Call::json(Method::PUT, format!("/api/v1/event-type/{name}"), event_type)).await.map(drop)
    }

    pub async fn create_application(&self) -> Result<String> {
        self.create("/api/v1/app", json!({"name": "bench"}), "id").await
    }

    /// Returns their paths.
    pub async fn create_endpoints(&self, application: &str, endpoints: &Endpoints<'_>) -> Result<Vec<String>> {
        let (list, mut paths) = (format!("/api/v1/app/{application}/endpoint"), Vec::new());
        for url in endpoints.urls {
            let mut endpoint = endpoints.profile.fields();
            endpoint["url"] = json!(url);
            endpoint["filterTypes"] = json!([endpoints.event_type]);
            for (name, value) in endpoints.fields.as_object().into_iter().flatten() {
                endpoint[name] = value.clone();
            }
            paths.push(format!("{list}/{}", self.create(&list, endpoint, "id").await?));
        }
        Ok(paths)
    }

    pub async fn create_applications(&self, count: usize, endpoints: &Endpoints<'_>) -> Result<Vec<String>> {
        each(count, async |_| {
            let application = self.create_application().await?;
            self.create_endpoints(&application, endpoints).await?;
            Ok(application)
        })
        .await
    }

    /// An application whose document callbacks go to `url`, and its key.
    pub async fn create_document_client(&self, url: &str) -> Result<(String, String)> {
        let application = self.create_application().await?;
        let key = self.create_key(&application, &["documents:read", "documents:write"]).await?;
        let callback = json!({"url": url, "masterKey": KEY});
        self.send(Call::json(Method::PUT, "/documents/v1/webhook", callback).bearer(&key)).await?;
        Ok((application, key))
    }

    pub async fn create_key(&self, application: &str, scopes: &[&str]) -> Result<String> {
        self.create(&format!("/api/v1/app/{application}/key"), json!({"name": "bench", "scopes": scopes}), "key").await
    }

    pub async fn create(&self, path: &str, body: Value, field: &str) -> Result<String> {
        let created = self.read(Call::json(Method::POST, path, body)).await?;
        Ok(created[field].as_str().with_context(|| format!("{path} answered with no `{field}`"))?.to_owned())
    }

    pub async fn patch(&self, path: &str, fields: Value) -> Result<()> {
        self.send(Call::json(Method::PATCH, path, fields)).await.map(drop)
    }
}
