//! Publishes as a careful client does: each request again under its idempotency key, until it is acknowledged.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use serde::Deserialize;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::ledger::{Ledger, PAYLOAD_BYTES};
use super::site::Customer;
use crate::api::{Api, Call};
use crate::load::{self, EVENT_TYPE};

const PUBLISHERS: usize = 16;
/// Of each run of this many events, the first goes alone and the rest as a batch.
const RUN: usize = 50;
const TIMEOUT: Duration = Duration::from_secs(20);
const PATIENCE: Duration = Duration::from_secs(180);

#[derive(Deserialize)]
struct Published {
    id: String,
}

#[derive(Deserialize)]
struct Batch {
    data: Vec<Published>,
}

/// Publishes every event of the ledger, none before `released` has passed its number.
pub async fn publish(
    api: &Api,
    customers: &[Customer],
    ledger: &Arc<Ledger>,
    released: watch::Receiver<usize>,
) -> Result<()> {
    let applications: Arc<[String]> = customers.iter().map(|customer| customer.application.clone()).collect();
    let (count, next, mut publishers) = (ledger.events().len(), Arc::new(AtomicUsize::new(0)), JoinSet::new());
    for _ in 0..PUBLISHERS {
        let (api, applications, ledger) = (api.clone(), applications.clone(), ledger.clone());
        let (next, mut released) = (next.clone(), released.clone());
        publishers.spawn(async move {
            while let Some(first) = Some(next.fetch_add(RUN, Relaxed)).filter(|&first| first < count) {
                released.wait_for(|&released| released > first).await?;
                publish_run(&api, &applications, &ledger, first..count.min(first + RUN)).await?;
            }
            anyhow::Ok(())
        });
    }
    while let Some(ended) = publishers.join_next().await {
        ended??;
    }
    Ok(())
}

async fn publish_run(api: &Api, applications: &[String], ledger: &Ledger, mut run: Range<usize>) -> Result<()> {
    let first = run.next().context("a run has an event")?;
    let answer = insist(api, first, || load::message(applications, first, PAYLOAD_BYTES)).await?;
    ledger.acknowledge(first, &serde_json::from_slice::<Published>(&answer)?.id);
    if run.is_empty() {
        return Ok(());
    }

    let message = |n: usize| {
        let (application, payload) = (&applications[n % applications.len()], load::payload(n, PAYLOAD_BYTES));
        format!(r#"{{"app":"{application}","eventType":"{EVENT_TYPE}","payload":{payload}}}"#)
    };
    let body = Bytes::from(format!(r#"{{"messages":[{}]}}"#, run.clone().map(message).collect::<Vec<_>>().join(",")));
    let answer = insist(api, run.start, || Call::post("/api/v1/msg/batch?with_content=false", body.clone())).await?;
    let Batch { data } = serde_json::from_slice(&answer)?;
    ensure!(data.len() == run.len(), "a batch of {} was answered with {} messages", run.len(), data.len());
    run.zip(data).for_each(|(event, Published { id })| ledger.acknowledge(event, &id));
    Ok(())
}

async fn insist(api: &Api, key: usize, call: impl Fn() -> Call) -> Result<Bytes> {
    let began = Instant::now();
    loop {
        let sent = tokio::time::timeout(TIMEOUT, api.send(call().header("idempotency-key", key.to_string()))).await;
        match sent.context("no answer came").flatten() {
            Ok(answer) => return Ok(answer),
            Err(error) if began.elapsed() > PATIENCE => return Err(error.context("the server never recovered")),
            Err(_) => tokio::time::sleep(Duration::from_millis(25)).await,
        }
    }
}
