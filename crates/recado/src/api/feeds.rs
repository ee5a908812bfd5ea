//! Pulling from a feed.

use super::{auth::AppPath, endpoints::EndpointPath};
use crate::http::{self, Json, Path, Query, Refusal, Result, Routes, Time};
use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{
    extract::{FromRequestParts, State},
    http::request::Parts,
};
use jiff::Timestamp;
use recado_core::{
    id::{MessageId, Position},
    input::Invalid,
};
use recado_engine::{Engine, Error, FeedItem, FeedPage, FeedQuery, Tenant};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};

pub fn routes() -> Routes {
    Routes::of("Endpoints").get("/app/{app}/endpoint/{endpoint}/feed", read, "Pull from a feed")
}

/// The one place in this dialect that also admits an application's own key.
struct Reader(Tenant);

impl FromRequestParts<Engine> for Reader {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, engine: &Engine) -> Result<Self> {
        let Path(AppPath { app }) = Path::from_request_parts(parts, engine).await?;
        Ok(Self(engine.feed_reader(http::bearer(&parts.headers)?, &app).await?))
    }
}

impl OperationInput for Reader {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        http::admits(operation, "operator", &["read"]);
        http::admits(operation, "portal", &["ViewBase"]);
        http::admits(operation, "applicationKey", &["webhooks:read"]);
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PullQuery {
    /// One from an earlier answer, or `now` for the feed's end. Without it, the feed is read from its start.
    iterator: Option<String>,
    /// From 1 to 250.
    limit: Option<usize>,
    /// Up to 30 seconds to wait for a message, if there is none yet.
    wait: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct FeedItemOut {
    id: MessageId,
    event_type: String,
    event_id: Option<String>,
    channels: Vec<String>,
    #[schemars(with = "Time")]
    timestamp: Timestamp,
    /// Reads on from just after this item.
    iterator: Position,
    /// As a request to the endpoint would have them, signed just now.
    headers: BTreeMap<String, String>,
    /// Exactly what was signed. Null if the payload has been erased.
    body: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct FeedOut {
    data: Vec<FeedItemOut>,
    iterator: Position,
    /// Nothing more is there yet.
    done: bool,
    /// How many messages up to `iterator` were deleted for their age before they were pulled.
    expired: usize,
}

impl From<FeedItem> for FeedItemOut {
    fn from(FeedItem { position, message, request }: FeedItem) -> Self {
        let (mut headers, mut body) = (BTreeMap::new(), None);
        if let Some(request) = request {
            headers.insert("content-type".into(), "application/json".into());
            headers.extend(request.headers.into_iter().map(|(name, value)| (name.to_string(), value)));
            // Every payload arrives inside JSON, so nothing is lost here.
            body = Some(String::from_utf8_lossy(&request.body).into());
        }
        let (id, event_type, event_id, channels) = (message.id, message.event_type, message.event_id, message.channels);
        Self { id, event_type, event_id, channels, timestamp: id.time(), iterator: position, headers, body }
    }
}

impl PullQuery {
    fn read(self) -> Result<FeedQuery, Invalid> {
        let after = match self.iterator.as_deref().map(str::trim) {
            None | Some("") => Some(Position(0)),
            Some("now") => None,
            Some(text) => Some(text.parse().map_err(|_| Invalid::new("iterator", "is not an iterator of a feed"))?),
        };
        match (self.limit.unwrap_or(50), self.wait.unwrap_or(0)) {
            (0 | 251.., _) => Err(Invalid::new("limit", "must be from 1 to 250")),
            (_, 31..) => Err(Invalid::new("wait", "must be at most 30 seconds")),
            (limit, wait) => Ok(FeedQuery { after, limit, wait: Duration::from_secs(wait) }),
        }
    }
}

async fn read(
    State(engine): State<Engine>,
    Reader(tenant): Reader,
    Path(path): Path<EndpointPath>,
    Query(query): Query<PullQuery>,
) -> Result<Json<FeedOut>> {
    let page = engine.read_feed(&tenant, &path.endpoint, query.read().map_err(Refusal::Query)?).await;
    let FeedPage { items, position, more, expired } = page.map_err(|error| match error {
        Error::Invalid(invalid) => Refusal::Query(invalid),
        other => other.into(),
    })?;
    Ok(Json(FeedOut { data: items.into_iter().map(Into::into).collect(), iterator: position, done: !more, expired }))
}
