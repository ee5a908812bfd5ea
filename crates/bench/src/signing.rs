//! The one secret that every endpoint is given, in each profile.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderMap;
use recado_signature::{Key, PrivateKey, Verifier};
use serde_json::{Value, json};

pub const KEY: &str = "a-signing-key-for-the-benchmark!";

pub static SECRET: LazyLock<String> = LazyLock::new(|| format!("whsec_{}", BASE64_STANDARD.encode(KEY)));
static STANDARD_KEY: LazyLock<Key> = LazyLock::new(|| Key::new(KEY.as_bytes()));
static PARTNER_KEY: LazyLock<Key> = LazyLock::new(|| Key::new(SECRET.as_bytes()));
static PUBLIC_KEY: LazyLock<Option<Verifier>> =
    LazyLock::new(|| Verifier::standard([PrivateKey::new(KEY.as_bytes())?.public_key()]).ok());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Also for document callbacks, whose headers are signed in the same way.
    Standard,
    /// `standard`, with the key as the seed of a pair.
    Ed25519,
    Partner,
}

impl Profile {
    /// What an endpoint is created with. For `standard` these are Svix's words alone, which a peer knows too.
    pub fn fields(self) -> Value {
        match self {
            Self::Standard => json!({"secret": *SECRET}),
            Self::Ed25519 => json!({"secret": SECRET.replace("whsec_", "whsk_")}),
            Self::Partner => json!({"secret": *SECRET, "profile": "partner"}),
        }
    }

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
            Self::Ed25519 => PUBLIC_KEY.as_ref().is_some_and(|key| key.verify(headers, body).is_ok()),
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
