//! Standard Webhooks, with the headers repeated under the names that Svix's libraries read first.

use super::{Contract, Signed, Unsigned, Verdict, refusal};
use crate::{
    failure::Reply,
    input::Invalid,
    secret::{Key, PRIVATE_PREFIX, SHARED_PREFIX},
};
use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};
use http::HeaderName;
use jiff::SignedDuration;
use recado_signature::PrivateKey;
use std::time::Duration;

pub struct Standard;

/// Ten attempts over a little more than three days.
const WAITS: [f64; 9] = [5.0, 300.0, 1800.0, 7200.0, 18_000.0, 36_000.0, 50_400.0, 72_000.0, 86_400.0];
const MOST_OLD_SECRETS: usize = 10;

static NAMES: [HeaderName; 3] = names(["webhook-id", "webhook-timestamp", "webhook-signature"]);
static SVIX_NAMES: [HeaderName; 3] = names(["svix-id", "svix-timestamp", "svix-signature"]);

const fn names([id, timestamp, signature]: [&'static str; 3]) -> [HeaderName; 3] {
    [HeaderName::from_static(id), HeaderName::from_static(timestamp), HeaderName::from_static(signature)]
}

/// The three `webhook-*` headers over `body`.
pub(super) fn headers(unsigned: &Unsigned, body: &[u8]) -> Vec<(HeaderName, String)> {
    let (id, timestamp) = (unsigned.message.id.to_string(), unsigned.now.as_second().to_string());
    let signatures = unsigned.keys.iter().map(|key| match key {
        Key::Shared(key) => recado_signature::standard([key], &id, &timestamp, body),
        Key::Private(key) => key.sign(&unsigned.endpoint.to_string(), &id, &timestamp, body),
    });
    let signature = signatures.reduce(|all, next| all + " " + &next).unwrap_or_default();
    NAMES.iter().cloned().zip([id, timestamp, signature]).collect()
}

/// Whether the secret is a private key, and its bytes.
fn decode(secret: &str) -> (bool, Option<Vec<u8>>) {
    let private = secret.strip_prefix(PRIVATE_PREFIX);
    let encoded = private.or(secret.strip_prefix(SHARED_PREFIX)).unwrap_or(secret);
    (private.is_some(), STANDARD_NO_PAD.decode(encoded.trim_end_matches('=')).ok())
}

impl Contract for Standard {
    fn sign(&self, unsigned: Unsigned) -> Signed {
        let mut headers = headers(&unsigned, &unsigned.payload);
        for (index, name) in SVIX_NAMES.iter().enumerate() {
            headers.push((name.clone(), headers[index].1.clone()));
        }
        headers.extend(super::content_type(unsigned.message));
        Signed { headers, body: unsigned.payload }
    }

    fn judge(&self, reply: &Reply) -> Verdict {
        match reply.status {
            200..=299 => Verdict::Success,
            410 => Verdict::Gone(refusal(reply)),
            _ => Verdict::Retry(refusal(reply)),
        }
    }

    fn timeout(&self) -> Duration {
        Duration::from_secs(30)
    }

    fn wait_after(&self, attempt: u32, jitter: f64) -> Option<SignedDuration> {
        WAITS.get(attempt as usize - 1).map(|wait| SignedDuration::from_secs_f64(wait * (0.9 + 0.2 * jitter)))
    }

    // With no overlap a rotation adds no signature, and a leaked secret must always be replaceable.
    fn may_rotate(&self, signing: usize, overlap: SignedDuration) -> bool {
        signing < MOST_OLD_SECRETS || overlap.is_zero()
    }

    fn accept_secret(&self, field: &str, text: &str) -> Result<String, Invalid> {
        match decode(text.trim()) {
            // Stored padded, which every stock library can decode.
            (false, Some(key)) if (24..=75).contains(&key.len()) => {
                Ok(format!("{SHARED_PREFIX}{}", STANDARD.encode(key)))
            }
            (true, Some(key)) if PrivateKey::new(&key).is_some() => {
                Ok(format!("{PRIVATE_PREFIX}{}", STANDARD.encode(key)))
            }
            (true, _) => {
                Err(Invalid::new(field, "must hold a 32-byte Ed25519 seed, alone or followed by its public key"))
            }
            _ => Err(Invalid::new(field, format!("must be `{SHARED_PREFIX}` and the base64 of 24 to 75 bytes"))),
        }
    }

    fn key(&self, secret: &str) -> Key {
        let key = match decode(secret) {
            (true, bytes) => bytes.and_then(|bytes| PrivateKey::new(&bytes)).map(|key| Key::Private(key.into())),
            (false, bytes) => bytes.map(|bytes| Key::shared(&bytes)),
        };
        key.expect("a stored secret was accepted")
    }

    fn gives_up(&self) -> bool {
        true
    }

    fn reveals_secret(&self) -> bool {
        true
    }

    fn honours_retry_after(&self) -> bool {
        true
    }
}
