//! Idempotency keys. A publish commits its key with its messages; any other request goes through [`Engine::begin_once`].

use crate::{Engine, Error, Result, write_tx};
use jiff::SignedDuration;
use recado_core::{id::MessageId, input::Invalid};
use recado_store::Claim;
use sha2::{Digest, Sha256};
use std::time::Duration;

/// A claim this old with no answer was left by a process that died.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_secs(60);

#[derive(Clone)]
pub struct IdempotencyKey {
    key: Vec<u8>,
    fingerprint: Vec<u8>,
}

impl IdempotencyKey {
    /// `scope` says who asked for what. One `key` under two scopes is two keys.
    pub fn new(scope: &str, key: &[u8], body: &[u8]) -> Self {
        let key =
            Sha256::new().chain_update(scope.len().to_be_bytes()).chain_update(scope).chain_update(key).finalize();
        // Half of each hash is ample, and every stored byte of a random key costs page writes.
        Self { key: key[..16].to_vec(), fingerprint: Sha256::digest(body)[..8].to_vec() }
    }

    pub(crate) fn claim(&self, id: i64, answer: Option<Vec<u8>>) -> Claim {
        Claim { key: self.key.clone(), id, fingerprint: self.fingerprint.clone(), answer }
    }

    /// The answer under a claim that came first, if it has one yet.
    pub(crate) fn answer_of(&self, first: Claim) -> Result<Option<Vec<u8>>> {
        if first.fingerprint != self.fingerprint {
            return Err(Invalid::new("Idempotency-Key", "was already used with another body").into());
        }
        Ok(first.answer)
    }
}

pub enum Once {
    /// Serve the request, then call [`Engine::end_once`].
    First(Claim),
    /// The answer that the first request got.
    Repeat(Vec<u8>),
}

impl Engine {
    /// Waits a few seconds for a request with the same key that is still being served.
    pub async fn begin_once(&self, key: &IdempotencyKey) -> Result<Once> {
        for wait in (0..32).map(|round| Duration::from_millis(10 * round)) {
            let (ours, now) = (key.claim(self.next_id(), None), self.now());
            let claim = ours.clone();
            let first = write_tx!(self, |tx| {
                if tx.claim(vec![&claim]).await?.is_empty() {
                    return Ok(None);
                }
                let first = tx.claims(&[&claim.key]).await?.pop().map(|(_, first)| first);
                let abandoned = |it: &&Claim| it.answer.is_none() && MessageId(it.id).time() + ABANDONED_AFTER < now;
                tx.release(&first.iter().filter(abandoned).collect::<Vec<_>>()).await?;
                Some(first)
            })?;
            let Some(first) = first else { return Ok(Once::First(ours)) };
            if let Some(sealed) = first.map(|first| key.answer_of(first)).transpose()?.flatten() {
                return Ok(Once::Repeat(self.store.vault().open(&key.key, &sealed)?));
            }
            tokio::time::sleep(wait).await;
        }
        Err(Error::Busy)
    }

    /// Keeps `answer` for repeats, encrypted since it may hold a secret. With no answer the key is free again.
    pub async fn end_once(&self, mut claim: Claim, answer: Option<&[u8]>) -> Result<()> {
        claim.answer = answer.map(|answer| self.store.vault().seal(&claim.key, answer));
        write_tx!(self, |tx| match claim.answer {
            Some(_) => tx.save_answer(&claim).await?,
            None => tx.release(&[&claim]).await?,
        })
    }
}
