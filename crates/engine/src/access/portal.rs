//! Portal tokens. Each is read at every use, so that ending one takes effect at once.

use crate::{
    Engine, Error, Result, Tenant,
    access::{hash, random_token},
    manage::change,
    read, write_tx,
};
use jiff::SignedDuration;
use recado_core::{
    audit::Action,
    input::{self, Invalid},
    portal::{PortalGrant, PortalToken},
};
use serde_json::json;
use std::sync::Arc;

pub(crate) const PREFIX: &str = "recado_portal";
const MOST_SESSIONS: usize = 100;

impl Engine {
    /// Returns the token's text, which is never shown again.
    pub async fn create_portal_token(&self, tenant: &Tenant, grant: PortalGrant) -> Result<String> {
        let (now, text) = (self.now(), random_token(PREFIX));
        let token = grant.into_token(self.next_id(), tenant.app, now)?;
        let read_only = token.capabilities.are_read_only();
        let detail = json!({"readOnly": read_only, "sessionId": token.session_id, "expiresAt": token.expires_at});
        let entry = self.audit_entry(tenant, Action::PortalTokenCreated, token.id, detail);
        write_tx!(self, |tx| {
            change::lock_live(&tx, token.app).await?;
            tx.insert_portal_token(&token, &hash(&text), now).await?;
            tx.audit(&entry).await?;
            text
        })
    }

    pub(crate) async fn portal_token(&self, text: &str) -> Result<Arc<PortalToken>> {
        let (hash, now) = (hash(text), self.now());
        let token = read!(self, |db| db.portal_token_by_hash(&hash, now).await?.ok_or(Error::Unauthorized)?)?;
        self.count_request(token.id.0).map(|()| token.into())
    }

    /// The application that a token opens. Ask [`Tenant::permit`] before anything but a plain read.
    pub(crate) async fn portal_tenant(&self, text: &str) -> Result<Tenant> {
        Ok(Tenant::of_portal(&self.portal_token(text).await?))
    }

    pub async fn logout_portal(&self, text: &str) -> Result<()> {
        let id = self.portal_token(text).await?.id;
        write_tx!(self, |tx| tx.delete_portal_token(id).await?)
    }

    /// Ends the tokens of these sessions, or all if none is named, after `seconds`. It lengthens no token's life.
    pub async fn expire_portal_tokens(&self, tenant: &Tenant, sessions: Vec<String>, seconds: u32) -> Result<()> {
        if sessions.len() > MOST_SESSIONS {
            return Err(Invalid::new("sessionIds", format!("must name at most {MOST_SESSIONS} sessions")).into());
        }
        sessions.iter().try_for_each(|session| input::label("sessionIds", session))?;
        let (app, at) = (tenant.app, (seconds > 0).then(|| self.now() + SignedDuration::from_secs(seconds.into())));
        let detail = json!({"sessionIds": sessions, "expiry": seconds});
        let entry = self.audit_entry(tenant, Action::PortalTokensExpired, app, detail);
        write_tx!(self, |tx| {
            change::lock_live(&tx, app).await?;
            tx.expire_portal_tokens(app, &sessions, at).await?;
            tx.audit(&entry).await?;
        })
    }
}
