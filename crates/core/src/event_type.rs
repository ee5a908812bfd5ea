//! An entry in the catalogue of event types.

mod openapi;

pub use openapi::from_openapi;

use crate::input::{self, Invalid};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A JSON parser stops at 128 levels, and a stored or exported schema lies a few levels down.
const DEEPEST_SCHEMA: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct EventType {
    pub name: String,
    pub settings: EventTypeSettings,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

/// Stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct EventTypeSettings {
    pub description: String,
    /// Hidden from lists, and no endpoint can newly subscribe to it.
    pub archived: bool,
    pub deprecated: bool,
    /// A JSON Schema for each version of the payload.
    pub schemas: Option<Map<String, Value>>,
    pub group_name: Option<String>,
    /// If there are any, a portal token sees the type only if it has one of them.
    pub feature_flags: Vec<String>,
}

impl EventTypeSettings {
    /// `flags` are a portal token's. With `None`, every type is visible.
    pub fn is_visible_with(&self, flags: Option<&[String]>) -> bool {
        self.feature_flags.is_empty()
            || flags.is_none_or(|flags| self.feature_flags.iter().any(|it| flags.contains(it)))
    }

    /// One of the `examples` of version 1's schema, or else of the first version's.
    pub fn example(&self, index: usize) -> Option<&Value> {
        let schemas = self.schemas.as_ref()?;
        schemas.get("1").or(schemas.values().next())?.get("examples")?.get(index)
    }

    pub fn check(&self) -> Result<(), Invalid> {
        input::text("description", &self.description, 10_000)?;
        if self.schemas.iter().flatten().any(|(_, schema)| depth(schema) > DEEPEST_SCHEMA) {
            return Err(Invalid::new("schemas", format!("must be nested at most {DEEPEST_SCHEMA} levels deep")));
        }
        input::feature_flags(&self.feature_flags)?;
        self.group_name.as_deref().map_or(Ok(()), |name| input::name("groupName", name))
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
