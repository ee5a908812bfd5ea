//! The process that is measured: a fresh Recado, or the relay.

use std::env;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tokio::process::{Child, Command};
use url::Url;
use uuid::Uuid;

use crate::api::{Api, Call};
use crate::report::{Figure, Figures};
use crate::storage::Storage;
use crate::usage::Usage;
use crate::{relay, wire};

pub const LOOPBACK: &str = "127.0.0.0/8";
const START_TIMEOUT: Duration = Duration::from_secs(30);

/// What all cases have in common.
pub struct Bench {
    pub binary: PathBuf,
    pub database_url: Option<Url>,
    pub percent: usize,
}

pub struct Subject {
    pub api: Api,
    process: u32,
    storage: Option<Storage>,
    idle_mb: f64,
}

/// What a subject had used at some moment, so that setting a case up is not charged to its events.
pub struct Mark(Figures);

impl Bench {
    pub fn scaled(&self, count: usize) -> usize {
        (count * self.percent).div_ceil(100)
    }

    /// Runs `work` against a server with default settings and no data.
    pub async fn on_recado<T>(&self, work: impl AsyncFnOnce(&Subject) -> Result<T>) -> Result<T> {
        self.on_recado_with(&[], work).await
    }

    pub async fn on_recado_with<T>(
        &self,
        flags: &[String],
        work: impl AsyncFnOnce(&Subject) -> Result<T>,
    ) -> Result<T> {
        let storage = Storage::create(self.database_url.as_ref()).await?;
        let mut command = Command::new(&self.binary);
        storage.configure(serve(&mut command).args(flags));
        run(command, Some(storage), work).await
    }

    pub async fn on_relay<T>(&self, client: relay::Client, work: impl AsyncFnOnce(&Subject) -> Result<T>) -> Result<T> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(format!("--relay={client}"));
        run(command, None, work).await
    }
}

/// Makes `command` serve, deliver on loopback, and take none of the caller's own settings.
pub fn serve(command: &mut Command) -> &mut Command {
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("RECADO_")) {
        command.env_remove(name);
    }
    command.arg("serve").env("RECADO_ALLOW_DESTINATIONS", LOOPBACK)
}

async fn run<T>(
    mut command: Command,
    storage: Option<Storage>,
    work: impl AsyncFnOnce(&Subject) -> Result<T>,
) -> Result<T> {
    let address = wire::listen(wire::ANY_PORT)?.local_addr()?;
    let token = Uuid::new_v4().to_string();
    let log = tempfile::NamedTempFile::new()?;
    command.env("RECADO_LISTEN", address.to_string()).env("RECADO_ADMIN_TOKEN", &token);
    command.stdin(Stdio::null()).stdout(log.as_file().try_clone()?).stderr(log.as_file().try_clone()?);

    let mut subject = Subject { api: Api::new(address, &token), process: 0, storage, idle_mb: 0.0 };
    let result = async {
        let program = command.as_std().get_program().display().to_string();
        let mut child = command.kill_on_drop(true).spawn().with_context(|| format!("cannot start {program}"))?;
        subject.wait_until_ready(&mut child).await?;
        let result = work(&subject).await;
        // Waiting for the exit keeps the process from taking time from the next run.
        child.kill().await?;
        result
    }
    .await;
    if let Some(storage) = subject.storage {
        storage.remove().await?;
    }
    result.or_else(|error| Err(error.context(format!("the server's log is in {}", log.keep()?.1.display()))))
}

impl Subject {
    async fn wait_until_ready(&mut self, child: &mut Child) -> Result<()> {
        self.process = child.id().context("the server has no process id")?;
        let started = Instant::now();
        while self.api.send(Call::get("/api/v1/health")).await.is_err() {
            if let Some(status) = child.try_wait()? {
                bail!("the server stopped before it was ready ({status})");
            }
            ensure!(started.elapsed() < START_TIMEOUT, "the server was not ready in {START_TIMEOUT:?}");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        self.idle_mb = Usage::of(self.process)?.resident_mb;
        Ok(())
    }

    pub async fn mark(&self) -> Result<Mark> {
        let mut used = vec![(Figure::CpuUs, Some(Usage::of(self.process)?.cpu_seconds * 1e6))];
        if let Some(storage) = &self.storage {
            let (cpu_seconds, wal) = storage.database_work().await?;
            used.push((Figure::DiskB, Some(storage.bytes().await?)));
            used.extend([(Figure::DbCpuUs, cpu_seconds.map(|seconds| seconds * 1e6)), (Figure::WalB, wal)]);
        }
        Ok(Mark(used.into_iter().filter_map(|(figure, amount)| Some((figure, amount?))).collect()))
    }

    /// The megabytes of memory and of disk in use now.
    pub async fn footprint(&self) -> Result<(f64, f64)> {
        Ok((Usage::of(self.process)?.resident_mb, self.mark().await?.0.get(&Figure::DiskB).unwrap_or(&0.0) / 1e6))
    }

    pub fn memory(&self) -> Result<Figures> {
        Ok([(Figure::IdleMb, self.idle_mb), (Figure::PeakMb, Usage::of(self.process)?.peak_mb)].into())
    }

    /// Memory, and what each of `events` has cost since `start`.
    pub async fn costs(&self, Mark(start): &Mark, events: usize) -> Result<Figures> {
        let each = |(figure, used): (Figure, f64)| Some((figure, (used - start.get(&figure)?) / events as f64));
        Ok(self.mark().await?.0.into_iter().filter_map(each).chain(self.memory()?).collect())
    }
}
