//! Recado's storage. Each operation is written once, as a method of [`Db`] or [`Tx`]. The two databases part ways in
//! `sql`, where statements are run, and in the few places that ask `is_postgres`.

mod access;
mod accounts;
mod attempts;
mod blobs;
mod cluster;
mod deliveries;
mod error;
mod feeds;
mod history;
mod idempotency;
mod installation;
mod manage;
mod message_index;
mod messages;
mod migrate;
mod outbox;
mod outcomes;
mod queue;
mod resources;
mod retention;
mod sql;
mod vault;
mod work;

pub use attempts::{AttemptFilter, AttemptsOf};
pub use cluster::Notice;
pub use deliveries::DeliveryFilter;
pub use error::{Error, Result};
pub use history::{Count, Counted};
pub use idempotency::Claim;
pub use installation::{Condition, Source, copy_sqlite, examine, verify_sqlite};
pub use manage::AppFilter;
pub use messages::MessageFilter;
pub use outbox::OutboxRow;
pub use queue::{Enqueue, LaneHead};
pub use retention::FeedEntry;
pub use sql::{Db, Tx, postgres::Hints};
pub use vault::Vault;

use futures_util::future::BoxFuture;
use sql::{postgres::Postgres, sqlite::Sqlite};
use std::{path::Path, sync::Arc};
use work::{Access, Ended, Work, typed, untyped};

pub enum Location<'a> {
    Sqlite(&'a Path),
    Postgres { url: &'a str, tls: Box<rustls::ClientConfig> },
}

#[derive(Clone)]
pub struct Store {
    backend: Backend,
    vault: Arc<Vault>,
}

#[derive(Clone)]
enum Backend {
    Sqlite(Arc<Sqlite>),
    Postgres(Arc<Postgres>),
}

impl Store {
    /// Opens the database, brings its schema up to date, and checks that `vault` holds the key of its secrets.
    pub async fn open(location: Location<'_>, vault: Vault) -> Result<Self> {
        let backend = match location {
            Location::Sqlite(path) => Backend::Sqlite(Arc::new(Sqlite::open(path)?)),
            Location::Postgres { url, tls } => {
                let postgres = Postgres::new(url, *tls)?;
                postgres.check_sessions().await?;
                Backend::Postgres(Arc::new(postgres))
            }
        };
        let store = Self { backend, vault: Arc::new(vault) };
        if let Err(error) = store.write(|tx| async move { tx.migrate().await }).await {
            // Otherwise the file would stay locked for a moment after the refusal.
            store.close().await;
            return Err(error);
        }
        Ok(store)
    }

    /// Whether other nodes may be using the database too.
    pub fn is_shared(&self) -> bool {
        matches!(self.backend, Backend::Postgres(_))
    }

    /// How many reads can run at once.
    pub fn readers(&self) -> usize {
        if self.is_shared() { sql::postgres::CONNECTIONS } else { sql::sqlite::READERS as usize }
    }

    /// The same store, over a connection that nothing else waits for.
    pub fn apart(&self) -> Self {
        let backend = self.postgres().map_or(self.backend.clone(), |it| Backend::Postgres(Arc::new(it.apart())));
        Self { backend, vault: self.vault.clone() }
    }

    /// Tells every node that listens, this one included.
    pub async fn hint(&self, hints: Vec<String>) -> Result<()> {
        self.postgres()?.hint(hints).await
    }

    pub async fn listen(&self) -> Result<Hints> {
        self.postgres()?.listen().await
    }

    fn postgres(&self) -> Result<&Postgres> {
        match &self.backend {
            Backend::Postgres(postgres) => Ok(postgres),
            Backend::Sqlite(_) => Err(Error::Refused("this needs PostgreSQL".into())),
        }
    }

    pub fn vault(&self) -> &Vault {
        &self.vault
    }

    /// Runs statements that change nothing. Each sees what was committed before it began.
    ///
    /// `work` must await nothing but its `Db`: on SQLite it runs on a thread of its own, outside the runtime.
    pub async fn read<T, E, F>(&self, work: impl FnOnce(Db) -> F + Send + 'static) -> Result<T, E>
    where
        F: Future<Output = Result<T, E>> + Send + 'static,
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        typed(self.run(Access::Read, untyped(work)).await?)
    }

    /// Runs a transaction, and commits it durably if `work` succeeds. It runs to its end even if the caller goes away,
    /// so no connection is ever left in mid-transaction. `work` must await nothing but its `Tx`.
    pub async fn write<T, E, F>(&self, work: impl FnOnce(Tx) -> F + Send + 'static) -> Result<T, E>
    where
        F: Future<Output = Result<T, E>> + Send + 'static,
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        typed(self.run(Access::Write, untyped(|db| work(Tx::new(db)))).await?)
    }

    fn run(&self, access: Access, work: Work) -> BoxFuture<'_, Result<Ended>> {
        let vault = self.vault.clone();
        let work = move |connection| work(Db::new(connection, vault));
        match (&self.backend, access) {
            (Backend::Sqlite(sqlite), Access::Read) => Box::pin(sqlite.read(work)),
            (Backend::Sqlite(sqlite), Access::Write) => Box::pin(sqlite.write(work)),
            (Backend::Postgres(postgres), Access::Read) => Box::pin(postgres.read(work)),
            (Backend::Postgres(postgres), Access::Write) => Box::pin(postgres.write(work)),
        }
    }

    /// Waits for the writes under way and lets go of the database.
    pub async fn close(&self) {
        match &self.backend {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(postgres) => postgres.close(),
        }
    }
}
