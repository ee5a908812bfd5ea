//! The settings that lead to the database and its key, and opening it by them.

use super::DataFolder;
use anyhow::{Context, bail};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use recado_store::{Location, Store, Vault};
use secrecy::{ExposeSecret, SecretString};
use std::path::{Path, PathBuf};

const FOLDER_KEY: &str = "the key in the data folder";

/// Where the data is, and how to get at it.
#[derive(Clone, Debug, clap::Args)]
pub struct Storage {
    /// Folder for the SQLite file and the generated key.
    #[arg(long, env = "RECADO_DATA", default_value = "./recado-data", value_name = "FOLDER")]
    pub data: PathBuf,

    /// postgres://… in place of SQLite.
    #[arg(long, env = "RECADO_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    pub database_url: Option<SecretString>,

    /// Base64 of 32 bytes, which encrypts secrets at rest. Required with PostgreSQL [default: generated into the data
    /// folder].
    #[arg(long, env = "RECADO_ENCRYPTION_KEY", hide_env_values = true, value_name = "KEY")]
    pub encryption_key: Option<SecretString>,

    /// PEM file of root certificates to trust beside the system's.
    #[arg(long, env = "RECADO_CA_FILE", value_name = "FILE")]
    pub ca_file: Option<PathBuf>,
}

impl Storage {
    pub async fn open(&self) -> anyhow::Result<Store> {
        let (vault, file) = match (&self.database_url, self.given_vault()?) {
            (Some(_), _) => (self.existing_vault()?, PathBuf::new()),
            (None, given) => {
                let folder = DataFolder::create(&self.data)?;
                (given.map_or_else(|| vault(&folder.key()?, FOLDER_KEY), Ok)?, folder.database()?)
            }
        };
        let opened = Store::open(self.location(&file)?, vault).await;
        opened.map_err(|error| {
            let setting = match (&error, &self.database_url) {
                (recado_store::Error::WrongKey, _) => "RECADO_ENCRYPTION_KEY",
                (_, Some(_)) => "RECADO_DATABASE_URL",
                (_, None) => "RECADO_DATA",
            };
            anyhow::Error::new(error).context(format!("can't open the database (check {setting})"))
        })
    }

    /// For a command, to which a missing database means a mistyped folder.
    pub async fn open_existing(&self) -> anyhow::Result<Store> {
        if self.database_url.is_none() {
            DataFolder::at(&self.data).existing_database()?;
        }
        self.open().await
    }

    /// PostgreSQL if it is set, and otherwise `file`.
    pub fn location<'a>(&'a self, file: &'a Path) -> anyhow::Result<Location<'a>> {
        let Some(url) = &self.database_url else { return Ok(Location::Sqlite(file)) };
        let tls = recado_egress::tls_config(self.ca_file.as_deref()).context("RECADO_CA_FILE")?.into();
        Ok(Location::Postgres { url: url.expose_secret().trim(), tls })
    }

    pub fn given_vault(&self) -> anyhow::Result<Option<Vault>> {
        self.encryption_key.as_ref().map(|key| vault(key.expose_secret(), "RECADO_ENCRYPTION_KEY")).transpose()
    }

    /// The key that is given or is in the data folder. None is generated.
    pub fn existing_vault(&self) -> anyhow::Result<Vault> {
        match (self.given_vault()?, &self.database_url) {
            (Some(vault), _) => Ok(vault),
            (None, None) => vault(&DataFolder::at(&self.data).existing_key()?, FOLDER_KEY),
            (None, Some(_)) => {
                bail!("RECADO_ENCRYPTION_KEY is required with PostgreSQL. Make one with: openssl rand -base64 32")
            }
        }
    }
}

pub fn vault(key: &str, source: &str) -> anyhow::Result<Vault> {
    let bytes = STANDARD_NO_PAD.decode(key.trim().trim_end_matches('=')).ok().and_then(|bytes| bytes.try_into().ok());
    Ok(Vault::new(&bytes.with_context(|| format!("{source} must be the base64 of 32 bytes"))?))
}
