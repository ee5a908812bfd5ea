//! A great many timers fall due within one second, while other customers publish at their usual pace.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use http::Method;
use jiff::Timestamp;
use serde_json::json;

use super::messages::Load;
use crate::api::{Api, Call, each};
use crate::load::{self, DOCUMENT_MARKER, EVENT_TYPE};
use crate::report::{self, Rows};
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};

/// The due time must be chosen before the first timer is set. So this share of them is set once more, for another day,
/// to see how long that takes.
const TRIAL: u32 = 20;
const ANOTHER_DAY: Duration = Duration::from_hours(24);
/// The other customers begin this long before the first timer.
const LEAD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Timer {
    /// A message's `deliverAt`.
    Message,
    /// A document's `expiresAt`, at which its state changes and a callback is published.
    Document,
}

pub async fn run(bench: &Bench, subject: &Subject, timer: Timer) -> Result<Rows> {
    let (api, count) = (&subject.api, bench.scaled(100_000));
    let others = Load { rate: Some(100.0), ..Load::of(100 + bench.scaled(900)) };
    let (mut timer_sink, mut other_sink) = (Sink::start(Plan::of(count))?, Sink::start(others.plan)?);
    api.create_event_type(EVENT_TYPE).await?;
    let owners = timer.subscribe(api, &timer_sink, others.applications).await?;
    let other_applications = other_sink.subscribe(api, others.applications).await?;

    let tried = Instant::now();
    timer.set(api, &owners, count..count + count / TRIAL as usize, |_| Timestamp::now() + ANOTHER_DAY).await?;
    let setting = LEAD + tried.elapsed() * TRIAL * 2;

    let (now, wall_clock) = (Instant::now(), Timestamp::now());
    let wait = |n: usize| setting + LEAD + Duration::from_secs_f64(n as f64 / count as f64);
    timer.set(api, &owners, 0..count, |n| wall_clock + wait(n)).await?;
    ensure!(now.elapsed() < setting, "setting the timers took over {setting:?}, and ran into their due time");
    tokio::time::sleep_until((now + setting).into()).await;

    let start = subject.mark().await?;
    let meanwhile = others.deliver(api, other_applications, &mut other_sink).await?;
    // Recado keeps times to the millisecond, so a timer within one of its time is not early.
    let due = (0..count).map(|n| Some(now + wait(n) - Duration::from_millis(1))).collect();
    let mut timers = timer_sink.settle(&due).await?;
    timers.extend(subject.costs(&start, count).await?);
    Ok(report::rows([("timers", timers), ("others", meanwhile)]))
}

impl Timer {
    async fn subscribe(self, api: &Api, sink: &Sink, applications: usize) -> Result<Vec<String>> {
        match self {
            Self::Message => sink.subscribe(api, applications).await,
            Self::Document => {
                each(applications, async |_| Ok(api.create_document_client(&sink.urls()[0]).await?.0)).await
            }
        }
    }

    async fn set(
        self,
        api: &Api,
        owners: &[String],
        events: Range<usize>,
        due: impl Fn(usize) -> Timestamp,
    ) -> Result<()> {
        if let Self::Message = self {
            let fields = |n| format!(r#"{},"deliverAt":"{}""#, load::fields(n, 200), due(n));
            return load::fill_with(api, owners, events, fields).await;
        }
        let register = async |n: usize| {
            let path = format!("/api/v1/app/{}/document/{DOCUMENT_MARKER}{n:012}", owners[n % owners.len()]);
            api.send(Call::json(Method::PUT, path, json!({"status": "Processing", "expiresAt": due(n)})))
                .await
                .map(drop)
        };
        each(events.len(), async |n| register(events.start + n).await).await.map(drop)
    }
}
