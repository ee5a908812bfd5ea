//! An empty store, and builders for what goes in it.

pub use jiff::Timestamp;
pub use macro_rules_attribute::apply;
pub use recado_core::{
    delivery::{Attempt, Delivery, Job, Next, Outcome, Progress, Status},
    failure::{Cause, Failure},
    id::{AppId, DeliveryId, EndpointId, MessageId},
    message::Message,
    page::Window,
};
pub use recado_store::{Enqueue, Error, Store};

use recado_core::{id::IdSource, scheduler::Load};
use recado_store::{Location, Vault};
use recado_testkit::Database;
use std::sync::LazyLock;
use tempfile::TempDir;

pub const APP: AppId = AppId(1);
pub const ENDPOINT: EndpointId = EndpointId(10);
pub const KEY: [u8; 32] = [1; 32];
pub const NOW: Timestamp = at(1000);

/// Where a store keeps its data.
pub enum Place {
    Sqlite(TempDir),
    Postgres(Database),
}

impl Place {
    pub async fn try_open(&self, key: [u8; 32]) -> Result<Store, Error> {
        let vault = Vault::new(&key);
        match self {
            Self::Sqlite(folder) => Store::open(Location::Sqlite(&folder.path().join("store.db")), vault).await,
            Self::Postgres(database) => {
                let tls = recado_egress::tls_config(None).unwrap().into();
                Store::open(Location::Postgres { url: &database.url(), tls }, vault).await
            }
        }
    }

    pub async fn open(&self) -> Store {
        self.try_open(KEY).await.unwrap()
    }

    /// Runs a statement behind the store's back.
    pub fn execute(&self, sql: &str) {
        match self {
            Self::Sqlite(folder) => {
                rusqlite::Connection::open(folder.path().join("store.db")).unwrap().execute_batch(sql).unwrap();
            }
            Self::Postgres(database) => _ = database.query(sql),
        }
    }
}

/// Makes two tests of a function that takes a [`Place`].
macro_rules! on_both_databases {
    (async fn $name:ident $arguments:tt $body:block) => {
        async fn $name $arguments $body

        mod $name {
            use $crate::rig::Place;

            #[tokio::test]
            async fn sqlite() {
                super::$name(&Place::Sqlite(tempfile::tempdir().unwrap())).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$name(&Place::Postgres(recado_testkit::Postgres::shared().database())).await;
            }
        }
    };
}

/// Runs one call in a transaction of its own.
macro_rules! commit {
    ($store:expr, |$tx:ident| $call:expr) => {
        $store.write(move |$tx| async move { $call.await }).await.unwrap()
    };
}

macro_rules! read {
    ($store:expr, |$db:ident| $call:expr) => {
        $store.read(move |$db| async move { $call.await }).await.unwrap()
    };
}

pub(crate) use {commit, on_both_databases, read};

pub const fn at(second: i64) -> Timestamp {
    Timestamp::constant(second, 0)
}

pub fn message(number: i64) -> Message {
    Message::new(MessageId(number), APP, "order.paid", "{}")
}

pub fn id(number: i64) -> DeliveryId {
    DeliveryId { message: MessageId(number), endpoint: ENDPOINT }
}

/// A first attempt at message `number`, due now.
pub fn waiting(number: i64) -> Enqueue {
    Enqueue { app: APP, id: id(number), due: NOW, size: 2, progress: Progress::default(), failure: None }
}

/// Stores deliveries with their messages, and returns whether each is blocked.
pub async fn enqueue(store: &Store, deliveries: impl IntoIterator<Item = Enqueue>) -> Vec<bool> {
    let deliveries = Vec::from_iter(deliveries);
    let mut messages = Vec::from_iter(deliveries.iter().map(|delivery| message(delivery.id.message.0)));
    messages.dedup();
    commit!(store, |tx| async {
        tx.insert_messages(&Vec::from_iter(&messages)).await?;
        tx.enqueue(&deliveries).await
    })
}

pub fn ask() -> Load {
    Load { app: APP, endpoint: ENDPOINT, skip: Default::default(), most: 100, most_bytes: 1000 }
}

/// The jobs that are due now.
pub async fn due(store: &Store) -> Vec<Job> {
    read!(store, |db| db.load(&ask(), NOW)).0
}

pub fn numbers(jobs: &[Job]) -> Vec<i64> {
    jobs.iter().map(|job| job.message.id.0).collect()
}

pub fn failure() -> Failure {
    Failure::new(Cause::HttpStatus, "The receiver answered 500.")
}

pub fn outcome(Job { message, progress }: &Job, next: Next) -> Outcome {
    static IDS: LazyLock<IdSource> = LazyLock::new(|| IdSource::new(0, 0));
    let attempt = Attempt {
        id: IDS.next(NOW),
        delivery: id(message.id.0),
        number: progress.attempts + 1,
        manual: progress.manual,
        url: "https://receiver.test/".into(),
        duration_ms: 7,
        response_status: None,
        response: b"\0\xff".into(),
        failure: (next != Next::Succeeded).then(failure),
    };
    Outcome { app: APP, progress: progress.clone(), attempt, next }
}

pub async fn record(store: &Store, outcomes: &[Outcome]) -> Vec<Option<Timestamp>> {
    let outcomes = outcomes.to_vec();
    commit!(store, |tx| tx.record(&outcomes, NOW))
}

/// The delivery of message `number`, which must be stored exactly once.
pub async fn delivery(store: &Store, number: i64) -> Delivery {
    let [delivery] = read!(store, |db| db.deliveries_of(MessageId(number), &[ENDPOINT])).try_into().unwrap();
    delivery
}

pub async fn standing(store: &Store, number: i64) -> (Status, u32) {
    let Delivery { status, attempts, .. } = delivery(store, number).await;
    (status, attempts)
}
