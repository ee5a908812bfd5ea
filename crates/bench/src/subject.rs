//! The process that is measured: a fresh Recado, or the relay.

use std::env;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use futures_util::future::OptionFuture;
use tokio::process::{Child, Command};
use url::Url;
use uuid::Uuid;

use crate::api::{Api, Call};
use crate::relay;
use crate::report::{Figure, Figures};
use crate::storage::Storage;
use crate::usage::Usage;

pub const LOOPBACK: &str = "127.0.0.0/8";
const START_TIMEOUT: Duration = Duration::from_secs(30);

/// What all cases have in common, on one database.
#[derive(Clone)]
pub struct Bench {
    pub binary: PathBuf,
    pub database_url: Option<Url>,
    pub percent: f64,
    /// Of the features, run only those with one of these in their names, if there are any.
    pub only: Vec<String>,
}

pub struct Subject {
    pub api: Api,
    command: Command,
    child: Option<Child>,
    storage: Option<Storage>,
    idle_mb: f64,
}

/// What a subject had used at some moment, so that setting a case up is not charged to its events.
pub struct Mark(Figures);

impl Bench {
    pub fn scaled(&self, count: usize) -> usize {
        (count as f64 * self.percent / 100.0).ceil() as usize
    }

    pub fn wants(&self, feature: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| feature.contains(part))
    }

    pub fn database(&self) -> &'static str {
        if self.database_url.is_some() { "PostgreSQL" } else { "SQLite" }
    }

    /// The binary, with none of the caller's own settings.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.binary);
        clear_settings(&mut command).stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// Runs `work` against a server with default settings and no data.
    pub async fn on_recado<T>(&self, work: impl AsyncFnOnce(&mut Subject) -> Result<T>) -> Result<T> {
        self.on_recado_with(&[], work).await
    }

    pub async fn on_recado_with<T>(
        &self,
        flags: &[String],
        work: impl AsyncFnOnce(&mut Subject) -> Result<T>,
    ) -> Result<T> {
        self.on_storage(Storage::create(self.database_url.as_ref()).await?, flags, work).await
    }

    /// Removes `storage` afterwards.
    pub async fn on_storage<T>(
        &self,
        storage: Storage,
        flags: &[String],
        work: impl AsyncFnOnce(&mut Subject) -> Result<T>,
    ) -> Result<T> {
        let mut command = Command::new(&self.binary);
        storage.configure(serve(&mut command).args(flags));
        run(command, Some(storage), work).await
    }

    pub async fn on_relay<T>(
        &self,
        client: relay::Client,
        work: impl AsyncFnOnce(&mut Subject) -> Result<T>,
    ) -> Result<T> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(format!("--relay={client}"));
        run(command, None, work).await
    }
}

/// Makes `command` serve, deliver on loopback, and take none of the caller's own settings.
pub fn serve(command: &mut Command) -> &mut Command {
    clear_settings(command).arg("serve").env("RECADO_ALLOW_DESTINATIONS", LOOPBACK)
}

fn clear_settings(command: &mut Command) -> &mut Command {
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("RECADO_")) {
        command.env_remove(name);
    }
    command
}

async fn run<T>(
    mut command: Command,
    storage: Option<Storage>,
    work: impl AsyncFnOnce(&mut Subject) -> Result<T>,
) -> Result<T> {
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, recado_testkit::free_port()));
    let token = Uuid::new_v4().to_string();
    let log = tempfile::NamedTempFile::new()?;
    command.env("RECADO_LISTEN", address.to_string()).env("RECADO_ADMIN_TOKEN", &token);
    command.stdin(Stdio::null()).stdout(log.as_file().try_clone()?).stderr(log.as_file().try_clone()?);

    let mut subject = Subject { api: Api::new(address, &token), command, child: None, storage, idle_mb: 0.0 };
    let result = async {
        subject.start().await?;
        work(&mut subject).await
    }
    .await;
    // Waiting for the exit keeps the process from taking time from the next run.
    subject.kill().await?;
    if let Some(storage) = subject.storage {
        storage.remove().await?;
    }
    result.or_else(|error| Err(error.context(format!("the server's log is in {}", log.keep()?.1.display()))))
}

impl Subject {
    /// Starts it on the data that it has. Returns how long it took to be ready.
    pub async fn start(&mut self) -> Result<Duration> {
        let (program, started) = (self.command.as_std().get_program().display().to_string(), Instant::now());
        let child = self.command.kill_on_drop(true).spawn();
        let child = self.child.insert(child.with_context(|| format!("cannot start {program}"))?);
        while self.api.send(Call::get("/api/v1/health")).await.is_err() {
            if let Some(status) = child.try_wait()? {
                bail!("the server stopped before it was ready ({status})");
            }
            ensure!(started.elapsed() < START_TIMEOUT, "the server was not ready in {START_TIMEOUT:?}");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        let took = started.elapsed();
        self.idle_mb = self.usage()?.resident_mb;
        Ok(took)
    }

    pub async fn kill(&mut self) -> Result<()> {
        match self.child.take() {
            Some(mut child) if child.id().is_some() => Ok(child.kill().await?),
            _ => Ok(()),
        }
    }

    pub fn storage(&self) -> Result<&Storage> {
        self.storage.as_ref().context("the relay stores nothing")
    }

    fn usage(&self) -> Result<Usage> {
        Usage::of(self.child.as_ref().and_then(Child::id).context("the server is not running")?)
    }

    pub async fn mark(&self) -> Result<Mark> {
        let (disk, mut mark) = (self.disk().await?, self.mark_work().await?);
        mark.0.extend(disk.map(|bytes| (Figure::DiskB, bytes)));
        Ok(mark)
    }

    /// Leaves out the disk, since sizing that costs PostgreSQL more than a read does.
    pub async fn mark_work(&self) -> Result<Mark> {
        let mut used = vec![(Figure::CpuUs, Some(self.usage()?.cpu_seconds * 1e6))];
        if let Some(storage) = &self.storage {
            let (cpu_seconds, wal) = storage.database_work().await?;
            used.extend([(Figure::DbCpuUs, cpu_seconds.map(|seconds| seconds * 1e6)), (Figure::WalB, wal)]);
        }
        Ok(Mark(used.into_iter().filter_map(|(figure, amount)| Some((figure, amount?))).collect()))
    }

    async fn disk(&self) -> Result<Option<f64>> {
        OptionFuture::from(self.storage.as_ref().map(Storage::bytes)).await.transpose()
    }

    /// The megabytes of memory and of disk in use now.
    pub async fn footprint(&self) -> Result<(f64, f64)> {
        Ok((self.usage()?.resident_mb, self.disk().await?.unwrap_or(0.0) / 1e6))
    }

    pub fn memory(&self) -> Result<Figures> {
        Ok([(Figure::IdleMb, self.idle_mb), (Figure::PeakMb, self.usage()?.peak_mb)].into())
    }

    /// Does `work`, and gives the rate and the costs of its `items`.
    pub async fn timed<T>(&self, items: usize, work: impl Future<Output = Result<T>>) -> Result<(T, Figures)> {
        let (start, began) = (self.mark().await?, Instant::now());
        let output = work.await?;
        let rate = (Figure::PerSecond, items as f64 / began.elapsed().as_secs_f64());
        Ok((output, self.costs(&start, items).await?.into_iter().chain([rate]).collect()))
    }

    /// Memory, and what each of `events` has cost since `start`.
    pub async fn costs(&self, Mark(start): &Mark, events: usize) -> Result<Figures> {
        let each = |(figure, used): (Figure, f64)| Some((figure, (used - start.get(&figure)?) / events as f64));
        let Mark(mut end) = self.mark_work().await?;
        if start.contains_key(&Figure::DiskB) {
            end.extend(self.disk().await?.map(|bytes| (Figure::DiskB, bytes)));
        }
        Ok(end.into_iter().filter_map(each).chain(self.memory()?).collect())
    }
}
