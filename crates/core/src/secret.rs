//! An endpoint's signing secrets, and their rotation.

use crate::profile::Profile;
use jiff::{SignedDuration, Timestamp};
use recado_signature::PrivateKey;
use serde::{Deserialize, Serialize};

/// How the text of a shared secret begins, in the `standard` profile and wherever Recado generates one.
pub const SHARED_PREFIX: &str = "whsec_";
/// How the text of an Ed25519 secret begins.
pub const PRIVATE_PREFIX: &str = "whsk_";

/// A secret, ready to sign with.
pub enum Key {
    Shared(recado_signature::Key),
    Private(Box<PrivateKey>),
}

impl Key {
    pub fn shared(secret: &[u8]) -> Self {
        Self::Shared(recado_signature::Key::new(secret))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    pub current: String,
    /// Replaced secrets that still sign, newest first.
    pub previous: Vec<Previous>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Previous {
    pub secret: String,
    pub until: Timestamp,
}

/// As many replaced secrets as the profile allows are still signing.
#[derive(Debug, PartialEq, Eq)]
pub struct TooManySecrets {
    /// When the next rotation can be made.
    pub until: Timestamp,
}

impl Secrets {
    pub fn new(current: String) -> Self {
        Self { current, previous: Vec::new() }
    }

    /// What the receiver verifies with: the current secret, or its public key if it has one.
    pub fn for_receiver(&self, profile: Profile) -> String {
        match profile.contract().key(&self.current) {
            Key::Shared(_) => self.current.clone(),
            Key::Private(key) => key.public_key(),
        }
    }

    /// Makes `new` the current secret. The old one goes on signing for `overlap`.
    pub fn rotate(
        &mut self,
        profile: Profile,
        new: String,
        overlap: SignedDuration,
        now: Timestamp,
    ) -> Result<(), TooManySecrets> {
        self.previous.retain(|previous| previous.until > now);
        if !profile.contract().may_rotate(self.previous.len(), overlap) {
            let until = self.previous.iter().map(|previous| previous.until).min().unwrap_or(now);
            return Err(TooManySecrets { until });
        }
        let secret = std::mem::replace(&mut self.current, new);
        if overlap.is_positive() {
            self.previous.insert(0, Previous { secret, until: now + overlap });
        }
        Ok(())
    }
}
