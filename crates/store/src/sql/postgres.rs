//! Runs statements on PostgreSQL, over a pool of connections.

mod bulk;

use super::{Param, Row, value::Value};
use crate::{Error, Result};
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool, PoolError, Runtime};
use std::{sync::Arc, time::Duration};
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres_rustls::MakeRustlsConnect;

const CONNECTIONS: usize = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

/// Every statement here is written for an index, and the queue tables swing between empty and huge faster than
/// statistics follow: a plan made for an empty table would scan a full one. An acknowledged publish must be on disk,
/// whatever the server's default is.
const SESSION_SETTINGS: &str = "
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_sort = off; SET jit = off; SET plan_cache_mode = force_generic_plan;
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';";

pub struct Postgres {
    pool: Pool,
}

impl Postgres {
    pub fn new(url: &str, tls: rustls::ClientConfig) -> Result<Self> {
        let mut config: tokio_postgres::Config = url.parse().map_err(|error| Error::BadUrl(format!("{error}")))?;
        config.application_name("recado").connect_timeout(CONNECT_TIMEOUT);
        let prepare = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(SESSION_SETTINGS).await.map_err(HookError::Backend) })
        });
        let pool = Pool::builder(Manager::new(config, MakeRustlsConnect::new(tls)))
            .max_size(CONNECTIONS)
            .runtime(Runtime::Tokio1)
            .create_timeout(Some(CONNECT_TIMEOUT))
            .wait_timeout(Some(Duration::from_secs(10)))
            .post_create(prepare);
        Ok(Self { pool: pool.build().expect("a runtime is named") })
    }

    async fn connection(&self) -> Result<Connection> {
        match self.pool.get().await {
            Ok(client) => Ok(Connection(Arc::new(client))),
            Err(PoolError::Backend(error)) => Err(error.into()),
            Err(error) => Err(Error::Unavailable(error.to_string())),
        }
    }

    pub async fn read<F: Future>(&self, work: impl FnOnce(super::Connection) -> F) -> Result<F::Output> {
        Ok(work(super::Connection::Postgres(self.connection().await?)).await)
    }

    pub async fn write<T, E, F>(&self, work: impl FnOnce(super::Connection) -> F + Send + 'static) -> Result<F::Output>
    where
        F: Future<Output = Result<T, E>> + Send,
        T: Send + 'static,
        E: Send + 'static,
    {
        let connection = self.connection().await?;
        let transact = async move {
            connection.script("BEGIN").await?;
            let output = work(super::Connection::Postgres(connection.clone())).await;
            connection.script(if output.is_ok() { "COMMIT" } else { "ROLLBACK" }).await?;
            Ok(output)
        };
        tokio::spawn(transact).await.map_err(|error| Error::Unavailable(error.to_string()))?
    }

    pub fn close(&self) {
        self.pool.close();
    }
}

#[derive(Clone)]
pub struct Connection(Arc<Object>);

type Bound<'a> = (&'a (dyn ToSql + Sync), Type);

impl Connection {
    pub(super) async fn script(&self, sql: &str) -> Result<()> {
        Ok(self.0.batch_execute(sql).await?)
    }

    async fn fetch(&self, sql: &str, params: Vec<Bound<'_>>) -> Result<Vec<Row>> {
        let (values, types): (Vec<_>, Vec<_>) = params.into_iter().unzip();
        let statement = self.0.prepare_typed_cached(sql, &types).await?;
        self.0.query(&statement, &values).await?.iter().map(row).collect()
    }

    pub(super) async fn query(&self, sql: &str, params: &[Param<'_>]) -> Result<Vec<Row>> {
        self.fetch(sql, params.iter().map(bind).collect()).await
    }

    pub(super) async fn execute(&self, sql: &str, params: &[Param<'_>]) -> Result<bool> {
        let (values, types): (Vec<_>, Vec<_>) = params.iter().map(bind).unzip();
        let statement = self.0.prepare_typed_cached(sql, &types).await?;
        Ok(self.0.execute(&statement, &values).await? > 0)
    }

    async fn fetch_each<'a>(&self, sql: &str, sets: &[impl AsRef<[Param<'a>]>]) -> Result<Vec<Row>> {
        let columns = bulk::columns(sets);
        self.fetch(&bulk::rewrite(sql, columns.len()), columns.iter().map(bulk::Column::bind).collect()).await
    }

    pub(super) async fn query_each<'a>(
        &self,
        sql: &str,
        sets: &[impl AsRef<[Param<'a>]>],
    ) -> Result<Vec<(usize, Row)>> {
        self.fetch_each(sql, sets).await?.into_iter().map(|mut row| Ok((row.take()?, row))).collect()
    }

    pub(super) async fn execute_each<'a>(&self, sql: &str, sets: &[impl AsRef<[Param<'a>]>]) -> Result<Vec<bool>> {
        let returned = self.fetch_each(sql, sets).await?.into_iter().map(|mut row| row.take());
        Ok(bulk::changed(sql, sets, &returned.collect::<Result<_>>()?))
    }
}

fn bind<'a>(param: &'a Param) -> Bound<'a> {
    match param {
        Param::Int(number) => (number, Type::INT8),
        Param::Bool(flag) => (flag, Type::BOOL),
        Param::Text(text) => (text, Type::TEXT),
        Param::Bytes(bytes) => (bytes, Type::BYTEA),
    }
}

fn row(row: &tokio_postgres::Row) -> Result<Row> {
    let value = |(index, column): (usize, &tokio_postgres::Column)| {
        let value = match *column.type_() {
            Type::INT8 => row.try_get::<_, Option<_>>(index)?.map(Value::Int),
            Type::BOOL => row.try_get::<_, Option<bool>>(index)?.map(|flag| Value::Int(flag.into())),
            Type::BYTEA => row.try_get::<_, Option<_>>(index)?.map(Value::Bytes),
            _ => row.try_get::<_, Option<_>>(index)?.map(Value::Text),
        };
        Ok(value.unwrap_or(Value::Null))
    };
    Ok(Row(row.columns().iter().enumerate().map(value).collect::<Result<Vec<_>>>()?.into_iter()))
}
