//! Plain publishes, in any shape, and their deliveries.

use anyhow::{Context, Result, ensure};

use crate::api::{Api, Endpoints};
use crate::load::{self, EVENT_TYPE};
use crate::peer::Peer;
use crate::relay;
use crate::report::{Figure, Figures};
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};

const STALLED_APPLICATIONS: usize = 200;
/// The share of a case's events that warm a peer up, and show how fast it is.
const TRIAL: usize = 50;

#[derive(Clone, Copy)]
pub struct Load {
    pub plan: Plan,
    pub applications: usize,
    pub size: usize,
    /// Events a second; otherwise as fast as they are taken.
    pub rate: Option<f64>,
    pub idempotency_keys: bool,
    /// Published first, for receivers that never answer.
    pub stalled_events: usize,
}

impl Load {
    pub fn of(events: usize) -> Self {
        let plan = Plan::of(events);
        Self { plan, applications: 50, size: 1024, rate: None, idempotency_keys: false, stalled_events: 0 }
    }

    pub fn base(bench: &Bench) -> Self {
        Self::of(bench.scaled(100_000))
    }

    pub async fn on_recado(self, bench: &Bench) -> Result<Figures> {
        bench.on_recado(async |subject| self.run(subject).await).await
    }

    pub async fn on_relay(self, bench: &Bench, client: relay::Client) -> Result<Figures> {
        bench.on_relay(client, async |subject| self.run(subject).await).await
    }

    /// Unless the load is paced, the peer gets only as many events as it should deliver in its time.
    pub async fn on_peer(self, peer: &Peer) -> Result<Figures> {
        let (api, mut sink) = (&peer.api, Sink::start(self.plan)?);
        api.create_event_type(EVENT_TYPE).await?;
        let applications = sink.subscribe(api, self.applications).await?;
        let with =
            |events: usize| Self { plan: Plan { events: events.clamp(1, self.plan.events), ..self.plan }, ..self };
        let trial = with(self.plan.events / TRIAL).deliver(api, applications.clone(), &mut sink).await?;
        let rate = trial.get(&Figure::PerSecond).context("the peer delivered nothing that verifies")?;
        sink.reset();
        let events = (rate * peer.seconds) as usize / self.plan.fanout;
        if self.rate.is_some() { self } else { with(events) }.deliver(api, applications, &mut sink).await
    }

    /// Publishes to `applications`, and waits for the deliveries.
    pub async fn deliver(self, api: &Api, applications: Vec<String>, sink: &mut Sink) -> Result<Figures> {
        let accepted = load::publish(api, self.plan.events, self.rate, move |n| {
            let call = load::message(&applications, n, self.size);
            if self.idempotency_keys {
                call.header("idempotency-key", format!("auto_{:032x}", fastrand::u128(..)))
            } else {
                call
            }
        });
        sink.settle(&accepted.await?).await
    }

    pub async fn run(self, subject: &Subject) -> Result<Figures> {
        let (api, mut sink) = (&subject.api, Sink::start(self.plan)?);
        api.create_event_type(EVENT_TYPE).await?;
        let applications = sink.subscribe(api, self.applications).await?;
        if self.stalled_events > 0 {
            self.stall(api, &sink).await?;
        }
        let start = subject.mark().await?;
        let mut figures = self.deliver(api, applications, &mut sink).await?;
        figures.extend(subject.costs(&start, self.plan.events).await?);
        Ok(figures)
    }

    async fn stall(self, api: &Api, sink: &Sink) -> Result<()> {
        let applications =
            api.create_applications(STALLED_APPLICATIONS, &Endpoints::at(&[sink.stalling_url()])).await?;
        let message = move |n| load::message(&applications, n, self.size);
        let accepted = load::publish(api, self.stalled_events, None, message).await?;
        ensure!(accepted.iter().all(Option::is_some), "some events for the stalled receivers were refused");
        Ok(())
    }
}
