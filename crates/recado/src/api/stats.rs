//! An endpoint's statistics.

use super::{auth::Views, endpoints::EndpointPath};
use crate::http::{Json, Path, Query, Refusal, Result, Routes, Time};
use axum::{extract::State, http::StatusCode};
use jiff::{SignedDuration, Timestamp};
use recado_core::input::Invalid;
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const LONGEST_SPAN: SignedDuration = SignedDuration::from_hours(28 * 24);
/// The caller's "now" and "28 days ago" were read from another clock, a moment earlier.
const LEEWAY: SignedDuration = SignedDuration::from_mins(5);

pub fn routes() -> Routes {
    Routes::of("Endpoints").get("/app/{app}/endpoint/{endpoint}/stats", read, "Get an endpoint's statistics").get(
        "/app/{app}/endpoint/{endpoint}/attempt-stats",
        read,
        "Get an endpoint's attempt statistics",
    )
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SpanQuery {
    /// At most 28 days before `until`, which is also the default.
    since: Option<Time>,
    /// Now if left out.
    until: Option<Time>,
}

impl SpanQuery {
    fn span(self, now: Timestamp) -> Result<RangeInclusive<Timestamp>> {
        let refuse =
            |field, why| Err(Refusal::Coded(StatusCode::BAD_REQUEST, "invalid_range", Invalid::new(field, why)));
        let until = self.until.map_or(now, |until| until.0);
        let since = self.since.map_or(until.checked_sub(LONGEST_SPAN).unwrap_or(until), |since| since.0);
        if until > now + LEEWAY {
            refuse("until", "must not be in the future")
        } else if since > until || until.duration_since(since) > LONGEST_SPAN + LEEWAY {
            refuse("since", "must be within the 28 days before `until`")
        } else {
            Ok(since..=until)
        }
    }
}

#[derive(Serialize, JsonSchema)]
struct StatsOut {
    /// Attempts that succeeded.
    success: usize,
    /// Attempts that failed.
    fail: usize,
    /// Deliveries that wait for their first attempt.
    pending: usize,
    /// Deliveries that are being attempted, or wait for a retry.
    sending: usize,
    /// Always 0: only a transformation cancels an attempt.
    canceled: usize,
}

async fn read(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<EndpointPath>,
    Query(query): Query<SpanQuery>,
) -> Result<Json<StatsOut>> {
    let stats = engine.stats(&tenant, &path.endpoint, query.span(engine.now())?).await?;
    let (success, fail) = (stats.succeeded_attempts, stats.failed_attempts);
    Ok(Json(StatsOut { success, fail, pending: stats.waiting, sending: stats.under_way, canceled: 0 }))
}
