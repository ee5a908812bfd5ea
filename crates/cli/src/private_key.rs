//! Ed25519 keys, for where a stand-in is needed.

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};

/// As an endpoint's secret is written.
pub fn new_private_key() -> Result<String> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(anyhow::Error::msg)?;
    Ok(format!("whsk_{}", STANDARD.encode(seed)))
}
