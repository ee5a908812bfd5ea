//! Prometheus metrics. Every label's values come from a closed list, so no customer can add a series.

use crate::{Engine, read};
use prometheus_client::{
    encoding::text,
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Metric, Registry},
};
use recado_core::{
    delivery::{Attempt, Next},
    failure::Cause,
    message::Message,
};
use std::sync::atomic::AtomicU64;
use strum::VariantArray;

const SECONDS: [f64; 13] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 30.0, 120.0];
/// Counting reads every row, so a scrape stops here.
const MOST_PENDING_COUNTED: usize = 1_000_000;

type Labelled<M> = Family<[(&'static str, String); 1], M>;
type Level = Gauge<f64, AtomicU64>;

/// What the hot path counts is looked up here once, so that counting takes no lock on a family.
pub(crate) struct Metrics {
    registry: Registry,
    pub published: Counter,
    pub publish_seconds: Histogram,
    pub expired: Counter,
    pub set_aside: Counter,
    pub passing_errors: Counter,
    pub internal_errors: Counter,
    refusals: Labelled<Counter>,
    successes: Counter,
    /// In the order of [`Cause`].
    failures: Vec<Counter>,
    given_up: Counter,
    attempt_seconds: Histogram,
    delay_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("recado");
        let all = &mut registry;
        let (count, seconds) = (Counter::default, || Histogram::new(SECONDS));
        let attempts = add(all, "attempts", "Attempts that have ended, by success or cause of failure", family());
        let errors = add(all, "errors", "Faults of the server or its database", family());
        let of_cause = |cause: &Cause| series(&attempts, "result", &<&str>::from(cause).to_lowercase());
        Self {
            published: add(all, "messages_published", "Messages stored", count()),
            publish_seconds: add(all, "publish_duration_seconds", "From taking a publish to its commit", seconds()),
            expired: add(all, "messages_expired", "Messages deleted by retention", count()),
            set_aside: add(all, "outbox_rows_set_aside", "Outbox rows that could not be published", count()),
            passing_errors: series(&errors, "kind", "unavailable"),
            internal_errors: series(&errors, "kind", "internal"),
            refusals: add(all, "requests_refused", "API requests that were not served, by status", family()),
            successes: series(&attempts, "result", "success"),
            failures: Cause::VARIANTS.iter().map(of_cause).collect(),
            given_up: add(all, "deliveries_failed", "Deliveries whose last attempt has failed", count()),
            attempt_seconds: add(all, "attempt_duration_seconds", "How long attempts take", seconds()),
            delay_seconds: add(all, "first_attempt_delay_seconds", "From falling due to the first attempt", seconds()),
            registry,
        }
    }
}

impl Metrics {
    pub(super) fn count_attempt(&self, message: &Message, attempt: &Attempt, next: Next) {
        attempt.failure.as_ref().map_or(&self.successes, |failure| &self.failures[failure.cause as usize]).inc();
        if next == Next::Failed {
            self.given_up.inc();
        }
        self.attempt_seconds.observe(f64::from(attempt.duration_ms) / 1000.0);
        if attempt.number == 1 && !attempt.manual {
            let due = message.id.time().max(message.extras.deliver_at.unwrap_or_default());
            self.delay_seconds.observe(attempt.id.time().duration_since(due).as_secs_f64().max(0.0));
        }
    }

    pub(super) fn attempts_ended(&self) -> u64 {
        self.failures.iter().chain([&self.successes]).map(Counter::get).sum()
    }
}

impl Engine {
    pub fn count_refusal(&self, status: u16) {
        series(&self.monitor.metrics.refusals, "status", &status.to_string()).inc();
    }

    /// In the OpenMetrics text format. What must be read from the database is left out while that is away.
    pub async fn metrics(&self) -> String {
        let (health, mut levels) = (self.health().await, Registry::with_prefix("recado"));
        let all = &mut levels;
        let mut level = |name, help, value: f64| _ = add(all, name, help, Level::default()).set(value);
        level("database_up", "Whether the database answers", health.database.into());
        level("delivering", "Whether deliveries are moving", health.delivering.into());
        level("partitions_owned", "This node's share of the 256 partitions", self.owned_partitions().len() as f64);

        let stored = async {
            let sizes = read!(self, |db| (db.count_pending(MOST_PENDING_COUNTED).await?, db.size().await?))?;
            Ok((sizes, self.backlog().await?))
        };
        if health.database
            && let Some(((pending, bytes), backlog)) = self.in_time(stored).await
        {
            level(
                "deliveries_pending",
                "Deliveries that have not ended, on all nodes, up to a million",
                pending as f64,
            );
            level("database_size_bytes", "The database's size, its log left out", bytes as f64);
            let help = "How long the oldest due delivery has waited, by what holds it up";
            let ages = add(all, "oldest_due_delivery_age_seconds", help, family::<Level>());
            series(&ages, "waiting_for", "server").set(backlog.server.as_secs_f64());
            series(&ages, "waiting_for", "receiver").set(backlog.receiver.as_secs_f64());
        }

        let mut page = String::new();
        text::encode_registry(&mut page, &self.monitor.metrics.registry)
            .and_then(|()| text::encode(&mut page, &levels))
            .expect("writing to a string can't fail");
        page
    }
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

fn family<M: Default>() -> Labelled<M> {
    Family::default()
}

fn series<M: Clone + Default>(family: &Labelled<M>, label: &'static str, value: &str) -> M {
    family.get_or_create(&[(label, value.to_owned())]).clone()
}
