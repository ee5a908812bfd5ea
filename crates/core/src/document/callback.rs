//! The callback that tells a client that its document is done with.

use super::{Document, Status};
use crate::{id::MessageId, resource::Event};
use serde_json::{Value, json};
use uuid::Uuid;

/// The callback for the document's status, if that status has one. `TimeStamp` and `Hash` are added at each attempt.
pub fn event(id: impl FnOnce() -> MessageId, client_id: Uuid, document: &Document) -> Option<Event> {
    let event_type = match document.status {
        Status::Pending | Status::Processing => return None,
        Status::Completed => "document.completed",
        Status::Error => "document.error",
        Status::Deleted => "document.deleted",
    };
    let payload = json!({
        "ClientId": client_id,
        "DocumentId": document.id,
        "Status": document.status,
        "ExpiresAt": document.expires_at,
        "StatusMessage": document.status_message,
    });
    let (payload, ordering_key) = (payload.to_string().into(), Some(document.id.to_string()));
    Some(Event { id: id(), event_type: event_type.into(), payload, ordering_key, callback: true })
}

/// The JSON Schema (draft 7) of a callback as it is sent.
pub fn callback_schema() -> Value {
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Document callback",
        "description": "A document became Completed, Error or Deleted.",
        "type": "object",
        "required": ["ClientId", "DocumentId", "Status", "ExpiresAt", "StatusMessage", "TimeStamp", "Hash"],
        "additionalProperties": false,
        "properties": {
            "ClientId": { "type": "string", "format": "uuid" },
            "DocumentId": { "type": "string", "format": "uuid" },
            "Status": { "type": "string", "enum": [Status::Completed, Status::Error, Status::Deleted] },
            "ExpiresAt": { "type": "string", "format": "date-time" },
            "StatusMessage": { "type": ["string", "null"] },
            "TimeStamp": { "type": "string", "pattern": "^[0-9]+$", "description": "Unix seconds of this attempt." },
            "Hash": { "type": "string", "description": "Base64 of the HMAC-SHA256 of TimeStamp under the Master Key." },
        },
        "examples": [{
            "ClientId": "5d1f8a44-92c7-4e0b-b6a3-71c2e9d04f58",
            "DocumentId": "c3a9e7d2-6b14-4f85-8d20-9e5b1a7c4f63",
            "Status": "Completed",
            "ExpiresAt": "2026-03-19T14:05:00Z",
            "StatusMessage": null,
            "TimeStamp": "1773324300",
            "Hash": recado_signature::document_hash(&recado_signature::Key::new(b"an example master key"), "1773324300"),
        }],
    })
}
