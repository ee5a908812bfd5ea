//! Who is calling: the admin token, application keys, and what each caller sees.

use crate::{Engine, Error, Result, read, write_tx};
use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
use recado_core::{
    access::{AppKey, Scope},
    audit::{Action, Actor, Entry},
    endpoint::Endpoint,
    id::{AppId, KeyId},
    input::{self, Invalid},
    page::{Page, Window},
    portal::Capabilities,
    profile::Profile,
};
use recado_store::{Store, Tx};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const ADMIN_PREFIX: &str = "recado_admin";
const MOST_KEYS: usize = 1000;

/// A caller acting on one application. Every use case that touches an application's data takes one.
#[derive(Clone, Debug)]
pub struct Tenant {
    pub app: AppId,
    pub actor: Actor,
    view: View,
    pub(crate) capabilities: Capabilities,
    pub(crate) feature_flags: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug)]
enum View {
    /// Every endpoint that is not retired.
    Live,
    /// The endpoints of one profile, retired or not.
    Of(Profile),
}

impl Tenant {
    pub(crate) fn new(app: AppId, actor: Actor) -> Self {
        Self { app, actor, view: View::Live, capabilities: Capabilities::ALL, feature_flags: None }
    }

    pub(crate) fn sees(&self, endpoint: &Endpoint) -> bool {
        match self.view {
            View::Live => !endpoint.retired,
            View::Of(profile) => endpoint.profile == profile,
        }
    }

    /// Finds an endpoint by its id or its uid.
    pub(crate) fn find<'a>(
        &self,
        endpoints: impl IntoIterator<Item = &'a Endpoint>,
        name: &str,
    ) -> Result<&'a Endpoint> {
        let id = name.parse().ok();
        let named = |it: &Endpoint| Some(it.id) == id || (!it.retired && it.settings.uid.as_deref() == Some(name));
        endpoints.into_iter().find(|endpoint| named(endpoint) && self.sees(endpoint)).ok_or(Error::NotFound("endpoint"))
    }
}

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
        Ok(Tenant { view: View::Of(profile), ..Tenant::new(key.app, Actor::Key { id: key.id, name: key.name }) })
    }

    /// Returns the key and its text, which is never shown again.
    pub async fn create_key(&self, tenant: &Tenant, name: String, scopes: Vec<Scope>) -> Result<(AppKey, String)> {
        input::label("name", &name)?;
        if scopes.is_empty() {
            return Err(Invalid::new("scopes", "must name at least one scope").into());
        }
        let (key, text) = (AppKey { id: self.next_id(), app: tenant.app, name, scopes }, random_token("recado_key"));
        let entry = self.key_entry(tenant, Action::KeyCreated, &key);
        write_tx!(self, |tx| {
            crate::change::lock_live(&tx, key.app).await?;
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

    pub(crate) fn audit_entry(&self, tenant: &Tenant, action: Action, subject: impl ToString, detail: Value) -> Entry {
        Entry { app_id: Some(tenant.app), ..self.installation_entry(tenant.actor.clone(), action, subject, detail) }
    }

    pub(crate) fn installation_entry(
        &self,
        actor: Actor,
        action: Action,
        subject: impl ToString,
        detail: Value,
    ) -> Entry {
        Entry { id: self.next_id(), app_id: None, actor, action, subject: subject.to_string(), detail }
    }

    /// One application's entries, also after it was deleted, or everyone's.
    pub async fn audit_log(&self, app: Option<&str>, window: Window) -> Result<Page<Entry>> {
        let app = match app.map(|name| (name, name.parse())) {
            None => None,
            Some((_, Ok(id))) => Some(id),
            Some((uid, Err(_))) => Some(self.application(uid).await?.id),
        };
        read!(self, |db| db.audit_log(app, &window).await?)
    }
}
