//! A partner lists its failed deliveries. They are the oldest of a million, which is the worst place for a scan.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::api::Call;
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Figure, Rows};
use crate::signing::Profile;
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};

const PAGE: usize = 50;
const READS: usize = 200;

pub async fn run(bench: &Bench, subject: &Subject) -> Result<Rows> {
    let (api, events) = (&subject.api, bench.scaled(1_000_000));
    let mut sink = Sink::start(Plan { profile: Profile::Partner, refuse_below: 1000, ..Plan::of(events) })?;
    api.create_event_type(EVENT_TYPE).await?;
    let applications = sink.subscribe(api, 1).await?;
    let key = api.create_key(&applications[0], &["webhooks:read"]).await?;

    let (start, due) = (subject.mark().await?, Instant::now());
    load::fill(api, &applications, events).await?;
    let mut filling = sink.settle_all(due).await?;
    filling.extend(subject.costs(&start, events).await?);

    let path = format!("/partner/v1/webhook-deliveries?status=failed&limit={PAGE}");
    let mut latencies = Vec::new();
    for _ in 0..READS {
        let asked = Instant::now();
        let page = api.send(Call::get(&path).header("x-partner-key", &key)).await?;
        latencies.push(asked.elapsed());
        let items = serde_json::from_slice::<Value>(&page)?["items"].as_array().context("a page has no `items`")?.len();
        ensure!(items == PAGE, "a page has {items} failed deliveries in place of {PAGE}");
    }
    let rate = READS as f64 / latencies.iter().sum::<Duration>().as_secs_f64();
    let mut page = report::percentiles(latencies);
    page.insert(Figure::PerSecond, rate);
    page.extend(subject.memory()?);
    Ok(report::rows([("filling", filling), ("page", page)]))
}
