//! Connections to PostgreSQL, and transactions on them.

mod bulk;
mod connection;
mod hints;
mod url;

pub use connection::Connection;
pub use hints::Hints;

use crate::{Error, Result};
use deadpool_postgres::{Hook, HookError, Manager, Pool, PoolError};
use futures_util::future::join;
use std::time::Duration;
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

pub const CONNECTIONS: usize = 16;
/// For each address.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

/// Every statement here is written for an index, and the queue tables swing between empty and huge faster than
/// statistics follow: a plan made for an empty table would scan a full one. An acknowledged publish must be on disk,
/// whatever the server's default is. A node that is cut off in mid-transaction must not keep its locks, and a
/// statement that was given up on must not keep its connection, as one that waits for a lock would. The default
/// compression would take most of the time spent on a large payload.
const SESSION_SETTINGS: &str = "
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_sort = off; SET jit = off; SET plan_cache_mode = force_generic_plan;
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning;
    SET idle_in_transaction_session_timeout = '10s'; SET statement_timeout = '14s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SELECT set_config(name, 'lz4', false) FROM pg_settings
    WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals);";

#[derive(Clone)]
pub struct Postgres {
    config: Config,
    tls: MakeRustlsConnect,
    pool: Pool,
}

impl Postgres {
    pub fn new(url: &str, tls: rustls::ClientConfig) -> Result<Self> {
        let (mut config, tls) = url::parse(url, tls)?;
        // By this name, other nodes tell whether this process is still there, and end its sessions if it froze.
        config.application_name(format!("recado {}", uuid::Uuid::new_v4().simple()));
        config.connect_timeout(CONNECT_TIMEOUT);
        Ok(Self::pooling(config, MakeRustlsConnect::new(tls), CONNECTIONS))
    }

    fn pooling(config: Config, tls: MakeRustlsConnect, connections: usize) -> Self {
        let prepare = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(SESSION_SETTINGS).await.map_err(HookError::Backend) })
        });
        let pool = Pool::builder(Manager::new(config.clone(), tls.clone())).max_size(connections).post_create(prepare);
        Self { config, tls, pool: pool.build().expect("it has no timeouts to need a runtime for") }
    }

    /// The same database, over one more connection.
    pub fn apart(&self) -> Self {
        Self::pooling(self.config.clone(), self.tls.clone(), 1)
    }

    pub(crate) async fn connection(&self) -> Result<Connection> {
        match connection::in_time(self.pool.get()).await? {
            Ok(client) => Ok(Connection::new(client)),
            Err(PoolError::Backend(error)) => Err(error.into()),
            Err(error) => Err(Error::Unavailable(error.to_string())),
        }
    }

    pub async fn read<F: Future>(&self, work: impl FnOnce(super::Connection) -> F) -> Result<F::Output> {
        let connection = self.connection().await?;
        let output = work(super::Connection::Postgres(connection.clone())).await;
        connection.give_back();
        Ok(output)
    }

    pub async fn write<T, E, F>(&self, work: impl FnOnce(super::Connection) -> F + Send + 'static) -> Result<F::Output>
    where
        F: Future<Output = Result<T, E>> + Send,
        T: Send + 'static,
        E: Send + 'static,
    {
        let connection = self.connection().await?;
        let transact = async move {
            // Statements go out in the order of their first poll, so the first need not wait for the answer to BEGIN.
            let work = work(super::Connection::Postgres(connection.clone()));
            let (begun, output) = join(connection.command("BEGIN"), work).await;
            begun?;
            connection.command(if output.is_ok() { "COMMIT" } else { "ROLLBACK" }).await?;
            connection.give_back();
            Ok(output)
        };
        tokio::spawn(transact).await.map_err(|error| Error::Unavailable(error.to_string()))?
    }

    pub fn close(&self) {
        self.pool.close();
    }
}
