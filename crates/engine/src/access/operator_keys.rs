//! Operator keys: credentials for `/api/v1` that can be narrowed and revoked, as the admin token can't.

use crate::{
    Engine, Error, Result,
    access::{hash, random_token},
    read, write_tx,
};
use quick_cache::sync::Cache;
use recado_core::{
    access::{OperatorKey, OperatorScope, check_key},
    audit::{Action, Actor, Entry},
    id::KeyId,
    page::{Page, Window},
};
use serde_json::json;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

const PREFIX: &str = "recado_operator";
/// A node reads a key once in each period in which it is used, and a revocation waits out one period before it
/// answers. So a publish costs no query, and no node admits a key after that answer.
const PERIOD: Duration = Duration::from_millis(250);

/// The keys that were read lately, by the number of the period and their hash.
pub(crate) struct RecentKeys {
    since: Instant,
    keys: Cache<(u128, Vec<u8>), Arc<OperatorKey>>,
}

impl Default for RecentKeys {
    fn default() -> Self {
        Self { since: Instant::now(), keys: Cache::new(1024) }
    }
}

impl Engine {
    pub(crate) async fn operator_key(&self, text: &str, hash: Vec<u8>) -> Result<Arc<OperatorKey>> {
        if !text.starts_with(PREFIX) {
            return Err(Error::Unauthorized);
        }
        let RecentKeys { since, keys } = &self.recent_keys;
        let name = (since.elapsed().as_nanos() / PERIOD.as_nanos(), hash);
        if let Some(key) = keys.get(&name) {
            return Ok(key);
        }
        let hash = name.1.clone();
        let stored =
            async { read!(self, |db| db.operator_key_by_hash(&hash).await?.ok_or(Error::Unauthorized)?.into()) };
        // Requests that arrive together share one read.
        Box::pin(keys.get_or_insert_async(&name, stored)).await
    }

    /// Returns the key and its text, which is never shown again.
    pub async fn create_operator_key(
        &self,
        actor: Actor,
        name: String,
        scopes: Vec<OperatorScope>,
    ) -> Result<(OperatorKey, String)> {
        check_key(&name, &scopes)?;
        let (key, text) = (OperatorKey { id: self.next_id(), name, scopes }, random_token(PREFIX));
        let entry = self.operator_key_entry(actor, Action::OperatorKeyCreated, &key);
        write_tx!(self, |tx| {
            tx.insert_operator_key(&key, &hash(&text)).await?;
            tx.audit(&entry).await?;
            (key, text)
        })
    }

    pub async fn operator_keys(&self, window: Window) -> Result<Page<OperatorKey>> {
        read!(self, |db| db.operator_keys(&window).await?)
    }

    /// Once this returns, no node admits the key.
    pub async fn revoke_operator_key(&self, actor: Actor, id: KeyId) -> Result<()> {
        let engine = self.clone();
        let revoked = write_tx!(self, |tx| {
            let key = tx.delete_operator_key(id).await?.ok_or(Error::NotFound("key"))?;
            tx.audit(&engine.operator_key_entry(actor, Action::OperatorKeyRevoked, &key)).await?;
        });
        // Also if it was not found: another request may have revoked it a moment ago.
        tokio::time::sleep(PERIOD).await;
        revoked
    }

    fn operator_key_entry(&self, actor: Actor, action: Action, key: &OperatorKey) -> Entry {
        self.installation_entry(actor, action, key.id, json!({"name": key.name, "scopes": key.scopes}))
    }
}
