//! Sending a message again.

use crate::{Conflict, Engine, Result, Tenant, commit::Update, history::deliveries::NO_DELIVERY, manage::change};
use recado_core::{audit::Action, delivery::Progress, endpoint::Endpoint, id::DeliveryId, message::Message};
use recado_store::{Enqueue, Tx};
use serde_json::json;

/// What any replay asks of its endpoint. `of_failures` says that it takes only deliveries that have failed.
pub(crate) fn check_replay(endpoint: &Endpoint, of_failures: bool) -> Result<(), Conflict> {
    let strict = endpoint.profile.contract().replays_failures_only();
    if strict && !of_failures {
        Err(Conflict::ReplayNotAllowed("Only a delivery that has failed can be replayed."))
    } else if endpoint.refusal().is_some() || (strict && !endpoint.is_active()) {
        Err(Conflict::ReplayNotAllowed("The endpoint is not active. Enable or resume it first."))
    } else {
        Ok(())
    }
}

impl Engine {
    /// Sends a message to an endpoint again, as far as its profile allows, and whatever its filters say.
    pub async fn replay(&self, tenant: &Tenant, id: DeliveryId) -> Result<()> {
        let (asker, tenant) = (tenant, tenant.clone());
        let replay = self.write_and_sync(move |engine, tx| async move {
            change::lock_live(&tx, tenant.app).await?;
            let routes = engine.routes.refresh(&tx, tenant.app).await?;
            let endpoint = tenant.find(routes.endpoints(), &id.endpoint.to_string()).map_err(|_| NO_DELIVERY)?;
            let message = tx.message(tenant.app, &id.message.to_string(), true).await?.ok_or(NO_DELIVERY)?;
            engine.requeue(&tx, endpoint, &message).await?;
            let detail = json!({"endpointId": id.endpoint, "messageId": id.message});
            tx.audit(&engine.audit_entry(&tenant, Action::DeliveryReplayed, id, detail)).await?;
            Ok((endpoint.clone(), Update { routes, wake: Some(id.endpoint) }))
        });
        self.probe_now(asker, &replay.await?).await
    }

    async fn requeue(&self, tx: &Tx, endpoint: &Endpoint, message: &Message) -> Result<()> {
        let (id, now) = (DeliveryId { message: message.id, endpoint: endpoint.id }, self.now());
        if message.payload.is_none() {
            return Err(Conflict::PayloadErased.into());
        }
        let strict = endpoint.profile.contract().replays_failures_only();
        if !strict && tx.bring_forward(id, now).await? {
            return Ok(());
        }
        let ended = tx.reopen(id).await?;
        if strict && ended.is_none() && tx.deliveries_of(id.message, &[id.endpoint]).await?.is_empty() {
            return Err(NO_DELIVERY);
        }
        check_replay(endpoint, ended.as_ref().is_some_and(|(progress, _)| progress.had_succeeded == Some(false)))?;
        if !endpoint.can_carry(message) {
            let why = "Document callbacks go to the document endpoint, and nothing else does.";
            return Err(Conflict::ReplayNotAllowed(why).into());
        }
        let first = || (Progress { manual: true, had_succeeded: Some(false), ..Progress::default() }, None);
        let (progress, failure) = ended.unwrap_or_else(first);
        let progress = Progress { ordering_key: endpoint.ordering_key(message), ..progress };
        tx.enqueue(&[Enqueue { app: endpoint.app, id, due: now, size: message.size(), progress, failure }]).await?;
        Ok(())
    }
}
