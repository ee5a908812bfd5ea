//! Standard Webhooks, with the headers repeated under the names that Svix's libraries read first.

use super::{Contract, Key, Signed, Unsigned, Verdict, refusal};
use crate::{failure::Reply, input::Invalid};
use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};
use http::HeaderName;
use jiff::SignedDuration;
use std::time::Duration;

pub struct Standard;

const PREFIX: &str = "whsec_";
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
    let signature = recado_signature::standard(unsigned.keys.iter().copied(), &id, &timestamp, body);
    NAMES.iter().cloned().zip([id, timestamp, signature]).collect()
}

fn decode(secret: &str) -> Option<Vec<u8>> {
    STANDARD_NO_PAD.decode(secret.strip_prefix(PREFIX).unwrap_or(secret).trim_end_matches('=')).ok()
}

impl Contract for Standard {
    fn sign(&self, unsigned: Unsigned) -> Signed {
        let mut headers = headers(&unsigned, &unsigned.payload);
        for (index, name) in SVIX_NAMES.iter().enumerate() {
            headers.push((name.clone(), headers[index].1.clone()));
        }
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
            Some(key) if (24..=75).contains(&key.len()) => Ok(format!("{PREFIX}{}", STANDARD.encode(key))),
            _ => Err(Invalid::new(field, format!("must be `{PREFIX}` and the base64 of 24 to 75 bytes"))),
        }
    }

    fn key(&self, secret: &str) -> Key {
        Key::new(&decode(secret).expect("a stored secret was accepted"))
    }

    fn reveals_secret(&self) -> bool {
        true
    }

    fn honours_retry_after(&self) -> bool {
        true
    }
}
