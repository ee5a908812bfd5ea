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

/// What to look at, where more is known than the cause. These names are stored too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Hint {
    UnknownName,
    Refused,
    SlowLookup,
    SlowConnection,
    SlowBody,
    CertificateExpired,
    CertificateEarly,
    CertificateName,
    CertificateIssuer,
    CertificateSelfSigned,
    NotTls,
    ClientCertificate,
    TlsTerms,
    OnlyOk,
    Secret,
    Path,
    Gone,
    Size,
    Overloaded,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Failure {
    pub cause: Cause,
    /// What happened and what the customer can do about it. It never holds a URL's credentials or query.
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// Of an answer that was not taken for success.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    /// Where a redirect leads.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    /// Recado itself could not make the attempt, so it does not count as one.
    #[serde(skip)]
    pub is_ours: bool,
}

impl Failure {
    pub fn new(cause: Cause, reason: impl Into<String>) -> Self {
        Self { cause, reason: reason.into(), hint: None, status: None, location: None, is_ours: false }
    }

    pub fn ours(cause: Cause, reason: impl Into<String>) -> Self {
        Self { is_ours: true, ..Self::new(cause, reason) }
    }

    pub fn hinting(self, hint: impl Into<Option<Hint>>) -> Self {
        Self { hint: hint.into(), ..self }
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
