//! Reported state: resources, their versions and timers, and the events that their changes publish.
//!
//! A rule is a pure function over a [`Draft`]. It reads resources, writes resources and publishes events, and the
//! engine commits all of that at once or none of it. One application's rules run one at a time.

use crate::{
    id::{AppId, BlobId, IdSource, MessageId},
    input::Invalid,
};
use jiff::Timestamp;
use rustc_hash::FxHashMap;
use serde::{Serialize, de::DeserializeOwned};

/// Names a resource within its application.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    /// Whose rules the resource follows.
    pub domain: Domain,
    /// What the id is unique within, such as an environment. May be empty.
    pub scope: String,
    pub kind: String,
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Domain {
    /// The operator's own kinds.
    Custom,
    Fiscal,
    Document,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resource {
    /// Rises by one with each event about the resource; zero before the first.
    pub version: i64,
    /// JSON that only the domain's rules read.
    pub body: String,
    /// The resource's one timer: when its domain's `on_timer` runs.
    pub wake_at: Option<Timestamp>,
    /// Set while the resource waits for a worker. The earliest is offered first.
    pub offered_at: Option<Timestamp>,
    /// Set if the resource appears in its kind's list, which shows the greatest first.
    pub position: Option<i64>,
}

impl Resource {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Halt> {
        serde_json::from_str(&self.body).map_err(|error| Halt::Unreadable(error.to_string()))
    }

    pub fn write(&mut self, body: &impl Serialize) {
        self.body = serde_json::to_string(body).expect("a resource's body has only string keys");
    }
}

/// A message that a rule publishes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub id: MessageId,
    pub event_type: String,
    pub payload: Vec<u8>,
    /// Events with one key reach an ordered endpoint one after another.
    pub ordering_key: Option<String>,
    /// A document callback, which goes to the `document` endpoint and to no other.
    pub callback: bool,
}

/// Why a rule changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// The rule read a resource that is not loaded yet. The engine loads it and runs the rule again.
    #[error("needs {0:?}")]
    Needs(Key),
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// Holds what was not found, such as "document".
    #[error("no such {0}")]
    NotFound(&'static str),
    /// The resource's state does not allow it.
    #[error("{0}")]
    Conflict(String),
    #[error("a stored resource can't be read: {0}")]
    Unreadable(String),
}

/// One application's resources as far as they are loaded. `None` is one known not to exist.
pub type Loaded = FxHashMap<Key, Option<Resource>>;

/// Everything that one run of a rule changes.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub resources: Vec<(Key, Resource)>,
    pub events: Vec<Event>,
    /// Uploads that a resource now refers to. An upload that nothing keeps is erased.
    pub kept_blobs: Vec<BlobId>,
    pub erased_blobs: Vec<BlobId>,
    /// The span that the events belong to, if it is traced.
    pub trace: Option<Box<str>>,
}

/// What a rule sees, and where it puts its changes.
pub struct Draft<'a> {
    pub app: AppId,
    pub now: Timestamp,
    pub changes: Changes,
    loaded: &'a Loaded,
    ids: &'a IdSource,
}

impl<'a> Draft<'a> {
    pub fn new(app: AppId, now: Timestamp, loaded: &'a Loaded, ids: &'a IdSource) -> Self {
        Self { app, now, changes: Changes::default(), loaded, ids }
    }

    /// The resource, with this draft's own writes applied.
    pub fn get(&self, key: &Key) -> Result<Option<Resource>, Halt> {
        match self.changes.resources.iter().rev().find(|(written, _)| written == key) {
            Some((_, resource)) => Ok(Some(resource.clone())),
            None => self.loaded.get(key).cloned().ok_or_else(|| Halt::Needs(key.clone())),
        }
    }

    pub fn put(&mut self, key: Key, resource: Resource) {
        self.changes.resources.push((key, resource));
    }

    /// A number that is unique and rises with time: an event's id, or a resource's position.
    pub fn next_id<T: From<i64>>(&self) -> T {
        self.ids.next(self.now)
    }

    pub fn publish(&mut self, event: Event) {
        self.changes.events.push(event);
    }
}
