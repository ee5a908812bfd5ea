//! Application keys: a customer's credentials for the partner and document dialects.

use super::{hash, random_token};
use crate::{Engine, Error, Result, Tenant, manage::change, read, write_tx};
use recado_core::{
    access::{AppKey, Scope, check_key},
    audit::{Action, Entry},
    id::KeyId,
    input::Invalid,
    page::{Page, Window},
    profile::Profile,
};
use recado_store::Tx;
use serde_json::json;

const MOST_KEYS: usize = 1000;

impl Engine {
    /// Admits the holder of an application key to its endpoints of one profile. It needs one of `scopes`, if any.
    /// The key is read each time, so that revoking it takes effect at once.
    pub async fn authenticate_key(&self, text: &str, scopes: &[Scope], profile: Profile) -> Result<Tenant> {
        let hash = hash(text);
        let key = read!(self, |db| db.key_by_hash(&hash).await?)?.ok_or(Error::Unauthorized)?;
        self.count_request(key.id.0)?;
        if let Some(scope) = scopes.first().filter(|_| !scopes.iter().any(|&scope| key.allows(scope))) {
            return Err(Error::Forbidden(format!("This key lacks the scope {scope}.")));
        }
        Ok(Tenant::of_key(key, profile))
    }

    /// Returns the key and its text, which is never shown again.
    pub async fn create_key(&self, tenant: &Tenant, name: String, scopes: Vec<Scope>) -> Result<(AppKey, String)> {
        check_key(&name, &scopes)?;
        let (key, text) = (AppKey { id: self.next_id(), app: tenant.app, name, scopes }, random_token("recado_key"));
        let entry = self.key_entry(tenant, Action::KeyCreated, &key);
        write_tx!(self, |tx| {
            change::lock_live(&tx, key.app).await?;
            if tx.count_keys(key.app).await? >= MOST_KEYS {
                return Err(Invalid::new("", format!("an application can have at most {MOST_KEYS} keys")).into());
            }
            tx.insert_key(&key, &hash(&text)).await?;
            tx.audit(&entry).await?;
            (key, text)
        })
    }

    pub async fn keys(&self, tenant: &Tenant, window: Window) -> Result<Page<AppKey>> {
        let app = tenant.app;
        read!(self, |db| db.keys(app, &window).await?)
    }

    pub async fn revoke_key(&self, tenant: &Tenant, id: KeyId) -> Result<()> {
        let (engine, tenant) = (self.clone(), tenant.clone());
        let revoked = write_tx!(self, |tx| engine.revoke_keys(&tx, &tenant, Some(id)).await?)?;
        if revoked { Ok(()) } else { Err(Error::NotFound("key")) }
    }

    /// Revokes one key or all, and returns whether there was any.
    pub(crate) async fn revoke_keys(&self, tx: &Tx, tenant: &Tenant, only: Option<KeyId>) -> Result<bool> {
        let keys = tx.delete_keys(tenant.app, only).await?;
        for key in &keys {
            tx.audit(&self.key_entry(tenant, Action::KeyRevoked, key)).await?;
        }
        Ok(!keys.is_empty())
    }

    fn key_entry(&self, tenant: &Tenant, action: Action, key: &AppKey) -> Entry {
        self.audit_entry(tenant, action, key.id, json!({"name": key.name, "scopes": key.scopes}))
    }
}
