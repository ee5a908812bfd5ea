//! One attempt: sign, send, judge.

use crate::{Engine, Tenant, routes::Route};
use recado_core::{
    audit::Actor,
    delivery::{Attempt, Job, Next, Outcome},
    endpoint::Endpoint,
    failure::{Cause, Failure, Reply},
    id::{AttemptId, DeliveryId},
    message::Message,
    profile::{REPLY_CAP, Unsigned, Verdict},
    retry,
    scheduler::{Pace, Slot},
};
use recado_egress::Request;
use std::time::Instant;

impl Engine {
    pub(super) async fn make_attempt(self, route: Route, Job { message, progress }: Job, slot: Slot) {
        let (id, started) = (self.next_id::<AttemptId>(), Instant::now());
        let result = self.send(&route, &message).await;
        let (endpoint, took) = (&route.endpoint, started.elapsed());

        let verdict = retry::judge(endpoint, &result);
        let retry_after = result.as_ref().ok().and_then(|reply| reply.retry_after.as_deref());
        let next = retry::next(endpoint, &progress, &verdict, retry_after, self.now(), fastrand::f64());
        let pace = pace(&result, &verdict);
        if matches!(verdict, Verdict::Gone(_)) {
            Box::pin(self.disable(endpoint)).await;
        }

        let reply = result.ok();
        let attempt = Attempt {
            id,
            delivery: DeliveryId { message: message.id, endpoint: endpoint.id },
            number: progress.attempts + 1,
            manual: progress.manual,
            url: endpoint.bare_url().to_owned(),
            duration_ms: took.as_millis() as u32,
            response_status: reply.as_ref().map(|reply| reply.status),
            response: reply
                .map(|reply| reply.body[..reply.body.len().min(Attempt::STORED_RESPONSE)].to_vec())
                .unwrap_or_default(),
            failure: verdict.into_failure(),
        };
        log(&attempt, next);
        self.drive_state(|state, now| {
            let slow = state.scheduler.finished(slot, pace, took, now);
            state.unstored.end(Outcome { app: endpoint.app, progress, attempt, next }, slow);
        });
    }

    async fn send(&self, route: &Route, message: &Message) -> Result<Reply, Failure> {
        let (now, payload) = (self.now(), message.payload.clone().unwrap_or_default());
        let unsigned = Unsigned { message, payload, keys: &route.keys_at(now), now, brand: &self.brand };
        let signed = route.endpoint.profile.contract().sign(unsigned);
        let request = Request {
            target: &route.target,
            custom: &route.headers,
            signed: signed.headers,
            body: signed.body,
            timeout: route.endpoint.timeout(),
            reply_cap: REPLY_CAP,
        };
        self.client.send(request).await
    }

    /// Disables an endpoint whose receiver said that it is gone.
    async fn disable(&self, gone: &Endpoint) {
        let url = gone.confidential.url.clone();
        let tenant = Tenant::new(gone.app, Actor::System);
        let disable = move |endpoint: &mut Endpoint| {
            // What the old URL says is not held against a new one.
            endpoint.settings.disabled |= endpoint.confidential.url == url;
            Ok(())
        };
        match self.update_endpoint(&tenant, &gone.id.to_string(), disable).await {
            Ok(_) => tracing::info!(endpoint = %gone.id, "the receiver answered 410, which disables its endpoint"),
            Err(error) => tracing::debug!(endpoint = %gone.id, %error, "not disabled; the next 410 will do it"),
        }
    }
}

fn pace(result: &Result<Reply, Failure>, verdict: &Verdict) -> Pace {
    match (result, verdict) {
        (_, Verdict::Success) => Pace::Success,
        (Err(Failure { cause: Cause::Timeout, .. }), _) => Pace::TimedOut,
        (Ok(Reply { status: 429 | 502..=504, .. }), _) => Pace::Overloaded,
        _ => Pace::Failure,
    }
}

/// Only a delivery that fails for good is worth a line by default: every attempt is in the API.
fn log(Attempt { delivery: DeliveryId { message, endpoint }, number, failure, .. }: &Attempt, next: Next) {
    match (failure, next) {
        (Some(Failure { reason, .. }), Next::Failed) => {
            tracing::info!(msg = %message, %endpoint, attempts = number, "delivery failed. {reason}");
        }
        (Some(Failure { reason, .. }), _) => {
            tracing::debug!(msg = %message, %endpoint, number, "attempt failed. {reason}")
        }
        (None, _) => tracing::debug!(msg = %message, %endpoint, number, "delivered"),
    }
}
