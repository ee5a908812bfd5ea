//! A background task: work too large for one request, done in steps that each commit with their progress.

use crate::{
    delivery::{Delivery, Status as DeliveryStatus},
    id::{AppId, EndpointId, TaskId},
    message::{Extras, Message},
};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub id: TaskId,
    pub work: Work,
    pub status: Status,
    /// Why it failed.
    pub error: Option<String>,
    /// The id of the last message or application that it has dealt with.
    pub reached: i64,
    /// Messages queued, erased or published.
    pub done: usize,
    /// Messages that could not be replayed for lack of a payload, or applications that refused the broadcast.
    pub skipped: usize,
    pub updated_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "TaskStatus")]
pub enum Status {
    Running,
    Finished,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TaskKind")]
pub enum Kind {
    #[serde(rename = "endpoint.recover")]
    Recover,
    #[serde(rename = "endpoint.replay")]
    ReplayMissing,
    #[serde(rename = "endpoint.bulk-replay")]
    BulkReplay,
    #[serde(rename = "application.purge_content")]
    Expunge,
    #[serde(rename = "message.broadcast")]
    Broadcast,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Replay(AppId, EndpointId, Replay),
    /// Erases the payloads of the messages that are older than the task.
    Expunge(AppId),
    Broadcast(Box<Broadcast>),
}

impl Work {
    pub fn app(&self) -> Option<AppId> {
        match self {
            Self::Replay(app, ..) | Self::Expunge(app) => Some(*app),
            Self::Broadcast(_) => None,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Replay(.., Replay { of: Selection::Failed, .. }) => Kind::Recover,
            Self::Replay(.., Replay { of: Selection::Missing, .. }) => Kind::ReplayMissing,
            Self::Replay(..) => Kind::BulkReplay,
            Self::Expunge(_) => Kind::Expunge,
            Self::Broadcast(_) => Kind::Broadcast,
        }
    }
}

/// Sends an endpoint some of the messages that were published in a span of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub of: Selection,
    pub since: Timestamp,
    /// It never reaches past the start of its task.
    pub until: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    /// Those whose delivery has failed, for good or so far.
    Failed,
    /// Those that pass the endpoint's rules as they are now, and were never attempted.
    Missing,
    /// Those that were owed to it and meet the criteria, whatever became of them.
    Matching(Criteria),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Criteria {
    /// Empty for all.
    pub event_types: Vec<String>,
    pub channel: Option<String>,
    pub tag: Option<String>,
    pub status: Option<DeliveryStatus>,
    /// The first digit of the last attempt's status, or zero for no answer.
    pub status_class: Option<u16>,
}

impl Criteria {
    pub fn admit(&self, message: &Message) -> bool {
        (self.event_types.is_empty() || self.event_types.contains(&message.event_type))
            && self.channel.as_ref().is_none_or(|channel| message.channels.contains(channel))
            && self.tag.as_ref().is_none_or(|tag| message.extras.tags.contains(tag))
    }
}

impl Selection {
    /// Whether it takes a message whose delivery stands like this, or that has none.
    pub fn takes(&self, delivery: Option<&Delivery>) -> bool {
        let Some(&Delivery { status, attempts, .. }) = delivery else { return *self == Self::Missing };
        match self {
            Self::Failed => status == DeliveryStatus::Failed || (status == DeliveryStatus::Pending && attempts > 0),
            Self::Missing => status == DeliveryStatus::Failed && attempts == 0,
            Self::Matching(criteria) => criteria.status.is_none_or(|wanted| wanted == status),
        }
    }
}

/// One message, for each application that is older than the task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Broadcast {
    pub event_type: String,
    pub event_id: Option<String>,
    pub channels: Vec<String>,
    pub extras: Extras,
    /// Emptied when the task ends.
    pub payload: String,
}
