//! One customer recovers a million deliveries, while others publish at their usual pace.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use super::messages::Load;
use crate::api::{Call, Endpoints};
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Rows};
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};

pub async fn run(bench: &Bench, subject: &Subject) -> Result<Rows> {
    let (api, count) = (&subject.api, bench.scaled(1_000_000));
    // For forty seconds, in which the task's own steps, the part that competes for the database, are made.
    let others = Load { rate: Some(100.0), ..Load::of(100 + bench.scaled(3900)) };
    let (mut replay_sink, mut other_sink) = (Sink::start(Plan::of(count))?, Sink::start(others.plan)?);
    api.create_event_type(EVENT_TYPE).await?;
    let other_applications = other_sink.subscribe(api, others.applications).await?;

    let customer = [api.create_application().await?];
    let urls = replay_sink.urls();
    let disabled = Endpoints { fields: json!({"disabled": true}), ..Endpoints::at(&urls) };
    let endpoint = api.create_endpoints(&customer[0], &disabled).await?.remove(0);
    load::fill(api, &customer, count).await?;
    api.patch(&endpoint, json!({"disabled": false})).await?;

    let (start, asked) = (subject.mark().await?, Instant::now());
    api.send(Call::post(format!("{endpoint}/recover"), r#"{"since":"2000-01-01T00:00:00Z"}"#)).await?;
    let meanwhile = others.deliver(api, other_applications, &mut other_sink).await?;
    let mut replay = replay_sink.settle_all(asked).await?;
    replay.extend(subject.costs(&start, count).await?);
    Ok(report::rows([("replay", replay), ("others", meanwhile)]))
}
