//! The command line. Each command that needs the server's own code has a file here.

mod backup;
mod credentials;
mod demo;
mod doctor;
mod health;
mod migrate;
mod serve;

use crate::Settings;
use std::process::ExitCode;

/// A self-hosted webhook server.
#[derive(clap::Parser)]
#[command(name = "recado", version)]
pub enum Cli {
    /// Run the server. It needs no setting at all.
    Serve(Settings),
    /// Try Recado: sample customers and live traffic, on loopback and in a temporary folder.
    Demo(demo::Args),
    #[command(flatten)]
    Client(recado_cli::Command),
    /// Check the settings, the database, the disk, the clock and the limit on open files.
    Doctor(Settings),
    /// Ask the server on this machine whether it is ready, and exit with 1 if it is not.
    Health(health::Args),
    /// Copy the SQLite database to a file, also while the server runs.
    Backup(backup::Args),
    /// Fill an empty data folder from a backup.
    Restore(backup::Args),
    /// Copy a stopped SQLite installation into an empty PostgreSQL.
    Migrate(crate::settings::Storage),
    /// Encrypt all stored secrets with a new key. Stop the server first.
    ChangeEncryptionKey(credentials::KeyArgs),
    /// Replace a lost admin token. On SQLite, stop the server first.
    ResetAdminToken(crate::settings::Storage),
}

impl Cli {
    pub async fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(settings) => serve::run(settings).await,
            Self::Doctor(settings) => doctor::run(settings).await,
            Self::Health(args) => health::run(args).await,
            Self::Backup(args) => backup::backup(args),
            Self::Restore(args) => backup::restore(args).await,
            Self::Migrate(storage) => migrate::run(storage).await,
            Self::ChangeEncryptionKey(args) => credentials::change_encryption_key(args).await,
            Self::ResetAdminToken(storage) => credentials::reset_admin_token(storage).await,
            Self::Demo(args) => demo::run(args).await,
            Self::Client(command) => command.run(<Self as clap::CommandFactory>::command).await,
        }
    }
}
