//! How long due deliveries have been waiting.

use crate::{Engine, Result, read};
use jiff::SignedDuration;
use recado_core::{application::Application, endpoint::Endpoint};
use rustc_hash::FxHashSet;

/// The age of the oldest due delivery in this node's partitions, by what it is waiting for.
#[derive(Default)]
pub(super) struct Backlog {
    /// Nothing but this node holds it up.
    pub server: SignedDuration,
    /// Its receiver is slow or failing, or has asked for a limit on rate or order.
    pub receiver: SignedDuration,
}

impl Engine {
    /// Leaves out paused endpoints, whose deliveries are meant to wait.
    pub(super) async fn backlog(&self) -> Result<Backlog> {
        let partitions = self.owned_partitions();
        let (mut heads, slow) =
            read!(self, |db| (db.lane_heads(&partitions).await?, db.slow_endpoints(&partitions).await?))?;
        let (slow, now) = (FxHashSet::from_iter(slow), self.now());
        heads.retain(|head| head.due <= now);

        let mut backlog = Backlog::default();
        for head in heads {
            let routes = self.cached_routes(head.app).await?;
            let Some(route) = routes.get(head.endpoint).filter(|route| route.endpoint.is_active()) else { continue };
            let is_held = slow.contains(&(head.app, head.endpoint)) || is_limited(&routes.app, &route.endpoint);
            let oldest = if is_held { &mut backlog.receiver } else { &mut backlog.server };
            *oldest = now.duration_since(head.due).max(*oldest);
        }
        Ok(backlog)
    }
}

fn is_limited(app: &Application, Endpoint { settings, failing_since, .. }: &Endpoint) -> bool {
    failing_since.is_some()
        || settings.ordered
        || app.settings.throttle_rate.or(settings.throttle_rate).or(settings.max_in_flight).is_some()
}
