//! Making and hashing tokens, the admin token among them.

use crate::Result;
use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
use recado_store::Store;
use sha2::{Digest, Sha256};

const ADMIN_PREFIX: &str = "recado_admin";

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// A credential with 256 bits of chance. The prefix lets people and secret scanners tell what it is.
pub(crate) fn random_token(prefix: &str) -> String {
    format!("{prefix}_{}", URL_SAFE_NO_PAD.encode(random_bytes::<32>()))
}

/// Tokens are random, so a fast hash protects them as well as a slow one would.
pub(crate) fn hash(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}

/// The admin token's hash, and the token itself if it was generated just now.
pub(crate) async fn admin_token(store: &Store, given: Option<String>) -> Result<(Vec<u8>, Option<String>)> {
    if let Some(token) = given {
        return Ok((hash(&token), None));
    }
    let token = random_token(ADMIN_PREFIX);
    let candidate = hash(&token);
    let stored = store.write(|tx| async move { tx.admin_token_hash_or(&candidate).await }).await?;
    let generated = (stored == hash(&token)).then_some(token);
    Ok((stored, generated))
}

/// Replaces the generated admin token, and returns the new one. A node reads it when it starts.
pub async fn reset_admin_token(store: &Store) -> Result<String> {
    let token = random_token(ADMIN_PREFIX);
    Ok(store.write(|tx| async move { tx.set_admin_token_hash(&hash(&token)).await.map(|()| token) }).await?)
}
