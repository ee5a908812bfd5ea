//! A client for `/api/v1`, Recado's or Svix's.

use anyhow::{Context, Result, anyhow, ensure};
use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};
use url::Url;

const PAGE: usize = 250;
/// With the waits between them, about a minute.
const TRIES: u32 = 8;

/// One URL under `/api/v1`. Clones share connections.
#[derive(Clone)]
pub struct Api {
    client: reqwest::Client,
    url: Url,
    tries: u32,
    /// Until the server has answered once, silence is taken for a wrong URL, and not for an outage to wait out.
    reached: Arc<AtomicBool>,
}

/// An answer that is not 2xx.
#[derive(Debug, thiserror::Error)]
#[error("{origin} answered {}: {detail}{}", status.as_u16(), self.advice())]
pub struct Refused {
    origin: String,
    pub status: StatusCode,
    pub detail: String,
}

#[derive(Deserialize)]
pub struct Page {
    pub data: Vec<Value>,
    pub iterator: Option<String>,
    pub done: bool,
}

impl Api {
    pub fn new(base: &str, token: &str, ca_file: Option<&Path>) -> Result<Self> {
        let base = base.trim_end_matches('/').trim_end_matches("/api/v1");
        let url = Url::parse(base).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context("the server's URL must begin with http:// or https://")?;
        ensure!(url.username().is_empty() && url.query().is_none(), "the server's URL must have no user and no query");
        let mut bearer = HeaderValue::try_from(format!("Bearer {token}")).context("the token must be one line")?;
        bearer.set_sensitive(true);
        let json = HeaderValue::from_static("application/json");
        let client = reqwest::Client::builder()
            .default_headers(HeaderMap::from_iter([(header::AUTHORIZATION, bearer), (header::CONTENT_TYPE, json)]))
            .user_agent(concat!("Recado/", env!("CARGO_PKG_VERSION")))
            .tls_backend_preconfigured(recado_egress::tls_config(ca_file)?)
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(10))
            .timeout(Duration::from_secs(120))
            .build()?;
        Ok(Self { client, url, tries: TRIES, reached: Arc::default() }.at(&["api", "v1"]))
    }

    /// Each segment is escaped, so a name stays a name.
    pub fn at(&self, segments: &[&str]) -> Self {
        let mut api = self.clone();
        api.url.path_segments_mut().expect("an HTTP URL has a path").pop_if_empty().extend(segments);
        api
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.url.query_pairs_mut().append_pair(name, &value.to_string());
        self
    }

    /// For a command that runs until it is stopped: it waits out an outage of any length.
    pub fn persistent(self) -> Self {
        Self { tries: u32::MAX, ..self }
    }

    pub fn url(&self) -> &str {
        self.url.as_str()
    }

    pub async fn get<T: DeserializeOwned>(&self) -> Result<T> {
        self.call(Method::GET, Bytes::new(), None).await
    }

    /// `None` for a 404.
    pub async fn find<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        match self.get().await {
            Err(error) if is_refusal(&error, StatusCode::NOT_FOUND) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Takes effect once, however often it has to be sent.
    pub async fn post(&self, body: &impl Serialize) -> Result<Value> {
        self.call(Method::POST, serde_json::to_vec(body)?.into(), Some(uuid::Uuid::new_v4().to_string())).await
    }

    /// For a request that is safe to repeat as it is.
    pub async fn send(&self, method: Method, body: &Value) -> Result<Value> {
        self.call(method, body.to_string().into(), None).await
    }

    pub async fn page(&self, after: Option<&str>, most: usize) -> Result<Page> {
        after
            .into_iter()
            .fold(self.clone().with("limit", most.min(PAGE)), |api, id| api.with("iterator", id))
            .get()
            .await
    }

    /// The first `most` items of a list.
    pub async fn list(&self, most: usize) -> Result<Vec<Value>> {
        let (mut items, mut after) = (Vec::new(), None);
        while items.len() < most {
            let page = self.page(after.as_deref(), most - items.len()).await?;
            items.extend(page.data);
            if page.done || page.iterator.is_none() {
                break;
            }
            after = page.iterator;
        }
        Ok(items)
    }

    /// Tries again while the server is busy or away.
    pub async fn call<T: DeserializeOwned>(&self, method: Method, body: Bytes, key: Option<String>) -> Result<T> {
        let origin = self.url.origin().ascii_serialization();
        let mut tried = 0;
        loop {
            let request = self.client.request(method.clone(), self.url.clone()).body(body.clone());
            let request = key.iter().fold(request, |request, key| request.header("idempotency-key", key));
            let (error, passing) = match exchange(request).await.inspect(|_| self.reached.store(true, Relaxed)) {
                Ok((status, answer)) if status.is_success() => {
                    let read = serde_json::from_slice(if answer.is_empty() { b"null" } else { &answer });
                    return read.ok().with_context(|| format!("{origin} does not answer as this API. Check the URL"));
                }
                Ok((status, answer)) => {
                    let refused = Refused { origin: origin.clone(), status, detail: detail(&answer) };
                    (refused.into(), matches!(status.as_u16(), 429 | 502..=504))
                }
                Err(error) => {
                    let cause = anyhow::Error::new(error).root_cause().to_string();
                    let error = anyhow!("can't reach {origin}: {cause}. Check that it is running, and the URL");
                    (error, self.reached.load(Relaxed))
                }
            };
            tried += 1;
            if !passing || tried == self.tries {
                return Err(error);
            }
            eprintln!("{error}. Trying again");
            tokio::time::sleep(wait_after(tried)).await;
        }
    }
}

pub fn is_refusal(error: &anyhow::Error, status: StatusCode) -> bool {
    error.downcast_ref().is_some_and(|it: &Refused| it.status == status)
}

/// From half a second to sixteen.
pub fn wait_after(failures: u32) -> Duration {
    Duration::from_millis(250 << failures.min(6))
}

async fn exchange(request: reqwest::RequestBuilder) -> reqwest::Result<(StatusCode, Bytes)> {
    let response = request.send().await?;
    Ok((response.status(), response.bytes().await?))
}

/// The words of an error's body. For bad input, each field at fault and its problem.
fn detail(answer: &[u8]) -> String {
    let fault = |fault: &Value| {
        let place = fault["loc"].as_array().into_iter().flatten().skip(1).filter_map(Value::as_str);
        let (place, problem) = (place.collect::<Vec<_>>().join("."), fault["msg"].as_str().unwrap_or_default());
        format!("{place}: {problem}").trim_start_matches(": ").to_owned()
    };
    match &serde_json::from_slice::<Value>(answer).unwrap_or_default()["detail"] {
        Value::String(detail) => detail.trim_end_matches('.').to_owned(),
        Value::Array(faults) => faults.iter().map(fault).collect::<Vec<_>>().join("; "),
        _ => "no reason was given".into(),
    }
}

impl Refused {
    fn advice(&self) -> &'static str {
        match self.status.as_u16() {
            300..=399 => ". Redirects are not followed: give the final URL",
            401 => ". Check that the token is this server's, and is not revoked",
            403 => ". Use a token that may do this",
            404 => ". Check the URL, and each name against `recado app list` or `recado endpoint list`",
            _ => "",
        }
    }
}
