//! One customer recovers a million deliveries, while others publish at their usual pace.

use std::time::Instant;

use anyhow::{Context, Result};
use http::Method;
use serde_json::{Value, json};

use super::messages::Load;
use crate::api::Call;
use crate::load::{self, EVENT_TYPE};
use crate::report::{Figure, Rows};
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};

pub async fn run(bench: &Bench, subject: &Subject) -> Result<Rows> {
    let (api, count) = (&subject.api, bench.scaled(1_000_000));
    // For forty seconds, in which the task's own steps, the part that competes for the database, are made.
    let others = Load { rate: Some(100.0), ..Load::of(100 + bench.scaled(3900)) };
    let (mut replay_sink, mut other_sink) = (Sink::start(Plan::of(count))?, Sink::start(others.plan)?);
    api.create_event_type(EVENT_TYPE).await?;
    let customer = replay_sink.subscribe(api, 1).await?;
    let other_applications = other_sink.subscribe(api, others.applications).await?;

    let endpoints = format!("/api/v1/app/{}/endpoint", customer[0]);
    let listed: Value = serde_json::from_slice(&api.send(Call::get(&endpoints)).await?)?;
    let endpoint = format!("{endpoints}/{}", listed["data"][0]["id"].as_str().context("no endpoint is listed")?);
    let set_disabled =
        |disabled: bool| api.send(Call::new(Method::PATCH, &endpoint, json!({"disabled": disabled}).to_string()));
    set_disabled(true).await?;
    load::fill(api, &customer, count, |_| None).await?;
    set_disabled(false).await?;

    let (start, asked) = (subject.mark().await?, Instant::now());
    api.send(Call::post(format!("{endpoint}/recover"), r#"{"since":"2000-01-01T00:00:00Z"}"#)).await?;
    let meanwhile = others.deliver(api, other_applications, &mut other_sink).await?;
    let mut replay = replay_sink.settle(&vec![Some(asked); count]).await?;
    // Every delivery was timed from the one call, so these say nothing.
    replay.retain(|figure, _| !matches!(figure, Figure::P50Ms | Figure::P99Ms));
    replay.extend(subject.costs(&start, count).await?);
    Ok(vec![("replay", replay), ("others", meanwhile)])
}
