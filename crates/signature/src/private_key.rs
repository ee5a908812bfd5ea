//! Signing with Ed25519, so that a receiver holds nothing with which it could forge a webhook.

use base64::{Engine, engine::general_purpose::STANDARD};
use ed25519_dalek::{Signer, SigningKey};
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub struct PrivateKey(SigningKey);

impl PrivateKey {
    /// Takes a seed of 32 bytes, alone or followed by its own public key.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        match bytes.try_into() {
            Ok(seed) => Some(Self(SigningKey::from_bytes(seed))),
            Err(_) => SigningKey::from_keypair_bytes(bytes.try_into().ok()?).ok().map(Self),
        }
    }

    /// The `whpk_` key with which receivers verify.
    pub fn public_key(&self) -> String {
        format!("whpk_{}", STANDARD.encode(self.0.verifying_key()))
    }

    /// Two entries of `webhook-signature`: `v1a`, which receivers written for Svix check, and `v2a`, which has replaced
    /// it in Standard Webhooks and also covers the endpoint's id.
    pub fn sign(&self, endpoint_id: &str, id: &str, timestamp: &str, body: &[u8]) -> String {
        let content = [id.as_bytes(), timestamp.as_bytes(), body].join(&b'.');
        let hash = Sha256::new().chain_update(endpoint_id).chain_update(".").chain_update(&content).finalize();
        let sign = |bytes: &[u8]| STANDARD.encode(self.0.sign(bytes).to_bytes());
        format!("v1a,{} v2a,{}", sign(&content), sign(&hash))
    }
}
