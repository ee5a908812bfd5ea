//! `recado migrate`

use crate::settings::{DataFolder, Storage};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use recado_store::Source;
use std::process::ExitCode;

pub async fn run(storage: Storage) -> Result<ExitCode> {
    ensure!(storage.database_url.is_some(), "name the PostgreSQL to copy into, with --database-url");
    let file = DataFolder::at(&storage.data).existing_database()?;
    let vault = Storage { database_url: None, ..storage.clone() }.existing_vault()?;
    let source = Source::open(&file, vault).await;
    let source = source.with_context(|| format!("can't read {}, whose server must be stopped", file.display()))?;

    let total = source.tables.iter().map(|(_, rows)| rows).sum();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} rows, {eta} left")?;
    let bar = ProgressBar::new(total).with_style(style);
    let copied = source.copy_to(storage.location(&file)?, || bar.inc(1)).await;
    bar.finish_and_clear();
    copied.context("nothing was copied")?;

    for (table, rows) in source.tables.iter().filter(|(_, rows)| *rows > 0) {
        println!("{rows:>12}  {table}");
    }
    println!("Copied {total} rows, and every table's count matches.");
    println!("Start the nodes with this RECADO_DATABASE_URL, and with the same key in RECADO_ENCRYPTION_KEY.");
    if storage.encryption_key.is_none() {
        println!("That key is in {}.", storage.data.join("encryption.key").display());
    }
    println!("Do not start the old server again: both would send what is pending.");
    Ok(ExitCode::SUCCESS)
}
