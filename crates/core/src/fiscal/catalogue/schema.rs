//! Builds a schema and its example together, so that neither can have a field that the other lacks.

use super::Entry;
use crate::{
    fiscal::{fact::Kind, payload::SCHEMA_VERSION},
    id::MessageId,
};
use jiff::Timestamp;
use serde_json::{Map, Value, json};

pub const ACCOUNT: &str = "7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11";
const CREATED_AT: Timestamp = Timestamp::constant(1_773_324_300, 250_000_000);

/// A schema, and a value that it accepts.
pub type Described = (Value, Value);
pub type Field = (&'static str, Described);

pub fn text(example: &str) -> Described {
    (json!({ "type": "string" }), json!(example))
}

pub fn instant(example: &str) -> Described {
    formatted("date-time", example)
}

pub fn date(example: &str) -> Described {
    formatted("date", example)
}

fn formatted(format: &str, example: &str) -> Described {
    (json!({ "type": "string", "format": format }), json!(example))
}

/// The first word is the example.
pub fn one_of(words: &[&str]) -> Described {
    (json!({ "type": "string", "enum": words }), json!(words[0]))
}

pub fn environment() -> Described {
    one_of(&["ecf", "certecf", "testecf"])
}

pub fn nullable((mut schema, example): Described) -> Described {
    schema["type"] = json!([schema["type"], "null"]);
    (schema, example)
}

/// Every field is required. Others are allowed, so that adding one breaks no receiver.
pub fn object(fields: impl IntoIterator<Item = Field>) -> Described {
    let split = |(name, (schema, example)): Field| ((name.to_owned(), schema), (name.to_owned(), example));
    let (properties, example): (Map<_, _>, Map<_, _>) = fields.into_iter().map(split).unzip();
    let required: Vec<_> = properties.keys().collect();
    (json!({ "type": "object", "required": required, "properties": properties }), example.into())
}

/// What one event type's payload has that another's has not.
pub struct Shape {
    resource: Vec<Field>,
    data: Vec<Field>,
}

impl Shape {
    pub fn new(kind: Kind, example_id: &str, state: Described) -> Self {
        let resource = vec![("kind", one_of(&[kind.into()])), ("id", text(example_id)), ("state", state)];
        Self { resource, data: Vec::new() }
    }

    pub fn resource(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.resource.extend(fields);
        self
    }

    pub fn data(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.data.extend(fields);
        self
    }

    pub fn entry(self, name: &'static str, description: &'static str) -> Entry {
        let envelope = [
            ("schemaVersion", one_of(&[SCHEMA_VERSION])),
            ("id", text(&MessageId::first_at(CREATED_AT).to_string())),
            ("type", one_of(&[name])),
            ("createdAt", instant(&format!("{CREATED_AT:.3}"))),
            ("externalTenantId", text("tenant-42")),
            ("fiscalAccountId", formatted("uuid", ACCOUNT)),
            ("environment", environment()),
            ("stateVersion", (json!({ "type": "integer", "minimum": 1 }), json!(1))),
            ("correlationId", nullable(text("req-8f31"))),
            ("resource", object(self.resource)),
        ];
        let data = (!self.data.is_empty()).then(|| ("data", object(self.data)));
        let (payload, example) = object(envelope.into_iter().chain(data));
        let schema = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": name,
            "description": description,
            "type": "object",
            "required": payload["required"],
            "properties": payload["properties"],
            "examples": [example],
        });
        Entry { name, description, schema }
    }
}
