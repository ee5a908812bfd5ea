//! `recado delivery tail`

use super::deliveries::Scope;
use crate::{
    Api,
    output::{Format, text},
};
use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use recado_core::profile::Profile;
use serde::Deserialize;
use serde_json::Value;
use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

const HISTORY: usize = 10;
const INTERVAL: Duration = Duration::from_secs(1);
/// For an ended attempt to be stored.
const SLACK: SignedDuration = SignedDuration::from_secs(5);

/// The attempts to one endpoint that were seen lately. Attempts are listed by their start and appear at their end, so
/// a slow one turns up behind newer ones, and a cursor that only moved forward would miss it.
#[derive(Default)]
struct Seen(BTreeSet<(Timestamp, String)>);

pub async fn follow(api: &Api, scope: &Scope, format: Format) -> Result<()> {
    let mut seen = HashMap::<String, Seen>::new();
    for round in 0_u64.. {
        let mut fresh = Vec::new();
        for endpoint in scope.endpoints(api).await? {
            let id = text(&endpoint, "id");
            let attempts = scope.app.route(api, &["attempt", "endpoint", id]).with("with_content", false);
            let usual = Profile::deserialize(&endpoint["profile"])?.contract().timeout();
            let timeout = endpoint["timeoutSeconds"].as_f64().unwrap_or(usual.as_secs_f64());
            let reach = SignedDuration::from_secs_f64(timeout) + SLACK;
            fresh.extend(seen.entry(id.into()).or_default().catch_up(&attempts, reach).await?);
        }
        fresh.sort_by(|a, b| text(a, "id").cmp(text(b, "id")));
        let first = if round == 0 { fresh.len().saturating_sub(HISTORY) } else { 0 };
        fresh[first..].iter().try_for_each(|attempt| format.line(attempt, words(attempt)))?;
        tokio::time::sleep(INTERVAL).await;
    }
    Ok(())
}

impl Seen {
    /// Returns the attempts not seen before, looking back as far as `reach` behind the newest that was.
    async fn catch_up(&mut self, attempts: &Api, reach: SignedDuration) -> Result<Vec<Value>> {
        let mut floor = self.0.last().map(|(newest, _)| *newest - reach);
        let (mut fresh, mut after) = (Vec::new(), None);
        'pages: loop {
            let page = attempts.page(after.as_deref(), usize::MAX).await?;
            for attempt in page.data {
                let began: Timestamp = text(&attempt, "timestamp").parse()?;
                if began < *floor.get_or_insert(began - reach) {
                    break 'pages;
                } else if self.0.insert((began, text(&attempt, "id").into())) {
                    fresh.push(attempt);
                }
            }
            if page.done {
                break;
            }
            after = page.iterator;
        }
        self.0.retain(|(began, _)| Some(*began) >= floor);
        Ok(fresh)
    }
}

fn words(attempt: &Value) -> String {
    let [began, message, endpoint] = ["timestamp", "msgId", "endpointId"].map(|field| text(attempt, field));
    let result = match attempt["failure"]["reason"].as_str() {
        Some(reason) => format!("fail: {reason}"),
        None => format!("success: {}", attempt["responseStatusCode"]),
    };
    format!("{began:.19}Z  {message}  {endpoint}  {} ms  {result}", attempt["responseDurationMs"])
}
