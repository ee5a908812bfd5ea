//! Recado's use cases, and the tasks that commit and deliver.
//!
//! Each rule about what may be done is written here once; the HTTP dialects only translate. Work flows one way: a use
//! case hands it to `commit`, which stores it and tells `dispatch`, whose outcomes go back through `commit`.

mod access;
mod accounts;
mod activity;
mod applications;
mod background;
mod callers;
mod change;
mod clock;
mod cluster;
mod commit;
mod deliveries;
mod dispatch;
mod documents;
mod endpoints;
mod error;
mod event_types;
mod examples;
mod explanations;
mod expunge;
mod feeds;
mod files;
mod fiscal;
mod health;
mod idempotency;
mod lifecycle;
mod mail;
mod monitor;
mod operational;
mod operator_keys;
mod portal;
mod publish;
mod publish_new;
mod rates;
mod replay;
mod resources;
mod retention;
mod routes;
mod search;
mod stats;
mod tallies;
mod timers;
mod trouble;
mod validation;

pub use access::{Tenant, random_bytes, reset_admin_token};
pub use accounts::{Admission, Invitation, Newcomer};
pub use callers::Caller;
pub use clock::Clock;
pub use endpoints::NewEndpoint;
pub use error::{Conflict, Error, Result};
pub use event_types::Import;
pub use examples::Example;
pub use feeds::{FeedItem, FeedPage, FeedQuery};
pub use files::{MOST_FILE_BYTES, Upload};
pub use idempotency::{IdempotencyKey, Once};
pub use lifecycle::Config;
pub use mail::{Courier, Unsent};
pub use monitor::Health;
pub use publish::Publication;
pub use recado_store::{AppFilter, AttemptFilter, DeliveryFilter, MessageFilter};
pub use stats::Stats;

use recado_core::{id::IdSource, profile::Brand};
use recado_egress::{Client, Guard};
use recado_store::Store;
use std::{ops::Deref, sync::Arc};

/// A running node. Cheap to clone.
#[derive(Clone)]
pub struct Engine(Arc<Parts>);

pub struct Parts {
    store: Store,
    clock: Clock,
    ids: IdSource,
    guard: Guard,
    client: Client,
    brand: Brand,
    public_url: Option<Arc<str>>,
    admin_token_hash: Vec<u8>,
    recent_keys: operator_keys::Recent,
    validators: Option<validation::Validators>,
    cluster: cluster::Cluster,
    hasher: accounts::Hasher,
    sends_mail: std::sync::atomic::AtomicBool,
    activity: activity::Activity,
    routes: routes::Cache,
    commits: commit::Queue,
    dispatcher: dispatch::Dispatcher,
    timers: clock::Alarm,
    document_submitted: tokio::sync::Notify,
    task_added: tokio::sync::Notify,
    feed_readers: feeds::Readers,
    trouble: trouble::Trouble,
    monitor: monitor::Monitor,
    rates: rates::Rates,
    tasks: lifecycle::Tasks,
}

impl Deref for Engine {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Engine {
    pub fn now(&self) -> jiff::Timestamp {
        self.clock.now()
    }

    fn next_id<T: From<i64>>(&self) -> T {
        self.ids.next(self.now())
    }
}

/// Runs a block on a connection of the store, with the block's captures moved in.
macro_rules! read {
    ($engine:expr, |$db:ident| $work:expr) => {
        $engine.store.read(move |$db| async move { Ok::<_, $crate::Error>($work) }).await
    };
}

/// Runs a block in a transaction, with the block's captures moved in.
macro_rules! write_tx {
    ($engine:expr, |$tx:ident| $work:expr) => {
        $engine.store.write(move |$tx| async move { Ok::<_, $crate::Error>($work) }).await
    };
}

use {read, write_tx};
