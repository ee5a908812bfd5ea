//! Profiles: the wire contracts. Each says how a body is rendered and signed, what counts as success, and when to retry.

mod document;
mod partner;
mod standard;

pub use partner::Brand;

use crate::{
    failure::{Cause, Failure, Hint, Reply},
    id::EndpointId,
    input::{self, Invalid},
    message::Message,
    secret::Key,
};
use bytes::Bytes;
use http::HeaderName;
use jiff::{SignedDuration, Timestamp};
use recado_signature::{BadSecret, Verifier};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How much of a reply's body is read, in every profile.
pub const REPLY_CAP: usize = 64 * 1024;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Profile {
    #[default]
    Standard,
    Partner,
    Document,
}

impl Profile {
    /// What a receiver checks this profile's requests with.
    pub fn verifier(self, brand: &str, secret: &str) -> Result<Verifier, BadSecret> {
        match self {
            Self::Standard => Verifier::standard([secret]),
            Self::Partner => Verifier::partner(brand, [secret]),
            Self::Document => Verifier::document([secret]),
        }
    }

    pub fn contract(self) -> &'static dyn Contract {
        match self {
            Self::Standard => &standard::Standard,
            Self::Partner => &partner::Partner,
            Self::Document => &document::Document,
        }
    }
}

/// One attempt's ingredients.
pub struct Unsigned<'a> {
    pub endpoint: EndpointId,
    pub message: &'a Message,
    pub payload: Bytes,
    /// The current key first.
    pub keys: &'a [&'a Key],
    pub now: Timestamp,
    pub brand: &'a Brand,
}

impl Unsigned<'_> {
    fn shared_keys(&self) -> impl Iterator<Item = &recado_signature::Key> {
        self.keys.iter().filter_map(|key| if let Key::Shared(key) = key { Some(key) } else { None })
    }
}

pub struct Signed {
    pub headers: Vec<(HeaderName, String)>,
    pub body: Bytes,
}

/// What a profile makes of an attempt's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Success,
    Retry(Failure),
    Final(Failure),
    /// Final, and the receiver asks for nothing more to be sent.
    Gone(Failure),
}

impl Verdict {
    pub fn into_failure(self) -> Option<Failure> {
        match self {
            Self::Success => None,
            Self::Retry(failure) | Self::Final(failure) | Self::Gone(failure) => Some(failure),
        }
    }
}

pub trait Contract: Sync {
    fn sign(&self, unsigned: Unsigned) -> Signed;

    fn judge(&self, reply: &Reply) -> Verdict;

    /// The deadline for a whole attempt.
    fn timeout(&self) -> Duration;

    /// The wait after failed attempt number `attempt`, if another follows. `jitter` is random, from 0 to 1.
    fn wait_after(&self, attempt: u32, jitter: f64) -> Option<SignedDuration>;

    /// Whether a secret may be replaced while `signing` earlier ones are still in their overlap.
    fn may_rotate(&self, signing: usize, overlap: SignedDuration) -> bool;

    /// Checks a secret that someone chose, and returns it as it is stored.
    fn accept_secret(&self, field: &str, text: &str) -> Result<String, Invalid> {
        input::text(field, text, 256)?;
        if text.trim().chars().count() < 16 {
            return Err(Invalid::new(field, "must be at least 16 characters"));
        }
        // The receiver may hold it with or without the spaces, and a wrong guess fails every signature.
        if text.trim() != text {
            return Err(Invalid::new(field, "must not begin or end with white space"));
        }
        Ok(text.to_owned())
    }

    /// The key that a stored secret stands for.
    fn key(&self, secret: &str) -> Key {
        Key::shared(secret.as_bytes())
    }

    /// Whether the secret can be read again after it was first shown.
    fn reveals_secret(&self) -> bool {
        false
    }

    fn honours_retry_after(&self) -> bool {
        false
    }

    /// Whether an endpoint that fails for long is only probed, and in the end disabled.
    fn gives_up(&self) -> bool {
        false
    }

    /// If so, only a failed delivery to an active endpoint can be sent again, and it takes up its schedule where it
    /// stopped. If not, any delivery can, and gets one attempt.
    fn replays_failures_only(&self) -> bool {
        false
    }
}

/// The header for a payload that was published with a type of its own.
fn content_type(message: &Message) -> Option<(HeaderName, String)> {
    message.extras.content_type.clone().map(|value| (http::header::CONTENT_TYPE, value))
}

/// Whether a custom header of this name could pass for one that a profile signs.
pub fn is_signature_header(name: &str, brand: &Brand) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with("svix-") || name.starts_with("webhook-") || brand.headers.iter().any(|ours| ours == &*name)
}

/// Explains a status that the profile does not take for success.
fn refusal(reply: &Reply) -> Failure {
    let status = reply.status;
    let (hint, advice) = match status {
        200..=299 => (Some(Hint::OnlyOk), "Only 200 confirms this kind of webhook."),
        300..=399 => {
            let to = reply.location.as_ref().map(|location| format!(" to {location}")).unwrap_or_default();
            let reason = format!(
                "The receiver answered {status}, a redirect{to}. Redirects are not followed: register the final URL."
            );
            return Failure {
                status: Some(status),
                location: reply.location.clone(),
                ..Failure::new(Cause::Redirect, reason)
            };
        }
        401 | 403 => (Some(Hint::Secret), "Check that it holds the current secret and verifies the raw body."),
        404 | 405 => (Some(Hint::Path), "Check that the URL's path is right and accepts POST."),
        410 => (Some(Hint::Gone), "That says that the endpoint is gone for good."),
        413 => (Some(Hint::Size), "Raise its limit on the size of a request."),
        408 | 429 | 502..=504 => {
            (Some(Hint::Overloaded), "It is overloaded or down: answer first, and do the work afterwards.")
        }
        _ => (None, "Its answer and its own log should say why."),
    };
    let reason = format!("The receiver answered {status}. {advice}");
    Failure { hint, status: Some(status), ..Failure::new(Cause::HttpStatus, reason) }
}
