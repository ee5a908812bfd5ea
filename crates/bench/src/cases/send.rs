//! `recado send` with a large file. The figures to watch are the ratio, and the command's own peak memory.

use std::io::{BufWriter, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::messages::Load;
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Figure, Figures, Rows, compare};
use crate::sink::Sink;
use crate::subject::{Bench, Subject};
use crate::usage::Usage;

pub async fn run(bench: &Bench, base: Load, lines: Load) -> Result<Rows> {
    let base = base.on_recado(bench).await?;
    let (server, command) = bench.on_recado(async |subject| measure(bench, subject, lines).await).await?;
    let mut rows = compare(report::rows([("base", base), ("send", server)]));
    rows.push(("command".into(), command));
    Ok(rows)
}

/// The figures of the deliveries and the server, and those of the command.
pub async fn measure(bench: &Bench, subject: &Subject, lines: Load) -> Result<(Figures, Figures)> {
    let (events, mut sink) = (lines.plan.events, Sink::start(lines.plan)?);
    subject.api.create_event_type(EVENT_TYPE).await?;
    let file = write_lines(&sink.subscribe(&subject.api, lines.applications).await?, lines)?;

    let (start, began) = (subject.mark().await?, Instant::now());
    let mut command = bench.command();
    command.arg("send").arg(file.path()).envs(subject.api.environment()).stdout(Stdio::null());
    let mut child = command.spawn()?;
    let (process, mut usage) = (child.id().context("the command has no process id")?, None);
    // A process's figures go with it, so the last reading before its end stands for them.
    while child.try_wait()?.is_none() {
        usage = Usage::of(process).ok().or(usage);
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    let seconds = began.elapsed().as_secs_f64();
    ensure!(child.wait().await?.success(), "recado send failed");
    let usage = usage.context("the command ended before it was measured")?;

    let mut server = sink.settle_all(began).await?;
    server.extend(subject.costs(&start, events).await?);
    let command = [
        (Figure::PerSecond, events as f64 / seconds),
        (Figure::PeakMb, usage.peak_mb),
        (Figure::CpuUs, usage.cpu_seconds * 1e6 / events as f64),
    ];
    Ok((server, command.into()))
}

fn write_lines(applications: &[String], lines: Load) -> Result<NamedTempFile> {
    let mut file = BufWriter::new(NamedTempFile::new()?);
    for (n, application) in applications.iter().cycle().take(lines.plan.events).enumerate() {
        writeln!(file, r#"{{"app":"{application}",{}}}"#, load::fields(n, lines.size))?;
    }
    let file = file.into_inner()?;
    // Otherwise the server's commits would wait behind this file's way to the disk.
    file.as_file().sync_all()?;
    Ok(file)
}
