//! Encrypts what must not be readable in a copy of the database.

use crate::{Error, Result, sql::json};
use aes_gcm::{
    Aes256Gcm, Nonce,
    aead::{Aead, Generate, KeyInit, Payload},
};
use serde::{Serialize, de::DeserializeOwned};

pub struct Vault(Aes256Gcm);

impl Vault {
    pub fn new(key: &[u8; 32]) -> Self {
        Self(Aes256Gcm::new(key.into()))
    }

    /// Returns the nonce and then the ciphertext. It opens only for the same `owner`, so it can't be moved to another row.
    pub fn seal(&self, owner: &[u8], plain: &[u8]) -> Vec<u8> {
        let nonce = Nonce::generate();
        let sealed = self.0.encrypt(&nonce, Payload { msg: plain, aad: owner }).expect("far below AES-GCM's limit");
        [&nonce[..], &sealed].concat()
    }

    pub fn open(&self, owner: &[u8], sealed: &[u8]) -> Result<Vec<u8>> {
        let (nonce, sealed) = sealed.split_first_chunk::<12>().ok_or(Error::WrongKey)?;
        self.0.decrypt(nonce.into(), Payload { msg: sealed, aad: owner }).map_err(|_| Error::WrongKey)
    }

    /// Seals `value` for the row that has this id.
    pub(crate) fn seal_json(&self, row: i64, value: &impl Serialize) -> Vec<u8> {
        self.seal(&row.to_be_bytes(), json(value).as_bytes())
    }

    pub(crate) fn open_json<T: DeserializeOwned>(
        &self,
        row: impl Into<i64> + Copy + ToString,
        sealed: &[u8],
    ) -> Result<T> {
        let plain = self.open(&row.into().to_be_bytes(), sealed)?;
        // The parser's own message could quote a secret.
        serde_json::from_slice(&plain).map_err(|_| Error::Unreadable(row.to_string()))
    }
}
