//! One attempt: sign, send, judge.

use crate::{Engine, routes::Route};
use recado_core::{
    delivery::{Attempt, Job, Next, Outcome},
    failure::{Cause, Failure, Reply},
    id::{AttemptId, DeliveryId},
    message::Message,
    profile::{REPLY_CAP, Signed, Verdict},
    retry,
    scheduler::{Pace, Slot},
};
use recado_egress::Request;
use std::time::{Duration, Instant};

/// A wait in line this long shows that the node has more open than it can serve, unless it is small beside the time
/// that the receiver took.
const CROWDED: Duration = Duration::from_micros(1500);

impl Engine {
    pub(super) async fn make_attempt(&self, route: Route, Job { message, progress }: Job, slot: Slot) {
        let waited = if slot.is_one_of_many { wait_in_line().await } else { Duration::ZERO };
        let (id, started) = (self.next_id::<AttemptId>(), Instant::now());
        let result = self.send(&route, &message).await;
        let (endpoint, took) = (&route.endpoint, started.elapsed());

        let verdict = retry::judge(endpoint, &result);
        let retry_after = result.as_ref().ok().and_then(|reply| reply.retry_after.as_deref());
        let next = retry::next(endpoint, &progress, &verdict, retry_after, self.now(), fastrand::f64());
        let pace = pace(&result, &verdict, waited > CROWDED.max(took / 8));
        if !route.streak.is_unbroken_by(&verdict) {
            Box::pin(self.review_health(&route, &verdict)).await;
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
        self.observe_attempt(&message, &attempt, next);
        self.drive_state(|state, now| {
            let slow = state.scheduler.finished(slot, pace, took, now);
            state.unstored.end(Outcome { app: endpoint.app, progress, attempt, next }, slow);
        });
    }

    async fn send(&self, route: &Route, message: &Message) -> Result<Reply, Failure> {
        let now = self.now();
        let erased = || Failure::new(Cause::PayloadErased, "The payload was erased before this was delivered.");
        let Signed { headers, body } = route.sign(message, &self.brand, now).ok_or_else(erased)?;
        // The rare ways are boxed, so that every attempt does not carry the room for them.
        let Some(target) = &route.target else {
            return Box::pin(self.append_to_feed(DeliveryId { message: message.id, endpoint: route.endpoint.id }))
                .await;
        };
        let timeout = route.endpoint.timeout();
        let request = Request { target, custom: &route.headers, signed: headers, body, timeout, reply_cap: REPLY_CAP };
        match &route.tokens {
            Some(tokens) => Box::pin(tokens.send(&self.client, request, now)).await,
            None => self.client.send(request).await,
        }
    }
}

/// Goes behind every task that is ready to run, and returns how long they took.
async fn wait_in_line() -> Duration {
    let since = Instant::now();
    tokio::task::yield_now().await;
    since.elapsed()
}

fn pace(result: &Result<Reply, Failure>, verdict: &Verdict, was_crowded: bool) -> Pace {
    match (result, verdict) {
        (_, Verdict::Success) if was_crowded => Pace::Crowded,
        (_, Verdict::Success) => Pace::Success,
        (Err(Failure { cause: Cause::PayloadErased, .. }), _) => Pace::Unsent,
        (Err(Failure { cause: Cause::Timeout, .. }), _) => Pace::TimedOut,
        (
            Err(Failure {
                cause: Cause::ConnectionFailed | Cause::DnsFailed | Cause::TlsFailed, is_ours: false, ..
            }),
            _,
        ) => Pace::Unreachable,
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
