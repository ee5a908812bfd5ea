//! The one way to change an application or its endpoints.
//!
//! A use case edits plain values. What differs afterwards is checked, audited and stored here, in one commit, and is in
//! force before the caller gets its answer. So no use case can forget any of that.

use super::checks::check_among;
use crate::{Conflict, Engine, Error, Result, Tenant, commit::Update, routes::Routes};
use futures_util::future::BoxFuture;
use recado_core::{
    application::Application,
    audit::{Action, Actor},
    endpoint::Endpoint,
    id::AppId,
    mail::Alert,
    operational::{Event, Kind},
};
use recado_store::Tx;
use serde_json::{Map, Value, json};
use std::sync::Arc;

pub(crate) struct Editable {
    pub app: Application,
    /// An edit may change these and add to them, and never removes one.
    pub endpoints: Vec<Endpoint>,
}

/// Without its types, so that all that follows an edit is compiled once.
type Edit = Box<dyn FnOnce(&mut Editable) -> Result<Output> + Send>;
type Output = Box<dyn std::any::Any + Send>;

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
        let edit = move |editable: &mut Editable| Ok(Box::new(edit(editable)?) as _);
        let (output, routes) = self.change_untyped(tenant.clone(), Box::new(edit)).await?;
        Ok((*output.downcast().expect("it is this edit's output"), routes))
    }

    /// A change of nothing. As at any other, the application's lanes let go of their payloads and end their rests, on
    /// whichever node they are.
    pub(crate) async fn refresh_lanes(&self, tenant: &Tenant) -> Result<()> {
        self.change(tenant, |_| Ok(())).await.map(drop)
    }

    fn change_untyped(&self, tenant: Tenant, edit: Edit) -> BoxFuture<'_, Result<(Output, Arc<Routes>)>> {
        Box::pin(self.write_and_sync(|engine, tx| async move {
            let (output, routes) = engine.edit(&tx, &tenant, edit).await?;
            Ok(((output, routes.clone()), Update { routes, wake: None }))
        }))
    }

    async fn edit(&self, tx: &Tx, tenant: &Tenant, edit: Edit) -> Result<(Output, Arc<Routes>)> {
        let (old_app, old_endpoints) = (lock_live(tx, tenant.app).await?, tx.endpoints(tenant.app).await?);
        let mut editable = Editable { app: old_app.clone(), endpoints: old_endpoints.clone() };
        let output = edit(&mut editable)?;
        let (Editable { mut app, mut endpoints }, now) = (editable, self.now());

        if app != old_app {
            app.updated_at = now;
            let action = if app.deleted { Action::ApplicationDeleted } else { Action::ApplicationUpdated };
            self.audit_by_hand(tx, &tenant.actor, action, &app).await?;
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
                self.notice(tx, &tenant.actor, &app, old, new).await?;
            }
        }
        app.version += 1;
        save_application(tx, &app).await?;
        Ok((output, Routes::new(app, endpoints)?))
    }

    /// The one place where it is noticed that an endpoint has changed, for whoever must be told. It runs once for each
    /// change, inside its transaction.
    async fn notice(
        &self,
        tx: &Tx,
        actor: &Actor,
        app: &Application,
        old: Option<&Endpoint>,
        new: &Endpoint,
    ) -> Result<()> {
        let mut kind = Kind::of_change(old, new);
        if new.failing_since.is_some() && old.is_some_and(|old| old.failing_since.is_none()) {
            tracing::info!(endpoint = %new.id, "an endpoint has begun to fail");
            self.mail_owners(tx, new, Alert::Failing).await?;
        }
        if *actor == Actor::System && new.settings.disabled && old.is_some_and(|old| !old.settings.disabled) {
            tracing::info!(endpoint = %new.id, "an endpoint was disabled: it has failed for days, or answered 410");
            kind = Some(Kind::EndpointDisabled);
            self.mail_owners(tx, new, Alert::Disabled).await?;
        }
        let event = kind.filter(|_| app.id != AppId::OPERATIONS).map(|it| Event::of_endpoint(it, app, new, self.now()));
        self.announce(tx, event.into_iter().collect()).await
    }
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
    let credentials = json!({"oauth": is.oauth.is_some(), "clientCertificate": is.certificate.is_some()});
    let all = [
        (!changed.is_empty(), Action::EndpointUpdated, changed.into()),
        (was.headers != is.headers, Action::HeadersUpdated, json!({"names": is.headers.keys().collect::<Vec<_>>()})),
        (was.secrets != is.secrets, Action::SecretRotated, json!({"overlapEndsAt": overlap.map(|it| it.until)})),
        (was.oauth != is.oauth || was.certificate != is.certificate, Action::CredentialsUpdated, credentials),
        (new.retired, Action::EndpointDeleted, json!({"url": new.bare_url()})),
    ];
    all.into_iter().filter_map(|(happened, action, detail)| happened.then_some((action, detail))).collect()
}
