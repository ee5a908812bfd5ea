//! The receiver's side: checks a request against the secrets that it holds.

use crate::{BadSecret, Refusal, claim::Claim};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use ed25519_dalek::{Signature, VerifyingKey};
use hmac::{Hmac, KeyInit, Mac};
use http::HeaderMap;
use sha2::Sha256;
use std::time::{Duration, SystemTime};

/// Accepts a request if any of its signatures matches any of the secrets, and it was signed lately.
#[derive(Clone)]
pub struct Verifier {
    /// Only the `partner` profile has one.
    brand: Option<String>,
    secrets: Vec<Secret>,
    tolerance: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    /// The same at each attempt. The `partner` profile does not sign it, so there go by the payload's `id`.
    pub id: String,
    /// When this attempt was signed, in Unix seconds.
    pub timestamp: u64,
}

#[derive(Clone)]
enum Secret {
    Shared(Hmac<Sha256>),
    Public(VerifyingKey),
}

impl Verifier {
    /// For the `standard` profile. Each secret is `whsec_…`, or an Ed25519 public key, `whpk_…`.
    pub fn standard(secrets: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BadSecret> {
        Self::new(None, secrets, Secret::encoded)
    }

    /// For the `partner` profile. `brand` is the first word of its headers, `Zarela` unless the operator changed it.
    pub fn partner(brand: &str, secrets: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BadSecret> {
        Self::new(Some(brand.to_ascii_lowercase()), secrets, |text| Secret::shared(text.as_bytes()))
    }

    /// For the `document` profile. It checks the headers, since the body's `Hash` can be put on any body.
    pub fn document(master_keys: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BadSecret> {
        Self::new(None, master_keys, |text| Secret::shared(text.as_bytes()))
    }

    fn new(
        brand: Option<String>,
        secrets: impl IntoIterator<Item = impl AsRef<str>>,
        read: fn(&str) -> Result<Secret, BadSecret>,
    ) -> Result<Self, BadSecret> {
        // No secret begins or ends with white space, but one that was read from a file often does.
        let secrets: Vec<_> = secrets.into_iter().map(|text| read(text.as_ref().trim())).collect::<Result<_, _>>()?;
        if secrets.is_empty() {
            return Err(BadSecret::Empty);
        }
        Ok(Self { brand, secrets, tolerance: Duration::from_secs(300) })
    }

    /// How far a request's time may be from this machine's. Five minutes unless set.
    pub fn with_tolerance(self, tolerance: Duration) -> Self {
        Self { tolerance, ..self }
    }

    /// `body` must be the bytes as they came, and not JSON that was parsed and written again.
    pub fn verify(&self, headers: &HeaderMap, body: &[u8]) -> Result<Verified, Refusal> {
        self.verify_at(headers, body, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
    }

    /// As [`Verifier::verify`], with `now` in Unix seconds.
    pub fn verify_at(&self, headers: &HeaderMap, body: &[u8], now: u64) -> Result<Verified, Refusal> {
        let claim = match &self.brand {
            Some(brand) => Claim::partner(headers, brand)?,
            None => Claim::standard(headers)?,
        };
        // The signature comes first, so that a complaint about the time is always about a genuine request.
        if !self.secrets.iter().any(|secret| secret.signed(&claim, body)) {
            return Err(Refusal::NoMatchingSignature);
        }
        match now.abs_diff(claim.timestamp) {
            gap if gap <= self.tolerance.as_secs() => Ok(Verified { id: claim.id.into(), timestamp: claim.timestamp }),
            gap if claim.timestamp < now => Err(Refusal::TooOld(gap)),
            gap => Err(Refusal::TooNew(gap)),
        }
    }
}

impl Secret {
    fn shared(key: &[u8]) -> Result<Self, BadSecret> {
        Hmac::new_from_slice(key).ok().filter(|_| !key.is_empty()).map(Self::Shared).ok_or(BadSecret::Empty)
    }

    fn encoded(text: &str) -> Result<Self, BadSecret> {
        let decode = |text: &str| STANDARD_NO_PAD.decode(text.trim_end_matches('=')).or(Err(BadSecret::Unreadable));
        match text.strip_prefix("whpk_") {
            Some(public) => VerifyingKey::try_from(&*decode(public)?).map(Self::Public).or(Err(BadSecret::Unreadable)),
            None => Self::shared(&decode(text.strip_prefix("whsec_").unwrap_or(text))?),
        }
    }

    fn signed(&self, claim: &Claim, body: &[u8]) -> bool {
        match self {
            Self::Shared(key) => {
                let ours = key.clone().chain_update(&claim.prefix).chain_update(body);
                // `verify_slice` compares in constant time.
                claim.macs.iter().any(|theirs| ours.clone().verify_slice(theirs).is_ok())
            }
            Self::Public(key) => {
                let content = [claim.prefix.as_bytes(), body].concat();
                let mut signatures = claim.ed25519.iter().filter_map(|bytes| Signature::from_slice(bytes).ok());
                signatures.any(|signature| key.verify_strict(&content, &signature).is_ok())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    fn outcome(vector: &Value) -> &'static str {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let secrets = vector["secrets"].as_array().unwrap().iter().map(text);
        let verifier = match &*text(&vector["profile"]) {
            "standard" => Verifier::standard(secrets),
            "partner" => Verifier::partner(vector["brand"].as_str().unwrap_or("Zarela"), secrets),
            _ => Verifier::document(secrets),
        };
        let Ok(mut verifier) = verifier else { return "bad_secret" };
        if let Some(seconds) = vector["toleranceSeconds"].as_u64() {
            verifier = verifier.with_tolerance(Duration::from_secs(seconds));
        }
        let bytes = |value| http::HeaderValue::from_bytes(text(value).as_bytes()).unwrap();
        let headers = vector["headers"].as_object().unwrap().iter();
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), bytes(value))).collect();
        match verifier.verify_at(&headers, text(&vector["body"]).as_bytes(), vector["now"].as_u64().unwrap()) {
            Ok(verified) => {
                assert_eq!(verified, Verified { id: "msg_1".into(), timestamp: 1_800_000_000 });
                "verified"
            }
            Err(refusal) => refusal.reason(),
        }
    }

    #[test]
    fn each_vector_has_its_outcome() {
        let vectors: Vec<Value> = serde_json::from_str(include_str!("../vectors.json")).unwrap();
        assert!(!vectors.is_empty());
        for vector in vectors {
            assert_eq!(outcome(&vector), vector["outcome"], "{}", vector["name"]);
        }
    }
}
