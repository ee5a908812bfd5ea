//! Erases one message's payload, or one attempt's answer, and keeps the record of it.

use crate::{Engine, Result, Tenant, write_tx};
use recado_core::{audit::Action, id::AttemptId};
use serde_json::json;

impl Engine {
    /// Its pending deliveries then fail, and nothing is sent for them.
    pub async fn expunge_payload(&self, tenant: &Tenant, message: &str) -> Result<()> {
        let id = self.message(tenant, message, false).await?.id;
        let entry = self.audit_entry(tenant, Action::PayloadExpunged, id, json!({}));
        write_tx!(self, |tx| {
            tx.erase_payloads(&[id]).await?;
            tx.audit(&entry).await?
        })?;
        self.forget_payloads(tenant).await
    }

    /// Makes the application's lanes let go of the payloads that they hold, as they do at any change.
    pub(crate) async fn forget_payloads(&self, tenant: &Tenant) -> Result<()> {
        self.change(tenant, |_| Ok(())).await.map(drop)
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
