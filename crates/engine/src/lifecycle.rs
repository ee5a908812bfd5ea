//! Starting and stopping a node.

use crate::{Clock, Engine, Parts, Result, access, commit, dispatch::Dispatcher, write_tx};
use recado_core::{
    id::{IdSource, NODES, PARTITIONS},
    profile::Brand,
};
use recado_egress::{Client, Guard};
use recado_store::Store;
use std::{sync::Arc, time::Duration};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// How long a stop waits for open attempts. Container runtimes commonly kill after ten seconds.
const GRACE: Duration = Duration::from_secs(6);

pub struct Config {
    pub store: Store,
    pub clock: Clock,
    pub guard: Guard,
    pub client: Client,
    pub brand: Brand,
    /// The base of links that leave the machine, with no slash at its end.
    pub public_url: Option<String>,
    /// If `None`, the token is one that was generated at the first start.
    pub admin_token: Option<String>,
    /// Whether a payload must match a schema of its event type.
    pub validate_payloads: bool,
    /// How many attempts may be open at once.
    pub slots: usize,
    /// Requests a second for each customer's key or token.
    pub key_rate: std::num::NonZeroU32,
    pub tracer: Option<opentelemetry::global::BoxedTracer>,
}

#[derive(Default)]
pub(crate) struct Tasks {
    tracker: TaskTracker,
    stop: CancellationToken,
}

impl Tasks {
    /// Runs `task` until it ends or the node stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.stop.clone().run_until_cancelled_owned(task));
    }
}

impl Engine {
    /// Starts delivering. Also returns the admin token, if this start generated it.
    pub async fn start(config: Config) -> Result<(Self, Option<String>)> {
        let Config {
            store,
            clock,
            guard,
            client,
            brand,
            public_url,
            admin_token,
            validate_payloads,
            slots,
            key_rate,
            tracer,
        } = config;
        let (admin_token_hash, generated) = access::admin_token(&store, admin_token).await?;
        let greatest_id = store.read(|db| async move { db.greatest_id().await }).await?;
        let (commits, committer) = commit::Queue::new();
        let engine = Self(Arc::new(Parts {
            monitor: crate::monitor::Monitor::new(tracer, clock.now()),
            rates: crate::rates::Rates::new(key_rate),
            store,
            clock,
            ids: IdSource::new(fastrand::u16(..NODES), greatest_id),
            guard,
            client,
            brand,
            public_url: public_url.map(Into::into),
            admin_token_hash,
            recent_keys: Default::default(),
            validators: validate_payloads.then(Default::default),
            routes: Default::default(),
            commits,
            dispatcher: Dispatcher::new(slots),
            timers: Default::default(),
            document_submitted: Default::default(),
            task_added: Default::default(),
            feed_readers: Default::default(),
            trouble: Default::default(),
            tasks: Tasks::default(),
        }));
        engine.take_up((0..PARTITIONS).collect()).await?;
        engine.tasks.spawn(engine.clone().commit_forever(committer));
        engine.tasks.spawn(engine.clone().answer_alarms());
        engine.tasks.spawn(engine.clone().sweep_forever());
        engine.tasks.spawn(engine.clone().fire_timers());
        engine.tasks.spawn(engine.clone().run_tasks());
        engine.tasks.spawn(engine.clone().watch_feeds());
        Ok((engine, generated))
    }

    /// Starts no more attempts, gives the open ones a moment, and stores their outcomes. Any that is cut short is still
    /// pending, and is made again at the next start.
    pub async fn stop(&self) {
        self.dispatcher.stop_starting();
        if tokio::time::timeout(GRACE, self.dispatcher.all_ended()).await.is_err() {
            tracing::warn!("some attempts were still open, and will be made again");
        }
        if let Err(error) = self.sync(None).await {
            tracing::warn!(%error, "the last outcomes were not stored, so their attempts will be made again");
        }
        self.tasks.stop.cancel();
        self.tasks.tracker.close();
        self.tasks.tracker.wait().await;
        self.store.close().await;
    }

    /// Begins to deliver for these partitions.
    async fn take_up(&self, partitions: Vec<u16>) -> Result<()> {
        let ours = partitions.clone();
        let slow = write_tx!(self, |tx| {
            tx.clear_running(&ours).await?;
            tx.slow_endpoints(&ours).await?
        })?;
        self.drive(|scheduler, _| slow.into_iter().for_each(|(app, endpoint)| scheduler.recall_slow(app, endpoint)));
        self.wake_lanes(partitions).await
    }
}
