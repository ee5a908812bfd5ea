//! A great many messages fall due within one second, while other customers publish at their usual pace.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jiff::Timestamp;

use super::messages::Load;
use crate::load::{self, EVENT_TYPE};
use crate::report::Rows;
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};

/// The time allowed for storing each timer, since the due time must be chosen before the first is set.
const SETTING_TIME: Duration = Duration::from_micros(200);
/// The other customers begin this long before the first timer.
const LEAD: Duration = Duration::from_secs(1);

pub async fn run(bench: &Bench, subject: &Subject) -> Result<Rows> {
    let (api, count) = (&subject.api, bench.scaled(100_000));
    let others = Load { rate: Some(100.0), ..Load::of(100 + bench.scaled(900)) };
    let (mut timer_sink, mut other_sink) = (Sink::start(Plan::of(count))?, Sink::start(others.plan)?);
    api.create_event_type(EVENT_TYPE).await?;
    let timer_applications = timer_sink.subscribe(api, others.applications).await?;
    let other_applications = other_sink.subscribe(api, others.applications).await?;

    let start = subject.mark().await?;
    let (now, wall_clock) = (Instant::now(), Timestamp::now());
    let setting = LEAD + SETTING_TIME.mul_f64(count as f64);
    let wait = |n: usize| setting + LEAD + Duration::from_secs_f64(n as f64 / count as f64);
    load::fill(api, &timer_applications, count, |n| Some(wall_clock + wait(n))).await?;
    ensure!(now.elapsed() < setting, "setting the timers took over {setting:?}, and ran into their due time");
    tokio::time::sleep_until((now + setting).into()).await;

    let meanwhile = others.deliver(api, other_applications, &mut other_sink).await?;
    // Recado keeps times to the millisecond, so a timer within one of its time is not early.
    let due = (0..count).map(|n| Some(now + wait(n) - Duration::from_millis(1))).collect();
    let mut timers = timer_sink.settle(&due).await?;
    timers.extend(subject.costs(&start, count).await?);
    Ok(vec![("timers", timers), ("others", meanwhile)])
}
