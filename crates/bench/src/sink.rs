//! The receiver. It verifies each delivery and notes when it first arrived.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use bytes::Bytes;
use http::request::Parts;
use http::{HeaderMap, StatusCode};
use parking_lot::Mutex;
use tokio::net::TcpSocket;
use tokio_rustls::TlsAcceptor;
use tokio_util::task::AbortOnDropHandle;

use crate::api::{Api, Endpoints};
use crate::load::{Accepted, DOCUMENT_MARKER, MARKER};
use crate::report::{self, Figure, Figures};
use crate::signing::Profile;
use crate::wire;

/// With no new delivery for this long, the rest count as missing.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub struct Plan {
    pub events: usize,
    /// Endpoints for each application.
    pub fanout: usize,
    pub profile: Profile,
    /// How long an answer takes.
    pub delay: Duration,
    /// Events with a lower number get a 400.
    pub refuse_below: usize,
}

pub struct Sink {
    plan: Plan,
    origin: String,
    arrivals: Arc<Mutex<Arrivals>>,
    server: AbortOnDropHandle<std::io::Result<()>>,
}

#[derive(Default)]
struct Arrivals {
    /// Indexed by `event * fanout + endpoint`.
    first: Vec<Option<Instant>>,
    unique: usize,
    duplicates: usize,
    invalid: usize,
}

impl Plan {
    pub const fn of(events: usize) -> Self {
        Self { events, fanout: 1, profile: Profile::Standard, delay: Duration::ZERO, refuse_below: 0 }
    }

    /// The event's number, if the delivery verifies.
    fn event_of(self, headers: &HeaderMap, body: &[u8]) -> Option<usize> {
        event_number(body).filter(|_| self.profile.verifies(headers, body))
    }
}

impl Sink {
    pub fn start(plan: Plan) -> Result<Self> {
        Self::open(wire::reserve(wire::ANY_PORT)?, None, plan)
    }

    pub fn open(port: TcpSocket, tls: Option<TlsAcceptor>, plan: Plan) -> Result<Self> {
        let listener = wire::open(port)?;
        let origin = format!("{}://{}", if tls.is_some() { "https" } else { "http" }, listener.local_addr()?);
        let arrivals = Arc::new(Mutex::new(Arrivals::none(plan)));
        let shared = arrivals.clone();
        let server =
            tokio::spawn(wire::serve(listener, tls, move |parts, body| receive(plan, shared.clone(), parts, body)));
        Ok(Self { plan, origin, arrivals, server: AbortOnDropHandle::new(server) })
    }

    pub fn urls(&self) -> Vec<String> {
        (0..self.plan.fanout).map(|endpoint| format!("{}/{endpoint}", self.origin)).collect()
    }

    /// Requests to this URL are never answered.
    pub fn stalling_url(&self) -> String {
        format!("{}/stall", self.origin)
    }

    /// Creates applications whose messages come here.
    pub async fn subscribe(&self, api: &Api, applications: usize) -> Result<Vec<String>> {
        api.create_applications(applications, &Endpoints { profile: self.plan.profile, ..Endpoints::at(&self.urls()) })
            .await
    }

    /// Waits for the deliveries of the accepted events, and times them from when each was due.
    pub async fn settle(&mut self, accepted: &Accepted) -> Result<Figures> {
        let events = accepted.iter().flatten().count();
        let owed = events * self.plan.fanout;
        let (mut seen, mut progress) = (0, Instant::now());
        while progress.elapsed() < PATIENCE && (seen < owed || self.timings(accepted).len() < owed) {
            tokio::time::sleep(Duration::from_millis(50)).await;
            let unique = self.arrivals.lock().unique;
            if unique > seen {
                (seen, progress) = (unique, Instant::now());
            }
        }
        if self.server.is_finished() {
            (&mut self.server).await??;
            bail!("the sink stopped");
        }

        let timings = self.timings(accepted);
        let mut figures = report::percentiles(timings.iter().map(|&(due, arrived)| arrived - due).collect());
        let (starts, ends) = (accepted.iter().flatten(), timings.iter().map(|&(_, arrived)| arrived));
        if let Some((&start, end)) = starts.min().zip(ends.max()) {
            figures.insert(Figure::PerSecond, timings.len() as f64 / (end - start).as_secs_f64());
        }
        let arrivals = self.arrivals.lock();
        let counts = [
            (Figure::Refused, accepted.len() - events),
            (Figure::Missing, owed - timings.len()),
            (Figure::Duplicates, arrivals.duplicates),
            (Figure::Invalid, arrivals.invalid + timings.iter().filter(|(due, arrived)| arrived < due).count()),
        ];
        figures.extend(counts.map(|(figure, count)| (figure, count as f64)));
        Ok(figures)
    }

    /// Waits for every event of the plan. They were all due `since` one moment, so latencies would say nothing.
    pub async fn settle_all(&mut self, since: Instant) -> Result<Figures> {
        let mut figures = self.settle(&vec![Some(since); self.plan.events]).await?;
        figures.retain(|figure, _| !matches!(figure, Figure::P50Ms | Figure::P99Ms));
        Ok(figures)
    }

    /// Takes a delivery that was pulled from a feed.
    pub fn pulled(&self, headers: &HeaderMap, body: &[u8]) {
        self.arrivals.lock().note(self.plan.event_of(headers, body));
    }

    /// Forgets what has arrived, so that the plan can be run again.
    pub fn reset(&self) {
        *self.arrivals.lock() = Arrivals::none(self.plan);
    }

    /// When each delivery that has arrived was due, and when it came.
    fn timings(&self, accepted: &Accepted) -> Vec<(Instant, Instant)> {
        let arrivals = self.arrivals.lock();
        let slots = arrivals.first.iter().enumerate();
        slots.filter_map(|(slot, &arrived)| accepted.get(slot / self.plan.fanout)?.zip(arrived)).collect()
    }
}

async fn receive(plan: Plan, arrivals: Arc<Mutex<Arrivals>>, parts: Parts, body: Bytes) -> (StatusCode, Bytes) {
    let Some(endpoint) = parts.uri.path().strip_prefix('/').and_then(|path| path.parse::<usize>().ok()) else {
        return std::future::pending().await;
    };
    let event = plan.event_of(&parts.headers, &body);
    arrivals.lock().note(event.map(|event| event * plan.fanout + endpoint));
    if !plan.delay.is_zero() {
        tokio::time::sleep(plan.delay).await;
    }
    let refused = event.is_some_and(|event| event < plan.refuse_below);
    (if refused { StatusCode::BAD_REQUEST } else { StatusCode::OK }, Bytes::new())
}

impl Arrivals {
    fn none(plan: Plan) -> Self {
        Self { first: vec![None; plan.events * plan.fanout], ..<_>::default() }
    }

    fn note(&mut self, slot: Option<usize>) {
        match slot.and_then(|slot| self.first.get_mut(slot)) {
            None => self.invalid += 1,
            Some(Some(_)) => self.duplicates += 1,
            Some(first) => {
                *first = Some(Instant::now());
                self.unique += 1;
            }
        }
    }
}

/// Parsing the JSON would take time from the subject, which shares the machine.
pub fn event_number(body: &[u8]) -> Option<usize> {
    let after = |marker: &str| Some(&body[memchr::memmem::find(body, marker.as_bytes())? + marker.len()..]);
    let rest = after(MARKER).or_else(|| after(DOCUMENT_MARKER))?;
    str::from_utf8(&rest[..memchr::memchr(b'"', rest)?]).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{load, signing};

    #[tokio::test]
    async fn repeats_bad_signatures_and_refusals_are_counted_apart() {
        let mut sink = Sink::start(Plan::of(3)).unwrap();
        let (client, due) = (wire::client(), Some(Instant::now()));
        for (event, signed_id) in [(0, ""), (0, ""), (1, "another"), (1, "")] {
            let body = load::payload(event, 100);
            let request = http::Request::post(&sink.urls()[0])
                .header("webhook-signature", signing::sign_standard(signed_id, "", body.as_bytes()));
            wire::send(&client, request.body(body.into()).unwrap()).await.unwrap();
        }
        let figures = sink.settle(&vec![due, due, None]).await.unwrap();
        let counts = [Figure::Duplicates, Figure::Invalid, Figure::Refused, Figure::Missing];
        assert_eq!(counts.map(|count| figures[&count]), [1.0, 1.0, 1.0, 0.0]);
    }
}
