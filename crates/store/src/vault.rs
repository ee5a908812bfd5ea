//! Encrypts what must not be readable in a copy of the database.

use crate::{Error, Result};
use aes_gcm::{
    Aes256Gcm, Nonce,
    aead::{Aead, Generate, KeyInit, Payload},
};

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
}
