//! Recado's use cases, and the tasks that commit and deliver.
//!
//! Each rule about what may be done is written here once; the HTTP dialects only translate. Work flows one way: a use
//! case hands it to `commit`, which stores it and tells `dispatch`, whose outcomes go back through `commit`.

// Use cases.
mod access;
mod accounts;
mod feeds;
mod history;
mod intake;
mod manage;
mod resources;

// What runs for as long as the node does.
mod background;
mod cluster;
mod commit;
mod crew;
mod dispatch;
mod lifecycle;
mod monitor;
mod timers;

// What both rest on.
mod clock;
mod error;
mod room;
mod routes;

pub use access::{Caller, Tenant, random_bytes, reset_admin_token};
pub use accounts::{Admission, Courier, Invitation, Newcomer, Unsent};
pub use clock::Clock;
pub use error::{Conflict, Error, Result};
pub use feeds::{FeedItem, FeedPage, FeedQuery};
pub use history::Stats;
pub use intake::{Example, IdempotencyKey, Once, PING, Publication};
pub use lifecycle::Config;
pub use manage::{Import, NewEndpoint};
pub use monitor::Health;
pub use recado_store::{AppFilter, AttemptFilter, DeliveryFilter, MessageFilter};
pub use resources::{CHUNK_BYTES, MOST_FILE_BYTES, Upload};
pub use room::{Room, Share};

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
    recent_keys: access::RecentKeys,
    validators: Option<intake::validation::Validators>,
    cluster: cluster::Cluster,
    hasher: accounts::Hasher,
    sends_mail: std::sync::atomic::AtomicBool,
    activity: monitor::Activity,
    routes: routes::Cache,
    health_changes: tokio::sync::Mutex<()>,
    searches: history::Searches,
    commits: commit::Queue,
    dispatcher: dispatch::Dispatcher,
    timers: clock::Alarm,
    document_submitted: tokio::sync::Notify,
    task_added: tokio::sync::Notify,
    feed_readers: feeds::Readers,
    monitor: monitor::Monitor,
    rates: access::Rates,
    crew: crew::Crew,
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

    /// Whether links can be made that work away from this machine.
    pub fn has_public_url(&self) -> bool {
        self.public_url.is_some()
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
