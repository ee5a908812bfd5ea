//! Argon2id, kept off the runtime's threads and within a fixed amount of memory.

use crate::{Error, Result};
use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use recado_core::account;
use std::sync::Arc;
use tokio::sync::{Semaphore, SemaphorePermit};

/// Past this many waiting, a sign-in is told to come back later.
const MOST_WAITING: usize = 64;

/// Hashes one password at a time: each takes 19 MiB, and a core that deliveries could use.
pub(crate) struct Hasher {
    line: Semaphore,
    turn: Arc<Semaphore>,
}

impl Default for Hasher {
    fn default() -> Self {
        Self { line: Semaphore::new(MOST_WAITING), turn: Arc::new(Semaphore::new(1)) }
    }
}

/// A place in the line.
pub(super) struct Place<'a> {
    turn: &'a Arc<Semaphore>,
    _held: SemaphorePermit<'a>,
}

fn hash(password: &str) -> String {
    Argon2::default().hash_password(password.as_bytes()).expect("the default parameters are valid").to_string()
}

impl Hasher {
    pub(super) fn join(&self) -> Result<Place<'_>> {
        Ok(Place { turn: &self.turn, _held: self.line.try_acquire().map_err(|_| Error::Busy)? })
    }
}

impl Place<'_> {
    /// Checks a password that someone has chosen, and hashes it.
    pub async fn hash(self, password: String) -> Result<String> {
        account::check_password(&password)?;
        self.run(move || hash(&password)).await
    }

    /// Takes as long with no stored hash as with one, so that the time does not tell who has an account.
    pub async fn verify(self, password: String, stored: Option<String>) -> Result<bool> {
        let verify = move || match stored.and_then(|stored| PasswordHash::new(&stored).ok()) {
            Some(stored) => Argon2::default().verify_password(password.as_bytes(), &stored).is_ok(),
            None => {
                std::hint::black_box(hash(&password));
                false
            }
        };
        self.run(verify).await
    }

    async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = self.turn.clone().acquire_owned().await;
        // The thread holds the turn, since it works on even if the caller hangs up.
        let (output, _turn) = tokio::task::spawn_blocking(|| (work(), turn)).await.map_err(|_| Error::Busy)?;
        Ok(output)
    }
}
