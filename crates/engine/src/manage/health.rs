//! Endpoints that keep failing. What is known is stored with the endpoint, so it holds across restarts and nodes, and
//! a success at an endpoint that is well costs one read of memory.

use crate::{Engine, Result, Tenant, read, routes::Route};
use jiff::Timestamp;
use recado_core::{
    audit::Actor,
    endpoint::Endpoint,
    failure::Cause,
    health::{self, Decline, FORGOTTEN_AFTER},
    page::Window,
    profile::Verdict,
};
use recado_store::{AttemptFilter, AttemptsOf};
use std::{
    sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    time::Duration,
};

/// How many stored attempts are read to learn how long a run of failures has lasted.
const LOOK_BACK: usize = 32;
const CHANGE_WAIT: Duration = Duration::from_secs(1);

const UNKNOWN: i64 = 0;
const WELL: i64 = -1;

/// What this node has seen of one route's attempts.
#[derive(Default)]
pub(crate) struct Streak {
    /// `UNKNOWN`, `WELL`, or the microsecond of the first failure since the last success.
    state: AtomicI64,
    /// One attempt is storing a change, which the others need not repeat.
    changing: AtomicBool,
}

impl Streak {
    /// Whether this is just one more success.
    pub fn is_unbroken_by(&self, verdict: &Verdict) -> bool {
        matches!(verdict, Verdict::Success) && self.state.load(Relaxed) == WELL
    }
}

impl Engine {
    /// The endpoints of all applications that have been failing for longest and are not disabled, that one first.
    pub async fn failing_endpoints(&self, most: usize) -> Result<Vec<Endpoint>> {
        read!(self, |db| db.failing_endpoints(most).await?)
    }

    /// Draws the consequences of an attempt for its endpoint. If that fails, the next attempt does it.
    pub(crate) async fn review_health(&self, route: &Route, verdict: &Verdict) {
        let (Streak { state, .. }, endpoint) = (&route.streak, &route.endpoint);
        match verdict {
            Verdict::Success if endpoint.failing_since.is_none() => state.store(WELL, Relaxed),
            Verdict::Success => self.change_health(route, |it| it.failing_since = None).await,
            Verdict::Gone(_) => self.change_health(route, |it| it.settings.disabled = true).await,
            // None of these is the receiver's doing.
            Verdict::Retry(failure) | Verdict::Final(failure)
                if failure.is_ours || failure.cause == Cause::PayloadErased || endpoint.settings.feed => {}
            Verdict::Retry(_) | Verdict::Final(_) => {
                match health::after_failure(endpoint, self.first_failure(route).await, self.now()) {
                    Some(Decline::FailingSince(at)) => {
                        self.change_health(route, move |it| it.failing_since = Some(at)).await
                    }
                    Some(Decline::Disabled) => self.change_health(route, |it| it.settings.disabled = true).await,
                    None => {}
                }
            }
        }
    }

    /// Notes a failure, and returns when the run that it belongs to began.
    async fn first_failure(&self, route: &Route) -> Timestamp {
        let (state, now) = (&route.streak.state, self.now());
        let recent = |micros: i64| micros > (now - FORGOTTEN_AFTER).as_microsecond();
        let before = state.update(Relaxed, Relaxed, |first| if recent(first) { first } else { now.as_microsecond() });
        // A route is new after a restart or a change, and the run may be older.
        if before == UNKNOWN
            && route.endpoint.failing_since.is_none()
            && let Ok(Some(first)) = self.first_stored_failure(&route.endpoint, now).await
        {
            state.fetch_min(first.as_microsecond(), Relaxed);
        }
        Timestamp::from_microsecond(state.load(Relaxed)).ok().filter(|it| recent(it.as_microsecond())).unwrap_or(now)
    }

    /// Attempts from before the endpoint's last change are not held against it.
    async fn first_stored_failure(&self, endpoint: &Endpoint, now: Timestamp) -> Result<Option<Timestamp>> {
        let (of, mut filter) = (AttemptsOf::Endpoint(endpoint.id), AttemptFilter::default());
        filter.messages.after = Some(endpoint.updated_at.max(now - FORGOTTEN_AFTER));
        let window = Window { after: None, descending: true, limit: LOOK_BACK };
        let newest_first = read!(self, |db| db.attempts(of, &filter, &window).await?)?.items;
        Ok(newest_first.iter().take_while(|attempt| attempt.failure.is_some()).last().map(|attempt| attempt.id.time()))
    }

    async fn change_health(&self, route: &Route, edit: impl FnOnce(&mut Endpoint) + Send + 'static) {
        if route.streak.changing.swap(true, Relaxed) {
            return;
        }
        let (engine, route) = (self.clone(), route.clone());
        let change = tokio::spawn(async move {
            if let Err(error) = engine.store_health(route.clone(), edit).await {
                tracing::debug!(endpoint = %route.endpoint.id, %error, "its health is left to the next attempt");
                route.streak.changing.store(false, Relaxed);
            }
        });
        // The change waits for the partition's owner, and a handover waits for this attempt. It goes on by itself.
        _ = tokio::time::timeout(CHANGE_WAIT, change).await;
    }

    async fn store_health(&self, seen: Route, edit: impl FnOnce(&mut Endpoint) + Send + 'static) -> Result<()> {
        let Endpoint { id, app, .. } = seen.endpoint;
        // What an attempt found is not held against a new URL, or against a run that has ended meanwhile.
        let is_as_seen = move |now: &Endpoint| {
            now.confidential.url == seen.endpoint.confidential.url && now.failing_since == seen.endpoint.failing_since
        };
        // Endpoints on one host fail together. All at once, their changes would stand ahead of every publish.
        let _turn = self.health_changes.lock().await;
        if !self.routes(app).await?.get(id).is_some_and(|route| is_as_seen(&route.endpoint)) {
            return Ok(());
        }
        let edit = move |endpoint: &mut Endpoint| {
            if is_as_seen(endpoint) {
                edit(endpoint);
            }
            Ok(())
        };
        self.update_endpoint(&Tenant::new(app, Actor::System), &id.to_string(), edit).await.map(drop)
    }

    /// Has an endpoint that is being probed get its next probe now, because someone has asked for a delivery.
    pub(crate) async fn probe_now(&self, tenant: &Tenant, endpoint: &Endpoint) -> Result<()> {
        if health::probed_from(endpoint).is_some_and(|from| from <= self.now()) {
            self.refresh_lanes(tenant).await?;
        }
        Ok(())
    }
}
