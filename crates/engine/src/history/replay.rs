//! Sending a message again.

use crate::{Conflict, Engine, Result, Tenant, commit::Update, history::deliveries::NO_DELIVERY, manage::change};
use recado_core::{
    audit::Action,
    delivery::{Progress, Status},
    endpoint::Endpoint,
    id::DeliveryId,
    message::Message,
};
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
        let earlier = tx.deliveries_by_id(vec![id]).await?.pop();
        if strict && earlier.is_none() {
            return Err(NO_DELIVERY);
        }
        let (status, attempts, failure) =
            earlier.map_or((None, 0, None), |it| (Some(it.status), it.attempts, it.last_failure));
        check_replay(endpoint, status == Some(Status::Failed))?;
        if !endpoint.can_carry(message) {
            let why = "Document callbacks go to the document endpoint, and nothing else does.";
            return Err(Conflict::ReplayNotAllowed(why).into());
        }
        // A resend is one attempt, also of a message that never had any.
        let (had_succeeded, ordering_key) = (Some(status == Some(Status::Succeeded)), endpoint.ordering_key(message));
        let progress = Progress { attempts, resends: 0, manual: true, had_succeeded, ordering_key };
        tx.unfile(&[id]).await?;
        tx.enqueue(&[Enqueue { app: endpoint.app, id, due: now, size: message.size(), progress, failure }]).await?;
        Ok(())
    }
}
