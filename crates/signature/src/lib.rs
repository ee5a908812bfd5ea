//! The signatures of Recado's three profiles. All are HMAC-SHA256; they differ in what is covered and how it is written.
//!
//! A receiver needs only [`Verifier`]. With the `axum` feature, `Webhook` applies one as an extractor.

mod claim;
#[cfg(feature = "axum")]
mod extract;
mod private_key;
mod refusal;
mod verifier;

#[cfg(feature = "axum")]
pub use extract::Webhook;
pub use private_key::PrivateKey;
pub use refusal::{BadSecret, Refusal};
pub use verifier::{Verified, Verifier};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// A signing key. Making one hashes the secret, so keep it for as long as the secret is in use.
#[derive(Clone)]
pub struct Key(Hmac<Sha256>);

impl Key {
    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    /// The HMAC of `parts` joined by dots.
    fn sign(&self, parts: &[&[u8]]) -> [u8; 32] {
        let mut mac = self.0.clone();
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                mac.update(b".");
            }
            mac.update(part);
        }
        mac.finalize().into_bytes().into()
    }
}

/// The `webhook-signature` header of Standard Webhooks, with one signature for each key.
pub fn standard<'a>(keys: impl IntoIterator<Item = &'a Key>, id: &str, timestamp: &str, body: &[u8]) -> String {
    let mut header = String::with_capacity(48);
    for key in keys {
        header.push_str(if header.is_empty() { "v1," } else { " v1," });
        STANDARD.encode_string(key.sign(&[id.as_bytes(), timestamp.as_bytes(), body]), &mut header);
    }
    header
}

/// The signature header of the `partner` profile: `t=<timestamp>`, then `v1=<hex>` for each key.
pub fn partner<'a>(keys: impl IntoIterator<Item = &'a Key>, timestamp: &str, body: &[u8]) -> String {
    let mut header = format!("t={timestamp}");
    for key in keys {
        header.push_str(",v1=");
        header.push_str(&hex::encode(key.sign(&[timestamp.as_bytes(), body])));
    }
    header
}

/// The `Hash` field of a `document` callback. It covers the timestamp alone, so it says nothing about the body.
pub fn document_hash(key: &Key, timestamp: &str) -> String {
    STANDARD.encode(key.sign(&[timestamp.as_bytes()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected values come from `openssl dgst -sha256 -hmac`.
    #[test]
    fn standard_lists_one_signature_for_each_key() {
        let header = standard(&[Key::new(b"new"), Key::new(b"old")], "msg_1", "1700000000", b"{}");
        assert_eq!(
            header,
            "v1,5SL9sqPMtkTtjE6lP7b+3vBNVWBTy2GNQG0RR9JBDZ0= v1,2fOhhbH9/bMeeJ6ZfOXVFU5ZbPnjF4vMzxjQATtedoI="
        );
    }

    #[test]
    fn partner_signs_the_timestamp_and_the_body_in_hex() {
        let header = partner(&[Key::new(b"new")], "1700000000", b"{}");
        assert_eq!(header, "t=1700000000,v1=29810abc729e7b7322b3ce2c7456a99bca762870c031aa43455fd67b43aab3c0");
    }

    #[test]
    fn the_document_hash_covers_the_timestamp() {
        assert_eq!(document_hash(&Key::new(b"new"), "1700000000"), "7+cqCXWXfM469zwmpuUc/hiCAa0Ws+7Po/C0eI+r5J0=");
    }
}
