//! Documents on their way through the operator's processor: status, leases, expiry and callbacks.

mod callback;
mod report;
mod rules;

pub use callback::callback_schema;
pub use report::Report;
pub use rules::{attach_result, claim, delete, on_timer, report, submit};

use crate::{
    id::BlobId,
    input::Invalid,
    resource::{Domain, Halt, Key, Resource},
};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The kind of a document's resource. Its scope is empty.
pub const KIND: &str = "document";

pub fn key(id: Uuid) -> Key {
    Key { domain: Domain::Document, scope: String::new(), kind: KIND.into(), id: id.to_string() }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, JsonSchema)]
#[strum(ascii_case_insensitive)]
#[schemars(rename = "DocumentStatus")]
pub enum Status {
    Pending,
    Processing,
    Completed,
    Error,
    Deleted,
}

impl Status {
    /// A document only moves to a later step. `Completed` and `Error` share one, so neither follows the other.
    fn step(self) -> u8 {
        match self {
            Self::Pending => 0,
            Self::Processing => 1,
            Self::Completed | Self::Error => 2,
            Self::Deleted => 3,
        }
    }
}

/// A document as it is stored. Clients see its [`Summary`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub id: Uuid,
    pub status: Status,
    pub status_message: Option<String>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// `None` for a document that the operator holds itself, and once it is deleted.
    pub content: Option<File>,
    pub result: Option<File>,
    /// The last lease given. It binds only while the document is `Processing`.
    pub lease: Option<Lease>,
    /// How many leases have run out.
    pub lapses: u8,
}

/// An upload, with what its sender said about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    pub blob: BlobId,
    pub content_type: String,
    pub file_name: Option<String>,
    pub size: u64,
}

/// One processor's hold on a document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lease {
    /// `None` once the lease has lapsed.
    pub id: Option<String>,
    pub length: LeaseSeconds,
    pub expires_at: Timestamp,
}

/// How long a lease lasts from its claim or its last renewal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeaseSeconds(u32);

impl LeaseSeconds {
    /// Five minutes unless `seconds` says otherwise.
    pub fn new(seconds: Option<u32>) -> Result<Self, Invalid> {
        match seconds.unwrap_or(300) {
            seconds @ 1..=86_400 => Ok(Self(seconds)),
            _ => Err(Invalid::new("leaseSeconds", "must be from 1 to 86400")),
        }
    }
}

/// What every answer about a document says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "DocumentSummary")]
pub struct Summary {
    pub document_id: Uuid,
    pub status: Status,
    pub status_message: Option<String>,
    #[schemars(with = "String", extend("format" = "date-time"))]
    pub expires_at: Timestamp,
}

impl Document {
    pub fn read(resource: Option<&Resource>) -> Result<Self, Halt> {
        resource.ok_or(Halt::NotFound("document"))?.read()
    }

    pub fn summary(&self) -> Summary {
        let Self { id, status, expires_at, .. } = *self;
        Summary { document_id: id, status, status_message: self.status_message.clone(), expires_at }
    }

    /// The lease, while a processor holds the document by it.
    pub fn held_by(&self) -> Option<&Lease> {
        self.lease.as_ref().filter(|_| self.status == Status::Processing)
    }
}

#[cfg(test)]
mod tests;
