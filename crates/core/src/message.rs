//! A message: one published event, stored once as bytes.

use crate::id::{AppId, EndpointId, MessageId};
use bytes::Bytes;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: MessageId,
    pub app: AppId,
    pub event_type: String,
    /// The operator's own name for it, unique in the application.
    pub event_id: Option<String>,
    pub channels: Vec<String>,
    pub extras: Extras,
    /// Exactly as published. `None` once erased, or where a read did not ask for it.
    pub payload: Option<Bytes>,
}

/// What few messages have. Stored as JSON, and not at all when empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deliver_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ordering_key: Option<String>,
    /// Labels to find it by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// Sent in place of `application/json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content_type: Option<String>,
    /// When the payload is to be erased, if the publisher chose that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payload_expires_at: Option<Timestamp>,
    /// An example or a test, which no replay may give to another endpoint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_to: Option<EndpointId>,
    /// A document callback, which goes to the `document` endpoint and to no other.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub callback: bool,
    /// The span that published it, if that was traced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Box<str>>,
}

impl Message {
    pub fn new(id: MessageId, app: AppId, event_type: impl Into<String>, payload: impl Into<Bytes>) -> Self {
        Self {
            id,
            app,
            event_type: event_type.into(),
            event_id: None,
            channels: Vec::new(),
            extras: Extras::default(),
            payload: Some(payload.into()),
        }
    }

    /// The payload's length in bytes.
    pub fn size(&self) -> usize {
        self.payload.as_ref().map_or(0, Bytes::len)
    }
}

/// How many of the first of these payloads to handle at once, so that memory and a transaction's time stay small.
pub fn how_many_fit(sizes: &[Option<usize>]) -> usize {
    const MOST_BYTES: usize = 4 * 1024 * 1024;
    let before_each = sizes.iter().scan(0, |sum, size| Some(std::mem::replace(sum, *sum + size.unwrap_or(0))));
    before_each.take_while(|&before| before < MOST_BYTES).count()
}
