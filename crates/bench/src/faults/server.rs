//! The server's process, started so that its clock and its limits can be changed from outside.

use std::env;
use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;
use tokio::process::{Child, Command};
use uuid::Uuid;

use crate::api::{Api, Call};
use crate::subject;

const START_TIMEOUT: Duration = Duration::from_secs(120);
/// With its signal ignored, a write past the limit on file size fails as on a full disk.
const LAUNCH: &str = r#"trap '' XFSZ; LD_PRELOAD="$0" exec "$@""#;

pub struct Server {
    pub api: Api,
    command: Command,
    child: Option<Child>,
    /// How often it ended without being killed.
    exits: usize,
    folder: TempDir,
}

impl Server {
    pub fn new(binary: &Path, database_url: Option<String>) -> Result<Self> {
        let folder = TempDir::with_prefix_in("faults-", env::current_exe()?.parent().context("no folder to work in")?)?;
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, recado_testkit::free_port()));
        let (token, mut command) = (Uuid::new_v4().to_string(), Command::new("sh"));
        subject::serve(command.args(["-c", LAUNCH]).arg(recado_testkit::libfaketime()).arg(binary))
            .env("RECADO_LISTEN", address.to_string())
            .env("RECADO_ADMIN_TOKEN", &token)
            .env("RECADO_ENCRYPTION_KEY", BASE64_STANDARD.encode([7; 32]))
            .env("RECADO_DATA", folder.path().join("data"))
            .envs(database_url.map(|url| ("RECADO_DATABASE_URL", url)))
            .env("FAKETIME_TIMESTAMP_FILE", folder.path().join("clock"))
            .envs([("FAKETIME_CACHE_DURATION", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
        // The log is a file, so that a full disk hits it too.
        let log = File::options().append(true).create(true).open(folder.path().join("log"))?;
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).kill_on_drop(true);
        let server = Self { api: Api::new(address, &token), command, child: None, exits: 0, folder };
        server.set_clock(0)?;
        Ok(server)
    }

    /// Starts it unless it is running, and again for as long as it finds its database not ready.
    pub async fn ensure_running(&mut self) -> Result<()> {
        if self.id()?.is_some() {
            return Ok(());
        }
        let began = Instant::now();
        while self.child.is_none() || self.api.send(Call::get("/api/v1/health/ping")).await.is_err() {
            ensure!(began.elapsed() < START_TIMEOUT, "the server did not start in {START_TIMEOUT:?}");
            if self.forget_if_ended()? {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
            if self.child.is_none() {
                self.child = Some(self.command.spawn()?);
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(())
    }

    /// The process's id, if it is running.
    pub fn id(&mut self) -> Result<Option<u32>> {
        self.exits += usize::from(self.forget_if_ended()?);
        Ok(self.child.as_ref().and_then(Child::id))
    }

    fn forget_if_ended(&mut self) -> Result<bool> {
        let Some(child) = &mut self.child else { return Ok(false) };
        let id = child.id();
        let has_ended = child.try_wait()?.is_some();
        if has_ended {
            self.child = None;
            id.into_iter().for_each(remove_faketime_files);
        }
        Ok(has_ended)
    }

    pub async fn kill(&mut self) -> Result<()> {
        if let Some((id, mut child)) = self.id()?.zip(self.child.take()) {
            child.kill().await?;
            remove_faketime_files(id);
        }
        Ok(())
    }

    /// Sets how many seconds its clock is ahead. It notices within a second.
    pub fn set_clock(&self, seconds: i32) -> Result<()> {
        let next = self.folder.path().join("next-clock");
        fs::write(&next, format!("{seconds:+}\n"))?;
        Ok(fs::rename(next, self.folder.path().join("clock"))?)
    }

    /// How often it panicked, or ended without being killed.
    pub fn crashes(&mut self) -> Result<usize> {
        self.id()?;
        Ok(self.exits + self.log()?.matches("panicked at").count())
    }

    pub fn end_of_log(&self) -> Result<String> {
        let log = self.log()?;
        let lines: Vec<_> = log.lines().collect();
        Ok(lines[lines.len().saturating_sub(40)..].join("\n"))
    }

    fn log(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.folder.path().join("log"))?).into_owned())
    }
}

/// libfaketime removes these at a process's exit, which a killed one never reaches.
fn remove_faketime_files(process: u32) {
    for name in ["faketime_shm", "sem.faketime_sem"] {
        _ = fs::remove_file(format!("/dev/shm/{name}_{process}"));
    }
}
