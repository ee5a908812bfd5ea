//! Calls to the subject, and those that set a case up.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use http::{Method, Request};
use http_body_util::Full;
use serde_json::{Value, json};

use crate::signing::{Profile, SECRET};
use crate::wire;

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

    pub async fn create_event_type(&self, name: &str) -> Result<()> {
        let event_type = json!({"name": name, "description": "Published by the benchmark"});
        self.send(Call::post("/api/v1/event-type", event_type.to_string())).await.map(drop)
    }

    pub async fn create_application(&self) -> Result<String> {
        self.create("/api/v1/app", json!({"name": "bench"}), "id").await
    }

    pub async fn create_endpoints(&self, application: &str, endpoints: &Endpoints<'_>) -> Result<()> {
        let Endpoints { urls, profile, event_type } = endpoints;
        for url in *urls {
            let endpoint = json!({"url": url, "secret": *SECRET, "profile": profile, "eventTypes": [event_type]});
            self.create(&format!("/api/v1/app/{application}/endpoint"), endpoint, "id").await?;
        }
        Ok(())
    }

    pub async fn create_applications(&self, count: usize, endpoints: &Endpoints<'_>) -> Result<Vec<String>> {
        let mut applications = Vec::new();
        for _ in 0..count {
            let application = self.create_application().await?;
            self.create_endpoints(&application, endpoints).await?;
            applications.push(application);
        }
        Ok(applications)
    }

    pub async fn create_key(&self, application: &str, scope: &str) -> Result<String> {
        self.create(&format!("/api/v1/app/{application}/key"), json!({"name": "bench", "scopes": [scope]}), "key").await
    }

    pub async fn create(&self, path: &str, body: Value, field: &str) -> Result<String> {
        let created: Value = serde_json::from_slice(&self.send(Call::post(path, body.to_string())).await?)?;
        Ok(created[field].as_str().with_context(|| format!("{path} answered with no `{field}`"))?.to_owned())
    }
}
