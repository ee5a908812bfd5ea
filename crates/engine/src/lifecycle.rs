//! Starting and stopping a node.

use crate::{Clock, Engine, Parts, Result, access, commit, dispatch::Dispatcher};
use recado_core::{
    id::{IdSource, NODES},
    profile::Brand,
};
use recado_egress::{Client, Guard};
use recado_store::Store;
use std::{sync::Arc, time::Duration};
use tokio::time::timeout;

/// How long a stop waits for open attempts. Container runtimes commonly kill after ten seconds.
const GRACE: Duration = Duration::from_secs(6);
/// How long it then waits for the database, at each of its two last steps.
const LAST_WORDS: Duration = Duration::from_secs(2);

pub struct Config {
    /// The host's name and the address listened on. No two running nodes may have the same.
    pub name: String,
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

impl Engine {
    /// Starts delivering. Also returns the admin token, if this start generated it.
    pub async fn start(config: Config) -> Result<(Self, Option<String>)> {
        let Config {
            name,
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
            rates: access::Rates::new(key_rate),
            searches: crate::history::Searches::new(&store),
            cluster: crate::cluster::Cluster::new(name, &store),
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
            hasher: Default::default(),
            sends_mail: Default::default(),
            activity: Default::default(),
            routes: Default::default(),
            health_changes: Default::default(),
            commits,
            dispatcher: Dispatcher::new(slots),
            timers: Default::default(),
            document_submitted: Default::default(),
            task_added: Default::default(),
            feed_readers: Default::default(),
            crew: Default::default(),
        }));
        engine.crew.spawn(engine.clone().commit_forever(committer));
        engine.enter_cluster().await?;
        engine.crew.spawn(engine.clone().answer_alarms());
        engine.crew.spawn(engine.clone().roll_up_forever());
        engine.crew.spawn(engine.clone().sweep_forever());
        engine.crew.spawn(engine.clone().fire_timers());
        engine.crew.spawn(engine.clone().run_tasks());
        engine.crew.spawn(engine.clone().watch_feeds());
        engine.crew.spawn(engine.clone().watch_operational_lanes());
        Ok((engine, generated))
    }

    /// Starts no more attempts, gives the open ones a moment, and stores their outcomes. Any that is cut short is still
    /// pending, and is made again by whichever node comes next.
    pub async fn stop(&self) {
        self.begin_to_leave();
        let all_settled = async {
            while !self.drive(|scheduler, now| scheduler.close(now)) {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        if timeout(GRACE, all_settled).await.is_err() {
            tracing::warn!("some attempts were still open, and will be made again");
        }
        self.dispatcher.cut_short().await;
        if !matches!(timeout(LAST_WORDS, self.sync(None)).await, Ok(Ok(()))) {
            tracing::warn!("the last outcomes were not stored, so their attempts will be made again");
        }
        self.crew.stop().await;
        // Only the charts would miss the last rollup.
        let (left, _) = tokio::join!(timeout(LAST_WORDS, self.leave()), timeout(LAST_WORDS, self.roll_up()));
        if !matches!(left, Ok(Ok(()))) {
            tracing::warn!("the lease was not given up, so other nodes will wait for it to run out");
        }
        self.store.close().await;
    }
}
