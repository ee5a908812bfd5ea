//! The one secret that every endpoint is given, in each profile.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderMap;
use recado_signature::Key;

pub const KEY: &str = "a-signing-key-for-the-benchmark!";

pub static SECRET: LazyLock<String> = LazyLock::new(|| format!("whsec_{}", BASE64_STANDARD.encode(KEY)));
static STANDARD_KEY: LazyLock<Key> = LazyLock::new(|| Key::new(KEY.as_bytes()));
static PARTNER_KEY: LazyLock<Key> = LazyLock::new(|| Key::new(SECRET.as_bytes()));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Also for document callbacks, whose headers are signed in the same way.
    Standard,
    Partner,
}

impl Profile {
    pub fn verifies(self, headers: &HeaderMap, body: &[u8]) -> bool {
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        match self {
            Self::Standard => {
                let [signature, id, timestamp] = if headers.contains_key("webhook-signature") {
                    ["webhook-signature", "webhook-id", "webhook-timestamp"].map(header)
                } else {
                    ["svix-signature", "svix-id", "svix-timestamp"].map(header)
                };
                signature == sign_standard(id, timestamp, body)
            }
            Self::Partner => {
                let signature = header("zarela-signature");
                let timestamp = signature.split(['=', ',']).nth(1).unwrap_or_default();
                signature == recado_signature::partner([&*PARTNER_KEY], timestamp, body)
            }
        }
    }
}

pub fn sign_standard(id: &str, timestamp: &str, body: &[u8]) -> String {
    recado_signature::standard([&*STANDARD_KEY], id, timestamp, body)
}
