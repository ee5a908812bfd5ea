//! Copies a stopped SQLite installation into PostgreSQL. It goes by the schema, so a new table needs no code here.

use crate::{
    Db, Error, Location, Result, Tx, Vault,
    sql::{self, postgres::Postgres, sqlite},
};
use rusqlite::OpenFlags;
use std::{fs::File, path::Path, pin::pin, sync::Arc};
use tokio_postgres::{
    Client,
    binary_copy::BinaryCopyInWriter,
    types::{ToSql, Type},
};

/// A SQLite database, held against a server's start and opened so that nothing in it can change.
pub struct Source {
    file: rusqlite::Connection,
    vault: Arc<Vault>,
    /// Each table, with its number of rows.
    pub tables: Vec<(String, u64)>,
    _lock: File,
}

impl Source {
    pub async fn open(path: &Path, vault: Vault) -> Result<Self> {
        let (lock, vault) = (sqlite::lock(path)?, Arc::new(vault));
        let absolute = path.canonicalize().map_err(|error| Error::Unavailable(error.to_string()))?;
        let mut uri = url::Url::from_file_path(absolute).expect("the path is absolute");
        // Even a reader would create the log. If there is one, from a crash, it holds the last commits.
        uri.set_query((!Path::new(&format!("{}-wal", path.display())).exists()).then_some("immutable=1"));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let open = || rusqlite::Connection::open_with_flags(uri.as_str(), flags);

        let db = Db::new(sql::Connection::Sqlite(open()?.into()), vault.clone());
        db.check_format_is_current().await?;
        db.verify_key().await?;
        let names = "SELECT name FROM sqlite_schema
            WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'index_*' ORDER BY name";
        let mut tables = Vec::new();
        for name in db.all::<String>(names, &[]).await? {
            let rows: usize = db.first(&format!("SELECT count(*) FROM {name}"), &[]).await?.unwrap_or(0);
            tables.push((name, rows as u64));
        }
        Ok(Self { file: open()?, vault, tables, _lock: lock })
    }

    /// One transaction, so the target gets all or nothing. `progress` is called for each row.
    pub async fn copy_to(&self, target: Location<'_>, progress: impl Fn()) -> Result<()> {
        let Location::Postgres { url, tls } = target else { return Err(Error::BadUrl("none is set".into())) };
        let postgres = Postgres::new(url, *tls)?;
        postgres.check_sessions().await?;
        let connection = postgres.connection().await?;
        let tx = Tx::new(Db::new(sql::Connection::Postgres(connection.clone()), self.vault.clone()));
        tx.run_script("BEGIN").await?;
        tx.take_turn_to_migrate().await?;
        let taken = "SELECT to_regclass(quote_ident(current_schema()) || '.migration') IS NOT NULL";
        if tx.first(taken, &[]).await? == Some(true) {
            return Err(Error::NotEmpty);
        }
        tx.migrate().await?;
        for (table, expected) in &self.tables {
            tx.run_script(&format!("TRUNCATE {table}")).await?;
            self.copy_table(table, connection.client(), &progress).await?;
            let arrived: i64 =
                connection.client().query_one(&format!("SELECT count(*) FROM {table}"), &[]).await?.get(0);
            if arrived as u64 != *expected {
                return Err(Error::Refused(format!("{table} has {expected} rows, and {arrived} arrived")));
            }
        }
        tx.run_script("COMMIT").await
    }

    async fn copy_table(&self, table: &str, client: &Client, progress: impl Fn()) -> Result<()> {
        let select = format!("SELECT * FROM {table}");
        let mut read = self.file.prepare(&select)?;
        let types: Vec<_> = client.prepare(&select).await?.columns().iter().map(|it| it.type_().clone()).collect();
        let sink = client.copy_in(&format!("COPY {table} FROM STDIN (FORMAT binary)")).await?;
        let (mut writer, mut rows) = (pin!(BinaryCopyInWriter::new(sink, &types)), read.query([])?);
        while let Some(row) = rows.next()? {
            let value = |(column, kind): (usize, &Type)| -> Result<Box<dyn ToSql + Sync>> {
                Ok(match *kind {
                    Type::INT8 => Box::new(row.get::<_, Option<i64>>(column)?),
                    Type::BOOL => Box::new(row.get::<_, Option<bool>>(column)?),
                    Type::BYTEA => Box::new(row.get::<_, Option<Vec<u8>>>(column)?),
                    _ => Box::new(row.get::<_, Option<String>>(column)?),
                })
            };
            writer.as_mut().write_raw(types.iter().enumerate().map(value).collect::<Result<Vec<_>>>()?).await?;
            progress();
        }
        Ok(writer.finish().await.map(drop)?)
    }
}
