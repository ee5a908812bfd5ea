//! An empty place for one run's data.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;
use tokio::process::Command;
use tokio_postgres::NoTls;
use url::Url;
use uuid::Uuid;

use crate::usage;

pub struct Storage {
    folder: TempDir,
    database: Option<Database>,
}

struct Database {
    admin: tokio_postgres::Client,
    name: String,
    url: Url,
}

impl Storage {
    pub async fn create(database_url: Option<&Url>) -> Result<Self> {
        // The system's temporary folder is often in memory, where an fsync costs nothing.
        let folder = TempDir::with_prefix_in("bench-", env::current_exe()?.parent().context("no folder to work in")?)?;
        let database = match database_url {
            Some(url) => Some(Database::create(url).await.context("cannot create a database at --database-url")?),
            None => None,
        };
        Ok(Self { folder, database })
    }

    pub fn configure(&self, command: &mut Command) {
        command.env("RECADO_DATA", self.folder.path());
        if let Some(database) = &self.database {
            command.env("RECADO_DATABASE_URL", database.url.as_str());
            command.env("RECADO_ENCRYPTION_KEY", BASE64_STANDARD.encode([7; 32]));
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database_url(&self) -> Option<&Url> {
        self.database.as_ref().map(|database| &database.url)
    }

    /// What the data takes on disk. SQLite's write-ahead log is counted, and PostgreSQL's is not.
    pub async fn bytes(&self) -> Result<f64> {
        let Some(database) = &self.database else {
            return fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.metadata()?.len() as f64)).sum();
        };
        let row = database.admin.query_one("SELECT pg_database_size($1::name)::float8", &[&database.name]).await?;
        Ok(row.try_get(0)?)
    }

    /// The CPU seconds that PostgreSQL has used, if it runs on this machine, and the bytes of WAL that it has written.
    pub async fn database_work(&self) -> Result<(Option<f64>, Option<f64>)> {
        let Some(database) = &self.database else { return Ok((None, None)) };
        let row =
            database.admin.query_one("SELECT pg_backend_pid(), (pg_current_wal_lsn() - '0/0')::float8", &[]).await?;
        Ok((usage::postgres_cpu_seconds(row.try_get(0)?), Some(row.try_get(1)?)))
    }

    pub async fn remove(self) -> Result<()> {
        if let Some(Database { admin, name, .. }) = self.database {
            admin.batch_execute(&format!("DROP DATABASE {name} WITH (FORCE)")).await?;
        }
        Ok(self.folder.close()?)
    }
}

pub async fn connect(url: &Url) -> Result<tokio_postgres::Client> {
    let (client, connection) = tokio_postgres::connect(url.as_str(), NoTls).await?;
    tokio::spawn(connection);
    Ok(client)
}

impl Database {
    async fn create(server: &Url) -> Result<Self> {
        let admin = connect(server).await?;
        let name = format!("recado_bench_{}", Uuid::new_v4().simple());
        admin.batch_execute(&format!("CREATE DATABASE {name}")).await?;
        let mut url = server.clone();
        url.set_path(&name);
        Ok(Self { admin, name, url })
    }
}
