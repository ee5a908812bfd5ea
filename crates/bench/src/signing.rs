//! The one secret that every endpoint is given, in the two profiles that are measured.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderMap;
use recado_signature::Key;

const KEY_BYTES: &[u8; 32] = b"a-signing-key-for-the-benchmark!";

pub static SECRET: LazyLock<String> = LazyLock::new(|| format!("whsec_{}", BASE64_STANDARD.encode(KEY_BYTES)));
static STANDARD_KEY: LazyLock<Key> = LazyLock::new(|| Key::new(KEY_BYTES));
static PARTNER_KEY: LazyLock<Key> = LazyLock::new(|| Key::new(SECRET.as_bytes()));

#[derive(Clone, Copy, Default, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Profile {
    #[default]
    Standard,
    Partner,
}

impl Profile {
    pub fn verifies(self, headers: &HeaderMap, body: &[u8]) -> bool {
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        match self {
            Self::Standard => {
                header("webhook-signature") == sign_standard(header("webhook-id"), header("webhook-timestamp"), body)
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
