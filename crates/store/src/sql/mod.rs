//! The seam between the store's operations and the two databases: running a statement.
//!
//! Statements are written in the SQL that both understand, with `$1` for parameters.

pub mod postgres;
mod query;
pub mod sqlite;
mod value;

pub use query::Query;
pub(crate) use value::{FromRow, Json, Param, Row, json, params};

use crate::{Result, Vault};
use std::{ops::Deref, sync::Arc};

#[derive(Clone)]
pub enum Connection {
    Sqlite(sqlite::Connection),
    Postgres(postgres::Connection),
}

macro_rules! on_either {
    ($db:expr, $method:ident($($argument:expr),*)) => {
        match &$db.connection {
            Connection::Sqlite(connection) => connection.$method($($argument),*),
            Connection::Postgres(connection) => connection.$method($($argument),*).await,
        }
    };
}

/// A connection to read from.
#[derive(Clone)]
pub struct Db {
    connection: Connection,
    pub(crate) vault: Arc<Vault>,
}

/// An open transaction.
#[derive(Clone)]
pub struct Tx(Db);

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl Db {
    pub(crate) fn new(connection: Connection, vault: Arc<Vault>) -> Self {
        Self { connection, vault }
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self.connection, Connection::Postgres(_))
    }

    /// A locking clause for PostgreSQL. SQLite has one writer, and needs none.
    pub(crate) fn locking(&self, clause: &'static str) -> &'static str {
        if self.is_postgres() { clause } else { "" }
    }

    pub(crate) async fn all<T: FromRow>(&self, sql: &str, params: &[Param<'_>]) -> Result<Vec<T>> {
        on_either!(self, query(sql, params))?.into_iter().map(|mut row| T::from_row(&mut row)).collect()
    }

    pub(crate) async fn first<T: FromRow>(&self, sql: &str, params: &[Param<'_>]) -> Result<Option<T>> {
        Ok(self.all(sql, params).await?.into_iter().next())
    }

    /// Runs a query for each set of parameters, in one round trip. Each result comes with its set's index.
    pub(crate) async fn all_each<'a, T: FromRow>(
        &self,
        sql: &str,
        sets: Vec<impl AsRef<[Param<'a>]>>,
    ) -> Result<Vec<(usize, T)>> {
        if sets.is_empty() {
            return Ok(Vec::new());
        }
        let rows = on_either!(self, query_each(sql, &sets))?;
        rows.into_iter().map(|(index, mut row)| Ok((index, T::from_row(&mut row)?))).collect()
    }
}

impl Tx {
    pub(crate) fn new(db: Db) -> Self {
        Self(db)
    }

    /// Returns whether any row changed.
    pub(crate) async fn run(&self, sql: &str, params: &[Param<'_>]) -> Result<bool> {
        on_either!(self, execute(sql, params))
    }

    /// Runs a statement for each set of parameters, in one round trip, and returns whether each changed a row.
    ///
    /// No two sets may change the same row. An `INSERT` that ends in `DO NOTHING` must take, as `$1` and for its first
    /// column, a number that differs in each set.
    pub(crate) async fn run_each<const N: usize>(&self, sql: &str, sets: Vec<[Param<'_>; N]>) -> Result<Vec<bool>> {
        if sets.is_empty() {
            return Ok(Vec::new());
        }
        on_either!(self, execute_each(sql, &sets))
    }

    pub(crate) async fn run_script(&self, sql: &str) -> Result<()> {
        on_either!(self, script(sql))
    }
}
