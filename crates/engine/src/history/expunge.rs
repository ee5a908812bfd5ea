//! Erases payloads, or an attempt's answer, and keeps the record of them.

use crate::{Engine, Error, Result, Tenant, write_tx};
use recado_core::{
    audit::{Action, Entry},
    id::{AttemptId, MessageId},
    input::Invalid,
};
use serde_json::json;

const MOST_NAMED: usize = 1000;

impl Engine {
    /// Its pending deliveries then fail, and nothing is sent for them.
    pub async fn expunge_payload(&self, tenant: &Tenant, message: &str) -> Result<()> {
        let id = self.message(tenant, message, false).await?.id;
        let entry = self.audit_entry(tenant, Action::PayloadExpunged, id, json!({}));
        self.erase(tenant, vec![id], entry).await
    }

    /// Erases the payloads of the messages with these ids or event ids, and returns whether each exists.
    pub async fn expunge_named(&self, tenant: &Tenant, names: &[String]) -> Result<Vec<bool>> {
        if names.len() > MOST_NAMED {
            return Err(Invalid::new("ids", format!("must have at most {MOST_NAMED} entries")).into());
        }
        let mut found = Vec::new();
        for name in names {
            found.push(match self.message(tenant, name.trim(), false).await {
                Err(Error::NotFound(_)) => None,
                message => Some(message?.id),
            });
        }
        let mut ids: Vec<_> = found.iter().flatten().copied().collect();
        ids.sort_unstable();
        ids.dedup();
        let entry = self.audit_entry(tenant, Action::PayloadsExpunged, tenant.app, json!({"messages": ids.len()}));
        self.erase(tenant, ids, entry).await?;
        Ok(found.iter().map(Option::is_some).collect())
    }

    async fn erase(&self, tenant: &Tenant, ids: Vec<MessageId>, entry: Entry) -> Result<()> {
        write_tx!(self, |tx| {
            tx.erase_payloads(&ids).await?;
            tx.audit(&entry).await?
        })?;
        self.refresh_lanes(tenant).await
    }

    pub async fn expunge_response(&self, tenant: &Tenant, message: &str, attempt: AttemptId) -> Result<()> {
        let message = self.attempt(tenant, message, attempt).await?.delivery.message;
        let entry = self.audit_entry(tenant, Action::ResponseExpunged, attempt, json!({"messageId": message}));
        write_tx!(self, |tx| {
            tx.replace_response(message, attempt, b"EXPUNGED").await?;
            tx.audit(&entry).await?
        })
    }
}
