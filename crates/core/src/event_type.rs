//! An entry in the catalogue of event types.

use crate::input::{self, Invalid};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct EventType {
    pub name: String,
    pub settings: EventTypeSettings,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

/// Stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EventTypeSettings {
    pub description: String,
    /// Hidden from lists, and no endpoint can newly subscribe to it.
    pub archived: bool,
    pub deprecated: bool,
    /// A JSON Schema for each version of the payload.
    pub schemas: Option<Map<String, Value>>,
    pub group_name: Option<String>,
}

impl EventTypeSettings {
    pub fn check(&self) -> Result<(), Invalid> {
        input::text("description", &self.description, 10_000)?;
        self.group_name.as_deref().map_or(Ok(()), |name| input::name("groupName", name))
    }
}
