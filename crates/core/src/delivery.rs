//! A delivery: one message owed to one endpoint, and its attempts.

use crate::{
    failure::Failure,
    id::{AppId, AttemptId, DeliveryId},
    message::Message,
};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DeliveryStatus")]
pub enum Status {
    Pending,
    Running,
    Succeeded,
    Failed,
}

/// A delivery as people read it.
#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub id: DeliveryId,
    pub status: Status,
    pub attempts: u32,
    /// `None` once it has ended, and while it waits for an earlier message with its ordering key.
    pub due: Option<Timestamp>,
    pub last_failure: Option<Failure>,
}

/// A pending delivery, with all that its next attempt needs.
#[derive(Clone, Debug)]
pub struct Job {
    pub message: Arc<Message>,
    pub progress: Progress,
}

/// How far a pending delivery has come. An outcome is stored only if this is still what the store holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub attempts: u32,
    /// How often someone has asked for it to be sent again.
    pub resends: u32,
    /// Someone asked for the next attempt.
    pub manual: bool,
    /// Set if it had already ended when it was resent: whether it had succeeded.
    pub had_succeeded: Option<bool>,
    /// Set on an ordered endpoint: the key whose next delivery waits for this one.
    pub ordering_key: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Made when the attempt started.
    pub id: AttemptId,
    pub delivery: DeliveryId,
    /// From one.
    pub number: u32,
    pub manual: bool,
    /// With no password and no query.
    pub url: String,
    pub duration_ms: u32,
    /// `None` if no answer came.
    pub response_status: Option<u16>,
    /// The start of the answer's body.
    pub response: Vec<u8>,
    pub failure: Option<Failure>,
}

impl Attempt {
    /// How many bytes of an answer's body are kept.
    pub const STORED_RESPONSE: usize = 20_000;
}

/// What an attempt means for its delivery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Succeeded,
    Failed,
    RetryAt(Timestamp),
    /// Nothing was sent, through a fault of Recado's own. The attempt is not recorded, and is made then.
    Postponed(Timestamp),
}

/// An attempt that has ended, on its way to the store.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub app: AppId,
    /// As it was before the attempt.
    pub progress: Progress,
    pub attempt: Attempt,
    pub next: Next,
}
