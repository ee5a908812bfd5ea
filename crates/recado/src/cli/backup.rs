//! `recado backup` and `recado restore`

use crate::settings::{DataFolder, Storage};
use anyhow::{Context, Result, ensure};
use recado_store::{Location, Store};
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::ExitCode,
};
use tempfile::{NamedTempFile, TempDir};

#[derive(clap::Args)]
pub struct Args {
    /// The backup, which is one SQLite file.
    file: PathBuf,

    #[command(flatten)]
    storage: Storage,
}

pub fn backup(Args { file, storage }: Args) -> Result<ExitCode> {
    ensure!(storage.database_url.is_none(), "back PostgreSQL up with pg_dump, as docs/backup.md shows");
    ensure!(!file.exists(), "{} exists already", file.display());
    let database = DataFolder::at(&storage.data).existing_database()?;
    let write = || {
        let folder = std::path::absolute(&file)?.parent().context("it is in no folder")?.to_owned();
        // Under another name until it is whole, so that a backup which is cut short can't pass for one.
        let partial = NamedTempFile::with_prefix_in(".partial-", &folder)?;
        recado_store::copy_sqlite(&database, partial.path())?;
        partial.as_file().sync_all()?;
        partial.persist_noclobber(&file)?;
        anyhow::Ok(File::open(folder)?.sync_all()?)
    };
    write().with_context(|| format!("can't write {}", file.display()))?;
    println!("Wrote {}. It does not hold the encryption key, and can't be restored without it.", file.display());
    Ok(ExitCode::SUCCESS)
}

pub async fn restore(Args { file, storage }: Args) -> Result<ExitCode> {
    ensure!(storage.database_url.is_none(), "restore PostgreSQL with pg_restore, as docs/backup.md shows");
    let database = DataFolder::create(&storage.data)?.vacant_database()?;
    let vault = storage.existing_vault().context("a backup needs the encryption key that it was made under")?;

    let workshop = TempDir::with_prefix_in(".partial-", &storage.data)?;
    let copy = DataFolder::at(workshop.path()).database()?;
    copy_into(&file, &copy).with_context(|| format!("can't copy {}", file.display()))?;
    recado_store::verify_sqlite(&copy).with_context(|| format!("{} is damaged, or is no backup", file.display()))?;
    let store = Store::open(Location::Sqlite(&copy), vault).await;
    store.with_context(|| format!("can't restore {}", file.display()))?.close().await;

    fs::rename(&copy, &database)?;
    File::open(&storage.data)?.sync_all()?;
    println!("Restored into {}. What was pending in the backup is sent at the next start.", storage.data.display());
    Ok(ExitCode::SUCCESS)
}

/// Unlike `fs::copy`, this keeps the mode that `to` has.
fn copy_into(from: &Path, to: &Path) -> std::io::Result<()> {
    let mut to = File::options().write(true).open(to)?;
    std::io::copy(&mut File::open(from)?, &mut to)?;
    to.sync_all()
}
