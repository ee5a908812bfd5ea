//! `recado doctor`: checks what a server would run on, and changes nothing.

use crate::{
    Settings,
    descriptors::Descriptors,
    settings::{DataFolder, Storage},
};
use anyhow::{Context, Result, ensure};
use jiff::{SignedDuration, Timestamp};
use recado_store::Condition;
use std::{io::Write, process::ExitCode, time::Instant};

/// Receivers commonly refuse a signature that is five minutes off.
const MOST_DRIFT: SignedDuration = SignedDuration::from_secs(30);
const MEGABYTE: u64 = 1_000_000;

enum Finding {
    Fine(String),
    Warning(String),
}

pub async fn run(settings: Settings) -> Result<ExitCode> {
    let condition = examine(&settings.storage).await;
    let known = condition.as_ref().ok().and_then(Option::as_ref);
    let (disk, clock) = (disk(&settings.storage, known), clock(known));
    let checks = [
        ("settings", check_settings(&settings).await),
        ("database", condition.and_then(database)),
        ("disk", disk),
        ("clock", clock),
        ("open files", open_files()),
    ];
    for (name, finding) in &checks {
        match finding {
            Ok(Finding::Fine(text)) => println!("ok       {name}: {text}"),
            Ok(Finding::Warning(text)) => println!("warning  {name}: {text}"),
            Err(error) => println!("FAILED   {name}: {error:#}"),
        }
    }
    Ok(if checks.iter().all(|(_, finding)| finding.is_ok()) { ExitCode::SUCCESS } else { ExitCode::from(3) })
}

async fn check_settings(settings: &Settings) -> Result<Finding> {
    settings.admin_token()?;
    settings.egress_proxy()?;
    settings.dashboard_options(settings.public_url.as_deref().unwrap_or("http://localhost"))?;
    recado_egress::tls_config(settings.storage.ca_file.as_deref())?;
    tokio::net::lookup_host(settings.listen.trim())
        .await
        .map(drop)
        .context("RECADO_LISTEN is not a host and a port")?;

    let doubts = settings.doubts();
    Ok(if doubts.is_empty() { Finding::Fine("all are valid".into()) } else { Finding::Warning(doubts.join("; ")) })
}

/// `None` before the first start.
async fn examine(storage: &Storage) -> Result<Option<Condition>> {
    let file = match storage.database_url {
        Some(_) => Default::default(),
        None => match DataFolder::at(&storage.data).existing_database() {
            Ok(file) => file,
            Err(_) => return storage.given_vault().map(|_| None),
        },
    };
    let vault = storage.existing_vault()?;
    Ok(Some(recado_store::examine(storage.location(&file)?, vault).await?))
}

fn database(condition: Option<Condition>) -> Result<Finding> {
    let Some(Condition { version, bytes, unsafe_settings, .. }) = condition else {
        return Ok(Finding::Fine("there is none yet, and the first start makes it".into()));
    };
    ensure!(unsafe_settings.is_empty(), "{version} must not run with {}", unsafe_settings.join(", "));
    Ok(Finding::Fine(format!("{version}, {} MB, and the encryption key fits", bytes as u64 / MEGABYTE)))
}

fn disk(storage: &Storage, condition: Option<&Condition>) -> Result<Finding> {
    if storage.database_url.is_some() {
        return Ok(Finding::Fine("Recado writes nothing here. Watch the disk of PostgreSQL's machine".into()));
    }
    let data = std::path::absolute(&storage.data)?;
    let folder = data.ancestors().find(|folder| folder.exists()).unwrap_or(&data);
    let began = Instant::now();
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[0; 4096]).and(file.sync_all()));
    written.with_context(|| format!("can't write in {} (RECADO_DATA)", folder.display()))?;

    let (took, free) = (began.elapsed().as_millis(), fs4::available_space(folder)? / MEGABYTE);
    ensure!(free >= 100, "only {free} MB are free in {}", folder.display());
    let text = format!("{free} MB free, and a durable write took {took} ms");
    let is_tight = free < (condition.map_or(0, |it| it.bytes as u64) / MEGABYTE / 5).max(1000);
    Ok(if is_tight { Finding::Warning(format!("only {text}")) } else { Finding::Fine(text) })
}

fn clock(condition: Option<&Condition>) -> Result<Finding> {
    let now = Timestamp::now();
    let rounded = |drift: SignedDuration| SignedDuration::from_secs(drift.as_secs().abs());
    let Some(Condition { newest_message, clock, .. }) = condition else {
        return Ok(Finding::Fine(format!("{now:.0}, with nothing to compare it to")));
    };
    let drift = rounded(clock.unwrap_or(now).duration_since(now));
    ensure!(drift <= MOST_DRIFT, "it is {drift:#} from PostgreSQL's. Synchronise both");
    let behind = newest_message.duration_since(now);
    ensure!(behind <= MOST_DRIFT, "it is {:#} behind the newest message, so it is wrong or was", rounded(behind));
    Ok(Finding::Fine(format!("{now:.0}, which agrees with the database")))
}

fn open_files() -> Result<Finding> {
    let Descriptors { limit, slots, clients } = Descriptors::claim()?;
    let text = format!("a limit of {limit} allows {slots} attempts and {clients} clients at once");
    let advice = format!("{text}. Raise it to {} (LimitNOFILE, or ulimit -Hn)", Descriptors::AMPLE);
    ensure!(limit >= 1024, advice);
    Ok(if limit < Descriptors::AMPLE { Finding::Warning(advice) } else { Finding::Fine(text) })
}
