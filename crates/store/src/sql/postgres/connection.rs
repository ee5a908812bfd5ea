//! Runs statements on one connection.

use super::bulk;
use crate::{
    Error, Result,
    sql::{Param, Row, value::Value},
};
use deadpool_postgres::Object;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};
use tokio_postgres::types::{ToSql, Type};

/// Every statement is bounded in size, so one that takes this long is on a link that went silent.
const PATIENCE: Duration = Duration::from_secs(15);

pub(super) async fn in_time<T>(answer: impl Future<Output = T>) -> Result<T> {
    tokio::time::timeout(PATIENCE, answer).await.map_err(|_| silent())
}

fn silent() -> Error {
    Error::Unavailable(format!("it did not answer in {PATIENCE:?}"))
}

/// It is closed when dropped, unless it was given back. So the pool never holds one in mid-transaction.
#[derive(Clone)]
pub struct Connection(Arc<Borrowed>);

struct Borrowed {
    client: Option<Object>,
    given_back: AtomicBool,
    silent: AtomicBool,
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        let reusable = *self.given_back.get_mut() && !*self.silent.get_mut();
        self.client.take_if(|_| !reusable).map(Object::take);
    }
}

pub(super) type Bound<'a> = (&'a (dyn ToSql + Sync), Type);

impl Connection {
    pub(super) fn new(client: Object) -> Self {
        Self(Arc::new(Borrowed { client: Some(client), given_back: false.into(), silent: false.into() }))
    }

    pub(super) fn give_back(self) {
        self.0.given_back.store(true, Relaxed);
    }

    pub(crate) fn client(&self) -> &Object {
        self.0.client.as_ref().expect("it is taken only at the drop")
    }

    async fn ask<T>(&self, answer: impl Future<Output = Result<T, tokio_postgres::Error>>) -> Result<T> {
        if self.0.silent.load(Relaxed) {
            return Err(silent());
        }
        Ok(in_time(answer).await.inspect_err(|_| self.0.silent.store(true, Relaxed))??)
    }

    pub(super) async fn command(&self, sql: &str) -> Result<()> {
        self.ask(self.client().batch_execute(sql)).await
    }

    /// Takes as long as it takes, as a migration may.
    pub(crate) async fn script(&self, sql: &str) -> Result<()> {
        Ok(self.client().batch_execute(sql).await?)
    }

    async fn fetch(&self, sql: &str, params: Vec<Bound<'_>>) -> Result<Vec<Row>> {
        let (values, types): (Vec<_>, Vec<_>) = params.into_iter().unzip();
        let rows = self
            .ask(async { self.client().query(&self.client().prepare_typed_cached(sql, &types).await?, &values).await });
        rows.await?.iter().map(row).collect()
    }

    pub(crate) async fn query(&self, sql: &str, params: &[Param<'_>]) -> Result<Vec<Row>> {
        self.fetch(sql, params.iter().map(bind).collect()).await
    }

    pub(crate) async fn execute(&self, sql: &str, params: &[Param<'_>]) -> Result<bool> {
        let (values, types): (Vec<_>, Vec<_>) = params.iter().map(bind).unzip();
        let rows = self.ask(async {
            self.client().execute(&self.client().prepare_typed_cached(sql, &types).await?, &values).await
        });
        Ok(rows.await? > 0)
    }

    async fn fetch_each<'a>(&self, sql: &str, sets: &[impl AsRef<[Param<'a>]>]) -> Result<Vec<Row>> {
        let columns = bulk::columns(sets);
        self.fetch(&bulk::rewrite(sql, columns.len()), columns.iter().map(bulk::Column::bind).collect()).await
    }

    pub(crate) async fn query_each<'a>(
        &self,
        sql: &str,
        sets: &[impl AsRef<[Param<'a>]>],
    ) -> Result<Vec<(usize, Row)>> {
        self.fetch_each(sql, sets).await?.into_iter().map(|mut row| Ok((row.take()?, row))).collect()
    }

    pub(crate) async fn execute_each<'a>(&self, sql: &str, sets: &[impl AsRef<[Param<'a>]>]) -> Result<Vec<bool>> {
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
