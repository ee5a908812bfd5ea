//! `recado change-encryption-key` and `recado reset-admin-token`

use crate::settings::{self, DataFolder, Storage};
use anyhow::{Context, Result, ensure};
use recado_store::{Error, Vault};
use secrecy::{ExposeSecret, SecretString};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct KeyArgs {
    /// Base64 of 32 bytes. Leave it out if the key is in the data folder, where a new one is generated.
    #[arg(long, env = "RECADO_NEW_ENCRYPTION_KEY", hide_env_values = true, value_name = "KEY")]
    new_key: Option<SecretString>,

    #[command(flatten)]
    storage: Storage,
}

pub async fn change_encryption_key(KeyArgs { new_key, storage }: KeyArgs) -> Result<ExitCode> {
    if let Some(key) = new_key {
        reseal(&storage, settings::vault(key.expose_secret(), "RECADO_NEW_ENCRYPTION_KEY")?).await?;
        println!("Set RECADO_ENCRYPTION_KEY to the new key before the next start.");
    } else {
        let is_in_folder = storage.encryption_key.is_none() && storage.database_url.is_none();
        ensure!(is_in_folder, "set RECADO_NEW_ENCRYPTION_KEY. Make one with: openssl rand -base64 32");
        change_key_in_folder(&storage).await?;
        println!("The new key is in the data folder. Keep a copy of it elsewhere.");
    }
    println!("Backups made before now still need the old key.");
    Ok(ExitCode::SUCCESS)
}

/// The new key is on disk before anything is encrypted with it, so running this again mends a run that was cut short.
async fn change_key_in_folder(storage: &Storage) -> Result<()> {
    let folder = DataFolder::at(&storage.data);
    folder.existing_database()?;
    let key = folder.next_key()?;
    match reseal(storage, settings::vault(&key, "the next key in the data folder")?).await {
        Err(error) if matches!(error.downcast_ref(), Some(Error::WrongKey)) => {
            Storage { encryption_key: Some(key.into()), ..storage.clone() }.open().await?.close().await;
        }
        other => other?,
    }
    folder.adopt_next_key()
}

async fn reseal(storage: &Storage, new: Vault) -> Result<()> {
    let store = storage.open_existing().await?;
    let resealed = store.write(|tx| async move { tx.reseal(&new).await }).await;
    store.close().await;
    println!("Encrypted {} values with the new key.", resealed.context("can't change the key")?);
    Ok(())
}

pub async fn reset_admin_token(storage: Storage) -> Result<ExitCode> {
    for name in ["RECADO_ADMIN_TOKEN", "RECADO_ADMIN_TOKEN_FILE"] {
        let is_given = std::env::var_os(name).is_some();
        ensure!(!is_given, "{name} is set, and gives the admin token. Change it, or unset it and run this again");
    }
    let store = storage.open_existing().await?;
    let token = recado_engine::reset_admin_token(&store).await;
    store.close().await;
    println!("Admin token, shown only this once: {}", token?);
    println!("It replaces the old one on each node as that node starts.");
    Ok(ExitCode::SUCCESS)
}
