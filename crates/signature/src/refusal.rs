//! Why a secret or a request is not accepted.

use std::fmt;

/// Why a request is refused. It holds nothing of the secret or the body, so it is safe to log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    MissingHeader(String),
    MalformedHeader(String),
    NoMatchingSignature,
    /// The signature is genuine, and was made so many seconds ago.
    TooOld(u64),
    /// The signature is genuine, and is dated so many seconds ahead.
    TooNew(u64),
}

impl Refusal {
    /// A stable name, the same in the verifiers for Node and Python.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::MissingHeader(_) => "missing_header",
            Self::MalformedHeader(_) => "malformed_header",
            Self::NoMatchingSignature => "no_matching_signature",
            Self::TooOld(_) => "too_old",
            Self::TooNew(_) => "too_new",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MissingHeader(name) => write!(f, "the {name} header is missing"),
            Self::MalformedHeader(name) => write!(f, "the {name} header is malformed"),
            Self::NoMatchingSignature => write!(f, "no signature matches: check the secret, and verify the raw body"),
            Self::TooOld(seconds) => write!(f, "it was signed {seconds} s ago: a replay, or a wrong clock"),
            Self::TooNew(seconds) => write!(f, "it is dated {seconds} s ahead: check the clock"),
        }
    }
}

impl std::error::Error for Refusal {}

/// Why a verifier can't be made from the secrets given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSecret {
    /// There is none, or one is empty. Anyone could sign with that.
    Empty,
    Unreadable,
}

impl fmt::Display for BadSecret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "a secret is needed, and none may be empty",
            Self::Unreadable => {
                "a standard secret is `whsec_` and base64, or an Ed25519 public key that begins `whpk_`"
            }
        })
    }
}

impl std::error::Error for BadSecret {}
