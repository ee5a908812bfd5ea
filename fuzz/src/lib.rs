//! Reaches the parsers of fiscal fields as a caller does, through a whole fact.

use recado_core::fiscal::Report;

/// How a document fact reads with this JSON as one of its fields, or `None` if it is refused.
pub fn read_field(name: &str, json: &str) -> Option<String> {
    let rest =
        r#""fact":"document","environment":"ecf","occurredAt":"2026-01-01T00:00:00Z","id":"1","status":"accepted""#;
    Report::parse(format!(r#"{{{rest},"{name}":{json}}}"#).as_bytes()).ok().map(|report| format!("{report:?}"))
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
