//! The publisher, and the events that it sends.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use tokio::task::JoinSet;

use crate::api::{Api, Call};

pub const EVENT_TYPE: &str = "invoice.issued";
/// Each event holds a string of this and its number, by which the sink knows it.
pub const MARKER: &str = "bench-";
/// A callback has no payload of ours, so there the number ends the document's id, after this.
pub const DOCUMENT_MARKER: &str = "be9c4000-0000-4000-8000-";

const CONNECTIONS: usize = 128;
const BATCH: usize = 1000;
/// Enough that the server reads one batch while it commits another.
const BATCHES_AT_ONCE: usize = 4;
/// How long a connection rests after a refusal, as a client would.
const BACK_OFF: Duration = Duration::from_millis(100);

/// For each event that was acknowledged, when it was due.
pub type Accepted = Vec<Option<Instant>>;

/// Makes `count` calls, `rate` a second or else as fast as they are answered. A paced call is timed from when it
/// should have left, so a subject that holds the publisher up is charged for the wait.
pub async fn publish<F>(api: &Api, count: usize, rate: Option<f64>, call: F) -> Result<Accepted>
where
    F: Fn(usize) -> Call + Send + Sync + 'static,
{
    let shared = Arc::new((call, AtomicUsize::new(0), Mutex::new(vec![None; count])));
    let start = Instant::now();
    let mut publishers = JoinSet::new();
    for _ in 0..CONNECTIONS {
        let (api, shared) = (api.clone(), shared.clone());
        publishers.spawn(async move {
            let (call, next, accepted) = &*shared;
            let mut refusal = None;
            while let Some(n) = Some(next.fetch_add(1, Relaxed)).filter(|&n| n < count) {
                let due = rate.map_or_else(Instant::now, |rate| start + Duration::from_secs_f64(n as f64 / rate));
                if rate.is_some() {
                    tokio::time::sleep_until(due.into()).await;
                }
                match api.send(call(n)).await {
                    Ok(_) => accepted.lock()[n] = Some(due),
                    // When nothing at all gets through, the case is broken and there is nothing to measure.
                    Err(error) if n >= CONNECTIONS && accepted.lock().iter().all(Option::is_none) => bail!(error),
                    Err(error) => {
                        refusal = Some(error);
                        tokio::time::sleep(BACK_OFF).await;
                    }
                }
            }
            Ok(refusal)
        });
    }
    let refusals = publishers.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let accepted = std::mem::take(&mut *shared.2.lock());
    match refusals.into_iter().flatten().next() {
        Some(error) if accepted.iter().all(Option::is_none) => bail!(error),
        Some(error) => eprintln!("some calls were refused: {error:#}"),
        None => {}
    }
    Ok(accepted)
}

/// Publishes event `n` to one of `applications`, in turn.
pub fn message(applications: &[String], n: usize, size: usize) -> Call {
    let path = format!("/api/v1/app/{}/msg?with_content=false", applications[n % applications.len()]);
    Call::post(path, format!("{{{}}}", fields(n, size)))
}

/// Stores small messages quickly, to set a case up.
pub async fn fill(api: &Api, applications: &[String], count: usize) -> Result<()> {
    fill_with(api, applications, 0..count, |n| fields(n, 200)).await
}

/// Publishes in batches. `fields` gives those of each message but its application.
pub async fn fill_with(
    api: &Api,
    applications: &[String],
    events: Range<usize>,
    fields: impl Fn(usize) -> String,
) -> Result<()> {
    let message = |n: usize| format!(r#"{{"app":"{}",{}}}"#, applications[n % applications.len()], fields(n));
    let batch = |first: usize| {
        let messages: Vec<_> = (first..events.end.min(first + BATCH)).map(message).collect();
        api.send(Call::post(
            "/api/v1/msg/batch?with_content=false",
            format!(r#"{{"messages":[{}]}}"#, messages.join(",")),
        ))
    };
    let answers = stream::iter(events.clone().step_by(BATCH)).map(batch).buffered(BATCHES_AT_ONCE);
    answers.try_for_each(async |_| Ok(())).await
}

/// The fields that every message has, as JSON with no braces around it.
pub fn fields(n: usize, size: usize) -> String {
    format!(r#""eventType":"{EVENT_TYPE}","payload":{}"#, payload(n, size))
}

/// About `size` bytes of invoice lines. They differ from event to event, so compression gains no more than in life.
pub fn payload(n: usize, size: usize) -> String {
    let mut random = fastrand::Rng::with_seed(n as u64);
    let mut payload = format!(r#"{{"invoice":"{MARKER}{n}","lines":["#);
    while payload.len() < size {
        let (sku, cents, quantity) = (random.u64(..), random.u32(..1_000_000), random.u8(..16));
        payload += &format!(r#"{{"sku":"{sku:016x}","cents":{cents},"quantity":{quantity}}},"#);
    }
    payload + "null]}"
}
