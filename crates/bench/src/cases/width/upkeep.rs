//! Looking after the data. An item is a message of 1 KB, with its delivery and its attempt.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio::process::Command;

use super::{grow, succeed};
use crate::api::{Api, Call};
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Figure, Figures, Rows};
use crate::sink::{Plan, Sink};
use crate::storage::Storage;
use crate::subject::{Bench, Subject};
use crate::usage::Usage;

/// With no message expiring for this long, the rest never will.
const PATIENCE: Duration = Duration::from_secs(15);

pub async fn run(bench: &Bench) -> Result<Rows> {
    grow(async |factor| measure(bench, bench.scaled(10_000) * factor).await).await
}

async fn measure(bench: &Bench, count: usize) -> Result<Rows> {
    let on_sqlite = Bench { database_url: None, ..bench.clone() };
    let target = Storage::create(bench.database_url.as_ref()).await?;
    let (mut rows, key) = match on_sqlite.on_recado(async |subject| copy(bench, subject, &target, count).await).await {
        Ok(copied) => copied,
        Err(error) => return target.remove().await.and(Err(error)),
    };
    // Every message must expire in the copy, which also shows that every one is there.
    let flags = ["--retention=1s".to_owned(), format!("--encryption-key={key}")];
    let expiring =
        bench.on_storage(target, &flags, async |subject| subject.timed(count, expire(&subject.api, count)).await);
    rows.push(("retention".into(), expiring.await?.1));
    Ok(rows)
}

/// Fills a server on SQLite, and copies its data to `target`. Also returns the encryption key.
async fn copy(bench: &Bench, subject: &mut Subject, target: &Storage, count: usize) -> Result<(Rows, String)> {
    let (mut sink, began) = (Sink::start(Plan::of(count))?, Instant::now());
    subject.api.create_event_type(EVENT_TYPE).await?;
    let applications = sink.subscribe(&subject.api, 50).await?;
    load::fill_with(&subject.api, &applications, 0..count, |n| load::fields(n, 1024)).await?;
    let mut rows = report::rows([("filling SQLite", sink.settle_all(began).await?)]);
    // The last outcomes are stored a moment after their answers.
    tokio::time::sleep(Duration::from_millis(500)).await;

    let source = subject.storage()?.folder().to_owned();
    let (backup, key) = (source.join("backup"), fs::read_to_string(source.join("encryption.key"))?.trim().to_owned());
    let mut time = async |name: &str, command: &mut Command| {
        rows.push((name.into(), timed(command.env("RECADO_ENCRYPTION_KEY", &key), target, count).await?));
        anyhow::Ok(())
    };
    if let Some(url) = target.database_url() {
        subject.kill().await?;
        time(
            "migrate",
            bench.command().arg("migrate").env("RECADO_DATA", source).env("RECADO_DATABASE_URL", url.as_str()),
        )
        .await?;
    } else {
        time("backup", bench.command().arg("backup").arg(&backup).env("RECADO_DATA", source)).await?;
        subject.kill().await?;
        time("restore", bench.command().arg("restore").arg(&backup).env("RECADO_DATA", target.folder())).await?;
    }
    Ok((rows, key))
}

async fn timed(command: &mut Command, target: &Storage, items: usize) -> Result<Figures> {
    // A child's time is added to this process's when it ends.
    let used = async || anyhow::Ok([Some(Usage::of(std::process::id())?.cpu_seconds), target.database_work().await?.0]);
    let (before, began) = (used().await?, Instant::now());
    succeed(command).await?;
    let mut figures = Figures::from([(Figure::PerSecond, items as f64 / began.elapsed().as_secs_f64())]);
    for ((figure, before), after) in [Figure::CpuUs, Figure::DbCpuUs].into_iter().zip(before).zip(used().await?) {
        figures.extend(before.zip(after).map(|(before, after)| (figure, (after - before) * 1e6 / items as f64)));
    }
    Ok(figures)
}

async fn expire(api: &Api, count: usize) -> Result<()> {
    let (mut expired, mut progress) = (0, Instant::now());
    while expired < count {
        ensure!(progress.elapsed() < PATIENCE, "only {expired} of {count} messages expired");
        tokio::time::sleep(Duration::from_millis(50)).await;
        let metrics = api.send(Call::get("/metrics")).await?;
        let total =
            str::from_utf8(&metrics)?.lines().find_map(|line| line.strip_prefix("recado_messages_expired_total "));
        if let Some(total) = total.map(str::parse).transpose()?.filter(|&total| total > expired) {
            (expired, progress) = (total, Instant::now());
        }
    }
    Ok(())
}
