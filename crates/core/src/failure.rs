//! Why an attempt or a delivery failed. A receiver's failure is a value, and never an error of Recado's.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The closed catalogue of causes. The names are stored and shown to customers, so they never change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray, JsonSchema,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Cause {
    DestinationNotAllowed,
    DnsFailed,
    ConnectionFailed,
    ConnectionClosed,
    TlsFailed,
    Timeout,
    InvalidResponse,
    ResponseTooLarge,
    Redirect,
    HttpStatus,
    TokenRequestFailed,
    EndpointDisabled,
    EndpointRetired,
    PayloadErased,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Failure {
    pub cause: Cause,
    /// What happened and what the customer can do about it. It never holds a URL's credentials or query.
    pub reason: String,
    /// Recado itself could not make the attempt, so it does not count as one.
    #[serde(skip)]
    pub is_ours: bool,
}

impl Failure {
    pub fn new(cause: Cause, reason: impl Into<String>) -> Self {
        Self { cause, reason: reason.into(), is_ours: false }
    }

    pub fn ours(cause: Cause, reason: impl Into<String>) -> Self {
        Self { is_ours: true, ..Self::new(cause, reason) }
    }
}

/// A receiver's answer, of any status.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub status: u16,
    /// The body's bytes as they came, up to the cap.
    pub body: Vec<u8>,
    /// The body went on past the cap.
    pub cut: bool,
    /// The `Retry-After` header, unparsed.
    pub retry_after: Option<String>,
    /// The `Location` header, without credentials, query or fragment.
    pub location: Option<String>,
}
