//! What a processor says about a document.

use super::Status;
use crate::{
    fields::{self, Fields},
    input::Invalid,
};
use jiff::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub status: Status,
    pub status_message: Option<String>,
    pub expires_at: Option<Timestamp>,
    /// With it, the report is refused once the lease has lapsed.
    pub lease_id: Option<String>,
}

fields::report_schema!(Report, "DocumentReport", |generator| {
    "type": "object",
    "required": ["status"],
    "additionalProperties": false,
    "properties": {
        "status": generator.subschema_for::<Status>(),
        "statusMessage": {"type": ["string", "null"]},
        "expiresAt": {"type": ["string", "null"], "format": "date-time"},
        "leaseId": {"type": ["string", "null"]},
    },
});

impl Report {
    pub fn parse(body: &[u8]) -> Result<Self, Invalid> {
        Fields::read(body, |fields| {
            Ok(Self {
                status: fields.required("status", |status| {
                    fields::parsed(status)
                        .map_err(|_| "must be Pending, Processing, Completed, Error or Deleted".into())
                })?,
                status_message: fields.optional("statusMessage", fields::prose)?,
                expires_at: fields.optional("expiresAt", fields::instant)?,
                lease_id: fields.optional("leaseId", fields::label)?,
            })
        })
    }
}
