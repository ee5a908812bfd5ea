//! The audit log. A use case stores its entry in the transaction of what it did.

use crate::{Engine, Result, Tenant, read};
use recado_core::{
    audit::{Action, Actor, Entry},
    page::{Page, Window},
};
use serde_json::Value;

impl Engine {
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
