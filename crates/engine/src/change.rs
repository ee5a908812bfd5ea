//! The one way to change an application or its endpoints.
//!
//! A use case edits plain values. What differs afterwards is checked, audited and stored here, in one commit, and is in
//! force before the caller gets its answer. So no use case can forget any of that.

use crate::{Conflict, Engine, Error, Result, Tenant, commit::Update, routes::Routes};
use recado_core::{
    application::Application,
    audit::Action,
    endpoint::Endpoint,
    fiscal,
    id::AppId,
    input::Invalid,
    profile::{self, Profile},
};
use recado_egress::Target;
use recado_store::Tx;
use serde_json::{Map, Value, json};
use std::sync::Arc;

const MOST_ENDPOINTS: usize = 1000;

pub(crate) struct Editable {
    pub app: Application,
    /// An edit may change these and add to them, and never removes one.
    pub endpoints: Vec<Endpoint>,
}

pub(crate) async fn lock_live(tx: &Tx, app: AppId) -> Result<Application> {
    tx.lock_applications([app]).await?;
    tx.application(app).await?.filter(|app| !app.deleted).ok_or(Error::NotFound("application"))
}

pub(crate) async fn save_application(tx: &Tx, app: &Application) -> Result<()> {
    app.settings.check()?;
    tx.save_application(app).await.map_err(|error| match error {
        recado_store::Error::Duplicate => Conflict::UidTaken.into(),
        other => other.into(),
    })
}

impl Engine {
    pub(crate) async fn change<T: Send + 'static>(
        &self,
        tenant: &Tenant,
        edit: impl FnOnce(&mut Editable) -> Result<T> + Send + 'static,
    ) -> Result<(T, Arc<Routes>)> {
        let tenant = tenant.clone();
        let edit = self.write_and_sync(|engine, tx| async move {
            let (output, routes) = engine.edit(&tx, &tenant, edit).await?;
            Ok(((output, routes.clone()), Update { routes, wake: None }))
        });
        edit.await
    }

    async fn edit<T>(
        &self,
        tx: &Tx,
        tenant: &Tenant,
        edit: impl FnOnce(&mut Editable) -> Result<T>,
    ) -> Result<(T, Arc<Routes>)> {
        let (old_app, old_endpoints) = (lock_live(tx, tenant.app).await?, tx.endpoints(tenant.app).await?);
        let mut editable = Editable { app: old_app.clone(), endpoints: old_endpoints.clone() };
        let output = edit(&mut editable)?;
        let (Editable { mut app, mut endpoints }, now) = (editable, self.now());

        if app != old_app {
            app.updated_at = now;
        }
        if app.settings.fiscal && !old_app.settings.fiscal {
            self.add_fiscal_types(tx).await?;
        }
        if app.deleted {
            self.revoke_keys(tx, tenant, None).await?;
        }
        for index in 0..endpoints.len() {
            let old = old_endpoints.get(index);
            if old != Some(&endpoints[index]) {
                self.tidy(&mut endpoints[index], old)?;
            }
            if old != Some(&endpoints[index]) {
                endpoints[index].updated_at = if old.is_some() { now } else { endpoints[index].id.time() };
                let new = &endpoints[index];
                self.check_event_types(tx, new, old).await?;
                check_among(new, &endpoints)?;
                tx.save_endpoint(new).await?;
                for (action, detail) in differences(old, new) {
                    tx.audit(&self.audit_entry(tenant, action, new.id, detail)).await?;
                }
            }
        }
        app.version += 1;
        save_application(tx, &app).await?;
        Ok((output, Routes::new(app, endpoints)?))
    }

    /// Checks an endpoint by itself, and brings what was typed into its stored form.
    fn tidy(&self, new: &mut Endpoint, old: Option<&Endpoint>) -> Result<()> {
        if old.is_some_and(|old| old.retired) {
            return Err(Conflict::EndpointRetired.into());
        }
        let confidential = &mut new.confidential;
        match old.map(|old| &old.confidential) {
            // A client that reads an endpoint and writes it back sends the masked URL.
            Some(old) if [&old.url, &old.masked_url].contains(&&confidential.url) => {
                confidential.url.clone_from(&old.url)
            }
            _ => {
                let target = Target::parse(&confidential.url)?;
                self.guard.check(&target)?;
                (confidential.url, confidential.masked_url) = (target.full(), target.masked().to_owned());
            }
        }
        if let Some(name) = confidential.headers.keys().find(|name| profile::is_signature_header(name, &self.brand)) {
            return Err(Invalid::new(format!("headers.{name}"), "is reserved for Recado's own headers").into());
        }
        let settings = &mut new.settings;
        match new.profile {
            Profile::Standard => {}
            Profile::Partner => _ = settings.event_types.get_or_insert(fiscal::EVENT_TYPES.map(String::from).into()),
            Profile::Document if settings.event_types.is_some() || settings.channels.is_some() => {
                return Err(Invalid::new("profile", "`document` gets every callback, and takes no filters").into());
            }
            // Callbacks carry no version, so only their order tells the receiver which is the latest.
            Profile::Document => settings.ordered = true,
        }
        Ok(settings.check()?)
    }

    /// Only types that are newly named must be in the catalogue, so that archiving one does not freeze its endpoints.
    async fn check_event_types(&self, tx: &Tx, new: &Endpoint, old: Option<&Endpoint>) -> Result<()> {
        let partner = new.profile == Profile::Partner;
        if partner && old.is_none() {
            self.add_fiscal_types(tx).await?;
        }
        let before = old.and_then(|old| old.settings.event_types.as_deref()).unwrap_or_default();
        let added = new.settings.event_types.iter().flatten().filter(|name| !before.contains(name));
        let added: Vec<_> =
            added.map(String::as_str).filter(|it| !(partner && fiscal::EVENT_TYPES.contains(it))).collect();
        match &tx.unknown_event_types(&added).await?[..] {
            [] => Ok(()),
            unknown => Err(Invalid::new("eventTypes", format!("names unknown types: {}", unknown.join(", "))).into()),
        }
    }
}

/// Checks an endpoint against the application's others.
fn check_among(new: &Endpoint, all: &[Endpoint]) -> Result<()> {
    let others = all.iter().filter(|other| other.id != new.id && !other.retired && !new.retired);
    for (count, other) in others.enumerate() {
        let both = |profile| new.profile == profile && other.profile == profile;
        if both(Profile::Partner) && other.confidential.url == new.confidential.url {
            return Err(Conflict::UrlInUse(other.id).into());
        } else if both(Profile::Document) {
            return Err(Conflict::CallbackExists(other.id).into());
        } else if new.settings.uid.is_some() && other.settings.uid == new.settings.uid {
            return Err(Conflict::UidTaken.into());
        } else if count + 1 == MOST_ENDPOINTS {
            return Err(Invalid::new("", format!("an application can have at most {MOST_ENDPOINTS} endpoints")).into());
        }
    }
    Ok(())
}

/// What the audit log says of a change. It names headers and secrets, and never holds their values.
fn differences(old: Option<&Endpoint>, new: &Endpoint) -> Vec<(Action, Value)> {
    let Some(old) = old else {
        return vec![(Action::EndpointCreated, json!({"url": new.bare_url(), "profile": new.profile}))];
    };
    let (before, after) = (json!(old.settings), json!(new.settings));
    let changed = after.as_object().into_iter().flatten().filter(|(name, value)| before[name] != **value);
    // The operator may keep anything in metadata.
    let shown = |name: &str, value: &Value| if name == "metadata" { json!("changed") } else { value.clone() };
    let mut changed: Map<_, _> = changed.map(|(name, value)| (name.clone(), shown(name, value))).collect();
    let (was, is) = (&old.confidential, &new.confidential);
    if was.url != is.url {
        changed.insert("url".into(), new.bare_url().into());
    }
    let overlap = is.secrets.previous.first().filter(|previous| previous.secret == was.secrets.current);
    let all = [
        (!changed.is_empty(), Action::EndpointUpdated, changed.into()),
        (was.headers != is.headers, Action::HeadersUpdated, json!({"names": is.headers.keys().collect::<Vec<_>>()})),
        (was.secrets != is.secrets, Action::SecretRotated, json!({"overlapEndsAt": overlap.map(|it| it.until)})),
        (new.retired, Action::EndpointDeleted, json!({"url": new.bare_url()})),
    ];
    all.into_iter().filter_map(|(happened, action, detail)| happened.then_some((action, detail))).collect()
}
