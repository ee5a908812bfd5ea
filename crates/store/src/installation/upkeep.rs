//! Looking at a database that a server may be using: its size, its condition, and a copy of it.

use crate::{
    Db, Error, Location, Result, Tx, Vault,
    sql::{Connection, postgres::Postgres, sqlite},
};
use jiff::Timestamp;
use recado_core::id::MessageId;
use std::{path::Path, sync::Arc};

/// What `recado doctor` asks of a database.
pub struct Condition {
    pub version: String,
    pub bytes: usize,
    pub newest_message: Timestamp,
    /// PostgreSQL's clock. SQLite has none but this machine's.
    pub clock: Option<Timestamp>,
    /// Each setting of the database's server that breaks a promise of Recado's.
    pub unsafe_settings: Vec<String>,
}

const UNSAFE_SETTINGS: &str = "SELECT name || ' = ' || setting FROM pg_settings WHERE (name, setting) IN
    (('fsync', 'off'), ('autovacuum', 'off'), ('transaction_read_only', 'on'))
    OR (name = 'server_encoding' AND setting <> 'UTF8')";

impl Db {
    /// In bytes, with the space that is free to be used again.
    pub async fn size(&self) -> Result<usize> {
        let sql = match self.is_postgres() {
            true => "SELECT pg_database_size(current_database())",
            false => "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        };
        Ok(self.first(sql, &[]).await?.unwrap_or(0))
    }

    async fn condition(&self) -> Result<Condition> {
        let tables = match self.is_postgres() {
            true => "SELECT count(to_regclass('migration'))",
            false => "SELECT count(*) FROM sqlite_schema WHERE name = 'migration'",
        };
        let mut newest_message = MessageId(0);
        if self.first(tables, &[]).await? == Some(1_i64) {
            self.format().await?;
            self.verify_key().await?;
            newest_message = self.greatest_id().await?.into();
        }
        let (version, clock, unsafe_settings) = if self.is_postgres() {
            let version = "SELECT 'PostgreSQL ' || current_setting('server_version')";
            (version, Some(self.database_time().await?), self.all(UNSAFE_SETTINGS, &[]).await?)
        } else {
            ("SELECT 'SQLite ' || sqlite_version()", None, Vec::new())
        };
        let (bytes, newest_message) = (self.size().await?, newest_message.time());
        let version = self.first(version, &[]).await?.unwrap_or_default();
        Ok(Condition { version, bytes, newest_message, clock, unsafe_settings })
    }
}

/// Examines a database without changing it. It fails where a start would refuse the data.
pub async fn examine(location: Location<'_>, vault: Vault) -> Result<Condition> {
    let examine = async |connection| Db::new(connection, Arc::new(vault)).condition().await;
    match location {
        Location::Sqlite(path) => examine(beside_the_server(path)?).await,
        Location::Postgres { url, tls } => Postgres::new(url, *tls)?.read(examine).await?,
    }
}

/// Writes what a SQLite database holds at one moment to `to`, which must be empty. The server's writes go on meanwhile.
pub fn copy_sqlite(from: &Path, to: &Path) -> Result<()> {
    let to = to.to_str().ok_or_else(|| Error::Refused(format!("{} is not UTF-8", to.display())))?;
    Ok(rusqlite::Connection::open(from)?.execute("VACUUM INTO ?1", [to]).map(drop)?)
}

/// Reads every page of a SQLite file, and fails unless it is whole and Recado's.
pub fn verify_sqlite(path: &Path) -> Result<()> {
    let file = rusqlite::Connection::open(path)?;
    let verdict: String = file.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Error::Unreadable(verdict));
    }
    let is_ours = file.table_exists(None::<&str>, "migration")? && file.table_exists(None::<&str>, "pending")?;
    is_ours.then_some(()).ok_or_else(|| Error::Unreadable("it is not a Recado database".into()))
}

fn beside_the_server(path: &Path) -> Result<Connection> {
    Ok(Connection::Sqlite(sqlite::Connection::open(path, "PRAGMA query_only = ON")?))
}

impl Tx {
    /// Fails if a server is using the database. On SQLite, opening the store has already made sure of that.
    pub(crate) async fn ensure_alone(&self) -> Result<()> {
        let others = "SELECT count(*) FROM node JOIN pg_stat_activity ON application_name = sessions";
        if self.is_postgres() && self.first(others, &[]).await? != Some(0_i64) { Err(Error::InUse) } else { Ok(()) }
    }
}
